// A pool from a CSV, as spreadsheets and people write them.
import type { Cell, OwnStimulus } from "@jspsych-memory/core";
import { dsvFormat } from "d3-dsv";
import { sum } from "simple-statistics";

import { NAME } from "./options";

const MAX_CHARACTERS = 20_000_000;
const STIMULUS_HEADINGS = ["stimulus", "word", "image", "picture", "file"];
const NUMBER = /^-?(0|[1-9]\d*)([.,]\d+)?$/;

const nameOf = (heading: string): string =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[\s.-]+/g, "_");
const isHeader = (cells: string[]): boolean =>
  cells.some((cell) => STIMULUS_HEADINGS.includes(nameOf(cell)));

function fail(problem: string): never {
  throw new Error(`${NAME}: the pool's CSV ${problem}.`);
}

/** The rows from the header on, split by whichever separator gives it the most headings. */
function tableOf(text: string): { rows: string[][]; firstRow: number } {
  const readings = [",", ";", "\t"].map((separator) => {
    const all = dsvFormat(separator).parseRows(text);
    const start = all.findIndex(isHeader);
    return { rows: start < 0 ? [[]] : all.slice(start), firstRow: start + 2 };
  });
  return readings.reduce((best, each) => (each.rows[0].length > best.rows[0].length ? each : best));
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

/** The items of a CSV with a `stimulus` column, for `words` or `images`. Its other columns are properties. */
export function readPool(text: string): OwnStimulus[] {
  if (typeof text !== "string") fail("must be given as text");
  if (text.length > MAX_CHARACTERS) fail("is over 20 MB");
  if (/[\ufffd\0]/.test(text)) fail('is not in UTF-8. Save it as "CSV UTF-8"');
  const { rows, firstRow } = tableOf(text.replace(/^\ufeff/, ""));
  const [headings, ...body] = rows.map((cells) => cells.map((cell) => cell.trim()));
  const names = headings.map(nameOf);
  const at = STIMULUS_HEADINGS.map((name) => names.indexOf(name)).find((index) => index >= 0);
  if (at === undefined) fail('needs a column headed "stimulus"');
  names[at] = "stimulus";
  const twice = names.find((name, index) => name && names.indexOf(name) < index);
  if (twice) fail(`has two columns called "${twice}"`);

  const readers = names.map((name, column) =>
    readerOf(
      name,
      body.map((cells) => cells[column] ?? ""),
    ),
  );
  const items = body.flatMap((cells, index) => {
    if (!cells.some(Boolean)) return [];
    if (!cells[at]) fail(`has no stimulus in row ${firstRow + index}`);
    if (cells.slice(names.length).some(Boolean))
      fail(`has more cells than headings in row ${firstRow + index}`);
    const entries = names.flatMap((name, column) =>
      name ? [[name, cells[column] ? readers[column](cells[column]) : null]] : [],
    );
    return Object.fromEntries(entries);
  });
  if (endsInTotals(items)) fail("ends with a row of totals. Delete that row");
  return items;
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
