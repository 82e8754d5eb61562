import { Block, resolveObserver, Run } from "@jspsych-memory/core";
import { observerOptions } from "@jspsych-memory/paradigms/detection";
import fc from "fast-check";
import { mean } from "simple-statistics";

import { rowsOfType, tally, times } from "../../../tests/support/labels";
import { describeMethods, generateSequence, score, scoreParts, simulate, task } from "./task";

const pool = (size, more = () => ({})) =>
  times(size, (at) => ({ stimulus: `w${at}`, similar: `s${at}`, kind: `k${at % 2}`, ...more(at) }));
const TWO = {
  deep: { question: "Alive?", answers: ["Yes", "No"] },
  shallow: { question: "Has it an E?", answers: ["Yes", "No"] },
};
const inPhase = (rows, phase) => rowsOfType(rows, "item").filter((row) => row.task_phase === phase);

/** One run in a study. `change` may alter what happened to an item. */
function play(options, { change = () => ({}), deal, ...place } = {}) {
  const run = new Run(task, place);
  run.begin({ ...task.resolve(options), deal });
  const observer = resolveObserver({ options: observerOptions }, { d_prime: 100 });
  const rows = [];
  for (const block of run.testBlocks()) {
    while (block instanceof Block && !block.isOver) {
      const seen = block.simulate(block.nextItem, observer);
      rows.push(
        block.record(block.nextItem, {
          ...seen,
          timing: { ...seen.timing, ...change(rows.length) },
        }),
      );
    }
    if (block instanceof Block) run.close(block);
  }
  return [...rows, run.taskRow()];
}

function longestRun(values) {
  let [run, most] = [0, 0];
  values.forEach(
    (value, at) => (most = Math.max(most, (run = value === values[at - 1] ? run + 1 : 1))),
  );
  return most;
}

it("labels every test item as a count of what was shown does, on random designs", () => {
  const designs = fc.record({
    seed: fc.nat(),
    turn: fc.option(fc.nat(50), { nil: undefined }),
    kind: fc.constantFrom("plain", "lures", "similar", "pairs", "forced", "forced similar"),
    size: fc.integer({ min: 1, max: 2 }),
    lists: fc.integer({ min: 1, max: 3 }),
    buffers: fc.nat(3),
    encoding: fc.constantFrom(undefined, TWO),
    encoding_order: fc.constantFrom("mixed", "blocked"),
    balance_by: fc.constantFrom(undefined, "kind"),
    tests: fc.constantFrom(undefined, [{ name: "a" }, { name: "b" }]),
    max_run: fc.constantFrom(undefined, 3),
  });
  const KINDS = {
    plain: {},
    lures: { lures: 16 },
    similar: { response_mode: "similar", lures: 24 },
    pairs: { pairs: true, lures: 8 },
    forced: { response_mode: "forced_choice" },
    "forced similar": { response_mode: "forced_choice", foil: "similar" },
  };
  const property = fc.property(designs, ({ kind, size, ...design }) => {
    const rows = simulate({ ...design, ...KINDS[kind], studied: 8 * size, words: pool(420) });
    const [studied, tested, partsSeen] = [new Map(), new Set(), new Set()];
    for (const row of rowsOfType(rows, "item")) {
      const parts = row.stimulus.split("|");
      if (row.task_phase === "encoding") {
        expect(studied.has(row.stimulus)).toBe(false);
        studied.set(row.stimulus, row);
        parts.forEach((part) => partsSeen.add(part));
        continue;
      }
      expect(parts.filter((part) => tested.has(part))).toEqual([]);
      parts.forEach((part) => tested.add(part));
      if (kind.startsWith("forced")) {
        expect(parts.map((part) => studied.has(part))).toEqual([
          row.studied_side === "left",
          row.studied_side === "right",
        ]);
        continue;
      }
      const isChanged =
        kind === "pairs"
          ? parts.every((part) => partsSeen.has(part))
          : row.stimulus[0] === "s" && studied.has(`w${row.stimulus.slice(1)}`);
      expect(row.item_type).toBe(
        studied.has(row.stimulus) ? "target" : isChanged ? "lure" : "filler",
      );
      const { encoding = null, serial_position = null } = studied.get(row.stimulus) ?? {};
      if (!isChanged || row.item_type === "target")
        expect([row.encoding, row.serial_position]).toEqual([encoding, serial_position]);
    }
    expect(studied.size).toBe(
      design.lists * (8 * size + (KINDS[kind].lures ?? 0) + 2 * design.buffers),
    );
    expect(rows.at(-1)).toMatchObject({
      n_targets: 8 * size * design.lists,
      complete: true,
      n_unscored: 0,
      n_unverified: 0,
    });
    const targets = inPhase(rows, "test").filter((row) => row.item_type === "target");
    expect(
      new Set(
        tally(
          targets.map((row) =>
            [row.test_name, row.encoding, row.balance_category, row.list_number].join(),
          ),
        ),
      ).size,
    ).toBe(1);
    const first = inPhase(rows, "encoding").filter((row) => row.task_block === 1);
    if (design.encoding && design.encoding_order === "blocked")
      expect(longestRun(first.map((row) => row.encoding))).toBe(first.length / 2);
    else if (design.encoding && design.max_run)
      expect(longestRun(first.map((row) => row.encoding))).toBeLessThanOrEqual(3);
  });
  fc.assert(property, { seed: 24, numRuns: 50 });
});

