// Scores a yes/no task from any other jsPsych study.
import {
  type Cell,
  createRandom,
  groupBy,
  type Item,
  type Row,
  type ScoringRules,
  type Setup,
  summarize,
} from "@jspsych-memory/core";
import {
  detectionScorer,
  forcedChoiceScorer,
  yesNoRules,
} from "@jspsych-memory/paradigms/detection";
import { scoreRatedItems } from "@jspsych-memory/paradigms/recognition";

import type { Notice } from "../../notices";
import { findColumn, looseName, type Table } from "../../read/table";
import { ownReader } from "../own-columns";
import { idAt, idColumnOf, idColumnsOf, participantIdOf } from "../row-reader";
import type { DetailReader, ScoredRun, TableScorer } from "../scorer";
import type { ItemColumn } from "../selections";
import { tableColumn } from "../slices";
import { studyTrialColumn } from "../study-trials";
import { type ColumnMap, columnsOfMap } from "./column-map";
import { itemReader } from "./map-items";
import { matcher } from "./map-match";
import { sessionColumn, sessionReader } from "./map-sessions";

/** The scores that another study's rows cannot give. */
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

/** A column with more values is no factor. */
const MOST_LEVELS = 8;
const YES_NO = {
  channels: [yesNoRules({ yes: "seen", no: "new", silence: "unanswered" })],
  scorer: detectionScorer,
};
/** In a forced choice, the answers "seen" and "new" stand for the two sides. */
const CHOICE: ScoringRules = {
  rightAnswer: (_, item) => String((item as Item<Setup>).correct_response),
  judge: ({ response }, item) =>
    response === null
      ? "unanswered"
      : response === CHOICE.rightAnswer("target", item)
        ? "hit"
        : "miss",
};
const FORCED_CHOICE = {
  channels: [CHOICE],
  scorer: forcedChoiceScorer((item) => item.correct_response === "seen"),
};
/** No one answers this fast or this slowly, so a median beyond them is in another unit. */
const [LEAST_MEDIAN_RT, MOST_MEDIAN_RT] = [20, 100_000];

const LEAST_DISTINCT_TIMES = 5;

const VARYING = "These columns of yours change within a run. To keep them, split by them (--by)";
const MERGED =
  "These columns change within a run, and their parts are scored together. To keep them apart, use --by, " +
  'or for a retest name the column under "session" in the map';

type Tell = (notice: Notice) => void;

/** Whether a column keeps its value for long stretches, as a phase or a block does. */
function comesInStretches(values: Cell[]): boolean {
  const changes = values.filter((value, at) => at > 0 && value !== values[at - 1]).length;
  return changes > 0 && changes < values.length / 4;
}

/** Whether a column follows from the right and the given answer, as "correct" does. A split by it would give meaningless scores. */
function followsFromOutcome(values: Cell[], items: Item<Setup>[]): boolean {
  const outcomes = groupBy([...items.keys()], (at) =>
    [items[at].correct_response, items[at].response, items[at].rating].join(),
  );
  return [...outcomes.values()].every((same) => same.every((at) => values[at] === values[same[0]]));
}

function unitWarning({ rt, rt_unit }: ColumnMap, median: Cell): string | undefined {
  if (typeof median !== "number") return;
  if (!rt_unit && median < LEAST_MEDIAN_RT)
    return `"${rt}" is read as milliseconds, but looks like seconds. If so, add "rt_unit": "s" to the map (its median is ${median})`;
  if (rt_unit === "s" && median > MOST_MEDIAN_RT)
    return `"${rt}" is read as seconds, but looks like milliseconds. If so, take "rt_unit" out of the map`;
}

/** Two people can give the same answers, but not at the same times. So a run without varied times has no fingerprint. */
function fingerprintOf(items: Item<Setup>[], whose: unknown[]): string | undefined {
  const times = items.map(({ rt }) => rt);
  if (new Set(times).size < LEAST_DISTINCT_TIMES) return;
  const answers = items.map(({ response, correct_response }) => [response, correct_response]);
  // A hash, since no items are kept. One draw has only 32 bits, which large studies could share by chance.
  const random = createRandom(JSON.stringify(whose), times.join(), answers.join());
  return [random(), random()].join();
}

