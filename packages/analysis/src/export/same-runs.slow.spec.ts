// Every output must have the same people, runs and numbers as the report, however the files were spoilt.
import assert from "node:assert/strict";

import { createRandom, groupBy, pick as draw, range } from "@jspsych-memory/core";
import { simulate as recall } from "@jspsych-memory/plugin-list-recall/task";

import { toCsv } from "../../../../tests/support/data-files.js";
import { runOf } from "../../../../tests/support/simulated.js";
import { narrowTable } from "../estimates/narrow-table";
import { resultsOf } from "../estimates/results";
import { pick, score, withStudy } from "../testing/score";
import { exchangeRows } from "./exchange-table";

const recallRun = (options, columns, seed) =>
  recall({ seed, studied: 6, lists: 1, ...options }, { seed }).map((row) => ({
    ...row,
    simulated: false,
    ...columns,
  }));

const TASKS = {
  "list-recall": { headline: "p_recall", other: { studied: 5 }, rowsOf: recallRun },
  "spatial-nback": {
    headline: "balanced_accuracy",
    other: { items: 24 },
    rowsOf: (options, columns, seed) =>
      runOf("spatial-nback", { seed, blocks: 1, items: 20, ...options }, columns),
  },
};

/** The files, the ids of the runs that should count, and the task. Who counts is known from how each file was made. */
function spoiltStudy(seed) {
  const random = createRandom("same runs", seed);
  const task = Object.keys(TASKS)[seed % 2];
  const visits = draw(random, [[""], ["pre", "post"], [1, 2]]);
  const [files, counted] = [{}, []];
  function add(id, group, visit, { suffix = "", options, isCut, day = 0 } = {}) {
    const columns = {
      participant: id,
      condition_group: group,
      study_assignment: "id",
      study_started_at: new Date(
        Date.UTC(2026, 0, 10 + 5 * visits.indexOf(visit) + day),
      ).toISOString(),
      ...(typeof visit === "number" && { study_session: visit }),
    };
    const rows = TASKS[task].rowsOf(options, columns, [seed, id, visit, suffix].join());
    const lastItem = rows.findLastIndex((row) => row.row_type === "item");
    const name = `${typeof visit === "number" ? `s${visit}-` : visit && `${visit}/`}${id}${suffix}.csv`;
    files[name] = toCsv(isCut ? rows.slice(0, lastItem - 3) : rows);
    return { name, id: rows[0].task_run_id };
  }
  const fates = ["again", "restart", "dropout", "copy", "listed", "both groups", "other options"];
  const spoilt = fates.filter(() => random() < 0.7);
  for (const at of range(10 + spoilt.length)) {
    const [id, group, fate] = [
      spoilt[at] === "listed" ? "pilot" : `p${at}`,
      "ab"[at % 2],
      spoilt[at],
    ];
    for (const visit of visits) {
      const isLast = visit === visits.at(-1);
      const options = fate === "other options" ? TASKS[task].other : {};
      const run = add(id, group, visit, { options, isCut: fate === "dropout" && isLast });
      if (
        !["listed", "both groups", "other options"].includes(fate) &&
        !(fate === "dropout" && isLast)
      )
        counted.push(run.id);
      if (!isLast) continue;
      if (fate === "again") add(id, group, visit, { suffix: " again", day: 1 });
      if (fate === "restart") add(id, group, visit, { suffix: " first try", day: -1, isCut: true });
      if (fate === "both groups") add(id, "ba"[at % 2], visit, { suffix: " other", day: 1 });
      if (fate === "copy") files[`backup/${run.name}`] = files[run.name];
    }
  }
  const options = spoilt.includes("listed")
    ? { rules: [{ column: "participant", is: ["pilot"] }] }
    : {};
  return { task, files, options, counted: counted.sort() };
}

const kept = ({ rows }) => rows.filter(({ excluded }) => excluded === "false");
const distinct = (values) => [...new Set(values)].sort();
function rounded(value) {
  assert.ok(Number.isFinite(Number(value)));
  return Number(value).toFixed(8);
}

