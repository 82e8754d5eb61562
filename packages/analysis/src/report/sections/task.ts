import { type Content, groupBy, html, type Html, plural } from "@jspsych-memory/core";
import { median } from "simple-statistics";

import { MEASURES, numberIn } from "../../measures";
import { meanOf } from "../../stats/differences";
import { FACTORS } from "../../tasks";
import type { Effect, TaskAnalysis } from "../analysis";
import { differenceTable, retestTable } from "../comparisons";
import { DESIGN, type Group, OCCASION } from "../factors";
import type { Gallery } from "../figures/gallery";
import { meansFigure } from "../figures/means";
import { capitalised, fixed, table, withInterval } from "../tables";
import { designFigures, inFours } from "./design-figures";

const MOST_LEVELS_DRAWN = 200;
/** Levels of these are different items, so their agreement is no retest. */
const isOfItems = (name: string): boolean =>
  name in FACTORS || /^(lag|stream|task_block|item(_.*)?)$/.test(name);

const SUMMARY_HEADINGS = ["People", "Mean [95% CI]", "SD", "Median"];

function summaryCells(scores: Group["values"], digits: number): Content[] {
  const values = [...scores.values()];
  if (values.length === 0) return [0, "–", "–", "–"];
  const summary = meanOf(values);
  return [
    values.length,
    withInterval(summary, digits),
    fixed(summary.sd, digits),
    fixed(median(values), digits),
  ];
}

function designTable({ designs }: TaskAnalysis, isPooled?: boolean): Content {
  if (designs.length < 2) return;
  const traits = designs.map(({ runs }) => runs[0].detail.traits);
  const names = [...new Set(traits.flatMap(Object.keys))].filter((name) =>
    traits.some((own) => own[name] !== traits[0][name]),
  );
  const rows = designs.map(({ letter, runs }, at) => [
    `Design ${letter}`,
    String(runs[0].scores.design),
    runs.length,
    names.map((name) => `${name}: ${traits[at][name] ?? "default"}`).join("; ") ||
      "a list or a text, in detail",
  ]);
  return html`<p class="${isPooled && "notice"}">These runs have ${designs.length} designs, which are ${isPooled ? "pooled, as you asked" : "kept apart"}.</p><div class="prose">${table(["Design", "Id", "Runs", "What differs"], rows)}</div>`;
}

function groupTable({ layout: { groups, measure }, reliabilities }: TaskAnalysis): Html {
  const { title, digits } = MEASURES[measure];
  const rows = groups.map(({ label, values }, at) => {
    const reliability = reliabilities[at];
    return [
      capitalised(label),
      ...summaryCells(values, digits),
      typeof reliability === "string" ? reliability : withInterval(reliability),
    ];
  });
  const unscored = groups.reduce(
    (sum, { observations, values }) => sum + observations.length - values.size,
    0,
  );
  return html`${table([title, ...SUMMARY_HEADINGS, "Reliability [95% CI]"], rows)}${
    unscored > 0 &&
    html`<p>Scores that could not be had, for want of enough targets and non-targets: ${unscored}.${groups.some(({ observations }) => observations[0].run.detail.stopsOnErrors) && " With lives, these tend to be the weaker performers, so the mean is too high."}</p>`
  }`;
}

function cautionOf({ layout }: TaskAnalysis, { factor, strata, overall }: Effect): Content {
  const hasDesigns = factor.name !== DESIGN && layout.factors.some(({ name }) => name === DESIGN);
  const text =
    factor.name === OCCASION
      ? "Some people finished this task more than once, and no column says why. Their runs are in order of time, or else of folder and file name. Check that order."
      : strata.length > 1 &&
        !overall &&
        (hasDesigns
          ? "Each design stands apart. If yours are counterbalanced forms or orders of one task, ask to pool them."
          : "These are not averaged into one result, because many people lack a score, or because the groups are made up differently.");
  return text && html`<p>${text}</p>`;
}

