// Which rows of a table have the values that a map lists.
import type { Cell } from "@jspsych-memory/core";

import { readCell, textOf } from "../../read/cells";
import { decimalPoint } from "../../read/numbers";
import { requireColumn, type Table } from "../../read/table";

/** A row matches if each named column has one of the listed values. */
export type Match = Record<string, readonly unknown[]>;

export interface Matcher {
  matches(index: number): boolean;
  /** Whether some column is empty, without null being among its listed values. */
  isBlank(index: number): boolean;
  /** Whether all the columns are empty. */
  isEmpty(index: number): boolean;
  /** The row's cells in the columns that are looked at, for a message. */
  describe(index: number): string;
}

export function matchKey(listed: unknown): Cell | undefined {
  return readCell(listed, "code", { decimalMark: decimalPoint });
}

export function matcher(table: Table, wanted: Match = {}): Matcher {
  const tests = Object.entries(wanted).map(([name, listed]) => ({
    at: requireColumn(table, name),
    codes: new Set(listed.map(matchKey)),
  }));
  // These columns hold the same few codes over and over.
  const known = new Map<unknown, Cell | undefined>();
  function codeAt(index: number, at: number): Cell | undefined {
    const cell = table.rows[index][at];
    if (!known.has(cell)) known.set(cell, readCell(cell, "code", table));
    return known.get(cell);
  }
  const show = (index: number, at: number): string =>
    codeAt(index, at) === null ? "nothing" : `"${textOf(table.rows[index][at]).slice(0, 40)}"`;
  return {
    matches: (index) => tests.every(({ at, codes }) => codes.has(codeAt(index, at))),
    isBlank: (index) =>
      tests.some(({ at, codes }) => codeAt(index, at) === null && !codes.has(null)),
    isEmpty: (index) => tests.every(({ at }) => codeAt(index, at) === null),
    describe: (index) => tests.map(({ at }) => show(index, at)).join(" with "),
  };
}
