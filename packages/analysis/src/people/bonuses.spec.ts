import assert from "node:assert/strict";

import { simulate } from "@jspsych-memory/plugin-continuous-recognition/task";

import { score } from "../testing/score";

const task = (own) =>
  simulate({ lives: null, items: 20 }).map((row) => ({ ...row, simulated: false, ...own }));
const inStudy = (study_task, study_attempt = 1) => ({ study_task, study_attempt });
const person = (participant, rows, own) =>
  rows.flat().map((row) => ({ participant, study_run_id: `r-${participant}`, ...own, ...row }));

it("lists each bonus once, under the cap, and says whom to check", async () => {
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
  const given = {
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
  };
  const { messages, failed, payments } = await score(given, { cap: 2 });
  assert.equal(
    payments.toLowerCase(),
    "again,0.40\ncopy,0.50\ndays,0.30\nedited,1.00\ngreedy,2.00\n",
  );
  for (const warning of [
    /disagree with their items: edited/,
    /more than the cap.*: greedy/,
    /more than once.*: again/i,
    /no bonus.*: left/,
  ])
    assert.match(messages, warning);
  assert.equal(failed, false);
});

it("keeps a list of Prolific's ids free of any that cannot be one, and names those", async () => {
  const real = "5f3a9c0e1b2d4f6a8c7e9d01";
  const ids = ["my-pilot", real.toUpperCase(), real.slice(1), "{{%PROLIFIC_PID%}}"];
  const files = Object.fromEntries(
    ids.map((id, at) => [
      `${at}.json`,
      JSON.stringify(person(id, [task(inStudy(1))], { study_bonus: 1.5 })),
    ]),
  );
  const { payments, messages } = await score(files, { cap: 2 });
  assert.equal(payments, `${real},1.50\n`);
  const warning = messages.split("\n").find((line) => line.includes("cannot be Prolific ids"));
  for (const id of ids.toSpliced(1, 1)) assert.ok(warning.includes(`${id} (1.50)`), id);
});