it.each([undefined, "kind"])(
  "puts each item in each cell equally often over a rotation, balanced by %s",
  (balance_by) => {
    const design = { words: pool(48), studied: 24, buffers: 0, encoding: TWO, balance_by };
    expect(describeMethods({ ...design, turn: 0 })).toContain("a rotation of 4 assignments");
    const cells = times(4, (turn) => inPhase(simulate({ ...design, turn }), "test")).flat();
    for (const word of pool(48))
      expect(
        cells
          .filter((row) => row.stimulus === word.stimulus)
          .map((row) => row.encoding ?? "new")
          .sort(),
      ).toEqual(["deep", "new", "new", "shallow"]);
  },
);

it("keeps fixed roles, shows groups together in their order, and scores critical lures apart", () => {
  const words = ["sleep", "cold"].flatMap((theme) => [
    ...times(6, (at) => ({ stimulus: `${theme}${at}`, theme, role: "studied" })),
    { stimulus: theme, theme, role: "critical" },
    ...times(5, (at) => ({ stimulus: `new ${theme}${at}`, role: "new" })),
  ]);
  const rows = simulate({ words, group_by: "theme", buffers: 0 }, { d_prime: 100, lure_pull: 1 });
  expect(
    inPhase(rows, "encoding")
      .map((row) => row.stimulus.at(-1))
      .join(""),
  ).toBe("012345012345");
  expect(rows.at(-1)).toMatchObject({
    n_targets: 12,
    n_nontargets: 10,
    false_alarms: 0,
    n_critical: 2,
    critical_false_alarm_rate: 1,
  });
});

describe("a later session", () => {
  const design = { studied: 12, tests: [{ name: "now" }, { name: "later", session: 2 }] };
  const person = (session) => ({ id: "ana", seed: "study/ana", session });
  const first = play({ ...design, seed: "one" }, { person: person(1) });
  const second = (studied) =>
    play({ ...design, seed: "two" }, { person: person(2), deal: { studied } });

  it("tests what the first one studied and did not test, whatever the task's seed", () => {
    const stimuli = (rows, phase) => inPhase(rows, phase).map((row) => row.stimulus);
    const rows = second({ shown: 16 });
    expect(stimuli(rows, "encoding")).toEqual([]);
    for (const row of inPhase(rows, "test")) {
      expect(stimuli(first, "encoding").includes(row.stimulus)).toBe(row.item_type === "target");
      expect(stimuli(first, "test")).not.toContain(row.stimulus);
    }
    expect(rows.at(-1)).toMatchObject({
      hits: 6,
      complete: true,
      flags: "",
      design: first.at(-1).design,
    });
  });

  it("says that it does not know, without the code, or after a hidden tab", () => {
    for (const rows of [second(undefined), second({ shown: 16, isInDoubt: true })])
      expect(rows.at(-1)).toMatchObject({ n_unverified: 6, flags: "unverified_items" });
    const hidden = play(design, { person: person(1), change: (at) => ({ interrupted: at === 5 }) });
    expect(hidden.at(-1).list_id).toBeNull();
  });

  it("leaves a session of study alone complete", () => {
    const rows = play(
      { studied: 12, tests: [{ name: "later", session: 2 }] },
      { person: person(1) },
    );
    expect(rows.at(-1)).toMatchObject({ complete: true, n_blocks: 0 });
    expect(rows.at(-1).flags).toBe("");
  });
});

