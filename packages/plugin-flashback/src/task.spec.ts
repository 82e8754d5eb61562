import {
  labelsOf,
  nbackLabels,
  ofType,
  stimuliOf,
  tally,
  times,
  worstDeviation,
} from "../../../tests/support/labels";
import { describeMethods, generateSequence, simulate } from "./task";

// Level, n, items, targets, lures, whether fill varies, stimulus duration.
const LEVELS = [
  [1, 1, 18, 5, 0, false, 1500],
  [2, 1, 21, 6, 0, false, 1300],
  [3, 2, 20, 5, 0, false, 1200],
  [4, 2, 22, 6, 2, false, 1100],
  [5, 2, 24, 7, 3, false, 900],
  [6, 2, 26, 7, 4, false, 800],
  [7, 2, 24, 7, 3, true, 1000],
  [8, 3, 23, 6, 3, false, 900],
  [9, 3, 27, 7, 4, false, 700],
  [10, 3, 30, 8, 5, true, 1000],
];
const fillOf = (symbol) => symbol.split("-")[0];
const shapeOf = (symbol) => symbol.split("-")[1];

it.each(LEVELS)("level %i follows every rule", (level, n, length, targets, lures, mixes, ms) => {
  expect(simulate({ level, blocks: 1 })[0]).toMatchObject({
    stimulus_duration: ms,
    blank_duration: 1000,
  });
  for (const items of times(60, (seed) => generateSequence({ seed, level }))) {
    const stream = stimuliOf(items);
    const labels = nbackLabels(stream, n);
    expect(labelsOf(items)).toEqual(labels);
    expect([stream.length, ofType(labels, "target").length, ofType(labels, "lure").length]).toEqual(
      [length, targets, lures],
    );
    expect(labels.map((label) => label.item_type).join()).not.toMatch(/lure,target|target,lure/);
    expect(new Set(stream.map(fillOf)).size > 1).toBe(mixes);
    if (n === 3)
      expect(new Set(ofType(labels, "lure").map((lure) => lure.lag))).toEqual(new Set([2, 4]));

    const others = [...stream.keys()].filter((at) => labels[at].lag === null);
    const repeats = others.filter((at) =>
      stream.slice(Math.max(0, at - n - 1), at).includes(stream[at]),
    );
    expect(repeats).toEqual([]);
    const nearMisses = others.filter(
      (at) => at >= n && shapeOf(stream[at]) === shapeOf(stream[at - n]),
    );
    expect(nearMisses.length).toBeGreaterThanOrEqual(mixes ? 2 : 0);
  }
});

it.each([3, 4, 6])("level %i favours no position or shape for its targets", (level) => {
  const targets = times(1500, (seed) => generateSequence({ seed, level })).flatMap((items) =>
    ofType(
      items.map((item, at) => ({ ...item, at })),
      "target",
    ),
  );
  expect(worstDeviation(tally(targets.map((item) => item.at)))).toBeLessThan(3.5);
  expect(worstDeviation(tally(stimuliOf(targets).map(shapeOf)))).toBeLessThan(4.5);
});

const level = {
  n: 2,
  items: 12,
  targets: 6,
  lures: 4,
  fill_varies: false,
  stimulus_duration: 500,
  blank_duration: 500,
};
it.each([
  [{ level: 11 }, /"level" must be from 1 to 10/],
  [{ levels: [level] }, /"levels.0.lures" is 4/],
  [{ levels: [{ n: 2 }] }, /"levels.0.items" is missing/],
  [{ sequence: ["star", "star"] }, /"sequence.0" must be a fill/],
  [{ expected: () => 1 }, /"expected" must return/],
])("refuses %j", (options, message) => {
  expect(() => generateSequence(options)).toThrow(message);
});

it("describes only the levels that a run can reach", () => {
  expect(describeMethods({ level: 4, blocks: 2 })).toContain("shown for 900 to 1200 ms");
});

it("describes a held level by its own row of the table", () => {
  expect(describeMethods({ level: 4, adaptive: false })).toMatch(
    /all at level 4.*1100 ms.*22 items, with 6 targets and 2 lures/,
  );
});
