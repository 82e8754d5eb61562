// Scores a yes/no task from any other jsPsych study.
import {
  groupBy,
  type Cell,
  type Item,
  type Row,
  type Setup,
  summarize,
  yesNoRules,
} from "@jspsych-memory/core";

import type { Notice } from "../notices";
import { meaningOf, textOf } from "../read/cells";
import { decimalPoint } from "../read/numbers";
import { findColumn, looseName, requireColumn, type Table } from "../read/table";
import type { ColumnMap, Match } from "./column-map";
import { ownReader, VARYING } from "./own-columns";
import { idAt, idColumnOf, idColumnsOf, idOf, rowReader } from "./row-reader";
import type { DetailReader, ScoredRun, Scorer } from "./scorer";
import { type ItemColumn, tableColumn } from "./slices";

export const MERGED =
  "These columns change within a run, and their parts are scored together. To keep them apart, use --by";

/** Another study's rows say nothing of these. */
const UNKNOWN = [
  "n_lures",
  "lure_false_alarms",
  "lure_false_alarm_rate",
  "filler_false_alarm_rate",
  "late_presses",
  "early_presses",
  "interrupted_items",
  "late_items",
  "frame_period",
  "max_onset_error",
  "simulated",
];
const UNTIMED = {
  cut_short: false,
  late_presses: 0,
  early_presses: 0,
  exposure: null,
  stimulus_duration: null,
  onset_error: null,
  frame_period: null,
};

/** A column with more values is no factor. */
const MOST_LEVELS = 8;
const CHANNEL = yesNoRules({ yes: "seen", no: "new", silence: "unanswered" });
/** No one answers this fast, so a median below it is in another unit. */
const LEAST_MEDIAN_RT = 20;

interface Matcher {
  matches(index: number): boolean;
  isBlank(index: number): boolean;
  /** The row's cells in the columns that are looked at, for a message. */
  describe(index: number): string;
}

function matcher(table: Table, wanted: Match = {}): Matcher {
  const tests = Object.entries(wanted).map(([name, listed]) => ({
    at: requireColumn(table, name),
    codes: new Set(listed.map((value) => meaningOf(value, "code", { decimalMark: decimalPoint }))),
  }));
  const codeAt = (index: number, at: number): unknown =>
    meaningOf(table.rows[index][at], "code", table);
  const show = (index: number, at: number): string =>
    codeAt(index, at) === null ? "nothing" : `"${textOf(table.rows[index][at]).slice(0, 40)}"`;
  return {
    matches: (index) => tests.every(({ at, codes }) => codes.has(codeAt(index, at) as never)),
    isBlank: (index) =>
      tests.some(({ at, codes }) => codeAt(index, at) === null && !codes.has(null)),
    describe: (index) => tests.map(({ at }) => show(index, at)).join(" with "),
  };
}

function listing(level: Notice["level"], text: string, by: Matcher, indices: number[]): Notice[] {
  return [...groupBy(indices, by.describe)].map(([name, { length: count }]) => ({
    level,
    text,
    entry: { name, count },
  }));
}

/** As a phase or a block does, and a stimulus or a time does not. */
function comesInStretches(values: Cell[]): boolean {
  const changes = values.filter((value, at) => at > 0 && value !== values[at - 1]).length;
  return changes > 0 && changes < values.length / 4;
}

