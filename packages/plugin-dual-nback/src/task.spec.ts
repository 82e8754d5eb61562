import { nbackLabels, rowsOfType, times } from "../../../tests/support/labels";
import { describeMethods, generateSequence, score, scoreParts, simulate } from "./task";

const STREAMS = ["position", "sound"];

it.each([
  [{}, 20, 6, 2],
  [{ lures: 3 }, 20, 6, 2],
  [{ scored_items: 30, targets: 9, both_targets: 0, lures: 0 }, 30, 9, 0],
  [{ targets: 4, both_targets: 4 }, 20, 4, 4],
])("%j has exact counts in each stream, and in both", (options, scored, targets, both) => {
  for (const n of [1, 2, 3, 6]) {
    for (const items of times(20, (seed) =>
      generateSequence({ ...options, n, seed, adaptive: false }),
    )) {
      const [places, letters] = STREAMS.map((stream) => {
        const shown = items.map((item) => item[`${stream}_stimulus`]);
        const types = nbackLabels(shown, n).map((label) => label.item_type);
        const count = (wanted) => types.filter((type) => type === wanted).length;
        expect(shown.join("")).toMatch(stream === "sound" ? /^[CHKLQRST]+$/ : /^[0-35-8]+$/);
        expect(items.map((item) => item[`${stream}_item_type`])).toEqual(types);
        expect([types.length, count("target")]).toEqual([scored + n, targets]);
        if ("lures" in options) expect(count("lure")).toBe(options.lures);
        return types;
      });
      expect(places.filter((type, at) => type === "target" && letters[at] === type)).toHaveLength(
        both,
      );
    }
  }
});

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

it("plays 20 blocks by default, up to the highest load", () => {
  const rows = simulate({ seed: 1 }, { d_prime: 100 });
  expect(rows[0]).toMatchObject({ stimulus_duration: 500, blank_duration: 2500 });
  // Loads 2 to 8, and then 9 thirteen times.
  expect(rows.at(-1)).toMatchObject({ n_blocks: 20, max_n: 9, mean_n: (35 + 117) / 20 });
});

it.each([
  [{ both_targets: 7 }, /"both_targets" is 7/],
  [{ scored_items: 9 }, /"scored_items" must be at least 10/],
  [{ lures: 14 }, /"lures" is 14, too many/],
  [{ n: 4, adaptive: { max_n: 3 } }, /"n" must be one load/],
  [{ n: 9, practice: { items: 10 } }, /"practice.items" must be at least 12/],
  [{ keys: { sound: "a" } }, /two different keys/],
])("refuses %j", (options, message) => {
  expect(() => generateSequence(options)).toThrow(message);
});

it("describes written letters as written", () => {
  expect(describeMethods()).toMatch(/spoken by a synthetic voice.*Jaeggi, S\. M\./s);
  expect(describeMethods({ letters: "written" })).not.toMatch(/spoken|sounds/);
});
