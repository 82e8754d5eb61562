import { type Task, type Content, html, type Html, plural } from "@jspsych-memory/core";
import { mean, median, sampleStandardDeviation } from "simple-statistics";

import { correlation, lengthened } from "../statistics";
import { HEADLINE_TITLES } from "../tasks";
import * as charts from "./charts";
import type { Run } from "./charts";
import { fixed, table } from "./tables";

const FEWEST_FOR_RELIABILITY = 10;

function summaryTable(runs: Run[], task: Task): Html {
  const measures = {
    [task.headline]: HEADLINE_TITLES[task.headline],
    [`${task.headline}_se`]: "Its standard error",
    ...(runs.some(({ scores }) => typeof scores.next_n === "number") && { mean_n: "Mean n" }),
    score: "Weighted score, 0 to 100",
    d_prime: "d′",
    criterion: "Criterion c",
    hit_rate: "Hit rate",
    false_alarm_rate: "False-alarm rate",
    median_correct_rt: "Median correct RT (ms)",
  };
  const rows = Object.entries(measures).flatMap(([column, title]) => {
    const values = charts.valuesOf(runs, column).sort((a, b) => a - b);
    if (values.length === 0) return [];
    const digits = column === "median_correct_rt" || column === "score" ? 0 : 2;
    const spread = values.length > 1 ? sampleStandardDeviation(values) : null;
    return [
      [
        title,
        values.length,
        ...[mean(values), spread, median(values), values[0], values.at(-1)].map((value) =>
          fixed(value, digits),
        ),
      ],
    ];
  });
  return table(["Measure", "n", "Mean", "SD", "Median", "Lowest", "Highest"], rows);
}

function reliability(runs: Run[], task: Task): Html {
  const halves = runs.flatMap(({ detail }) => (detail.halves ? [detail.halves] : []));
  const r = halves.length >= FEWEST_FOR_RELIABILITY ? correlation(halves) : null;
  if (r !== null) {
    const whole =
      r > 0
        ? `, which makes ${fixed(lengthened(r, 2))} for the whole task (Spearman–Brown)`
        : ", so the scores do not rank these people";
    return charts.splitHalf(
      halves,
      task.headline,
      `The halves of ${halves.length} participants correlate at ${fixed(r)}${whole}.`,
    );
  }
  const reason =
    halves.length === 0
      ? "This design has none. With lives or an adapting level the halves are not independent, and a very short run cannot be halved."
      : `It needs ${FEWEST_FOR_RELIABILITY} participants whose scores differ, and there ${halves.length === 1 ? "is 1" : `are ${halves.length}`}.`;
  return html`<div><h3>Split-half reliability</h3><p>${reason}</p></div>`;
}

function figures(runs: Run[], task: Task): Content {
  const hasPath = runs.some(
    ({ detail }) =>
      detail.path.length > 1 && detail.path.some((level) => level !== runs[0].detail.path[0]),
  );
  return [
    charts.eachPerson(runs, task.headline),
    charts.distribution(runs, task.headline),
    charts.rateAgainstRate(
      runs,
      "Hits against false alarms",
      "One dot is one participant. The diagonal is chance; the top left is perfect.",
      ["false_alarm_rate", "False-alarm rate"],
      ["hit_rate", "Hit rate"],
    ),
    runs.some(({ scores }) => scores.n_lures) &&
      charts.rateAgainstRate(
        runs,
        "Lures against fillers",
        "Above the diagonal, lures drew more false alarms than other non-targets did.",
        ["filler_false_alarm_rate", "False alarms on fillers"],
        ["lure_false_alarm_rate", "False alarms on lures"],
      ),
    (hasPath || (task.name === "flashback" && runs[0].scores.level !== null)) &&
      charts.levelPath(runs, task.name === "flashback" ? "Level" : "Load"),
    charts.hitsByLag(runs),
    charts.responseTimes(runs),
    reliability(runs, task),
  ];
}

/** `runs` has one run for each participant. */
export function taskSection(title: string, task: Task, runs: Run[]): Html {
  const finished = runs.filter(({ scores }) => scores.complete !== false);
  const scored = finished.filter(({ scores }) => scores[task.headline] !== null);
  const designs = new Set(finished.flatMap(({ detail }) => detail.methods ?? [])).size;
  const notes = [
    `${plural(scored.length, "participant")} with a score.`,
    runs.length > finished.length && ` Left out as unfinished: ${runs.length - finished.length}.`,
    finished.length > scored.length &&
      ` Left out for too few items to give a score: ${finished.length - scored.length}. These tend to be the weaker performers, so the mean is too high.`,
    designs > 1 &&
      html` <strong>These runs had ${designs} different designs, and are pooled here: see Methods.</strong>`,
  ];
  return html`<section><h2>${title}</h2><p>${notes}</p>${scored.length > 0 && html`${summaryTable(scored, task)}<div class="figures">${figures(scored, task)}</div>`}</section>`;
}
