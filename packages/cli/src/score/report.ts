import { type Collected, type Detail, loadReportPage, type Notice } from "@jspsych-memory/analysis";
import { plural } from "@jspsych-memory/core";

import { prepareOutput, replaceFile } from "../files/output";
import { say } from "../terminal";
import { collect, type ReadingFlags } from "./collect";

export async function report(
  paths: string[],
  { out, ...flags }: ReadingFlags & { out: string },
): Promise<void> {
  await prepareOutput(out);
  const reportPage = await loadReportPage();
  const { page, people } = await collect(
    paths,
    [out],
    { wanted: "report", ...flags },
    (runs: Collected<Detail>[], notices: Notice[]) => ({
      page: reportPage(runs, notices),
      people: new Set(runs.map((run) => run.participant)).size,
    }),
  );
  await replaceFile(out, [page]);
  say(`Wrote ${out}, on ${plural(people, "participant")}.`);
}