it.each(range(10))(
  "gives every output the report's runs and scores, in spoilt study %i",
  async (seed) => {
    const { task, files, options, counted } = spoiltStudy(seed);
    const { headline } = TASKS[task];
    const { result: report, messages } = await withStudy(files, "report", options, (study) => ({
      observations: resultsOf(study).flatMap(({ analyses }) =>
        analyses.flatMap((each) => each.observations),
      ),
      narrow: narrowTable(study),
    }));
    assert.ok(report, messages);
    const scores = report.observations
      .map(
        ({ run, slice }) =>
          `${run.participant} ${run.identity.task_run_id} ${rounded(slice.scores[headline])}`,
      )
      .sort();
    assert.deepEqual(
      distinct(report.observations.map(({ run }) => run.identity.task_run_id)),
      counted,
    );
    const people = distinct(report.observations.map(({ run }) => run.participant));

    const long = await score(files, options);
    assert.deepEqual(
      kept(long)
        .map((row) => `${row.participant} ${row.task_run_id} ${rounded(row[headline])}`)
        .sort(),
      scores,
    );
    assert.ok(long.rows.every((row) => (row.excluded === "true") === (row.excluded_by !== "")));
    for (const level of ["block", "item"])
      assert.deepEqual(
        distinct(pick(kept(await score(files, { ...options, level })), "task_run_id")),
        counted,
        level,
      );

    // The wide table needs no filter.
    const wide = await score(files, { ...options, wide: true });
    const inWide = wide.rows.flatMap((row) =>
      Object.keys(row)
        .filter((name) => name.endsWith("_task_run_id") && row[name])
        .map(
          (name) =>
            `${row.participant} ${row[name]} ${rounded(row[name.replace("task_run_id", headline)])}`,
        ),
    );
    assert.deepEqual(inWide.sort(), scores);
    assert.deepEqual(pick(kept(wide), "participant").sort(), people);
    assert.deepEqual(
      pick(
        report.narrow.filter(({ excluded }) => !excluded),
        "participant",
      ).sort(),
      people,
    );
    if (task !== "list-recall") return;

    const stimuli = await score(files, { ...options, level: "stimulus" });
    assert.equal(
      stimuli.rows.reduce((sum, row) => sum + Number(row.n_targets), 0),
      6 * counted.length,
    );
    const psifr = await withStudy(
      files,
      "task",
      { ...options, extras: ["exchange"] },
      exchangeRows,
    );
    assert.deepEqual(distinct(pick(psifr.result, "source_run")), counted);
  },
);

it("gives recall one design, however many answers were typed, from its item rows alone", async () => {
  const runs = range(6).map((at) =>
    recallRun({}, { participant: `p${at}` }, `items ${at}`).filter(
      (row) => row.row_type === "item",
    ),
  );
  assert.ok(groupBy(runs, ({ length }) => length).size > 1);
  const { rows } = await score(
    Object.fromEntries(runs.map((own, at) => [`${at}.csv`, toCsv(own)])),
  );
  assert.equal(distinct(pick(rows, "design")).length, 1);
  assert.notEqual(rows[0].design, "");
});

describe("a session with questions and no memory task", () => {
  const asked = (participant, study_session, answers) => ({
    trial_type: "survey-text",
    trial_index: 0,
    time_elapsed: 900,
    response: JSON.stringify(answers),
    participant,
    study_session,
    study_run_id: participant + study_session,
    study_task: 1,
  });
  const second = (id) => [
    asked(id, 2, { mood: "2" }),
    ...runOf(
      "spatial-nback",
      {},
      { participant: id, study_session: 2, study_run_id: `${id}2`, study_task: 2 },
    ),
  ];
  const sittings = [
    [asked("a", 1, { mood: "5", age: "31" })],
    [asked("b", 1, { mood: "4", age: "62" })],
    second("a"),
  ];
  const COLUMNS = [
    "participant",
    "answer_age",
    "answer_mood_session_1",
    "answer_mood",
    "excluded_by",
  ];

  it.each([
    ["a file each", Object.fromEntries(sittings.map((rows, at) => [`${at}.csv`, toCsv(rows)]))],
    ["one table", { "all.csv": toCsv(sittings.flat()) }],
  ])("keeps its answers, from %s", async (_, files) => {
    assert.deepEqual(pick((await score(files)).rows, ...COLUMNS), ["a 31 5 2 "]);
    const { rows, messages } = await score(files, { wide: true });
    assert.deepEqual(pick(rows, ...COLUMNS), ["a 31 5 2 ", "b 62 4  no memory task"]);
    assert.doesNotMatch(messages, /Warning/);
  });
});
