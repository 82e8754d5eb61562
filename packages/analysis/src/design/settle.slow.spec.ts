// No one person, file name or option may decide what a report compares.
import { mean } from "simple-statistics";

import { toCsv } from "../../../../tests/support/data-files.js";
import { filesOf, runOf } from "../../../../tests/support/simulated.js";
import { reportOn } from "../testing/report";
import { pick, score } from "../testing/score";

const nback = (columns, options = {}, d_prime = 2) =>
  runOf("nback", { blocks: 1, items: 30, ...options }, columns, { d_prime });
const effectsIn = (report) => pick(report.table("effects"), "effect", "comparison", "at", "people");
const frameOf = (at) => (at % 2 ? "threat" : "control");
const words = (stem) => Array.from({ length: 30 }, (_, at) => stem + at);
const groups = filesOf(12, (participant, at) =>
  nback({ participant, condition_frame: frameOf(at) }),
);

it("changes nothing for a pilot who was in both groups, whether a rule names them or not", async () => {
  const pilot = ["control", "threat"].flatMap((condition_frame) =>
    nback({ participant: "me", condition_frame }, {}, 5),
  );
  const files = { ...groups, "me.csv": toCsv(pilot) };
  const clean = (await reportOn(groups)).tables();
  const rules = [{ column: "participant", is: ["me"] }];
  const [excluded, unnamed] = [await reportOn(files, { rules }), await reportOn(files)];
  expect([excluded.tables(), unnamed.tables()]).toEqual([clean, clean]);
  expect(excluded.text("#missing")).toMatch(/“participant listed” excluded 2 runs: me\./);
  expect(unnamed.text("#missing")).toMatch(
    /me, who is in more than one group of frame \(control, threat\)/,
  );
  expect(
    unnamed
      .rows("Status")
      .filter(({ name }) => name === "me")
      .map((row) => row.Status),
  ).toEqual(["Left out", "Left out"]);
  const [wide] = (await score(files, { rules, by: ["frame"], wide: true })).rows;
  expect(wide).toHaveProperty("nback_d_prime");
});

it.each([
  ["a level of their own", { condition_frame: "test" }, {}, /the only one with frame test/],
  ["no level", {}, {}, /has no value of frame/],
  ["another load", { condition_frame: "threat" }, { n: 1 }, /options that hardly anyone else had/],
])("names and leaves out one person with %s", async (_, columns, options, reason) => {
  const report = await reportOn({
    ...groups,
    "odd.csv": toCsv(nback({ participant: "odd", ...columns }, options)),
  });
  expect(report.tables()).toEqual((await reportOn(groups)).tables());
  expect(report.text("#missing")).toMatch(reason);
});

it("compares the same people's sessions, whoever repeated one and whichever form they had", async () => {
  const session = (participant, at, study_session, seed = participant) =>
    runOf(
      "continuous-recognition",
      { words: words((at + study_session) % 2 ? "a" : "b"), lives: null, items: 40, seed },
      { participant, study_session },
    );
  const files = filesOf(8, (id, at) => [...session(id, at, 1), ...session(id, at, 2)]);
  const { rows } = await score(files);
  const meanAt = (number) =>
    mean(rows.filter((row) => row.study_session === number).map((row) => Number(row.d_prime)));
  const report = await reportOn({ ...files, "zz.csv": toCsv(session("p0", 0, 2, "again")) });
  expect(effectsIn(report)).toEqual(["session 2 − 1  8"]);
  expect(Number(report.table("effects")[0].estimate)).toBeCloseTo(meanAt("2") - meanAt("1"), 9);
  expect(report.text("#design")).toMatch(/2 different sets of options are pooled/);
});

it("says in the sentence itself when the load changed with the session", async () => {
  const report = await reportOn(
    filesOf(6, (participant) =>
      [1, 2].flatMap((n) => nback({ participant, study_session: n }, { n })),
    ),
  );
  expect(effectsIn(report)).toEqual(["session 2 − 1  6"]);
  expect(report.text("#overview .sentence")).toMatch(
    /; but load changed along with session, so their effects cannot be told apart\./,
  );
});