function scoreRows(
  table: Table,
  indices: number[],
  map: ColumnMap,
  detail: DetailReader,
  tell: (notice: Notice) => void,
): ScoredRun {
  const [target, yes, no] = [map.target, map.yes, map.no].map((wanted) => matcher(table, wanted));
  const nontarget = map.nontarget && matcher(table, map.nontarget);
  const readRt = rowReader(
    table,
    map.rt ? { [map.rt]: { type: "number", nullable: "required" } } : {},
  );
  const stimulusAt = map.stimulus
    ? requireColumn(table, map.stimulus)
    : findColumn(table, "stimulus");
  const refuse = (index: number, problem: string): never => {
    throw new Error(`${table.placeOf(index)} ${problem}`);
  };
  const items = indices.map((index) => {
    const [isTarget, isYes, isNo] = [target, yes, no].map(({ matches }) => matches(index));
    if (isYes && isNo) refuse(index, 'matches both "yes" and "no"');
    if (nontarget?.matches(index) === isTarget)
      refuse(
        index,
        `must match one of "target" and "nontarget" (it has ${target.describe(index)})`,
      );
    if (!nontarget && target.isBlank(index))
      refuse(
        index,
        'is blank where "target" looks. Leave such rows out with "where", or list null under "nontarget"',
      );
    const response = isYes ? "seen" : isNo ? "new" : null;
    const rt = response && map.rt ? readRt(table, index)[map.rt] : null;
    const stimulus = textOf(table.rows[index][stimulusAt]);
    const item = { item_type: isTarget ? "target" : "filler", stimulus, response, rt, ...UNTIMED };
    return item as Item<Setup>;
  });

  const others = indices.filter((_, at) => !nontarget && items[at].item_type === "filler");
  const unknown = indices.filter((index, at) => !items[at].response && !yes.isBlank(index));
  listing("note", 'Not listed under "target", so counted as non-targets', target, others).forEach(
    tell,
  );
  listing(
    "warning",
    'Listed under neither "yes" nor "no", so counted as unanswered',
    yes,
    unknown,
  ).forEach(tell);

  function scoresOf(some: Item<Setup>[]): Row {
    const scores: Row = summarize(some, [CHANNEL], null);
    for (const name of UNKNOWN) delete scores[name];
    if (!map.rt) scores.anticipations = null;
    return scores;
  }
  const scores = scoresOf(items);
  const column = (name: string): ItemColumn | undefined => tableColumn(table, indices, name);
  const mapped = [map.target, map.nontarget, map.yes, map.no].flatMap((each) =>
    Object.keys(each ?? {}),
  );
  function onVarying(name: string): void {
    const isMapped = mapped.some((each) => looseName(each) === looseName(name));
    const values = isMapped ? [] : (column(name)?.values ?? []);
    const { size } = new Set(values);
    if (comesInStretches(values)) tell({ level: "warning", text: MERGED, entry: { name } });
    else if (size > 1 && size <= Math.min(MOST_LEVELS, values.length / 4))
      tell({ level: "note", text: VARYING, entry: { name } });
  }
  const participant = idOf(table, indices, map.participant);
  const warnings = [
    map.participant &&
      !participant &&
      `rows with no id in "${map.participant}" are scored as one person's`,
    scores.n_targets === 0 && 'no row of this run matches "target"',
    scores.no_response === items.length && 'no row of this run matches "yes" or "no"',
    Number(scores.median_correct_rt ?? Infinity) < LEAST_MEDIAN_RT &&
      `"${map.rt}" is read as milliseconds, but looks like seconds (its median is ${scores.median_correct_rt})`,
  ];
  return {
    participant,
    identity: { memory_task: "custom", task_run: 1 },
    scores,
    own: ownReader(table, idColumnsOf(map.participant))(table, indices, onVarying),
    firstItem: "",
    itemCount: items.length,
    warnings: warnings.flatMap((text) => (text ? `${table.placeOf(indices[0])}: ${text}` : [])),
    detail: detail(() => ({ items, channels: [CHANNEL], scores, column, scoresOf }), undefined),
  };
}

/** Parts one id's rows where `trial_index` starts over: another session, person or copy. */
function sessionsIn(table: Table, indices: number[]): number[][] {
  const at = findColumn(table, "trial_index");
  const trialOf = (index: number): number => Number(table.rows[index][at]);
  const most =
    at < 0
      ? 1
      : [...groupBy(indices, trialOf).values()].reduce(
          (longest, same) => Math.max(longest, same.length),
          1,
        );
  if (most === 1) return [indices];
  let session = 0;
  const numbers = new Map(
    indices.map((index, place) => [
      index,
      place > 0 && !(trialOf(index) > trialOf(indices[place - 1])) ? ++session : session,
    ]),
  );
  if (session >= 2 * most) {
    throw new Error(
      `the rows from ${table.placeOf(indices[0])} on mix several sessions, and are not in their first order. Name the column of ids in "participant"`,
    );
  }
  return [...groupBy(indices, (index) => numbers.get(index)).values()];
}

export function mapScorer(map: ColumnMap, detail: DetailReader): Scorer {
  return {
    columns: [...new Set([map.target, map.yes, map.no].flatMap(Object.keys))],
    runsIn(table, tell) {
      const where = matcher(table, map.where);
      const byMatch = groupBy([...table.rows.keys()], where.matches);
      const indices = byMatch.get(true) ?? [];
      listing(
        "note",
        'Not listed under "where", so left out',
        where,
        byMatch.get(false) ?? [],
      ).forEach(tell);
      if (indices.length === 0)
        tell({ level: "warning", text: map.where ? 'no row matches "where"' : "it has no rows" });
      const idColumn = idColumnOf(table, map.participant);
      return [...groupBy(indices, (index) => idAt(table, index, idColumn)).values()]
        .flatMap((rows) => sessionsIn(table, rows))
        .map((rows) => () => scoreRows(table, rows, map, detail, tell));
    },
  };
}
