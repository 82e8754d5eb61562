import { pathsThrough } from "../blueprint/paths";
import { taskStep, TEMPLATES } from "../blueprint/templates";
import { englishLeft } from "../checks/warnings";
import { describeStudy } from "../describe/methods";
import { give, nback, refusals, studyOf } from "../testing/drafts";
import { evaluate, stepsFor } from "../testing/evaluate";
import { poolItems } from "./pools";

const delayed = (session) =>
  taskStep("list-recognition", { tests: [{ name: "now" }, { name: "later", session }] });
const part = (name, options) => taskStep("list-recognition", { parts: [name], ...options });

it.each([
  [
    studyOf([part("test"), part("encoding")]),
    /^parts: “Play only” has only tests, so an earlier step/,
  ],
  [
    studyOf([part("encoding", { studied: 40 }), part("test")]),
    /^studied: “Items in each list” must be the same as/,
  ],
  [
    studyOf([{ ...part("encoding"), only: ["arm", "a"] }, part("test")], {
      factors: [{ name: "arm", levels: ["a", "b"] }],
    }),
    /^parts: “Play only” has only tests/,
  ],
  [
    studyOf([nback(), taskStep("list-recognition", { studied_in: "N-back" })]),
    /^studied_in: “Test the items of an earlier task” must name a task that comes earlier: nback/,
  ],
  [studyOf([delayed(2)]), /in session 2, and would never be played. Under Groups and sessions/],
  [studyOf([nback(), delayed(3)], { sessions: { count: 2 } }), /at least 3 sessions/],
  [
    studyOf([nback(), { ...delayed(2), sessions: [2] }], { sessions: { count: 2 } }),
    /in session 1, .* Tick it here/,
  ],
  [studyOf([delayed(3)], { sessions: { count: 3 } }), /There is no step in session 2/],
  [
    studyOf([taskStep("list-recognition", { studied: 200 })]),
    /^sheet: The list needs .*\. “Items in each list” at \d+, “New items in the test” at \d+ would work/,
  ],
  [
    studyOf([taskStep("list-recall", { encoding: { deep: { answers: ["a", "b"] } } })]),
    /^encoding.deep.question: “Question” is needed/,
  ],
  [
    studyOf([taskStep("list-recognition", { parts: ["encoding"] })], {
      options: { order: "random" },
    }),
    /^order: Step 1 .* must be fixed/,
  ],
])("refuses a list that cannot be played as planned (%#)", (blueprint, message) => {
  expect(refusals(blueprint)).toEqual([expect.stringMatching(message)]);
});

it("lets other tasks stand between a list and its test, and a test take an earlier task's items", () => {
  const steps = [part("encoding"), nback(), part("test", { show_instructions: false })];
  expect(
    refusals(studyOf([...steps, taskStep("list-recognition", { studied_in: "nback" })])),
  ).toEqual([]);
});

it("gives a delayed test the options of its list, and leaves it out of a session in between", () => {
  const blueprint = studyOf([nback(), delayed(3)], { sessions: { count: 3 } });
  const [first, second, third] = [1, 2, 3].map((session) => stepsFor(blueprint, { session })[1]);
  expect([second, third, first.forms]).toEqual([undefined, first, undefined]);
  expect(pathsThrough(blueprint)[0].visits.map(({ sessions }) => sessions)).toEqual([
    [1],
    [2],
    [3],
  ]);
});

it("finds the file of a pair, and leaves a column that only numbers pairs alone", async () => {
  const step = nback({ kind: "images", sheet: "stimulus,pair\na.png,b c.png\nd.png,7" });
  await give(
    [step],
    step,
    new Map(),
    ["a.png", "b c.png", "d.png"].map((name) => [name, name]),
  );
  expect(poolItems(step.pool).map(({ pair }) => String(pair))).toEqual(["pictures/b_c.png", "7"]);
});

it("takes the column of right answers as the sheet spells it", () => {
  const step = taskStep("list-recall", {
    encoding: { deep: { question: "Alive?", correct: "Is alive" } },
  });
  expect(stepsFor(studyOf([step]))[0].encoding.deep.correct).toBe("is_alive");
});

it("warns of a template's English questions in a study in another language", () => {
  const { blueprint } = TEMPLATES["levels-of-processing"].make();
  expect(englishLeft({ ...blueprint, lang: "de" })).toMatchObject([{ option: "encoding" }]);
});

it("pays a bonus for recall as for recognition, and averages only the runs that had a test", () => {
  const blueprint = studyOf([nback(), taskStep("list-recall")], { bonus: { max: 2 } });
  const { amount } = evaluate(blueprint).bonus;
  const runs = [
    { youden_j: 0.5 },
    { p_recall: 0, p_recall_lenient: 0.25 },
    { youden_j: -0.4 },
    { youden_j: null },
  ];
  expect([amount(runs), amount(runs.slice(3))]).toEqual([0.5, 0]);
  expect(describeStudy(blueprint)).toMatch("Youden's J above zero or proportion recalled");
});
