import { createRandom, randomNormal, range } from "@jspsych-memory/core";
import { simulate } from "@jspsych-memory/plugin-nback/task";
import { mean, sampleCorrelation, sampleStandardDeviation } from "simple-statistics";

import { toCsv } from "../../../../tests/support/data-files.js";
import { checkAnalysis } from "../people/analysis-file";
import { isOwnOutput } from "../read/not-data";
import { reportOn } from "../testing/report";
import { pick, score } from "../testing/score";

const WORRY = {
  name: "worry",
  items: [
    { name: "tense", subscale: "body" },
    { name: "shaky", subscale: "body" },
    { name: "calm", reverse: true },
  ],
  range: [0, 3],
  score: "sum",
  max_missing: 0.4,
};
const page = (response, own = {}, definition = WORRY) => ({
  trial_type: "survey-likert",
  questionnaire: definition.name,
  questionnaire_definition: JSON.stringify(definition),
  response: JSON.stringify(response),
  ...own,
});
const run = (seed, options = {}, observer = {}) =>
  simulate({ seed, items: 20, ...options }, observer).map((row) => ({ ...row, simulated: false }));
const fileOf = (participant, rows, own) =>
  toCsv(rows.flat().map((row) => ({ participant, ...own, ...row })));

describe("a questionnaire's rows", () => {
  const totals = async (rows, options) => {
    const result = await score({ "a.csv": fileOf("a", rows) }, options);
    return { ...result, totals: pick(result.rows, "scale_worry", "scale_worry_body")[0] };
  };

  it.each([
    ["joins pages, and reverses", [page({ calm: 1 }), page({ shaky: 0, tense: 3 })], "5 3"],
    ["fills in a missing answer", [page({ calm: 1, shaky: null, tense: 3 })], "7.5 "],
    ["has no total with too many missing", [page({ calm: 1 })], " "],
    [
      "takes the attempt after a reload, and nothing of the first",
      [
        page({ calm: 0, tense: 0 }, { study_task: 1, study_attempt: 1 }),
        page({ shaky: 1, tense: 1 }, { study_task: 1, study_attempt: 2 }),
      ],
      "3 2",
    ],
  ])("%s", async (_, pages, expected) => {
    expect(await totals([pages, run("1")])).toMatchObject({ totals: expected, messages: "" });
  });

  it("keeps a second asking, and another questionnaire with the same items, apart", async () => {
    const other = { ...WORRY, name: "mood", score: "mean" };
    const { rows } = await totals([
      page({ calm: 3, shaky: 0, tense: 0 }, { study_task: 1 }),
      page({ calm: 2, shaky: 1, tense: 1 }, { study_task: 2 }, other),
      run("1").map((row) => ({ ...row, study_task: 3 })),
      page({ calm: 0, shaky: 3, tense: 3 }, { study_task: 4 }),
    ]);
    expect(pick(rows, "scale_worry", "scale_mood", "scale_worry_2")).toEqual(["0 1 9"]);
  });

  it.each([
    [page({ calm: 9, shaky: 1, tense: 1 }), /Error: .*"calm" that is no number from 0 to 3/, " 2"],
    [
      page({ calm: 3, shaky: 1, tense: 1 }, { scale_worry: 8 }),
      /Warning: .*stored total that disagrees/,
      "2 2",
    ],
    [
      page({ calm: 3 }, { questionnaire_definition: '{"name":' }),
      /Error: .*line 2: "questionnaire_definition" is damaged/,
      " ",
    ],
  ])("names what is wrong, and still scores the task, case %#", async (row, message, expected) => {
    expect(await totals([row, run("1")])).toMatchObject({
      totals: expected,
      messages: expect.stringMatching(message),
    });
  });

  it("scores a sheet's items, excludes by the total, and names a code for a missing answer", async () => {
    const files = Object.fromEntries(
      ["a", "b", "c"].map((id) => [`${id}.csv`, fileOf(id, [run(id)])]),
    );
    const { rows, messages } = await score(files, {
      join: { "sheet.csv": "id;Q1;Q2\na;1;5\nb;4,5;2\nc;99;3" },
      analysis: {
        scales: { mood: { items: ["q1", "q2"], reverse: ["q2"], range: [1, 5], score: "mean" } },
        rules: [{ column: "scale_mood", above: 4 }],
      },
    });
    expect(pick(rows, "scale_mood", "excluded")).toEqual(["1 false", "4.25 true", " false"]);
    expect(messages).toMatch(/no number from 1 to 5: c \(q1 is 99\)/);
  });
});

