import { createRandom, randomNormal, range } from "@jspsych-memory/core";
import { taskNamed } from "@jspsych-memory/tasks";
import { mean, sampleCorrelation, sampleStandardDeviation } from "simple-statistics";

import { toCsv } from "../../../../tests/support/data-files.js";
import { reportOn } from "../testing/report";
import { score } from "../testing/score";

const BATTERY = [
  ["span", { processing: "sums" }, (z) => ({ span: 4.5 + z })],
  ["change-detection", { items: 60 }, (z) => ({ capacity: 3 + 0.8 * z })],
  ["span", { processing: "symmetry" }, (z) => ({ span: 3.2 + 0.8 * z })],
];
const STAIRCASE = ["span", {}, (z) => ({ span: 5 + 0.7 * z })];

/** One person's sitting. Their abilities share half of their variance, and are the same in each session. */
function sitting(person, { session = 1, gain = 0, tasks = BATTERY, columns = {} } = {}) {
  const random = createRandom("ability", person);
  const common = randomNormal(random);
  const runs = tasks.map(([name, options, observerAt], at) => {
    const observer = observerAt((common + randomNormal(random)) / Math.SQRT2 + gain);
    return taskNamed(name).utils.simulate(
      { ...options, practice: false, seed: [person, session, at].join() },
      observer,
    );
  });
  // Half of the people do the tasks in the other order.
  const rows = (person % 2 ? [...runs].reverse() : runs).flatMap((own, at) =>
    own.map((row) => ({ ...row, study_task: at + 1 })),
  );
  return {
    name: `p${person}-${session}.csv`,
    text: toCsv(rows.map((row) => ({ ...row, participant: `p${person}`, ...columns }))),
    totals: runs.map((own) => own.at(-1)),
  };
}
const filesOf = (sittings) => Object.fromEntries(sittings.map(({ name, text }) => [name, text]));
const zScores = (values) =>
  values.map((value) => (value - mean(values)) / sampleStandardDeviation(values));
const mainScores = (sittings) =>
  sittings.map(({ totals }) => totals.map((row) => row.capacity ?? row.edit_score));
function meanZ(people) {
  const columns = people[0].map((_, at) => zScores(people.map((own) => own[at])));
  return people.map((_, person) => mean(columns.map((column) => column[person])));
}
const columnOf = (report, name, count) =>
  range(count).map((at) =>
    Number(report.table("participants").find((row) => row.participant === `p${at}`)[name]),
  );
const closeTo = (values) => values.map((value) => expect.closeTo(value, 6));

const PEOPLE = 300;
const first = range(PEOPLE).map((person) => sitting(person));
const few = first.slice(0, 12);

