// What the report says of one task, worked out before any of it is drawn.
import { groupBy, type Task } from "@jspsych-memory/core";

import { numberIn } from "../measures";
import type { Study } from "../people/study";
import { groupValue } from "../score/run-columns";
import { isFinished, rankOf } from "../score/occasions";
import type { Slice } from "../score/slices";
import type { Interval } from "../stats/basics";
import { FEWEST_FOR_RELIABILITY, FROM_COUNTS, splitHalf } from "../stats/split-half";
import { taskOf, taskTitle } from "../tasks";
import { type Comparison, comparisonsIn, interactionsIn } from "./comparisons";
import type { Detail, ReportRun } from "./detail";
import {
  DESIGN,
  type Factor,
  type Group,
  layOut,
  type Layout,
  overall,
  repeatsEarlier,
  strataOf,
  type Stratum,
} from "./factors";

export interface Effect {
  factor: Factor;
  measure: string;
  isCurve: boolean;
  strata: Stratum[];
  overall?: Stratum;
  /** Factors that change along with it. */
  along: Factor[];
  comparisons: Comparison[];
  /** How groups of people differ in this effect. */
  interactions: Comparison[];
}

export interface TaskAnalysis {
  title: string;
  /** Absent for another study's task. */
  task?: Task;
  /** Those with the most runs first. */
  designs: { letter: string; runs: ReportRun[] }[];
  layout: Layout;
  /** For each group: an estimate, or why there is none. */
  reliabilities: (Interval | string)[];
  effects: Effect[];
}

const MOST_LEVELS = 30;

const hasMeasure = (runs: ReportRun[], column: string): boolean =>
  runs.some(({ detail }) => detail.slices.some(({ scores }) => numberIn(scores, column) !== null));

/** A part of a block has no mean load, and nor has one load. They go by the task's own score. */
function measureOf(run: ReportRun): string {
  const task = taskOf(run);
  if (!task) return "d_prime";
  if (!run.detail.adapts) return task.headline;
  const { column, measure } = task.adaptation!;
  const isByLoad = run.detail.slices.some(({ levels }) => "n" in levels || column in levels);
  return !isByLoad && hasMeasure([run], measure) ? measure : task.headline;
}

function reliabilityOf({ observations, values }: Group, measure: string): Interval | string {
  // One half's answers would decide what the other half holds.
  if (observations.some(({ run }) => run.detail.adapts)) return "none: adaptive";
  if (observations.some(({ run }) => run.detail.stopsOnErrors)) return "none: ends on errors";
  if (!FROM_COUNTS[measure]) return "none for this measure";
  const people = observations.flatMap(({ run, slice }) =>
    values.has(run.participant) ? [slice.kinds] : [],
  );
  return (
    splitHalf(people, measure) ??
    (people.length < FEWEST_FOR_RELIABILITY
      ? `needs ${FEWEST_FOR_RELIABILITY} people`
      : "too short, or all alike")
  );
}

function effectOf(layout: Layout, at: number, isCurve: boolean): Effect {
  const { strata, along } = strataOf(layout, at);
  const together = overall(layout, at, strata);
  const comparisons = comparisonsIn([...(together ? [together] : []), ...strata], isCurve);
  const others = layout.factors.filter((_, other) => other !== at);
  const isCrossedWithGroups =
    layout.factors[at].isWithin &&
    others.length === 1 &&
    !others[0].isWithin &&
    others[0].name !== DESIGN;
  return {
    factor: layout.factors[at],
    measure: layout.measure,
    isCurve,
    strata,
    overall: together,
    along,
    comparisons,
    interactions: isCrossedWithGroups ? interactionsIn(strata) : [],
  };
}

const letterOf = (at: number): string => (at < 26 ? String.fromCharCode(65 + at) : `Z${at - 24}`);

