import { rowsOfType } from "../../../tests/support/labels";
import { scores } from "./score";
import { score, scoreParts, simulate } from "./task";

const STREAMS = ["position", "sound"];

/** One block at n = 2 in which each stream's first few targets are missed. */
function withMisses(misses, adaptive = true) {
  const left = [...misses];
  return rowsOfType(simulate({ seed: 1, blocks: 1, adaptive }), "item").map((row) => {
    const answers = STREAMS.flatMap((stream, at) => {
      const isHit = row[`${stream}_item_type`] === "target" && left[at]-- <= 0;
      return [
        [`${stream}_response`, isHit ? "match" : null],
        [`${stream}_rt`, isHit ? 400 + 100 * at : null],
      ];
    });
    return { ...row, ...Object.fromEntries(answers) };
  });
}

it.each([
  [[2, 2], true, 3],
  [[3, 0], true, 2],
  [[3, 2], true, 2],
  [[3, 3], true, 1],
  [[5, 5], { summed: false }, 2],
  [[0, 6], { summed: false }, 1],
  [[0, 0], { max_n: 2 }, 2],
])("after %j mistakes with adaptive %j goes to n = %i", (misses, adaptive, next) => {
  expect(score(withMisses(misses, adaptive)).next_n).toBe(next);
});

it("scores each stream by itself, and both together", () => {
  const expected = {
    position_hits: 6,
    position_balanced_accuracy: 1,
    position_median_correct_rt: 400,
    sound_hits: 3,
    sound_misses: 3,
    sound_correct_rejections: 14,
    sound_median_correct_rt: 500,
    sound_balanced_accuracy: 0.75,
    hits: 9,
    n_nontargets: 28,
    balanced_accuracy: 0.875,
    // z(3.5 / 7) − z(0.5 / 15)
    sound_d_prime: expect.closeTo(1.834, 2),
  };
  expect(score(withMisses([0, 3]))).toMatchObject(expected);
  expect(scoreParts(withMisses([0, 3]))).toMatchObject([{ n: 2, ...expected }]);
});

it("counts a false alarm as a mistake, beside the misses", () => {
  const rows = withMisses([2, 0]);
  rows.find((row) => row.position_item_type === "filler").position_response = "match";
  expect(score(rows)).toMatchObject({ next_n: 2, letters: "spoken" });
  expect(scores.block(rows[0], { items: rows, summary: { complete: true } })).toMatchObject({
    next_n: 2,
    position_misses: 2,
    position_false_alarms: 1,
  });
});