it("makes one score of a battery unasked, whose reliability is that of a second sitting", async () => {
  const report = await reportOn(filesOf(first));
  expect(report.messages).toBe("");
  expect(report.text("#overview h3").replaceAll(", simulated", "").split("\n")).toEqual([
    "Working memory",
    "Operation span",
    "Symmetry span",
    "Change detection",
  ]);
  const composite = meanZ(mainScores(first));
  expect(columnOf(report, "working_memory", PEOPLE)).toEqual(closeTo(composite));
  const again = mainScores(range(PEOPLE).map((person) => sitting(person, { session: 2 })));
  const [{ reliability, alpha }] = report.table("composites");
  expect(Math.abs(reliability - sampleCorrelation(composite, meanZ(again)))).toBeLessThan(0.04);
  expect(Number(alpha)).toBeLessThan(Number(reliability));
  const halves = report
    .rows("Split-half reliability")
    .map((row) => Number(row["Split-half reliability"]));
  [0, 2, 1].forEach((task, at) => {
    const retest = sampleCorrelation(
      mainScores(first).map((own) => own[task]),
      again.map((own) => own[task]),
    );
    expect(Math.abs(halves[at] - retest)).toBeLessThan(0.07);
  });
  expect(report.text("#methods")).toMatch(
    /mean of the z scores of edit score \(Operation span.*Mosier/s,
  );
}, 60_000);

it("splits a staircase so that it does not promise more than a second run gives", async () => {
  const [once, twice] = [1, 2].map((session) =>
    range(300).map((person) => sitting(person, { session, tasks: [STAIRCASE] })),
  );
  const report = await reportOn(filesOf(once));
  const [{ "Split-half reliability [95% CI]": halves }] = report.rows(
    "Split-half reliability [95% CI]",
  );
  expect(
    Math.abs(
      parseFloat(halves) - sampleCorrelation(mainScores(once).flat(), mainScores(twice).flat()),
    ),
  ).toBeLessThan(0.05);
  expect(report.text("#methods")).toMatch(/first and second halves/);
}, 60_000);

it("names each kind of span in the wide table, whatever their order was", async () => {
  const { rows } = await score(filesOf(few), { wide: true });
  for (const row of rows) {
    const [operation, , symmetry] = few[row.participant.slice(1)].totals;
    expect([row.operation_span_edit_score, row.symmetry_span_edit_score].map(Number)).toEqual(
      closeTo([operation.edit_score, symmetry.edit_score]),
    );
  }
});

it("compares forward and backward span by their direction", async () => {
  const tasks = [STAIRCASE, ["span", { direction: "backward" }, (z) => ({ span: 3 + 0.7 * z })]];
  const sittings = range(12).map((person) => sitting(person, { tasks }));
  const report = await reportOn(filesOf(sittings));
  expect(report.table("effects")).toMatchObject([{ effect: "direction", people: "12" }]);
  const { rows } = await score(filesOf(sittings), { wide: true });
  for (const row of rows)
    expect(Number(row.span_direction_backward_edit_score)).toBeCloseTo(
      sittings[row.participant.slice(1)].totals[1].edit_score,
      6,
    );
});

it("reverses a time, takes a column of the researcher's, and leaves out whoever lacks a part", async () => {
  const sittings = range(13).map((person) =>
    sitting(person, {
      tasks: BATTERY.slice(0, person < 12 ? 2 : 1),
      columns: { grade: person % 5 },
    }),
  );
  const composites = { wm: ["span_edit_score", "change_detection_median_correct_rt", "grade"] };
  const report = await reportOn(filesOf(sittings), {
    analysis: { composites, correlate: [["wm", "capacity"]] },
  });
  const expected = meanZ(
    sittings
      .slice(0, 12)
      .map(({ totals }, person) => [
        totals[0].edit_score,
        -totals[1].median_correct_rt,
        person % 5,
      ]),
  );
  expect(columnOf(report, "wm", 12)).toEqual(closeTo(expected));
  expect(Number(report.table("correlations")[0].r)).toBeCloseTo(
    sampleCorrelation(
      expected,
      few.map(({ totals }) => totals[1].capacity),
    ),
    6,
  );
  expect(report.table("composites")).toMatchObject([{ people: "12", reliability: "" }]);
  expect(report.text("#individuals")).toMatch(/reversed.*1 person lacked one/s);
});

it("keeps the differences between groups and sessions, and gives a retest and a gain", async () => {
  const sittings = [1, 2].flatMap((session) =>
    range(20).map((person) =>
      sitting(person, {
        session,
        gain: session === 2 && person < 10 ? 1.5 : 0,
        columns: { study_session: session, condition_arm: person < 10 ? "trained" : "control" },
      }),
    ),
  );
  const parts = ["operation_span_edit_score", "capacity", "symmetry_span_edit_score"];
  const analysis = {
    composites: { wm: parts },
    differences: { gain: { factor: "session", of: 2, minus: 1, measure: "wm" } },
  };
  const report = await reportOn(filesOf(sittings), { analysis });
  const z = meanZ(mainScores(sittings));
  const gains = range(20).map((person) => z[20 + person] - z[person]);
  expect(columnOf(report, "gain", 20)).toEqual(closeTo(gains));
  const interaction = report
    .table("effects")
    .find(({ measure, effect }) => measure === "wm" && effect.includes(":"));
  expect(Math.abs(interaction.estimate)).toBeCloseTo(
    mean(gains.slice(0, 10)) - mean(gains.slice(10)),
    6,
  );
  expect(report.table("retests").filter(({ measure }) => measure === "wm")).toHaveLength(2);
}, 60_000);

it("warns of dropout that is unequal only over all the parts, and names options that went with a group", async () => {
  const harder = [
    BATTERY[0],
    BATTERY[1],
    ["span", { processing: "symmetry", lengths: [4, 5, 6, 7] }, BATTERY[2][2]],
  ];
  const sittings = range(40).map((person) => {
    // In the second group, one person lacks each task.
    const tasks = (person < 20 ? BATTERY : harder).filter((_, at) => person !== 20 + at);
    return sitting(person, { tasks, columns: { condition_arm: person < 20 ? "x" : "y" } });
  });
  const card = (await reportOn(filesOf(sittings))).text("#overview .card:first-child .caution");
  expect(card).toMatch(/options changed along with arm/);
  expect(card).toMatch(/3 of the 20 people in arm “y”/);
}, 60_000);

it("takes a gain in the battery's own composite, and makes none of tasks from different sessions", async () => {
  const study = (later) =>
    filesOf(
      [1, 2].flatMap((session) =>
        range(6).map((person) =>
          sitting(person, {
            session,
            tasks: session === 1 ? BATTERY : later,
            columns: { study_session: session },
          }),
        ),
      ),
    );
  const analysis = {
    differences: { gain: { factor: "session", of: 2, minus: 1, measure: "working_memory" } },
  };
  expect((await reportOn(study(BATTERY), { analysis })).table("differences")).toMatchObject([
    { difference: "gain", people: "6" },
  ]);
  await expect(reportOn(study([BATTERY[0], BATTERY[2]]), { analysis })).rejects.toThrow(
    "these data do not give",
  );
}, 60_000);

it.each([
  [
    ["span_edit_score", "capacity"],
    "could be operation_span_edit_score or symmetry_span_edit_score",
  ],
  [["capacity", "change_detection_capacity"], "one score twice"],
  [
    ["capacity", "nback_d_prime"],
    'no score, scale or column of numbers "nback_d_prime" to combine',
  ],
])("says why there is no composite of %j", async (wm, message) => {
  await expect(reportOn(filesOf(few), { analysis: { composites: { wm } } })).rejects.toThrow(
    message,
  );
});
