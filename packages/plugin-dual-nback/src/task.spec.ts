import { nbackLabels, times } from "../../../tests/support/labels";
import { describeMethods, generateSequence, simulate } from "./task";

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
