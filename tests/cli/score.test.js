import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";

import { ROOT } from "../support/browser.js";
import { folderWith, readCsv, run, scratch } from "../support/command.js";
import { FIXTURES, participant, toCsv } from "../support/data-files.js";
import { findProgram } from "../support/programs.js";

const rows = participant("p1");
const score = (files, ...flags) => run(folderWith(files), "score", ".", ...flags);
const ofTask = (all, task = "spatial-nback") => all.filter((row) => row.memory_task === task);
const pick = (table, ...names) => table.map((row) => names.map((name) => row[name]).join(" "));
const upToItem = (all, item) =>
  all.slice(0, all.findIndex((row) => row.item === String(item) && row.task_phase === "test") + 1);

it("gives at each level what the browser stored", () => {
  for (const level of ["task", "block", "item"]) {
    const storedRows = rows.filter((row) => row.row_type === level);
    const scored = score({ "a.csv": toCsv(rows) }, "--level", level).rows;
    assert.equal(scored.length, storedRows.length);
    storedRows.forEach((kept, index) => {
      const shared = Object.keys(kept).filter((name) => name in scored[index] && kept[name] !== "");
      assert.ok(shared.length > 30);
      for (const name of shared)
        assert.equal(scored[index][name], kept[name].replace(/^null$/, ""), `${level} ${name}`);
    });
  }
});

it("trusts the items over a stored summary, and says so", () => {
  const result = score({
    "a.csv": toCsv(rows.map((row) => (row.row_type === "task" ? { ...row, hits: "99" } : row))),
  });
  assert.match(
    result.stderr,
    /Warning: a.csv: line \d+: the stored summary disagrees.*hits 99.*Likewise 2 more/,
  );
  assert.deepEqual(
    pick(result.rows, "hits"),
    pick(
      rows.filter((row) => row.row_type === "task"),
      "hits",
    ),
  );
});

it("marks an unfinished run, and counts it once when it was also saved whole", () => {
  const partial = toCsv(upToItem(rows, 10));
  const [alone] = score({ "a.csv": partial }).rows;
  assert.deepEqual(
    [alone.complete, Number(alone.n_targets) + Number(alone.n_nontargets)],
    ["false", 8],
  );
  assert.match(alone.flags, /incomplete/);
  for (const name of ["a.csv", "z.csv"]) {
    assert.deepEqual(
      pick(score({ [name]: partial, "m.csv": toCsv(rows) }).rows, "complete", "source_file"),
      Array(3).fill("true m.csv"),
    );
  }
});

it("shows both attempts at a task, and takes the last complete one when wide", () => {
  const attempt = (number, id = `try${number}`) =>
    ofTask(participant(id, { participant: "p1", study_task: 1, study_attempt: number, site: "A" }));
  const files = {
    "a.csv": toCsv([...upToItem(attempt(1), 9), ...attempt(2), ...upToItem(attempt(3), 5)]),
  };
  assert.deepEqual(pick(score(files).rows, "study_attempt", "complete"), [
    "1 false",
    "2 true",
    "3 false",
  ]);
  assert.deepEqual(
    pick(
      score(files, "--wide").rows,
      "participant",
      "site",
      "spatial_nback_study_attempt",
      "spatial_nback_complete",
    ),
    ["p1 A 2 true"],
  );
});

it("keeps a pre-test and a post-test apart when wide, even for someone who has only one", () => {
  const use = (id, run, extra) => ofTask(participant(`${id}${run}`, { participant: id, ...extra }));
  for (const column of ["task_run", "study_task"]) {
    const files = {
      "a.csv": toCsv([
        ...use("a", 2, { [column]: 2 }),
        ...use("a", 1, { [column]: 1 }),
        ...use("b", 2, { [column]: 2 }),
      ]),
    };
    assert.deepEqual(
      pick(
        score(files, "--wide").rows,
        "participant",
        "spatial_nback_1_complete",
        "spatial_nback_2_complete",
      ),
      ["a true true", "b  true"],
    );
  }
});

it("takes ids from a named column, and keeps people apart without one", () => {
  const anonymous = (id) => participant(id, { participant: undefined });
  const survey = { trial_type: "survey-text", code: "0042" };
  assert.deepEqual(
    pick(
      score({ "a.csv": toCsv([survey, ...anonymous("a")]) }, "--participant", "code").rows,
      "participant",
    ),
    Array(3).fill("0042"),
  );
  assert.match(
    score({ "a.csv": toCsv(rows) }, "--participant", "code").stderr,
    /"code" is missing/,
  );
  assert.deepEqual(
    pick(
      score({ "a.txt": toCsv(anonymous("a")) + toCsv(anonymous("b")) }, "--wide").rows,
      "participant",
    ),
    ["a.txt#1", "a.txt#2"],
  );
  assert.equal(
    new Set(
      pick(score({ "a.csv": toCsv([...anonymous("a"), ...anonymous("b")]) }).rows, "participant"),
    ).size,
    6,
  );
});

