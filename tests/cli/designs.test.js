// Nothing is pooled or dropped, and the design's own factors are kept.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";

import { mean } from "simple-statistics";

import { folderWith, run } from "../support/command.js";
import { fixture, FIXTURES, toCsv } from "../support/data-files.js";
import { DESIGNS, expand } from "../support/released-designs.js";
import { assertPrinted, numbersIn, reportOn } from "../support/report.js";
import { filesOf, runOf } from "../support/simulated.js";

const RELIABILITY = "Reliability [95% CI]";
const spatial = (options, participant, observer, columns) =>
  runOf("spatial-nback", options, { participant, ...columns }, observer);
const groupsIn = (report) => report.rows(RELIABILITY).map((row) => `${row.name} ${row.People}`);
const words = (stem) => Array.from({ length: 30 }, (_, at) => stem + at);

it("gives one id to runs that differ in nothing scored, and another to any that do", () => {
  const idOf = (options, task = "continuous-recognition") => runOf(task, options, {}).at(-1).design;
  const base = { words: words("a"), lives: null, items: 20 };
  for (const same of [
    { seed: 9 },
    { practice: true },
    { counterbalance: "swapped" },
    { exclude_words: ["a1"] },
    { words: words("a").reverse() },
    { blank_duration: 250 },
  ])
    assert.equal(idOf({ ...base, ...same }), idOf(base), JSON.stringify(same));
  const others = [
    {},
    { words: words("b") },
    { items: 22 },
    { blank_duration: 300 },
    { lang: "de" },
    { forms: 2, form: 1 },
    { forms: 2, form: 2 },
  ];
  assert.equal(new Set(others.map((other) => idOf({ ...base, ...other }))).size, others.length);
  assert.notEqual(idOf({ level: 2 }, "flashback"), idOf({ level: 3 }, "flashback"));
  assert.equal(
    idOf({ level: 2, remember_level: "a" }, "flashback"),
    idOf({ level: 3, remember_level: "b" }, "flashback"),
  );
});

it("gives the first release's rows the id that the same options have now", () => {
  const recorded = JSON.parse(readFileSync(`${FIXTURES}../release-1/rows.json`));
  const plain = DESIGNS.filter(({ parts }) => parts.length === 1 && !parts[0][1].difficulty);
  assert.ok(plain.length > 20);
  const files = Object.fromEntries(
    plain.map(({ name, parts: [[, options]] }, at) => {
      const then = expand(recorded[name]).find((row) => row.row_type === "task");
      const play = (participant) => runOf(then.memory_task, options, { participant });
      const old = play(`old${at}`).map(({ design, ...row }) =>
        design ? { ...row, options: then.options } : row,
      );
      return [`${at}.csv`, toCsv([...play(`new${at}`), ...old])];
    }),
  );
  const { rows } = run(folderWith(files), "score", ".");
  const idOf = (who) => rows.find((row) => row.participant === who).design;
  plain.forEach(({ name }, at) => assert.equal(idOf(`old${at}`), idOf(`new${at}`), name));
});

it("keeps two loads of the same people, and pairs them", () => {
  const files = filesOf(20, (id) => [
    ...spatial({ n: 1 }, id, { d_prime: 3 }),
    ...spatial({ n: 3 }, id, { d_prime: 1 }),
  ]);
  const report = reportOn(folderWith(files));
  assert.deepEqual(groupsIn(report), ["Load 1, design A 20", "Load 3, design B 20"]);
  assert.deepEqual(
    report.rows("Test").map((row) => row.People),
    ["20, paired"],
  );
  assert.match(report.text(), /changes along with design/);
});

it("gives each group its own reliability, and pools designs only when asked", () => {
  const folder = folderWith(
    filesOf(80, (id, at, ability) =>
      spatial({ blocks: 4, stimulus_duration: at % 2 ? 400 : 500 }, id, {
        d_prime: at % 2 ? 0.8 : 2 + 2 * ability,
      }),
    ),
  );
  const reliabilities = (...flags) =>
    reportOn(folder, ...flags)
      .rows(RELIABILITY)
      .map((row) => numbersIn(row[RELIABILITY])[0]);
  const apart = reliabilities();
  assert.equal(apart.length, 2);
  assert.ok(Math.min(...apart) < 0.4);
  const [pooled, ...others] = reliabilities("--pool");
  assert.deepEqual([pooled > Math.max(...apart), others], [true, []]);
  assert.match(reportOn(folder, "--pool").text(), /pooled, as you asked/);
});

