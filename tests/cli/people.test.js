// Sheets, exclusions, dropout and anonymity.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";

import { folderWith, run } from "../support/command.js";
import { toCsv } from "../support/data-files.js";
import { reportOn } from "../support/report.js";
import { filesOf, runOf } from "../support/simulated.js";

const play = (columns, observer, options) =>
  runOf("spatial-nback", { ...options }, columns, observer);
const pick = (rows, ...names) => rows.map((row) => names.map((name) => row[name]).join(" "));

const data = Object.fromEntries(
  ["007", "Ann", "9"].map((participant) => [
    `data/${participant}.csv`,
    toCsv(play({ participant, site: "A" })),
  ]),
);
const joined = (sheet, ...flags) =>
  run(
    folderWith({ ...data, "sheet.csv": sheet }),
    "score",
    "data",
    "--join",
    "sheet.csv",
    ...flags,
  );

it("joins a sheet however it was saved, and names who is on one side only", () => {
  for (const sheet of [
    "participant,group,age\n007,young,21\nAnn,young,22\nBob,old,70\n",
    "\ufeffOur people\r\n\r\nSubject ID;group;age\r\n7;young;21\r\n;;\r\n ann ;Young ;22\r\nBob;old;70\r\n7;young;21\r\n",
    "age\tgroup\tID\n21\tyoung\t007\n22\tyoung\tANN\n70\told\tBob",
  ]) {
    const { rows, stderr } = joined(sheet);
    assert.deepEqual(
      pick(rows, "participant", "group", "age"),
      ["007 young 21", "9  ", "Ann young 22"],
      stderr,
    );
    assert.match(stderr, /not in sheet.csv: 9\.\n.*have no data: Bob\./);
  }
  assert.deepEqual(pick(joined("id,site\n9,B\n").rows, "site", "sheet_site"), ["A ", "A B", "A "]);
});

it("refuses a sheet that is ambiguous, by its cause", () => {
  for (const [sheet, message] of [
    ["name,group\nAnn,a\n", /sheet.csv: it needs a column of ids/],
    ["id,group\nAnn,a\nann,b\n", /line 3 has ann again/],
    ["id,group\n,a\n", /line 2 has no id/],
    ["id,group\n1.23457E+11,a\n", /rounded an id/],
    ["id,group\nZed,a\n", /None of the ids in sheet.csv/],
  ]) {
    const { status, stderr, stdout } = joined(sheet);
    assert.deepEqual([status, message.test(stderr), stdout], [1, true, ""], stderr);
  }
});

const RULES = [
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
    "rules.json": JSON.stringify({ rules: RULES }),
  };
}

it("marks excluded runs, deletes none, and counts each rule in each group", () => {
  const folder = folderWith(study());
  const { rows, stderr } = run(folder, "score", ".", "--exclude", "rules.json");
  assert.equal(rows.length, run(folder, "score", ".").rows.length);
  assert.deepEqual(
    pick(
      rows.filter((row) => row.excluded === "true"),
      "participant",
      "excluded_by",
    ),
    ["check failed 1 or more checks", "guess practice_failed|Guessing"],
  );
  assert.match(stderr, /"practice_failed": 0 of 5 runs \(frame a\); 1 of 3 runs \(frame b\)/);
  const items = run(folder, "score", ".", "--exclude", "rules.json", "--level", "item").rows;
  assert.deepEqual(
    new Set(
      pick(
        items.filter((row) => row.excluded === "true"),
        "participant",
      ),
    ),
    new Set(["check", "guess"]),
  );
});

it("takes a whole person only for a finished run", () => {
  const folder = folderWith(study());
  const taken = (rule) =>
    pick(
      run(folder, "score", ".", "--exclude", JSON.stringify([rule])).rows.filter(
        (row) => row.excluded === "true",
      ),
      "participant",
      "complete",
    );
  assert.deepEqual(taken({ flag: "no_responses", scope: "person" }), ["again false", "left false"]);
  assert.deepEqual(taken({ flag: "incomplete", scope: "person" }), [
    "again false",
    "again true",
    "left false",
  ]);
  assert.deepEqual(taken({ column: "participant", is: ["P1"] }), ["p1 true"]);
  assert.deepEqual(taken({ column: "d_prime", above: 0, task: "flashback" }), []);
});

