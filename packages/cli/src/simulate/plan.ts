import {
  type Estimate,
  Estimator,
  findLength,
  HEADLINE_TITLES,
  type Length,
} from "@jspsych-memory/analysis";
import { Z_95, type Task } from "@jspsych-memory/core";

import { progress } from "../terminal";
import { optionsOf, populationOf, type SimulationFlags } from "./flags";

interface Flags extends SimulationFlags {
  difference: number;
  groupSize: number;
  reliability?: number;
  json?: boolean;
}

function assumptions(
  { population: { average } }: Estimator,
  { sd, participants }: Flags,
): string[] {
  const { d_prime, ...others } = average;
  return [
    `${participants} simulated people, each tested twice. A reliability near 0.8 is uncertain by about ±${((Z_95 * 0.36) / Math.sqrt(participants)).toFixed(2)}.`,
    `True d′ is normal, with mean ${d_prime} and SD ${sd}, and is the same in both sessions. Real people vary from day to day, so expect less.`,
    `Each is an equal-variance signal-detection observer: ${Object.entries(others)
      .map((entry) => entry.join(" "))
      .join(", ")}.`,
    "Load, level and pace make nothing harder for the observer, except through forgetting. No one learns or tires.",
    "Power is for a two-sided t test at α = 0.05, on those with a score. Duration leaves out reading and feedback.",
  ];
}

function table(
  { task, options }: Estimator,
  estimate: Estimate,
  length: Length | undefined,
  flags: Flags,
): string {
  const fixed = (value: number | null, digits = 2): string => value?.toFixed(digits) ?? "unknown";
  const percent = (share: number | null): string =>
    share === null ? "unknown" : `${Math.round(100 * share)}%`;
  const lines = [
    [
      "Duration",
      `${fixed(estimate.median_minutes, 1)} min, ${estimate.median_items} scored items (medians)`,
    ],
    ["Without a score", percent(estimate.share_without_score)],
    [HEADLINE_TITLES[task.headline], `${fixed(estimate.mean_score)} on average`],
    ["Standard error", fixed(estimate.mean_standard_error, 3)],
    ["Retest reliability", fixed(estimate.retest_reliability)],
    [
      "Power",
      `${percent(estimate.power)} for a difference of ${flags.difference} in true d′, ${flags.groupSize} in each group (Cohen's d ${fixed(estimate.effect_size)})`,
    ],
  ];
  if (length) {
    lines.push([
      `To reach ${flags.reliability}`,
      "problem" in length
        ? `not found: ${length.problem}`
        : `${JSON.stringify(length.options)} gives ${fixed(length.retest_reliability)}`,
    ]);
  }
  return [
    `${task.title} with ${JSON.stringify(options)}`,
    ...lines.map(([name, value]) => `  ${name.padEnd(20)}${value}`),
    "",
  ].join("\n");
}

export function plan(tasks: Task[], flags: Flags): void {
  const estimators = tasks.map(
    (task) =>
      new Estimator(task, optionsOf(task, flags), populationOf(flags), (done, total) =>
        progress("Simulating", done, total),
      ),
  );
  const results = estimators.map((estimator) => {
    const estimate = estimator.estimate();
    const length =
      flags.reliability === undefined ? undefined : findLength(estimator, flags.reliability);
    if (!flags.json) console.log(table(estimator, estimate, length, flags));
    const { task, options } = estimator;
    return {
      task: task.name,
      options,
      score: task.headline,
      ...estimate,
      length,
      assumptions: assumptions(estimator, flags),
    };
  });
  console.log(
    flags.json
      ? JSON.stringify(results, null, 2)
      : ["Assumptions", ...results[0].assumptions].join("\n  - "),
  );
}
