// The researcher's own sheet of participants.
import { type Cell, groupBy, type Row } from "@jspsych-memory/core";
import Papa from "papaparse";

import type { Notice } from "../notices";
import { meaningOf } from "../read/cells";
import { findColumn, looseName, type Table } from "../read/table";
import { tablesIn } from "../read/tables";
import type { Source } from "../read/unpack";
import { columnsOfRuns } from "../score/run-columns";
import { idAt } from "../score/row-reader";
import { ROUNDED_ID } from "../score/score-source";
import type { Collected } from "../score/scorer";
import { readSheets } from "./read-sheet";

export interface Sheet {
  name: string;
  people: { id: string; columns: Row }[];
}

const ID_COLUMNS = ["participant", "participant_id", "subject", "subject_id", "prolific_pid", "id"];
const LINES_ABOVE_HEADER = 20;

/** The first line with an id column and another is the header. Ids such as "subject 1" make no more. */
function tableIn(text: string, idColumns: string[]): { table: Table; idColumn: number } {
  const lines = text.split(/\r\n?|\n/, LINES_ABOVE_HEADER);
  for (const line of lines) {
    const [cells = []] = Papa.parse<string[]>(line, {
      delimitersToGuess: [",", ";", "\t", "|"],
    }).data;
    const headings = cells.map((cell) => looseName(cell.trim())).filter(Boolean);
    const name = idColumns.find((each) => headings.includes(looseName(each)));
    if (!name || headings.length < 2) continue;
    const [read, ...others] = tablesIn(text, [
      name,
      headings.find((each) => each !== looseName(name))!,
    ]);
    if (others.length > 0) throw new Error("it has its header twice. Put everyone under one");
    const table = read();
    return { table, idColumn: findColumn(table, name) };
  }
  throw new Error(
    `it needs a column of ids, headed ${idColumns.join(" or ")}, and another column beside it`,
  );
}

/** "Young" and "young" are one group, under its commonest spelling. */
function withOneSpelling(values: Cell[]): Cell[] {
  const keyOf = (value: Cell): Cell => (typeof value === "string" ? value.toLowerCase() : value);
  const usual = new Map(
    [...groupBy(values, keyOf)].map(([key, same]) => [
      key,
      [...groupBy(same, (value) => value)].sort(([, a], [, b]) => b.length - a.length)[0][0],
    ]),
  );
  return values.map((value) => usual.get(keyOf(value))!);
}

function peopleIn(text: string, idColumns: string[]): Sheet["people"] {
  const { table, idColumn } = tableIn(text, idColumns);
  if (table.cutAt) throw new Error(`${table.cutAt} has fewer cells than the header`);
  const columns = table.columns.flatMap((name, at) => {
    if (!name || at === idColumn) return [];
    findColumn(table, name);
    return {
      name,
      values: withOneSpelling(
        table.rows.map((cells) => meaningOf(cells[at], "own", table) ?? null),
      ),
    };
  });
  const seen = new Map<string, string>();
  return table.rows.flatMap((_, row) => {
    const id = idAt(table, row, idColumn);
    const own = columns.flatMap(({ name, values }) =>
      values[row] === null ? [] : [[name, values[row]]],
    );
    if (id === null && own.length === 0) return [];
    if (id === null) throw new Error(`${table.placeOf(row)} has no id`);
    if (ROUNDED_ID.test(id))
      throw new Error(
        `${table.placeOf(row)}: a spreadsheet has rounded an id to ${id}. Format the ids as text`,
      );
    const earlier = seen.get(id.toLowerCase());
    if (earlier !== undefined && earlier !== JSON.stringify(own))
      throw new Error(
        `${table.placeOf(row)} has ${id} again, with other values. Give each person one row`,
      );
    seen.set(id.toLowerCase(), JSON.stringify(own));
    return earlier === undefined ? { id, columns: Object.fromEntries(own) } : [];
  });
}

export async function readSheet(source: Source, participantColumn?: string): Promise<Sheet> {
  const idColumns = [...new Set([participantColumn ?? ID_COLUMNS[0], ...ID_COLUMNS])];
  const hint = new RegExp(
    `\\b(${idColumns.map((name) => name.replace(/[\W_]/g, ".")).join("|")})\\b`,
    "i",
  );
  const people = await readSheets(
    source,
    hint,
    (text) => peopleIn(text, idColumns),
    (all) => {
      if (all.length === 0) throw new Error("it has nobody in it");
      if (new Set(all.map(({ id }) => id.toLowerCase())).size < all.length)
        throw new Error("several of its sheets have the same person. Keep one");
    },
  );
  return { name: source.name, people };
}

/** Adds the sheet's columns to the researcher's own. */
export function joinSheet(runs: Collected[], { name, people }: Sheet, notices: Notice[]): void {
  const withoutZeros = (id: string): string => id.toLowerCase().replace(/^0+(?=\d+$)/, "");
  const exact = new Map(people.map((person) => [person.id.toLowerCase(), person]));
  const inSheet = groupBy(people, ({ id }) => withoutZeros(id));
  const inData = groupBy([...new Set(runs.map(({ participant }) => participant))], withoutZeros);
  // A spreadsheet turns 007 into 7, which is safe to undo where only one person could be meant.
  const personOf = ({ participant }: Collected): Sheet["people"][number] | undefined => {
    const [alike, others] = [inSheet, inData].map(
      (ids) => ids.get(withoutZeros(participant)) ?? [],
    );
    const isClear = alike.length === 1 && others.length === 1;
    return (
      exact.get(participant.toLowerCase()) ??
      (isClear ? inSheet.get(withoutZeros(participant))![0] : undefined)
    );
  };
  const matched = new Set(runs.map(personOf));
  if (!people.some((person) => matched.has(person)))
    throw new Error(
      `None of the ids in ${name}, such as ${people[0].id}, is in the data, whose ids are like ${runs[0].participant}.`,
    );

  const taken = new Set(
    columnsOfRuns(runs, ({ own, scores, identity }) => [own, scores, identity]).map(looseName),
  );
  const tell = (level: Notice["level"], text: string, entry: string): number =>
    notices.push({ level, text, entry: { name: entry } });
  for (const run of runs) {
    const person = personOf(run);
    if (!person) tell("warning", `These have data, and are not in ${name}`, run.participant);
    const added = Object.entries(person?.columns ?? {}).map(([column, value]) => {
      if (!taken.has(looseName(column))) return [column, value];
      tell(
        "note",
        "The data has these columns of your sheet too, so the sheet's are renamed",
        `${column} is sheet_${column}`,
      );
      return [`sheet_${column}`, value];
    });
    run.own = { ...run.own, ...Object.fromEntries(added) };
  }
  for (const person of people)
    if (!matched.has(person)) tell("warning", `These are in ${name}, and have no data`, person.id);
}