it("gives a crossover's load effect once its order and sessions are only counterbalancing", async () => {
  const files = filesOf(8, (participant, at) =>
    [1, 2].flatMap((study_session) =>
      nback(
        { participant, study_session, condition_order: at % 2 },
        { n: 1 + ((at + study_session) % 2) },
      ),
    ),
  );
  expect((await reportOn(files)).text("#design")).toMatch(
    /Load changed along with order.*Load changed along with session/,
  );
  const stuck = await reportOn(files, { analysis: { ignore: ["order"] } });
  expect([effectsIn(stuck), stuck.text("#overview")]).toEqual([
    [],
    expect.stringMatching(/only counterbalances another/),
  ]);
  expect(effectsIn(await reportOn(files, { analysis: { ignore: ["order", "session"] } }))).toEqual([
    "load 2 − 1  8",
  ]);
});

it("compares conditions that set the task's options, and keeps two versions of a study apart", async () => {
  const planned = await reportOn(
    filesOf(12, (participant, at) =>
      nback({ participant, condition_load: 1 + (at % 2) }, { n: 1 + (at % 2) }),
    ),
  );
  expect(effectsIn(planned)).toEqual(["load 2 − 1  12"]);
  const edited = filesOf(16, (participant, at) =>
    nback({ participant, condition_frame: frameOf(at) }, { blank_duration: at < 10 ? 900 : 2000 }),
  );
  expect(effectsIn(await reportOn(edited))).toEqual([
    "frame threat − control  10",
    "frame threat − control  6",
  ]);
  const declared = await reportOn(edited, { analysis: { between: ["frame", "design"] } });
  expect(pick(declared.table("anova"), "effect")).toEqual(["frame", "design", "frame:design"]);
  expect(Object.keys(declared.table("means")[0])).toContain("design_level");
});

it("does not report a load effect as learning, and names the empty cells", async () => {
  const files = filesOf(6, (participant) => nback({ participant }, { n: [1, 3], blocks: 6 }));
  const report = await reportOn(files, { over: "block" });
  expect(effectsIn(report).filter((row) => row.includes("block"))).toEqual([]);
  expect(report.text(".gaps")).toMatch(
    /6 − 1, averaged over load.*Nobody has a score in these cells: load 1, block 6; load 3, block 1/,
  );
});

it("gives simple effects at the top where an empty cell rules out the average", async () => {
  const files = filesOf(12, (participant, at) =>
    nback({ participant, condition_frame: frameOf(at), age: at % 4 === 1 ? "old" : "young" }),
  );
  const report = await reportOn(files, { by: ["age"] });
  expect(report.text("#overview")).toMatch(
    /averaged over age, cannot be estimated: nobody has a score in this cell: frame control, age old\./,
  );
  expect(report.text("#overview")).toMatch(/and “control”, at age young: .* a difference of/);
  expect(report.text("#task-1")).toMatch(/There is no ANOVA, because nobody/);
  expect(report.text("#methods")).not.toMatch(/ANOVA|equal weights|paired/);
});

it("keeps pre and post, and a condition that is also an id, when it anonymizes", async () => {
  const round = (id, name) => [
    `${id}_${name}.csv`,
    toCsv(
      nback({ participant: id, group: id < "s106" ? "control" : "threat" }, { seed: id + name }),
    ),
  ];
  const ids = Array.from({ length: 12 }, (_, at) => `s${100 + at}`);
  const files = Object.fromEntries([
    ...ids.slice(4).map((id) => round(id, "pre")),
    ...[...ids, "control"].map((id) => round(id, "post")),
  ]);
  const [plain, anonymous] = [
    await reportOn(files, { by: ["group"] }),
    await reportOn(files, { by: ["group"], anonymize: true }),
  ];
  expect(anonymous.rows("Median")).toEqual(plain.rows("Median"));
  expect(plain.rows("Median").map(({ name }) => name)[0]).toBe("Group control, occasion pre");
  expect(anonymous.markup).not.toMatch(/s1\d\d/);
  const firsts = async (anonymize) =>
    pick(
      (await score(files, { wide: true, by: ["group"], anonymize })).rows,
      "group",
      "nback_1_d_prime",
    ).sort();
  expect(await firsts(true)).toEqual(await firsts(false));
});

