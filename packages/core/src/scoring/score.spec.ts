import { Run } from "../run/run";
import { answer, PERFECT, toyTask } from "../testing/toy-task";
import { neglectedAnswers } from "./practice";
import { itemOrder, scoreBlock, scoreParts, scoreRun } from "./score";
import { selectItems } from "./select-items";

const task = toyTask({
  columns: { item: { later: { type: "integer", nullable: true } }, block: {}, part: {}, task: {} },
  scores: { run: (blocks) => ({ order: blocks.map(({ summary }) => summary.hits).join() }) },
  parts: { types: ["part"], of: (items) => [{ columns: {}, items }] },
});

function block(answers, columns = {}) {
  const [opened] = new Run(task).testBlocks();
  return answer(opened, answers).map((row) => ({ ...row, task_run_id: "r", ...columns }));
}

it("scores the last attempt at each test block, whatever the order of the rows", () => {
  const rows = [
    ...block("-nyyn", { task_phase: "practice" }),
    ...block("-ny", { task_blocks: 2, abandoned: true }),
    ...block(PERFECT, { task_blocks: 2, block_attempt: 2 }),
    ...block("-ynnn", { task_blocks: 2, task_block: 2 }),
  ];
  for (const ordered of [rows, [...rows].reverse()]) {
    expect(scoreRun(task, ordered)).toMatchObject({
      hits: 3,
      misses: 1,
      false_alarms: 0,
      n_blocks: 2,
      restarts: 1,
      order: "2,1",
      complete: true,
      flags: "interrupted",
    });
    expect(scoreParts(task, ordered)).toMatchObject([{ hits: 3, misses: 1, complete: true }]);
  }
});

it("leaves out a block whose last attempt was abandoned, even if one row alone says so", () => {
  const left = block("-ny", { task_block: 2, task_blocks: 2 });
  left[2].abandoned = true;
  expect(scoreRun(task, [...block(PERFECT, { task_blocks: 2 }), ...left])).toMatchObject({
    misses: 0,
    false_alarms: 0,
    n_blocks: 1,
    restarts: 1,
    complete: false,
  });
});

it.each([
  ["every item", block(PERFECT), true],
  ["a missing item", block(PERFECT).filter(({ item }) => item !== 3), false],
  ["a missing block", block(PERFECT, { task_blocks: 2 }), false],
  ["a short block", [...block(PERFECT), ...block("-y", { task_block: 2, task_blocks: 2 })], false],
  ["no plan", block(PERFECT, { task_blocks: null, block_items: null }), null],
  ["no item", [], false],
])("says whether a run with %s is complete", (_, rows, complete) => {
  expect(scoreRun(task, rows)).toMatchObject({ complete, restarts: 0 });
});

it("calls an empty block incomplete, and one of unplanned length neither", () => {
  expect(scoreBlock(task, [], {}).complete).toBe(false);
  expect(scoreBlock(task, block(PERFECT, { block_items: null })).complete).toBeNull();
});

describe("selecting a run's items", () => {
  it("takes this task's item rows, and fills in columns that came after them", () => {
    const old = block(PERFECT, { early_presses: undefined });
    const rows = [{ ...old[0], memory_task: "other" }, { ...old[0], row_type: "block" }, ...old];
    const items = selectItems(task, { values: () => rows });
    expect(items).toHaveLength(5);
    expect(items[0]).toMatchObject({ later: null, early_presses: 0 });
    expect(old[0].later).toBeUndefined();
  });

  it.each([
    [{ task_run_id: "other" }, "several runs"],
    [{ schema_version: 2 }, "a later version"],
    [{ response: undefined }, '"response" is missing on item 2'],
    [{ stimulus: undefined }, '"stimulus" is missing'],
    [{ item_type: null }, '"item_type" is null'],
    [{ response: "yes" }, '"response" is "yes"'],
    [{ abandoned: "false" }, '"abandoned" is "false"'],
    [{ rt: "400" }, '"rt" is "400"'],
  ])("refuses %j", (change, message) => {
    const rows = block(PERFECT);
    Object.assign(rows[1], change);
    expect(() => selectItems(task, rows)).toThrow(message);
  });

  it("refuses rows without items", () => {
    expect(() => selectItems(task, [])).toThrow("Cannot score toy: there are no item rows.");
  });
});

it("hands a task its items in the order shown, and counts no practice attempt as a restart", () => {
  const ordered = toyTask({
    scores: {
      run: ([{ items }]) => ({ order: items.map(({ item }) => item).join("") }),
      block: (_, { items, summary }) => ({ seen: `${items.length}/${summary.hits}` }),
    },
  });
  const practice = block(PERFECT, { task_phase: "practice", block_attempt: 2 });
  const rows = [...block(PERFECT).reverse(), ...practice];
  expect(scoreRun(ordered, rows)).toMatchObject({ order: "12345", restarts: 0 });
  expect(scoreBlock(ordered, practice).seen).toBe("5/2");
});