function scoreItems(
  table: Table,
  itemsByRow: Map<number, Item<Setup>>,
  map: ColumnMap,
  detail: DetailReader,
  tell: Tell,
): ScoredRun {
  const [indices, items] = [[...itemsByRow.keys()], [...itemsByRow.values()]];
  const rules = map.forced_choice ? FORCED_CHOICE : YES_NO;
  function scoresOf(some: Item<Setup>[]): Row {
    const scores: Row = summarize(some, rules, null);
    for (const name of UNKNOWN) delete scores[name];
    if (map.forced_choice && new Set(some.flatMap(({ response }) => response ?? [])).size === 1)
      scores.flags = [scores.flags, "constant_response"].filter(Boolean).join("|");
    if (!map.rt) scores.anticipations = null;
    return map.rating ? Object.assign(scores, scoreRatedItems(some)) : scores;
  }
  const scores = scoresOf(items);
  const where = matcher(table, map.where);
  // The session's column never splits a run, or the report would take the sessions for parts of one run.
  const column = (name: string): ItemColumn | undefined =>
    looseName(name) === looseName(map.session ?? "")
      ? undefined
      : (tableColumn(table, indices, name) ??
        studyTrialColumn(
          { table, items, rows: indices },
          name,
          idColumnOf(table, map.participant),
          (row) => !where.matches(row),
        ));
  const mapped = [...columnsOfMap(map), ...Object.keys(map.nontarget ?? {}), map.rt ?? ""];
  function onVarying(name: string): void {
    const isMapped = mapped.some((each) => looseName(each) === looseName(name));
    if (isMapped) return;
    const values = column(name)?.values ?? [];
    if (followsFromOutcome(values, items)) return;
    const { size } = new Set(values);
    const about = { code: "varies_in_run", entry: { name } } as const;
    if (comesInStretches(values)) tell({ level: "warning", text: MERGED, ...about });
    else if (size > 1 && size <= Math.min(MOST_LEVELS, values.length / 4))
      tell({ level: "note", text: VARYING, ...about });
  }
  const participant = participantIdOf(table, indices, map.participant);
  const targets = items.filter((item) => item.correct_response === "seen").length;
  const warnings = [
    map.participant &&
      !participant &&
      `rows with no id in "${map.participant}" are scored as one person's`,
    targets === 0 && 'no row of this run matches "target"',
    targets === items.length && 'every row of this run matches "target"',
    scores.no_response === items.length && "no row of this run has an answer that the map lists",
    unitWarning(map, scores.median_correct_rt),
  ];
  const own = ownReader(table, idColumnsOf(map.participant))(table, indices, onVarying);
  const sessionName = sessionReader(table, map)(indices[0]);
  return {
    participant,
    identity: { memory_task: "custom", task_run: 1 },
    scores,
    own,
    sessionName,
    fingerprint: fingerprintOf(items, [participant, sessionName, own]),
    firstItem: "",
    itemCount: items.length,
    warnings: warnings.flatMap((text) =>
      text ? { text: `${table.placeOf(indices[0])}: ${text}` } : [],
    ),
    detail: detail(() => ({ items, ...rules, scores, column, scoresOf }), undefined),
  };
}

/** Splits one id's rows where `trial_index` starts over, which marks another session, person or copy. */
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
      `the rows from ${table.placeOf(indices[0])} on mix several sessions, and are not in their first order. ` +
        `Name the column of ids in "participant"`,
    );
  }
  return [...groupBy(indices, (index) => numbers.get(index)).values()];
}

/** `by` are the columns that runs are to be split by. */
export function mapScorer(given: ColumnMap, detail: DetailReader, by: string[] = []): TableScorer {
  return {
    columns: columnsOfMap(given),
    runsIn(table, tellAtOnce) {
      const map = { ...given, session: given.session ?? sessionColumn(table, by) };
      for (const problem of table.misshapen ?? [])
        tellAtOnce({ level: "error", text: `${problem}. It is left out` });
      // Notices that add to a list are counted in place, since one for each row would take more memory than the scores.
      const entries = new Map<string, Notice>();
      const tell: Tell = (notice) => {
        const key = `${notice.text} ${notice.entry?.name}`;
        const earlier = entries.get(key)?.entry;
        if (earlier?.count) return void earlier.count++;
        entries.set(key, notice);
        tellAtOnce(notice);
      };
      const [where, itemOf] = [matcher(table, map.where), itemReader(table, map, tell)];
      const indices = [...table.rows.keys()].filter((index) => {
        if (where.matches(index)) return true;
        const entry = { name: where.describe(index), count: 1 };
        tell({ level: "note", text: 'Not listed under "where", so left out', entry });
        return false;
      });
      if (indices.length === 0) tell({ level: "warning", text: 'no row matches "where"' });
      const [idColumn, sessionOf] = [idColumnOf(table, map.participant), sessionReader(table, map)];
      return [...groupBy(indices, (index) => idAt(table, index, idColumn)).values()]
        .flatMap((rows) => [...groupBy(rows, sessionOf).values()])
        .flatMap((rows) => sessionsIn(table, rows))
        .map((rows) => () => {
          const items = new Map<number, Item<Setup>>();
          for (const index of rows) {
            const item = itemOf(index);
            if (item) items.set(index, item);
          }
          if (map.session && sessionOf(rows[0]) === undefined) {
            const text = `${table.placeOf(rows[0])}: rows that are blank in "${map.session}" belong to no session, and are left out`;
            return void (items.size > 0 && tell({ level: "error", text }));
          }
          if (items.size > 0) return scoreItems(table, items, map, detail, tell);
          tell({
            level: "warning",
            text: `${table.placeOf(rows[0])}: this run has no row to score`,
          });
        });
    },
  };
}
