import { messageOf } from "@jspsych-memory/core";

import type { Estimator } from "./estimate";

export type Length =
  { options: Record<string, unknown>; retest_reliability: number } | { problem: string };

/** The shortest length found to reach a reliability. Spearman–Brown proposes; simulation decides. */
export function findLength(estimator: Estimator, wanted: number): Length {
  const { task, options } = estimator;
  const { option, most, fixedBy, along } = task.length;
  const fixed = fixedBy.find((name) => options[name]);
  if (fixed) return { problem: `"${fixed}" fixes the length. Change it, and plan again` };
  const step = Array.isArray(options.n) ? options.n.length : task.length.step;
  const changes = (steps: number): Record<string, unknown> => ({
    ...along,
    [option]: steps * step,
  });
  const refusal = (steps: number): string | undefined => {
    try {
      return void task.resolve({ ...options, ...changes(steps) });
    } catch (error) {
      return messageOf(error).replace(/\.$/, "");
    }
  };

  let [tooShort, longest] = [refusal(1) ? 1 : 0, Math.floor(most / step)];
  while (longest > tooShort + 1 && refusal(longest)) longest--;
  let enough: { steps: number; reliability: number } | undefined;
  let reliability = 0;
  for (let steps = Math.min(longest, 5); steps > tooShort;) {
    reliability = estimator.reliability(changes(steps)) ?? 0;
    if (reliability >= wanted) enough = { steps, reliability };
    else tooShort = steps;
    const factor = (wanted * (1 - reliability)) / (Math.max(reliability, 0.001) * (1 - wanted));
    steps = Math.min(
      Math.max(Math.ceil(steps * factor), tooShort + 1),
      enough ? enough.steps - 1 : longest,
    );
  }
  return enough
    ? { options: changes(enough.steps), retest_reliability: enough.reliability }
    : {
        problem: `the longest possible run, of ${longest * step} ${option}, reaches only ${reliability.toFixed(2)}`,
      };
}
