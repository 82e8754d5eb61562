// Rules that were written beforehand. They mark runs, and delete nothing.
import {
  type Cell,
  checkOptions,
  type Given,
  isRecord,
  listOf,
  objectOf,
  oneOf,
  optionError,
  rule,
  someText,
  wholeNumber,
} from "@jspsych-memory/core";
import { TASK_NAMES } from "@jspsych-memory/tasks";

import type { Notice } from "../notices";
import { idKey, valueKey } from "../read/spelling";
import { columnNamed } from "../runs/column-names";
import {
  columnsOfRuns,
  groupValue,
  isFinished,
  isOwnColumn,
  ownColumnsOf,
  ownValue,
  runsByPerson,
  sessionOf,
} from "../runs/run-values";
import type { ParticipantRun } from "../runs/scorer";
import { FLAG_REASONS, runFlags } from "./flags";
import { decodeList } from "./run-codes";

const aNumber = rule<number>("a number", Number.isFinite);
const aValue = rule<Cell>(
  "text, a number, true, false or null",
  (value) => value === null || typeof value !== "object",
);
const ruleOptions = {
  name: someText,
  task: oneOf(...TASK_NAMES, "custom"),
  scope: oneOf("run", "person"),
  flag: oneOf(...Object.keys(FLAG_REASONS)),
  failed_checks: wholeNumber(1, 1000),
  column: someText,
  below: aNumber,
  above: aNumber,
  is: listOf(aValue, 1, 100_000),
};

export type ExclusionRule = Given<typeof ruleOptions> & { name: string };

function nameOf({
  task,
  flag,
  failed_checks,
  column,
  below,
  above,
  is,
}: Given<typeof ruleOptions>): string {
  const limits = [
    below !== undefined && `below ${below}`,
    above !== undefined && `above ${above}`,
    is &&
      (is.length > 3 || column === "participant" ? "listed" : `is ${is.map(String).join(" or ")}`),
  ];
  const test =
    flag ??
    (column
      ? `${column} ${limits.filter(Boolean).join(" or ")}`
      : `failed ${failed_checks} or more checks`);
  return task ? `${task}: ${test}` : test;
}

/** Takes `{ "rules": [...] }`, or the list alone. */
export function checkRules(owner: string, given: unknown): ExclusionRule[] {
  const schema = objectOf({ rules: listOf(objectOf(ruleOptions), 1, 100) }, ["rules"]);
  const rules = checkOptions(owner, schema, isRecord(given) ? given : { rules: given }).rules!;
  const named = rules.map((each, at) => {
    const { flag, failed_checks, column, below, above, is } = each;
    const has = (values: unknown[]): number => values.filter((value) => value !== undefined).length;
    if (has([flag, failed_checks, column]) !== 1)
      throw optionError(
        owner,
        `rules.${at}`,
        'must have one of "flag", "failed_checks" and "column"',
      );
    if (Boolean(column) !== has([below, above, is]) > 0)
      throw optionError(
        owner,
        `rules.${at}`,
        'must have "column" together with "below", "above" or "is"',
      );
    return { ...each, name: (each.name ?? nameOf(each)).replaceAll("|", "/") };
  });
  if (new Set(named.map(({ name }) => name)).size < named.length)
    throw optionError(owner, "rules", 'must differ in their "name"');
  return named;
}

/** The value that a rule tests. Our column comes before the researcher's of the same name, which a rule can name with `own_`. */
export function ruleValue(run: ParticipantRun, column: string): Cell {
  if (column === "participant") return run.participant;
  const ours = ownValue(run.scores, column);
  return ours === undefined
    ? (groupValue(run, column) ?? ownValue(run.own, column.replace(/^own_/, "")) ?? null)
    : ours;
}

