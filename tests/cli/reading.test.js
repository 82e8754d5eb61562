import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { gzipSync } from "node:zlib";

import AdmZip from "adm-zip";
import writeXlsxFile from "write-excel-file/node";

import { folderWith, run } from "../support/command.js";
import { columnsIn, participant, quoted, toCsv, typed } from "../support/data-files.js";

const [first, second] = [
  participant("007", { group: "a;b" }),
  participant("Zoë", { group: "-1.5" }),
];
const both = [...first, ...second];
const score = (files, ...flags) => run(folderWith(files), "score", ".", ...flags);
// Excel keeps ten digits of the weights behind `score`.
const withoutSource = ({ rows }) =>
  rows
    .map((row) => ({
      ...row,
      source_file: "",
      own_source_file: "",
      score: Number(row.score).toFixed(6),
    }))
    .map((row) => Object.fromEntries(Object.entries(row).sort()));
const clean = withoutSource(score({ "a.csv": toCsv(first), "b.csv": toCsv(second) }));

function zip(files) {
  const archive = new AdmZip();
  for (const [name, content] of Object.entries(files)) archive.addFile(name, Buffer.from(content));
  return archive.toBuffer();
}

const asExcel = (text) => {
  if (/^-?\d+\.\d+$/.test(text))
    return String(Number(Number(text).toPrecision(10))).replace(".", ",");
  return /^(true|false)$/.test(text)
    ? text.toUpperCase()
    : /[;"\n]/.test(text)
      ? quoted(text)
      : text;
};
const asR = (text) =>
  text === "" || text === "null"
    ? "NA"
    : /^(true|false)$/.test(text)
      ? text.toUpperCase()
      : quoted(text);
function workbookOf(rows) {
  const columns = columnsIn(rows);
  const data = [
    ["My study"],
    [],
    columns,
    ...rows.map((row) => columns.map((name) => row[name] ?? null)),
  ];
  return writeXlsxFile([
    { sheet: "Notes", data: [["Collected in May"]] },
    { sheet: "Data", data },
  ]).toBuffer();
}
const pavloviaColumns = { __projectId: 1, __experimentName: "x" };

it("scores the clean files, with ids as they were written", () => {
  assert.deepEqual(
    clean.map((row) => row.participant + row.group),
    [...Array(3).fill("007a;b"), ...Array(3).fill("Zoë-1.5")],
  );
});

for (const [name, content] of Object.entries({
  "many participants in one table": toCsv(both),
  "jsPsych JSON": JSON.stringify(typed(both), null, 2),
  "JSON Lines": typed(both)
    .map((row) => JSON.stringify(row))
    .join("\n"),
  "JSON inside JSON": JSON.stringify(
    [first, second].map((rows) => ({ data: JSON.stringify(typed(rows)) })),
  ),
  "JATOS text of JSON results": [first, second].map((rows) => JSON.stringify(typed(rows))).join(""),
  "JATOS text of CSV results, each with its own columns": `${toCsv(first)}\n${toCsv(second, { columns: columnsIn(second).reverse() })}`,
  "a run appended in pieces": [first.slice(0, 20), first.slice(20), second]
    .map((rows) => JSON.stringify(typed(rows)))
    .join("\n"),
  "a researcher's merged table with a source_file": toCsv(
    both.map((row) => ({ participant: "", source_file: "x", ...row })),
    {
      columns: [
        "participant",
        "source_file",
        ...columnsIn(both).filter((name) => !/^(trial_type|participant)$/.test(name)),
      ],
      cell: (text) => (/^\w*$/.test(text) ? text : quoted(text)),
    },
  ),
  "a JATOS zip": zip({
    "metadata.json": "{}",
    "study_result_1/comp-result_1/data.txt": JSON.stringify(typed(first)),
    "study_result_2/comp_result_2/data.txt": toCsv(second),
  }),
  "Excel's semicolons, decimal commas, title and empty rows": `\ufeffMy data;;\r\n;;\r\n${toCsv(both, { delimiter: ";", cell: asExcel })};;;\r\n\r\n`,
  "Excel's Unicode text": Buffer.from(
    `\ufeff${toCsv(both, { delimiter: "\t", cell: asExcel })}`,
    "utf16le",
  ),
  "R's NA and row names, sorted": toCsv(
    both
      .map((row, index) => ({ "": index, ...row }))
      .sort((a, b) => String(a.rt).localeCompare(b.rt)),
    { cell: asR, newline: "\n" },
  ).replace("NA", '""'),
  "R's write.table, with row names under no heading": toCsv(
    both.map((row, index) => ({ "": index + 1, ...row })),
    {
      delimiter: " ",
      newline: "\n",
      cell: (text) => asR(text).replaceAll(/(?<=.)""(?=.)/g, '\\"'),
    },
  ).replace("NA ", ""),
  "Polish Excel": toCsv(both, { delimiter: ";", cell: asExcel }).replace(
    /;(TRUE|FALSE)(?=;)/g,
    (_, word) => (word === "TRUE" ? ";PRAWDA" : ";FAŁSZ"),
  ),
  "pandas' NaN and 1.0": toCsv(both, {
    cell: (text) =>
      /^(null)?$/.test(text) ? "NaN" : /^[1-9]\d?$/.test(text) ? `${text}.0` : quoted(text),
  }),
  "spaces within quotes": toCsv(both, { cell: (text) => quoted(text && ` ${text} `) }),
  "a header-like line within a cell": toCsv(
    both.toSpliced(9, 0, {
      trial_type: "free-text",
      response: "I saw\ntrial_type,trial_index\nin it",
    }),
  ),
  gzip: gzipSync(toCsv(both)),
  "a workbook with a sheet of notes": await workbookOf(typed(both)),
  "DataPipe's Psych-DS layout, with its batches": zip({
    "dataset_description.json": '{"@type":"Dataset"}',
    "data/a_measure-response_data.csv": "trial_index,response.Q0\n3,x\n",
    "data/raw/a.csv": toCsv(first),
    "datapipe-batch-0001.zip": zip({ "data/raw/b.csv": toCsv(second) }),
  }),
  "headers in capitals": toCsv(both).replace(/.*/, (header) =>
    header.toUpperCase().replace("GROUP", "group"),
  ),
  "a run saved in part and then whole, in one table": toCsv([...first.slice(0, 12), ...both]),
  "other plugins' rows between ours": toCsv(
    both.flatMap((row) => [row, { trial_type: "free-text", response: '{"Q0":"a,\n"}', rt: "x" }]),
  ),
})) {
  it(`reads ${name}`, () => {
    const result = score({ "results.txt": content });
    assert.match(result.stderr, /^((Passed over|Your columns with).*\n)?Scored 6 runs of 2/);
    assert.deepEqual(withoutSource(result), clean);
  });
}

it("reads Pavlovia's database export, and carries its columns", () => {
  const { rows } = score({
    "export.csv": toCsv(both.map((row) => ({ ...row, ...pavloviaColumns }))),
  });
  assert.deepEqual(
    rows.map((row) => [row.d_prime, row.__projectId]),
    clean.map((row) => [row.d_prime, "1"]),
  );
});

const firstItem = first.findIndex((row) => row.row_type === "item");
const changed = (change) =>
  toCsv(first.map((row, index) => (index === firstItem ? { ...row, ...change } : row)));
const without = (column) =>
  toCsv(first, { columns: columnsIn(first).filter((name) => name !== column) });

for (const [name, content, message] of [
  ["a missing column", without("response"), /"response" is missing/],
  ["a missing row_type", without("row_type"), /"row_type" is missing/],
  [
    "a bad number",
    changed({ rt: "fast" }),
    new RegExp(`line ${firstItem + 2}: "rt" must be a number, but it is "fast"`),
  ],
  ["an ambiguous comma", changed({ rt: "1,234" }), /"rt" must be a number/],
  [
    "an unknown answer",
    changed({ response: "[object Object]" }),
    /"response" must be match or .*\[object Object\]/,
  ],
  ["a later format", toCsv(first.map((row) => ({ ...row, schema_version: 2 }))), /later version/],
  ["a CSV cut off in a run", toCsv(first.slice(0, 20)).slice(0, -40), /line 21 is cut off/],
  ["a stray quote", changed({ rt: "@" }).replace('"@"', '"@'), /a quoted cell is not closed/],
  [
    "cut-off JSON",
    JSON.stringify(typed(first), null, 1).slice(0, 500),
    /line \d\d: the JSON is broken or cut off/,
  ],
  [
    "two answers to one item",
    toCsv([...first, { ...first[firstItem], response: "match" }]),
    /line \d+ and line \d+ are the same item/,
  ],
  ["unserialised rows", "[object Object],[object Object]", /\[object Object\]/],
  ["an empty file", "", /it is empty/],
  ["other text", "Dear diary", /no line .* is a header/],
  ["a legacy encoding", Buffer.from(toCsv(second), "latin1"), /not UTF-8/],
  ["a damaged workbook", zip({ "xl/workbook.xml": "" }), /workbook is damaged/],
  ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), /Save it as .xlsx/],
  ["a cut-off zip", zip({ "a.csv": toCsv(first) }).subarray(0, 900), /zip is damaged or cut off/],
  ["a cut-off gzip", gzipSync(toCsv(first)).subarray(0, 900), /gzip is damaged or cut off/],
  [
    "gzip upon gzip",
    [1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), "x"),
    /packed over 3 times/,
  ],
  ["deep JSON", "[".repeat(20_000) + "]".repeat(20_000), /nested over 50 levels/],
  [
    "a participant who left before the tasks",
    toCsv([{ trial_type: "consent", trial_index: 0 }]),
    /no item rows/,
  ],
]) {
  it(`names the file and the cause for ${name}, and scores the rest`, () => {
    const { status, stderr, rows } = score({
      "bad.csv": content,
      "good.csv": toCsv(participant("good")),
    });
    assert.equal(status, 1);
    assert.match(stderr, /Error: bad.csv: /);
    assert.match(stderr, message);
    assert.equal(rows.filter((row) => row.participant === "good").length, 3);
    assert.ok(rows.length < 6);
  });
}

