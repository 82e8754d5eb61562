import assert from "node:assert/strict";

import { toCsv } from "../../../../tests/support/data-files.js";
import { filesOf, runOf } from "../../../../tests/support/simulated.js";
import { reportOn } from "../testing/report";
import { pick, score } from "../testing/score";

const play = (columns, observer, options) =>
  runOf("spatial-nback", { ...options }, columns, observer);

const rules = [
  { failed_checks: 1 },
  { flag: "practice_failed" },
  { name: "Guessing", column: "balanced_accuracy", below: 0.7 },
];

/** Twelve people in two groups. The first six meet the fates that their ids name. */
function study() {
  const person = (participant, at, observer = { d_prime: 8 }, columns) =>
    play(
      {
        participant,
        condition_frame: at % 2 ? "b" : "a",
        study_task: 1,
        study_attempt: 1,
        study_checks: 1,
        study_checks_failed: 0,
        ...columns,
      },
      observer,
      { practice: true },
    );
  const upToTest = (rows) =>
    rows.slice(
      0,
      rows.findIndex((row) => row.task_phase === "test"),
    );
  const lone = (participant, columns) =>
    toCsv([{ trial_type: "memory-study", trial_index: 0, participant, ...columns }]);
  return {
    ...filesOf(5, (id, at) => person(id, at)),
    "check.csv": toCsv(person("check", 0, undefined, { study_checks_failed: 1 })),
    "guess.csv": toCsv(person("guess", 1, { d_prime: -3 })),
    "left.csv": toCsv(upToTest(person("left", 1))),
    "again.csv": toCsv([
      ...upToTest(person("again", 0)),
      ...person("again", 0, undefined, { study_attempt: 2 }),
    ]),
    "out.csv": lone("out", { study_screened_out: true, condition_frame: "a" }),
    "begun.csv": lone("begun", { study_checkpoint: 0, condition_frame: "b" }),
  };
}

const isTakenByRule = (row) => row.excluded === "true" && row.excluded_by !== "unfinished";

it("marks excluded runs, deletes none, and counts each rule in each group", async () => {
  const given = study();
  const { rows, messages } = await score(given, { rules });
  assert.equal(rows.length, (await score(given)).rows.length);
  assert.deepEqual(
    pick(
      rows.filter((row) => row.excluded === "true"),
      "participant",
      "excluded_by",
    ),
    [
      "again unfinished",
      "check failed 1 or more checks",
      "guess practice_failed|Guessing",
      "left unfinished",
    ],
  );
  assert.match(messages, /"practice_failed": 0 of 5 runs \(frame a\); 1 of 3 runs \(frame b\)/);
  const items = (await score(given, { rules, level: "item" })).rows;
  assert.deepEqual(
    new Set(pick(items.filter(isTakenByRule), "participant")),
    new Set(["check", "guess"]),
  );
});

it("takes a whole person only for a finished run", async () => {
  const given = study();
  const taken = async (rule) =>
    pick(
      (await score(given, { rules: [rule] })).rows.filter(isTakenByRule),
      "participant",
      "complete",
    );
  assert.deepEqual(await taken({ flag: "no_responses", scope: "person" }), [
    "again false",
    "left false",
  ]);
  assert.deepEqual(await taken({ flag: "incomplete", scope: "person" }), [
    "again false",
    "again true",
    "left false",
  ]);
  assert.deepEqual(await taken({ column: "participant", is: ["P1"] }), ["p1 true"]);
  assert.deepEqual(await taken({ column: "d_prime", above: 0, task: "flashback" }), []);
});

it("refuses a rule that could never do what was meant", async () => {
  const given = filesOf(3, (participant) => play({ participant }));
  for (const [rule, message] of [
    [{ flag: "no_response" }, /"rules.0.flag" must be "no_responses"/],
    [{ column: "d_prime" }, /together with "below"/],
    [{ column: "dprime", below: 1 }, /No run has a column "dprime"/],
    [{ column: "d_prime", below: "1" }, /must be a number/],
    [{ flag: "interrupted", column: "hits", below: 1 }, /must have one of/],
  ])
    assert.match((await score(given, { rules: [rule] })).messages, message);
});

it("accounts in the report for everyone who began, by name and reason", async () => {
  const report = await reportOn(study(), { rules });
  assert.deepEqual(
    pick(
      report.rows("Began"),
      "name",
      "Began",
      "Screened out",
      "Left early",
      "Excluded",
      "Analysed",
    ),
    ["The study 11 1 2 2 6", "The study: frame a 6 1 0 1 4", "The study: frame b 5 0 2 1 2"],
  );
  assert.deepEqual(pick(report.rows("Median"), "name", "People"), ["Frame a 4", "Frame b 2"]);
  const people = pick(report.rows("Status"), "name", "Status", "Notes");
  for (const line of [
    "left Left early left before the first scored item",
    "again Restarted left before the first scored item",
    "check Excluded rule: failed 1 or more checks",
    "out Screened out did not pass the screening",
    "begun Left early left before any memory task was saved",
  ])
    assert.ok(people.includes(line), line);
  assert.doesNotMatch(report.text(), /no answer at all/);
});

const spatial = (options, participant, observer, columns) =>
  runOf("spatial-nback", options, { participant, ...columns }, observer);

it("refuses a rule about a part of a run", async () => {
  const given = filesOf(2, (id) => spatial({ n: [1, 2] }, id));
  assert.match(
    (await score(given, { rules: [{ column: "load", is: [2] }] })).messages,
    /changes within a run/,
  );
});