it.each([
  [{ scales: { a: { items: ["x"], range: [3, 0] } } }, /scales.a.range/],
  [{ scales: { a: { items: ["x"] } } }, /range/],
  [{ scales: { a: { items: ["x", "x"], range: [0, 3] } } }, /"x" twice/],
  [{ scales: { a: { items: ["x"], reverse: ["y"], range: [0, 3] } } }, /"y", which is not among/],
  [{ differences: { "=1": { factor: "load", of: 1, minus: 2 } } }, /cannot name a column/],
  [{ correlate: [["a"]] }, /2 to 20/],
])("refuses %j", (file, message) => expect(() => checkAnalysis("file", file)).toThrow(message));

describe("a study of individual differences", () => {
  const words = range(16).map((at) => ({
    stimulus: `w${at}`,
    expression: at % 2 ? "negative" : "neutral",
  }));
  const people = range(24).map((at) => {
    const random = createRandom("people", at);
    const level = at % 4;
    const rows = run(
      String(at),
      { words, block_by: "expression", n: [1, 2], blocks: 4 },
      { d_prime: 1.5 + 0.6 * randomNormal(random) },
    );
    return {
      id: `p${at}`,
      rows,
      frame: at < 12 ? "a" : "b",
      answers: {
        tense: level,
        shaky: Math.min(3, level + Number(random() < 0.4)),
        calm: 3 - level,
      },
    };
  });
  const files = Object.fromEntries(
    people.map(({ id, rows, frame, answers }, at) => [
      `${id}.csv`,
      fileOf(id, [page(answers), rows], {
        condition_frame: frame,
        age: at % 2 ? "old" : "young",
        list: at % 3,
      }),
    ]),
  );
  const analysis = {
    format: 1,
    rules: [{ flag: "practice_failed" }],
    between: ["frame", "age"],
    within: ["load", "expression"],
    ignore: ["list"],
    measure: "d_prime",
    scales: { worry: { items: ["tense", "calm"], reverse: ["calm"], range: [0, 3] } },
    differences: { cost: { factor: "expression", of: "negative", minus: "neutral" } },
    correlate: [["cost", "scale_worry"]],
  };

  it("gives each person's difference, and its correlation over everyone and in each group", async () => {
    const report = await reportOn(files, { analysis });
    // Each block is one cell, and its own row has its d′.
    const costs = people.map(({ rows }) => {
      const blocks = rows.filter(({ row_type }) => row_type === "block");
      const signOf = ({ task_block }) =>
        rows.find((row) => row.task_block === task_block).item_expression === "negative" ? 1 : -1;
      return 2 * mean(blocks.map((block) => signOf(block) * block.d_prime));
    });
    const narrow = report.table("participants");
    expect(narrow.map(({ cost }) => Number(cost))).toEqual(
      costs.map((cost) => expect.closeTo(cost, 9)),
    );
    expect(narrow.map((row) => Number(row.scale_worry))).toEqual(
      people.map(({ answers }) => 2 * answers.tense),
    );
    const rows = report.table("correlations");
    expect(pick(rows, "x", "y", "people", "group").slice(0, 3)).toEqual([
      "cost scale_worry 24 ",
      "cost scale_worry 24 within groups",
      "cost scale_worry 6 frame a, age old",
    ]);
    expect(Number(rows[0].r)).toBeCloseTo(
      sampleCorrelation(
        costs,
        people.map(({ answers }) => answers.tense),
      ),
      9,
    );
    expect(report.text("#methods")).toMatch(
      /difference score “cost” was “d′” for expression negative − neutral/,
    );
    expect(report.messages).toMatch(
      /other totals than the data has, and replaces them: scale_worry/,
    );
    expect(Object.entries(report.tables()).filter(([, text]) => !isOwnOutput(text))).toEqual([]);
  });

  it("warns of an item that should have been reversed, and leaves excluded people out", async () => {
    const scales = { slip: { items: ["tense", "shaky", "calm"], range: [0, 3] } };
    const report = await reportOn(files, {
      analysis: { scales, rules: [{ column: "participant", is: ["p0"] }] },
    });
    expect(report.messages).toMatch(/run against the rest of their scale.*calm in scale_slip/);
    expect(report.messages).not.toMatch(/in scale_worry/);
    expect(pick(report.table("scales"), "scale", "people")).toEqual([
      "scale_worry 23",
      "scale_worry_body 23",
      "scale_slip 23",
    ]);
    expect(report.table("participants")[0]).toMatchObject({ analysed: "false", scale_worry: "" });
    expect(report.text("#design")).not.toMatch(/answer_tense/);
  });

  it.each([
    [
      { differences: { cost: { factor: "colour", of: 1, minus: 2 } } },
      /needs "colour" as a factor within people. The report has load/,
    ],
    [
      { differences: { cost: { factor: "load", of: 3, minus: 2 } } },
      /needs load "3", but its levels are 1, 2/,
    ],
    [{ differences: { age: { factor: "load", of: 1, minus: 2 } } }, /has a column "age"/],
    [{ correlate: [["age", "worry"]] }, /"age" cannot be correlated.*p0 has "young"/],
    [
      { correlate: [["height", "worry"]] },
      /no score, scale or column of numbers "height".*nback_balanced_accuracy/,
    ],
    [{ correlate: [["scale_worry", "worry"]] }, /with itself/],
  ])("refuses %j", (file, message) =>
    expect(reportOn(files, { analysis: file })).rejects.toThrow(message),
  );
});

