// What every task with one stream must do, in jsPsych.
import { pressKey, simulateTimeline, startTimeline } from "@jspsych/test-utils";
import { initJsPsych } from "jspsych";

import * as recognition from "../../packages/plugin-continuous-recognition/src";
import * as flashback from "../../packages/plugin-flashback/src";
import * as nback from "../../packages/plugin-nback/src";
import * as spatial from "../../packages/plugin-spatial-nback/src";
import { rowsOfType, stimuliOf, times } from "../support/labels";

jest.useFakeTimers();
beforeEach(() => jest.spyOn(document, "hasFocus").mockReturnValue(true));

const BARE = { show_instructions: false, show_start: false, show_results: false };
/** The item columns that only some designs of recognition write. */
const OPT_IN = new RegExp(
  "^(resumed_after|trigger_times|match_by|similarity_bin|answer_mode|rating|vigilance_lags|" +
    "planned_image_size|balance_category|confidence_rt|similar_to|shown_|reuse_allowed)",
);
const JSPSYCH_COLUMNS = ["trial_type", "trial_index", "plugin_version", "time_elapsed"];
const TYPE_OF = { 0: "boolean", 1: "string", 2: "number", 3: "number" };

async function simulated(build, observer = {}, mode = "data-only") {
  const jsPsych = initJsPsych();
  const timeline = [build(jsPsych)].flat();
  const run = await simulateTimeline(timeline, mode, { default: { observer } }, jsPsych);
  if (mode === "visual") await jest.advanceTimersByTimeAsync(120_000);
  await run.finished;
  return run.getData().values();
}

