import { scoreBlock, scoreParts, scoreRun, verdictOf } from "@jspsych-memory/core";

import { channel } from "./answers";
import { ShownItems, shownListId } from "./shown-items";
import { task } from "./task";

const { labels, history } = task.metadata;
const OURS = { memory_task: "list-recognition", row_type: "item" };
const TEST = {
  ...OURS,
  task_phase: "test",
  task_block: 1,
  task_blocks: null,
  block_attempt: 1,
  item: 1,
  block_items: null,
  test_name: "test",
  was_shown: true,
};

/** Each line is a count, a type, an answer and the answer to the second question. */
const itemsOf = (lines, own = {}) =>
  lines.flatMap((line) => {
    const [count, item_type, response = null, follow_up_response = null] = line.split(" ");
    return Array(Number(count)).fill({ ...TEST, item_type, response, follow_up_response, ...own });
  });
const scoresOf = (...given) => scoreRun(task, itemsOf(...given));
const studied = (stimulus, own = {}) => ({
  ...OURS,
  task_phase: "encoding",
  item_type: "target",
  stimulus,
  ...own,
});

it("scores source among the hits that were asked", () => {
  const lines = [
    "3 target seen deep",
    "1 target seen shallow",
    "2 target new",
    "1 filler seen deep",
  ];
  // The interval is R's prop.test(3, 4, correct = FALSE).
  expect(scoresOf(lines, { follow_up: "source", encoding: "deep" })).toMatchObject({
    n_source: 4,
    source_accuracy: 0.75,
    source_accuracy_low: expect.closeTo(0.300642, 5),
  });
});

it("scores recollection and familiarity under independence", () => {
  const old = ["4 target seen remember", "3 target seen know", "1 target new"];
  const fresh = ["1 filler seen remember", "2 filler seen know", "5 filler new"];
  const taken = itemsOf(["1 target"], { cut_short: true });
  // Agresti and Caffo's rates are 5 / 10 and 2 / 10.
  const margin = 1.959964 * Math.sqrt((0.5 * 0.5 + 0.2 * 0.8) / 10);
  expect(
    scoreRun(task, [...itemsOf([...old, ...fresh], { follow_up: "remember_know" }), ...taken]),
  ).toMatchObject({
    recollection: 4 / 8 - 1 / 8,
    recollection_low: expect.closeTo(0.3 - margin, 5),
    recollection_high: expect.closeTo(0.3 + margin, 5),
    familiarity: 3 / 4 - 2 / 7,
  });
  expect(
    [old, [old[0], ...fresh]].map((lines) => scoresOf(lines, { follow_up: "remember_know" })),
  ).toMatchObject([
    { recollection: null, recollection_low: null, familiarity: null },
    { recollection: 7 / 8, familiarity: null },
  ]);
});

it("sets intact against rearranged pairs, and leaves out new ones", () => {
  const pairs = itemsOf(["7 target seen", "2 target new", "3 lure seen", "16 lure new"], {
    pair_type: "intact",
  });
  // 7 of 9 and 3 of 19, by R's qnorm and dnorm.
  expect(scoreRun(task, [...pairs, ...itemsOf(["5 filler seen"])])).toMatchObject({
    associative_d_prime: expect.closeTo(1.609079, 5),
    associative_d_prime_se: expect.closeTo(0.566271, 5),
  });
});

it("keeps critical lures out of the false alarms", () =>
  expect(scoresOf(["3 critical seen", "1 critical new", "2 filler new"])).toMatchObject({
    n_critical: 4,
    critical_false_alarm_rate: 0.75,
    false_alarms: 0,
  }));

it("has only the scores that the design calls for", () => {
  const none = { n_unscored: 0, n_unverified: 0 };
  const forced = { answer_mode: "forced_choice", rating_scale: 4, studied_side: "left" };
  expect(
    [[], itemsOf(["1 target seen", "1 lure new"]), itemsOf(["1 target left"], forced)].map(
      task.scores.selection,
    ),
  ).toEqual([none, none, none]);
  expect(scoresOf(["1 target seen"], { rating_scale: 4, rating: 3 }).target_ratings).toBe(
    "0|0|1|0",
  );
});

