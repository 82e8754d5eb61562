// Survey answers and bonuses, from files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";

import { simulate } from "@jspsych-memory/plugin-continuous-recognition/task";
import Papa from "papaparse";

import { folderWith, run } from "../support/command.js";

const task = (own) =>
  simulate({ lives: null, items: 20 }).map((row) => ({ ...row, simulated: false, ...own }));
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
  it(`a question: ${name}`, () => {
    const other = person("q", [task(), survey({ alone: 5 })]);
    for (const text of [JSON.stringify, asCsv].map((write) =>
      write([...person("p", rows), ...other]),
    )) {
      const scored = run(folderWith({ "all.txt": text }), "score", ".");
      assert.deepEqual(answers(scored), [...expected, { answer_alone: "5" }]);
    }
  });
}

it("names a survey whose answers were lost in saving, and scores the rest", () => {
  const { rows, stderr } = run(
    folderWith({ "a.csv": asCsv(person("p", [task(), survey("[object Object]")])) }),
    "score",
    ".",
  );
  assert.match(stderr, /answers are "\[object Object\]"/);
  assert.equal(rows.length, 1);
});

it("lists each bonus once, under the cap, and says whom to check", () => {
  const session = (
    id,
    study_bonus,
    study_session,
    own,
    rows = [task(inStudy(1)), task(inStudy(2))],
  ) =>
    JSON.stringify(
      person(id, rows, {
        study_bonus,
        study_session,
        study_run_id: `${id}${study_session}`,
        study_started_at: "2027-01-01",
        ...own,
      }),
    );
  const twice = session("copy", 0.5, 1);
  const folder = folderWith({
    "data/1.json": session("days", 0.1, 1),
    "data/2.json": session("days", 0.2, 2),
    "data/3.json": twice,
    "data/4.json": twice,
    "data/5.json": session("again", 0.4, 1),
    "data/6.json": session("AGAIN", 0.9, 1, { study_started_at: "2027-01-02" }),
    "data/7.json": session("greedy", 500, 1),
    "data/8.json": session("edited", 1, 1, {}, [
      task(inStudy(1)).map((row) => (row.row_type === "task" ? { ...row, hits: 99 } : row)),
    ]),
    "data/9.json": session("left", undefined, 1),
    "data/10.json": session("zero", 0, 1),
  });
  assert.match(
    run(folder, "score", "data", "--bonus", "pay.csv").stderr,
    /--bonus and --cap go together/,
  );
  // The second time, the list lies among the data.
  for (let time = 0; time < 2; time++) {
    const { stderr, status } = run(
      folder,
      "score",
      "data",
      "--bonus",
      "data/pay.csv",
      "--cap",
      "2",
    );
    assert.equal(
      readFileSync(path.join(folder, "data/pay.csv"), "utf8").toLowerCase(),
      "again,0.40\ncopy,0.50\ndays,0.30\nedited,1.00\ngreedy,2.00\n",
    );
    for (const warning of [
      /disagree with their items: edited/,
      /more than the cap.*: greedy/,
      /more than once.*: again/i,
      /no bonus.*: left/,
      /4\.20 in all, to 5/,
    ])
      assert.match(stderr, warning);
    assert.equal(status, 0);
  }
  assert.equal(run(folder, "score", "data").status, 0);
});
