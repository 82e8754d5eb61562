import { nbackLabels, ofType, rowsOfType, stimuliOf, times } from "../../../tests/support/labels";
import { describeMethods, generateSequence, simulate } from "./task";

const itemsOf = (options, observer) => rowsOfType(simulate(options, observer), "item");
const typesOf = (items) => items.map((item) => item.item_type);
const faces = ["sad", "happy"].flatMap((emotion) =>
  times(4, (at) => ({ stimulus: `${emotion}${at}.png`, emotion })),
);

it.each([
  [{}, /^[B-DF-HJ-NP-TV-XZ]$/],
  [{ mixed_case: true }, /^[B-DF-HJ-NP-TV-XZ]$/i],
  [{ stimuli: "digits" }, /^[1-9]$/],
  [{ stimuli: "spoken-letters" }, /^[CHKLQRST]$/],
  [{ words: ["a", "bb", "ccc", "dddd"] }, /^[a-d]+$/],
])("%j has exact targets and lures at every load", (stimuli, pattern) => {
  for (const n of [1, 2, 3, 4]) {
    for (const items of times(25, (seed) =>
      generateSequence({ ...stimuli, n, seed, targets: 8, lures: 3 }),
    )) {
      const shown = stimuliOf(items);
      const types = typesOf(
        nbackLabels(
          shown.map((each) => each.toUpperCase()),
          n,
        ),
      );
      expect(shown.every((each) => pattern.test(each))).toBe(true);
      expect(typesOf(items)).toEqual(types);
      expect(
        ["warmup", "target", "lure", "filler"].map((type) => ofType(items, type).length),
      ).toEqual([n, 8, 3, 19 - n]);
    }
  }
});

it("varies case, so that about half the matches differ in shape", () => {
  const differs = times(40, (seed) => generateSequence({ seed, mixed_case: true })).flatMap(
    (items) =>
      items.flatMap((item, at) =>
        item.item_type === "target" ? item.stimulus !== items[at - 2].stimulus : [],
      ),
  );
  expect(Math.abs(differs.filter(Boolean).length / differs.length - 0.5)).toBeLessThan(0.1);
});

it("has a 0-back with no warm-up and no lures, whose target is the named one", () => {
  for (const seed of times(20, String)) {
    const items = generateSequence({
      seed,
      n: 0,
      zero_back_target: "k",
      mixed_case: true,
      targets: 7,
    });
    expect(typesOf(items)).toEqual(
      stimuliOf(items).map((each) => (/k/i.test(each) ? "target" : "filler")),
    );
    expect(ofType(items, "target")).toHaveLength(7);
  }
});

it("has a Latin square in which each load has each place, and follows each other, once", () => {
  const orders = times(4, (seed) =>
    rowsOfType(simulate({ seed, n: [0, 1, 2, 3], load_order: "latin-square" }), "block").map(
      ({ n }) => n,
    ),
  );
  expect(new Set(orders.flatMap((order) => order.map((n, at) => `${n} at ${at}`))).size).toBe(16);
  expect(
    new Set(orders.flatMap((order) => order.slice(1).map((n, at) => `${order[at]}${n}`))).size,
  ).toBe(12);
});

it("practises each load just before its first block", () => {
  const rows = simulate(
    { seed: 3, n: [0, 2], blocks: 4, load_order: "fixed", practice: true },
    { d_prime: 100 },
  );
  expect(
    rowsOfType(rows, "block")
      .map((row) => row.task_phase[0] + row.n)
      .join(),
  ).toBe("p0,t0,p2,t2,t0,t2");
  expect(rows.at(-1)).toMatchObject({ n: null, mean_n: 1, max_n: 2, next_n: null });
});

it("draws each blank from its range by the seed, and leaves the stimuli alone", () => {
  const options = { seed: 1, items: 200, blank_duration: { min: 1000, max: 1004 } };
  const blanks = itemsOf(options).map((row) => row.blank_duration);
  expect([...new Set(blanks)].sort()).toEqual([1000, 1001, 1002, 1003, 1004]);
  expect(itemsOf(options).map((row) => row.blank_duration)).toEqual(blanks);
  expect(stimuliOf(itemsOf(options))).toEqual(stimuliOf(itemsOf({ seed: 1, items: 200 })));
});

it("holds a property constant within a block, and crosses it with the loads in any order", () => {
  const firsts = new Set();
  for (const seed of times(12, String)) {
    const items = itemsOf({
      seed,
      images: faces,
      block_by: "emotion",
      n: [0, 2],
      load_order: "random",
    });
    expect(items.every((row) => row.stimulus.startsWith(row.item_emotion))).toBe(true);
    const blocks = [...new Set(items.map((row) => `${row.task_block}${row.item_emotion}${row.n}`))];
    expect(blocks.map((each) => each.slice(1)).sort()).toEqual([
      "happy0",
      "happy2",
      "sad0",
      "sad2",
    ]);
    firsts.add(items[0].item_emotion);
  }
  expect(firsts.size).toBe(2);
});

it("gives every row every property", () => {
  const items = itemsOf({ seed: 1, words: ["a", "b", "c", { stimulus: "d", rank: 0 }] });
  expect(new Set(items.map((row) => `${row.stimulus}${row.item_rank}`))).toEqual(
    new Set(["anull", "bnull", "cnull", "d0"]),
  );
});

it.each([
  [{ words: ["a", "b", "c"] }, /"words" must be a list of 4/],
  [{ words: ["a", "b", "c", " A"] }, /has " A" twice/],
  [{ words: ["a", "b", "c", { word: "d" }] }, /"words.3" needs a "stimulus"/],
  [{ words: ["a", "b", "c", { stimulus: "d", type: 1 }] }, /"item_type" is taken/],
  [{ images: faces, stimuli: "digits" }, /cannot be used with "stimuli"/],
  [{ images: faces, block_by: "mood" }, /"mood", which "sad0.png" does not have/],
  [{ images: faces.slice(1), block_by: "emotion" }, /"sad" has 3/],
  [{ images: faces, block_by: "emotion", blocks: 3 }, /multiple of 2/],
  [{ stimuli: "digits", mixed_case: true }, /is for letters/],
  [{ n: 0, zero_back_target: "A" }, /"A", which is not among the letters/],
  [{ sequence: ["B", "C", "b"] }, /"b", which is not among/],
  [{ blank_duration: { min: 900, max: 800 } }, /must be at least "min"/],
  [{ items: 10, lures: 9 }, /"lures" is 9, too many/],
])("refuses %j", (options, message) => {
  expect(() => generateSequence(options)).toThrow(message);
});

it("describes what it plays", () => {
  expect(
    describeMethods({ n: [0, 2], fixation: true, blank_duration: { min: 1000, max: 2000 } }),
  ).toMatch(
    /one of 20 consonants was shown for 500 ms, followed by 1000 to 2000 ms .* fixation cross.*instead “X”/,
  );
});