function testOf(
  each: ExclusionRule,
  runs: ParticipantRun[],
  withinRuns: string[],
  notices: Notice[],
): (run: ParticipantRun) => boolean {
  const { name, flag, failed_checks, below = -Infinity, above = Infinity } = each;
  if (flag) return (run) => runFlags(run).includes(flag);
  if (failed_checks) {
    if (!runs.some(({ own }) => own.study_checks))
      notices.push({
        level: "warning",
        text: `Nobody answered an attention check, so the rule "${name}" can take nobody`,
      });
    return ({ own }) => Number(own.study_checks_failed) >= failed_checks;
  }
  const own = ownColumnsOf(runs);
  const ours = columnsOfRuns(runs, (run) => [run.scores, run.identity]);
  const known = [
    "participant",
    "source_file",
    ...withinRuns,
    ...ours,
    ...own,
    ...own.map((column) => `own_${column}`),
  ];
  const column = columnNamed(each.column!, known, own.filter(isOwnColumn));
  if (withinRuns.includes(column))
    throw new Error(
      `The rule "${name}" is about ${column}, which changes within a run. A rule takes whole runs.`,
    );
  const textOf = column === "participant" ? idKey : valueKey;
  const is = each.is && decodeList(each.is, runs, (run) => ruleValue(run, column));
  const listed = new Set(is?.map(textOf));
  if (column === "participant") {
    const ids = new Set(runs.map(({ participant }) => textOf(participant)));
    for (const id of is?.filter((each) => !ids.has(textOf(each))) ?? [])
      notices.push({
        level: "warning",
        text: `The rule "${name}" lists these ids, which no run has`,
        entry: { name: String(id) },
      });
  }
  return (run) => {
    const value = ruleValue(run, column);
    if (listed.has(textOf(value))) return true;
    if (value === null || (each.below === undefined && each.above === undefined)) return false;
    if (Number.isFinite(Number(value))) {
      const isBeyond = Number(value) < below || Number(value) > above;
      // An id is never printed, since the report may be anonymous.
      if (isBeyond && column !== "participant")
        run.excludedFor = { ...run.excludedFor, [name]: Number(value) };
      return isBeyond;
    }
    notices.push({
      level: "warning",
      text: `The rule "${name}" passes over these, whose ${column} is no number`,
      entry: { name: run.participant },
    });
    return false;
  };
}

/** The finished runs that showed the list that `test` is of: those of its task, in the last session that had any. */
function listsFor(test: ParticipantRun, runs: ParticipantRun[]): ParticipantRun[] {
  if (test.showsList !== false) return [];
  const earlier = runs
    .filter((run) => run.showsList && run.identity.memory_task === test.identity.memory_task)
    .filter((run) => isFinished(run) && !run.isRepeat && sessionOf(run) <= sessionOf(test));
  return earlier.filter((run) => sessionOf(run) === Math.max(...earlier.map(sessionOf)));
}

/** Sets each run's `excludedBy`. An unfinished run excludes the person's other runs only by a rule about not finishing. */
export function markExcluded(
  runs: ParticipantRun[],
  rules: ExclusionRule[],
  withinRuns: string[],
  notices: Notice[],
): void {
  for (const run of runs) run.excludedBy = [];
  const people = runsByPerson(runs);
  for (const each of rules) {
    const test = testOf(each, runs, withinRuns, notices);
    const scope = each.scope ?? (each.failed_checks ? "person" : "run");
    for (const own of people) {
      const met = own.filter(
        (run) => (each.task ?? run.identity.memory_task) === run.identity.memory_task && test(run),
      );
      const takesAll =
        scope === "person" && met.some((run) => isFinished(run) || each.flag === "incomplete");
      // What went wrong while a list was studied spoils its later test too.
      const isMet = (run: ParticipantRun): boolean =>
        [run, ...(each.flag ? listsFor(run, own) : [])].some((one) => met.includes(one));
      for (const run of takesAll ? own : own.filter(isMet)) run.excludedBy!.push(each.name);
    }
  }
}
