import { scoreParts, scoreRun } from "@jspsych-memory/core";

import { scorer } from "./score";
import { task } from "./task";

/** 20 trials of each kind, of which so many are called a change. */
const trials = (probe, set_size, hits, falseAlarms) =>
  Object.entries({ target: hits, filler: falseAlarms }).flatMap(([item_type, count]) =>
    Array.from({ length: 20 }, (_, at) => ({
      ...{ task_phase: "test", task_block: 1, task_blocks: null, block_attempt: 1, item: 1 },
      ...{ probe, set_size, item_type, response: at < count ? "change" : "same" },
    })),
  );

// The errors are the delta method's at H = 16.5 / 21 and F = 5.5 / 21, with the slopes from R's deriv().
it.each([
  ["single", 3.3, 0.8068584],
  ["whole", 4.4, 0.7811086],
])("with the %s probe, has a capacity of %d with an error of %d", (probe, capacity, error) =>
  expect(scoreRun(task, trials(probe, 6, 16, 5))).toMatchObject({
    capacity: expect.closeTo(capacity, 9),
    capacity_se: expect.closeTo(error, 6),
  }),
);

it("weighs each kind of trial by its own number", () =>
  // 16 of 20 hits, and no false alarm in 10.
  expect(scoreRun(task, trials("whole", 6, 16, 0).slice(0, 30))).toMatchObject({
    capacity: expect.closeTo(4.8, 9),
    capacity_se: expect.closeTo(0.5841666, 6),
  }));

describe("several set sizes", () => {
  // Capacities of 8 × 0.25 and 4 × 0.75. Size 2 has only changes.
  const rows = [
    ...trials("single", 8, 10, 5),
    ...trials("single", 2, 20, 0).slice(0, 20),
    ...trials("single", 4, 20, 5),
  ];

  it("have the mean of those with both kinds of trial, and a row each", () => {
    expect(scoreRun(task, rows).capacity).toBe(2.5);
    expect(scoreParts(task, rows).map((part) => [part.set_size, part.capacity])).toEqual([
      [2, null],
      [4, 3],
      [8, 2],
    ]);
  });

  it("are split into halves within each probe, size and kind", () => {
    const { entryOf, scorerFor } = scorer.measures.capacity.split;
    expect([0, 19, 20, 39].map((at) => entryOf(rows[at]).value)).toEqual([1, 0, 0, 1]);
    const strata = [20, 0, 40, 60, 80].map((at) => entryOf(rows[at]).stratum);
    expect(scorerFor(strata)([0.75, 0.5, 1, 1, 0.75])).toBe(2.5);
    const whole = strata.slice(0, 2).map((stratum) => ({ ...stratum, probe: "whole" }));
    // Pashler's is 8 × 0.25 / 0.5.
    expect(scorerFor([...whole, ...strata])([0.5, 0.75, 0.75, 0.5, 1, 1, 0.75])).toBe(
      (4 + 2 + 3) / 3,
    );
  });
});

it("counts mistimed samples, and flags over 5%", () => {
  const marked = (count) =>
    scoreRun(
      task,
      trials("single", 6, 16, 5).map((row, at) => ({ ...row, sample_mistimed: at < count })),
    );
  expect([2, 3].map(marked)).toMatchObject([
    { mistimed_samples: 2, flags: "" },
    { mistimed_samples: 3, flags: "mistimed_samples" },
  ]);
});
