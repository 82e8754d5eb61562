import path from "node:path";

import { type Detail, loadReporter, type Study } from "@jspsych-memory/analysis";
import { plural } from "@jspsych-memory/core";

import { formatOf } from "../files/formats";
import { prepareOutput, replaceFile } from "../files/output";
import { say } from "../terminal";
import type { ReadingFlags } from "./choices";
import { collect } from "./collect";

interface ReportFlags extends ReadingFlags {
  out: string;
  figures?: string;
  measure?: string;
}

export async function report(paths: string[], flags: ReportFlags): Promise<void> {
  const { out, figures: folder, measure } = flags;
  formatOf(out, ["html", "htm"]);
  await prepareOutput(out);
  const reportOn = await loadReporter();
  const { page, figures, people } = await collect(
    paths,
    [out],
    "report",
    flags,
    (study: Study<Detail>) => ({
      ...reportOn(study, measure),
      people: new Set(study.runs.map((run) => run.participant)).size,
    }),
  );
  await replaceFile(out, [page]);
  say(`Wrote ${out}, on ${plural(people, "participant")}.`);
  if (!folder) return;
  const files = Object.entries(figures()).map(
    ([name, text]) => [path.join(folder, name), text] as const,
  );
  for (const [file] of files) await prepareOutput(file);
  for (const [file, text] of files) await replaceFile(file, text);
  say(`Wrote ${plural(files.length / 2, "figure")} to ${folder}, each with its numbers.`);
}