it("keeps the other results of a JSON file in which one is cut off", () => {
  const [a, b] = [first, second].map((rows) => JSON.stringify(typed(rows)));
  const result = score({ "results.txt": [a, b.slice(0, 900), b].join("\n") });
  assert.match(result.stderr, /line 2: the JSON is broken/);
  assert.deepEqual(withoutSource(result), clean);
});

it("says so when a run is in pieces over several files", () => {
  const { status, stderr } = score({
    "a.csv": toCsv(first.slice(0, 25)),
    "b.csv": toCsv(first.slice(25)),
  });
  assert.deepEqual([status, /in pieces.*a.csv and b.csv/.test(stderr)], [1, true]);
});

it("refuses a file, or a zip's content, past the limit", () => {
  const swollen = zip({ "a.csv": "x" });
  swollen.writeUInt32LE(300e6, swollen.indexOf("PK\x01\x02") + 24);
  const bomb = Buffer.concat(Array(260).fill(gzipSync(Buffer.alloc(1e6))));
  const folder = folderWith({ "huge.csv": "", "swollen.zip": swollen, "x.gz": bomb });
  truncateSync(path.join(folder, "huge.csv"), 251e6);
  const { status, stderr } = run(folder, "score", ".", "absent.csv");
  assert.equal(status, 1);
  assert.match(
    stderr,
    /huge.csv: it is 251 MB.*swollen.zip\/a.csv: it is 300 MB.*x.gz: it is over the limit.*absent.csv: there is no such file.*No rows/s,
  );
});

