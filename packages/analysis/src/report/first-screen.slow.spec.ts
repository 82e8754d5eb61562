// The top of the report must say what was planted, and no more.
import { createRandom, randomNormal, range } from "@jspsych-memory/core";
import { parseHTML } from "linkedom";
import { mean } from "simple-statistics";

import { readCsv } from "../../../../tests/support/data-files.js";
import { assertPrinted } from "../../../../tests/support/printed.js";
import { filesOf, runOf } from "../../../../tests/support/simulated.js";
import { anovaIn } from "../estimates/anova-table";
import { tabulate } from "../estimates/cells";
import { effectsIn } from "../estimates/effects";
import { findingsIn } from "../estimates/findings";
import { MEASURES } from "../tasks";
import { reportOn } from "../testing/report";
import { score } from "../testing/score";
import { effectStatement, interactionStatement } from "./plain-words";

const frameOf = (at) => (at % 2 ? "stress" : "control");
const nback = (columns, d_prime = 2, options = {}) =>
  runOf("nback", { items: 40, ...options }, columns, { d_prime });
const claimsIn = (report) => report.text("#overview .sentence b").split("\n");
const withFrame = (participant, at) => ({ participant, condition_frame: frameOf(at) });

/** Each load is a run of its own, so that it can have its own d′. Their order rotates. */
const byLoads = (dPrimeOf) =>
  filesOf(24, (id, at) =>
    range(3).flatMap((place) => {
      const n = 1 + ((place + (at >> 1)) % 3);
      return nback(withFrame(id, at), dPrimeOf(at % 2, n), { n }).map((row) => ({
        ...row,
        task_run: place + 1,
      }));
    }),
  );

it("gives the direction, the size and the interval, whichever group comes first", async () => {
  const files = filesOf(16, (id, at) => nback(withFrame(id, at), at % 2 ? 1 : 3));
  const { rows } = await score(files);
  const [control, stress] = ["control", "stress"].map((frame) =>
    mean(rows.flatMap((row) => (row.condition_frame === frame ? +row.balanced_accuracy : []))),
  );
  const report = await reportOn(files);
  const [{ low, high }] = report.table("effects");
  const [, numbers] =
    /^Balanced accuracy was lower for frame “stress” than for “control”: (.*?\))\./.exec(
      report.text("#overview .sentence"),
    );
  assertPrinted(numbers.replace("95%", ""), [stress, control, control - stress, -high, -low]);
  expect(report.text("#overview .caution")).toBe("");
  expect(
    claimsIn(await reportOn(files, { analysis: { order: { frame: ["stress", "control"] } } })),
  ).toEqual(["Balanced accuracy was higher for frame “control” than for “stress”"]);
  const errors = await reportOn(files, { measure: "false_alarm_rate" });
  expect(errors.text("#overview")).toMatch("False-alarm rate was higher for frame “stress”");
  expect(errors.text("#overview")).not.toMatch("better");
});

it("leads with an interaction's one test, and draws both groups' means at the same places", async () => {
  const report = await reportOn(byLoads((isStress, n) => 3.5 - (n - 1) * (0.4 + isStress)));
  expect(claimsIn(report)).toEqual([
    "The effect of frame on balanced accuracy depended on load",
    "Balanced accuracy was lower at load 3 than at load 1, averaged over frame",
  ]);
  const { df1, df2, f } = report.table("anova").find(({ effect }) => effect === "frame:load");
  expect(report.text("#overview .test")).toMatch(/^Frame × load interaction: F.*n = 24\./);
  assertPrinted(/F\(.*?\) = [\d.]+/.exec(report.text("#overview .test"))[0], [+df1, +df2, +f]);
  expect(report.text("#overview li b")).toMatch(
    /^At load 1, no clear difference\n.*\nAt load 3, lower for “stress”$/,
  );
  expect(report.text("#overview .caution")).toBe("");

  const { document } = parseHTML(report.figures()["n-back-balanced-accuracy-by-load.svg"]);
  const places = [...document.querySelectorAll('g[stroke-width="2"] path')].map((line) =>
    line.getAttribute("d").match(/(?<=[ML])[\d.]+/g),
  );
  expect(places).toEqual([places[0], places[0]]);
  expect(places[0]).toHaveLength(3);
});

it("claims a difference in at most about 1 of 20 studies that have none", () => {
  const factorOf = (name, role, count) => ({
    name,
    title: name,
    role,
    levels: range(count).map((at) => ({ value: `${at}`, label: `${at}` })),
  });
  const factors = [factorOf("group", "between", 3), factorOf("load", "within", 3)];
  const studies = range(200).map((seed) => {
    const random = createRandom(`${seed}`);
    // The smallest group varies most, which misleads an ANOVA.
    const observations = [6, 12, 24].flatMap((size, group) =>
      range(3 * size).map((at) => ({
        run: { participant: `${group} ${at % size}` },
        levels: { group: `${group}`, load: `${Math.floor(at / size)}` },
        slice: { scores: { d_prime: (3 - group) * randomNormal(random) } },
      })),
    );
    const table = tabulate({ design: { factors }, observations }, "d_prime");
    const found = findingsIn({ table, families: effectsIn(table), anova: anovaIn(table) });
    return [
      ...found.interactions.map((each) => interactionStatement(each, MEASURES.d_prime, false)),
      ...found.effects.map((each) => effectStatement(each, MEASURES.d_prime)),
    ].map(({ claim }) => claim);
  });
  for (const claim of [/^The effect/, /^d′ was .* group \d/, /^d′ was .* load \d/])
    expect(studies.filter((own) => own.some((each) => claim.test(each))).length).toBeLessThan(18);
  expect(studies.flat().filter((each) => /no clear/.test(each)).length).toBeGreaterThan(480);
});