it("keeps formulas as text and negative numbers as numbers", () => {
  const files = {
    "a.csv": toCsv(participant("=1+1", { note: "@x\ny", shift: "-2", "-name": "-2+3" })),
  };
  assert.deepEqual(pick(score(files).rows.slice(0, 1), "participant", "note", "shift", "'-name"), [
    "'=1+1 '@x\ny -2 '-2+3",
  ]);
  assert.equal(JSON.parse(score(files, "--json").stdout)[0].participant, "=1+1");
  assert.ok(score(files, "--bom").stdout.startsWith("\ufeffparticipant,"));
});

it("replaces its own output, which it never reads as data, and replaces nothing else", () => {
  const folder = folderWith({ "a.csv": toCsv(rows) });
  for (const out of ["scores.csv", "scores.json", "scores.csv", "scores.json"])
    assert.equal(run(folder, "score", ".", "--out", out).status, 0);
  assert.equal(run(folder, "report", ".").status, 0);
  assert.equal(run(folder, "score", ".").status, 0);
  assert.match(run(folder, "score", ".", "--out", "a.csv").stderr, /a.csv: it exists/);
  assert.equal(readFileSync(path.join(folder, "a.csv"), "utf8"), toCsv(rows));
});

it("scores another study's yes/no task through a map", () => {
  const trials = (count, kind, response) =>
    Array(count).fill({
      subject_id: "01",
      task: "test",
      kind,
      response,
      rt: response === "null" ? "null" : 500,
    });
  const data = [
    ...trials(7, "old", "j"),
    ...trials(2, "old", "f"),
    ...trials(2, "new", "J"),
    ...trials(1, "new", "null"),
    ...trials(16, "new", "f"),
    { subject_id: "01", task: "study" },
  ];
  const map = {
    participant: "subject_id",
    where: { task: ["test"] },
    target: { kind: ["old"] },
    yes: { response: ["j"] },
    no: { response: ["f"] },
    rt: "rt",
  };
  const files = { "old.csv": toCsv(data), "map.json": JSON.stringify(map) };
  const [row] = score(files, "--columns", "map.json").rows;
  assert.deepEqual(
    pick([row], "participant", "hits", "false_alarms", "unanswered", "median_correct_rt"),
    ["01 7 2 1 500"],
  );
  // 7 of 9 and 3 of 19, by R's qnorm.
  assert.ok(Math.abs(row.d_prime - 1.609079) < 1e-6);
  assert.match(
    score(
      { ...files, "map.json": JSON.stringify({ ...map, yes: { response: "j" } }) },
      "--columns",
      "map.json",
    ).stderr,
    /"yes.response" must be a list/,
  );
  assert.match(
    score(
      { ...files, "map.json": JSON.stringify({ ...map, target: { kind: ["alt"] } }) },
      "--columns",
      "map.json",
    ).stderr,
    /matches "target"/,
  );
});

it("keeps a space-bar answer, and sessions without ids apart, through a map", () => {
  const session = (key) =>
    ["go", "stop", "go", "stop"].map((kind, trial_index) => ({
      trial_index,
      kind,
      response: kind === key ? " " : "null",
    }));
  const map = JSON.stringify({
    target: { kind: ["go"] },
    yes: { response: [" "] },
    no: { response: [null] },
  });
  const files = {
    "a.csv": toCsv([...session("go"), ...session("stop")], { newline: "\n" }),
    "map.json": map,
  };
  assert.deepEqual(pick(score(files, "--columns", "map.json").rows, "participant", "youden_j"), [
    "a.csv#1 1",
    "a.csv#2 -1",
  ]);
});

it("orders two sessions by their time, and warns that it met the same sequence", () => {
  const session = (id, month) =>
    toCsv(
      ofTask(
        participant(id, {
          participant: "p",
          study_task: 1,
          study_run_id: id,
          study_started_at: `2026-${month}-01T10:00:00.000Z`,
        }),
      ),
    );
  const result = score({ "a.csv": session("a", "11"), "b.csv": session("b", "02") }, "--wide");
  assert.deepEqual(
    pick(
      result.rows,
      "study_run_id",
      "spatial_nback_1_study_run_id",
      "spatial_nback_2_study_run_id",
    ),
    ["a b a"],
  );
  assert.match(result.stderr, /met the same sequence in more than one visit: p\./);
});

it("takes R's NA for no id", () => {
  const file = (id) => toCsv([{ code: id }, ...participant(id, { code: "NA" })]);
  assert.deepEqual(
    pick(
      score({ "a.csv": file("a"), "b.csv": file("b") }, "--participant", "code", "--wide").rows,
      "participant",
    ),
    ["a", "b"],
  );
});

it("joins Prolific's export, and lists what is on one side only", () => {
  const demographics =
    "Submission id,Participant id,Status,Age,Sex\ns1,p1,APPROVED,31,CONSENT_REVOKED\ns2,p2,RETURNED,40,Male\n";
  const result = score(
    { "a.csv": toCsv([...rows, ...participant("p3")]), "prolific.csv": demographics },
    "--wide",
    "--prolific",
    "prolific.csv",
  );
  assert.deepEqual(pick(result.rows, "participant", "prolific_age", "prolific_sex"), [
    "p1 31 ",
    "p3  ",
  ]);
  assert.match(
    result.stderr,
    /Submissions without data: 1\n {2}p2 \(RETURNED\)\nData without a submission: 1\n {2}p3\n/,
  );
});

