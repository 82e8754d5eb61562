// Nothing is pooled or dropped, and the design's own factors are kept.
import assert from "node:assert/strict";

import { mean, sampleVariance } from "simple-statistics";

import { toCsv } from "../../../../tests/support/data-files.js";
import { assertPrinted, numbersIn } from "../../../../tests/support/printed.js";
import { filesOf, runOf } from "../../../../tests/support/simulated.js";
import { reportOn } from "../testing/report";
import { pick, score, withStudy } from "../testing/score";

const RELIABILITY = "Split-half reliability [95% CI]";
const spatial = (options, participant, observer, columns) =>
  runOf("spatial-nback", options, { participant, ...columns }, observer);
const groupsIn = (report) => report.rows(RELIABILITY).map((row) => `${row.name} ${row.People}`);
const words = (stem) => Array.from({ length: 30 }, (_, at) => stem + at);

it("keeps two loads of the same people, and pairs them", async () => {
  const files = filesOf(20, (id) => [
    ...spatial({ n: 1 }, id, { d_prime: 3 }),
    ...spatial({ n: 3 }, id, { d_prime: 1 }),
  ]);
  const report = await reportOn(files);
  assert.deepEqual(groupsIn(report), ["Load 1 20", "Load 3 20"]);
  assert.deepEqual(
    report.rows("Test").map((row) => row.People),
    ["20"],
  );
  assert.match(report.text(), /Within people: load \(1, 3\).*What differs/s);
});

it("gives each group its own reliability, and pools designs only when asked", async () => {
  const given = filesOf(80, (id, at, ability) =>
    spatial({ blocks: 4, stimulus_duration: at % 2 ? 400 : 500 }, id, {
      d_prime: at % 2 ? 0.8 : 2 + 2 * ability,
    }),
  );
  const reliabilities = async (flags) =>
    (await reportOn(given, { ...flags }))
      .rows(RELIABILITY)
      .map((row) => numbersIn(row[RELIABILITY])[0]);
  const apart = await reliabilities();
  assert.equal(apart.length, 2);
  assert.ok(Math.min(...apart) < 0.4);
  const [pooled, ...others] = await reliabilities({ pool: true });
  assert.deepEqual([pooled > Math.max(...apart), others], [true, []]);
  assert.match(
    (await reportOn(given, { pool: true })).text(),
    /2 different sets of options are pooled.*designs A and B, described above, were pooled/s,
  );
});

it("keeps word lists apart, and simulated runs from real ones", async () => {
  const files = filesOf(12, (participant, at) =>
    runOf(
      "continuous-recognition",
      { words: words(at % 2 ? "a" : "b"), lives: null, items: 40 },
      { participant, simulated: at >= 8 },
    ),
  );
  const report = await reportOn(files);
  assert.deepEqual(groupsIn(report), ["Everyone 4", "Everyone 4", "Everyone 2", "Everyone 2"]);
  assert.equal(new Set(report.table("means").map(({ design }) => design)).size, 4);
  assert.match(report.text(), /words: a list of 30, from a0/);
});

it("keeps pre and post in that order, also for someone who has only the second", async () => {
  const round = (name, d_prime) =>
    filesOf(8, (id) => spatial({ seed: name + id }, id, { d_prime }), `${name}/`);
  const files = { ...round("pre", 0.5), ...round("post", 4) };
  delete files["pre/0.csv"];
  const given = files;
  const wide = await score(given, { wide: true });
  assert.deepEqual(
    wide.rows
      .slice(0, 2)
      .map((row) => [row.spatial_nback_1_source_file, row.spatial_nback_2_source_file]),
    [
      ["", "post/0.csv"],
      ["pre/1.csv", "post/1.csv"],
    ],
  );
  assert.deepEqual(pick((await score(given)).rows.slice(0, 3), "occasion"), [
    "post",
    "pre",
    "post",
  ]);
  const report = await reportOn(given);
  assert.deepEqual(groupsIn(report), ["Occasion pre 7", "Occasion post 8"]);
  assert.deepEqual(
    report.rows("Retest").map((row) => [row.name, row.People]),
    [["Occasion post with pre", "7"]],
  );
});

