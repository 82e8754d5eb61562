// Each person, with the mean and its interval, at each level of a factor.
import { createRandom, groupBy, type Measure } from "@jspsych-memory/core";
import * as Plot from "@observablehq/plot";

import { MEASURES } from "../../measures";
import { meanOf } from "../../stats/differences";
import type { Factor, Stratum } from "../factors";
import { capitalised } from "../tables";
import { COLOURS, type Drawing, shortened, SYMBOLS } from "./gallery";
import { DASHED, dots, lines, opacityFor, wholeTicks } from "./marks";

const MOST_JOINED = 150;
const MOST_UPRIGHT_LETTERS = 40;
const MOST_TICKS = 16;

export function meansFigure(
  factor: Factor,
  strata: Stratum[],
  column: string,
  isCurve: boolean,
  measure: Measure = MEASURES[column],
): Drawing {
  const present = new Set(strata.flatMap(({ groups }) => groups.map(({ level }) => level)));
  const levels = [...new Set([...factor.levels.filter((level) => present.has(level)), ...present])];
  const isScaled = isCurve && levels.every((level) => Number.isFinite(Number(level)));
  const places = levels.map((level, at) => (isScaled ? Number(level) : at));
  const step =
    places.length > 1 ? Math.min(...places.slice(1).map((place, at) => place - places[at])) : 1;
  const lane = (0.7 * step) / strata.length;

  const series = strata.map(({ label, groups }, at) => {
    const cells = groups
      .filter(({ values }) => values.size > 0)
      .map(({ level, values }) => {
        const x = places[levels.indexOf(level)] + lane * (at - (strata.length - 1) / 2);
        const people = [...values].map(([title, y]) => ({
          title,
          y,
          x: x + lane * Math.min(0.6, strata.length / 3) * (createRandom(title)() - 0.5),
        }));
        return { level, x, people, ...meanOf([...values.values()]) };
      });
    return { label, cells, colour: COLOURS[at], symbol: SYMBOLS[at] };
  });
  const [floor, ceiling] = measure.limits ?? [-Infinity, Infinity];
  const everyone = new Set(
    strata.flatMap(({ groups }) => groups.flatMap(({ values }) => [...values.keys()])),
  );
  const joinsPeople = factor.isWithin && everyone.size <= MOST_JOINED;
  const behind = series.flatMap(({ cells, colour }) => {
    const people = cells.flatMap((cell) => cell.people);
    const paths = joinsPeople ? [...groupBy(people, ({ title }) => title).values()] : [];
    return [
      lines(paths, {
        stroke: colour,
        strokeWidth: 0.7,
        strokeOpacity: opacityFor(everyone.size) / 3,
      }),
      dots(people, colour, levels.length > 6 ? 1.6 : 2.6),
    ];
  });
  // A lone person among groups would look like a group's mean.
  const hasGroups = series.some(({ cells }) => cells.some(({ people }) => people.length > 1));
  const means = series.map((each) => ({
    ...each,
    cells: each.cells.filter(({ people }) => people.length > 1 || !hasGroups),
  }));
  const inFront = means.flatMap(({ cells, colour, symbol }) => [
    factor.isWithin
      ? Plot.line(cells, { x: "x", y: "value", stroke: colour, strokeWidth: 2 })
      : null,
    Plot.ruleX(
      cells.filter(({ low }) => low !== null),
      {
        x: "x",
        y1: ({ low }) => Math.max(floor, low),
        y2: ({ high }) => Math.min(ceiling, high),
        strokeWidth: 2,
      },
    ),
    Plot.dot(cells, {
      x: "x",
      y: "value",
      r: levels.length > 10 ? 3.5 : 5,
      fill: colour,
      stroke: "currentColor",
      strokeWidth: 1,
      symbol,
    }),
  ]);

  const longest = Math.max(...levels.map((level) => level.length));
  const isTilted = !isScaled && longest * levels.length > MOST_UPRIGHT_LETTERS;
  const ticks = {
    ticks: places.filter((_, at) => at % Math.ceil(levels.length / MOST_TICKS) === 0),
    tickFormat: (at: number): string => shortened(levels[at], isTilted ? 14 : MOST_UPRIGHT_LETTERS),
    tickRotate: isTilted ? -35 : 0,
  };
  return {
    title: `${measure.title} ${isCurve ? "over" : "by"} ${factor.title}`,
    caption: [
      strata.length === 1 && strata[0].label && `${capitalised(strata[0].label)}.`,
      `Small dots are people${joinsPeople ? ", joined by faint lines" : ""}. Large marks are means, with their 95% intervals.`,
      measure.chance !== undefined && "The dashed line is chance.",
    ]
      .filter(Boolean)
      .join(" "),
    legend: series.map(({ label }) => capitalised(label)),
    plot: {
      ...(isTilted && { height: 310, marginBottom: 84, marginLeft: 60 }),
      x: {
        label: capitalised(shortened(factor.title, 40)),
        domain: [places[0] - step / 2, places.at(-1)! + step / 2],
        ...(isScaled
          ? {
              tickFormat: step >= 1 ? wholeTicks : undefined,
              ...(levels.length <= 10 && { ticks: places }),
            }
          : ticks),
      },
      y: { label: measure.title, grid: true, nice: true },
      marks: [
        measure.chance === undefined ? null : Plot.ruleY([measure.chance], DASHED),
        ...behind,
        ...inFront,
      ],
    },
    numbers: () =>
      series.flatMap(({ label, cells }) =>
        cells.flatMap(({ level, people, value, low, high, sd }) => [
          {
            series: label,
            level,
            participant: null,
            measure: column,
            value,
            low,
            high,
            sd,
            n: people.length,
          },
          ...people.map(({ title, y }) => ({
            series: label,
            level,
            participant: title,
            measure: column,
            value: y,
          })),
        ]),
      ),
  };
}
