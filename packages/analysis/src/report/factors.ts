// Lays a task's runs out by its factors. A group is one combination of all of them, so it mixes
// nothing and holds each person once.
import { groupBy } from "@jspsych-memory/core";

import { numberIn } from "../measures";
import { NO_VALUE } from "../people/groups";
import { titleOf } from "../score/column-names";
import { groupValue } from "../score/run-columns";
import { compareNames, occasionsOf } from "../score/occasions";
import type { Slice } from "../score/slices";
import type { ReportRun } from "./detail";

export const DESIGN = "design";
export const OCCASION = "occasion";

export interface Observation {
  run: ReportRun;
  slice: Slice;
  /** Its level of each factor, in the factors' order. */
  levels: string[];
}

export interface Factor {
  name: string;
  title: string;
  levels: string[];
  /** Some people have more than one of its levels. */
  isWithin: boolean;
}

export interface Group {
  levels: string[];
  label: string;
  observations: Observation[];
  /** Each person's score, where they have one. */
  values: Map<string, number>;
}

export interface Layout {
  measure: string;
  factors: Factor[];
  groups: Group[];
  /** Excluded runs too. */
  observations: Observation[];
}

const keyOf = (levels: string[]): string => levels.join("\n");

function inLevelOrder(levels: Iterable<string>): string[] {
  return [...levels].sort(
    (a, b) =>
      Number(a === NO_VALUE) - Number(b === NO_VALUE) ||
      Number(a) - Number(b) ||
      compareNames(a, b),
  );
}

function variesWithin(people: Observation[][], at: number): boolean {
  return people.some((own) => own.some(({ levels }) => levels[at] !== own[0].levels[at]));
}

/** Numbers the runs that nothing else tells apart. Gives the names of those occasions, in order. */
function addOccasions(observations: Observation[], people: Observation[][]): string[] {
  const within = [...observations[0].levels.keys()].filter((at) => variesWithin(people, at));
  const names = new Map<string, number>();
  for (const cell of groupBy(observations, ({ levels }) =>
    keyOf(within.map((at) => levels[at])),
  ).values()) {
    const ofRun = groupBy(cell, ({ run }) => run);
    occasionsOf([...ofRun.keys()]).forEach(({ name, runs }, at) => {
      const level = name || String(at + 1);
      names.set(level, at);
      for (const run of runs) for (const { levels } of ofRun.get(run)!) levels.push(level);
    });
  }
  return [...names.keys()].sort((a, b) => names.get(a)! - names.get(b)!);
}

export function labelOf(factors: Factor[], levels: string[], only = [...factors.keys()]): string {
  return only.map((at) => `${factors[at].title} ${levels[at]}`).join(", ");
}

/** `runs` are finished, and in order. Only the columns that vary among them become factors. */
export function layOut(
  runs: ReportRun[],
  slicesOf: (run: ReportRun) => Slice[],
  columns: string[],
  designOf: (run: ReportRun) => string,
  measure: string,
): Layout {
  const named = [...new Set(columns)].filter(
    (name) => name !== DESIGN || runs.some(({ own }) => DESIGN in own),
  );
  const observations = runs.flatMap((run) =>
    slicesOf(run).map((slice) => {
      // An adaptive run's load is no factor, even where it happened to stay the same.
      const levelOf = (name: string): unknown =>
        name === "n" && !("n" in run.own) ? slice.levels.n : groupValue(run, name, slice.levels);
      return {
        run,
        slice,
        levels: [...named.map((name) => String(levelOf(name) ?? NO_VALUE)), designOf(run)],
      };
    }),
  );
  const people = [...groupBy(observations, ({ run }) => run.participant).values()];
  const occasions = addOccasions(observations, people);
  const all = [...named, DESIGN, OCCASION].map((name, at) => ({
    at,
    name,
    title: titleOf(name),
    levels:
      at > named.length
        ? occasions
        : inLevelOrder(new Set(observations.map(({ levels }) => levels[at]))),
    isWithin: variesWithin(people, at),
  }));
  const kept = observations.filter(({ run }) => !run.excludedBy?.length);
  // Once the second runs are excluded, there is one occasion, and no label need name it.
  const hasOccasions = kept.some(({ levels }) => levels.at(-1) !== kept[0].levels.at(-1));
  const factors = all.filter(
    ({ at, levels }) => levels.length > 1 && (at <= named.length || hasOccasions),
  );
  for (const each of observations) each.levels = factors.map(({ at }) => each.levels[at]);

  const groups = [...groupBy(kept, ({ levels }) => keyOf(levels)).values()].map((own) => ({
    levels: own[0].levels,
    label: labelOf(factors, own[0].levels) || "Everyone",
    observations: own,
    values: new Map(
      own.flatMap(({ run, slice }) => {
        const value = numberIn(slice.scores, measure);
        return value === null ? [] : [[run.participant, value] as const];
      }),
    ),
  }));
  const ranks = factors.map(({ levels }) => new Map(levels.map((level, at) => [level, at])));
  groups.sort((a, b) =>
    ranks.reduce(
      (order, rank, at) => order || rank.get(a.levels[at])! - rank.get(b.levels[at])!,
      0,
    ),
  );
  return { measure, factors, groups, observations };
}

