import { correlation, lengthened } from "./basics";
import { powerOf } from "./distributions";

// From R: power.t.test(n, delta, strict = TRUE)$power.
it.each([
  [0.5, 64, 0.8014596],
  [1, 20, 0.868953],
  [0.8, 10, 0.3950692],
  [0, 50, 0.05],
])("gives R's power for d = %f with %i in a group", (effectSize, groupSize, power) => {
  expect(Math.abs(powerOf(effectSize, groupSize) - power)).toBeLessThan(0.002);
});

it("has no correlation for a constant", () => {
  expect(
    correlation([
      [1, 1],
      [2, 1],
      [3, 1],
    ]),
  ).toBeNull();
});

it("doubles a test as Spearman and Brown do", () => {
  expect(lengthened(0.6, 2)).toBeCloseTo(0.75);
});