it("keeps the roles of items that an earlier task showed", () => {
  const [a, b] = ["a", "b"].map((list) => times(6, (at) => list + at));
  const before = [...a, ...b].map((stimulus) => ({
    memory_task: "list-recall",
    task_phase: "encoding",
    stimulus,
  }));
  const words = [
    ...a.map((stimulus) => ({ stimulus, role: "studied" })),
    ...b.map((stimulus) => ({ stimulus, role: "new" })),
  ];
  const rows = inPhase(play({ words, studied_in: "list-recall" }, { before }), "test");
  expect(rows.map((row) => `${row.stimulus[0]} ${row.item_type}`).sort()).toEqual([
    ...times(6, () => "a target"),
    ...times(6, () => "b filler"),
  ]);
});

describe("on one page", () => {
  const design = { seed: 1, studied: 10, buffers: 0 };
  const study = inPhase(play({ ...design, parts: ["encoding"] }), "encoding");

  it("never scores as studied what was not shown, and says where that is in doubt", () => {
    const before = study.slice(2).map((row, at) => ({ ...row, interrupted: at === 0 }));
    const rows = play({ ...design, parts: ["test"] }, { before });
    const found = (at) => inPhase(rows, "test").find((row) => row.stimulus === study[at].stimulus);
    expect([0, 2, 3].map((at) => [found(at).item_type, found(at).was_shown])).toEqual([
      ["unseen", false],
      ["target", null],
      ["target", true],
    ]);
    expect(rows.at(-1)).toMatchObject({ n_targets: 8, n_unscored: 2, n_unverified: 1 });
  });

  it("does not score again what an attempt before a reload had tested", () => {
    const before = rowsOfType(play(design), "item").slice(0, 16);
    expect(play(design, { before }).at(-1)).toMatchObject({
      n_unscored: 6,
      flags: "unscored_items",
    });
  });

  it.each([
    ["nback", "memory_task"],
    [{ task: "nback" }, "task"],
  ])("tests what %j showed", (studied_in, column) => {
    const before = [
      ...times(6, (at) => ({ [column]: "nback", stimulus: `w${at}` })),
      { stimulus: "w6" },
    ];
    const items = inPhase(play({ words: pool(13), studied_in }, { before }), "test");
    const numbers = (type) =>
      items
        .filter((row) => row.item_type === type)
        .map((row) => Number(row.stimulus.slice(1)))
        .sort((a, b) => a - b);
    expect([numbers("target"), numbers("filler")]).toEqual([
      [0, 1, 2, 3, 4, 5],
      [7, 8, 9, 10, 11, 12],
    ]);
  });
});

describe("simulated observers", () => {
  // tests/analysis/list-recovery.slow.test.js has enough people to check the intervals too.
  const runs = (options, observer) =>
    times(30, (seed) => simulate({ seed, studied: 100, buffers: 0, ...options }, observer).at(-1));
  const expectRecovered = (rows, name, truth, within) =>
    expect(Math.abs(mean(rows.map((row) => row[name])) - truth)).toBeLessThan(within);

  it("give back d′ and source accuracy", () => {
    const rows = runs({ encoding: TWO, follow_up: "source" }, { d_prime: 1.5, source_memory: 0.7 });
    expectRecovered(rows, "d_prime", 1.5, 0.1);
    expectRecovered(rows, "source_accuracy", 0.7, 0.03);
  });

  it("give back recollection and familiarity", () => {
    const rows = runs({ follow_up: "remember_know" }, { d_prime: 1, recollection_rate: 0.4 });
    expectRecovered(rows, "recollection", 0.4, 0.03);
    // Φ(0.5) − Φ(−0.5)
    expect(mean(rows.map((row) => row.familiarity))).toBeCloseTo(0.383, 1);
  });

  it("give back d′ from a forced choice, where 76.02% is 1, and whatever side they prefer", () => {
    const options = { response_mode: "forced_choice" };
    const rows = runs(options, { d_prime: 1 });
    expectRecovered(rows, "d_prime", 1, 0.1);
    expect(mean(rows.map((row) => row.hit_rate))).toBeCloseTo(0.7602, 1);
    expect(simulate(options, { criterion: 100 }).at(-1).flags).toContain("constant_response");
    expect(simulate(options, { d_prime: 100 }).at(-1).flags).toBe("");
  });
});

