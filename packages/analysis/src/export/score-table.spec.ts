import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import jStat from "jstat";

import { fixture, FIXTURES, participant, toCsv } from "../../../../tests/support/data-files.js";
import { DESIGNS, expand } from "../../../../tests/support/released-designs.js";
import { filesOf, runOf } from "../../../../tests/support/simulated.js";
import { pick, score } from "../testing/score";

const rows = participant("p1");
const ofTask = (all, task = "spatial-nback") => all.filter((row) => row.memory_task === task);
const upToItem = (all, item) =>
  all.slice(0, all.findIndex((row) => row.item === String(item) && row.task_phase === "test") + 1);

it("gives at each level what the browser stored", async () => {
  for (const level of ["task", "block", "item"]) {
    const storedRows = rows.filter((row) => row.row_type === level);
    const scored = (await score({ "a.csv": toCsv(rows) }, { level: level })).rows;
    assert.equal(scored.length, storedRows.length);
    storedRows.forEach((kept, index) => {
      const shared = Object.keys(kept).filter((name) => name in scored[index] && kept[name] !== "");
      assert.ok(shared.length > 30);
      // That release took silence for a false alarm, and had no flag for it.
      const hasChanged = (name) =>
        Number(kept.unanswered) > 0 && /d_prime|criterion|flags/.test(name);
      for (const name of shared.filter((each) => !hasChanged(each)))
        assert.equal(scored[index][name], kept[name].replace(/^null$/, ""), `${level} ${name}`);
    });
  }
});

it("trusts the items over a stored summary, and says so", async () => {
  const result = await score({
    "a.csv": toCsv(rows.map((row) => (row.row_type === "task" ? { ...row, hits: "99" } : row))),
  });
  assert.match(
    result.messages,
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

it("marks an unfinished run, and counts it once when it was also saved whole", async () => {
  const partial = toCsv(upToItem(rows, 10));
  const [alone] = (await score({ "a.csv": partial })).rows;
  assert.deepEqual(
    [alone.complete, Number(alone.n_targets) + Number(alone.n_nontargets)],
    ["false", 8],
  );
  assert.match(alone.flags, /incomplete/);
  for (const name of ["a.csv", "z.csv"]) {
    assert.deepEqual(
      pick(
        (await score({ [name]: partial, "m.csv": toCsv(rows) })).rows,
        "complete",
        "source_file",
      ),
      Array(3).fill("true m.csv"),
    );
  }
});

it("shows both attempts at a task, and takes the last complete one when wide", async () => {
  const attempt = (number, id = `try${number}`) =>
    ofTask(participant(id, { participant: "p1", study_task: 1, study_attempt: number, site: "A" }));
  const files = {
    "a.csv": toCsv([...upToItem(attempt(1), 9), ...attempt(2), ...upToItem(attempt(3), 5)]),
  };
  assert.deepEqual(pick((await score(files)).rows, "study_attempt", "complete"), [
    "1 false",
    "2 true",
    "3 false",
  ]);
  assert.deepEqual(
    pick(
      (await score(files, { wide: true })).rows,
      "participant",
      "site",
      "spatial_nback_study_attempt",
      "spatial_nback_complete",
    ),
    ["p1 A 2 true"],
  );
});

it("keeps a pre-test and a post-test apart when wide, even for someone who has only one", async () => {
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
        (await score(files, { wide: true })).rows,
        "participant",
        "spatial_nback_1_complete",
        "spatial_nback_2_complete",
      ),
      ["a true true", "b  true"],
    );
  }
});

it("takes ids from a named column, and keeps people apart without one", async () => {
  const anonymous = (id) => participant(id, { participant: undefined });
  const survey = { trial_type: "survey-text", code: "0042" };
  assert.deepEqual(
    pick(
      (await score({ "a.csv": toCsv([survey, ...anonymous("a")]) }, { participant: "code" })).rows,
      "participant",
    ),
    Array(3).fill("0042"),
  );
  assert.match(
    (await score({ "a.csv": toCsv(rows) }, { participant: "code" })).messages,
    /"code" is missing/,
  );
  assert.deepEqual(
    pick(
      (await score({ "a.txt": toCsv(anonymous("a")) + toCsv(anonymous("b")) }, { wide: true }))
        .rows,
      "participant",
    ),
    ["a.txt#1", "a.txt#2"],
  );
  assert.equal(
    new Set(
      pick(
        (await score({ "a.csv": toCsv([...anonymous("a"), ...anonymous("b")]) })).rows,
        "participant",
      ),
    ).size,
    6,
  );
});