it("scores a file that is cut off after its last item, and says that it was cut", () => {
  const result = score({ "a.csv": toCsv(first).slice(0, -40), "b.csv": toCsv(second) });
  assert.match(result.stderr, new RegExp(`^Warning: a.csv: line ${first.length + 1} is cut off`));
  assert.deepEqual([result.status, withoutSource(result)], [0, clean]);
});

it("keeps the whole rows of JSON that is cut off", () => {
  const result = score({
    "a.json": JSON.stringify(typed(first)).slice(0, -40),
    "b.csv": toCsv(second),
  });
  assert.deepEqual([result.status, withoutSource(result)], [1, clean]);
});

it("passes over what is plainly not data in one line, unless it is asked for by name", () => {
  const folder = folderWith({
    "a.csv": toCsv(first),
    "a.log.gz": gzipSync("0.1 EXP started"),
    "notes.txt": "Dear diary",
    "plot.png": Buffer.from([137, 80, 255]),
    "prolific.csv": "Submission id,Participant id\n1,2\n",
    "comp-result_7/data.txt": "",
  });
  run(folder, "score", "a.csv", "--psych-ds", "shared");
  const { status, stderr } = run(folder, "score", ".");
  assert.equal(status, 0);
  assert.match(
    stderr,
    /^Passed over, as not data: a.log.gz, comp\S+, notes.txt, plot.png, prolific.csv, shared\S+csv, shared\S+json.\nScored 3 runs.*\n$/,
  );
  assert.match(run(folder, "score", "notes.txt").stderr, /^Error: notes.txt: no line/);
});

it("never merges people whose ids a spreadsheet has rounded, or who have none", () => {
  const people = (id) =>
    ["a", "b"].flatMap((each) => participant(each, { participant: id, study_run_id: each }));
  const rounded = score({ "a.csv": toCsv(people("1.23457E+11")) }, "--wide");
  assert.match(rounded.stderr, /a spreadsheet has rounded an id to 1.23457E\+11/);
  assert.deepEqual([rounded.status, rounded.rows.length], [1, 2]);
  for (const id of ["NaN", "undefined"])
    assert.ok(score({ "a.csv": toCsv(people(id)) }).rows.every((row) => row.participant !== id));
});

it("says a thing once with a count, and each time on request", () => {
  const files = Object.fromEntries(
    Array.from({ length: 14 }, (_, index) => [
      `bad${index + 10}.csv`,
      changed({ rt: `slow${index}` }),
    ]),
  );
  assert.match(
    score(files).stderr,
    /^Error: bad10.csv: line \d+: .*"slow0". Likewise 13 more: bad11.csv line \d+, .* and 3 more.\n(?!Error)/,
  );
  assert.equal(score(files, "--all-messages").stderr.match(/^Error/gm).length, 14);
});

it("gives the right line in a later result, whatever ends its lines", () => {
  for (const newline of ["\r\n", "\n", "\r"]) {
    const text = `Title\n${toCsv(second)}${changed({ rt: "x" })}`.replace(/\r?\n/g, newline);
    assert.match(
      score({ "a.txt": text }).stderr,
      new RegExp(`line ${second.length + firstItem + 4}: `),
    );
  }
});
