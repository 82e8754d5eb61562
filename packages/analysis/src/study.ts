// From the runs that were found to the study that is analysed: joined, marked and renamed.
import { type Cell, groupBy, plural } from "@jspsych-memory/core";

import { MEASURES } from "./measures";
import type { Notice } from "./notices";
import { anonymized } from "./people/anonymize";
import { markExcluded, type Rule } from "./people/exclusions";
import { joinSheet } from "./people/join-sheet";
import { joinSubmissions, type Submissions } from "./people/prolific";
import { markRepeats } from "./people/repeats";
import type { Sheet } from "./people/sheet";
import { idKey, spellingsBy, valueKey } from "./read/spelling";
import { columnNamed } from "./score/column-names";
import { columnsOfRuns, groupValue, isResearchers } from "./score/run-columns";
import { isFinished } from "./score/occasions";
import type { Collected } from "./score/scorer";
import type { Slice } from "./score/slices";
import { isOfVarying } from "./score/varying";

/** What the researcher asks for, beyond what is read from the files. */
export interface Choices {
  by?: string[];
  over?: string;
  sheets?: Sheet[];
  submissions?: Submissions[];
  rules?: Rule[];
  anonymize?: boolean;
  /** Treats all the designs of a task as one. */
  pool?: boolean;
}

interface Sliced {
  slices?: Slice[];
  curve?: Slice[];
  traits?: Record<string, string>;
}

export interface Study<Detail> extends Pick<
  Choices,
  "by" | "over" | "rules" | "anonymize" | "pool"
> {
  runs: Collected<Detail>[];
  /** Those who began and have no run. They have no scores, and no detail. */
  absent: Collected[];
  notices: Notice[];
  /** The columns as the data spells them. */
  by: string[];
  /** The study's conditions, and those columns of `by` that no run splits. */
  groups: string[];
  unmatched?: ReturnType<typeof joinSubmissions>;
}

function absentIn(notices: Notice[], runs: Collected[]): Collected[] {
  const present = new Set(runs.map(({ participant }) => idKey(participant)));
  const absent = new Map<string, Collected>();
  for (const { absence, subject: source = "" } of notices) {
    const participant = absence?.participant ?? source;
    if (!absence || present.has(idKey(participant))) continue;
    const own = { ...absent.get(idKey(participant))?.own, ...absence.own };
    const nothing = {
      identity: {},
      scores: {},
      firstItem: "",
      itemCount: 0,
      warnings: [],
      detail: undefined,
    };
    absent.set(idKey(participant), { ...nothing, participant, own, source });
  }
  return [...absent.values()];
}

export const NO_VALUE = "(none)";

/** The group of a run, as in "frame threat, age old". */
export function groupOf(run: Collected, groups: string[]): string {
  const parts = groups.map((name) => `${titleOf(name)} ${groupValue(run, name) ?? NO_VALUE}`);
  return parts.join(", ") || "Everyone";
}

const TITLES = new Map([
  ["n", "load"],
  ["task_block", "block"],
  ["lag_bin", "lag"],
  ["balance_category", "category"],
]);

export function titleOf(column: string): string {
  return (
    TITLES.get(column) ??
    column.replace(/^(condition|item|study|answer)_(?!type$)/, "").replaceAll("_", " ")
  );
}

/** How many finished runs each rule took from each group. A run counts under the first rule that it meets. */
export function takenByRules({
  runs,
  rules = [],
  groups,
}: Study<unknown>): { group: string; runs: number; taken: number[] }[] {
  return [...groupBy(runs.filter(isFinished), (run) => groupOf(run, groups))].map(
    ([group, own]) => ({
      group,
      runs: own.length,
      taken: rules.map(
        ({ name }) => own.filter(({ excludedBy }) => excludedBy![0] === name).length,
      ),
    }),
  );
}

export function exclusionSummary(study: Study<unknown>): string[] {
  const counts = takenByRules(study);
  return (study.rules ?? []).map(
    ({ name }, at) =>
      `Excluded by "${name}": ${counts.map(({ group, runs, taken }) => `${taken[at]} of ${plural(runs, "run")} (${group})`).join("; ")}.`,
  );
}

/** In the data, "A" and "a" may be two conditions on purpose, so they are named and not merged. */
function alikeLevels(column: string, values: Cell[]): Notice[] {
  const given = values.filter((value) => value !== null);
  return [...spellingsBy(given, valueKey).values()]
    .filter(({ length }) => length > 1)
    .map((same) => ({
      level: "warning",
      text: "These values differ only in how they are written, and count as different groups",
      entry: { name: `${column} "${same.join('" and "')}"` },
    }));
}