it("counts and flags what is unscored or in doubt, in a test but not in practice", () => {
  const lines = ["1 target seen", "2 lure new", "4 filler new", "1 unseen seen", "2 repeated new"];
  expect(scoreBlock(task, itemsOf(lines, { was_shown: null }))).toMatchObject({
    n_unscored: 3,
    n_unverified: 3,
    flags: "unscored_items|unverified_items",
  });
  expect(
    scoreBlock(task, itemsOf(lines, { was_shown: null, task_phase: "practice" })).n_unverified,
  ).toBe(0);
});

it("has a gamma among the items that are scored", () => {
  const rows = itemsOf(["1 target seen", "1 target new", "1 critical seen"], {
    judgement_jol_scale: "0 to 100",
  });
  expect(
    scoreRun(
      task,
      rows.map((row, at) => ({ ...row, judgement_jol: [30, 10, 90][at] })),
    ),
  ).toMatchObject({ gamma_jol: 1, mean_judgement_jol: 20 });
});

describe("a forced choice", () => {
  const side = (studied_side, ...lines) =>
    itemsOf(lines, { answer_mode: "forced_choice", studied_side });

  it("takes the left as the signal, and divides d′ by √2", () =>
    expect(
      scoreRun(task, [
        ...side("left", "7 target left", "2 target right"),
        ...side("right", "3 target left", "16 target right"),
      ]),
    ).toMatchObject({
      hits: 23,
      misses: 5,
      d_prime: expect.closeTo(1.609079 / Math.SQRT2, 5),
      // −(qnorm(0.75) + qnorm(0.175)) / 2, which leans to the right.
      criterion: expect.closeTo(0.13005, 5),
      flags: "",
    }));

  it("flags one side alone", () =>
    expect(
      scoreRun(task, [
        ...side("left", "20 target left", "1 target"),
        ...side("right", "1 target left"),
      ]).flags,
    ).toContain("constant_response"));

  it("has the studied side as its right answer, unless that was never shown", () =>
    expect(
      [
        ...side("right", "1 target right", "1 target", "1 unseen right", "1 repeated left"),
        ...itemsOf(["1 critical new"]),
      ].map((row) => verdictOf(channel, row, row)),
    ).toMatchObject([
      { outcome: "hit", correct: true },
      { outcome: "unanswered", correct: false },
      { correct: null },
      { correct: null },
      { correct: true },
    ]));
});

it.each([
  [{ follow_up: "source", sources: "a|b" }, "seen", "source_1 seen a, source_2 seen b"],
  [{ follow_up: "source", sources: "a|b" }, "new", undefined],
  [{ follow_up: "remember_know" }, "seen", "awareness_1 seen remember, awareness_2 seen know"],
  [
    { follow_up: "confidence", rating_scale: 4 },
    "seen",
    "confidence_1 seen 3, confidence_2 seen 4",
  ],
  [
    { follow_up: "confidence", rating_scale: 4, answer_mode: "forced_choice" },
    "left",
    "confidence_1 left 1, confidence_2 left 2",
  ],
  [{ answer_mode: "forced_choice" }, "left", undefined],
])("with %j, follows %s by %s", (setup, first, expected) => {
  expect(channel.choices(setup)).toContainEqual({ name: first, response: first });
  expect(
    channel
      .followUp(setup, first)
      ?.choices.map(
        ({ name, response, columns }) =>
          `${name} ${response} ${columns.follow_up_response ?? columns.rating}`,
      )
      .join(", "),
  ).toBe(expected);
});

it("has a part for each test and condition, category and bin, and writes no lone one", () => {
  const now = [
    ...itemsOf(["2 target seen"], { encoding: "deep", balance_category: "bird" }),
    ...itemsOf(["1 target new"], { encoding: "shallow", similarity_bin: "1" }),
    ...itemsOf(["4 filler new"]),
  ];
  const later = itemsOf(["1 target seen", "1 unseen new"], { test_name: "later" });
  expect(scoreParts(task, [...now, ...later])).toMatchObject([
    { row_type: "condition", test_name: "test", encoding: "deep", hits: 2, n_nontargets: 4 },
    { test_name: "test", encoding: "shallow", hits: 0, n_nontargets: 4 },
    { test_name: "later", encoding: null, hits: 1, n_nontargets: 0, n_unscored: 1 },
    { row_type: "category", balance_category: "bird", hits: 2 },
    { row_type: "similarity", similarity_bin: "1", misses: 1 },
  ]);
  expect([now, later].map((items) => task.parts.of(items)[0].isUnwritten)).toEqual([false, true]);
});

