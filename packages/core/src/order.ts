import { createRandom, randomIndex, range, shuffle } from "./random";

export type Order = "fixed" | "random" | "latin-square";

/**
 * Williams's design: each entry stands at each position, and right after each other entry, equally
 * often. An odd number of entries needs the mirrored rows too.
 */
function latinSquare(size: number): number[][] {
  const first = range(size).map((at) => (at % 2 ? (at + 1) / 2 : size - at / 2));
  const rows = range(size).map((shift) => first.map((entry) => (entry + shift) % size));
  return size % 2 ? [...rows, ...rows.map((row) => [...row].reverse())] : rows;
}

/** Indices into the researcher's list. Participant numbers take the square's rows in turn. */
export function orderOf(
  size: number,
  order: Order | undefined,
  participant: string,
  seed: string,
): number[] {
  const random = createRandom(seed, "order");
  if (order === "random") return shuffle(random, range(size));
  if (order !== "latin-square") return range(size);
  const rows = latinSquare(size);
  return rows[
    /^\d{1,15}$/.test(participant)
      ? Number(participant) % rows.length
      : randomIndex(random, rows.length)
  ];
}
