import { simulate as stream } from "@jspsych-memory/plugin-continuous-recognition/task";
import { simulate as list } from "@jspsych-memory/plugin-list-recognition/task";
import Papa from "papaparse";

import { times } from "../../../../tests/support/labels";
import { pick, score } from "../testing/score";

const words = (size, from = 0) => times(size, (at) => `w${from + at}`);
const PERFECT = { d_prime: 100, lapse_rate: 0 };

/** A session's file, as a study writes it. */
function fileOf(rows, study_session, participant = "ana") {
  const own = { participant, study_run_id: `r${study_session}`, study_session, simulated: false };
  const all = rows.map((row) => ({ ...row, ...own }));
  return Papa.unparse(all, { columns: [...new Set(all.flatMap(Object.keys))] });
}
const stimuliIn = (rows, phase, type) =>
  rows
    .filter(
      (row) =>
        row.task_phase === phase && row.row_type === "item" && (!type || row.item_type === type),
    )
    .map((row) => row.stimulus);

describe("a delayed test whose pool was edited", () => {
  const tests = [{ name: "later", session: 2 }];
  const day = (session, pool, more) =>
    list({ seed: 1, words: pool, studied: 30, buffers: 0, tests, session, ...more }, PERFECT).map(
      (row) => ({ ...row, task_seed: session }),
    );
  const [first, second] = [day(1, words(61)), day(2, words(60, 1))];
  const studied = stimuliIn(first, "encoding");

  it("is scored on the items whose labels the first session bears out, and names the others", async () => {
    const targets = stimuliIn(second, "test", "target").filter((word) => studied.includes(word));
    const fresh = stimuliIn(second, "test", "filler").filter((word) => !studied.includes(word));
    const { rows, messages } = await score({
      "b.csv": fileOf(first, 1),
      "a.csv": fileOf(second, 2, "Ana"),
    });
    expect(targets.length).toBeLessThan(25);
    expect(pick(rows, "n_targets", "n_nontargets", "n_unscored", "n_unverified").at(-1)).toBe(
      [targets.length, fresh.length, 60 - targets.length - fresh.length, 0].join(" "),
    );
    expect(messages).toContain(`were studied (${30 - targets.length}: `);
    expect(messages).not.toMatch(/disagrees/);
  });

  it("is vouched for where nothing was edited", async () => {
    const { rows, messages } = await score({
      a: fileOf(first, 1),
      b: fileOf(day(2, words(61)), 2),
    });
    expect([pick(rows, "n_targets", "n_unverified").at(-1), messages]).toEqual(["30 0", ""]);
  });

  it("goes with its study session, if a flag excludes that", async () => {
    const twice = first.map((row) => ({ ...row, study_replayed: true }));
    const files = {
      a: fileOf(twice, 1),
      b: fileOf(day(2, words(61)), 2),
      c: fileOf(
        first.map((row) => ({ ...row, task_run_id: "c" })),
        1,
        "ben",
      ),
      d: fileOf(
        day(2, words(61)).map((row) => ({ ...row, task_run_id: "d" })),
        2,
        "ben",
      ),
    };
    const { rows } = await score(files, { rules: [{ flag: "replayed" }] });
    expect(pick(rows, "participant", "excluded")).toEqual([
      "ana true",
      "ana true",
      "ben false",
      "ben false",
    ]);
  });

  it("has no target that nobody can vouch for", async () =>
    expect(pick((await score({ b: fileOf(second, 2) })).rows, "n_targets", "d_prime")).toEqual([
      "0 ",
    ]));

  it("loses the items that were studied under another condition than their label says", async () => {
    const conditions = (...names) => ({
      encoding: Object.fromEntries(names.map((name) => [name, {}])),
      turn: 0,
    });
    const files = {
      a: fileOf(day(1, words(60), conditions("x", "y")), 1),
      b: fileOf(day(2, words(60), conditions("y", "x")), 2),
    };
    expect(pick((await score(files)).rows, "n_targets").at(-1)).toBe("0");
  });
});

describe("a stream after a list", () => {
  const first = list({ seed: 1, words: words(24), studied: 10 });
  const streamOf = (more) => stream({ seed: 1, lives: null, items: 80, words: words(40), ...more });
  const newItems = async (files, options) =>
    pick((await score(files, options)).rows, "n_nontargets")[0];

  it("does not count as new what the list showed", async () =>
    expect(await newItems({ a: fileOf(first, 1), b: fileOf(streamOf(), 2) })).toBe("16"));

  it("does where it came first, was another person's, or the researcher asks for that", async () => {
    const [a, b] = [fileOf(first, 1), fileOf(streamOf(), 2)];
    expect([
      await newItems({ a: fileOf(first, 3), b }),
      await newItems({ a: fileOf(first, 1, "bob"), b }),
      await newItems({ a, b: fileOf(streamOf({ reuse_items: true }), 2) }),
      await newItems({ a, b }, { analysis: { reuse_items: true } }),
    ]).toEqual(["40", "40", "40", "40"]);
  });

  it("does not take a copy of a run for an earlier one", async () => {
    const file = fileOf(streamOf(), 1);
    expect(await newItems({ a: file, b: file })).toBe("40");
  });
});
