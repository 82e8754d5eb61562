import { scoreBlock, scoreParts, scoreRun, verdictOf } from "@jspsych-memory/core";

import { testChannel } from "./answers";
import { judgementsByWord } from "./history";
import { scorer, shareRight } from "./score";
import { task } from "./task";

const { history, units, corrections, labels } = task.metadata;

const A = "owl|key|table|sun";
const JOL = { judgement_jol_scale: "0 to 100" };
const TEST = { task_phase: "test", item_type: "target", was_shown: true, step: "final" };

/** The rows of one block, from what each has of its own. */
const block = (task_block, common, rows) =>
  rows.map((own, at) => ({
    ...{
      task_block,
      block_items: rows.length,
      block_attempt: 1,
      item: at + 1,
      list_name: "a",
      pass: 1,
      passes: 1,
    },
    ...{ response: null, rt: 900, ...common, ...own },
  }));
const study = (at, words, own = {}) =>
  block(
    at,
    { task_phase: "encoding", step: "learn", times_studied: 1, list_number: 1, ...own },
    words.split("|").map((word) => ({ stimulus: own.stimulus ?? word, recall_word: word })),
  );
const free = (at, response, own = {}) =>
  block(at, { ...TEST, test_kind: "free", list_words: A, ...own }, [{ response }]);
const pass = (at, response, own = {}) =>
  free(at, response, { step: "learn", pass: at, passes: 3, with_study: true, ...own });
/** Each item is its type, its word and its answer. */
const recognition = (at, items, own = {}) =>
  block(
    at,
    { ...TEST, test_kind: "recognition", ...own },
    items.map((item) => {
      const [item_type, stimulus, response = null] = item.split(" ");
      return { item_type, stimulus, recall_word: stimulus, response };
    }),
  );
const scoresOf = (...blocks) => scoreRun(task, blocks.flat());

describe("learning", () => {
  const passes = [pass(1, "owl"), pass(2, "owl key tabel"), pass(3, "owl key table")];

  it("is that of the first repeated recall, and retention that of the last test without study", () => {
    const others = [
      free(4, "sun", { step: "again", with_study: true, passes: 2 }),
      free(5, "owl key sun", { last_recall: 0.75 }),
      free(6, "owl", { last_recall: 0.5 }),
      recognition(7, ["target owl seen"]),
    ];
    const first = [
      free(-1, "owl", { step: "once", with_study: true }),
      recognition(0, ["target owl new"], { passes: 2 }),
    ];
    expect(scoresOf(...first, ...passes, ...others)).toMatchObject({
      total_recalled: 6,
      learning_gain: 0.5,
      retention: 0.5,
      passes_needed: null,
      reached_criterion: null,
    });
  });

  it("has no total before the last pass, and no retention without a last recall", () => {
    expect(scoresOf(...passes.slice(0, 2))).toMatchObject({
      total_recalled: null,
      learning_gain: null,
      retention: null,
    });
    expect(
      [0, null].map((last_recall) => scoresOf(free(1, "owl", { last_recall })).retention),
    ).toEqual([null, null]);
  });

  it("has a curve, which no run writes", () => {
    const rows = [...passes, free(4, "owl")].flat();
    expect(
      scoreParts(task, rows).map((part) => [
        part.step,
        part.pass,
        part.p_recall,
        part.p_recall_lenient,
      ]),
    ).toEqual([
      ["learn", 1, 0.25, 0.25],
      ["learn", 2, 0.5, 0.75],
      ["learn", 3, 0.75, 0.75],
    ]);
    expect(task.parts.of(rows).filter((part) => !part.isUnwritten)).toEqual([]);
  });

  it("to a criterion has the passes needed, and no total or curve", () => {
    const rows = [
      ...[1, 2].flatMap((at) => pass(at, "owl", { criterion_met: false })),
      ...block(
        3,
        pass(3, "owl")[0],
        [false, false, true].map((criterion_met, at) => ({ item: at + 1, criterion_met })),
      ),
    ];
    expect(scoresOf(free(0, "owl"), rows)).toMatchObject({
      passes_needed: 3,
      reached_criterion: true,
      total_recalled: null,
    });
    expect(scoreParts(task, rows)).toEqual([]);
  });

  it("forgives a slip on the way to a criterion, and holds a recognition to its whole length", () =>
    expect([
      shareRight(free(1, "owl tabel"), 60),
      shareRight(
        [true, false, true].map((correct) => ({ correct })),
        8,
      ),
    ]).toEqual([0.5, 0.25]));

  it("keeps retrieval practice out of the test's scores", () =>
    expect(
      scoresOf(free(1, "owl key sun", { task_phase: "retrieval" }), free(2, "owl")),
    ).toMatchObject({
      p_retrieved: 0.75,
      p_recall: 0.25,
      distractor_answers: null,
    }));
});