it("joins several Prolific exports, and refuses any other flag that is given twice", () => {
  const files = {
    "a.csv": toCsv([...rows, ...participant("p2", { prolific_age: "asked" })]),
    "young.csv": "Participant id,Age\np1,21\n",
    "old.csv": "Participant id,Age\n p2 ,71\n",
  };
  const result = score(files, "--wide", "--prolific", "young.csv", "--prolific", "old.csv");
  assert.deepEqual(pick(result.rows, "prolific_age", "own_prolific_age"), ["21 ", "71 asked"]);
  assert.match(
    score({ ...files, "old.csv": "Participant id,Age\n" }, "--prolific", "old.csv").stderr,
    /no participant ids/,
  );
  const twice = score(files, "--level", "item", "--level", "block");
  assert.deepEqual([twice.status, twice.stdout], [1, ""]);
  assert.match(twice.stderr, /--level is given twice/);
});

it("keeps a researcher's column that has one of our names, at every level", () => {
  const own = { score: "55", flags: "mine", N: "3", source_file: "orig", code: "c" };
  const files = { "a.csv": toCsv(participant("p1", own).map((row, at) => ({ ...row, mood: at }))) };
  const result = score(files, "--participant", "code");
  assert.deepEqual(
    pick(
      result.rows,
      "participant",
      "own_participant",
      "own_score",
      "own_flags",
      "N",
      "own_source_file",
    ),
    Array(3).fill("c p1 55 mine 3 orig"),
  );
  assert.deepEqual(
    pick(result.rows, "score", "flags"),
    pick(score({ "a.csv": toCsv(rows) }).rows, "score", "flags"),
  );
  assert.match(
    result.stderr,
    /^These columns of yours change.*: mood.\n.*score is own_score.*\nScored/,
  );
  assert.deepEqual(pick(score(files, "--level", "block").rows.slice(0, 1), "own_flags"), ["mine"]);
  assert.deepEqual(pick(score(files, "--wide").rows, "score", "flags"), ["55 mine"]);
});

it("says when someone left full screen during a run", () => {
  const left = rows.map((row, at) => ({ ...row, study_fullscreen: at !== 20 }));
  assert.deepEqual(pick(score({ "a.csv": toCsv(left) }).rows, "study_fullscreen"), [
    "false",
    "true",
    "true",
  ]);
});

it("writes a Psych-DS dataset that declares exactly its columns", () => {
  const folder = folderWith({ "a.csv": toCsv(rows) });
  run(folder, "score", "a.csv", "--psych-ds", "set");
  const { variableMeasured } = JSON.parse(
    readFileSync(path.join(folder, "set/dataset_description.json")),
  );
  const [row] = readCsv(
    readFileSync(path.join(folder, "set/data/study-memory_level-task_data.csv")),
  );
  assert.deepEqual(
    variableMeasured.map(({ name }) => name),
    Object.keys(row),
  );
  assert.deepEqual(
    variableMeasured.filter(({ description }) => /study's own/.test(description)),
    [],
  );
  assert.match(
    run(folder, "score", "a.csv", "--psych-ds", "set").stderr,
    /holds a dataset already/,
  );
});

it("gives the same table on two threads as on one", () => {
  const folder = scratch();
  run(folder, "simulate", "--task", "spatial-nback", "--participants", "210", "--out", "data");
  const whole = run(folder, "score", "data").rows;
  assert.equal(whole.length, 210);
  assert.deepEqual(run(folder, "score", "data/sim-001.csv", "data/sim-210.csv").rows, [
    whole[0],
    whole[209],
  ]);
});

for (const [script, program] of [
  ["score.R", findProgram("RSCRIPT_PATH", ["Rscript"])],
  ["score.py", findProgram("PYTHON_PATH", ["python3"])],
]) {
  it(`agrees with ${script} to 1e-6`, { skip: !program && "its interpreter was not found" }, () => {
    const folder = scratch();
    run(
      folder,
      "simulate",
      "--participants",
      "12",
      "--observer",
      '{"lapse_rate":0.1}',
      "--options",
      '{"practice":true}',
      "--out",
      ".",
    );
    cpSync(FIXTURES, folder, { recursive: true, filter: (file) => !file.endsWith(".json") });
    const theirs = readCsv(execFileSync(program, [`${ROOT}examples/analysis/${script}`, folder]));
    const ours = run(folder, "score", ".").rows;
    assert.deepEqual([ours.length, theirs.length], [39, 39]);
    for (const row of ours) {
      const other = theirs.find(({ task_run_id }) => task_run_id === row.task_run_id);
      for (const name of ["balanced_accuracy", "youden_j", "d_prime", "d_prime_se"]) {
        assert.equal(row[name] === "", other[name] === "");
        assert.ok(Math.abs(row[name] - other[name]) < 1e-6, name);
      }
    }
  });
}
