import { answered } from "../../../tests/support/labels";
import { score, simulate } from "./task";

describe("scores", () => {
  const rows = simulate({ seed: 1 });

  it("counts silence as no match", () => {
    expect(score(answered(rows, () => null))).toMatchObject({
      misses: 9,
      correct_rejections: 19,
      unanswered: 0,
      no_response: 28,
      balanced_accuracy: 0.5,
      flags: "no_responses|at_or_below_chance",
    });
  });

  it("gives a percentile for the default protocol alone", () => {
    // 7/9 and 18/19 make 0.863, which is 0.94 SD above 0.75.
    const play = (row, rank) =>
      (row.item_type === "target" ? rank < 7 : rank < 1) ? "match" : null;
    expect(score(answered(rows, play)).percentile).toBe(83);
    for (const options of [{ n: 3 }, { blocks: 2 }, { practice: true }, { blank_duration: 500 }]) {
      expect(score(simulate(options)).percentile).toBeNull();
    }
    expect(score(rows.slice(0, 20))).toMatchObject({ percentile: null, complete: false });
  });
});

it("keeps the percentile from 1 to 99", () => {
  const rows = simulate({ seed: 1 });
  expect(score(answered(rows, () => null)).percentile).toBe(2);
  expect(
    score(answered(rows, (row) => (row.item_type === "target" ? null : "match"))).percentile,
  ).toBe(1);
  expect(score(answered(rows, (row) => row.correct_response)).percentile).toBe(98);
});