it("keeps word lists apart, and simulated runs from real ones", () => {
  const files = filesOf(12, (participant, at) =>
    runOf(
      "continuous-recognition",
      { words: words(at % 2 ? "a" : "b"), lives: null, items: 40 },
      { participant, simulated: at >= 8 },
    ),
  );
  const report = reportOn(folderWith(files));
  assert.deepEqual(groupsIn(report), ["Design A 4", "Design B 4", "Design A 2", "Design B 2"]);
  assert.match(report.text(), /words: a list of 30, from a0/);
});

it("keeps pre and post in that order, also for someone who has only the second", () => {
  const round = (name, d_prime) =>
    filesOf(8, (id) => spatial({ seed: name + id }, id, { d_prime }), `${name}/`);
  const files = { ...round("pre", 0.5), ...round("post", 4) };
  delete files["pre/0.csv"];
  const folder = folderWith(files);
  const wide = run(folder, "score", ".", "--wide");
  assert.deepEqual(
    wide.rows
      .slice(0, 2)
      .map((row) => [
        row.spatial_nback_1_source_file,
        row.spatial_nback_2_source_file,
        row.spatial_nback_source_file,
      ]),
    [
      ["", "post/0.csv", "post/0.csv"],
      ["pre/1.csv", "post/1.csv", "post/1.csv"],
    ],
  );
  assert.match(wide.stderr, /finished a task more than once/);
  const report = reportOn(folder);
  assert.deepEqual(groupsIn(report), ["Occasion pre 7", "Occasion post 8"]);
  assert.deepEqual(
    report.rows("Retest").map((row) => [row.name, row.People]),
    [["post with pre", "7"]],
  );
});

it("numbers wide columns by session, and takes a carried load for the same design", () => {
  const session = (id, number) =>
    spatial(
      { n: number % 4, adaptive: true, blocks: 2, practice: number === 1 },
      id,
      {},
      { study_session: number, study_task: 1 },
    );
  const folder = folderWith(
    filesOf(3, (id) => [10, 1, 3].flatMap((number) => session(id, number))),
  );
  const names = Object.keys(run(folder, "score", ".", "--wide").rows[0]).filter((name) =>
    name.endsWith("_mean_n"),
  );
  assert.deepEqual(
    names,
    [1, 3, 10].map((number) => `spatial_nback_${number}_mean_n`),
  );
  const report = reportOn(folder);
  assert.deepEqual(groupsIn(report), ["Session 1 3", "Session 3 3", "Session 10 3"]);
  assert.equal(report.rows(RELIABILITY)[0].title, "Mean n");
  assert.doesNotMatch(report.text(), /by lag/i);
  assert.match(
    report.text("#methods"),
    /starting at n = 1\..* The 6 later runs started at 2 to 3:/,
  );
});