/** Groups that differ in one factor, with the others held. */
export interface Stratum {
  label: string;
  groups: { level: string; values: Group["values"] }[];
}

/** Whether an earlier factor already parts the groups in just this way. */
export function repeatsEarlier({ factors, groups }: Layout, at: number): boolean {
  const count = (...places: number[]): number =>
    new Set(groups.map(({ levels }) => keyOf(places.map((place) => levels[place])))).size;
  return factors
    .slice(0, at)
    .some((_, other) => count(other) === count(at) && count(other, at) === count(at));
}

/** A factor that changes along with this one cannot be held. It is named in `along`. */
export function strataOf(
  { factors, groups }: Layout,
  at: number,
): { strata: Stratum[]; along: Factor[] } {
  const partedBy = (held: number[]): Group[][] => [
    ...groupBy(groups, ({ levels }) => keyOf(held.map((other) => levels[other]))).values(),
  ];
  const [held, along]: number[][] = [[], []];
  for (const other of factors.keys()) {
    if (other === at) continue;
    const canHold = partedBy([...held, other]).some((own) =>
      own.some(({ levels }) => levels[at] !== own[0].levels[at]),
    );
    (canHold ? held : along).push(other);
  }
  const strata = partedBy(held).map((own) => {
    const isAmbiguous = new Set(own.map(({ levels }) => levels[at])).size < own.length;
    const rank = ({ levels }: Group): number => factors[at].levels.indexOf(levels[at]);
    return {
      label: labelOf(factors, own[0].levels, held),
      groups: own
        .sort((a, b) => rank(a) - rank(b))
        .map(({ levels, values }) => ({
          level: isAmbiguous ? `${levels[at]} (${labelOf(factors, levels, along)})` : levels[at],
          values,
        })),
    };
  });
  return { strata, along: along.map((other) => factors[other]) };
}

/** Below this share of people with every score, an average would be of a select few. */
const LEAST_COMPLETE = 0.8;
/** Groups whose shares of a stratum differ by more would be compared on that, too. */
const MOST_IMBALANCE = 0.1;

function isBalanced(strata: Stratum[]): boolean {
  const totals = new Map<string, number>();
  for (const { level, values } of strata.flatMap(({ groups }) => groups))
    totals.set(level, (totals.get(level) ?? 0) + values.size);
  totals.delete(NO_VALUE);
  return strata.every(({ groups }) => {
    const shares = [...totals].map(
      ([level, total]) => (groups.find((each) => each.level === level)?.values.size ?? 0) / total,
    );
    return Math.max(...shares) - Math.min(...shares) <= MOST_IMBALANCE;
  });
}

/**
 * The factor over all the strata together. A person counts by their mean over the other factors within
 * people, if they have all of those. Undefined where that would mislead, or would put designs together.
 */
export function overall({ factors }: Layout, at: number, strata: Stratum[]): Stratum | undefined {
  const others = factors.filter((_, other) => other !== at);
  if (strata.length < 2 || others.some(({ name }) => name === DESIGN)) return;
  if (!factors[at].isWithin && !isBalanced(strata)) return;
  const byLevel = groupBy(
    strata.flatMap(({ groups }) => groups),
    ({ level }) => level,
  );
  const people = [...byLevel].map(([level, groups]) => ({
    level,
    scores: [
      ...groupBy(
        groups.flatMap(({ values }) => [...values]),
        ([id]) => id,
      ),
    ],
  }));
  const most = people.reduce(
    (longest, { scores }) =>
      scores.reduce((sofar, [, own]) => Math.max(sofar, own.length), longest),
    0,
  );
  const groups = people.map(({ level, scores }) => ({
    level,
    values: new Map(
      scores.flatMap(([id, own]) =>
        own.length < most
          ? []
          : [[id, own.reduce((sum, [, value]) => sum + value, 0) / most] as const],
      ),
    ),
  }));
  const rank = ({ level }: { level: string }): number => factors[at].levels.indexOf(level);
  if (
    groups.some(
      ({ values }, place) =>
        values.size < Math.max(1, LEAST_COMPLETE * people[place].scores.length),
    )
  )
    return;
  return {
    label: `averaged over ${others.map(({ title }) => title).join(" and ")}`,
    groups: groups.sort((a, b) => rank(a) - rank(b)),
  };
}
