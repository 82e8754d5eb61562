// Fits the observer's population to people's counts of right answers, by marginal maximum likelihood.
// A person's own d′ and criterion are integrated out, so their noise does not widen the SDs.
/// <reference path="../stats/untyped.d.ts" />
import { groupBy, normalBelow, range, shareAt } from "@jspsych-memory/core";
import { nelderMead } from "fmin/src/nelderMead.js";
import { sum } from "simple-statistics";

import type { ItemCounts } from "../stats/split-half";
import { type People, POPULATIONS } from "./population";

/** More add time, and next to no precision. */
const MOST_PEOPLE = 500;
const OLDNESS = { target: 1, filler: 0 };

const nodesOf = (count: number, reach: number): number[] =>
  range(count).map((at) => reach * ((2 * at) / (count - 1) - 1));
const GRID = nodesOf(29, 3.5).flatMap((ability) =>
  nodesOf(11, 3).map((lean) => ({
    ability,
    lean,
    weight: Math.exp(-(ability ** 2 + lean ** 2) / 2),
  })),
);

/** The chance that the observer is right on this kind of item. */
export function chanceOfRight(
  { type, n }: ItemCounts,
  { observer }: People,
  dPrime: number,
  criterion: number,
): number {
  const oldness = type === "lure" ? (observer.lure_pull ?? 0) : OLDNESS[type];
  const evidence = dPrime * shareAt(observer.load_shares, n) * (oldness - 0.5) - criterion;
  return normalBelow(type === "target" ? evidence : -evidence);
}

const rounded = (value: number): number => Number(value.toFixed(2));

/** Loads that the pilot lacks follow the adults' curve from the nearest that it has. */
function allShares(fitted: Map<number, number>): number[] {
  const adults = POPULATIONS.adults.observer.load_shares!;
  return adults.map((share, at) => {
    const [nearest] = [...fitted.keys()].sort(
      (a, b) => Math.abs(a - at - 1) - Math.abs(b - at - 1),
    );
    return Math.min(10, (fitted.get(nearest)! * share) / adults[nearest - 1]);
  });
}

export function fitPeople(everyone: ItemCounts[][]): People {
  const people = everyone.filter((_, at) => at % Math.ceil(everyone.length / MOST_PEOPLE) === 0);
  const keyOf = ({ type, n }: ItemCounts): string => `${type} ${n}`;
  const kinds = [...groupBy(people.flat(), keyOf).values()].map(([first]) => first);
  const places = people.map((own) =>
    own.map((kind) => kinds.findIndex((each) => keyOf(each) === keyOf(kind))),
  );
  // The observer's d′ is that of the load nearest to 2. A 0-back counts with the 1-back.
  const [reference, ...others] = [
    ...new Set(kinds.flatMap(({ n }) => (n === undefined ? [] : Math.max(1, n)))),
  ].sort((a, b) => Math.abs(a - 2) - Math.abs(b - 2) || a - b);
  const hasLures = kinds.some(({ type }) => type === "lure");

  const peopleAt = (
    [dPrime, sd, criterion, criterionSd, ...rest]: number[],
    round = (value: number): number => value,
  ): People => ({
    observer: {
      d_prime: round(dPrime),
      criterion: round(criterion),
      lure_pull: hasLures ? round(Math.min(1, Math.abs(rest.at(-1)!))) : 0,
      ...(reference && {
        load_shares: allShares(
          new Map([[reference, 1], ...others.map((n, at) => [n, Math.abs(rest[at])] as const)]),
        ).map(round),
      }),
    },
    sd: round(Math.abs(sd)),
    criterionSd: round(Math.abs(criterionSd)),
  });

  function misfit(parameters: number[]): number {
    const model = peopleAt(parameters);
    const chances = kinds.map((kind) =>
      GRID.map(({ ability, lean }) =>
        chanceOfRight(
          kind,
          model,
          parameters[0] + model.sd * ability,
          parameters[2] + model.criterionSd * lean,
        ),
      ),
    );
    const [right, wrong] = [(p: number): number => p, (p: number): number => 1 - p].map((of) =>
      chances.map((each) => Float64Array.from(each, (p) => Math.log(of(p) + 1e-9))),
    );
    const logs = new Float64Array(GRID.length);
    const ofEach = people.map((own, person) => {
      logs.fill(0);
      own.forEach((kind, at) => {
        const [yes, no, errors] = [
          right[places[person][at]],
          wrong[places[person][at]],
          kind.count - kind.right,
        ];
        for (let node = 0; node < logs.length; node++)
          logs[node] += kind.right * yes[node] + errors * no[node];
      });
      const top = logs.reduce((a, b) => Math.max(a, b));
      return (
        top +
        Math.log(
          logs.reduce(
            (total, log, node) =>
              log < top - 20 ? total : total + GRID[node].weight * Math.exp(log - top),
            0,
          ),
        )
      );
    });
    return -sum(ofEach);
  }

  const start = [
    2,
    0.6,
    0.2,
    0.25,
    ...others.map((n) => reference / n),
    ...(hasLures ? [0.3] : []),
  ];
  const settings = {
    maxIterations: 150 * start.length,
    nonZeroDelta: 1.4,
    zeroDelta: 0.2,
    minErrorDelta: 0.005,
  };
  // A simplex can shrink before it has arrived, so it starts again from where it stopped.
  const { x } = nelderMead(misfit, [...nelderMead(misfit, start, settings).x], settings);
  return {
    ...peopleAt(x, rounded),
    source:
      `Fitted to ${everyone.length} people of your pilot, as normally distributed. ` +
      `An unanswered item counts as it is scored. A load that the pilot lacks follows the curve of "adults".`,
  };
}
