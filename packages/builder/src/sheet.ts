// What a researcher types or pastes: a list with an item on each line, or a table with headings.
import { messageOf, type OwnStimulus } from "@jspsych-memory/core";
import { findTable, itemsOfTable, type PoolTable, tableFromTop } from "@jspsych-memory/core/pools";

import type { Pool } from "./blueprint";
import { FieldError } from "./field-error";

/** What else people write above a list, in the languages that we have packs for. */
const OTHER_HEADINGS = new RegExp(
  `:$|^(${[
    "items?|names?|nouns?|targets?|(word ?)?lists?|photos?",
    "wort|wörter|bild(er)?|datei|palabras?|imagen|archivo|mots?|fichier|palavras?|imagem",
    "单?词语?|图片",
    "(ال)?كلم(ة|ات)",
  ].join("|")})$`,
  "i",
);

export interface Reading {
  /** The table, if the sheet is read as one. */
  table?: PoolTable;
  /** A line that could be a heading or an item. The pool's `heading` answers for it. */
  doubt?: string;
  isUnanswered?: boolean;
}

const linesOf = (sheet: string): string[] =>
  sheet
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);

const namedIn = ({ headings }: PoolTable): string[] => headings.filter(Boolean);

/** A heading is no number, and is not among its own column's values. */
function looksLikeItem({ headings, column, body }: PoolTable): boolean {
  return headings.some(
    (cell, at) =>
      cell &&
      at !== column &&
      (/^-?[\d.,]+$/.test(cell) || body.some((cells) => cells[at] === cell)),
  );
}

function isSure({ kind }: Pool, table: PoolTable): boolean {
  const { headings, column, title, row, body } = table;
  const isOurs = /^stimulus$/i.test(headings[column]);
  const width = namedIn(table).length;
  if (width === 1) return title.length === 0 && kind !== "words";
  // A list of phrases can have the line "picture, framed".
  const rows = body.filter((cells) => cells.some(Boolean));
  const isMostlySplit = rows.filter(({ length }) => length > 1).length * 2 >= rows.length;
  const isWithinList = width === 2 && title.length > 0 && title.length === row - 1;
  return !looksLikeItem(table) && (isOurs || (isMostlySplit && !isWithinList));
}

function mayHaveHeading({ kind }: Pool, lines: string[]): boolean {
  const [first, ...rest] = lines;
  const hasCapital = (line: string): boolean => /^\p{Lu}/u.test(line);
  const standsOut =
    kind === "words"
      ? hasCapital(first) && !rest.some(hasCapital) && rest.some((line) => /^\p{Ll}/u.test(line))
      : !first.includes(".");
  const hasColumns =
    first.includes("\t") || lines.filter((line) => /[,;]/.test(line)).length * 2 >= lines.length;
  return hasColumns || (rest.length > 0 && (standsOut || OTHER_HEADINGS.test(first)));
}

/** Puts the sheet in place of "the pool's CSV", in what the reader has to say. */
function explained<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new FieldError("sheet", messageOf(error).replace(/^.*?the pool's CSV/, "This sheet"));
  }
}

/** A form asks about its pool many times for each keystroke. */
const tables = new WeakMap<Pool, { sheet: string; table?: PoolTable }>();

function knownTable(pool: Pool): PoolTable | undefined {
  const { sheet } = pool;
  if (tables.get(pool)?.sheet !== sheet)
    tables.set(pool, { sheet, table: explained(() => findTable(sheet)) });
  return tables.get(pool)!.table;
}

export function readingOf(pool: Pool): Reading {
  const { sheet, heading, files = [] } = pool;
  const lines = linesOf(sheet);
  if (lines.length === 0 || files.some(({ name }) => name === lines[0])) return {};
  const known = knownTable(pool);
  if (known && isSure(pool, known)) return { table: known };
  if (!known && !mayHaveHeading(pool, lines)) return {};
  const table = known ?? tableFromTop(sheet);
  if (!table) return {};
  const doubt = namedIn(table).join(", ");
  // The form's help asks for this heading, so it counts as one until the researcher says that it is a word.
  const usual = (/^stimulus$/i.test(doubt) && table.title.length === 0) || undefined;
  const isHeading = heading?.line === doubt ? heading.isHeading : usual;
  if (isHeading === undefined) return { doubt, isUnanswered: true };
  return isHeading ? { doubt, table } : { doubt };
}

/** A sheet of files may also have a column of words, which then is a property. */
function withFileColumn(table: PoolTable): PoolTable {
  const first = table.body.find((cells) => cells.some(Boolean)) ?? [];
  const isFile = (cell = ""): boolean => /\.[a-z][a-z\d]{1,3}$|^https:/i.test(cell);
  const column = first.findIndex(isFile);
  const isSettled = /^stimulus$/i.test(table.headings[table.column]) || isFile(first[table.column]);
  return isSettled || !table.headings[column] ? table : { ...table, column };
}

/** The items as the sheet has them. A list's lines are taken letter for letter. */
export function rowsOf(pool: Pool): Exclude<OwnStimulus, string>[] {
  if (/^```\w*\s*$/m.test(pool.sheet))
    throw new FieldError(
      "sheet",
      "Delete the lines with ```, which came along with the pasted text.",
    );
  const { table, doubt, isUnanswered } = readingOf(pool);
  if (isUnanswered) throw new FieldError("heading", `Say whether "${doubt}" is a heading.`);
  if (table) {
    const own = pool.kind === "words" ? table : withFileColumn(table);
    // A column that only numbers the rows, as R and pandas write one, needs no heading.
    const isUnheaded = (cell: string, at: number): boolean =>
      own.headings[at] === "" && /\D/.test(cell);
    if (own.body.some((cells) => cells.some(isUnheaded)))
      throw new FieldError("sheet", "A column has no heading. Give it one, or delete the column.");
    return explained(() => itemsOfTable(own)) as Exclude<OwnStimulus, string>[];
  }
  const lines = linesOf(pool.sheet);
  const wide = lines.find((line) => line.includes("\t"));
  if (wide)
    throw new FieldError(
      "sheet",
      `The line "${wide.replace(/\t+/g, " | ")}" has several columns. ` +
        "Put one item on each line, or start with a row of headings, such as stimulus and valence.",
    );
  return lines.map((stimulus) => ({ stimulus }));
}