it.each([
  ["encoding", "late_frames"],
  ["practice", ""],
])("flags a run whose %s ran slow: %j", (task_phase, flags) => {
  const withList = { ...task, phases: { encoding: task.phases.test, ...task.phases } };
  const rows = [...block(PERFECT, { task_phase, onset_error: 120 }), ...block(PERFECT)];
  expect(scoreRun(withList, rows).flags).toBe(flags);
});

it("orders practice by its whole rounds, and then each test round by its phases", () => {
  const order = [
    ...["practice_encoding 1 1 1", "practice 1 1 1", "practice_encoding 1 2 1", "practice 1 2 1"],
    ...[
      "encoding 1 1 1",
      "encoding 1 2 1",
      "test 1 1 1",
      "test 1 1 2",
      "encoding 2 1 1",
      "test 2 1 1",
    ],
  ].map((line) => {
    const [task_phase, ...numbers] = line.split(" ");
    const [task_block, block_attempt, item] = numbers.map(Number);
    return { task_phase, task_block, block_attempt, item };
  });
  const compare = itemOrder({ encoding: {}, test: {} });
  expect(order.map((a) => order.map((b) => Math.sign(compare(a, b))))).toEqual(
    order.map((_, a) => order.map((_, b) => Math.sign(a - b))),
  );
});

describe("the end of a run", () => {
  const endsBlock = ({ response }) => response === "no_match";
  const withList = {
    ...task,
    phases: { encoding: { ...task.phases.test, endsBlock }, ...task.phases },
  };

  it.each([
    ["-yyyy", 0, true],
    ["-yn", 0, true],
    ["-yy", 0, false],
    ["-yyyy", 1, false],
  ])(
    "that only studied %s, with %i tests planned, is complete: %p",
    (answers, task_blocks, complete) =>
      expect(
        scoreRun(withList, block(answers, { task_phase: "encoding", task_blocks }).reverse())
          .complete,
      ).toBe(complete),
  );

  it("is where its rows say, if they can, and every block is whole", () => {
    const saying = { ...task, columns: { item: { ends_run: { type: "boolean" } } } };
    const [last, early] = [true, false].map((ends_run) =>
      block(PERFECT, { ends_run, task_block: 2, task_blocks: 9 }),
    );
    expect(
      [last, early, last.slice(0, 4), [...block("-y"), ...last]].map(
        (rows) => scoreRun(saying, rows).complete,
      ),
    ).toEqual([true, false, false, false]);
  });

  it("can be the task's own rule", () =>
    expect(
      [true, false].map(
        (ends) =>
          scoreRun({ ...task, endsRun: () => ends }, block(PERFECT, { task_blocks: 2 })).complete,
      ),
    ).toEqual([true, false]));
});

it("counts each break once, though all the rows after it carry its length", () => {
  const rows = block(PERFECT).map((row, at) => ({
    ...row,
    resumed_after: [null, 20, 20, 45, 45][at],
  }));
  expect(
    scoreRun(task, [
      ...rows,
      ...block(PERFECT, { task_block: 2, task_blocks: 2, resumed_after: 20 }),
    ]),
  ).toMatchObject({
    resumes: 3,
    break_seconds: 85,
    restarts: 0,
    flags: expect.stringContaining("interrupted"),
  });
});

it("gives a part the time of its own right answers, and no criterion if it shares items", () => {
  const rows = block("-ynyy").map((row, at) => ({ ...row, rt: [null, 300, 900, 950, 500][at] }));
  const many = [...rows, ...rows, ...rows];
  const own = [rows[0], rows[1], rows[3], rows[4], { ...rows[4], rt: null }];
  const of = () => [
    { items: many },
    { items: many, own },
    { items: many, own, isSharing: true },
    { columns: { alone: 1 } },
  ];
  const parts = scoreParts({ ...task, parts: { of } }, rows);
  expect(
    parts.slice(0, 3).map((part) => [part.median_correct_rt, part.criterion === null]),
  ).toEqual([
    [500, false],
    [400, false],
    [400, true],
  ]);
  expect([parts[3], scoreParts(task, rows, () => false), scoreParts(toyTask(), rows)]).toEqual([
    { alone: 1 },
    [],
    [],
  ]);
});

it.each([
  ["-ynyn", 0.8, []],
  ["-yyyy", 0.8, ["no_match"]],
  ["-nnnn", 0.8, ["match"]],
  ["-nnnn", 0.6, ["match"]],
  ["-nnnn", 0.5, []],
])(
  "finds in %s, at a criterion of %d, the neglected answers %j",
  (answers, criterion, neglected) => {
    const [channel] = task.phases.test.channels;
    expect(
      neglectedAnswers([{ ...channel, answers: undefined }, channel], block(answers), criterion),
    ).toEqual(neglected.map((each) => ({ channel: 1, answer: each })));
  },
);
