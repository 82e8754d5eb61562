import { createRandom, randomIndex, range, shuffle } from "@jspsych-memory/core";

import type { StudyOptions } from "./options";

/**
 * Williams's design: each task stands at each position, and right after each other task, equally
 * often. An odd number of tasks needs the mirrored rows too.
 */
function latinSquare(size: number): number[][] {
  const first = range(size).map((at) => (at % 2 ? (at + 1) / 2 : size - at / 2));
  const rows = range(size).map((shift) => first.map((task) => (task + shift) % size));
  return size % 2 ? [...rows, ...rows.map((row) => [...row].reverse())] : rows;
}

/** Indices into the researcher's list. Participant numbers take the square's rows in turn. */
export function orderOf(
  size: number,
  order: StudyOptions["order"],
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

/** The numbers of all the study's tasks, from 1, in the order that this participant meets them. */
export function taskOrder(
  { before = [], tasks, after = [], order }: StudyOptions,
  participant: string,
  seed: string,
): number[] {
  return [
    ...range(before.length),
    ...orderOf(tasks.length, order, participant, seed).map((index) => before.length + index),
    ...range(after.length).map((index) => before.length + tasks.length + index),
  ].map((index) => index + 1);
}
