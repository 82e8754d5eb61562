import assert from "node:assert/strict";

import { simulate } from "@jspsych-memory/plugin-continuous-recognition/task";
import Papa from "papaparse";

import { pick, score } from "../testing/score";

const task = (own) =>
  simulate({ lives: null, items: 20 }).map((row) => ({
    ...row,
    simulated: false,
    reuse_allowed: true,
    ...own,
  }));
const survey = (response, own) => ({ trial_type: "survey-likert", response, ...own });
const inStudy = (study_task, study_attempt = 1) => ({ study_task, study_attempt });
const person = (participant, rows, own) =>
  rows.flat().map((row) => ({ participant, study_run_id: `r-${participant}`, ...own, ...row }));
const answers = ({ rows }) =>
  rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).filter(([name, value]) => name.startsWith("answer_") && value),
    ),
  );

function asCsv(rows) {
  const flat = rows.map((row) => ({
    ...row,
    response: row.response instanceof Object ? JSON.stringify(row.response) : row.response,
  }));
  return Papa.unparse(flat, { columns: [...new Set(rows.flatMap(Object.keys))] });
}

for (const [name, rows, expected] of [
  [
    "one asked after each task stays with it, and one asked once is on both",
    [
      survey({ age: "20", "Uses aids?": ["glasses", "none"] }),
      task({ task_run: 1 }),
      survey({ effort: 0 }),
      task({ task_run: 2 }),
      survey({ effort: 6 }),
    ],
    [0, 6].map((effort) => ({
      answer_age: "20",
      answer_Uses_aids_: "glasses|none",
      answer_effort: `${effort}`,
    })),
  ],
  [
    "one that is listed with a task stays with that alone",
    [
      survey({ hope: 1 }, inStudy(2)),
      task(inStudy(2)),
      task(inStudy(1)),
      survey({ effort: 3 }, inStudy(1)),
    ],
    [{ answer_effort: "3" }, { answer_hope: "1" }],
  ],
  [
    "one asked before and after keeps both answers",
    [survey({ mood: 1 }, inStudy(1)), task(inStudy(2)), survey({ mood: 4 }, inStudy(3))],
    [{ answer_mood: "1", answer_mood_2: "4" }],
  ],
  [
    "one that a reload asked again has its later answer",
    [survey({ hope: 1 }, inStudy(1)), survey({ hope: 2 }, inStudy(1, 2)), task(inStudy(1, 2))],
    [{ answer_hope: "2" }],
  ],
]) {
  it(`a question: ${name}`, async () => {
    const other = person("q", [task(), survey({ alone: 5 })]);
    for (const text of [JSON.stringify, asCsv].map((write) =>
      write([...person("p", rows), ...other]),
    )) {
      const scored = await score({ "all.txt": text });
      assert.deepEqual(answers(scored), [...expected, { answer_alone: "5" }]);
    }
  });
}

it("names a survey whose answers were lost in saving, and scores the rest", async () => {
  const { rows, messages } = await score({
    "a.csv": asCsv(person("p", [task(), survey("[object Object]")])),
  });
  assert.match(messages, /answers are "\[object Object\]"/);
  assert.equal(rows.length, 1);
});

const scoreAll = (people) =>
  score({
    "all.json": JSON.stringify(Object.entries(people).flatMap(([id, rows]) => person(id, rows))),
  });

it("numbers questions of one name by their place in the study, whatever came first or was missed", async () => {
  const [worry, mood] = [1, 2].map((place) => survey({ Q0: place }, inStudy(place)));
  const scored = await scoreAll({
    a: [mood, task(inStudy(3))],
    b: [mood, worry, task(inStudy(3))],
    c: [worry, mood, task(inStudy(3))],
  });
  assert.deepEqual(pick(scored.rows, "answer_Q0", "answer_Q0_2"), [" 2", "1 2", "1 2"]);
  assert.equal(scored.messages, "");
});