it("keeps formulas as text and negative numbers as numbers", async () => {
  const files = {
    "a.csv": toCsv(participant("=1+1", { note: "@x\ny", shift: "-2", "-name": "-2+3" })),
  };
  assert.deepEqual(
    pick((await score(files)).rows.slice(0, 1), "participant", "note", "shift", "'-name"),
    ["'=1+1 '@x\ny -2 '-2+3"],
  );
  assert.equal(JSON.parse((await score(files, { format: "json" })).text)[0].participant, "=1+1");
  assert.ok((await score(files, { bom: true })).text.startsWith("\ufeffparticipant,"));
});

it("orders two sessions by their time, and warns that it met the same sequence", async () => {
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
  const result = await score(
    { "a.csv": session("a", "11"), "b.csv": session("b", "02") },
    { wide: true },
  );
  assert.deepEqual(
    pick(result.rows, "spatial_nback_1_study_run_id", "spatial_nback_2_study_run_id"),
    ["b a"],
  );
  assert.match(result.messages, /met the same sequence in more than one visit: p\./);
});

it("takes R's NA for no id", async () => {
  const file = (id) => toCsv([{ code: id }, ...participant(id, { code: "NA" })]);
  assert.deepEqual(
    pick(
      (await score({ "a.csv": file("a"), "b.csv": file("b") }, { participant: "code", wide: true }))
        .rows,
      "participant",
    ),
    ["a", "b"],
  );
});

it("keeps a researcher's column that has one of our names, at every level", async () => {
  const own = { score: "55", flags: "mine", N: "3", source_file: "orig", code: "c" };
  const files = { "a.csv": toCsv(participant("p1", own).map((row, at) => ({ ...row, mood: at }))) };
  const result = await score(files, { participant: "code" });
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
    pick((await score({ "a.csv": toCsv(rows) })).rows, "score", "flags"),
  );
  assert.match(result.messages, /^These columns of yours change.*: mood.\n.*score is own_score.*$/);
  assert.deepEqual(pick((await score(files, { level: "block" })).rows.slice(0, 1), "own_flags"), [
    "mine",
  ]);
  assert.deepEqual(pick((await score(files, { wide: true })).rows, "score", "flags"), ["55 mine"]);
});

it("says when someone left full screen during a run", async () => {
  const left = rows.map((row, at) => ({ ...row, study_fullscreen: at !== 20 }));
  assert.deepEqual(pick((await score({ "a.csv": toCsv(left) })).rows, "study_fullscreen"), [
    "false",
    "true",
    "true",
  ]);
});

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

it("gives the first release's rows the id that the same options have now", async () => {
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
  const { rows } = await score(files);
  const idOf = (who) => rows.find((row) => row.participant === who).design;
  plain.forEach(({ name }, at) => assert.equal(idOf(`old${at}`), idOf(`new${at}`), name));
});

const play = (columns) => runOf("spatial-nback", {}, columns);

it("writes tabs when asked, and knows that table for its own", async () => {
  const files = { "a.csv": toCsv(play({ participant: "p", note: "a,b" })) };
  const { text } = await score(files, { format: "tsv" });
  assert.match(text, /^participant\tmemory_task\t.*\np\tspatial-nback\t.*\ta,b\b/);
  assert.equal(
    (await score({ ...files, "scores.tsv": text })).messages,
    "Passed over, as not data: scores.tsv.",
  );
});

it("warns of a finished run with no target", async () => {
  const files = {
    "a.csv": toCsv(
      runOf(
        "continuous-recognition",
        { lives: 1 },
        { participant: "p" },
        { criterion: -3, d_prime: 0 },
      ),
    ),
  };
  assert.match(
    (await score(files)).messages,
    /^Warning: a.csv: line \d+: this run of continuous-recognition has no target/,
  );
});

