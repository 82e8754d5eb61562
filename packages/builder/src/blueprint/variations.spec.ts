import { createRandom, shuffle } from "@jspsych-memory/core";

import { problemsOf } from "../checks/problems";
import { warningsOf } from "../checks/warnings";
import { differencesOf } from "../describe/differences";
import { methodsOf } from "../describe/methods";
import { plannedTasks } from "../describe/planned-tasks";
import { nback, refusals, studyOf } from "../testing/drafts";
import { stepsFor } from "../testing/evaluate";
import { factorEditor, keepPracticeEqual, vary } from "./edits";
import { taskStep } from "./templates";
import { openBlueprint } from "./upgrade";

const by = (factor, values) => ({
  factor,
  values: Object.entries(values).map(([level, value]) => ({ level, value })),
});
const inGroups = (steps, changes) =>
  studyOf(steps, { factors: [{ name: "group", levels: ["A", "B"] }], ...changes });
const given = (blueprint, group, session) =>
  stepsFor(blueprint, { conditions: { group }, session });
const tasksOf = (blueprint) => plannedTasks(blueprint, problemsOf(blueprint, { paths: [] }));
const surprise = (options) => ({
  ...taskStep("list-recall", { studied: 15, lists: 1, practice: true, ...options }),
  varied: { announce_test: by("group", { B: false }) },
});

it("gives each group and session its own values, whatever the levels are called", () => {
  const random = createRandom("variations");
  const pick = (values) => shuffle(random, values)[0];
  const factors = [
    { name: "arm", levels: ['a"b', "constructor", "`${1}`"] },
    { name: "pace", levels: ["1", "2"] },
  ];
  const choices = { n: [1, 3, [1, 2]], items: [20, 40, undefined], lures: [0, null, undefined] };
  for (let run = 0; run < 20; run++) {
    const table = Object.entries(choices).map(([name, values]) => {
      const { name: factor, levels } = pick([...factors, { levels: ["1", "2", "3"] }]);
      return [name, factor, Object.fromEntries(levels.map((level) => [level, pick(values)]))];
    });
    const varied = Object.fromEntries(table.map(([name, ...rest]) => [name, by(...rest)]));
    const draft = studyOf([{ ...nback(), varied }], { factors, sessions: { count: 3 } });
    const blueprint = openBlueprint("", JSON.parse(JSON.stringify(draft)), []);
    const conditions = { arm: pick(factors[0].levels), pace: pick(factors[1].levels) };
    const session = pick([1, 2, 3]);
    const [task] = stepsFor(blueprint, { conditions, session });
    for (const [name, factor, values] of table)
      expect(task[name]).toEqual(values[factor ? conditions[factor] : session]);
    expect(task.load_order).toBe(Array.isArray(task.n) ? "fixed" : undefined);
  }
});

it("gives each group its own words", () => {
  const pool = { kind: "words", sheet: "a\nb\nc\nd" };
  const step = { ...nback(pool), varied: { words: by("group", { B: "w\nx\ny\nz" }) } };
  const shown = (group) =>
    given(inGroups([step]), group)[0].words.map((each) => each.stimulus ?? each);
  expect([shown("A").join(""), shown("B").join("")]).toEqual(["abcd", "wxyz"]);
});

it("lets the delay of a test differ by group", () => {
  const tests = (session) => [{ name: "final", session }];
  const step = {
    ...taskStep("list-recognition", { studied: 10 }),
    varied: { tests: by("group", { A: tests(2), B: tests(3) }) },
  };
  const blueprint = inGroups([step], { sessions: { count: 3 } });
  const sessions = (group) => [1, 2, 3].filter((day) => given(blueprint, group, day).length > 0);
  expect([refusals(blueprint), sessions("A"), sessions("B")]).toEqual([[], [1, 2], [1, 3]]);
  expect(differencesOf(blueprint, tasksOf(blueprint))[1].following).toContain(
    "Step 1 is in sessions 1, 3.",
  );
  vary(blueprint, step, "studied", "session");
  expect(refusals(blueprint)).toEqual([
    expect.stringMatching(/^studied: .*cannot differ by session/),
  ]);
});

it("keeps what was set for a session, in place of the carried level and the first practice", () => {
  const step = taskStep("dual-nback", { n: 2, practice: true });
  const blueprint = studyOf([step], { sessions: { count: 3 } });
  const second = () => stepsFor(blueprint, { session: 2, previous: { next_n: 5 } })[0];
  expect(second()).toMatchObject({ n: 5, practice: false });
  for (const option of ["n", "practice"]) vary(blueprint, step, option, "session");
  expect(second()).toMatchObject({ n: 2, practice: false });
  step.varied.practice.values[0].value = true;
  expect(second().practice).toBe(true);
});

