// List learning over sessions, from the saved files to the report.
import { simulateTimeline } from "@jspsych/test-utils";
import { initJsPsych } from "jspsych";
import Papa from "papaparse";

import { reportOn } from "../../packages/analysis/src/testing/report";
import { pick, score } from "../../packages/analysis/src/testing/score";
import * as learning from "../../packages/plugin-list-learning/src";
import { EXAMPLES } from "../../packages/tasks/src";
import { rowsOfType, times } from "../support/labels";

const { simulate } = learning.utils;
const [REY, TESTING] = [EXAMPLES.verbalLearning.options, EXAMPLES.testingEffect.options];
const jol = { name: "jol", question: "Will you recall it?", slider: [0, 100] };
const itemsIn = (rows, step) => rowsOfType(rows, "item").filter((row) => row.step === step);

function fileOf(rows, study_session, participant = "ana") {
  const all = rows.map((row) => ({
    ...row,
    participant,
    study_run_id: participant + study_session,
    study_session,
    task_seed: participant + study_session,
    simulated: false,
  }));
  return Papa.unparse(all, { columns: [...new Set(all.flatMap(Object.keys))] });
}
const studyOf = (options, observer) =>
  Object.fromEntries(
    times(24, (at) => [
      `${at}.csv`,
      fileOf(
        simulate({ ...options, seed: at >> 1, turn: at >> 1, session: 1 + (at % 2) }, observer),
        1 + (at % 2),
        `p${at >> 1}`,
      ),
    ]),
  );

it("gives the retention of a later session from the earlier file", async () => {
  const [first, second] = [1, 2].map((session) =>
    simulate({ ...REY, seed: 1, session }, { condition_shares: { delayed: 0.5 } }),
  );
  const typed = (rows) => rows.filter((row) => row.response).length;
  const { rows, messages } = await score({ a: fileOf(first, 1), b: fileOf(second, 2) });
  const last = itemsIn(first, "learning").filter((row) => row.pass === 5);
  expect([Number(rows[1].retention), rows[1].flags, messages]).toEqual([
    expect.closeTo(typed(itemsIn(second, "delayed")) / typed(last)),
    "",
    "",
  ]);
});

it("takes no retention from another use's list of the same name", async () => {
  const jsPsych = initJsPsych();
  const use = (seed, procedure) =>
    learning.createTimeline(jsPsych, { seed, studied: 5, procedure });
  await jsPsych.simulate(
    [use(1, [{ study: true, test: "free" }]), use(2, [{ study: true }, { test: "free" }])],
    "data-only",
  );
  expect(rowsOfType(jsPsych.data.get().values(), "item").at(-1).last_recall).toBeNull();
});

it("leaves out the words that an edit put in a later session's list", async () => {
  const day = (session, from) =>
    simulate(
      { ...REY, seed: 1, session, words: times(50, (at) => `w${from + at}`) },
      { d_prime: 100 },
    );
  const [first, second] = [day(1, 0), day(2, 3)];
  const studied = itemsIn(first, "learning").map((row) => row.stimulus);
  const kept = itemsIn(second, "delayed")[0]
    .list_words.split("|")
    .filter((word) => studied.includes(word));
  const { rows, messages } = await score({ a: fileOf(first, 1), b: fileOf(second, 2) });
  expect(kept.length).toBeLessThan(15);
  expect(pick(rows, "n_studied", "n_targets")[1]).toBe(`${kept.length} ${kept.length}`);
  expect(messages).toMatch("are left out, since none of the participant's files shows");
});

it("copies a judgement to a test in a later session", async () => {
  const procedure = [
    { study: true },
    { name: "predict", judge: jol },
    { name: "final", test: "cued", session: 2 },
  ];
  const [first, second] = [1, 2].map((session) =>
    simulate({ seed: 1, studied: 30, procedure, session }),
  );
  const judged = itemsIn(first, "predict").map((row) => [
    row.judgement_jol,
    itemsIn(second, "final").some((each) => each.stimulus === row.stimulus && each.correct),
  ]);
  const signs = judged.flatMap(([x, y]) => judged.map(([u, v]) => Math.sign((x - u) * (y - v))));
  const { rows } = await score({ a: fileOf(first, 1), b: fileOf(second, 2) });
  expect(Number(rows[1].gamma_jol)).toBeCloseTo(
    signs.reduce((a, b) => a + b) / signs.filter(Boolean).length,
  );
});

it("reports a verbal learning test by step, with its curve, and its recognition by d′", async () => {
  const text = (await reportOn(studyOf(REY))).text();
  for (const part of [
    "Learning curve",
    "Total recalled",
    "Retention",
    "List learning, recognition",
    "d′ ",
    "none: items repeat",
  ])
    expect(text).toContain(part);
});

it("reports the testing effect as one comparison", async () => {
  const text = (await reportOn(studyOf(TESTING, { condition_shares: { restudy: 0.5 } }))).text();
  expect(text).toMatch(/higher for condition “retrieve” than for “restudy”/);
});

it("is played on the screen as in Node", async () => {
  jest.useFakeTimers();
  jest.spyOn(document, "hasFocus").mockReturnValue(true);
  const procedure = [
    { study: true, test: "free", distractor_duration: 2000 },
    { duration: 5000, by_condition: { x: { study: true }, y: { test: "cued", feedback: true } } },
    { judge: jol, test: "cued", feedback: true },
    { test: "recognition", feedback: true },
  ];
  const options = {
    seed: 4,
    studied: 4,
    conditions: ["x", "y"],
    stimulus_duration: 500,
    recall_duration: 20_000,
    procedure,
    practice: true,
  };
  const jsPsych = initJsPsych();
  const run = await simulateTimeline(
    [learning.createTimeline(jsPsych, options)],
    "visual",
    {},
    jsPsych,
  );
  await jest.advanceTimersByTimeAsync(400_000);
  await run.finished;
  jest.useRealTimers();
  const answers = (rows) =>
    rowsOfType(rows, "item")
      .filter((row) => row.task_phase !== "distractor")
      .map((row) => [row.task_phase, row.stimulus, row.response, row.judgement_jol]);
  expect(answers(run.getData().values())).toEqual(answers(simulate(options)));
});