describe.each([
  ["spatial-nback", spatial, { n: [1, 2], items: 12 }, [0, 1, 0, 2], "m"],
  ["nback", nback, { n: [1, 2], items: 12 }, [..."BCBD"], "m"],
  [
    "flashback",
    flashback,
    { blocks: 1 },
    ["solid-star", "solid-circle", "solid-star", "outline-star"],
    "ArrowLeft",
  ],
  [
    "continuous-recognition",
    recognition,
    { lags: [{ min: 2, max: 5, count: 6 }] },
    ["a", "b", "a", "c"],
    "s",
  ],
])("%s", (name, task, options, stimuli, yesKey) => {
  const whole = (extra) => (jsPsych) =>
    task.createTimeline(jsPsych, { seed: 7, ...options, ...extra });
  const tested = (rows) => rowsOfType(rows, "item").filter((row) => row.task_phase === "test");
  const handBuilt = (jsPsych, parameters) => ({
    timeline: [{ type: task.default, stimulus: jsPsych.timelineVariable("s"), ...parameters }],
    timeline_variables: stimuli.map((s) => ({ s })),
  });

  it("writes exactly the columns of info.data, with their types", async () => {
    const warn = jest.spyOn(console, "warn");
    const rows = await simulated(whole({ practice: true }));
    const { data, version } = task.default.info;
    for (const row of rowsOfType(rows, "item")) {
      const written = Object.keys(data).filter((column) => !OPT_IN.test(column));
      expect(Object.keys(row).sort()).toEqual([...written, ...JSPSYCH_COLUMNS].sort());
      expect(row).toMatchObject({ trial_type: `memory-${name}`, plugin_version: version });
      const mistyped = written.filter(
        (column) => row[column] !== null && typeof row[column] !== TYPE_OF[data[column].type],
      );
      expect(mistyped).toEqual([]);
    }
    expect(
      rows.flatMap(Object.values).filter((cell) => cell === undefined || cell instanceof Object),
    ).toEqual([]);
    expect(rows.every((row) => row.memory_task === name)).toBe(true);
    expect(warn).not.toHaveBeenCalled();
  });

  it("writes summaries that equal a re-score of the items, in any order", async () => {
    const rows = await simulated(whole({ practice: true, ...BARE }));
    expect(rowsOfType(rows, "task")).toMatchObject([task.utils.score([...rows].reverse())]);
    const headline =
      { flashback: "youden_j", "continuous-recognition": "d_prime" }[name] ?? "balanced_accuracy";
    expect(tested(rows).at(-1)[headline]).toBe(rowsOfType(rows, "block").at(-1)[headline]);
  });

  it("gives the same answers in both simulation modes and in Node", async () => {
    const answers = (rows) =>
      rowsOfType(rows, "item").map((row) => [row.stimulus, row.response, row.simulated]);
    const observer = { d_prime: 1, load_shares: [1, 0.5] };
    const expected = answers(task.utils.simulate({ seed: 7, ...options }, observer));
    expect(answers(await simulated(whole(), observer))).toEqual(expected);
    expect(answers(await simulated(whole(), observer, "visual"))).toEqual(expected);
  });

  it("gives 7 and '7' one sequence, whatever practice does, and leaves Math.random alone", async () => {
    const random = jest.spyOn(Math, "random");
    const plain = stimuliOf(tested(task.utils.simulate({ ...options, seed: "7" })));
    expect(random).not.toHaveBeenCalled();
    random.mockRestore();
    expect(stimuliOf(tested(await simulated(whole({ practice: true }))))).toEqual(plain);
    expect(stimuliOf(tested(await simulated(whole({ seed: 8 }))))).not.toEqual(plain);
  });

  it.each([
    [{ d_prime: 100 }, true, 1],
    [{ criterion: 100 }, false, 3],
    [{ criterion: -100 }, false, 3],
  ])(
    "practises until observer %j passes or runs out",
    async (observer, practice_passed, practice_attempts) => {
      const [total] = rowsOfType(await simulated(whole({ practice: true }), observer), "task");
      const [without] = rowsOfType(await simulated(whole(), observer), "task");
      expect(total).toMatchObject({
        practice_passed,
        practice_attempts,
        hits: without.hits,
        n_targets: without.n_targets,
      });
    },
  );

  it("keeps repetitions apart", async () => {
    const rows = await simulated((jsPsych) => ({ timeline: [whole()(jsPsych)], repetitions: 2 }));
    const [first, second] = rowsOfType(rows, "task");
    expect([first.task_run, second.task_run, second.n_targets]).toEqual([1, 2, first.n_targets]);
    expect(second.task_run_id).not.toBe(first.task_run_id);
    expect(() => task.utils.score(rows)).toThrow(/several runs/);
  });

  it("replays a run from its recorded options", async () => {
    const rows = await simulated(whole({ seed: undefined, practice: true, counterbalance: true }));
    const recorded = JSON.parse(rowsOfType(rows, "task")[0].options);
    expect(stimuliOf(rowsOfType(task.utils.simulate(recorded), "item"))).toEqual(
      stimuliOf(rowsOfType(rows, "item")),
    );
  });

  it("makes one run of its units", async () => {
    const units = ["instructions", "practice", "test", "results"];
    const rows = await simulated((jsPsych) =>
      units.map((unit) => task.timelineUnits[unit](jsPsych, { seed: 7, ...options })),
    );
    expect(new Set(rows.map((row) => row.task_run_id)).size).toBe(1);
    expect(stimuliOf(tested(rows))).toEqual(stimuliOf(tested(await simulated(whole()))));
    expect(rowsOfType(rows, "task")[0].practice_attempts).toBeGreaterThan(0);
  });

  it("labels and scores a hand-built timeline", async () => {
    const jsPsych = initJsPsych();
    const parameters = { stimulus_duration: 200, blank_duration: 200 };
    const run = await startTimeline(
      [handBuilt(jsPsych, parameters), task.timelineUnits.summary(jsPsych)],
      jsPsych,
    );
    await jest.advanceTimersByTimeAsync(1100);
    await pressKey(yesKey);
    await jest.advanceTimersByTimeAsync(1000);
    await run.expectFinished();
    const rows = run.getData().values();
    expect(rows[2]).toMatchObject({ item: 3, item_type: "target", lag: 2, outcome: "hit" });
    expect(rows[4]).toMatchObject({
      row_type: "block",
      hits: 1,
      n_targets: 1,
      false_alarms: 0,
      complete: null,
    });
  });

  it("starts its history afresh when the block changes, or on `first`", async () => {
    const trial = (extra) => ({ type: task.default, stimulus: stimuli[0], ...extra });
    const rows = await simulated(() => [
      trial(),
      trial(),
      trial({ block: "b" }),
      trial({ block: "b", first: true }),
    ]);
    expect(rows.map((row) => [row.task_block, row.item])).toEqual([
      [1, 1],
      [1, 2],
      [2, 1],
      [3, 1],
    ]);
  });

  it("points to createTimeline when it has no stimulus", async () => {
    await expect(initJsPsych().run([{ type: task.default }])).rejects.toThrow(/createTimeline/);
  });

  it("refuses unknown text, and a column that is missing", () => {
    expect(() => whole({ text: { titel: "x" } })(initJsPsych())).toThrow(/"text.titel" is unknown/);
    expect(() => whole({ text: { title: "{oops}" } })(initJsPsych())).toThrow(
      /"text.title" must be/,
    );
    const rows = task.utils.simulate().map((row) => ({ ...row, response: undefined }));
    expect(() => task.utils.score(rows)).toThrow(/"response" is missing/);
  });

  it("swaps sides for about half of all seeds", () => {
    const swapped = times(
      100,
      (seed) => task.utils.simulate({ seed, counterbalance: true })[0].keys_swapped,
    );
    expect(Math.abs(swapped.filter(Boolean).length - 50)).toBeLessThan(15);
  });
});

it.each([
  ["constant_response|at_or_below_chance", () => ({ response: "match", rt: 500 })],
  ["anticipations", (row) => ({ rt: row.item < 6 ? 149 : 150 })],
  ["", (row) => ({ rt: row.item < 5 ? 149 : 150 })],
  ["interrupted", (row) => ({ interrupted: row.item === 9 })],
  ["late_frames", (row) => ({ onset_error: row.item < 3 ? 18 : 16 })],
  ["", (row) => ({ onset_error: row.item < 2 ? 18 : 16 })],
])("flags %j at its threshold (%#)", (flags, change) => {
  const items = rowsOfType(spatial.utils.simulate({ seed: 1 }, { d_prime: 100 }), "item");
  expect(spatial.utils.score(items.map((row) => ({ ...row, ...change(row) }))).flags).toBe(flags);
});

it("starts a returning participant of Flashback at the level they reached", async () => {
  const firstLevel = async (remember_level) => {
    const jsPsych = initJsPsych();
    const run = await startTimeline(
      [flashback.createTimeline(jsPsych, { ...BARE, blocks: 1, remember_level })],
      jsPsych,
    );
    await jest.advanceTimersByTimeAsync(60_000);
    return run.getData().values()[0].level;
  };
  expect([await firstLevel("p1"), await firstLevel("p1"), await firstLevel("p2")]).toEqual([
    3, 2, 3,
  ]);
});
