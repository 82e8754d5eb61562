import { groupBy, html, type Html, plural } from "@jspsych-memory/core";
import { sum } from "simple-statistics";

import { version } from "../../../../../package.json";
import { FLAG_REASONS } from "../../people/flags";
import type { Study } from "../../people/study";
import { takenByRules } from "../../people/taken";
import { mergeOrders } from "../../score/table-text";
import { splitsFor } from "../../stats/split-half";
import type { TaskAnalysis } from "../analysis";
import type { ReportRun } from "../detail";
import { describedRuns, sessionSentences } from "../session-methods";

const MOST_DESIGNS = 12;
const PRONK =
  "Pronk, T., Molenaar, D., Wiers, R. W., & Murre, J. (2022). Methods to split cognitive task data for estimating split-half reliability: A comprehensive review and systematic assessment. Psychonomic Bulletin & Review, 29(1), 44–54.";

/** A sentence that holds for only some of the runs says for how many. */
function paragraphOf(runs: ReportRun[], references: Set<string>): string {
  const counts = new Map<string, number>();
  const variants = [...groupBy(runs, ({ detail }) => detail.methods!)].map(([text, { length }]) => {
    const [paragraph, ...cited] = text.split("\n\n");
    for (const reference of cited) references.add(reference);
    // The parts of a run repeat each other's sentences, which must each be kept.
    const sentences = paragraph
      .split(/(?<=\.) (?=[A-Z“])/)
      .map(
        (each, at, all) =>
          each + " ".repeat(all.slice(0, at).filter((other) => other === each).length),
      );
    for (const sentence of sentences) counts.set(sentence, (counts.get(sentence) ?? 0) + length);
    return sentences;
  });
  const swapped = runs.filter(({ scores }) => scores.keys_swapped).length;
  const seeds = new Set(runs.map(({ identity }) => identity.task_seed)).size;
  return [
    ...mergeOrders(variants).map(
      (each) =>
        each.trim() +
        (counts.get(each) === runs.length
          ? ""
          : ` [In ${counts.get(each)} of ${runs.length} runs.]`),
    ),
    swapped > 0 &&
      (swapped < runs.length ||
        !variants.flat().some((each) => each.includes("“yes” answer was on"))) &&
      `The answer keys and buttons stood the other way round from the task's default in ${swapped} of ${plural(runs.length, "run")}.`,
    seeds < runs.length &&
      `The ${runs.length} runs had ${plural(seeds, "seed")}, and all that was drawn at random was the same for the same seed.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function exclusionSentence(study: Study<unknown>): string | undefined {
  const counts = takenByRules(study);
  const taken = study.rules?.map(({ name, flag }, at) => {
    const reason = name === flag ? FLAG_REASONS[flag] : name;
    return `${reason} (${sum(counts.map((group) => group.taken[at]))})`;
  });
  return taken && `Runs were excluded by these rules, in this order: ${taken.join("; ")}.`;
}

function analysisParagraph(
  study: Study<unknown>,
  analyses: TaskAnalysis[],
  references: Set<string>,
): string {
  const comparisons = analyses.flatMap(({ effects }) =>
    effects.flatMap((effect) => effect.comparisons),
  );
  const splits = analyses.flatMap(({ layout, reliabilities }) =>
    reliabilities.flatMap((each, at) =>
      typeof each === "string" ? [] : splitsFor(layout.groups[at].values.size),
    ),
  );
  if (splits.length > 0) references.add(PRONK);
  return [
    `Scores were computed from the item rows with jspsych-memory ${version}. Means have 95% t intervals.`,
    exclusionSentence(study),
    comparisons.some(({ pairs }) => !pairs) &&
      "Groups were compared by Welch's t, with Hedges' g over their pooled SD.",
    comparisons.some(({ pairs }) => pairs) &&
      "Scores of the same people were compared by the paired t, with Hedges' g over the SD of the differences.",
    analyses.some(({ effects }) => effects.some(({ interactions }) => interactions.length > 0)) &&
      "Interactions were tested by comparing the groups on each person's last level minus their first.",
    comparisons.length > 0 && "No interval or p value was corrected for the number of comparisons.",
    splits.length > 0 &&
      `Reliability was the mean correlation over ${[...new Set(splits)].sort().join(" or ")} random splits within each kind of item (Pronk et al., 2022), stepped up by Spearman–Brown, with a jackknife interval.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function methodsSection(study: Study<unknown>, analyses: TaskAnalysis[]): Html {
  const references = new Set<string>();
  const paragraphs = analyses.map(({ title, task, designs }) => {
    const analysed = designs
      .map(({ letter, runs }) => ({
        letter,
        runs: runs.filter(({ excludedBy }) => !excludedBy?.length),
      }))
      .filter(({ runs }) => task && runs.length > 0);
    return [
      analysed
        .slice(0, MOST_DESIGNS)
        .map(
          ({ letter, runs }) =>
            html`<h3>${title}${designs.length > 1 && `, design ${letter} (${runs[0].scores.design})`}</h3><p>${paragraphOf(describedRuns(runs), references)} ${sessionSentences(runs)}</p>`,
        ),
      analysed.length > MOST_DESIGNS &&
        html`<p>Rarer designs not described: ${analysed.length - MOST_DESIGNS}.</p>`,
    ];
  });
  return html`<section id="methods"><h2>Methods</h2>${paragraphs}<h3>Analysis</h3><p>${analysisParagraph(study, analyses, references)}</p>${references.size > 0 && html`<h3>References</h3>`}${[...references].sort().map((reference) => html`<p class="reference">${reference}</p>`)}</section>`;
}
