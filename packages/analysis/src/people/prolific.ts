import { groupBy, type Row } from "@jspsych-memory/core";

import { meaningOf } from "../read/cells";
import type { Table } from "../read/table";
import { tablesIn } from "../read/tables";
import type { Source } from "../read/unpack";
import type { Collected } from "../score/scorer";
import { readSheets } from "./read-sheet";

const ID = "prolific_participant_id";
const WITHHELD = ["CONSENT_REVOKED", "DATA_EXPIRED"];

function submissionsIn(table: Table): Row[] {
  if (table.cutAt) throw new Error(`${table.cutAt} is cut off. Download the export again`);
  const words = (heading: string): string =>
    heading
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("_") ?? "";
  const columns = [...table.columns.map(words).entries()].filter(([, name]) => name);
  return table.rows.map((cells) =>
    Object.fromEntries(
      columns.map(([at, name]) => {
        const value = meaningOf(cells[at], "own", table) ?? null;
        return [`prolific_${name}`, WITHHELD.includes(String(value).toUpperCase()) ? null : value];
      }),
    ),
  );
}

export function readSubmissions(source: Source): Promise<Row[]> {
  return readSheets(
    source,
    /participant.id/i,
    (text) => tablesIn(text, ["Participant id"]).flatMap((read) => submissionsIn(read())),
    (all) => {
      if (!all.some((submission) => submission[ID])) throw new Error("it has no participant ids");
    },
  );
}

/** Adds each participant's submission to their runs. Gives what is on one side only. */
export function joinSubmissions(
  runs: Collected[],
  submissions: Row[],
): { withoutData: string[]; withoutSubmission: string[] } {
  const keyOf = (id: Row[string]): string => String(id).toLowerCase();
  const byId = groupBy(submissions, (submission) => keyOf(submission[ID]));
  const withData = new Set(runs.map(({ participant }) => keyOf(participant)));
  const unmatched = new Set<string>();
  for (const run of runs) {
    const { participant, own } = run;
    const theirs = byId.get(keyOf(participant));
    // Someone who returned the study and took it again has two submissions.
    const submission =
      theirs?.find((each) => each.prolific_submission_id === own.prolific_session_id) ??
      theirs?.at(-1);
    if (!submission) unmatched.add(participant);
    const { [ID]: _, ...others } = submission ?? {};
    run.recruited = others;
  }
  return {
    withoutData: submissions
      .filter((submission) => !withData.has(keyOf(submission[ID])))
      .map((each) => `${each[ID]} (${each.prolific_status ?? "no status"})`),
    withoutSubmission: [...unmatched],
  };
}