function effectPart(analysis: TaskAnalysis, effect: Effect, gallery: Gallery): Html {
  const { factor, strata, overall, along, comparisons, interactions, isCurve } = effect;
  const measure = MEASURES[effect.measure];
  const drawn =
    factor.levels.length > MOST_LEVELS_DRAWN
      ? []
      : strata.filter(({ groups }) => groups.some(({ values }) => values.size > 0));
  const { shown, note } = inFours(drawn);
  const isInGroupTable = analysis.layout.factors.includes(factor);
  const rows = [
    ...(overall ? [overall] : []),
    ...(isInGroupTable || (isCurve && overall) ? [] : strata),
  ].flatMap(({ label, groups }) =>
    groups.map(({ level, values }) => [
      capitalised(`${factor.title} ${level}${label && `, ${label}`}`),
      ...summaryCells(values, measure.digits),
    ]),
  );
  const isUnplanned =
    FACTORS[factor.name]?.roughMeasure &&
    !isInGroupTable &&
    effect.measure !== analysis.layout.measure;
  return html`<h3>${isCurve ? "Over" : "By"} ${factor.title}</h3>${cautionOf(analysis, effect)}${
    along.length > 0 &&
    html`<p>${capitalised(factor.title)} changes along with ${along.map(({ title }) => title).join(" and ")}, so their effects cannot be told apart.</p>`
  }<div class="figures">${shown.map((some) => gallery.show(analysis.title, meansFigure(factor, some, effect.measure, isCurve)))}</div>${note}${
    !isUnplanned && [
      rows.length > 0 && table([measure.title, ...SUMMARY_HEADINGS], rows),
      differenceTable(comparisons, measure),
      interactions.length > 0 &&
        html`<p>Does the effect of ${factor.title} differ between the groups? This compares each person's change from the first ${factor.title} to the last.</p>${differenceTable(interactions, measure, "Interaction")}`,
      factor.isWithin && !isOfItems(factor.name) && retestTable(comparisons),
    ]
  }`;
}

/** Measures run down and groups across, a few at a time, so that the table fits a page. */
function otherMeasures({ layout: { groups, measure } }: TaskAnalysis): Content {
  const valuesOf = ({ observations }: Group, column: string): number[] =>
    observations.flatMap(({ slice }) => numberIn(slice.scores, column) ?? []);
  const isFixed = !groups.some(({ observations }) => observations[0].run.detail.adapts);
  const columns = Object.keys(MEASURES).filter(
    (column) =>
      column !== measure &&
      !(isFixed && /_n$/.test(column)) &&
      groups.some((group) => valuesOf(group, column).length > 0),
  );
  return [...groupBy([...groups.keys()], (at) => Math.floor(at / 6)).values()].map((places) =>
    table(
      ["Mean (SD)", ...places.map((at) => capitalised(groups[at].label))],
      columns.map((column) => {
        const { title, digits } = MEASURES[column];
        const cells = places.map((at) => {
          const values = valuesOf(groups[at], column);
          if (values.length === 0) return "–";
          const { value, sd } = meanOf(values);
          return `${fixed(value, digits)} (${fixed(sd, digits)})${values.length === groups[at].values.size ? "" : `, n = ${values.length}`}`;
        });
        return [title, ...cells];
      }),
    ),
  );
}

export function taskSection(
  analysis: TaskAnalysis,
  at: number,
  gallery: Gallery,
  isPooled?: boolean,
): Html {
  const { title, layout, effects } = analysis;
  const body = (): Content => [
    groupTable(analysis),
    layout.groups.some(({ observations }) => observations[0].run.detail.adapts) &&
      html`<p>The task adapted to each person, which keeps everyone's accuracy about the same${layout.measure in (analysis.task?.measures ?? {}) ? ". So people are compared by how far they got" : ". So this score says little of who is better"}.</p>`,
    effects.map((effect) => effectPart(analysis, effect, gallery)),
    html`<h3>Other measures</h3>${otherMeasures(analysis)}`,
    designFigures(analysis, gallery),
  ];
  return html`<section id="task-${at + 1}"><h2>${title}</h2>${designTable(analysis, isPooled)}${
    layout.groups.length > 0
      ? body()
      : html`<p>All ${plural(layout.observations.length, "score")} are excluded.</p>`
  }</section>`;
}
