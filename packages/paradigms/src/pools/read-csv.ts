// A pool from a CSV, as spreadsheets and people write them. It is an entry of its own, so that
// only the tasks that read one carry this code.
import type { Cell, OwnStimulus } from "@jspsych-memory/core";
import { dsvFormat } from "d3-dsv";
import { sum } from "simple-statistics";

const MAX_CHARACTERS = 20_000_000;
/** Of several, the first in this list holds the stimuli. */
const STIMULUS_HEADINGS = [
  ...["stimulus", "word", "image", "picture", "file", "sound", "filename", "file_name"],
  ...["stimuli", "words", "images", "pictures", "files", "sounds", "filenames", "file_names"],
];
/** An exponent needs its sign, as spreadsheets write it, so that a code such as "1E3" stays text. */
const NUMBER = /^-?(0|[1-9]\d{0,14})([.,]\d+)?(e[+-]\d{1,2})?$/i;

export interface PoolTable {
  /** The rows that are not empty, above the headings. */
  title: string[][];
  headings: string[];
  /** The row of the headings, from 1. */
  row: number;
  /** Which column holds the stimuli, from 0. */
  column: number;
  body: string[][];
}

/** The name of the property that a heading stands for. */
export const nameOfHeading = (heading: string): string =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[\s.-]+/g, "_");
const filled = (cells: string[]): number => cells.filter(Boolean).length;

function fail(problem: string): never {
  throw new Error(`readPool: the pool's CSV ${problem}.`);
}

/** The text's rows, once for each separator. */
function readingsOf(text: string): string[][][] {
  if (typeof text !== "string") fail("must be given as text");
  if (text.length > MAX_CHARACTERS) fail("is over 20 MB");
  if (/[\ufffd\0]/.test(text)) fail('is not in UTF-8. Save it as "CSV UTF-8"');
  return [",", ";", "\t"].map((separator) =>
    dsvFormat(separator)
      .parseRows(text.replace(/^\ufeff/, ""))
      .map((cells) => cells.map((cell) => cell.trim())),
  );
}

function tableAt(rows: string[][], at: number): PoolTable {
  const names = rows[at].map(nameOfHeading);
  const heading = STIMULUS_HEADINGS.find((name) => names.includes(name));
  return {
    title: rows.slice(0, at).filter(filled),
    headings: rows[at],
    row: at + 1,
    column: heading ? names.indexOf(heading) : rows[at].findIndex(Boolean),
    body: rows.slice(at + 1),
  };
}

/** "Picture" is a word too, so below the first row it heads a column only if the rows above are set apart. */
function headedTable(rows: string[][]): PoolTable[] {
  const found: number[] = [];
  let widestAbove = 0;
  for (const [at, cells] of rows.entries()) {
    const names = cells.map(nameOfHeading);
    const isWider = filled(cells) > widestAbove;
    const isSetApart = at > 0 && (filled(rows[at - 1]) === 0 || names.includes("stimulus"));
    const isHeading = STIMULUS_HEADINGS.some((name) => names.includes(name));
    if (isHeading && (isWider || (isSetApart && found.length === 0))) found.push(at);
    // A title such as "Words" may still be followed by the real headings.
    if (found.length > 0 && filled(cells) > 1) break;
    widestAbove = Math.max(widestAbove, filled(cells));
  }
  return found.slice(-1).map((at) => tableAt(rows, at));
}

/** The right separator splits the most rows into as many cells as there are headings. */
function likeliest(tables: PoolTable[]): PoolTable | undefined {
  const fit = ({ headings, body }: PoolTable): number =>
    filled(headings) > 1 ? 1 + body.filter(({ length }) => length === headings.length).length : 0;
  return tables.sort((a, b) => fit(b) - fit(a) || b.headings.length - a.headings.length)[0];
}

/** The table under a heading that we know. */
export function findTable(text: string): PoolTable | undefined {
  return likeliest(readingsOf(text).flatMap(headedTable));
}