it("numbers wide columns by session, and takes a carried load for the same design", async () => {
  const session = (id, number) =>
    spatial(
      { n: number % 4, adaptive: true, blocks: 2, practice: number === 1 },
      id,
      {},
      { study_session: number, study_task: 1 },
    );
  const given = filesOf(3, (id) => [10, 1, 3].flatMap((number) => session(id, number)));
  const names = Object.keys((await score(given, { wide: true })).rows[0]).filter((name) =>
    name.endsWith("_mean_n"),
  );
  assert.deepEqual(
    names,
    [1, 3, 10].map((number) => `spatial_nback_${number}_mean_n`),
  );
  const report = await reportOn(given);
  assert.deepEqual(groupsIn(report), ["Session 1 3", "Session 3 3", "Session 10 3"]);
  assert.equal(report.rows(RELIABILITY)[0].title, "Mean n");
  assert.doesNotMatch(report.text(), /by lag/i);
  assert.match(
    report.text("#methods"),
    /starting at n = 1\..* The 6 later runs started at load 2 to 3,/,
  );
});

it("splits by a load, a lag bin, a category and a stream as the levels do", async () => {
  const pool = words("w")
    .concat(words("v"), words("u"))
    .map((stimulus, at) => ({ stimulus, valence: at % 2 ? "good" : "bad" }));
  const lags = [
    { min: 2, max: 9, count: 10 },
    { min: 20, max: 40, count: 10 },
  ];
  const given = filesOf(4, (participant) => [
    ...runOf("nback", { n: [2, 1] }, { participant }),
    ...runOf("dual-nback", { blocks: 1, adaptive: false }, { participant }),
    ...runOf(
      "continuous-recognition",
      { words: pool, lags, items: 60, balance_by: "valence" },
      { participant },
    ),
  ]);
  const scores = async (task, flags) =>
    (await score(given, { ...flags })).rows.filter((row) => row.memory_task === task);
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
    assert.deepEqual(
      counts(await scores(task, { by: [by] })),
      counts(await scores(task, { level: level })),
      by,
    );
  assert.deepEqual(
    (await scores("dual-nback", { by: ["stream"] })).map((row) => [row.stream, row.hits]),
    (await scores("dual-nback")).flatMap((row) => [
      ["position", row.position_hits],
      ["sound", row.sound_hits],
    ]),
  );
  assert.ok("nback_n_2_d_prime" in (await score(given, { wide: true, by: ["load"] })).rows[0]);
  const near = (await scores("continuous-recognition", { level: "lag_bin" })).filter(
    (row) => row.lag_min === "2",
  );
  const row = (await reportOn(given)).rows("Median").find(({ name }) => name === "Lag 2 to 9");
  assert.equal(row.title, "d′");
  assertPrinted(row["Mean [95% CI]"].split(" ")[0], [
    mean(near.map((each) => Number(each.d_prime))),
  ]);
  assert.match(
    (await score(given, { by: ["valense"] })).messages,
    /No run has a column "valense".*item_valence/,
  );
  assert.match(
    (await score(given, { by: ["valence"], level: "block" })).messages,
    /changes within a run/,
  );
});

it("says that another study's phases are merged, and parts them with --by", async () => {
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
  const given = {
    ...filesOf(3, (id, at) => [...phase(id, "pre", 3 + at), ...phase(id, "post", 6 + 2 * at)]),
  };
  const flags = { map };
  assert.match(
    (await score(given, { ...flags })).messages,
    /Warning: These columns change within a run.*: phase\.$/m,
  );
  const parted = await score(given, { ...flags, by: ["phase"], wide: true });
  assert.doesNotMatch(parted.messages, /Warning/);
  assert.deepEqual(
    [parted.rows[1].custom_phase_pre_hits, parted.rows[1].custom_phase_post_hits],
    ["4", "8"],
  );
  const [change] = (await reportOn(given, { ...flags, by: ["phase"], measure: "hit_rate" })).rows(
    "Test",
  );
  assert.deepEqual([change.name, numbersIn(change["Size [95% CI]"])[0]], ["post − pre", 0.4]);
  assert.equal(
    (await score(given, { ...flags, level: "stimulus" })).rows.find((row) => row.stimulus === "s1")
      .hits,
    "6",
  );
});

