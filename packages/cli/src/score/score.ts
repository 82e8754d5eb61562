import { existsSync } from "node:fs";
import path from "node:path";

import {
  checkMap,
  type Collected,
  datasetFiles,
  type DetailRow,
  finishRows,
  isPaymentList,
  joinSubmissions,
  type Level,
  longRows,
  type Notice,
  paymentsOf,
  paymentText,
  readSubmissions,
  tableText,
  wideRows,
} from "@jspsych-memory/analysis";
import { plural } from "@jspsych-memory/core";

import { sourceOf } from "../files/input";
import { prepareOutput, replaceFile, writeNewFiles } from "../files/output";
import { readJson } from "../files/settings";
import { say } from "../terminal";
import { collect, type ReadingFlags } from "./collect";

interface ScoreFlags extends ReadingFlags {
  level: Level;
  wide?: boolean;
  out?: string;
  json?: boolean;
  bom?: boolean;
  columns?: string;
  prolific?: string[];
  psychDs?: string;
  bonus?: string;
  cap?: number;
}

function list(title: string, entries: string[]): void {
  say([`${title}: ${entries.length}`, ...entries].join("\n  "));
}

function summaryOf(runs: Collected[]): string {
  const count = (column: string, value: boolean): number =>
    runs.filter((run) => run.scores[column] === value).length;
  const notes = [
    count("complete", false) && `${count("complete", false)} unfinished`,
    count("simulated", true) && `${count("simulated", true)} simulated`,
  ].filter(Boolean);
  const people = new Set(runs.map((run) => run.participant)).size;
  return `Scored ${plural(runs.length, "run")} of ${plural(people, "participant")}${notes.length ? ` (${notes.join(", ")})` : ""}.`;
}

export async function score(paths: string[], flags: ScoreFlags): Promise<void> {
  const { level, out, participant, allMessages, columns, prolific = [], psychDs } = flags;
  const { bonus, cap } = flags;
  if ((bonus === undefined) !== (cap === undefined))
    throw new Error(
      "--bonus and --cap go together. The cap is the most that one person is paid, since a participant can alter their own data.",
    );
  if (bonus && out && path.resolve(bonus) === path.resolve(out))
    throw new Error("--bonus and --out must be different files.");
  if (out) await prepareOutput(out);
  if (bonus) await prepareOutput(bonus, isPaymentList);
  // A researcher adds authors and a title to the description, which a second run would wipe.
  if (psychDs && existsSync(path.join(psychDs, "dataset_description.json")))
    throw new Error(`${psychDs} holds a dataset already. Remove it, or choose another folder.`);
  const exports = [...new Set(prolific)].map((name) =>
    readSubmissions(sourceOf({ name, isNamed: true })),
  );
  const submissions = (await Promise.all(exports)).flat();
  const map = columns ? checkMap(columns, readJson(columns)) : undefined;

  const { rows, summary, unmatched, payments } = await collect(
    paths,
    [out, bonus, columns, ...prolific],
    { wanted: level, participant, map, allMessages },
    (runs: Collected<DetailRow[] | undefined>[], notices: Notice[]) => {
      const drafts = flags.wide ? wideRows(runs, notices) : longRows(runs);
      const unmatched = prolific.length > 0 && joinSubmissions(drafts, submissions);
      return {
        rows: finishRows(drafts, notices),
        summary: summaryOf(runs),
        unmatched,
        payments: bonus && paymentsOf(runs, cap!, notices),
      };
    },
  );
  if (rows.length === 0) throw new Error(`None of the runs has ${level} rows.`);
  if (unmatched) {
    list("Submissions without data", unmatched.withoutData);
    list("Data without a submission", unmatched.withoutSubmission);
  }

  const text = tableText(rows, { json: flags.json || /\.json$/i.test(out ?? ""), bom: flags.bom });
  if (out) await replaceFile(out, text);
  else for (const part of text) process.stdout.write(part);
  if (psychDs)
    await writeNewFiles(psychDs, datasetFiles(path.basename(path.resolve(psychDs)), rows, level));
  say(summary);
  if (!payments) return;
  await replaceFile(bonus!, [paymentText(payments)]);
  const total = payments.reduce((sum, { amount }) => sum + amount, 0).toFixed(2);
  say(
    `Wrote ${bonus}: ${total} in all, to ${plural(payments.length, "participant")}. It lists everyone so far, so take out any whom you have paid.`,
  );
}
