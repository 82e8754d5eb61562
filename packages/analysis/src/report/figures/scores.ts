// Figures of one design's scores.
import { range, type Row } from "@jspsych-memory/core";
import * as Plot from "@observablehq/plot";
import { extent, mean } from "simple-statistics";

import { intervalOf, MEASURES, numberIn } from "../../measures";
import type { Group } from "../factors";
import { capitalised, fixed } from "../tables";
import { BLUE, COLOURS, type Drawing, GREY, shortened, SYMBOLS } from "./gallery";
import { DASHED, diagonal, dots, lines, opacityFor, type Point, wholeTicks } from "./marks";

const RATE = { domain: [0, 1], grid: true } as const;
const MOST_CURVES = 150;

const chanceLine = (rule: typeof Plot.ruleX | typeof Plot.ruleY, chance?: number): Plot.Markish =>
  chance === undefined ? null : rule([chance], DASHED);

export function distribution({ label, values }: Group, column: string): Drawing {
  const { title, chance } = MEASURES[column];
  const scores = [...values.values()];
  const [low, high] = extent([...scores, chance ?? scores[0]]);
  const width = (high - low || 1) / 20;
  const bins = range(21).map((at) => ({
    series: label,
    from: low + (at - 0.5) * width,
    to: low + (at + 0.5) * width,
    people: 0,
  }));
  for (const score of scores) bins[Math.round((score - low) / width)].people++;
  return {
    title: "Distribution of scores",
    caption: chance === undefined ? "" : "The dashed line is chance.",
    plot: {
      x: { label: title },
      y: { label: "Participants", grid: true, tickFormat: wholeTicks },
      marks: [
        Plot.rectY(
          bins.filter(({ people }) => people > 0),
          { x1: "from", x2: "to", y: "people", fill: BLUE, insetLeft: 1 },
        ),
        chanceLine(Plot.ruleX, chance),
        Plot.ruleY([0]),
      ],
    },
    numbers: () => bins,
  };
}

interface Ranked {
  name: string;
  value: number;
  low: number | null;
  high: number | null;
}

/** Values from the lowest to the highest, each with its interval. */
function ranking(all: Ranked[], label: string, chance?: number): Drawing["plot"] {
  const ranked = [...all].sort((a, b) => a.value - b.value);
  const bars = ranked.flatMap(({ low, high }, at) =>
    low === null ? [] : [[low, high!].map((y) => ({ x: at + 1, y }))],
  );
  return {
    x: {
      label: "Rank",
      domain: [0.5, ranked.length + 0.5],
      tickFormat: wholeTicks,
    },
    y: { label, grid: true, nice: true },
    marks: [
      chanceLine(Plot.ruleY, chance),
      lines(bars, { stroke: GREY, strokeWidth: 1, strokeOpacity: 0.6 }),
      dots(
        ranked.map(({ name, value }, at) => ({ x: at + 1, y: value, title: name })),
        BLUE,
        3.5,
      ),
    ],
  };
}

export function eachPerson({ label, observations, values }: Group, column: string): Drawing {
  const people = observations.flatMap(({ run: { participant }, slice }) => {
    const [low, high] = intervalOf(slice.scores, column) ?? [null, null];
    return values.has(participant)
      ? { name: participant, value: values.get(participant)!, low, high }
      : [];
  });
  return {
    title: "Each participant",
    caption: `Scores from lowest to highest${people[0].low === null ? "" : ", each with its 95% interval"}.`,
    plot: ranking(people, MEASURES[column].title, MEASURES[column].chance),
    numbers: () =>
      people.map(({ name, ...score }) => ({ series: label, participant: name, ...score })),
  };
}

const MOST_NAMED = 5;

export function eachStimulus(series: string, rows: Row[]): Drawing | undefined {
  const stimuli = rows.flatMap((row) => {
    const [value, low, high] = ["", "_low", "_high"].map((end) =>
      numberIn(row, `corrected_hit_rate${end}`),
    );
    return value === null ? [] : { name: String(row.stimulus), value, low, high };
  });
  if (stimuli.length < 2) return;
  const consistency = numberIn(rows[0], "corrected_hit_rate_consistency");
  const names = stimuli
    .slice()
    .sort((a, b) => b.value - a.value)
    .map(({ name }) => shortened(name.split("/").at(-1)!, 30));
  const named = Math.min(MOST_NAMED, Math.floor(names.length / 2));
  return {
    title: "Each stimulus",
    caption: `${capitalised(series)}. ${stimuli.length} repeated stimuli, from the least to the most memorable, with 95% intervals.${
      consistency === null
        ? ""
        : ` Random halves of the people rank them alike at ρ = ${fixed(consistency)}.`
    } Highest: ${names.slice(0, named).join(", ")}. Lowest: ${names.slice(-named).reverse().join(", ")}.`,
    plot: ranking(stimuli, "Hit rate less false-alarm rate", 0),
    numbers: () => rows.map((row) => ({ series, ...row })),
  };
}

