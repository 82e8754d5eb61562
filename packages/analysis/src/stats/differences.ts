import { gammaln, mean, sampleVariance } from "simple-statistics";

import type { Interval } from "./basics";
import { criticalT, noncentralityInterval, twoSidedP } from "./distributions";

export interface Difference extends Interval {
  t: number;
  df: number;
  p: number;
  /** Hedges' g: over the pooled SD between people, and over the SD of the differences within them. */
  effect: Interval;
}

/** Smaller than this, a variance is rounding error. */
const NO_VARIANCE = 1e-20;

export function meanOf(values: number[]): Interval & { sd: number | null } {
  const value = mean(values);
  if (values.length < 2) return { value, low: null, high: null, sd: null };
  const sd = Math.sqrt(sampleVariance(values));
  const margin = (criticalT(values.length - 1) * sd) / Math.sqrt(values.length);
  return { value, low: value - margin, high: value + margin, sd };
}

/** `unit` is Cohen's d for a t of 1. */
function hedgesG(d: number, df: number, unit: number): Interval {
  const correction = Math.exp(gammaln(df / 2) - gammaln((df - 1) / 2)) / Math.sqrt(df / 2);
  const [low, high] = noncentralityInterval(d / unit, df).map((end) => end * unit * correction);
  return { value: d * correction, low, high };
}

function differenceOf(value: number, error: number, df: number, effect: Interval): Difference {
  const [t, margin] = [value / error, criticalT(df) * error];
  return { value, low: value - margin, high: value + margin, t, df, p: twoSidedP(t, df), effect };
}

/** `second` less `first`, by Welch's t. Undefined with too few people, or where nobody differs. */
export function betweenPeople(first: number[], second: number[]): Difference | undefined {
  const [n1, n2] = [first.length, second.length];
  if (Math.min(n1, n2) < 2) return;
  const [v1, v2] = [sampleVariance(first), sampleVariance(second)];
  if (v1 + v2 < NO_VARIANCE) return;
  const value = mean(second) - mean(first);
  const squaredError = v1 / n1 + v2 / n2;
  const df = squaredError ** 2 / ((v1 / n1) ** 2 / (n1 - 1) + (v2 / n2) ** 2 / (n2 - 1));
  const pooled = Math.sqrt(((n1 - 1) * v1 + (n2 - 1) * v2) / (n1 + n2 - 2));
  const effect = hedgesG(value / pooled, n1 + n2 - 2, Math.sqrt(1 / n1 + 1 / n2));
  return differenceOf(value, Math.sqrt(squaredError), df, effect);
}

/** The second of each pair less the first, by the paired t. */
export function withinPeople(pairs: (readonly [number, number])[]): Difference | undefined {
  const changes = pairs.map(([first, second]) => second - first);
  if (changes.length < 3 || sampleVariance(changes) < NO_VARIANCE) return;
  const [value, sd] = [mean(changes), Math.sqrt(sampleVariance(changes))];
  const [df, unit] = [changes.length - 1, 1 / Math.sqrt(changes.length)];
  return differenceOf(value, sd * unit, df, hedgesG(value / sd, df, unit));
}