it("practises a task only once, also where practice is its default", () => {
  const blueprint = studyOf([taskStep("span")], { sessions: { count: 2 } });
  expect([1, 2].map((session) => stepsFor(blueprint, { session })[0].practice)).toEqual([
    true,
    false,
  ]);
});

it("says whose mistake it is", () => {
  expect(refusals(inGroups([surprise({ lists: 2 })]))).toEqual([
    "lists: For group B: “Lists” must be 1 with “Tell people about the test” unticked, since a second test is no surprise.",
  ]);
});

it("follows a renamed factor and level, and has no effect once the factor is gone", () => {
  const blueprint = inGroups([surprise()]);
  factorEditor(blueprint, blueprint.factors[0])({ name: "told", levels: ["yes", "no"] });
  const announced = (told) => stepsFor(blueprint, { conditions: { told } })[0].announce_test;
  expect([announced("yes"), announced("no")]).toEqual([undefined, false]);
  blueprint.factors = [];
  expect(announced("no")).toBe(undefined);
});

it("follows levels that are renamed while one is added, and says when it cannot", () => {
  const blueprint = inGroups([surprise()]);
  const edit = (levels) => factorEditor(blueprint, blueprint.factors[0])({ levels });
  edit(["told", "surprised", "third"]);
  expect(given(blueprint, "surprised")[0].announce_test).toBe(false);
  for (const levels of [[], ["x", "y"]]) edit(levels);
  expect(refusals(blueprint)).toEqual([
    expect.stringMatching(/chosen for surprised, and no group/),
  ]);
});

it("does not start again for a group that was tested at once, while another has its delayed test", () => {
  const procedure = (session) => [
    { name: "first", study: true },
    { name: "final", test: "cued", session },
  ];
  const step = {
    ...taskStep("list-learning", {}),
    varied: { procedure: by("group", { A: procedure(1), B: procedure(2) }) },
  };
  const blueprint = inGroups([step], { sessions: { count: 2 } });
  const sessions = (group) => [1, 2].filter((day) => given(blueprint, group, day).length > 0);
  expect([refusals(blueprint), sessions("A"), sessions("B")]).toEqual([[], [1], [1, 2]]);
});

describe("a surprise test for one group", () => {
  it("takes the practice from both", () => {
    const blueprint = inGroups([surprise()]);
    expect(keepPracticeEqual(blueprint)).toMatch(/off for all groups/);
    expect([given(blueprint, "A")[0].practice, keepPracticeEqual(blueprint)]).toEqual([
      false,
      undefined,
    ]);
  });

  it("is listed with the instructions, the practice and the delay that follow", () => {
    const blueprint = inGroups([surprise()]);
    const [told, surprised] = differencesOf(blueprint, tasksOf(blueprint));
    expect([told.chosen, surprised.chosen]).toEqual([
      ["Step 1, Tell people about the test: yes"],
      ["Step 1, Tell people about the test: no"],
    ]);
    expect(told.following.join(" ")).toMatch(/^Participants were told .* they practised/);
    expect(surprised.following.join(" ")).toMatch(/did not mention a memory test.* the delay/);
    expect(methodsOf(blueprint, tasksOf(blueprint)).paragraphs[1]).toMatch(
      /1 list of 15 words.* For group A: Participants were told.* For group B: The task's/,
    );
  });

  it("is not made by a page of text, and Build says so", () => {
    const page = { kind: "text", prompt: "You will be tested.", only: ["group", "A"] };
    const warnings = (step) => warningsOf(inGroups([page, step]), [], () => false);
    expect(warnings(taskStep("list-recall"))[0].text).toMatch(/itself tells every group/);
    expect(warnings(surprise())).toEqual([]);
  });
});

it("lists a step that delays one group's test", () => {
  const half = (part) => taskStep("list-recognition", { studied: 10, parts: [part] });
  const blueprint = inGroups([
    half("encoding"),
    { ...nback(), only: ["group", "B"] },
    half("test"),
  ]);
  const [first, second] = differencesOf(blueprint, tasksOf(blueprint));
  expect([first.following, second.following.at(-1)]).toEqual([
    [],
    "Step 2 lengthens the delay between a list and its test.",
  ]);
});
