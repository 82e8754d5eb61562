import { type Task, groupBy, type Html, range, Z_95 } from "@jspsych-memory/core";
import * as Plot from "@observablehq/plot";
import { mean, quantile } from "simple-statistics";

import type { Collected } from "../score/scorer";
import { HEADLINE_TITLES } from "../tasks";
import type { Detail } from "./detail";
import { BLUE, figure, GREY, opacityFor, ORANGE } from "./figure";

export type Run = Collected<Detail>;
type Headline = Task["headline"];

const CHANCE = { balanced_accuracy: 0.5, youden_j: 0, d_prime: 0 };
const LIMITS = { balanced_accuracy: [0, 1], youden_j: [-1, 1], d_prime: [-Infinity, Infinity] };
const USUAL_RANGE = { balanced_accuracy: [0.4, 1], youden_j: [-0.2, 1], d_prime: [-0.5, 4] };
const MOST_NAMES = 30;
const RATE = { domain: [0, 1], grid: true };
const wholeTicks = (value: number): string => (Number.isInteger(value) ? String(value) : "");

export function valuesOf(runs: Run[], column: string): number[] {
  return runs.flatMap((run) => (run.scores[column] as number | null) ?? []);
}

function domainOf(headline: Headline, values: number[]): [number, number] {
  const [low, high] = USUAL_RANGE[headline];
  return [
    values.reduce((a, b) => Math.min(a, b), low),
    values.reduce((a, b) => Math.max(a, b), high),
  ];
}

export function distribution(runs: Run[], headline: Headline): Html {
  const scores = valuesOf(runs, headline);
  // The top score must fall inside the last bin, and not on its edge.
  const [low, high] = domainOf(headline, scores);
  const width = (high - low) / 24;
  const thresholds = range(26).map((index) => low + (index - 0.5) * width);
  const domain = [thresholds[0], thresholds[25]];
  return figure("Distribution of scores", "The dashed line is chance.", {
    x: { label: HEADLINE_TITLES[headline], domain },
    y: { label: "Participants", grid: true, tickFormat: wholeTicks },
    marks: [
      Plot.rectY(
        scores,
        Plot.binX({ y: "count" }, {
          x: { value: Plot.identity, domain, thresholds },
          fill: BLUE,
        } as Plot.BinXInputs<Plot.RectYOptions>),
      ),
      Plot.ruleX([CHANCE[headline]], { strokeDasharray: "4" }),
      Plot.ruleY([0]),
    ],
  });
}

export function eachPerson(runs: Run[], headline: Headline): Html {
  const [floor, ceiling] = LIMITS[headline];
  const people = runs
    .map(({ participant, scores }) => ({
      participant,
      score: Number(scores[headline]),
      margin: Z_95 * Number(scores[`${headline}_se`]),
    }))
    .sort((a, b) => a.score - b.score)
    .map(({ participant, score, margin }, at) => ({
      participant,
      score,
      rank: at + 1,
      low: Math.max(floor, score - margin),
      high: Math.min(ceiling, score + margin),
    }));
  const isNamed = people.length <= MOST_NAMES;
  const nameAt = (rank: number): string =>
    people[rank - 1].participant.replace(/^.+(.{14})$/su, "…$1");
  const names = {
    ticks: people.map(({ rank }) => rank),
    tickFormat: nameAt,
    tickRotate: -40,
    label: null,
  };
  const caption =
    "Scores from lowest to highest, each with its 95% interval. Point at a dot for its participant.";
  return figure(
    "Each participant",
    caption,
    {
      height: 320,
      marginBottom: isNamed ? 90 : 42,
      marginLeft: isNamed ? 80 : 48,
      x: {
        domain: [0.5, people.length + 0.5],
        ...(isNamed ? names : { label: "Rank", tickFormat: "d" }),
      },
      y: {
        label: HEADLINE_TITLES[headline],
        grid: true,
        domain: domainOf(
          headline,
          people.flatMap(({ low, high }) => [low, high]),
        ),
      },
      marks: [
        Plot.ruleY([CHANCE[headline]], { strokeDasharray: "4" }),
        Plot.ruleX(people, {
          x: "rank",
          y1: "low",
          y2: "high",
          stroke: GREY,
          strokeOpacity: opacityFor(people.length) + 0.2,
        }),
        Plot.dot(people, {
          x: "rank",
          y: "score",
          fill: BLUE,
          r: isNamed ? 4 : 2,
          title: "participant",
        }),
      ],
    },
    true,
  );
}

export function rateAgainstRate(
  runs: Run[],
  title: string,
  caption: string,
  [x, xLabel]: string[],
  [y, yLabel]: string[],
): Html {
  const points = runs.map(({ participant, scores }) => ({
    participant,
    x: scores[x],
    y: scores[y],
  }));
  return figure(title, caption, {
    x: { ...RATE, label: xLabel },
    y: { ...RATE, label: yLabel },
    marks: [
      Plot.line(
        [
          [0, 0],
          [1, 1],
        ],
        { strokeDasharray: "4", strokeWidth: 1 },
      ),
      Plot.dot(points, {
        x: "x",
        y: "y",
        fill: BLUE,
        r: 4,
        fillOpacity: opacityFor(points.length),
        title: "participant",
      }),
    ],
  });
}

