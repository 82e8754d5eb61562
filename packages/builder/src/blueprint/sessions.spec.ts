import { readFileSync } from "node:fs";

import { TASK_NAMES } from "@jspsych-memory/tasks";
import fc from "fast-check";

import { factorEditor } from "./edits";
import { describeStudy, methodsOf } from "../describe/methods";
import { plannedTasks } from "../describe/planned-tasks";
import { pathsThrough } from "./paths";
import { problemsOf } from "../checks/problems";
import { studyOfTasks, taskStep, TEMPLATES } from "./templates";
import { nback, refusals, studyOf } from "../testing/drafts";
import { evaluate, stepsFor } from "../testing/evaluate";
import { warningsOf } from "../checks/warnings";

const time = () => ({ name: "time", levels: ["morning", "evening"] });
const inSessions = (sessions, changes = {}) => studyOf([nback()], { sessions, ...changes });

it("gives each group, in each session, the steps that were placed there, and draws the same", () => {
  const step = fc.record({
    kind: fc.constantFrom("task", "text", "number"),
    only: fc.constantFrom(undefined, ["time", "morning"], ["time", "evening"]),
    sessions: fc.option(fc.subarray([1, 2, 3], { minLength: 1 }), { nil: undefined }),
    apart: fc.boolean(),
  });
  const numbered = (own, at) =>
    own.kind === "task"
      ? { ...nback(undefined, { items: 100 + at }), ...own }
      : {
          ...own,
          prompt: String(100 + at),
          ...(own.kind === "number" && { name: "a", settings: {} }),
        };
  const numberOf = ({ items, prompt, stimulus }) =>
    Number(/\d+/.exec(items ?? prompt ?? stimulus)) - 100;
  const property = fc.property(fc.array(step, { minLength: 1, maxLength: 6 }), (given) => {
    const blueprint = studyOf(given.map(numbered), { sessions: { count: 3 }, factors: [time()] });
    for (const level of time().levels)
      for (const session of [1, 2, 3]) {
        const expected = given.flatMap(({ only, sessions }, at) =>
          (only?.[1] ?? level) === level && (sessions?.includes(session) ?? true) ? at : [],
        );
        expect(stepsFor(blueprint, { session, conditions: { time: level } }).map(numberOf)).toEqual(
          expected,
        );
        const { visits } = pathsThrough(blueprint).find(
          ({ group }) => (group[0]?.[1] ?? level) === level,
        );
        const { steps } = visits.find(({ sessions }) => sessions.includes(session));
        expect(steps.map((each) => blueprint.steps.indexOf(each))).toEqual(expected);
      }
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});

it("practises a task in its own first session, and leaves its items to the study", () => {
  const step = {
    ...taskStep("continuous-recognition", { items: 20, practice: true }),
    sessions: [2, 5],
  };
  const given = (session) => stepsFor(studyOf([step], { sessions: { count: 5 } }), { session })[0];
  expect([given(2), given(5)]).toMatchObject([{ practice: true }, { practice: false }]);
  expect(Object.keys(given(5))).not.toContain("forms");
  step.repeats = true;
  expect(given(5).reuse_items).toBe(true);
});

it("draws sessions that are alike once, and splits only by factors that change something", () => {
  const blueprint = studyOf([{ kind: "text", prompt: "Hello", sessions: [1] }, nback()], {
    sessions: { count: 4, local_hours: [{ from: 8.5, to: 11, group: "morning", session: 1 }] },
    factors: [{ name: "side", levels: ["left", "right"] }, time()],
  });
  expect(
    pathsThrough(blueprint).map(({ group, visits }) => [
      String(group),
      ...visits.map(({ sessions, hours }) => `${sessions} ${hours}`),
    ]),
  ).toEqual([
    ["time,morning", "1 8:30 to 11:00", "2,3,4 "],
    ["time,evening", "1 ", "2,3,4 "],
  ]);
});

it.each(["prolific", "link"])("gives %s a code for each session", (recruiter) => {
  const details = { completion_code: "ONE", completion_code_3: "THREE" };
  const codes = (sessions) => {
    const study = evaluate(inSessions(sessions, { recruiter, details }));
    return (study.prolific ?? study.recruiter).completion_code;
  };
  expect([codes({ count: 3 }), codes(undefined)]).toEqual([["ONE", "YOUR-CODE-2", "THREE"], "ONE"]);
});

it("warns of a code that gives another session's away", () => {
  const details = { completion_code: "A", completion_code_2: "B", completion_code_3: "A" };
  expect(warningsOf(inSessions({ count: 3 }, { details }), [], () => false)).toMatchObject([
    {
      option: "completion_code_3",
      text: expect.stringMatching(/^Session 1 has the same .* session 3/),
    },
  ]);
});

it.each([
  [
    inSessions({ count: 2, min_hours: 12, max_hours: 6 }),
    /^max_hours: “Longest gap” must be above “Shortest gap”, 12/,
  ],
  [inSessions({ count: 2, local_hours: [{ from: 8 }] }), /^local_hours.0.to: “To” /],
  [
    inSessions({ count: 2, local_hours: [{ from: 8, to: 9, group: "noon" }] }),
    /^local_hours.0.group: “Group” is "noon"/,
  ],
  [
    inSessions({ count: 2, local_hours: [{ from: 8, to: 9, session: 3 }] }),
    /^local_hours.0.session: .* at most 2/,
  ],
  [inSessions({ count: 1e9 }), /^count: “Number of sessions” must be a whole number from 2 to 100/],
  [
    inSessions({ count: 2 }, { details: { completion_code_2: "X", declined_code: "X" } }),
    /^declined_code: .* differ/,
  ],
  [
    studyOf([{ ...nback(), sessions: [1] }], { sessions: { count: 4 } }),
    /^count: There is no step in sessions 2 to 4/,
  ],
  [
    studyOf([nback(), { ...nback(), sessions: [3] }], { sessions: { count: 2 } }),
    /^sessions: No session has this step/,
  ],
  [
    studyOf([nback()], { options: { redeal_minutes: 30 } }),
    /^redeal_minutes: “Replace a dropout after” needs JATOS or your own/,
  ],
])("puts a mistake of timing beside its field (%#)", (blueprint, message) => {
  expect(refusals(blueprint)).toEqual([expect.stringMatching(message)]);
});

it("carries a level's new name into the hours, also while sessions are switched off", () => {
  const hours = () => ({
    local_hours: ["morning", "evening", undefined].map((group) => ({ group })),
  });
  const blueprint = inSessions(hours(), { factors: [time()], aside: { sessions: hours() } });
  const edit = factorEditor(blueprint, blueprint.factors[0]);
  for (const levels of [["evening"], ["e", "evening"], ["early", "evening"]]) edit({ levels });
  for (const { local_hours } of [blueprint.sessions, blueprint.aside.sessions])
    expect(local_hours.map(({ group }) => group)).toEqual(["early", "evening", undefined]);
});

it("says in the methods when sessions could begin, and that places were given out again", () => {
  const blueprint = inSessions(
    {
      count: 2,
      min_hours: 10,
      max_hours: 14,
      local_hours: [{ from: 20, to: 23.5, session: 1, group: "evening" }],
    },
    { factors: [time()], options: { redeal_minutes: 45 }, host: "jatos" },
  );
  expect(refusals(blueprint)).toEqual([]);
  expect(describeStudy(blueprint)).toMatch(
    /within 45 minutes.* 2 sessions, 10 to 14 hours apart.* from 20:00 to 23:30 in session 1 for the evening group\./,
  );
  expect(describeStudy({ ...blueprint, factors: [] })).not.toMatch("45 minutes");
});

it("tells the study and the methods of a factor that is only counterbalancing", () => {
  const blueprint = studyOf([nback()], {
    factors: [time(), { name: "list", levels: ["a", "b"], counterbalancing: true }],
  });
  expect(evaluate(blueprint).counterbalancing).toEqual(["list"]);
  expect(describeStudy(blueprint)).toMatch(
    /one level of time .* The levels of list \(a, b\) were counterbalanced/,
  );
});

it.each([...Object.keys(TEMPLATES), "init"])("%s has no mistake, and shows no scores", (name) => {
  const assets = (file) => readFileSync(`examples/${file}`, "utf8");
  const { blueprint, media } = TEMPLATES[name]?.make(assets) ?? studyOfTasks(TASK_NAMES);
  expect(refusals(blueprint, new Map(Object.entries(media)))).toEqual([]);
  const tasks = stepsFor(
    { ...blueprint, steps: blueprint.steps.filter(({ task }) => task) },
    { session: 1, conditions: {} },
  );
  expect(methodsOf(blueprint, plannedTasks(blueprint, [])).paragraphs).not.toEqual([]);
  expect(new Set(tasks.map((task) => task.show_results))).toEqual(new Set([false]));
});

it("speaks of going on after a reload only where a task can", () => {
  const described = (options) =>
    describeStudy(studyOf([nback(undefined, options)], { options: { resume: "block" } }));
  expect(described({ blocks: 2 })).toMatch("After a reload");
  expect(described({ blocks: 2, schedule: "fixed", trigger_key: "5" })).toBe("");
});

it("refuses steps that together need more words than there are, in the form's words", () => {
  const blueprint = studyOf([taskStep("list-recall"), taskStep("list-recognition")], {
    sessions: { count: 2 },
  });
  const [{ text }] = problemsOf(blueprint, { paths: [] });
  expect(text).toMatch(
    /4 runs of List recall and List recognition would need about 6\d\d different words/,
  );
  const [, lists, studied] =
    /“Lists” at (\d+) in List recall, and “Items in each list” at (\d+) in List recognition would work/.exec(
      text,
    );
  Object.assign(blueprint.steps[0].options, { lists: +lists });
  Object.assign(blueprint.steps[1].options, { studied: +studied });
  expect(problemsOf(blueprint, { paths: [] })).toEqual([]);
});