/** `x` and `y` are each a column and its title. */
export function rateAgainstRate(
  groups: Group[],
  title: string,
  caption: string,
  x: string[],
  y: string[],
): Drawing | undefined {
  const series = groups.map(({ label, observations }) => ({
    label,
    points: observations.flatMap(({ run, slice: { scores } }) => {
      const point = {
        title: run.participant,
        x: numberIn(scores, x[0]),
        y: numberIn(scores, y[0]),
      };
      return point.x === null || point.y === null ? [] : (point as Required<Point>);
    }),
  }));
  if (series.every(({ points }) => points.length === 0)) return;
  return {
    title,
    caption,
    legend: series.map(({ label }) => capitalised(label)),
    plot: {
      x: { ...RATE, label: x[1] },
      y: { ...RATE, label: y[1] },
      marks: [
        diagonal([0, 1]),
        ...series.map(({ points }, at) => dots(points, COLOURS[at], 3.5, SYMBOLS[at])),
      ],
    },
    numbers: () =>
      series.flatMap(({ label, points }) =>
        points.map((point) => ({
          series: label,
          participant: point.title,
          [x[0]]: point.x,
          [y[0]]: point.y,
        })),
      ),
  };
}

export function rocCurves(groups: Group[]): Drawing | undefined {
  const series = groups.flatMap(({ label, observations }) => {
    const people = observations.flatMap(({ run, slice: { scores } }) => {
      if (!scores.roc_hit_rates) return [];
      const [xs, ys] = [scores.roc_false_alarm_rates, scores.roc_hit_rates].map((rates) => [
        0,
        ...String(rates).split("|").map(Number),
        1,
      ]);
      return [xs.map((x, at) => ({ x, y: ys[at], title: run.participant }))];
    });
    // Pooled designs can have scales of different lengths, whose points cannot be averaged.
    if (people.length === 0 || people.some(({ length }) => length !== people[0].length)) return [];
    const means = people[0].map((_, at): Point => ({
      x: mean(people.map((own) => own[at].x)),
      y: mean(people.map((own) => own[at].y)),
    }));
    return { label, people, means };
  });
  if (series.length === 0) return;
  const isCrowd = series.some(({ people }) => people.length > MOST_CURVES);
  return {
    title: "ROC curves",
    caption: `${isCrowd ? "Small dots" : "Faint lines"} are people. Marks are their mean rates at each rating, and the diagonal is chance.`,
    legend: series.map(({ label }) => capitalised(label)),
    plot: {
      height: 340,
      x: { ...RATE, label: "False-alarm rate" },
      y: { ...RATE, label: "Hit rate" },
      marks: [
        diagonal([0, 1]),
        ...series.map(({ people }, at) =>
          isCrowd
            ? dots(people.flat(), COLOURS[at])
            : lines(people, {
                stroke: COLOURS[at],
                strokeWidth: 0.7,
                strokeOpacity: opacityFor(people.length) / 2,
              }),
        ),
        ...series.flatMap(({ means }, at) => [
          Plot.line(means, { x: "x", y: "y", stroke: COLOURS[at], strokeWidth: 2 }),
          Plot.dot(means.slice(1, -1), {
            x: "x",
            y: "y",
            r: 4.5,
            fill: COLOURS[at],
            stroke: "currentColor",
            strokeWidth: 1,
            symbol: SYMBOLS[at],
          }),
        ]),
      ],
    },
    numbers: () =>
      series.flatMap(({ label, people, means }) =>
        [means, ...people].flatMap((curve) =>
          curve.map(({ x, y, title }, point) => ({
            series: label,
            participant: title ?? null,
            point,
            false_alarm_rate: x,
            hit_rate: y,
          })),
        ),
      ),
  };
}