it("tells questionnaires without names apart by their plugin and length, outside a study", async () => {
  const [short, long, typed] = [
    survey({ Q0: 1 }),
    survey({ Q0: 2, Q1: 5 }),
    survey({ Q0: "x" }, { trial_type: "survey-text" }),
  ];
  const { rows } = await scoreAll({
    a: [short, long, typed, task()],
    b: [typed, long, short, task()],
  });
  assert.deepEqual(pick(rows, "answer_Q0", "answer_Q0_2", "answer_Q0_3", "answer_Q1"), [
    "1 2 x 5",
    "1 2 x 5",
  ]);
});

it("warns where the rows cannot tell two questions apart", async () => {
  const doubt = /^Warning: These questions share a name.*: answer_Q0\.$/;
  assert.match(
    (await scoreAll({ a: [survey({ Q0: 1 }), survey({ Q0: 2 }), task()] })).messages,
    doubt,
  );
  const each = (name) =>
    [1, 2].flatMap((task_run) => [task({ task_run }), survey({ [name]: task_run })]);
  assert.match((await scoreAll({ a: each("Q0") })).messages, doubt);
  assert.equal((await scoreAll({ a: each("effort") })).messages, "");
});

it("lets no question take the column of another whose name is spelt alike", async () => {
  const [one, two] = [{ "my age": "a" }, { "my-age": "b" }].map((each) => survey(each));
  const named = survey({ my_age_2: "c" });
  const { rows } = await scoreAll({ a: [named, one, two, task()], b: [two, one, named, task()] });
  assert.deepEqual(pick(rows, "answer_my_age", "answer_my_age_2", "answer_my_age_3"), [
    "a c b",
    "a c b",
  ]);
});

it("scores each run by the values that it was given, and warns where those differ", async () => {
  const items = [{ name: "sad" }, { name: "calm", reverse: true }];
  const filled = (range, response) => {
    const definition = { name: "low", items, range, score: "sum", max_missing: 0 };
    return [survey(response, { questionnaire_definition: JSON.stringify(definition) }), task()];
  };
  const { rows, messages } = await scoreAll({
    a: filled([1, 4], { sad: 1, calm: 4 }),
    b: filled([-3, 3], { sad: -3, calm: 2 }),
  });
  assert.deepEqual(pick(rows, "scale_low"), ["2", "-5"]);
  assert.match(messages, /scale_low count from 1 to 4 in some runs, and from -3 to 3 in others/);
});

describe("a questionnaire on two pages", () => {
  const items = [{ name: "a" }, { name: "b", reverse: true }];
  const usual = { name: "worry", items, range: [1, 5], score: "sum", max_missing: 0 };
  const page = (response, own, definition = usual) =>
    survey(response, { questionnaire_definition: JSON.stringify(definition), ...own });
  const scored = (...pages) => score({ a: asCsv(person("ana", [task(), pages])) });

  // Reversed, an answer of 1 to b counts as 5.
  it.each([
    ["no stored total", [page({ a: 2 }), page({ b: 1 })], "7", /^$/],
    ["the right one", [page({ a: 2 }), page({ b: 1 }, { scale_worry: 7 })], "7", /^$/],
    [
      "a higher one",
      [page({ a: 2 }), page({ b: 1 }, { scale_worry: 8 })],
      "7",
      /Warning: .*"worry" has a stored total that disagrees/,
    ],
    ["a lower one", [page({ a: 2 }), page({ b: 1 }, { scale_worry: 3 })], "7", /disagrees/],
    [
      "an answer out of range",
      [page({ a: 9 }), page({ b: 1 }, { scale_worry: 14 })],
      "",
      /^Error: .*"a" that is no number from 1 to 5, so it has no total\.?\s*$/,
    ],
    [
      "a damaged definition",
      [page({ a: 2, b: 1 }, {}, { ...usual, items: [{}] })],
      "",
      /Error: .*is damaged/,
    ],
  ])("is totalled from its answers, with %s", async (_, pages, total, said) => {
    const { rows, messages } = await scored(...pages);
    expect([rows[0].scale_worry ?? "", messages]).toEqual([total, expect.stringMatching(said)]);
  });
});
