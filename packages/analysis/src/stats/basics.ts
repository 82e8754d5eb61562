import { sampleCorrelation, variance } from "simple-statistics";

/** A value, and the ends of its 95% interval where it has one. */
export interface Interval {
  value: number;
  low: number | null;
  high: number | null;
}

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
