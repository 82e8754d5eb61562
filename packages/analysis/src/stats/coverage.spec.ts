import { createRandom, randomNormal, range } from "@jspsych-memory/core";

import { contrastOf } from "./differences";

const betweenPeople = (first, second) =>
  contrastOf([
    { weight: -1, values: first },
    { weight: 1, values: second },
  ]);

it.each([
  [2, 1, 0],
  [2, 1, 0.8],
  [1, 2, 0],
  [1, 2, 0.8],
])("covers g with groups of 6 and 24, SDs %i and %i, and δ = %f", (small, large, delta) => {
  const random = createRandom("coverage", small, delta);
  const draw = (count, mean, sd) => range(count).map(() => mean + sd * randomNormal(random));
  const covering = range(1500).filter(() => {
    const { low, high } = betweenPeople(
      draw(24, 0, large),
      draw(6, delta * Math.sqrt(2.5), small),
    ).effect;
    return low < delta && delta < high;
  });
  expect(Math.abs(covering.length / 1500 - 0.95)).toBeLessThan(0.02);
});