export function levelPath(runs: Run[], label: "Level" | "Load"): Html {
  const steps = runs.flatMap(({ detail }) =>
    detail.path.map((level, at) => ({ block: at + 1, level, before: detail.path[at - 1] })),
  );
  const counted = <Step>(groups: Map<string, Step[]>): (Step & { share: number })[] =>
    [...groups.values()].map((group) => ({ ...group[0], share: group.length / runs.length }));
  const places = counted(groupBy(steps, ({ block, level }) => `${block}/${level}`));
  const moves = counted(
    groupBy(
      steps.filter(({ block }) => block > 1),
      ({ block, level, before }) => `${block}/${level}/${before}`,
    ),
  );
  const means = [...groupBy(steps, ({ block }) => block)].map(([block, all]) => [
    block,
    mean(all.map(({ level }) => level)),
  ]);
  const top = Math.max(...places.map(({ level }) => level));
  return figure(
    `${label} path`,
    "Larger dots and thicker lines are more people. The dashed line is the mean.",
    {
      x: { label: "Block", domain: [0.5, means.length + 0.5], tickFormat: wholeTicks },
      y: {
        label,
        domain: [0.5, top + 0.5],
        ticks: range(top).map((index) => index + 1),
        tickFormat: "d",
        grid: true,
      },
      r: { domain: [0, 1], range: [0, 10] },
      marks: [
        Plot.link(moves, {
          x1: (move) => move.block - 1,
          y1: "before",
          x2: "block",
          y2: "level",
          stroke: GREY,
          strokeWidth: (move) => 0.5 + 6 * move.share,
        }),
        Plot.dot(places, { x: "block", y: "level", r: "share", fill: BLUE }),
        Plot.line(means, { stroke: ORANGE, strokeWidth: 2, strokeDasharray: "5" }),
      ],
    },
  );
}

/** Lags stand alone where they are few, and otherwise in bins that double. */
export function hitsByLag(runs: Run[]): Html | undefined {
  const targets = runs.flatMap(({ detail }) => detail.targets);
  const isBinned = new Set(targets.map(({ lag }) => lag)).size > 9;
  const bins = [
    ...groupBy(targets, ({ lag }) => (isBinned ? 2 ** Math.floor(Math.log2(lag)) : lag)),
  ]
    .sort(([a], [b]) => a - b)
    .map(([from, all]) => ({
      lag: isBinned && from > 1 ? `${from}–${2 * from - 1}` : `${from} `,
      rate: all.filter(({ isHit }) => isHit).length / all.length,
      count: String(all.length),
    }));
  if (bins.length < 2) return;
  return figure(
    "Hit rate by lag",
    "Pooled over participants. The figures are numbers of targets.",
    {
      x: {
        type: "band",
        label: "Lag",
        domain: bins.map(({ lag }) => lag),
        padding: bins.length < 3 ? 0.6 : 0.15,
      },
      y: { ...RATE, label: "Hit rate" },
      marks: [
        Plot.barY(bins, { x: "lag", y: "rate", fill: BLUE }),
        Plot.text(bins, { x: "lag", y: "rate", text: "count", dy: -9, fontSize: 11 }),
        Plot.ruleY([0]),
      ],
    },
  );
}

export function responseTimes(runs: Run[]): Html | undefined {
  const [right, wrong] = (["right", "wrong"] as const).map((kind) =>
    runs.flatMap(({ detail }) => detail.rts[kind]),
  );
  if (right.length + wrong.length === 0) return;
  const width = 10 * Math.ceil((quantile(right.concat(wrong), 0.99) + 1) / 400);
  const edges = range(41).map((index) => index * width);
  const bars = (rts: number[], fill: string): Plot.Markish =>
    Plot.rectY(
      rts,
      Plot.binX({ y: "count" }, {
        x: { value: Plot.identity, domain: [0, edges.at(-1)], thresholds: edges },
        fill,
      } as Plot.BinXInputs<Plot.RectYOptions>),
    );
  return figure(
    "Response times",
    "Right answers in blue, with errors in front in orange. Up to 1%, the slowest, are left out.",
    {
      marginLeft: 56,
      x: { label: "RT (ms)", tickFormat: "d" },
      y: { label: "Answers", grid: true, tickFormat: wholeTicks },
      marks: [bars(right, BLUE), bars(wrong, ORANGE), Plot.ruleY([0])],
    },
  );
}

export function splitHalf(halves: [number, number][], headline: Headline, caption: string): Html {
  const domain = domainOf(headline, halves.flat());
  return figure("Split-half reliability", caption, {
    x: { label: "Odd items", domain, grid: true },
    y: { label: "Even items", domain, grid: true },
    marks: [
      Plot.line(
        domain.map((end) => [end, end]),
        { strokeDasharray: "4", strokeWidth: 1 },
      ),
      Plot.dot(halves, { fill: BLUE, r: 4, fillOpacity: opacityFor(halves.length) }),
    ],
  });
}