it.each([
  [{ item_type: "filler" }, { unmet: ["a", "b"] }],
  [{ item_type: "critical" }, { unmet: ["a", "b"], restsOnList: true }],
  [{ item_type: "lure" }, { unmet: ["a", "b"], restsOnList: true }],
  [
    { item_type: "lure", pair_type: "rearranged" },
    { unmet: [], studied: ["a", "b"] },
  ],
  [{ item_type: "target" }, { unmet: [], studied: ["a|b"] }],
  [{ item_type: "target", was_shown: true }, { unmet: [] }],
  [
    { item_type: "target", studied_side: "left" },
    { unmet: ["b"], studied: ["a"] },
  ],
  [
    { item_type: "target", studied_side: "right" },
    { unmet: ["a"], studied: ["b"] },
  ],
  [{ item_type: "unseen" }, undefined],
])("takes %j to claim %j", (row, claim) =>
  expect(labels.claimOf({ stimulus: "a|b", ...row })).toEqual(claim),
);

it("carries the judgements at study to the targets of a later session", () => {
  const JOL = { judgement_jol_scale: "0 to 100" };
  const first = [studied("owl", { ...JOL, judgement_jol: 70 })];
  const later = [
    { stimulus: "key|owl", studied_side: "right" },
    { stimulus: "owl", item_type: "lure" },
    { stimulus: "owl", task_phase: "practice" },
  ].map((own) => ({ ...TEST, ...JOL, item_type: "target", ...own }));
  expect(
    history.apply(later, [history.factsOf(first)]).items.map((row) => row.judgement_jol),
  ).toEqual([70, undefined, undefined]);
  expect([later, [...first, ...later], [TEST]].map(history.isNeededBy)).toEqual([
    true,
    false,
    false,
  ]);
  expect([later, [studied("owl")]].map(history.factsOf)).toEqual([undefined, undefined]);
});

it("has one id for a list in any order, if all of it was seen", () => {
  const [owl, key] = [studied("owl"), studied("key")];
  const others = [
    { item_type: "filler" },
    { task_phase: "test" },
    { memory_task: "nback" },
    { row_type: "block" },
  ].map((own) => studied("sun", own));
  expect(scoreRun(task, [key, owl, ...others.slice(0, 1)]).list_id).toBe(shownListId([owl, key]));
  expect(shownListId([owl, ...others])).toBe(shownListId([owl]));
  expect(shownListId([owl, key])).not.toBe(shownListId([owl]));
  expect(
    [[], [owl, { ...key, interrupted: true }], [{ ...owl, cut_short: true }]].map(shownListId),
  ).toEqual([null, null, null]);
});

describe("what was shown", () => {
  const shown = (settings, before, blocks = {}) =>
    new ShownItems(settings, { before, history: (phase) => blocks[phase] ?? [] });

  it("is studied, in doubt, tested or only met", () => {
    const doubted = (word) => studied(word, { interrupted: true });
    const items = shown(
      {},
      [{ stimulus: "Sun" }, { stimulus: 7 }, doubted("owl"), doubted("owl"), doubted("map")],
      {
        encoding: [[studied("owl|key")]],
        test: [[{ ...TEST, stimulus: "owl" }]],
      },
    );
    expect(
      ["owl", "KEY", "map", "sun", "fox"].map((word) => [
        items.wasStudied(word),
        items.wasTested(word),
        items.wasMet(word),
      ]),
    ).toEqual([
      [true, true, true],
      [true, false, true],
      [null, false, true],
      [false, false, true],
      [false, false, false],
    ]);
    expect(items.studyOf("owl").stimulus).toBe("owl|key");
  });

  it("is a file only by its exact address", () =>
    expect(
      ["a.png", "A.png"].map((url) => shown({ images: [] }, [studied("a.png")]).wasMet(url)),
    ).toEqual([true, false]));

  it.each([
    ["nback", [true, true, false, false, false]],
    [{ memory_task: "nback", n: 2 }, [true, false, false, false, false]],
  ])("is studied in %j, but not in its practice", (studied_in, expected) => {
    const before = [
      { n: 2 },
      { n: 1 },
      { n: 2, task_phase: "practice" },
      { n: 2, task_phase: "practice_encoding" },
      { n: 2, memory_task: "span" },
    ].map((own, at) => ({ memory_task: "nback", stimulus: `w${at}`, ...own }));
    expect(
      before.map(({ stimulus }) => shown({ studied_in }, before).wasStudied(stimulus)),
    ).toEqual(expected);
  });
});
