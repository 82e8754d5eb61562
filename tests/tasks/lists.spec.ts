import { readFileSync } from "node:fs";

import { Run } from "@jspsych-memory/core";
import { task as listRecognition } from "@jspsych-memory/plugin-list-recognition/task";
import * as jsPsychModule from "jspsych";
import { simulateTimeline } from "@jspsych/test-utils";
import { initJsPsych } from "jspsych";

import * as learning from "../../packages/plugin-list-learning/src";
import * as recall from "../../packages/plugin-list-recall/src";
import * as recognition from "../../packages/plugin-list-recognition/src";
import { rowsOfType } from "../support/labels";

jest.useFakeTimers();
beforeEach(() => jest.spyOn(document, "hasFocus").mockReturnValue(true));

const encoding = {
  deep: { question: "Is it alive?", answers: ["Yes", "No"] },
  shallow: { question: "Has it an E?", answers: ["Yes", "No"] },
};
const answers = (rows) =>
  rowsOfType(rows, "item")
    .filter((row) => row.task_phase !== "distractor")
    .map((row) => [row.task_phase, row.stimulus, row.response, row.follow_up_response]);

describe.each([
  ["source", recognition, { encoding, follow_up: "source", distractor_duration: 4000 }],
  ["forced choice", recognition, { response_mode: "forced_choice", practice: true }],
  ["free recall", recall, { lists: 2, recall_duration: 30_000 }],
  ["cued recall", recall, { lists: 1, recall: "cued" }],
])("%s", (_, task, own) => {
  it.each(["data-only", "visual"])("is simulated in %s mode as in Node", async (mode) => {
    const options = { seed: 4, studied: 6, stimulus_duration: 500, ...own };
    const jsPsych = initJsPsych();
    const run = await simulateTimeline([task.createTimeline(jsPsych, options)], mode, {}, jsPsych);
    if (mode === "visual") await jest.advanceTimersByTimeAsync(200_000);
    await run.finished;
    const rows = run.getData().values();
    expect(answers(rows)).toEqual(answers(task.utils.simulate(options)));
    expect(rowsOfType(rows, "task")[0]).toMatchObject({
      ...task.utils.score(rows),
      complete: true,
    });
  });
});

it("goes on from rows in which an earlier release stored the practice list as warm-up items", () => {
  const script = readFileSync("tests/fixtures/release-3/list-recognition.min.js", "utf8");
  const released = new Function("jsPsychModule", `${script}; return jsPsychMemoryListRecognition;`)(
    jsPsychModule,
  );
  const options = { seed: 3, studied: 6, practice: true };
  const all = released.utils
    .simulate(options, { d_prime: 100 })
    .filter((row) => row.row_type === "item");
  expect(all.filter((row) => row.item_type === "warmup")).toHaveLength(3);
  const stored = all.slice(0, all.findIndex((row) => row.task_phase === "encoding") + 4);

  const run = new Run(listRecognition, { rows: stored });
  run.begin(listRecognition.resolve(options));
  expect([...run.practiceBlocks()]).toEqual([]);
  const block = run.testBlocks().next().value;
  expect([block.config.identity.task_phase, block.nextItem.stimuli[0]]).toEqual([
    "encoding",
    all[stored.length].stimulus,
  ]);
  expect(run.taskRow()).toMatchObject({ practice_passed: true, practice_attempts: 1 });
});

const procedure = [
  { name: "encoding", study: true },
  { name: "test", test: "recognition" },
];

it.each([
  ["list recognition", recognition, {}],
  ["list learning", learning, { procedure }],
])("tests the list that %s showed earlier on the page, without a seed", async (_, task, own) => {
  const jsPsych = initJsPsych();
  // The two lists have pools of their own, since a word that came in both would not be scored twice.
  const uses = ["a", "b"].flatMap((pool) => {
    const words = Array.from({ length: 200 }, (_, at) => pool + at);
    return ["encoding", "test"].map((part) =>
      task.createTimeline(jsPsych, { ...own, words, studied: 8, parts: [part] }),
    );
  });
  const run = await simulateTimeline(uses, "data-only", {}, jsPsych);
  await run.finished;
  const rows = run.getData().values();
  const totals = rowsOfType(rows, "task");
  expect([totals[1].n_targets, totals[3].n_targets]).toEqual([8, 8]);
  const seeds = totals.map((row) => row.task_seed);
  expect(seeds).toEqual([seeds[0], seeds[0], seeds[2], seeds[2]]);
  expect(seeds[2]).not.toBe(seeds[0]);
});
