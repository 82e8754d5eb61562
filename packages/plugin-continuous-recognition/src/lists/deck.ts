import { type Random, randomIndex, range, shuffle } from "@jspsych-memory/core";

/**
 * A shuffled deck of as many repeats as new stimuli, opening with two new ones. A repeat is any
 * stimulus shown so far but the last. `fresh` supplies the new ones, in order.
 */
export function dealDeck(items: number, fresh: readonly string[], random: Random): string[] {
  const isRepeat = [
    false,
    false,
    ...shuffle(
      random,
      range(items - 2).map((card) => card < items / 2),
    ),
  ];
  let introduced = 0;
  let last = 0;
  return isRepeat.map((repeats) => {
    if (repeats) {
      const other = randomIndex(random, introduced - 1);
      last = other < last ? other : other + 1;
    } else {
      last = introduced++;
    }
    return fresh[last];
  });
}
