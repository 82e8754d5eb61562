import { groupBy, type Row } from "@jspsych-memory/core";

import { messageOf } from "../notices";
import { meaningOf } from "../read/cells";
import type { Table } from "../read/table";
import { tablesIn } from "../read/tables";
import { type Source, unpack } from "../read/unpack";
import type { Draft } from "./shape";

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

export async function readSubmissions(source: Source): Promise<Row[]> {
  const tables: Row[][] = [];
  try {
    for await (const file of unpack(source)) {
      if ("error" in file) throw file.error;
      const exports = file.texts.filter(({ text }) => /participant.id/i.test(text));
      for (const { text } of exports.length > 0 ? exports : file.texts)
        tables.push(...tablesIn(text, ["Participant id"]).map((read) => submissionsIn(read())));
    }
    if (!tables.flat().some((submission) => submission[ID]))
      throw new Error("it has no participant ids");
  } catch (cause) {
    throw new Error(`${source.name}: ${messageOf(cause)}.`, { cause });
  }
  return tables.flat();
}

/** Adds each participant's submission to their rows. Gives what is on one side only. */
export function joinSubmissions(
  drafts: Draft[],
  submissions: Row[],
): { withoutData: string[]; withoutSubmission: string[] } {
  const keyOf = (id: Row[string]): string => String(id).toLowerCase();
  const byId = groupBy(submissions, (submission) => keyOf(submission[ID]));
  const withData = new Set(drafts.map(({ participant }) => keyOf(participant)));
  const unmatched = new Set<string>();
  for (const { participant, ours, own } of drafts) {
    const theirs = byId.get(keyOf(participant));
    // Someone who returned the study and took it again has two submissions.
    const submission =
      theirs?.find((each) => each.prolific_submission_id === own.prolific_session_id) ??
      theirs?.at(-1);
    if (!submission) unmatched.add(participant);
    for (const name in submission) if (name !== ID) ours[name] = submission[name];
  }
  return {
    withoutData: submissions
      .filter((submission) => !withData.has(keyOf(submission[ID])))
      .map((each) => `${each[ID]} (${each.prolific_status ?? "no status"})`),
    withoutSubmission: [...unmatched],
  };
}