it("gives a retest's SEM, finds who changed beyond practice, and keeps each session's total", async () => {
  const files = Object.fromEntries(
    range(20).flatMap((at) =>
      [1, 2].map((study_session) => {
        const d_prime = at === 19 && study_session === 2 ? 0 : 0.3 + at / 8 + 0.3 * study_session;
        const rows = run(`${at} ${study_session}`, { items: 200 }, { d_prime });
        return [
          `${at}-${study_session}.csv`,
          fileOf(`p${at}`, [page({ tense: at % 3, shaky: study_session, calm: 1 }), rows], {
            study_session,
          }),
        ];
      }),
    ),
  );
  const report = await reportOn(files, {
    measure: "d_prime",
    analysis: { correlate: [["worry", "session_2_d_prime"]] },
  });
  const changes = report.table("change");
  const [first, second] = ["first", "second"].map((name) =>
    changes.map((row) => Number(row[name])),
  );
  const sem = sampleStandardDeviation(first) * Math.sqrt(1 - sampleCorrelation(first, second));
  expect(Number(report.table("retests")[0].sem)).toBeCloseTo(sem, 9);
  expect(
    pick(
      changes.filter(({ reliable }) => reliable !== "no"),
      "participant",
      "reliable",
    ),
  ).toEqual(["p19 below"]);
  expect(report.text("#task-1")).toMatch(/This is no diagnosis/);
  expect(pick(report.table("correlations"), "x", "y")).toEqual([
    "scale_worry_session_1 nback_session_2_d_prime",
  ]);
  expect(
    pick(report.table("participants"), "scale_worry_session_1", "scale_worry_session_2")[0],
  ).toBe("3 4");
});
