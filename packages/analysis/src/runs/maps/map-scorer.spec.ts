// Another study's file means the same however it was saved, and what is unclear is named.
import assert from "node:assert/strict";

import { toCsv } from "../../../../../tests/support/data-files.js";
import { pick, score } from "../../testing/score";

const MAP = { target: { kind: ["old"] }, yes: { key: ["j"] }, no: { key: ["f"] }, rt: "rt" };

/** Six targets and six others, all answered rightly. `change` gets each row and its index. */
async function mapped(change, map = {}, format = { cell: (text) => text }) {
  const rows = Array.from({ length: 12 }, (_, at) => {
    const row = at % 2 ? { kind: "new", key: "f", rt: 1250 } : { kind: "old", key: "j", rt: 1250 };
    return { ...row, ...change(row, at) };
  });
  return await score({ "a.csv": toCsv(rows, format) }, { map: { ...MAP, ...map } });
}
const using = (delimiter) => ({ delimiter, cell: (text) => text });
const isOld = ({ kind }) => kind === "old";

for (const [name, ...given] of [
  ["spaces, unquoted", ({ kind }) => ({ kind: `${kind} ` })],
  ["spaces, quoted", ({ kind, key }) => ({ kind: `${kind} `, key: ` ${key}` }), {}, {}],
  ["NaN for silence", (row) => isOld(row) || { key: "NaN" }, { no: { key: [null] } }],
  ["None for silence", (row) => isOld(row) || { key: "None" }, { no: { key: [null] } }],
  [
    "codes as floats",
    (row) => ({ key: isOld(row) ? "74.0" : "70.0" }),
    { yes: { key: [74] }, no: { key: ["70"] } },
  ],
  [
    "Excel's truth",
    (row) => ({ kind: isOld(row) ? "WAHR" : "FALSCH" }),
    { target: { kind: [true] } },
  ],
  [
    "blanks that are declared",
    (row) => isOld(row) || { kind: "" },
    { nontarget: { kind: [null] } },
  ],
  ["grouped digits with decimals", () => ({ rt: "1.250,0" }), {}, using(";")],
  ["English grouped digits", () => ({ rt: "1,250.0" }), {}, using("\t")],
  ["digits grouped by a space", () => ({ rt: "1\u00a0250" }), {}, using(";")],
]) {
  it(`scores a perfect run as perfect, with ${name}`, async () => {
    const { failed, rows } = await mapped(...given);
    assert.deepEqual([failed, rows[0].youden_j, rows[0].median_correct_rt], [false, "1", "1250"]);
  });
}

it("reads three decimals where the table shows its mark", async () => {
  const { rows } = await mapped((_, at) => ({ rt: at ? "512,125" : "90,5" }), {}, using(";"));
  assert.equal(rows[0].median_correct_rt, "512.125");
});

for (const [name, message, ...given] of [
  [
    "English thousands",
    /line 2: "rt".*could be 1250 or 1.250/,
    () => ({ rt: "1,250" }),
    {},
    using("\t"),
  ],
  ["German thousands", /could be 1250 or 1.250/, () => ({ rt: "1.250" }), {}, using(";")],
  [
    "German thousands beside decimals",
    /could be/,
    () => ({ rt: "1.250", x: "0,5" }),
    {},
    using(";"),
  ],
  [
    "no row left",
    /no row matches "where"/,
    () => ({ part: "study" }),
    { where: { part: ["test"] } },
  ],
]) {
  it(`refuses ${name}, by name`, async () => {
    const { failed, text, messages } = await mapped(...given);
    assert.deepEqual([failed, text], [true, ""]);
    assert.match(messages, message);
  });
}

it("lists the values that the map did not match, and doubts times in seconds", async () => {
  const { messages } = await mapped(
    (_, at) => ({
      part: at < 2 ? "practice" : "test",
      rt: 0.5,
      ...{ 2: { kind: "olld" }, 3: { key: "k" } }[at],
    }),
    { where: { part: ["test"] } },
  );
  assert.match(messages, /left out: "practice" \(2\)/);
  assert.match(messages, /non-targets: "olld" \(1\), "new" \(5\)/);
  assert.match(messages, /Warning: .*unanswered: "k" \(1\)/);
  assert.match(messages, /looks like seconds/);
});

