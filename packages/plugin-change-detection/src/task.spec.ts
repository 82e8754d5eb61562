import fc from "fast-check";

import { describeMethods, score, scoreParts, simulate } from "./task";

const tested = (rows) => rows.filter((row) => row.row_type === "item" && row.task_phase === "test");
const squaresOf = (text) => text.split("|").map((square) => square.split(" "));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** 20 trials of each kind at set size 6, of which so many are called a change. */
function answered(probe, hits, falseAlarms) {
  const left = { target: hits, filler: falseAlarms };
  return tested(simulate({ probe, set_sizes: [6], items: 40, seed: 1 })).map((row) => ({
    ...row,
    response: left[row.item_type]-- > 0 ? "change" : "same",
  }));
}

it.each([
  ["single", 16, 5, 3.3],
  ["whole", 16, 5, 4.4],
  ["whole", 20, 20, 0],
  ["single", 20, 0, 6],
  ["single", 5, 10, -1.5],
])(
  "with the %s probe, %i hits and %i false alarms of 20 are a capacity of %d",
  (probe, hits, falseAlarms, capacity) => {
    expect(score(answered(probe, hits, falseAlarms)).capacity).toBeCloseTo(capacity, 10);
  },
);

const design = fc.record({
  set_sizes: fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 4 }),
  items: fc.integer({ min: 4, max: 40 }).map((pairs) => 2 * pairs),
  blocks: fc.integer({ min: 1, max: 4 }),
  probe: fc.constantFrom("single", "whole"),
  seed: fc.nat(),
});

it("agrees with a count from the squares themselves, on random designs", () => {
  const property = fc.property(design, (options) => {
    const rows = simulate(options);
    const trials = tested(rows).map(({ sample, stimulus, response }) => ({
      size: squaresOf(sample).length,
      changes: stimulus.split("|").filter((square) => !sample.split("|").includes(square)).length,
      saysChange: Number(response === "change"),
    }));
    expect([0, 1].map((count) => trials.filter(({ changes }) => changes === count).length)).toEqual(
      [options.items / 2, options.items / 2],
    );
    const capacities = [...options.set_sizes]
      .sort((a, b) => a - b)
      .map((n) => {
        const [f, h] = [0, 1].map((count) =>
          mean(
            trials
              .filter(({ size, changes }) => size === n && changes === count)
              .map((each) => each.saysChange),
          ),
        );
        return options.probe === "single" ? n * (h - f) : f === 1 ? 0 : (n * (h - f)) / (1 - f);
      });
    expect(rows.at(-1)).toMatchObject({
      capacity: expect.closeTo(mean(capacities), 9),
      complete: true,
    });
    expect(scoreParts(rows).map((part) => part.capacity)).toEqual(
      capacities.map((each) => expect.closeTo(each, 9)),
    );
  });
  fc.assert(property, { seed: 37, numRuns: 60 });
});

it("keeps squares apart, inside the field and off the cross, with no colour three times", () => {
  for (const row of tested(simulate({ set_sizes: [12], items: 200, probe: "whole", seed: 2 })))
    for (const squares of [row.sample, row.stimulus].map(squaresOf)) {
      const centres = [[50, 50], ...squares];
      const gaps = centres.flatMap(([x, y], at) =>
        centres.slice(at + 1).map(([a, b]) => Math.max(Math.abs(x - a), Math.abs(y - b))),
      );
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(15);
      expect(
        Math.max(...squares.flatMap(([x, y]) => [Math.abs(x - 50), Math.abs(y - 50)])),
      ).toBeLessThanOrEqual(44);
      expect(
        Math.max(
          ...squares.map(([, , own]) => squares.filter(([, , color]) => color === own).length),
        ),
      ).toBe(2);
    }
});

it.each(["single", "whole"])(
  "recovers a simulated capacity with the %s probe, with a true standard error",
  (probe) => {
    const runs = Array.from({ length: 150 }, (_, seed) =>
      simulate({ probe, seed, practice: false }, { capacity: 2.5, guess_rate: 0.3 }).at(-1),
    );
    const scores = runs.map((run) => run.capacity);
    const sd = Math.sqrt(mean(scores.map((each) => (each - mean(scores)) ** 2)));
    expect(Math.abs(mean(scores) - 2.5)).toBeLessThan(0.2);
    expect(Math.abs(mean(runs.map((run) => run.capacity_se)) / sd - 1)).toBeLessThan(0.15);
  },
);

it.each([
  [{ items: 121 }, "must be even"],
  [{ items: 4 }, "at least 6"],
  [{ set_sizes: [4, 4] }, "has 4 twice"],
  [{ colors: ["#f00", "#FF0000", "#000"], set_sizes: [2] }, "has #ff0000 twice"],
  [{ colors: ["#f00", "#0f0", "#000"] }, "at least 5 colours"],
  [{ colors: ["#f00", "#0f0", "#808080"] }, "background"],
  [{ colors: ["#f00", "#0f0", '"><b>'] }, "a colour such as"],
])("refuses %j", (options, message) => expect(() => simulate(options)).toThrow(message));

it("names the formula that belongs to the probe", () => {
  expect(describeMethods()).toMatch(/4, 6 or 8 coloured squares were shown for 250 ms.*Cowan's K/);
  expect(describeMethods({ probe: "whole" })).toMatch(/Pashler's K/);
});