it("makes occasions of other names only if most people have both, or if the file says so", async () => {
  const day = (name, count) =>
    filesOf(
      count,
      (participant) => nback({ participant }, { seed: name + participant }),
      `${name}/`,
    );
  const files = { ...day("monday", 10), ...day("tuesday", 4) };
  expect(effectsIn(await reportOn(files))).toEqual([]);
  expect(effectsIn(await reportOn(files, { analysis: { within: ["occasion"] } }))).toEqual([
    "occasion tuesday − monday  4",
  ]);
  expect(effectsIn(await reportOn({ ...files, ...day("tuesday", 6) }))).toEqual([
    "occasion tuesday − monday  6",
  ]);
});

it("takes a total for no factor, and counterbalancing for no result", async () => {
  const person = (participant, at, own) =>
    nback({
      participant,
      condition_frame: frameOf(at),
      condition_list: at % 3,
      anxiety: 20 + at,
      ...own,
    });
  const files = filesOf(12, (id, at) => person(id, at));
  const again = { "again.csv": toCsv(person("p0", 0, { condition_list: 1 })) };
  const ignoring = await reportOn(
    { ...files, ...again },
    { by: ["anxiety"], analysis: { ignore: ["List"] } },
  );
  const recorded = await reportOn(
    filesOf(12, (id, at) => person(id, at, { study_counterbalancing: "list" })),
  );
  for (const report of [ignoring, recorded]) {
    expect(effectsIn(report)).toEqual(["frame threat − control  12"]);
    expect(report.text("#design")).toMatch(/Only counterbalancing, and not compared: list\./);
    expect(report.text("#dropout")).not.toMatch(/list|anxiety/);
  }
  expect(ignoring.text("#design, #missing")).toMatch(
    /anxiety holds a quantity.*p0, who did the task again/s,
  );
});

it("splits by `block_by` unasked, and crosses it with load", async () => {
  const pool = words("w").map((stimulus, at) => ({
    stimulus,
    expression: at % 2 ? "sad" : "calm",
  }));
  const files = filesOf(6, (participant) =>
    nback({ participant }, { words: pool, block_by: "expression", n: [1, 2], blocks: 4 }),
  );
  const report = await reportOn(files, { analysis: { within: ["expression"] } });
  expect(pick(report.table("anova"), "effect")).toEqual(["expression", "load", "expression:load"]);
  expect(pick((await reportOn(files)).table("anova"), "effect")).toEqual([
    "load",
    "expression",
    "load:expression",
  ]);
});

it("follows the file's names and order, and says what is wrong with a file", async () => {
  const analysis = {
    format: 1,
    order: { frame: ["Threat"] },
    labels: { frame: { control: "No threat", treat: "x" } },
    measure: "d_prime",
  };
  const report = await reportOn(groups, { analysis });
  expect(pick(report.table("effects"), "measure", "comparison")).toEqual([
    "d_prime (No threat) − threat",
  ]);
  expect(report.messages).toMatch(/levels, which the report does not have: frame treat\./);
  for (const [given, error] of [
    [{ format: 2 }, /needs a newer jspsych-memory/],
    [{ between: ["frame"], ignore: ["Frame"] }, /"Frame" stands twice/],
    [{ ignore: ["lsit"] }, /No run has a column "lsit"/],
    [{ betwen: [] }, /"betwen" is unknown/],
    [{ labels: { frame: { control: "threat" } } }, /Two levels of frame are both named "threat"/],
  ])
    await expect(reportOn(groups, { analysis: given })).rejects.toThrow(error);
});

it("splits a table by the file's factors where they apply, and marks what no report counts", async () => {
  const files = filesOf(2, (participant, at) => [
    ...nback({ participant }, { n: [1, 2], blocks: 2 }),
    ...runOf("flashback", { blocks: 3 }, { participant }, { d_prime: 9 }).slice(
      0,
      at ? 20 : undefined,
    ),
  ]);
  const analysis = { within: ["load"], rules: [{ flag: "practice_failed" }] };
  expect(
    pick((await score(files, { analysis })).rows, "memory_task", "excluded", "excluded_by"),
  ).toEqual([
    "flashback false ",
    "nback false ",
    "nback false ",
    "flashback true unfinished",
    "nback false ",
    "nback false ",
  ]);
  expect((await score(files, { analysis, level: "block" })).failed).toBe(false);
});