it("splits by a load, a lag bin, a category and a stream as the levels do", () => {
  const pool = words("w")
    .concat(words("v"), words("u"))
    .map((stimulus, at) => ({ stimulus, valence: at % 2 ? "good" : "bad" }));
  const lags = [
    { min: 2, max: 9, count: 10 },
    { min: 20, max: 40, count: 10 },
  ];
  const folder = folderWith(
    filesOf(4, (participant) => [
      ...runOf("nback", { n: [2, 1] }, { participant }),
      ...runOf("dual-nback", { blocks: 1, adaptive: false }, { participant }),
      ...runOf(
        "continuous-recognition",
        { words: pool, lags, items: 60, balance_by: "valence" },
        { participant },
      ),
    ]),
  );
  const scores = (task, ...flags) =>
    run(folder, "score", ".", ...flags).rows.filter((row) => row.memory_task === task);
  const counts = (rows) =>
    rows
      .map((row) =>
        [row.participant, row.hits, row.n_targets, row.n_nontargets, row.d_prime].join(),
      )
      .sort();
  for (const [task, by, level] of [
    ["nback", "load", "load"],
    ["continuous-recognition", "lag_bin", "lag_bin"],
    ["continuous-recognition", "Valence", "category"],
  ])
    assert.deepEqual(counts(scores(task, "--by", by)), counts(scores(task, "--level", level)), by);
  assert.deepEqual(
    scores("dual-nback", "--by", "stream").map((row) => [row.stream, row.hits]),
    scores("dual-nback").flatMap((row) => [
      ["position", row.position_hits],
      ["sound", row.sound_hits],
    ]),
  );
  assert.ok("nback_n_2_d_prime" in run(folder, "score", ".", "--wide", "--by", "load").rows[0]);
  const near = scores("continuous-recognition", "--level", "lag_bin").filter(
    (row) => row.lag_min === "2",
  );
  const row = reportOn(folder)
    .rows("Median")
    .find(({ name }) => name === "Lag 2 to 9");
  assert.equal(row.title, "d′");
  assertPrinted(row["Mean [95% CI]"].split(" ")[0], [
    mean(near.map((each) => Number(each.d_prime))),
  ]);
  assert.match(
    run(folder, "score", ".", "--by", "valense").stderr,
    /No run has a column "valense".*item_valence/,
  );
  assert.match(
    run(folder, "score", ".", "--by", "valence", "--level", "block").stderr,
    /changes within a run/,
  );
});

it("says that another study's phases are merged, and parts them with --by", () => {
  const phase = (id, name, hits) =>
    Array.from({ length: 20 }, (_, at) => ({
      id,
      phase: name,
      kind: at % 2 ? "old" : "new",
      stimulus: `s${at}`,
      response: at % 2 && at < 2 * hits ? "j" : "f",
    }));
  const map = {
    participant: "id",
    target: { kind: ["old"] },
    yes: { response: ["j"] },
    no: { response: ["f"] },
  };
  const folder = folderWith({
    ...filesOf(3, (id, at) => [...phase(id, "pre", 3 + at), ...phase(id, "post", 6 + 2 * at)]),
    "map.json": JSON.stringify(map),
  });
  const flags = ["--columns", "map.json"];
  assert.match(
    run(folder, "score", ".", ...flags).stderr,
    /Warning: These columns change within a run.*: phase\.\n/,
  );
  const parted = run(folder, "score", ".", ...flags, "--by", "phase", "--wide");
  assert.doesNotMatch(parted.stderr, /Warning/);
  assert.deepEqual(
    [parted.rows[1].custom_phase_pre_hits, parted.rows[1].custom_phase_post_hits],
    ["4", "8"],
  );
  const [change] = reportOn(folder, ...flags, "--by", "phase", "--measure", "hit_rate").rows(
    "Test",
  );
  assert.deepEqual([change.name, numbersIn(change["Size [95% CI]"])[0]], ["post − pre", 0.4]);
  assert.equal(
    run(folder, "score", ".", ...flags, "--level", "stimulus").rows.find(
      (row) => row.stimulus === "s1",
    ).hits,
    "6",
  );
});

