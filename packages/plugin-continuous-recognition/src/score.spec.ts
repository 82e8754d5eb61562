import { rowsOfType, times } from "../../../tests/support/labels";
import { channel } from "./answers";
import { parts, scores as ownScores } from "./score";
import { score, simulate } from "./task";

const pairs = times(200, (at) => ({ stimulus: `w${at}`, similar: `w${at}*` }));
const SIMILAR = { words: pairs, response_mode: "similar", lags: [{ min: 2, max: 40, count: 40 }] };
const GAME = {
  response_mode: "seen_only",
  stimulus_duration: 1000,
  lags: [{ min: 20, max: 40, count: 10 }],
  vigilance: { count: 6, min: 1, max: 7 },
};
const rescored = (rows, responseTo) =>
  score(rowsOfType(rows, "item").map((row) => ({ ...row, response: responseTo(row) })));
const LAGS = [
  { min: 2, max: 9, count: 20 },
  { min: 20, max: 60, count: 20 },
];

it("scores each lag bin against all new words", () => {
  const bins = rowsOfType(
    simulate({ seed: 1, lags: LAGS }, { d_prime: 4, forgetting: 0.05 }),
    "lag_bin",
  );
  expect(bins).toMatchObject(
    LAGS.map(({ min }) => ({ lag_min: min, n_targets: 20, n_nontargets: 60 })),
  );
  expect(bins[0].d_prime).toBeGreaterThan(bins[1].d_prime + 1);
});

it("ends a run on the third error, which is scored", () => {
  const total = simulate({ seed: 1 }, { criterion: -100 }).at(-1);
  expect(total).toMatchObject({
    false_alarms: 3,
    lives_left: 0,
    end_reason: "lives",
    complete: true,
    d_prime: null,
  });
});

it("ends a run with the deck, and says so", () => {
  expect(simulate({ items: 20 }, { d_prime: 100 }).at(-1)).toMatchObject({
    lives_left: 3,
    end_reason: "deck",
  });
});

it("gives similar lures their table, REC and LDI", () => {
  const rows = simulate({ seed: 1, ...SIMILAR, items: 200 });
  const turns = { target: 0, lure: 0, filler: 0 };
  const cycles = {
    target: "seen seen seen similar",
    lure: "similar similar seen new",
    filler: "new new new new new new new similar similar seen",
  };
  const scores = rescored(rows, ({ item_type }) => {
    const answers = cycles[item_type].split(" ");
    return answers[turns[item_type]++ % answers.length];
  });
  expect(scores).toMatchObject({
    target_seen: 30,
    target_similar: 10,
    target_new: 0,
    lure_seen: 10,
    lure_similar: 20,
    lure_new: 10,
    filler_seen: 12,
    filler_similar: 24,
    filler_new: 84,
    hits: 30,
    false_alarms: 22,
    unanswered: 0,
  });
  // R, with v <- function(k, n) { p <- (k + 0.5) / (n + 1); p * (1 - p) / n }: sqrt(v(30, 40) + v(12, 120)), and so on.
  [
    ["rec", 0.65],
    ["ldi", 0.3],
    ["rec_se", 0.074396],
    ["ldi_se", 0.087153],
  ].forEach(([name, value]) => expect(scores[name]).toBeCloseTo(value, 5));
});

describe("the memorability game", () => {
  const rows = simulate({ seed: 1, ...GAME, items: 60 });

  it("takes silence for new, and scores vigilance repeats apart", () => {
    expect(
      rescored(rows, ({ item_type }) => (item_type === "vigilance" ? "seen" : null)),
    ).toMatchObject({
      n_targets: 10,
      misses: 10,
      n_nontargets: 44,
      correct_rejections: 44,
      unanswered: 0,
      n_vigilance: 6,
      vigilance_hit_rate: 1,
    });
    expect(rowsOfType(rows, "lag_bin")).toMatchObject([{ n_targets: 10, n_nontargets: 44 }]);
  });

  it.each([
    [3, ""],
    [2, "low_vigilance"],
  ])("flags %i vigilance hits of 6 as %j", (hits, flags) => {
    let left = hits;
    const scores = rescored(rows, ({ item_type }) =>
      item_type === "target" || (item_type === "vigilance" && left-- > 0) ? "seen" : null,
    );
    expect(scores).toMatchObject({ vigilance_hits: hits, flags });
  });
});

