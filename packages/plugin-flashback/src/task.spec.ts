import {
  answered,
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
const right = (row) => row.correct_response;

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

describe("a level-4 block", () => {
  const rows = simulate({ level: 4, blocks: 1, seed: 1 });
  const wrong = (row) => (row.item_type === "target" ? "no_match" : "match");
  const isTarget = (row) => row.item_type === "target";

  it.each([
    ["one miss and one false alarm", (row, rank) => (rank < 1 ? wrong(row) : right(row)), 7619, 4],
    ["three misses", (row, rank) => (isTarget(row) && rank < 3 ? wrong(row) : right(row)), 5000, 4],
    ["three unanswered", (row, rank) => (!isTarget(row) && rank < 3 ? null : right(row)), 7857, 4],
    ["match on everything", () => "match", 0, 3],
    ["silence", () => null, 0, 3],
    ["no error", right, 10000, 5],
  ])("scores %s", (_, play, points, next_level) => {
    expect(score(answered(rows, play))).toMatchObject({ points, next_level });
  });

  it("weighs J against what the difficulty predicts", () => {
    // D = 1 + 2 + 5 × 2/20 = 3.5, so E = 0.628316.
    const threeMisses = (row, rank) => (isTarget(row) && rank < 3 ? wrong(row) : right(row));
    expect(score(answered(rows, threeMisses)).score).toBeCloseTo((50 * 0.5) / 0.628316, 3);
    const oneMiss = (row, rank) => (isTarget(row) && rank < 1 ? wrong(row) : right(row));
    expect(score(answered(rows, oneMiss)).score).toBeCloseTo(
      50 + (50 * (5 / 6 - 0.628316)) / 0.371684,
      3,
    );
    expect(score(answered(rows, right)).score).toBe(100);
    expect(score(answered(rows, () => null))).toMatchObject({ score: 0, youden_j: -1 });

    const own = simulate({ level: 4, blocks: 1, difficulty: () => 2, expected: () => 0.5 });
    expect(score(answered(own, threeMisses)).score).toBe(50);
  });
});

it.each([
  [{}, { d_prime: 100 }, [3, 4, 5, 6, 7]],
  [{ level: 9, blocks: 3 }, { d_prime: 100 }, [9, 10, 10]],
  [{}, { lapse_rate: 1 }, [3, 2, 1, 1, 1]],
  [{ adaptive: false, blocks: 3 }, { d_prime: 100 }, [3, 3, 3]],
])("with %j, observer %j plays levels %j", (options, observer, levels) => {
  expect(rowsOfType(simulate(options, observer), "block").map((row) => row.level)).toEqual(levels);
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

it("lets no unfinished block weigh on the score or move the level", () => {
  const items = answered(simulate({ seed: 1, blocks: 2 }, { d_prime: 100 }), right);
  const first = items.filter((row) => row.task_block === 1);
  const mostOfSecond = items.slice(first.length, -1);
  const guessed = mostOfSecond.map((row) => ({ ...row, response: row.response && "match" }));
  expect(score([...first, ...guessed]).score).toBe(score(first).score);
  expect(score([...first, ...mostOfSecond]).next_level).toBe(mostOfSecond[0].level);
});