describe("intrusions from other lists", () => {
  const from = (earlier_list_words, intrusion_lists) => ({ earlier_list_words, intrusion_lists });

  it("are counted by list", () =>
    expect(
      scoresOf(free(1, "map zzz fox", from("map|fox", "c|b")), free(2, "owl cup", from("cup", "c")))
        .intrusions_by_list,
    ).toBe("b=1|c=2"));

  it("are only the first word at a cue", () =>
    expect(
      ["map cup", "owl cup", "zzz cup"].map(
        (response) =>
          scoresOf(
            free(1, response, {
              cued_word: "owl",
              ...(response[0] === "m" ? from("map|cup", "b|c") : from("cup", "c")),
            }),
          ).intrusions_by_list,
      ),
    ).toEqual(["b=1", null, null]));

  it("lose a word that the researcher counts as recalled", () =>
    expect(
      scoresOf(
        corrections.apply(free(1, "desk map", from("desk|map", "b|c")), new Map([["desk", "owl"]])),
      ),
    ).toMatchObject({
      prior_list_intrusions: 1,
      intrusions_by_list: "c=1",
    }));
});

describe("recognition", () => {
  const items = [
    ..."seen seen seen seen seen seen seen new new"
      .split(" ")
      .map((answer) => `target owl ${answer}`),
    ...["lure map seen", "lure cup seen", "filler fox seen", ...Array(16).fill("filler pen new")],
    "unseen sun seen",
  ];
  // 7 of 9 and 3 of 19, by R's qnorm and dnorm.
  const expected = {
    hit_rate: 7 / 9,
    d_prime: expect.closeTo(1.609079, 5),
    d_prime_se: expect.closeTo(0.566271, 5),
  };

  it("is counted beside recall, alike for the run and from its units", () => {
    const rows = [
      ...free(1, "owl"),
      ...recognition(2, items.slice(1, 10)),
      ...recognition(3, [items[0], ...items.slice(10)]),
    ];
    const both = { ...expected, p_recall: 0.25, n_studied: 4 };
    expect([scoresOf(rows), units.score(units.of(rows))]).toMatchObject([both, both]);
    expect(scorer.count(scoresOf(rows))).toBe(4 + 9 + 19);
  });

  it("leaves out an item that was taken away before its answer", () => {
    const rows = recognition(1, [...items, "target key", "filler hat"], { cut_short: true });
    expect([scoresOf(rows), units.score(units.of(rows))]).toMatchObject([expected, expected]);
  });

  it("leads, and decides practice, only without recall", () => {
    const test = recognition(2, items);
    const all = [scoresOf(test), scoresOf(free(1, "tabel"), test), scoresOf(test.slice(0, 2))];
    expect(all.map(scorer.measures.d_prime.leads)).toEqual([true, false, false]);
    expect(all.map(scorer.accuracy)).toEqual([
      expect.closeTo((7 / 9 + 16 / 19) / 2, 9),
      0.25,
      null,
    ]);
  });

  it("has a gamma among the items that were studied, unless there is recall", () => {
    const rows = recognition(
      2,
      ["target owl seen", "target key new", "unseen sun seen", "repeated map seen"],
      JOL,
    ).map((row, at) => ({ ...row, judgement_jol: [30, 10, 90, 90][at] }));
    const recall = free(1, "owl", { ...JOL, judgement_jol_list: "10|20|30|40" });
    expect([scoreBlock(task, rows), scoresOf(recall, rows)]).toMatchObject([
      { step: "final", pass: 1, gamma_jol: 1, mean_judgement_jol: 20 },
      { gamma_jol: -1, mean_judgement_jol: 25 },
    ]);
  });

  it("claims that only its new items were never met", () =>
    expect(
      [
        ...recognition(1, ["filler a|b", "target owl"]),
        ...free(1, "", { item_type: "filler" }),
      ].map(labels.claimOf),
    ).toEqual([{ unmet: ["a", "b"] }, undefined, undefined]));
});