it("refuses a rule that could never do what was meant", () => {
  const folder = folderWith(data);
  for (const [rule, message] of [
    [{ flag: "no_response" }, /"rules.0.flag" must be "no_responses"/],
    [{ column: "d_prime" }, /together with "below"/],
    [{ column: "dprime", below: 1 }, /No run has a column "dprime"/],
    [{ column: "d_prime", below: "1" }, /must be a number/],
    [{ flag: "interrupted", column: "hits", below: 1 }, /must have one of/],
  ])
    assert.match(run(folder, "score", ".", "--exclude", JSON.stringify([rule])).stderr, message);
});

it("accounts in the report for everyone who began, by name and reason", () => {
  const report = reportOn(folderWith(study()), "--exclude", "rules.json");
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
  assert.deepEqual(pick(report.rows("Reliability [95% CI]"), "name", "People"), [
    "Frame a 4",
    "Frame b 2",
  ]);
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

it("leaves no id, seed or file name in any output, and changes no score", () => {
  const ids = ["5f3a9c0e1b2d4f6a8c7e9d01", "60b1d2c3e4f5a6978899aabb", "61ffeeddccbbaa0099887766"];
  const rowsOf = (id, at) =>
    runOf(
      "continuous-recognition",
      {
        seed: `study/${id}/1`,
        lives: null,
        items: 20,
        words: Array.from({ length: 12 }, (_, word) => `w${word}`),
      },
      {
        participant: id,
        prolific_session_id: `session${at}x`,
        study_run_id: `visit${at}x`,
        link_from: `x?pid=${id.toUpperCase()}`,
        partner: ids[(at + 1) % 3],
        study_bonus: 1,
      },
    );
  const folder = folderWith({
    ...Object.fromEntries(ids.map((id, at) => [`data/${id}/${id}.csv`, toCsv(rowsOf(id, at))])),
    "export.csv": `Submission id,Participant id,Age\n${ids.map((id, at) => `session${at}x,${id},3${at}`).join("\n")}`,
  });
  const plain = run(folder, "score", "data").rows;
  const secret = new RegExp(
    [...ids, "session\\dx", "visit\\dx", ...pick(plain, "task_run_id")].join("|"),
    "i",
  );
  const flags = ["--anonymize", "--prolific", "export.csv"];
  for (const more of [
    [],
    ["--wide"],
    ["--level", "item"],
    ["--level", "block"],
    ["--by", "partner"],
    ["--level", "stimulus", "--by", "partner"],
  ]) {
    const { stdout, status } = run(folder, "score", "data", ...flags, ...more);
    assert.deepEqual([status, secret.exec(stdout)?.[0]], [0, undefined], more.join(" "));
  }
  const { rows } = run(folder, "score", "data", ...flags, "--bonus", "pay.csv", "--cap", "5");
  assert.deepEqual(pick(rows, "d_prime").sort(), pick(plain, "d_prime").sort());
  assert.deepEqual(pick(rows, "participant"), ["anon-1", "anon-2", "anon-3"]);
  assert.match(readFileSync(path.join(folder, "pay.csv"), "utf8"), new RegExp(ids[0]));
  const report = reportOn(folder, ...flags, "--figures", "figures");
  const figures = readdirSync(path.join(folder, "figures")).map((name) =>
    readFileSync(path.join(folder, "figures", name), "utf8"),
  );
  assert.doesNotMatch(report.markup + figures.join(), secret);
  assert.deepEqual(pick(report.rows("Status"), "name"), pick(rows, "participant"));
});

it("replaces a short id in a column of ids, and not in an age that equals it", () => {
  const files = filesOf(3, (_, at) =>
    play({ participant: String(20 + at), subject: `s-${20 + at}`, age: 21 }),
  );
  const { rows } = run(folderWith(files), "score", ".", "--anonymize");
  assert.deepEqual(pick(rows, "subject", "age"), ["s-anon-1 21", "s-anon-2 21", "s-anon-3 21"]);
});

it("replaces short ids in a column with a typing mistake, and in one of other people's", () => {
  const files = filesOf(5, (_, at) =>
    play({
      participant: `P0${at}`,
      subject: at ? `P0${at}` : "none",
      partner: `p0${(at + 1) % 5}`,
    }),
  );
  assert.doesNotMatch(run(folderWith(files), "score", ".", "--anonymize").stdout, /P0\d/i);
});
