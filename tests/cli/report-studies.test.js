// The report on studies as they really go: a second go, several sessions, and groups at several loads.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";

import { mean, sampleVariance } from "simple-statistics";

import { folderWith, run } from "../support/command.js";
import { toCsv } from "../support/data-files.js";
import { numbersIn, reportOn } from "../support/report.js";
import { filesOf, runOf } from "../support/simulated.js";

const loads = (columns, d_prime = 2) => runOf("nback", { n: [1, 2] }, columns, { d_prime });
const withRules = (files, ...rules) => folderWith({ ...files, ".rules": JSON.stringify(rules) });

const lesson = {
  ...filesOf(6, (participant) => loads({ participant, study_started_at: "2026-03-02T10:00:00Z" })),
  "0-again.csv": toCsv(loads({ participant: "p0", study_started_at: "2026-03-02T11:00:00Z" }, 0)),
};

it("names someone who played twice, and draws no mean of that one person", () => {
  const folder = folderWith(lesson);
  const report = reportOn(folder, "--figures", "figures");
  assert.match(report.text(".notice"), /Finished a task more than once: p0\./);
  const svg = readFileSync(
    path.join(folder, "figures/n-back-balanced-accuracy-by-load.svg"),
    "utf8",
  );
  const series = [...svg.matchAll(/<g stroke="currentColor" fill="#\w+">(.*?)<\/g>/g)];
  // Only means have an outline: those of the first runs, at two loads.
  assert.deepEqual(
    series.map(([, marks]) => marks.match(/\/>/g).length),
    [2],
  );
});

it("keeps first runs alone by a rule, and then speaks of no occasions", () => {
  const folder = withRules(lesson, { flag: "repeated" });
  const { rows } = run(folder, "score", ".", "--exclude", ".rules");
  assert.deepEqual(
    rows.filter((row) => row.excluded === "true").map((row) => path.basename(row.source_file)),
    ["0-again.csv"],
  );
  const report = reportOn(folder, "--exclude", ".rules");
  assert.doesNotMatch(report.text("#overview, #task-1, .notice"), /occasion|more than once/i);
  assert.match(report.text("#methods"), /had already finished this task once \(1\)/);
});

it("finds no effect of occasion once that person is excluded, and names a mistyped id", () => {
  const rule = { column: "participant", is: ["P0", "p00"] };
  const report = reportOn(withRules(lesson, rule), "--exclude", ".rules");
  assert.doesNotMatch(report.text("#overview, #task-1"), /occasion/i);
  assert.match(report.stderr, /which no run has: p00\./);
});

it("takes no planned second run for a repeat", () => {
  const round = (folder) =>
    filesOf(3, (participant) => loads({ participant, note: folder }), folder);
  const folder = withRules({ ...round("pre/"), ...round("post/") }, { flag: "repeated" });
  const { rows } = run(folder, "score", ".", "--exclude", ".rules");
  assert.deepEqual(
    rows.map((row) => row.excluded),
    Array(6).fill("false"),
  );
});

it("compares the groups on each person's change over the loads", () => {
  const files = filesOf(12, (participant, at) =>
    loads({ participant, answer_age: at < 5 ? "old" : "young" }),
  );
  const folder = folderWith(files);
  const { rows } = run(folder, "score", ".", "--level", "load");
  const [old, young] = ["old", "young"].map((age) => {
    const [easy, hard] = ["1", "2"].map((n) =>
      rows.filter((row) => row.answer_age === age && row.n === n),
    );
    return easy.map((row, at) => hard[at].balanced_accuracy - row.balanced_accuracy);
  });
  const difference = mean(young) - mean(old);
  const t = difference / Math.sqrt(sampleVariance(young) / 7 + sampleVariance(old) / 5);
  const [printed, ...others] = reportOn(folder, "--by", "age").rows("Interaction");
  assert.deepEqual(
    [printed.name, printed.People, others],
    ["(age young) − (age old), in 2 − 1", "7 and 5", []],
  );
  assert.ok(Math.abs(numbersIn(printed["Size [95% CI]"])[0] - difference) < 0.0006);
  assert.ok(Math.abs(numbersIn(printed.Test)[1] - t) < 0.006);
});

it("describes a training study once, with its sessions and its carried load", () => {
  const training = (participant, at) => {
    let n = 1;
    return [1, 2, 3].slice(0, at === 0 ? 2 : 3).flatMap((day) => {
      const columns = {
        participant,
        study_session: day,
        study_started_at: `2026-03-0${day}T10:00:00Z`,
      };
      const rows = runOf("dual-nback", { n, blocks: 2, practice: day === 1 }, columns, {
        d_prime: 100,
      });
      n = at === 1 && day === 2 ? 1 : rows.at(-1).next_n;
      return rows;
    });
  };
  const methods = reportOn(folderWith(filesOf(3, training))).text("#methods");
  assert.deepEqual(methods.match(/starting at n = \d|\[In /g), ["starting at n = 1"]);
  assert.match(
    methods,
    /3 sessions, by 3, 3, 2 participants.* 24\.0 hours.*5 later runs started at 1 to 5: 4 of them .* practice in 0/,
  );
});

it("says once which side the answer was on", () => {
  const files = filesOf(2, (participant) =>
    runOf("nback", { match_side: "left" }, { participant }),
  );
  const methods = reportOn(folderWith(files)).text("#methods");
  assert.match(methods, /on the left/);
  assert.doesNotMatch(methods, /other way round/);
});
