import type { Row } from "@jspsych-memory/core";
import Papa from "papaparse";

/** Text that a spreadsheet would run. A negative number is not such text. */
const FORMULA = /^(?!-\d+(\.\d+)?(e[+-]?\d+)?$)[=+\-@\t\r]/i;
const ROWS_AT_ONCE = 500;

/** Every column, each after the one that it follows in its own rows. */
export function columnsIn(rows: Row[]): string[] {
  const columns: string[] = [];
  const known = new Set<string>();
  for (const row of rows) {
    let previous = "";
    for (const name in row) {
      if (!known.has(name)) {
        columns.splice(columns.indexOf(previous) + 1, 0, name);
        known.add(name);
      }
      previous = name;
    }
  }
  return columns;
}

function* asCsv(rows: Row[], columns: string[], bom: boolean): Generator<string> {
  const lines = (cells: unknown[][]): string =>
    `${Papa.unparse(cells, { escapeFormulae: FORMULA, newline: "\n" })}\n`;
  yield (bom ? "\ufeff" : "") + lines([columns]);
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    yield lines(
      rows.slice(from, from + ROWS_AT_ONCE).map((row) => columns.map((name) => row[name])),
    );
  }
}

function* asJson(rows: Row[], columns: string[]): Generator<string> {
  for (const [index, row] of rows.entries()) {
    yield `${index ? "," : "["}\n${JSON.stringify(Object.fromEntries(columns.map((name) => [name, row[name] ?? null])))}`;
  }
  yield "\n]\n";
}

/** The table in pieces, so that it is never one huge string. */
export function tableText(rows: Row[], { json = false, bom = false } = {}): Iterable<string> {
  const columns = columnsIn(rows);
  return json ? asJson(rows, columns) : asCsv(rows, columns, bom);
}
