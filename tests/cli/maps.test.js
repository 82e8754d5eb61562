// Another study's file means the same however it was saved, and what is unclear is named.
import assert from "node:assert/strict";
import { it } from "node:test";

import { folderWith, run } from "../support/command.js";
import { toCsv } from "../support/data-files.js";

const MAP = { target: { kind: ["old"] }, yes: { key: ["j"] }, no: { key: ["f"] }, rt: "rt" };

/** Six targets and six others, all answered rightly. `change` gets each row and its index. */
function score(change, map = {}, format = { cell: (text) => text }) {
  const rows = Array.from({ length: 12 }, (_, at) => {
    const row = at % 2 ? { kind: "new", key: "f", rt: 1250 } : { kind: "old", key: "j", rt: 1250 };
    return { ...row, ...change(row, at) };
  });
  const files = { "a.csv": toCsv(rows, format), "map.json": JSON.stringify({ ...MAP, ...map }) };
  return run(folderWith(files), "score", "a.csv", "--columns", "map.json");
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
  it(`scores a perfect run as perfect, with ${name}`, () => {
    const { status, rows } = score(...given);
    assert.deepEqual([status, rows[0].youden_j, rows[0].median_correct_rt], [0, "1", "1250"]);
  });
}

it("reads three decimals where the table shows its mark", () => {
  const { rows } = score((_, at) => ({ rt: at ? "512,125" : "90,5" }), {}, using(";"));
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
  ["a blank kind", /line 4 is blank where "target" looks/, (_, at) => at === 2 && { kind: "" }],
  [
    "a kind that is in neither list",
    /line 4 must match one.*"olld"/,
    (_, at) => at === 2 && { kind: "olld" },
    { nontarget: { kind: ["new"] } },
  ],
  [
    "no row left",
    /no row matches "where"/,
    () => ({ part: "study" }),
    { where: { part: ["test"] } },
  ],
]) {
  it(`refuses ${name}, by name`, () => {
    const { status, stdout, stderr } = score(...given);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  });
}

it("lists the values that the map did not match, and doubts times in seconds", () => {
  const { stderr } = score(
    (_, at) => ({
      part: at < 2 ? "practice" : "test",
      rt: 0.5,
      ...{ 2: { kind: "olld" }, 3: { key: "k" } }[at],
    }),
    { where: { part: ["test"] } },
  );
  assert.match(stderr, /left out: "practice" \(2\)/);
  assert.match(stderr, /non-targets: "olld" \(1\), "new" \(5\)/);
  assert.match(stderr, /Warning: .*unanswered: "k" \(1\)/);
  assert.match(stderr, /looks like seconds/);
});

it("reads an own column's decimal comma, and warns of rows without an id", () => {
  const { rows, stderr } = score(
    () => ({ id: "", income: "1.234,5" }),
    { participant: "id" },
    using(";"),
  );
  assert.equal(rows[0].income, "1234.5");
  assert.match(stderr, /rows with no id in "id" are scored as one person's/);
});