it("judges each block as its own kind of test", () => {
  const rows = [...recognition(1, ["lure map seen"]), ...free(2, "Owl", { cued_word: "owl" })];
  expect(
    rows.map((row) => [
      verdictOf(testChannel, row, row).correct,
      testChannel.rightAnswer(row.item_type, row),
      testChannel.choices(row).length,
    ]),
  ).toEqual([
    [false, "new", 2],
    [true, "owl", 0],
  ]);
});

it("flags pasted text, and studied items that may not have been seen", () => {
  const doubted = recognition(1, ["target owl seen", "lure map new", "filler fox new"], {
    was_shown: null,
  });
  expect(
    [doubted, free(1, "owl", { pasted: true })].map((rows) => scoreBlock(task, rows)),
  ).toMatchObject([
    { n_unverified: 2, flags: "unverified_items" },
    { n_unverified: 0, flags: "pasted" },
  ]);
});

it("gives each unit its step, condition and properties", () => {
  const rows = [
    ...study(1, "owl", { item_size: 3, balance_category: "bird" }),
    ...free(1, "owl", { list_words: "owl|key|sun", list_conditions: "x|y" }),
    ...free(2, "key", { list_words: "key", cued_word: "key", item_size: 4 }),
    ...recognition(3, ["target map new", "filler fox seen"], { encoding: "y", item_size: 5 }),
  ];
  const found = units.of(rows);
  expect(found).toMatchObject([
    {
      task_block: 1,
      step: "final",
      pass: 1,
      list_name: "a",
      stimulus: "owl",
      encoding: "x",
      item_size: 3,
      balance_category: "bird",
      recalled: true,
    },
    { stimulus: "key", encoding: "y", item_size: 4, recalled: false },
    { stimulus: "sun", encoding: null },
    { task_block: 2, stimulus: "key", recalled: true },
    { stimulus: "map", encoding: "y", item_size: 5, recognised: false, false_alarms: 1 },
  ]);
  expect(found.filter((unit) => "item_type" in unit || "response" in unit)).toEqual([]);
});