it("takes a few retakes for no occasion, and weighs unevenly mixed groups equally", async () => {
  const person = (id, at, columns, seed = id) =>
    spatial({ seed }, id, {}, { condition_arm: at % 2 ? "b" : "a", ...columns });
  const retaken = await reportOn(
    filesOf(16, (id, at) => [...person(id, at), ...(at < 4 ? person(id, at, {}, "again") : [])]),
  );
  assert.deepEqual(
    retaken.tables(),
    (await reportOn(filesOf(16, (id, at) => person(id, at)))).tables(),
  );
  assert.match(retaken.text("#missing"), /4 runs of p0, p1, p2, p3, who did the task again/);

  const uneven = await reportOn(
    filesOf(16, (id, at) => person(id, at, { age: at % 2 === Number(at < 12) ? "old" : "young" })),
    { by: ["age"] },
  );
  const [aOld, aYoung, bOld, bYoung] = uneven.table("means").map((row) => Number(row.mean));
  assert.ok(
    Math.abs(uneven.table("effects")[0].estimate - (bOld + bYoung - aOld - aYoung) / 2) < 1e-12,
  );
});

it("knows pre from post by folder or file name, though one is missing and one is doubled", async () => {
  for (const nameOf of [(id, round) => `${round}/${id}.csv`, (id, round) => `${id}_${round}.csv`]) {
    const runs = ["pre", "post"]
      .flatMap((round) => ["p1", "p2", "p3"].map((id) => [id, round]))
      .slice(1);
    const play = (id, round, seed) => spatial({ seed: round + id + seed }, id);
    const files = runs.map(([id, round], at) => [
      nameOf(id, round),
      toCsv([...play(id, round, 1), ...(at ? [] : play(id, round, 2))]),
    ]);
    assert.deepEqual(groupsIn(await reportOn(Object.fromEntries(files))), [
      "Occasion pre 2",
      "Occasion post 3",
    ]);
  }
});

