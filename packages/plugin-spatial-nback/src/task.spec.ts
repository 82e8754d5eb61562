import fc from "fast-check";

import {
  labelsOf,
  nbackLabels,
  ofType,
  rowsOfType,
  stimuliOf,
  tally,
  times,
  worstDeviation,
} from "../../../tests/support/labels";
import { describeMethods, generateSequence, score, simulate } from "./task";

describe("sequences", () => {
  it("has 2 warm-up items, 9 targets and 4 lures in 30 by default", () => {
    for (const items of times(200, (seed) => generateSequence({ seed }))) {
      expect(labelsOf(items)).toEqual(nbackLabels(stimuliOf(items), 2));
      const counts = ["warmup", "target", "lure", "filler"].map(
        (type) => ofType(items, type).length,
      );
      expect(counts).toEqual([2, 9, 4, 15]);
    }
  });

  it("has exact counts at any load, length and grid", () => {
    const designs = fc.record({
      seed: fc.nat(),
      n: fc.integer({ min: 1, max: 6 }),
      items: fc.integer({ min: 16, max: 200 }),
      grid_size: fc.integer({ min: 2, max: 6 }),
    });
    const property = fc.property(designs, (options) => {
      const stream = stimuliOf(generateSequence(options));
      const labels = nbackLabels(stream, options.n);
      const scored = options.items - options.n;
      expect(stream).toHaveLength(options.items);
      expect(Math.max(...stream)).toBeLessThan(options.grid_size ** 2);
      expect(ofType(labels, "target")).toHaveLength(Math.round((scored * 9) / 28));
      expect(ofType(labels, "lure")).toHaveLength(Math.round((scored * 4) / 28));
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });

  it("favours no position and no cell for its targets", () => {
    const targets = times(2000, (seed) => generateSequence({ seed })).flatMap((items) =>
      ofType(
        items.map((item, at) => ({ ...item, at })),
        "target",
      ),
    );
    expect(tally(targets.map((item) => item.at))).toHaveLength(28);
    expect(worstDeviation(tally(targets.map((item) => item.at)))).toBeLessThan(3.5);
    // Targets come in chains on one cell, which widens the spread of these counts.
    expect(worstDeviation(tally(stimuliOf(targets)))).toBeLessThan(4.5);
  });

  it("gives the mix of lure lags asked for", () => {
    for (let seed = 0; seed < 50; seed++) {
      const items = generateSequence({ seed, n: 3, lure_lags: { "n-1": 1, "n+1": 3 } });
      const lures = ofType(nbackLabels(stimuliOf(items), 3), "lure");
      expect(lures.map((lure) => lure.lag).sort()).toEqual([2, 4, 4, 4]);
    }
  });

  it("can leave lures to chance", () => {
    const counts = times(
      50,
      (seed) => ofType(generateSequence({ seed, lures: null }), "lure").length,
    );
    expect(new Set(counts).size).toBeGreaterThan(3);
  });

  it("replays a saved list, and trusts none of its labels", () => {
    const saved = generateSequence({ seed: 1 });
    const mislabelled = saved.map((item) => ({ ...item, item_type: "filler" }));
    expect(generateSequence({ sequence: mislabelled })).toEqual(saved);
  });
});

describe("blocks", () => {
  const loads = (options, observer) =>
    rowsOfType(simulate(options, observer), "block").map((row) => row.n);

  it("plays a list of loads, and sums up each as well as all", () => {
    const rows = simulate({ n: [1, 3], blocks: 4, seed: 1 });
    expect(rowsOfType(rows, "block").map((row) => row.n)).toEqual([1, 3, 1, 3]);
    const scored = (row) => row.n_targets + row.n_nontargets;
    expect(rowsOfType(rows, "load").map(scored)).toEqual([58, 54]);
    expect(scored(rows.at(-1))).toBe(112);
  });

  it("adapts the load within its limits", () => {
    expect(loads({ adaptive: { max_n: 4 } }, { d_prime: 100 })).toEqual([2, 3, 4, 4, 4]);
    expect(loads({ adaptive: true, n: 3 }, { lapse_rate: 1 })).toEqual([3, 2, 1, 1, 1]);
  });

  it("offers no no-match answer in go/no-go", () => {
    const items = rowsOfType(simulate({ response_mode: "match_only", seed: 1 }), "item");
    expect(new Set(items.map((row) => row.response))).toEqual(new Set(["match", null]));
  });
});

it.each([
  [{ itmes: 3 }, /"itmes" is unknown.*items/],
  [{ n: -1 }, /"n" must be a whole number from 0 to 9, but it is -1/],
  [{ items: "abc" }, /"items" must be .* "abc"/],
  [{ targets: 28 }, /"targets" is 28.*room for 27/],
  [{ lures: 25 }, /"lures" is 25.*would work/],
  [{ keys: { match: "N" } }, /"keys" gives "n" to both/],
  [{ stimulus_duration: 1.5 }, /"stimulus_duration"/],
  [{ n: [1, 2], blocks: 3 }, /"blocks" must be a multiple of 2/],
  [{ sequence: [0, 9, 0, 1] }, /"sequence" has cell 9/],
  [{ sequence: [0, 1, 2, 3] }, /"sequence" needs at least one target/],
  [{ practice: { criterion: 0.5 } }, /"practice.criterion"/],
  [{ trigger_key: "m" }, /"trigger_key" is also an answer/],
  [{ items: 1e9 }, /"items" must be .* to 2000/],
])("refuses %j", (options, message) => {
  expect(() => generateSequence(options)).toThrow(message);
});

it("describes the options in force", () => {
  const text = describeMethods({ n: [1, 2], grid_size: 4, stimulus_duration: 500, practice: true });
  for (const part of [
    "2 blocks",
    "n = 1, 2",
    "4 × 4",
    "500 ms",
    "practised",
    "Hautus, M. J. (1995)",
  ]) {
    expect(text).toContain(part);
  }
  expect(describeMethods()).not.toMatch(/practised|undefined|null|false\b/);
});

it.each([
  [0, 0],
  [1, 4],
])(
  "a sharp observer with a lure pull of %i takes %i of the 4 lures, and no filler",
  (lure_pull, taken) => {
    expect(score(simulate({ seed: 1 }, { d_prime: 100, lure_pull }))).toMatchObject({
      hits: 9,
      lure_false_alarms: taken,
      false_alarms: taken,
    });
  },
);

it("advises too many lure_lags in terms that it then accepts", () => {
  const adviceFor = (lure_lags) => {
    try {
      generateSequence({ lure_lags });
    } catch (error) {
      const [, near, far] = /(\d+) at lag n-1 and (\d+) at n\+1 would work/.exec(error.message);
      return { "n-1": Number(near), "n+1": Number(far) };
    }
  };
  const advice = adviceFor({ "n-1": 10, "n+1": 10 });
  expect(Math.min(advice["n-1"], advice["n+1"])).toBeGreaterThan(0);
  expect(adviceFor(advice)).toBeUndefined();
});