describe("a later session", () => {
  const LATER = { was_shown: null, ...JOL };
  const judged = (at, word, judgement_jol, own = {}) =>
    study(at, word, { task_phase: "judgement", ...JOL, judgement_jol, ...own });
  const after = (first, rows) => history.apply(rows, [history.factsOf(first.flat())]);

  it("needs the earlier files unless it begins with the first study", () =>
    expect(
      [
        [
          study(1, A, { task_phase: "practice_encoding", step: null, task_block: 0 }),
          study(1, A),
          free(2, ""),
        ],
        [study(1, A)],
        [study(1, A, { times_studied: 2 }), free(1, "", { step: null })],
        [free(1, "", { times_studied: 1, list_number: 1 }), study(2, A)],
        [study(1, A, { times_studied: 2 }), free(1, "", { task_phase: "retrieval" })],
        [study(1, A, { list_number: 2 }), free(1, "")],
      ].map((blocks) => history.isNeededBy(blocks.flat())),
    ).toEqual([false, false, false, true, true, true]));

  it("has the latest judgement of each word, and none from a test", () =>
    expect(
      judgementsByWord(
        [
          judged(2, "owl", 20),
          judged(1, "owl|key", 10),
          judged(3, "sun", null),
          judged(4, "owl", 40, { task_phase: "test" }),
          judged(1, "key", 50, { task_run_id: "later" }),
          judged(0, "key", 60, { task_run_id: "last" }),
        ].flat(),
      ),
    ).toEqual({ owl: { judgement_jol: 20 }, key: { judgement_jol: 60 } }));

  it("has its retention from the list's last pass with study, in whatever order the words came", () => {
    const first = [
      study(1, A),
      pass(2, "owl key"),
      pass(1, "owl"),
      free(3, "owl key sun"),
      pass(4, "owl", { task_phase: "retrieval" }),
      pass(5, "", { list_words: "map" }),
      pass(6, "owl", { step: null }),
    ];
    const { items } = after(first, free(1, "owl", { ...LATER, list_words: "sun|table|key|owl" }));
    expect(scoresOf(items)).toMatchObject({ retention: 0.5, n_unverified: 0 });
  });

  it("prefers a pass of its own, as the researcher has corrected it", () => {
    const own = [
      free(1, "owl"),
      pass(2, "owl key sun desk"),
      free(3, "owl"),
      pass(4, "owl"),
    ].flat();
    const { items } = after([pass(1, "owl key")], own);
    const lastRecalls = (rows) => rows.map((row) => row.last_recall);
    expect(lastRecalls(items)).toEqual([0.5, undefined, 0.75, undefined]);
    expect(lastRecalls(corrections.apply(items, new Map([["desk", "table"]])))).toEqual([
      0.5,
      undefined,
      1,
      undefined,
    ]);
  });

  it("scores free recall of only what was studied in that list and condition", () => {
    const first = [
      study(1, "owl|sun", { encoding: "x" }),
      study(2, "key", { list_name: "b", encoding: "x" }),
      study(3, "table", { encoding: "x" }),
      judged(4, "owl|sun|map", 70),
    ];
    const test = {
      ...LATER,
      list_words: `${A}|map`,
      list_conditions: "x|x|y|x|x",
      judgement_jol_list: "|||20|",
    };
    const { items, unseen } = after(first, free(1, "owl key", test));
    expect(unseen).toEqual(["key", "table", "map"]);
    expect(items).toMatchObject([
      {
        list_words: "owl|sun",
        list_conditions: "x|x",
        judgement_jol_list: "70|20",
        was_shown: true,
      },
    ]);
    expect(scoresOf(items)).toMatchObject({ p_recall: 0.5, gamma_jol: 1 });
    expect(after([], free(1, "owl", LATER)).items).toMatchObject([
      { item_type: "unseen", list_words: null },
    ]);
  });

  it("takes what it studies itself as studied", () => {
    const rows = [...study(1, "owl"), ...free(1, "owl", LATER)];
    expect(after([], rows).items).toEqual([
      rows[0],
      expect.objectContaining({ list_words: "owl", judgement_jol_list: "" }),
    ]);
  });

  it("scores a cue only if it was studied with that word", () => {
    const first = [
      study(1, "key", { stimulus: "door|key" }),
      study(1, "sun", { stimulus: "sky|sun" }),
      judged(2, "sun", 70),
    ];
    const cues = block(1, { ...TEST, ...LATER, list_words: A }, [
      { stimulus: "sky", cued_word: "sun" },
      { stimulus: "door", cued_word: "key" },
      { stimulus: "lock", cued_word: "key" },
      { stimulus: "tree", cued_word: "owl" },
    ]);
    expect(after(first, cues).items).toMatchObject([
      { item_type: "target", serial_position: 2, judgement_jol: 70, list_words: "key|sun" },
      { item_type: "target", serial_position: 1 },
      { item_type: "unseen", list_words: null },
      { item_type: "unseen", list_words: null },
    ]);
  });

  it("scores recognition of a target from its own list, and a lure from any", () => {
    const first = [
      study(1, "owl"),
      study(2, "map|cup", { list_name: "b" }),
      judged(3, "owl|map", 70),
    ];
    const test = recognition(
      1,
      ["target owl", "lure map", "target cup", "lure hat", "filler fox"],
      LATER,
    );
    const { items, unseen } = after(first, [...test, { ...test[0], judgement_jol: 0 }]);
    expect(items.map((row) => [row.item_type, row.was_shown, row.judgement_jol])).toEqual([
      ["target", true, 70],
      ["lure", true, undefined],
      ["unseen", null, undefined],
      ["unseen", null, undefined],
      ["filler", null, undefined],
      ["target", true, 0],
    ]);
    expect(unseen).toEqual(["cup", "hat"]);
  });
});
