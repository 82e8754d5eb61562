/// <reference path="./untyped.d.ts" />
import { normalBelow, range } from "@jspsych-memory/core";
import jStat from "jstat";
import { bisect, sum } from "simple-statistics";

const STEPS = 600;

/** Standard errors on either side of an estimate in its 95% interval. */
export const criticalT = (df: number): number => jStat.studentt.inv(0.975, df);
export const criticalF = (df1: number, df2: number): number => jStat.centralF.inv(0.975, df1, df2);
export const twoSidedP = (t: number, df: number): number =>
  2 * jStat.studentt.cdf(-Math.abs(t), df);

/**
 * The 95% interval of a t statistic's noncentrality (Steiger & Fouladi, 1997). The distribution is
 * integrated over the sample SD, because the library's series fails at the large t of a large sample.
 */
export function noncentralityInterval(t: number, df: number): [number, number] {
  const spread = 1 / Math.sqrt(2 * df);
  const [from, to] = [Math.max(0, 1 - 9 * spread), 1 + 9 * spread];
  const sds = range(STEPS).map((step) => from + ((to - from) * (step + 0.5)) / STEPS);
  const weights = sds.map((sd) => Math.exp((df - 1) * Math.log(sd) - (df * (sd * sd - 1)) / 2));
  const below = (shift: number): number =>
    sum(sds.map((sd, at) => weights[at] * normalBelow(t * sd - shift))) / sum(weights);
  const reach = 10 * (1 + Math.abs(t) * spread);
  const shiftAt = (share: number): number =>
    bisect((shift) => below(shift) - share, t - reach, t + reach, 100, 1e-8);
  return [shiftAt(0.975), shiftAt(0.025)];
}

/** The power of a two-sided, two-sample t test at α = 0.05, by a normal approximation to noncentral t. */
export function powerOf(effectSize: number, groupSize: number): number {
  const df = 2 * groupSize - 2;
  const critical = criticalT(df);
  const beyond = (shift: number): number =>
    normalBelow((shift - critical * (1 - 1 / (4 * df))) / Math.sqrt(1 + critical ** 2 / (2 * df)));
  const shift = effectSize * Math.sqrt(groupSize / 2);
  return beyond(shift) + beyond(-shift);
}
