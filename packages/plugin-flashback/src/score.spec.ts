import { answered, rowsOfType } from "../../../tests/support/labels";
import { score, simulate } from "./task";

const right = (row) => row.correct_response;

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

it("lets no unfinished block weigh on the score or move the level", () => {
  const items = answered(simulate({ seed: 1, blocks: 2 }, { d_prime: 100 }), right);
  const first = items.filter((row) => row.task_block === 1);
  const mostOfSecond = items.slice(first.length, -1);
  const guessed = mostOfSecond.map((row) => ({ ...row, response: row.response && "match" }));
  expect(score([...first, ...guessed]).score).toBe(score(first).score);
  expect(score([...first, ...mostOfSecond]).next_level).toBe(mostOfSecond[0].level);
});

it("weighs blocks by their difficulty, which a list without it gets from its content", () => {
  // Level 7 has D = 1 + 2 + 1 + 5 × 3/22, and level 8 D = 1 + 4 + 5 × 3/20. Only the first is played well.
  const rows = answered(simulate({ seed: 1, level: 7, blocks: 2 }, { d_prime: 100 }), (row) =>
    row.task_block === 1 ? right(row) : null,
  );
  const [first, second] = [4 + 15 / 22, 5.75];
  const predicted = first * 0.527812 + second * 0.434749;
  const expected = {
    score: expect.closeTo((50 * first) / predicted, 3),
    points: 10000,
    level: 8,
    next_level: 7,
  };
  expect(score(rows)).toMatchObject(expected);
  expect(score(rows.map((row) => ({ ...row, difficulty: null, expected: null })))).toMatchObject(
    expected,
  );
});

it("adds up the blocks' points, and has none before the first scored item", () => {
  const rows = simulate({ seed: 1, blocks: 3 }, { d_prime: 100 });
  expect(rows.at(-1).points).toBe(30000);
  expect(score(rows.slice(0, 1))).toMatchObject({ points: null, score: null, next_level: 3 });
});