it("warns when a host dealt everyone the same cell, and only then", async () => {
  const told = async (cellOf, study_assignment = "host") =>
    (
      await score(
        filesOf(3, (participant, at) => play({ participant, study_assignment, ...cellOf(at) })),
      )
    ).messages;
  assert.match(
    await told(() => ({ condition_frame: "a", study_turn: 0 })),
    /^Warning: The host dealt all 3 participants the same.*DataPipe/,
  );
  assert.match(await told(() => ({ study_turn: 0 })), /dealt all 3/);
  const refused = () => ({ study_assignment: "id", study_turn_failure: "Switched off" });
  assert.match(await told(refused), /^Warning: The host gave these no turn.*study_turn_failure/);
  const study_turn_failure = 'The Shelf needs an unlocked dictionary record "turns".';
  assert.match(
    await told(() => ({ study_turn_failure }), "id"),
    /^Warning: Pavlovia's Shelf.*record to make/,
  );
  assert.equal(await told((at) => ({ study_turn_failure, study_turn: at }), "number"), "");
  assert.equal(await told((at) => ({ condition_frame: "abc"[at], study_turn: 0 })), "");
  assert.equal(await told((at) => ({ study_turn: at })), "");
  assert.equal(await told(() => ({ condition_frame: "a" }), "id"), "");
});

it("gives the rows of the dual n-back and of a pool's words their own columns", async () => {
  const words = [..."abcd"].map((stimulus, at) => ({ stimulus, half: at < 2 ? "early" : "late" }));
  const files = filesOf(3, (participant) => [
    ...runOf("nback", { words, n: [0, 2] }, { participant }),
    ...runOf("dual-nback", { blocks: 3 }, { participant }),
  ]);
  const [items, runs] = [await score(files, { level: "item" }), await score(files)];
  assert.doesNotMatch(items.messages + runs.messages, /warning/i);
  assert.deepEqual(
    new Set(pick(ofTask(items.rows, "nback"), "stimulus", "item_half")),
    new Set(["a early", "b early", "c late", "d late"]),
  );
  const duals = ofTask(runs.rows, "dual-nback");
  assert.equal(duals.length, 3);
  const answers = pick(items.rows, "participant", "sound_item_type", "sound_response");
  for (const { participant, sound_hits } of duals)
    assert.equal(
      Number(sound_hits),
      answers.filter((each) => each === `${participant} target match`).length,
    );
});

for (const name of ["spatial-nback", "flashback", "continuous-recognition"]) {
  it(`opens ${name} data of schema 1, with the d′ of its stored counts`, async () => {
    const total = JSON.parse(fixture(`${name}.json`)).find((row) => row.row_type === "task");
    for (const file of [`${name}.csv`, `${name}.json`]) {
      const result = await score({ [file]: fixture(file) });
      const z = (count, all) => jStat.normal.inv((count + 0.5) / (all + 1), 0, 1);
      assert.equal(result.messages, "");
      expect(Number(result.rows[0].d_prime)).toBeCloseTo(
        z(total.hits, total.n_targets) - z(total.false_alarms, total.n_nontargets),
        6,
      );
    }
  });
}

it("excuses a stored d′ that took silence for a false alarm, and no other", async () => {
  const stored = JSON.parse(fixture("flashback.json"));
  const spoilt = stored.map((row) => (row.row_type === "task" ? { ...row, d_prime: 2.3 } : row));
  assert.match((await score({ "a.json": JSON.stringify(spoilt) })).messages, /d_prime 2.3 against/);
  assert.equal(
    (await score({ "a.json": JSON.stringify(stored) }, { level: "block" })).messages,
    "",
  );
});

describe("two runs at different loads, in the wide table", () => {
  const wide = async (loadsOf, options = {}) => {
    const files = filesOf(4, (id, at) =>
      loadsOf(at).flatMap((n, place) =>
        runOf("nback", { n, ...options }, { participant: id, task_run: place + 1 }),
      ),
    );
    return (await score(files, { wide: true })).rows;
  };
  const counterbalanced = (at) => (at % 2 ? [1, 2] : [2, 1]);

  it("have a column for each load where the order differs between people", async () => {
    const table = await wide(counterbalanced);
    assert.deepEqual(pick(table, "nback_n_1_n", "nback_n_2_n"), Array(4).fill("1 2"));
  });

  it("stay numbered where everyone had one order, or the load adapts", async () => {
    const table = await wide(() => [2, 1]);
    assert.deepEqual(pick(table, "nback_1_n", "nback_2_n"), Array(4).fill("2 1"));
    const adaptive = await wide(counterbalanced, { adaptive: { up: 1, down: 0 }, blocks: 2 });
    assert.deepEqual(pick(adaptive, "nback_1_n"), ["2", "1", "2", "1"]);
  });
});
