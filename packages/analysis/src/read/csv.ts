import Papa from "papaparse";
import { inferSchema, initParser, type Parser } from "udsv";

import { findHeaders, type Header } from "./csv-headers";
import { extraHeaderRows, isEndMark } from "./exports";
import { lineFinder } from "./lines";
import { type DecimalMark, decimalMarkIn, decimalPoint } from "./numbers";
import type { Table } from "./table";

interface Body {
  rows: string[][];
  offsets: number[];
  /** Where a last row begins that ends too soon. */
  cutAt?: number;
  misshapen?: string[];
}

type Line = { cells: string[]; offset: number; isBroken: boolean };

const asWrittenReaders = new WeakMap<Header, { row: RegExp; parser?: Parser }>();

/**
 * Reads a table exactly as jsPsych writes it: every cell quoted, and every row full. uDSV is five
 * times as fast as Papa Parse but checks nothing, so it is given only text of that proven shape.
 */
function readAsWritten(section: string, header: Header): Body | undefined {
  const cell = '(?:"[^"]*")+';
  const reader = asWrittenReaders.get(header) ?? {
    row: new RegExp(`(?:${cell},){${header.columns.length - 1}}${cell}\\r\\n`, "y"),
  };
  asWrittenReaders.set(header, reader);
  const offsets: number[] = [];
  while (reader.row.test(section)) offsets.push(reader.row.lastIndex);
  if (offsets.at(-1) !== section.length) return;
  reader.parser ??= initParser(
    inferSchema(section.slice(0, offsets[0]), { col: ",", row: "\r\n", encl: '"' }, 1),
  );
  return { rows: reader.parser.stringArrs<string[]>(section), offsets };
}

function linesIn(section: string, delimiter: string, escapeChar: string): Line[] {
  const lines: Line[] = [];
  let offset = 0;
  Papa.parse<string[]>(section, {
    delimiter,
    escapeChar,
    newline: "\n",
    step({ data: cells, errors, meta }) {
      const isBroken = errors.length > 0;
      if (offset > 0 && (isBroken || cells.some((cell) => cell.trim())))
        lines.push({ cells, offset, isBroken });
      offset = meta.cursor;
    },
  });
  return lines;
}

/** R's `write.table` starts each row with its name, and gives that column no heading. */
function hasRowNames(lines: Line[], width: number): boolean {
  return (
    lines.every(({ cells }) => cells.length === width + 1) &&
    lines.some(({ cells }) => cells[width].trim()) &&
    new Set(lines.map(({ cells }) => cells[0])).size === lines.length
  );
}

function readResaved(section: string, header: Header, placeOf: (offset: number) => string): Body {
  const width = header.columns.length;
  const isSound = ({ isBroken }: Line): boolean => !isBroken;
  let lines = linesIn(section, header.delimiter, '"');
  if (!lines.every(isSound) && section.includes('\\"')) {
    // So does `write.table` mark a quote within a cell.
    const escaped = linesIn(section, header.delimiter, "\\");
    if (escaped.every(isSound)) lines = escaped;
  }
  lines = lines.filter(({ cells }) => !isEndMark(cells));
  if (hasRowNames(lines, width)) for (const { cells } of lines) cells.shift();

  const last = lines.at(-1);
  const isCut =
    last &&
    (last.isBroken ? !section.slice(last.offset).trim().includes("\n") : last.cells.length < width);
  if (isCut) lines.pop();
  // After an open quote, nothing tells where the rows begin.
  const broken = lines.find(({ isBroken }) => isBroken);
  if (broken) throw new Error(`${placeOf(broken.offset)}: a quoted cell is not closed`);
  const fits = ({ cells }: Line): boolean =>
    cells.length >= width && !cells.slice(width).some((cell) => cell.trim());
  const kept = lines.filter(fits);
  return {
    rows: kept.map(({ cells }) => cells),
    offsets: kept.map(({ offset }) => offset),
    misshapen: lines
      .filter((line) => !fits(line))
      .map(
        ({ cells, offset }) =>
          `${placeOf(offset)} has ${cells.length} cells, but the header has ${width}`,
      ),
    cutAt: isCut ? last.offset : undefined,
  };
}

export function csvTables(text: string, wanted: string[]): (() => Table)[] {
  const lineInFile = lineFinder(text);
  return findHeaders(text, wanted).map(({ start, header }, index, headers) => () => {
    const section = text.slice(start, headers[index + 1]?.start);
    const asWritten = readAsWritten(section, header);
    const parsed = asWritten ? section : section.replace(/\r\n?/g, "\n");
    const lineInSection = lineFinder(parsed);
    const placeOf = (offset: number): string =>
      `line ${(start && lineInFile(start) - 1) + lineInSection(offset)}`;
    const { rows, offsets, cutAt, misshapen } = asWritten ?? readResaved(parsed, header, placeOf);
    const extra = extraHeaderRows(header.columns, rows);
    for (const list of [rows, offsets]) list.splice(0, extra);
    let found: { mark?: DecimalMark } | undefined;
    return {
      columns: header.columns,
      rows,
      // Where the comma is the decimal mark, programs put something else between cells.
      decimalMark:
        header.delimiter === ","
          ? decimalPoint
          : () => (found ??= { mark: decimalMarkIn(rows) }).mark,
      placeOf: (row) => placeOf(offsets[row] ?? 0),
      misshapen,
      cutAt: cutAt === undefined ? undefined : placeOf(cutAt),
    };
  });
}
