import { readFileSync } from "node:fs";

import { parse } from "csv-parse/sync";

import fixturesFolder from "./fixtures-folder.cjs";

export const FIXTURES = `${fixturesFolder}schema-1/`;
export const readCsv = (text) => parse(text, { columns: true, bom: true });
export const fixture = (name) => readFileSync(FIXTURES + name, "utf8");

export const columnsIn = (rows) => [...new Set(rows.flatMap(Object.keys))];

/** Writes rows of text as jsPsych does, unless told otherwise. */
export function toCsv(
  rows,
  { columns = columnsIn(rows), delimiter = ",", newline = "\r\n", cell = quoted } = {},
) {
  const lines = [columns, ...rows.map((row) => columns.map((name) => row[name] ?? ""))];
  return lines
    .map((cells) => cells.map((value) => cell(String(value))).join(delimiter) + newline)
    .join("");
}

export const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

/** The rows of all three real runs, as one participant's, with run ids of their own. */
export function participant(id, extra = {}) {
  return ["spatial-nback", "flashback", "continuous-recognition"]
    .flatMap((task) => readCsv(fixture(`${task}.csv`)))
    .map((row) => ({
      ...row,
      task_run_id: `${row.task_run_id}${Buffer.from(id).toString("hex")}`,
      participant: id,
      ...extra,
    }));
}

/** The same rows with JSON's types. */
export function typed(rows) {
  const valueOf = (text) =>
    /^(null|true|false|-?(0|[1-9]\d*)(\.\d+)?(e-?\d+)?)$/.test(text) ? JSON.parse(text) : text;
  return rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).flatMap(([name, text]) => (text === "" ? [] : [[name, valueOf(text)]])),
    ),
  );
}