it("leaves a researcher's own `rating` alone in a design without ratings", () => {
  const rows = simulate({ seed: 1 });
  expect(score(rows.map((row) => ({ ...row, rating: "good" })))).toEqual(score(rows));
});

it("says that a run was left, and has no REC or LDI where a kind of item was never answered", () => {
  const rows = simulate({ seed: 1, ...SIMILAR, items: 200 });
  expect(score(rows.slice(0, 9))).toMatchObject({ end_reason: "unfinished", lives_left: null });
  const scores = rescored(rows, ({ item_type }) => (item_type === "lure" ? null : "new"));
  expect(scores).toMatchObject({ ldi: null, ldi_se: null, rec: 0, lure_new: 0 });
  expect(simulate({ seed: 1 }).at(-1)).not.toHaveProperty("rec");
});

it("scores each category against its own new items, in the order of the alphabet", () => {
  const words = times(60, (at) => ({ stimulus: `w${at}`, kind: ["c", "a", "b"][at % 3] }));
  const rows = simulate({
    seed: 1,
    words,
    items: 60,
    lives: null,
    balance_by: "kind",
    response_mode: "rating",
  });
  const count = (kind, type) =>
    rows.filter((row) => row.item_kind === kind && row.item_type === type).length;
  const parts = rowsOfType(rows, "category");
  expect(parts).toMatchObject(
    ["a", "b", "c"].map((balance_category) => ({
      balance_category,
      n_targets: count(balance_category, "target"),
      n_nontargets: count(balance_category, "filler"),
    })),
  );
  expect(parts[0].target_ratings.split("|").reduce((sum, count) => sum + Number(count), 0)).toBe(
    count("a", "target"),
  );
  expect(rowsOfType(simulate({ seed: 1 }), "category")).toEqual([]);
});

it("labels a repeat by its lag and presentation, and a lookalike by its partner's lag", () => {
  const labeller = channel.createLabeller({ vigilance_lags: "1 to 2" }, () => [
    "sun",
    "owl",
    "key",
    "owl",
  ]);
  expect([
    labeller.label("owl"),
    labeller.label("sun"),
    labeller.label("keys", { similar_to: "key" }),
    labeller.label("map"),
  ]).toEqual([
    { item_type: "vigilance", lag: 1, presentation: 3 },
    { item_type: "target", lag: 4, presentation: 2 },
    { item_type: "lure", lag: 2, presentation: 1 },
    { item_type: "filler", lag: null, presentation: 1 },
  ]);
});

it("lends the new items to each lag and similarity, but not to a category", () => {
  const near = { item_type: "target", lag: 2, balance_category: "bird" };
  const far = { item_type: "lure", lag: 9, similarity_bin: "1" };
  const fresh = { item_type: "filler", lag: null, lag_bins: "1 to 2|3 to 9" };
  expect(parts.of([fresh, near, far])).toMatchObject([
    { items: [fresh, near], own: [near], isSharing: true },
    { items: [fresh, far], own: [far], isSharing: true },
    { columns: { row_type: "category" }, items: [near] },
    { columns: { row_type: "similarity", similarity_bin: "1" }, items: [far, fresh] },
  ]);
  expect([[{ ...fresh, lag_bins: "1 to 9" }], []].map(parts.of)).toMatchObject([
    [{ isSharing: false }],
    [],
  ]);
});

it("has no end for a block of unplanned length, and an unfinished one before any block", () =>
  expect([
    ownScores.block(
      { lives: 3 },
      { items: [{ item_type: "filler", response: "seen" }], summary: { complete: null } },
    ),
    ownScores.run([]),
  ]).toEqual([
    { lives_left: 2, end_reason: null },
    { lives_left: null, end_reason: "unfinished" },
  ]));
