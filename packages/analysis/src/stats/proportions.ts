import { Z_95 } from "@jspsych-memory/core";
import { sum } from "simple-statistics";

export interface Proportion {
  value: number;
  low: number;
  high: number;
}

/**
 * A rate over people's `[count, total]`, with Wilson's interval. One person's answers are alike, so
 * several of them count for only as many independent ones as their spread between people warrants.
 */
export function proportionOf(people: (readonly [number, number])[]): Proportion | undefined {
  const total = sum(people.map(([, shown]) => shown));
  if (total === 0) return;
  const value = sum(people.map(([count]) => count)) / total;
  const variance = sum(people.map(([count, shown]) => (count - value * shown) ** 2)) / total ** 2;
  const size =
    variance > 0
      ? Math.min(total, (value * (1 - value)) / variance)
      : people.filter(([, shown]) => shown > 0).length;
  const added = Z_95 ** 2 / size;
  const centre = (value + added / 2) / (1 + added);
  const margin = Math.sqrt(added * (value * (1 - value) + added / 4)) / (1 + added);
  return { value, low: value === 0 ? 0 : centre - margin, high: value === 1 ? 1 : centre + margin };
}

/** `first` less `second`, with the interval of Newcombe (1998). */
export function differenceOfProportions(first: Proportion, second: Proportion): Proportion {
  const value = first.value - second.value;
  return {
    value,
    low: value - Math.hypot(first.value - first.low, second.high - second.value),
    high: value + Math.hypot(first.high - first.value, second.value - second.low),
  };
}
