import { Block, resolveObserver, Run } from "@jspsych-memory/core";
import fc from "fast-check";

import { taskNamed } from ".";
import { task as example } from "../../../examples/which-half";

// The example's view needs jsPsych, which cannot be loaded without a window.
jest.mock("@jspsych-memory/runtime", () => ({ createPlugin: () => ({}) }));

const pairs = Array.from({ length: 40 }, (_, at) => ({
  stimulus: `w${at}`,
  similar: `x${at}`,
  kind: at % 2,
}));
const RESTARTS = { practice: true, on_interruption: "restart" };

/** A list of options is a run in several parts. */
const DESIGNS = [
  [
    "spatial-nback",
    {
      ...RESTARTS,
      n: [0, 1, 2],
      load_order: "random",
      items: 14,
      blank_duration: { min: 100, max: 900 },
    },
  ],
  [
    "nback",
    { ...RESTARTS, adaptive: true, blocks: 4, items: 20, mixed_case: true, counterbalance: true },
  ],
  [
    "nback",
    [
      { n: 1, items: 12, practice: true },
      { adaptive: true, blocks: 2, items: 20 },
    ],
  ],
  ["dual-nback", { ...RESTARTS, blocks: 3 }],
  ["flashback", { ...RESTARTS, blocks: 4 }],
  ["continuous-recognition", { practice: true }],
  [
    "continuous-recognition",
    [
      { practice: true, confidence: true, items: 12 },
      { lives: 2, items: 20 },
    ],
  ],
  [
    "continuous-recognition",
    {
      words: pairs,
      response_mode: "similar",
      balance_by: "kind",
      items: 20,
      practice: { items: 6 },
    },
  ],
  [
    "list-recognition",
    {
      studied: 8,
      lists: 2,
      practice: true,
      distractor_duration: 5000,
      tests: [{ name: "a" }, { name: "b" }],
    },
  ],
  [
    "list-recognition",
    { studied: 8, announce_test: false, practice: true, follow_up: "remember_know" },
  ],
  ["list-recall", { studied: 6, lists: 3, practice: true, distractor_duration: 5000 }],
  [
    "list-learning",
    {
      studied: 4,
      practice: true,
      procedure: [
        { study: true, test: "cued", until: 0.8, times: 3 },
        { list: "b", study: true, test: "free", distractor_duration: 5000 },
        {
          list: "a",
          judge: { name: "jol", question: "Sure?", slider: [0, 9] },
          test: "recognition",
          lures_from: "b",
        },
      ],
    },
  ],
  ["span", { sequences: 6 }],
  ["span", { lengths: "ascending", start_length: 5, stimuli: "blocks" }],
  ["span", { processing: "sums", sequences: 3 }],
  ["span", { processing: "symmetry", sequences: 3, practice: false }],
  ["change-detection", { items: 12, blocks: 2 }],
  ["which-half", { blocks: 5 }],
];

/** Gives the rows of each block that is played, and then the summaries. The same block gets the same answers. */
function play(task, parts, seed, rows = undefined) {
  const run = new Run(task, { rows, person: { id: "7", seed: "p", turn: 3 } });
  const observer = resolveObserver(task.observer, { [task.observer.ability]: 2, lapse_rate: 0.05 });
  const stretches = [];
  for (const options of parts) {
    // A rebuilt run takes the seed that was drawn from its rows.
    run.begin({ ...task.resolve(options), seed: rows?.length ? undefined : seed }, options);
    for (const steps of [run.practiceBlocks(), run.testBlocks()]) {
      for (const block of steps) {
        if (!(block instanceof Block)) continue;
        while (!block.isOver) {
          const { replies, timing } = block.simulate(block.nextItem, observer);
          const interrupted = replies[0]?.rt > 1350;
          block.record(block.nextItem, { replies, timing: { ...timing, interrupted } });
        }
        stretches.push([...block.rows, run.close(block)]);
      }
    }
  }
  return JSON.parse(JSON.stringify([...stretches, [...run.partRows(), run.taskRow()]]));
}

const taskOf = (name) => (name === example.name ? example : taskNamed(name));

it.each(DESIGNS)(
  "%s goes on from any block boundary as if it had not been cut (%#)",
  (name, options) => {
    const [task, parts] = [taskOf(name), [options].flat()];
    const property = fc.property(fc.nat(), (seed) => {
      const whole = play(task, parts, seed);
      for (let cut = 1; cut < whole.length; cut++) {
        const stored = whole.slice(0, cut).flat().reverse();
        expect(play(task, parts, seed, stored)).toEqual(whole.slice(cut));
      }
    });
    fc.assert(property, { seed: 21, numRuns: 6 });
  },
);

it("gives a block that was cut off a fresh attempt, at the same level", () => {
  const task = taskNamed("flashback");
  const [first, second] = play(task, [{ blocks: 2 }], 1);
  const [again, summaries] = play(task, [{ blocks: 2 }], 1, [...first, ...second.slice(0, 5)]);
  expect(again[0]).toMatchObject({
    task_block: 2,
    block_attempt: 2,
    level: second[0].level,
    item: 1,
  });
  expect(again.map((row) => row.stimulus)).not.toEqual(second.map((row) => row.stimulus));
  expect(summaries.at(-1)).toMatchObject({ complete: true, n_blocks: 2, restarts: 1 });
});

it("refuses rows that other settings gave", () => {
  const task = taskNamed("nback");
  const [first] = play(task, [{ blocks: 2 }], 1);
  expect(() => play(task, [{ blocks: 2, stimuli: "digits" }], 1, first)).toThrow(
    "item 1 of test block 1 was played with other settings",
  );
});