it("scores each condition against the same false alarms, and similarity bins apart", () => {
  const words = pool(200, (at) => ({ bin: 1 + (at % 2) }));
  const options = {
    words,
    studied: 40,
    lures: 80,
    encoding: TWO,
    response_mode: "similar",
    similarity_by: "bin",
    balance_by: "bin",
  };
  const rows = simulate(options, {
    d_prime: 100,
    lure_pull: 0.5,
    similar_width: 9,
    condition_shares: { shallow: 0 },
  });
  const parts = scoreParts(rows);
  const ofType = (type) => parts.filter((part) => part.row_type === type);
  expect(
    ofType("condition").map((part) => [
      part.encoding,
      part.n_targets,
      part.hits,
      part.n_nontargets,
    ]),
  ).toEqual([
    ["deep", 20, 20, 80],
    ["shallow", 20, 0, 80],
  ]);
  expect(
    ofType("similarity").map((part) => [part.similarity_bin, part.n_lures, part.n_nontargets]),
  ).toEqual([
    ["1", 40, 80],
    ["2", 40, 80],
  ]);
  expect(rows.at(-1)).toMatchObject(score([...rows].reverse()));
});

it("sets intact against rearranged pairs", () => {
  const total = simulate({ pairs: true, studied: 20 }, { d_prime: 100, lure_pull: 1 }).at(-1);
  expect([total.associative_d_prime, total.filler_false_alarm_rate]).toEqual([0, 0]);
});

it("fills the distractor's time exactly with true and false sums", () => {
  const sums = inPhase(simulate({ seed: 1, distractor_duration: 120_000 }), "distractor");
  for (const { stimulus, correct_response } of sums) {
    const [a, b, c, total] = stimulus.match(/\d+/g).map(Number);
    expect(correct_response).toBe(a + b + c === total ? "correct" : "incorrect");
  }
  const before = sums.slice(0, -1).reduce((sum, row) => sum + row.rt + 250, 0);
  expect([sums.at(-1).time_left, before + sums.at(-2).time_left]).toEqual([
    0,
    expect.closeTo(120_000, 0),
  ]);
});

describe("practice", () => {
  const similar = { words: pool(120), studied: 12, response_mode: "similar", practice: true };

  it.each([
    [{ lure_pull: 0.3, similar_width: 30 }, true],
    [{ similar_width: 0 }, false],
    [{ similar_width: 100 }, false],
  ])("is passed by observer %j: %p", (observer, passed) => {
    expect(simulate(similar, { d_prime: 100, ...observer }).at(-1).practice_passed).toBe(passed);
  });

  it("shares no item with the lists, and is left out where the test is a surprise", () => {
    const phases = (rows) => [...new Set(rowsOfType(rows, "item").map((row) => row.task_phase))];
    const rows = simulate(similar);
    expect([phases(rows), phases(simulate({ ...similar, announce_test: false }))]).toEqual([
      ["practice_encoding", "practice", "encoding", "test"],
      ["encoding", "test"],
    ]);
    const practised = inPhase(rows, "practice").map((row) => row.stimulus.slice(1));
    expect(
      [...inPhase(rows, "encoding"), ...inPhase(rows, "test")].filter((row) =>
        practised.includes(row.stimulus.slice(1)),
      ),
    ).toEqual([]);
  });
});

it.each([
  [{ studied: 61, encoding: TWO }, /"studied" is 61.* 60 would work/],
  [{ studied: 200 }, /needs 400 items, but has 249. studied: 122, new_items: 122 would work/],
  [{ studied: 10, new_items: 50, max_run: 2 }, /"max_run" is 2.* 5 would work/],
  [{ response_mode: "similar" }, /"similar" partner/],
  [{ follow_up: "source" }, /needs 2 to 8 conditions/],
  [{ response_mode: "rating", follow_up: "confidence" }, /cannot be used with "rating"/],
  [{ pairs: true, studied: 10, lures: 1 }, /at least 2/],
  [{ tests: [{ name: "a" }, { name: "a" }] }, /"a", which is taken/],
  [{ parts: ["later"] }, /The parts are encoding, test/],
  [{ words: ["a", "A", "b"] }, /twice/],
  [{ words: ["a|b", "c"] }, /"\|"/],
  [{ distractor_duration: 120 }, /give 120000/],
  [{ words: pool(24), studied: 10, practice: true }, /"practice" needs 18 words/],
  [{ encoding: { deep: { answers: ["a", "b"] } } }, /"encoding.deep.question" is needed/],
])("refuses %j", (options, message) => expect(() => generateSequence(options)).toThrow(message));