it("counts and names those who did not come back, and takes no researcher's n for a load", async () => {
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
  const report = await reportOn(files);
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

const loads = (columns, d_prime = 2) => runOf("nback", { n: [1, 2] }, columns, { d_prime });

const lesson = {
  ...filesOf(6, (participant) => loads({ participant, study_started_at: "2026-03-02T10:00:00Z" })),
  "0-again.csv": toCsv(loads({ participant: "p0", study_started_at: "2026-03-02T11:00:00Z" }, 0)),
};

it("names someone who played twice, and uses their first run", async () => {
  const given = lesson;
  const report = await reportOn(given);
  assert.match(report.text("#missing"), /1 run of p0, who did the task again/);
  assert.deepEqual(groupsIn(report), ["Load 1 6", "Load 2 6"]);
});

it("keeps first runs alone by a rule, and then speaks of no occasions", async () => {
  const [given, rules] = [lesson, [{ flag: "repeated" }]];
  const { rows } = await score(given, { rules });
  assert.deepEqual(
    rows.filter((row) => row.excluded === "true").map((row) => row.source_file),
    ["0-again.csv"],
  );
  const report = await reportOn(given, { rules });
  assert.doesNotMatch(report.text("#design, #missing, #task-1"), /occasion|again\b/i);
  assert.match(report.text("#methods"), /had already finished this task once \(1 run\)/);
});

it("finds no effect of occasion once that person is excluded, and names a mistyped id", async () => {
  const rule = { column: "participant", is: ["P0", "p00"] };
  const report = await reportOn(lesson, { rules: [rule] });
  assert.doesNotMatch(report.text("#design, #task-1"), /occasion/i);
  assert.match(report.messages, /which no run has: p00\./);
});

it("takes no planned second run for a repeat", async () => {
  const round = (folder) =>
    filesOf(3, (participant) => loads({ participant, note: folder }), folder);
  const [given, rules] = [{ ...round("pre/"), ...round("post/") }, [{ flag: "repeated" }]];
  const { rows } = await score(given, { rules });
  assert.deepEqual(
    rows.map((row) => row.excluded),
    Array(6).fill("false"),
  );
});

it("compares the groups on each person's change over the loads", async () => {
  const files = filesOf(12, (participant, at) =>
    loads({ participant, answer_age: at < 5 ? "old" : "young" }),
  );
  const given = files;
  const { rows } = await score(given, { level: "load" });
  const [old, young] = ["old", "young"].map((age) => {
    const [easy, hard] = ["1", "2"].map((n) =>
      rows.filter((row) => row.answer_age === age && row.n === n),
    );
    return easy.map((row, at) => hard[at].balanced_accuracy - row.balanced_accuracy);
  });
  const difference = mean(young) - mean(old);
  const t = difference / Math.sqrt(sampleVariance(young) / 7 + sampleVariance(old) / 5);
  const [printed, ...others] = (await reportOn(given, { by: ["age"] })).rows("Interaction");
  assert.deepEqual([printed.name, printed.People, others], ["(young − old) × (2 − 1)", "12", []]);
  assert.ok(Math.abs(numbersIn(printed["Size [95% CI]"])[0] - difference) < 0.0006);
  assert.ok(Math.abs(numbersIn(printed.Test)[1] - t) < 0.006);
});

it("counts no one for a file that is cut off before its first item", async () => {
  const whole = toCsv([
    { trial_type: "consent", trial_index: 0, participant: "cut" },
    ...spatial({}, "cut"),
  ]);
  const header = whole.indexOf("\n");
  const json = '[{"trial_type":"consent","participant":"cut"},{"trial_ty';
  for (const text of [
    ...[40, header - 9, header + 1, header + 9, whole.indexOf("\n", header + 1) + 9].map((end) =>
      whole.slice(0, end),
    ),
    json,
  ]) {
    const files = { ...filesOf(1, (id) => spatial({}, id)), "cut.csv": text };
    const { result, messages } = await withStudy(files, "report", {}, ({ absent }) => absent);
    assert.deepEqual(result, []);
    assert.match(messages, /^Error: cut.csv: .*cut off[^\n]*$/);
  }
});

it("knows pre from post where a file's name has the id in another case", async () => {
  const names = ["Ann_pre", "ann_post", "bob_pre", "bob_post"];
  const files = names.map((name) => [
    `${name}.csv`,
    toCsv(spatial({ seed: name }, name.slice(0, 3))),
  ]);
  assert.deepEqual(groupsIn(await reportOn(Object.fromEntries(files))), [
    "Occasion pre 2",
    "Occasion post 2",
  ]);
});

it("takes the 2 of a JSON file and of a CSV for one group", async () => {
  const [a, b, c] = [2, 2, 3].map((condition_dose, at) =>
    spatial({}, `p${at}`, {}, { condition_dose }),
  );
  const report = await reportOn({ "a.csv": toCsv([...a, ...c]), "b.json": JSON.stringify(b) });
  assert.deepEqual(groupsIn(report), ["Dose 2 2", "Dose 3 1"]);
});

it("gives the n-back and the dual n-back a section each", async () => {
  const files = filesOf(3, (participant) => [
    ...runOf("nback", { n: [0, 2] }, { participant }),
    ...runOf("dual-nback", { blocks: 3 }, { participant }),
  ]);
  assert.match((await reportOn(files)).markup, /<h2>N-back.*<h2>Dual n-back.*Mean n.*Jaeggi/s);
});