it("reads an own column's decimal comma, and warns of rows without an id", async () => {
  const { rows, messages } = await mapped(
    () => ({ id: "", income: "1.234,5" }),
    { participant: "id" },
    using(";"),
  );
  assert.equal(rows[0].income, "1234.5");
  assert.match(messages, /rows with no id in "id" are scored as one person's/);
});

it("scores another study's yes/no task through a map", async () => {
  const trials = (count, kind, response) =>
    Array(count).fill({
      subject_id: "01",
      task: "test",
      kind,
      response,
      rt: response === "null" ? "null" : 500,
    });
  const data = [
    ...trials(7, "old", "j"),
    ...trials(2, "old", "f"),
    ...trials(3, "new", "J"),
    ...trials(1, "new", "null"),
    ...trials(15, "new", "f"),
    { subject_id: "01", task: "study" },
  ];
  const map = {
    participant: "subject_id",
    where: { task: ["test"] },
    target: { kind: ["old"] },
    yes: { response: ["j"] },
    no: { response: ["f"] },
    rt: "rt",
  };
  const files = { "old.csv": toCsv(data) };
  const [row] = (await score(files, { map })).rows;
  assert.deepEqual(
    pick([row], "participant", "hits", "false_alarms", "unanswered", "median_correct_rt"),
    ["01 7 3 1 500"],
  );
  // 7 of 9 and 3 of 19, by R's qnorm.
  assert.ok(Math.abs(row.d_prime - 1.609079) < 1e-6);
  assert.match(
    (await score(files, { map: { ...map, yes: { response: "j" } } })).messages,
    /"yes.response" must be a list/,
  );
  assert.match(
    (await score(files, { map: { ...map, target: { kind: ["alt"] } } })).messages,
    /matches "target"/,
  );
});

it("keeps a space-bar answer, and sessions without ids apart, through a map", async () => {
  const session = (key) =>
    ["go", "stop", "go", "stop"].map((kind, trial_index) => ({
      trial_index,
      kind,
      response: kind === key ? " " : "null",
    }));
  const map = {
    target: { kind: ["go"] },
    yes: { response: [" "] },
    no: { response: [null] },
  };
  const files = {
    "a.csv": toCsv([...session("go"), ...session("stop")], { newline: "\n" }),
  };
  assert.deepEqual(pick((await score(files, { map })).rows, "participant", "youden_j"), [
    "a.csv#1 1",
    "a.csv#2 -1",
  ]);
});

const OUTCOMES = ["hits", "misses", "false_alarms", "correct_rejections", "unanswered"];
const KIND = { participant: "id", target: { kind: ["old"] } };
const KEYS = { ...KIND, yes: { key: ["y"] }, no: { key: ["n"] }, rt: "rt" };
const lines = (text, map, options) =>
  score({ "a.csv": text.replaceAll(" ", "\n") }, { map, ...options });

for (const end of [
  "END OF FILE",
  "END OF FILE,,,\r\n",
  "END OF FILE\nid,kind,key,rt\nq,old,y,1000\nEND OF FILE",
]) {
  it(`reads Gorilla's export, which ends in ${JSON.stringify(end)}`, async () => {
    const { rows, failed } = await score(
      { "a.csv": `id,kind,key,rt\np,old,y,500\np,new,n,700\n${end}` },
      { map: KEYS },
    );
    assert.deepEqual(
      [failed, pick(rows, "participant", "median_correct_rt")],
      [false, ["p 600", ...(end.includes("q") ? ["q 1000"] : [])]],
    );
  });
}

it("reads PsychoJS's export: times in seconds, and rows for the screens between trials", async () => {
  const text = "id,kind,key,rt p,,, p,old,y,0.5 p,new,n,0.7 p,old,None, p,,,";
  const { rows, messages } = await lines(text, { ...KEYS, rt_unit: "s" });
  assert.deepEqual(pick(rows, "median_correct_rt", "anticipations", "flags", ...OUTCOMES), [
    "600 0 many_unanswered 1 0 0 1 1",
  ]);
  assert.match(messages, /without an answer, so left out: rows \(2\)/);
  assert.doesNotMatch(messages, /Warning|Error/);
  assert.match((await lines(text, KEYS)).messages, /looks like seconds. If so, add "rt_unit": "s"/);
  assert.match((await mapped(() => ({}), { rt_unit: "s" })).messages, /looks like milliseconds/);
});

for (const [name, row, map, message] of [
  ["a blank kind", "p,,y,900", {}, /line 3 is blank where "target" looks/],
  [
    "a kind in neither list",
    "p,olld,y,900",
    { nontarget: { kind: ["new"] } },
    /line 3 must match one.*"olld"/,
  ],
  [
    "both answers",
    "p,old,x,900",
    { yes: { key: ["y", "x"] }, no: { key: ["n", "x"] } },
    /line 3 matches both/,
  ],
  ["too few cells", "p,old", {}, /line 3 has 2 cells, but the header has 4/],
  ["too many cells", "p,old,y,9,5", {}, /line 3 has 5 cells, but the header has 4/],
]) {
  it(`names a row with ${name}, and scores the rest`, async () => {
    const { rows, messages, failed } = await lines(
      `id,kind,key,rt p,old,y,500 ${row} p,new,n,700`,
      { ...KEYS, ...map },
    );
    assert.deepEqual(
      [failed, pick(rows, "median_correct_rt", ...OUTCOMES)],
      [true, ["600 1 0 0 1 0"]],
    );
    assert.match(messages, message);
  });
}

it("counts an answer whose time cannot be read, and names the time", async () => {
  const { rows, messages } = await lines("id,kind,key,rt p,old,y,500 p,new,n,slow", KEYS);
  assert.deepEqual(pick(rows, "median_correct_rt", ...OUTCOMES), ["500 1 0 0 1 0"]);
  assert.match(messages, /Error: a.csv: line 3: "rt" must be a number, but it is "slow"/);
});

it("takes no time from a trial without a press", async () => {
  for (const [key, time] of [
    ["", 2000],
    ["", 0],
    ["n", 0],
    ["n", -1],
  ]) {
    const text = `id,kind,key,rt p,old,y,500 p,new,${key},${time} p,new,${key},${time}`;
    const { rows } = await lines(text, { ...KEYS, no: { key: [null, "n"] } });
    assert.deepEqual(pick(rows, "median_correct_rt", "anticipations", ...OUTCOMES), [
      "500 0 1 0 0 2 0",
    ]);
  }
});

it("finds the answers from whether they were right", async () => {
  const cells = { "old,1": 4, "old,0": 3, "new,0": 2, "new,1.0": 5, "new,": 1 };
  const text = Object.entries(cells)
    .map(([row, times]) => ` p,${row}`.repeat(times))
    .join("");
  const { rows, messages } = await lines(`id,kind,ok${text}`, { ...KIND, correct: { ok: [1] } });
  assert.deepEqual(pick(rows, ...OUTCOMES), ["4 3 2 5 1"]);
  assert.match(messages, /counted as wrong: "0" \(5\)/);
});

async function rated(values, old, fresh, options) {
  const rowsOf = (kind, counts) =>
    counts.map((count, at) => ` p,${kind},${values[at]},x`.repeat(count)).join("");
  const text = `id,kind,resp,part${rowsOf("old", old)}${rowsOf("new", fresh)} p,old,?,x`;
  return await lines(text, { ...KIND, rating: { column: "resp", values } }, options);
}

it("scores ratings in the order that the map lists them, whatever they are called", async () => {
  for (const values of [
    [0, 1, 2, 3],
    [4, 3, 2, 1],
    ["d", "f", "j", "k"],
  ]) {
    const { rows, messages } = await rated(values, [1, 2, 3, 4], [5, 3, 1, 1]);
    // Of the 100 pairs of an old and a new item, the old one is higher in 70 and tied in 18.
    assert.deepEqual(pick(rows, "target_ratings", "nontarget_ratings", ...OUTCOMES), [
      "1|2|3|4 5|3|1|1 7 3 2 8 1",
    ]);
    assert.ok(Math.abs(rows[0].auc - 0.79) < 1e-9);
    assert.match(messages, /Warning: Not listed under "rating".*: "\?" \(1\)/);
  }
});

it("says where it puts the middle of an odd scale", async () => {
  const { rows, messages } = await rated([1, 2, 3], [1, 2, 4], [4, 3, 1]);
  assert.deepEqual(pick(rows, ...OUTCOMES), ["4 3 1 7 1"]);
  assert.match(messages, /middle rating counts as "new".*: "2" \(5\)/);
});

it("refuses a map that does not say how to find the answer, or says it twice", async () => {
  const rating = (...values) => ({ column: "key", values });
  for (const [map, message] of [
    [KIND, /"yes" is missing. A map needs "yes" and "no", or else "correct" or "rating"/],
    [{ ...KIND, yes: KEYS.yes }, /"no" is missing/],
    [{ ...KEYS, correct: { key: [1] } }, /"yes" cannot be used with "correct"/],
    [
      { ...KIND, correct: { key: [1] }, rating: rating(1, 2) },
      /"rating" cannot be used with "correct"/,
    ],
    [{ ...KIND, rating: rating(1, "1.0") }, /"rating.values" must all differ/],
    [{ ...KIND, rating: rating(1, null) }, /none may be blank/],
    [{ ...KEYS, rt_unit: "sec" }, /"rt_unit" must be "ms" or "s"/],
    [{ ...KEYS, rt: undefined, rt_unit: "s" }, /"rt_unit" needs "rt"/],
  ])
    assert.match((await lines("id,kind,key,rt p,old,y,500", map)).messages, message);
});

it("warns of a run that has only one kind of item", async () => {
  assert.match(
    (await mapped(() => ({ kind: "new" }))).messages,
    /Warning: .*no row of this run matches "target"/,
  );
  assert.match(
    (await mapped(() => ({ kind: "old" }))).messages,
    /Warning: .*every row of this run matches "target"/,
  );
});

it("suggests splitting by a property of the items, and never by what follows from the answer", async () => {
  const { messages } = await mapped(({ kind, key }, at) => ({
    key: at < 4 ? "j" : key,
    correct: at >= 4 || kind === "old",
    corrAns: key,
    colour: at % 3 ? "red" : "blue",
  }));
  assert.match(messages, /split by them \(--by\): colour\.$/m);
  assert.doesNotMatch(messages, /correct|corrAns|--level item/);
});

it("counts a file that was saved twice once, and knows it by its response times", async () => {
  const file = (id, rtOf) =>
    toCsv(
      Array.from({ length: 12 }, (_, at) => ({
        ...(id && { id }),
        kind: at % 2 ? "new" : "old",
        key: at % 3 ? "j" : "f",
        rt: rtOf(at),
      })),
    );
  const times = (at) => 500 + 7 * at;
  const kept = async (a, b, map) =>
    pick((await score({ "a.csv": a, "a (1).csv": b }, { map })).rows, "source_file").sort();
  const withIds = { ...MAP, participant: "id" };
  const both = ["a (1).csv", "a.csv"];

  assert.deepEqual(await kept(file("p1", times), file("p1", times), withIds), ["a.csv"]);
  assert.deepEqual(await kept(file(null, times), file(null, times), MAP), ["a.csv"]);
  assert.deepEqual(await kept(file("p1", times), file("p2", times), withIds), both);
  const retest = file("p1", (at) => times(at) + 1);
  assert.deepEqual(await kept(file("p1", times), retest, withIds), both);
  // Two people can give the same answers.
  const untimed = { ...MAP, rt: undefined };
  assert.deepEqual(await kept(file(null, times), file(null, times), untimed), both);
});

const DECLARED = { nontarget: { kind: ["new"] } };

it.each([
  ["comes in two halves", (at) => (at < 6 ? "x" : "y"), /Warning: .*scored together.*part/s],
  ["alternates", (at) => "xxy"[at % 3], /^(?!Warning).*To keep them, split by them.*part/s],
  ["differs in every row", (at) => `x${at}`, /^$/],
  ["has too many levels for its rows", (at) => "wwxxyyzz"[at % 8], /^$/],
  ["follows the outcome", (at) => "xy"[at % 2], /^$/],
])("says what fits of a column that %s", async (_, valueAt, said) => {
  expect((await mapped((_, at) => ({ part: valueAt(at) }), DECLARED)).messages).toMatch(said);
});

it.each([
  [19, {}, /seconds/],
  [20, {}, /^$/],
  [100, { rt_unit: "s" }, /^$/],
  [101, { rt_unit: "s" }, /looks like milliseconds/],
  [200_000, {}, /^$/],
])("doubts the unit of times of %j only beyond its limits: %j", async (rt, map, said) => {
  expect((await mapped(() => ({ rt }), { ...DECLARED, ...map })).messages).toMatch(said);
});

it("flags a forced choice of one side throughout, and no other", async () => {
  const flagsOf = async (change) => (await mapped(change, { forced_choice: true })).rows[0].flags;
  expect(await flagsOf(() => ({ key: "j" }))).toMatch(/^at_or_below_chance\|constant_response$/);
  expect(await flagsOf(() => ({}))).toBe("");
});

it("counts anticipations only where the map has times, and names a run with no answer", async () => {
  const early = (_, at) => (at === 0 ? { rt: 100 } : {});
  const counts = [await mapped(early), await mapped(early, { rt: undefined })];
  expect(counts.map(({ rows }) => rows[0].anticipations ?? "")).toEqual(["1", ""]);
  expect((await mapped(() => ({ key: "", rt: "" }))).messages).toMatch(
    /no row of this run has an answer/,
  );
});
