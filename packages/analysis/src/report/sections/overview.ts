// What a supervisor asks first: how many, what was found, and whether to trust it.
import { type Content, groupBy, html, type Html, plural } from "@jspsych-memory/core";
import { sum } from "simple-statistics";

import { MEASURES } from "../../measures";
import { FLAG_REASONS, flagsOf } from "../../people/flags";
import { columnsOffered } from "../../people/offered";
import { repeatsLeft } from "../../people/repeats";
import type { Study } from "../../people/study";
import { meanOf } from "../../stats/differences";
import type { TaskAnalysis } from "../analysis";
import { digitsOfDifferences, nameOf, peopleIn } from "../comparisons";
import type { Detail } from "../detail";
import { capitalised, fixed, withInterval } from "../tables";
import { type FateOf, FATES, missedSessions, tally } from "./flow";

const MOST_DIFFERENCES = 3;
const MOST_NAMED = 10;
const LOW_RELIABILITY = 0.7;

function findings(
  { title, layout: { groups, factors, measure }, effects, reliabilities }: TaskAnalysis,
  at: number,
): Html {
  const { title: name, digits } = MEASURES[measure];
  // One person's score is no mean, where there are real means beside it.
  const fewest = groups.some(({ values }) => values.size > 1) ? 2 : 1;
  const means = groups
    .filter(({ values }) => values.size >= fewest)
    .map(({ values }) => meanOf([...values.values()]));
  const span = (values: number[], places: number): string =>
    [
      ...new Set([Math.min(...values), Math.max(...values)].map((value) => fixed(value, places))),
    ].join(" to ");
  const level =
    means.length === 0
      ? "No score to report."
      : means.length === 1
        ? `${name} was ${withInterval(means[0], digits)} on average.`
        : `${name} averaged ${span(
            means.map(({ value }) => value),
            digits,
          )}, depending on ${factors.map((factor) => factor.title).join(" and ")}.`;
  const differences = effects
    .filter((effect) => effect.measure === measure)
    .flatMap(({ factor, comparisons, overall }) => {
      const found = comparisons.filter(
        ({ difference, stratum }) => difference && (!overall || stratum === overall.label),
      );
      const listed = found
        .slice(0, MOST_DIFFERENCES)
        .map(
          (each) =>
            html`<li>${capitalised(factor.title)} ${nameOf(each)}: ${withInterval(each.difference, digitsOfDifferences(MEASURES[measure]))}, g\u00a0=\u00a0${fixed(each.difference!.effect.value)} (${peopleIn(each)}).</li>`,
        );
      return found.length > listed.length
        ? [
            ...listed,
            html`<li>${found.length - listed.length} more by ${factor.title} are below.</li>`,
          ]
        : listed;
    });
  const known = reliabilities.flatMap((each) => (typeof each === "string" ? [] : each.value));
  const reliability =
    known.length > 0 &&
    ` Reliability: ${span(known, 2)}${Number(fixed(Math.max(0, Math.min(...known)))) < LOW_RELIABILITY ? `. Below ${LOW_RELIABILITY}, scores can compare groups but rank individuals poorly` : ""}.`;
  return html`<li><a href="#task-${at + 1}">${title}</a>. ${level}${reliability}${differences.length > 0 && html`<ul>${differences}</ul>`}</li>`;
}

export function overviewSection(
  study: Study<Detail>,
  analyses: TaskAnalysis[],
  fateOf: FateOf,
): Html {
  const { runs, absent, notices } = study;
  const counts = tally([...runs, ...absent], fateOf);
  const lost = FATES.slice(0, -1).flatMap((fate, at) =>
    counts[at] > 0 ? `${fate.toLowerCase()}: ${counts[at]}` : [],
  );
  const missing = missedSessions(study).size;
  const analysed = runs.filter((run) => fateOf(run) === "Analysed");
  const simulated = runs.filter(({ scores }) => scores.simulated).length;
  const errors = groupBy(notices, ({ level }) => level).get("error")?.length;
  const unused = columnsOffered(study).groups.filter(
    (name) => ![...study.groups, ...study.by, study.over, "study_session"].includes(name),
  );
  const repeaters = repeatsLeft(runs);
  const warnings: Content[] = [
    repeaters.length > 0 &&
      `Finished a task more than once: ${repeaters.slice(0, MOST_NAMED).join(", ")}${repeaters.length > MOST_NAMED ? ` and ${repeaters.length - MOST_NAMED} more` : ""}. Their later runs stand apart, as further occasions. To keep only first runs, exclude those that “${FLAG_REASONS.repeated}” (the flag “repeated”).`,
    simulated > 0 && `Simulated data: ${simulated} of ${plural(runs.length, "run")}.`,
    errors &&
      `Some data could not be read or trusted, and is missing here (${plural(errors, "error")}). See the messages.`,
  ];
  return html`${warnings.map((text) => text && html`<p class="notice">${text}</p>`)}<section id="overview"><h2>At a glance</h2><ul>
<li><a href="#dropout">People</a>. ${sum(counts)} began, and ${counts.at(-1)} ${counts.at(-1) === 1 ? "is" : "are"} analysed${lost.length > 0 && ` (${lost.join("; ")})`}.${missing > 0 && ` Missed a session: ${missing}.`}</li>
${analyses.map(findings)}
<li><a href="#people">Quality</a>. Flagged: ${analysed.filter((run) => flagsOf(run).length > 0).length} of the ${plural(analysed.length, "run")} analysed.</li>
</ul><p class="aside">Brackets hold 95% intervals.${unused.length > 0 && ` The results are not split by these columns, which look like groups: ${unused.slice(0, 10).join(", ")}.`} There is a <a href="#methods">methods paragraph</a> at the end.</p></section>`;
}