/** What was gathered is left as it was, so that it can be prepared again with other choices. */
export function prepareStudy<Detail extends Sliced>(
  found: { runs: Collected<Detail>[]; notices: Notice[] },
  choices: Choices,
): Study<Detail> {
  const { sheets = [], rules, anonymize, pool } = choices;
  const [runs, notices] = [found.runs.map((run) => ({ ...run })), [...found.notices]];
  const everyone = [...runs, ...absentIn(notices, runs)];
  const submissions = choices.submissions?.flatMap(({ rows }) => rows);
  for (const file of [...sheets, ...(choices.submissions ?? [])]) notices.push(...file.notices);
  for (const sheet of sheets) joinSheet(everyone, sheet, notices);
  // Only a run counts as data for a submission.
  const unmatched = submissions && joinSubmissions(runs, submissions);
  if (submissions) joinSubmissions(everyone.slice(runs.length), submissions);

  const slicesOf = ({ detail }: Collected): Slice[] => {
    const { slices = [], curve = [] } = detail as Sliced;
    return [...slices, ...curve];
  };
  const own = columnsOfRuns(runs, (run) => [run.own, run.recruited]);
  const known = [
    ...columnsOfRuns(runs, (run) => slicesOf(run).map(({ levels }) => levels)),
    ...own,
    ...columnsOfRuns(runs, ({ scores, identity }) => [scores, identity]),
    "source_file",
  ];
  const varying = notices.filter(isOfVarying);
  const offered = [
    ...new Set([...own.filter(isResearchers), ...varying.map(({ entry }) => entry!.name)]),
  ];
  const by = [...new Set(choices.by?.map((name) => columnNamed(name, known, offered)))];
  const over = choices.over && columnNamed(choices.over, known, offered);
  const answered = new Set(varying.filter(({ entry }) => [...by, over].includes(entry!.name)));
  const splitsRuns = (name: string): boolean =>
    runs.some((run) =>
      slicesOf(run).some(({ levels }) => name in levels && levels[name] !== groupValue(run, name)),
    );
  const groups = [
    ...new Set([...own.filter((name) => name.startsWith("condition_")), ...by]),
  ].filter((name) => !splitsRuns(name));
  for (const name of new Set([...groups, ...by])) {
    const values = runs.flatMap((run) => [
      groupValue(run, name),
      ...slicesOf(run).map(({ levels }) => groupValue(run, name, levels)),
    ]);
    notices.push(...alikeLevels(name, values));
  }

  // Or a run that lacks the researcher's column would fall back on ours of that name.
  const blanks = Object.fromEntries(
    by
      .filter((name) => own.includes(name) && !name.startsWith("prolific_"))
      .map((name) => [name, null]),
  );
  for (const run of runs) run.own = { ...run.own, ...blanks, ...run.own };
  const hasLoads = runs.some(({ scores }) => scores.n === null && scores.max_n !== null);
  const withinRuns = [
    ...varying.map(({ entry }) => entry!.name),
    ...by.filter(splitsRuns),
    ...(hasLoads ? ["n"] : []),
  ];
  markRepeats(runs, by);
  if (rules) markExcluded(runs, rules, withinRuns, notices);
  for (const name of anonymize ? own.filter(isResearchers) : [])
    notices.push({
      level: "note",
      text: "Only ids are replaced in your own columns. See that none of these names anyone",
      entry: { name },
    });

  const named = anonymize ? anonymized(everyone) : everyone;
  return {
    runs: named.filter(({ detail }) => detail) as Collected<Detail>[],
    absent: named.filter(({ detail }) => !detail),
    notices: notices.filter((notice) => !answered.has(notice)),
    by,
    over,
    groups,
    rules,
    anonymize,
    pool,
    unmatched,
  };
}

const MOST_GROUPS = 8;

/** The researcher's columns that put the runs in a few groups. */
function groupingColumns(runs: Collected[]): string[] {
  return columnsOfRuns(runs, ({ own, recruited }) => [own, recruited]).filter((name) => {
    const { size } = new Set(runs.flatMap((run) => groupValue(run, name) ?? []));
    return isResearchers(name) && size > 1 && size <= Math.min(MOST_GROUPS, runs.length / 2);
  });
}

/** What a researcher could split by, and could set a threshold on. */
export function columnsOffered({
  runs,
  notices,
}: Study<unknown>): Record<"groups" | "numbers", string[]> {
  const varying = notices.filter(isOfVarying).map(({ entry }) => entry!.name);
  // The report already splits by these, as the category.
  const balanced = new Set(
    runs.map(({ detail }) => `item_${(detail as Sliced).traits?.balance_by}`),
  );
  const isNumeric = (name: string): boolean => {
    const values = runs.flatMap((run) => groupValue(run, name) ?? []);
    return (
      values.length > 0 &&
      values.every((value) => typeof value !== "boolean" && Number.isFinite(Number(value)))
    );
  };
  const own = columnsOfRuns(runs, (run) => [run.own, run.recruited]).filter(isResearchers);
  return {
    groups: [...new Set([...groupingColumns(runs), ...varying])].filter(
      (name) => !/^(condition_|study_|item_role$)/.test(name) && !balanced.has(name),
    ),
    numbers: [
      ...new Set([...Object.keys(MEASURES), "unanswered", "vigilance_hit_rate", ...own]),
    ].filter(isNumeric),
  };
}
