import { optionError, range } from "@jspsych-memory/core";

import { canGenerate, type NbackDesign } from "./generate";

/** Bisects for a count that works, given that `tooMany` does not. It is -1 if none does. */
function mostThatWork(tooMany: number, works: (count: number) => boolean): number {
  let [good, bad] = [-1, tooMany];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (works(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** The design with fewer lures. Where every lure has its lag, the lags keep their shares. */
function withLures(design: NbackDesign, lures: number): NbackDesign {
  const lags = design.requiredLureLags;
  if (lags.length !== design.lures) return { ...design, lures };
  const requiredLureLags = range(lures).map((at) => lags[Math.floor((at * lags.length) / lures)]);
  return { ...design, lures, requiredLureLags };
}

/**
 * Refuses a design that cannot be built. `prefix` leads the option's name, as in "levels.2.".
 * `byLag` says that the lures were given as `lure_lags`, and so must be advised in those terms.
 */
export function checkNbackDesign(
  owner: string,
  design: NbackDesign,
  prefix = "",
  byLag = false,
): void {
  const { n, items, targets } = design;
  const scored = items - n;
  if (scored < 2) {
    throw optionError(owner, `${prefix}items`, `must be at least ${n + 2} for a ${n}-back`);
  }
  const mostTargets = scored - Math.max(1, design.nearMisses?.count ?? 0);
  const room = `a ${n}-back of ${items} items`;
  if (targets > mostTargets) {
    throw optionError(
      owner,
      `${prefix}targets`,
      `is ${targets}, but ${room} has room for ${mostTargets}`,
    );
  }
  if (canGenerate(design)) return;

  const most = mostThatWork(Math.min(design.lures ?? 0, scored), (lures) =>
    canGenerate(withLures(design, lures)),
  );
  if (most < 0)
    throw optionError(
      owner,
      `${prefix}targets`,
      `is too many for ${room}. Use fewer, or more items`,
    );
  const tooMany = `too many for ${room} with ${targets} targets`;
  if (!byLag) {
    const problem = `is ${design.lures}, ${tooMany}. ${most} would work, or use more items`;
    throw optionError(owner, `${prefix}lures`, problem);
  }
  const lags = withLures(design, most).requiredLureLags;
  const nearer = lags.filter((lag) => lag < n).length;
  const advice = `${nearer} at lag n-1 and ${most - nearer} at n+1 would work, or use more items`;
  throw optionError(
    owner,
    `${prefix}lure_lags`,
    `has ${design.lures} lures, ${tooMany}. ${advice}`,
  );
}