it("describes what was played, and not what was only set", () => {
  const methods = (rowsOf) => reportOn(folderWith(filesOf(4, rowsOf))).text("#methods");
  const oneSeed = methods((id) => spatial({ seed: "all", counterbalance: true }, id));
  assert.match(oneSeed, /The 4 runs had 1 seed/);
  assert.doesNotMatch(oneSeed, /assigned at random/);
  const flashback = (options) =>
    methods((participant) => runOf("flashback", options, { participant }));
  assert.doesNotMatch(flashback({ blocks: 1 }), /rose by one|starting/);
  assert.match(flashback({ level: 5, remember_level: "x" }), /starting at level 5 /);
  assert.match(flashback({ practice: { n: 1 } }), /blocks of 12 items at n = 1 /);
  const listOf = (other) => ["solid-star", other, "solid-star", "solid-circle", "solid-square"];
  assert.match(flashback({ sequence: listOf("outline-star") }), /fills varied/);
  assert.doesNotMatch(flashback({ level: 7, sequence: listOf("solid-square") }), /fills varied/);
  const reloaded = methods((participant, at) =>
    runOf(
      "continuous-recognition",
      { words: words("a"), lives: null, items: 20, ...(at === 0 && { exclude_words: ["a1"] }) },
      { participant, study_attempt: at ? 1 : 2 },
    ),
  );
  assert.doesNotMatch(reloaded, /design B|\[In /);
  // The first release recorded only the last part of a run of several.
  const lastPartOnly = methods((id) =>
    spatial({ n: [1, 2] }, id).map((row) =>
      row.options
        ? { ...row, options: JSON.stringify({ ...JSON.parse(row.options), n: 2, blocks: 1 }) }
        : row,
    ),
  );
  assert.match(lastPartOnly, /2 blocks.*30 items at n = 1; 30 items at n = 2/);
  assert.match(
    reportOn(folderWith({ "old.csv": fixture("flashback.csv") })).text("#methods"),
    /Participants completed/,
  );
});

it("gives no average that a few retakes or unevenly mixed groups would bend", () => {
  const person = (id, at, columns, seed = id) =>
    spatial({ seed }, id, {}, { condition_arm: at % 2 ? "b" : "a", ...columns });
  const retaken = filesOf(16, (id, at) => [
    ...person(id, at),
    ...(at < 4 ? person(id, at, {}, "again") : []),
  ]);
  const overview = reportOn(folderWith(retaken)).text("#overview");
  assert.match(overview, /b − a, occasion 1: .*\(8 and 8\)/);
  assert.doesNotMatch(overview, /b − a, averaged/);
  const uneven = filesOf(16, (id, at) =>
    person(id, at, { age: at % 2 === Number(at < 12) ? "old" : "young" }),
  );
  assert.doesNotMatch(reportOn(folderWith(uneven), "--by", "age").text(), /averaged over/);
});

it("knows pre from post by folder or file name, though one is missing and one is doubled", () => {
  for (const nameOf of [(id, round) => `${round}/${id}.csv`, (id, round) => `${id}_${round}.csv`]) {
    const runs = ["pre", "post"]
      .flatMap((round) => ["p1", "p2", "p3"].map((id) => [id, round]))
      .slice(1);
    const play = (id, round, seed) => spatial({ seed: round + id + seed }, id);
    const files = runs.map(([id, round], at) => [
      nameOf(id, round),
      toCsv([...play(id, round, 1), ...(at ? [] : play(id, round, 2))]),
    ]);
    assert.deepEqual(groupsIn(reportOn(folderWith(Object.fromEntries(files)))), [
      "Occasion pre 2",
      "Occasion pre (2) 1",
      "Occasion post 3",
    ]);
  }
});

it("counts and names those who did not come back, and takes no researcher's n for a load", () => {
  const files = filesOf(5, (participant, at) =>
    [1, 2]
      .slice(0, at < 2 ? 1 : 2)
      .flatMap((study_session) =>
        runOf(
          "continuous-recognition",
          { lives: null, items: 30 },
          { participant, study_session, n: at },
        ),
      ),
  );
  const report = reportOn(folderWith(files));
  assert.deepEqual(groupsIn(report), ["Session 1 5", "Session 2 3"]);
  assert.equal(report.rows("Did not come, so far")[0]["Did not come, so far"], "2");
  assert.deepEqual(
    report
      .rows("Status")
      .filter(({ Notes }) => Notes.includes("has no session 2"))
      .map(({ name }) => name),
    ["p0", "p1"],
  );
});

it("refuses a rule about a part of a run", () => {
  const folder = folderWith(filesOf(2, (id) => spatial({ n: [1, 2] }, id)));
  assert.match(
    run(folder, "score", ".", "--exclude", '[{"column":"load","is":[2]}]').stderr,
    /changes within a run/,
  );
});
