import { errorFunction, probit, sampleCorrelation, variance } from "simple-statistics";

/** A value, and the ends of its 95% interval where it has one. */
export interface Interval {
  value: number;
  low: number | null;
  high: number | null;
}

export const normalBelow = (z: number): number => (1 + errorFunction(z / Math.SQRT2)) / 2;

/** The standard error of an estimate, from its values with each equal part of the sample left out. */
export function jackknifeError(leftOut: number[]): number {
  return Math.sqrt((leftOut.length - 1) * variance(leftOut));
}

/** Null where there are too few pairs, or one side does not vary. */
export function correlation(pairs: (readonly [number, number])[]): number | null {
  const r =
    pairs.length < 3
      ? NaN
      : sampleCorrelation(
          pairs.map(([x]) => x),
          pairs.map(([, y]) => y),
        );
  return Number.isFinite(r) ? r : null;
}

/** The reliability of a test made `factor` times as long (Spearman–Brown). */
export function lengthened(reliability: number, factor: number): number {
  return (factor * reliability) / (1 + (factor - 1) * reliability);
}

/** The power of a two-sided, two-sample t test at α = 0.05, by a normal approximation to noncentral t. */
export function powerOf(effectSize: number, groupSize: number): number {
  const df = 2 * groupSize - 2;
  const z = probit(0.975);
  const critical =
    z + (z ** 3 + z) / (4 * df) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * df ** 2);
  const beyond = (shift: number): number =>
    normalBelow((shift - critical * (1 - 1 / (4 * df))) / Math.sqrt(1 + critical ** 2 / (2 * df)));
  const shift = effectSize * Math.sqrt(groupSize / 2);
  return beyond(shift) + beyond(-shift);
}
