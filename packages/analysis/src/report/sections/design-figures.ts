import { type Content, groupBy, html } from "@jspsych-memory/core";

import { stimulusRows } from "../../score/stimuli";
import type { TaskAnalysis } from "../analysis";
import type { ReportRun } from "../detail";
import { DESIGN, type Group, type Stratum } from "../factors";
import { COLOURS, type Drawing, type Gallery } from "../figures/gallery";
import { meansFigure } from "../figures/means";
import { responseTimes } from "../figures/runs";
import {
  distribution,
  eachPerson,
  eachStimulus,
  rateAgainstRate,
  rocCurves,
} from "../figures/scores";

const MOST_FIGURES = 6;

/** As many to a figure as it has colours. */
export function inFours<Series>(all: Series[]): { shown: Series[][]; note: Content } {
  const shown = [
    ...groupBy([...all.entries()], ([at]) => Math.floor(at / COLOURS.length)).values(),
  ].slice(0, MOST_FIGURES);
  const left = all.length - shown.flat().length;
  return {
    shown: shown.map((some) => some.map(([, series]) => series)),
    note: left > 0 && html`<p>${left} more series are in the tables, and not drawn.</p>`,
  };
}

const runsOf = (groups: Group[]): ReportRun[] => [
  ...new Set(groups.flatMap(({ observations }) => observations.map(({ run }) => run))),
];

function levelPath(groups: Group[], title: string): Drawing {
  const strata = groups.map((group): Stratum => {
    const steps = runsOf([group]).flatMap(({ participant, detail }) =>
      detail.path.map((level, at) => ({ participant, level, block: String(at + 1) })),
    );
    return {
      label: group.label,
      groups: [...groupBy(steps, ({ block }) => block)].map(([level, own]) => ({
        level,
        values: new Map(own.map((step) => [step.participant, step.level])),
      })),
    };
  });
  const factor = { name: "task_block", title: "block", levels: [], isWithin: true };
  return meansFigure(factor, strata, title.toLowerCase(), true, {
    title,
    digits: 2,
    limits: [0, Infinity],
  });
}

function drawingsOf(
  groups: Group[],
  { task, layout: { measure, factors } }: TaskAnalysis,
): (Drawing | false | undefined)[] {
  const runs = runsOf(groups);
  const isLone = factors.length === 0 && groups[0].values.size > 0;
  const { shown } = inFours(groups);
  // A run that is split has the same stimuli in each of its groups.
  const samples = [...groupBy(groups, ({ observations }) => observations[0].run).values()];
  const labelOf = (own: Group[]): string =>
    own[0].label
      .split(", ")
      .filter((part) => own.every(({ label }) => label.split(", ").includes(part)))
      .join(", ") || "everyone";
  return [
    isLone && eachPerson(groups[0], measure),
    isLone && distribution(groups[0], measure),
    ...shown.map(
      (some) =>
        runs.some(({ detail }) => detail.path.length > 1) &&
        levelPath(some, task!.adaptation!.title),
    ),
    ...shown.map(rocCurves),
    ...samples
      .slice(0, MOST_FIGURES)
      .map((own) =>
        eachStimulus(
          labelOf(own),
          stimulusRows(
            runsOf(own).flatMap(({ participant, detail: { showings } }) =>
              showings ? { participant, showings } : [],
            ),
          ),
        ),
      ),
    ...shown
      .slice(0, 2)
      .flatMap((some) => [
        rateAgainstRate(
          some,
          "Hits against false alarms",
          "One dot is one participant. The diagonal is chance; the top left is perfect.",
          ["false_alarm_rate", "False-alarm rate"],
          ["hit_rate", "Hit rate"],
        ),
        rateAgainstRate(
          some,
          "Lures against fillers",
          "Above the diagonal, lures drew more false alarms than other non-targets did.",
          ["filler_false_alarm_rate", "False alarms on fillers"],
          ["lure_false_alarm_rate", "False alarms on lures"],
        ),
      ]),
    responseTimes(runs),
  ];
}

/** The figures that describe the runs of each of the largest designs. */
export function designFigures(analysis: TaskAnalysis, gallery: Gallery): Content {
  const { factors, groups } = analysis.layout;
  const at = factors.findLastIndex(({ name }) => name === DESIGN);
  const byDesign = [...groupBy(groups, ({ levels }) => levels[at])].sort(
    ([a], [b]) => a.length - b.length || (a < b ? -1 : 1),
  );
  return byDesign.slice(0, MOST_FIGURES).map(([letter, own]) => {
    const design = at < 0 ? "" : `, design ${letter}`;
    const figures = drawingsOf(own, analysis).map((drawing) =>
      gallery.show(analysis.title + design, drawing),
    );
    return html`<h3>A closer look${design}</h3><div class="figures">${figures}</div>`;
  });
}
