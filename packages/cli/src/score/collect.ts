import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

import {
  type Collected,
  gather,
  type Job,
  type Notice,
  scorerFor,
  scoreSource,
  type SourceResult,
} from "@jspsych-memory/analysis";

import { type Listed, listFiles, sourceOf } from "../files/input";
import { progress, tell } from "../terminal";

export interface ReadingFlags {
  participant?: string;
  allMessages?: boolean;
}

/** With fewer, starting a second thread takes longer than it saves. */
const FILES_FOR_TWO_THREADS = 200;
/** The second thread starts later, and its results have to be copied over. */
const MAIN_THREAD_SHARE = 0.52;

/** Each file's result, in order. */
async function* scoreFiles(files: Listed[], job: Job): AsyncGenerator<SourceResult> {
  const isShared = files.length >= FILES_FOR_TWO_THREADS && availableParallelism() > 1;
  const own = isShared ? Math.round(files.length * MAIN_THREAD_SHARE) : files.length;
  const worker =
    isShared &&
    new Worker(new URL("worker.js", import.meta.url), {
      workerData: { job, files: files.slice(own) },
    });
  const messages = worker && on(worker, "message");
  const scorer = scorerFor(job);
  // A zip holds files that nobody has counted yet.
  let read = 0;
  const onFile = (): void => {
    const done = Math.round((++read * files.length) / own);
    progress("Reading file", done, done < files.length ? files.length : undefined);
  };
  for (const file of files.slice(0, own)) yield await scoreSource(sourceOf(file), scorer, onFile);
  for (let index = own; messages && index < files.length; index++)
    yield (await messages.next()).value[0];
}

/** Hands every run under the paths to `use`, and then says what was noticed, whatever became of it. */
export async function collect<Detail, Result>(
  paths: string[],
  notData: (string | undefined)[],
  job: Job & ReadingFlags,
  use: (runs: Collected<Detail>[], notices: Notice[]) => Result,
): Promise<Result> {
  const files = listFiles(
    paths,
    notData.flatMap((file) => file ?? []),
  );
  const { runs, notices } = await gather<Detail>(scoreFiles(files, job));
  try {
    if (runs.length === 0)
      throw new Error(`No rows to score were found in ${paths.slice(0, 5).join(", ")}.`);
    return use(runs, notices);
  } finally {
    tell(notices, job.allMessages);
  }
}