function analyse(
  runs: ReportRun[],
  study: Study<Detail>,
  measure: string,
  title: string,
): TaskAnalysis {
  const { over, pool } = study;
  const task = taskOf(runs[0]);
  const designs = [...groupBy(runs, ({ scores }) => scores.design).values()]
    .sort((a, b) => b.length - a.length)
    .map((own, at) => ({ letter: letterOf(at), runs: own }));
  const letters = new Map(designs.map(({ letter, runs: [{ scores }] }) => [scores.design, letter]));
  const isOverRuns =
    over &&
    runs.every((run) =>
      run.detail.curve!.every(
        ({ levels }) => groupValue(run, over, levels) === groupValue(run, over),
      ),
    );
  const columns = [
    ...study.groups,
    ...study.by,
    ...Object.entries(task?.factors ?? {}).flatMap(([name, own]) =>
      own.isAlwaysApart ? name : [],
    ),
    ...(isOverRuns ? [over] : []),
    "study_session",
  ];
  const laidOut = (
    own: ReportRun[],
    slicesOf: (run: ReportRun) => Slice[],
    extra: string[],
    column: string,
  ): Layout =>
    layOut(
      own,
      slicesOf,
      [...columns, ...extra],
      ({ scores }) => (pool ? "" : letters.get(scores.design)!),
      column,
    );

  const layout = laidOut(runs, ({ detail }) => detail.slices, [], measure);
  const crowded = layout.factors.find(
    ({ name, levels }) =>
      study.by.includes(name) && name !== DESIGN && name !== over && levels.length > MOST_LEVELS,
  );
  if (crowded)
    throw new Error(
      `"${crowded.name}" has ${crowded.levels.length} values, and a report can split by ${MOST_LEVELS}. Put people in groups in a sheet of your own, and join that.`,
    );
  const hasOneLevelLeft = (at: number): boolean =>
    layout.groups.every(({ levels }) => levels[at] === layout.groups[0].levels[at]);
  const effects = layout.factors.flatMap(({ name }, at) =>
    hasOneLevelLeft(at) || (name !== over && repeatsEarlier(layout, at))
      ? []
      : effectOf(layout, at, name === over || name === "study_session"),
  );

  const addEffect = (
    name: string,
    own: ReportRun[],
    slicesOf: (run: ReportRun) => Slice[],
    column: string,
  ): void => {
    if (own.length === 0 || layout.factors.some((factor) => factor.name === name)) return;
    const has = (each: string): boolean =>
      own.some((run) => slicesOf(run).some(({ scores }) => numberIn(scores, each) !== null));
    const inner = laidOut(
      own,
      slicesOf,
      [name],
      [column, task?.headline ?? "d_prime"].find(has) ?? "hit_rate",
    );
    const at = inner.factors.findIndex((factor) => factor.name === name);
    if (at >= 0 && inner.groups.length > 0) effects.push(effectOf(inner, at, name === over));
  };
  if (over) addEffect(over, runs, ({ detail }) => detail.curve!, measure);
  for (const name of new Set(runs.flatMap(({ detail }) => Object.keys(detail.views)))) {
    const rough = runs.map(({ detail }) => detail.roughMeasures[name]).find(Boolean);
    if (name !== over)
      addEffect(
        name,
        runs.filter(({ detail }) => name in detail.views),
        ({ detail }) => detail.views[name],
        rough ?? measure,
      );
  }
  return {
    title,
    task,
    designs,
    layout,
    effects,
    reliabilities: layout.groups.map((group) => reliabilityOf(group, measure)),
  };
}

/** One for each task. Simulated runs stand apart, and so do runs that have another kind of score. */
export function analyseTasks(study: Study<Detail>, asked?: string): TaskAnalysis[] {
  const finished = study.runs.filter(isFinished);
  if (asked && finished.length > 0 && !hasMeasure(finished, asked))
    throw new Error(`No run has a value of ${asked}.`);
  return [...groupBy(finished, taskTitle)]
    .sort(([, [a]], [, [b]]) => rankOf(a.identity.memory_task) - rankOf(b.identity.memory_task))
    .flatMap(([title, runs]) => {
      const hasAsked = asked && hasMeasure(runs, asked);
      const kinds = groupBy(runs, (run) => (hasAsked ? asked : measureOf(run)));
      return [...kinds].map(([measure, own]) =>
        analyse(
          own,
          study,
          measure,
          kinds.size > 1 && own[0].detail.adapts ? `${title}, adaptive` : title,
        ),
      );
    });
}