/** The table that the first row heads, whatever that row says. */
export function tableFromTop(text: string): PoolTable | undefined {
  return likeliest(
    readingsOf(text).flatMap((rows) =>
      rows.some(filled) ? [tableAt(rows, rows.findIndex(filled))] : [],
    ),
  );
}

/** A column is of numbers or truth values only if all of it is. "007" and "1,234" stay text. */
function readerOf(name: string, cells: string[]): (cell: string) => Cell {
  const given = cells.filter(Boolean);
  if (name === "role") return (cell) => cell.toLowerCase();
  if (name === "stimulus" || name === "similar") return (cell) => cell;
  if (given.every((cell) => /^(true|false)$/i.test(cell))) return (cell) => /^t/i.test(cell);
  const isNumeric = given.every(
    (cell) => NUMBER.test(cell) && !/^-?[1-9]\d{0,2},\d{3}$/.test(cell),
  );
  return isNumeric ? (cell) => Number(cell.replace(",", ".")) : (cell) => cell;
}

/** "Total" is a word too, so a row counts as one of totals only if it has the sum of a column, as rounded. */
function endsInTotals(items: Record<string, Cell>[]): boolean {
  const last = items.at(-1);
  if (!last || !/^(grand )?(total|sum)s?:?$/i.test(String(last.stimulus))) return false;
  return Object.entries(last).some(([name, value]) => {
    const above = sum(items.slice(0, -1).map((item) => Number(item[name])));
    return typeof value === "number" && Math.abs(value / above - 1) < 0.02;
  });
}

/** The index of a row that may be a note. It follows an empty row, and it and all below have one cell where items have more. */
function noteIn(body: string[][]): number | undefined {
  const end = body.map(filled).reduce((last, count, at) => (count > 1 ? at : last), -1);
  const note = body.findIndex((cells, at) => at > end && filled(cells) > 0);
  return end >= 0 && note > end + 1 ? note : undefined;
}

export function itemsOfTable({ headings, row, column: at, body }: PoolTable): OwnStimulus[] {
  const names = headings.map(nameOfHeading);
  names[at] = "stimulus";
  const twice = names.find((name, index) => name && names.indexOf(name) < index);
  if (twice) fail(`has two columns called "${twice}"`);

  const note = noteIn(body);
  if (note !== undefined)
    fail(
      `ends with "${body[note].find(Boolean)}" in row ${row + 1 + note}, which looks like a note. ` +
        "Delete it, or if it is an item, the empty row above it",
    );

  const readers = names.map((name, column) =>
    readerOf(
      name,
      body.map((cells) => cells[column] ?? ""),
    ),
  );
  const items = body.flatMap((cells, index) => {
    if (!cells.some(Boolean)) return [];
    if (!cells[at]) fail(`has no stimulus in row ${row + 1 + index}`);
    if (cells.slice(names.length).some(Boolean))
      fail(`has more cells than headings in row ${row + 1 + index}`);
    const entries = names.flatMap((name, column) =>
      name ? [[name, cells[column] ? readers[column](cells[column]) : null]] : [],
    );
    return Object.fromEntries(entries);
  });
  if (endsInTotals(items)) fail("ends with a row of totals. Delete that row");
  return items;
}

/** The items of a CSV with a `stimulus` column, for `words` or `images`. Its other columns are properties. */
export function readPool(text: string): OwnStimulus[] {
  return itemsOfTable(findTable(text) ?? fail('needs a column headed "stimulus"'));
}

/** `readPool` of a file on the study's server. */
export async function loadPool(url: string): Promise<OwnStimulus[]> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return readPool(await response.text());
  const cause = response
    ? `the server answered ${response.status}`
    : "a page opened from disk cannot read files. Serve the study, or paste the text into readPool";
  return fail(`at "${url}" could not be loaded: ${cause}`);
}