it("draws the people whom the sentence compares, and says in it that half of a group left", async () => {
  // The weak half of one group leaves, and everyone gets worse. The mean of those present rises.
  const isWeak = (at) => at % 4 === 1;
  const files = filesOf(24, (id, at) =>
    (isWeak(at) ? [1] : [1, 2]).flatMap((study_session) =>
      nback({ ...withFrame(id, at), study_session }, isWeak(at) ? 0.2 : 4.4 - study_session),
    ),
  );
  const report = await reportOn(files);
  const present = report.table("means").filter(({ frame }) => frame === "stress");
  expect(+present[1].mean).toBeGreaterThan(+present[0].mean);
  const drawn = readCsv(report.figures()["n-back-balanced-accuracy-over-session.csv"]).filter(
    ({ series, participant }) => series === "frame stress" && !participant,
  );
  const [first] = report.text("#overview .sentence").split("\n");
  const change = drawn[1].value - drawn[0].value;
  expect(change).toBeLessThan(0);
  assertPrinted(/was (\S+) for frame “stress”/.exec(first)[1], [change]);
  const dropout = /6 of the 12 people in frame “stress” dropped out.*against 0 of 12/;
  for (const text of [first, report.text("#task-1 .sentence"), report.text("#methods")])
    expect(text).toMatch(dropout);
});

it("counts those who left before finishing, or were excluded, as dropout", async () => {
  const files = filesOf(20, (id, at) =>
    nback(withFrame(id, at)).slice(0, at === 1 || at === 3 ? 12 : undefined),
  );
  const report = await reportOn(files, { rules: [{ column: "participant", is: ["p5"] }] });
  expect(report.text("#overview .caution")).toMatch(/3 of the 10 people in frame “stress”/);
  expect(report.text("header")).toMatch("17 of the 20 people who began");
  expect(report.text("#methods")).toMatch(
    "Of the 20 people who began the study, 2 did not finish and 1 was excluded, which left 17 participants " +
      "(10 in frame control; 7 in frame stress). A run (one participant's attempt at a task) was excluded if " +
      "the researchers had listed the participant for exclusion (1 run).",
  );
});

it("does not take one person more for unequal dropout", async () => {
  const files = filesOf(16, (id, at) => nback(withFrame(id, at)).slice(0, at < 1 ? 12 : undefined));
  expect((await reportOn(files)).text("#overview .caution")).toBe("");
});

it.each([
  [{ n: [3, 1, 2] }, /everyone had the levels of load in the same order \(3, 1, 2\)/],
  [{ n: [1, 2], blocks: 4 }, /everyone had the levels of load in the same order \(1, 2\)/],
  [{ n: [1, 2, 2, 1] }, /^$/],
  [{ n: [1, 2, 3], load_order: "latin-square" }, /^$/],
])("names a fixed order of loads, and no other: %j", async (options, caution) => {
  const report = await reportOn(filesOf(10, (participant) => nback({ participant }, 2, options)));
  expect(report.text("#overview .caution")).toMatch(caution);
});

it("says that all of one design's people are in one group, pooled or not", async () => {
  const filesWith = (groupOf) =>
    filesOf(18, (id, at) =>
      nback(withFrame(id, groupOf(at)), 2, { blank_duration: at < 12 ? 2000 : 900 }),
    );
  const uneven = filesWith((at) => (at < 12 ? at : 1));
  const cautionOf = async (files, pool) =>
    (await reportOn(files, { pool })).text("#overview .caution");
  expect(await cautionOf(uneven, true)).toMatch(
    "6 of the 12 people in frame “stress” had design B, against 0 of 6 in frame “control”",
  );
  expect(await cautionOf(uneven, false)).toMatch(/6 of the 12 .*analysed apart, against 0 of 6/);
  for (const pool of [true, false]) expect(await cautionOf(filesWith(Number), pool)).toBe("");
});

it("has a correlation that was asked for, and says when the groups could explain it", async () => {
  const files = filesOf(24, (id, at) =>
    nback({ ...withFrame(id, at), worry: 20 * (at % 2) + ((at >> 1) % 4) }, at % 2 ? 0.7 : 3),
  );
  const report = await reportOn(files, {
    analysis: { correlate: [["worry", "nback_balanced_accuracy"]] },
  });
  expect(report.text("#overview .sentence")).toMatch(
    /People with higher worry tended to have lower balanced accuracy.*r = −0\.\d\d \(95% CI.*the groups may explain it/,
  );
  expect(report.text("#overview figcaption")).toMatch("fit for everyone");
});

it("has one person's scores at the top", async () => {
  const files = filesOf(1, (participant) => nback({ participant }, 2, { n: [1, 2] }));
  const { rows } = await score(files, { by: ["load"] });
  assertPrinted(
    (await reportOn(files)).text("#overview li").replaceAll("95%", ""),
    rows.flatMap((row) =>
      [row.n, row.balanced_accuracy, row.balanced_accuracy_low, row.balanced_accuracy_high].map(
        Number,
      ),
    ),
  );
});

it("keeps the interval of a mean rate within 0 to 1, and links to every section", async () => {
  const files = filesOf(3, (participant, at) => nback({ participant }, at ? 100 : 1));
  const report = await reportOn(files, { measure: "hit_rate" });
  expect(report.table("means")[0].high).toBe("1");
  expect(report.rows("Median")[0]["Mean [95% CI]"]).toMatch(/, 1\.00\]$/);
  expect(report.text("#overview .sentence")).toMatch(" to 1.00.");
  expect(report.text("nav a")).toBe(report.text("nav ~ section > h2"));
});
