import alea from "seedrandom/lib/alea.js";

/** Draws a number from 0 (inclusive) to 1 (exclusive). */
export type Random = () => number;

/**
 * A private generator for one purpose, so the page's `Math.random` is never read or replaced.
 * Alea hashes its seed, which keeps neighbouring seeds such as participant numbers unrelated.
 * Every published seed depends on how the parts are joined: do not change it.
 */
export function createRandom(...parts: (string | number)[]): Random {
  return alea(JSON.stringify(parts.map(String)));
}

/** An unguessable id. It starts with a letter, so that no spreadsheet reads it as a number. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return `r${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

export function range(length: number): number[] {
  // Simulations call this very often, and `Array.from` is slow.
  const indices: number[] = [];
  while (indices.length + 1 <= length) indices.push(indices.length);
  return indices;
}

export function randomIndex(random: Random, length: number): number {
  return Math.floor(random() * length);
}

export function pick<T>(random: Random, values: readonly T[]): T {
  return values[randomIndex(random, values.length)];
}

/** Fisher–Yates, on a copy. */
export function shuffle<T>(random: Random, values: readonly T[]): T[] {
  const shuffled = [...values];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const other = randomIndex(random, last + 1);
    [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
  }
  return shuffled;
}

/** A standard normal deviate, by the Box–Muller transform. */
export function randomNormal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}
