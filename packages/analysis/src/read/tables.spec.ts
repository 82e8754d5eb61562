// A file means the same however it was saved, and what cannot be read is named.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";

import AdmZip from "adm-zip";
import writeXlsxFile from "write-excel-file/node";

import {
  columnsIn,
  participant,
  quoted,
  toCsv,
  typed,
} from "../../../../tests/support/data-files.js";
import { score } from "../testing/score";

const [first, second] = [
  participant("007", { group: "a;b" }),
  participant("Zoë", { group: "-1.5" }),
];
const both = [...first, ...second];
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
let clean;
beforeAll(async () => {
  clean = withoutSource(await score({ "a.csv": toCsv(first), "b.csv": toCsv(second) }));
});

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
  "Excel's semicolons, decimal commas, title and empty rows":
    "\ufeffMy data;;\r\n;;\r\n" + `${toCsv(both, { delimiter: ";", cell: asExcel })};;;\r\n\r\n`,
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
  "a workbook with a sheet of notes": workbookOf(typed(both)),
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
  it(`reads ${name}`, async () => {
    const result = await score({ "results.txt": await content });
    assert.match(result.messages, /^((Passed over|Your columns with).*)?$/);
    assert.deepEqual(withoutSource(result), clean);
  });
}

it("reads Pavlovia's database export, and carries its columns", async () => {
  const { rows } = await score({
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
  it(`names the file and the cause for ${name}, and scores the rest`, async () => {
    const { failed, messages, rows } = await score({
      "bad.csv": content,
      "good.csv": toCsv(participant("good")),
    });
    assert.equal(failed, true);
    assert.match(messages, /Error: bad.csv: /);
    assert.match(messages, message);
    assert.equal(rows.filter((row) => row.participant === "good").length, 3);
    assert.ok(rows.length < 6);
  });
}

it("keeps the other results of a JSON file in which one is cut off", async () => {
  const [a, b] = [first, second].map((rows) => JSON.stringify(typed(rows)));
  const result = await score({ "results.txt": [a, b.slice(0, 900), b].join("\n") });
  assert.match(result.messages, /line 2: the JSON is broken/);
  assert.deepEqual(withoutSource(result), clean);
});

it("says so when a run is in pieces over several files", async () => {
  const { failed, messages } = await score({
    "a.csv": toCsv(first.slice(0, 25)),
    "b.csv": toCsv(first.slice(25)),
  });
  assert.deepEqual([failed, /in pieces.*a.csv and b.csv/.test(messages)], [true, true]);
});

it("scores a file that is cut off after its last item, and says that it was cut", async () => {
  const result = await score({ "a.csv": toCsv(first).slice(0, -40), "b.csv": toCsv(second) });
  assert.match(result.messages, new RegExp(`^Warning: a.csv: line ${first.length + 1} is cut off`));
  assert.deepEqual([result.failed, withoutSource(result)], [false, clean]);
});

it("keeps the whole rows of JSON that is cut off", async () => {
  const result = await score({
    "a.json": JSON.stringify(typed(first)).slice(0, -40),
    "b.csv": toCsv(second),
  });
  assert.deepEqual([result.failed, withoutSource(result)], [true, clean]);
});

it("never merges people whose ids a spreadsheet has rounded, or who have none", async () => {
  const people = (id) =>
    ["a", "b"].flatMap((each) => participant(each, { participant: id, study_run_id: each }));
  const rounded = await score({ "a.csv": toCsv(people("1.23457E+11")) }, { wide: true });
  assert.match(rounded.messages, /a spreadsheet has rounded an id to 1.23457E\+11/);
  assert.deepEqual([rounded.failed, rounded.rows.length], [true, 2]);
  for (const id of ["NaN", "undefined"])
    assert.ok(
      (await score({ "a.csv": toCsv(people(id)) })).rows.every((row) => row.participant !== id),
    );
});

it("says a thing once with a count, and each time on request", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 14 }, (_, index) => [
      `bad${index + 10}.csv`,
      changed({ rt: `slow${index}` }),
    ]),
  );
  assert.match(
    (await score(files)).messages,
    /^Error: bad10.csv: line \d+: .*"slow0". Likewise 13 more: bad11.csv line \d+, .* and 3 more.\n(?!Error)/,
  );
  assert.equal(
    (await score(files, { allMessages: true })).messages.match(/^Error: bad/gm).length,
    14,
  );
});

it("gives the right line in a later result, whatever ends its lines", async () => {
  for (const newline of ["\r\n", "\n", "\r"]) {
    const text = `Title\n${toCsv(second)}${changed({ rt: "x" })}`.replace(/\r?\n/g, newline);
    assert.match(
      (await score({ "a.txt": text })).messages,
      new RegExp(`line ${second.length + firstItem + 4}: `),
    );
  }
});

it("passes over what is plainly not data in one line, unless it is asked for by name", async () => {
  const others = {
    "a.log.gz": gzipSync("0.1 EXP started"),
    "comp-result_7/data.txt": "",
    "map.json": '{ "target": { "kind": ["old"] }, "correct": { "ok": [1] } }',
    "notes.txt": "Dear diary",
    "older.csv": "session_id,participant_id,status\n1,2,APPROVED\n",
    "plot.png": Buffer.from([137, 80, 255]),
    "prolific.csv": "Submission id,Participant id\n1,2\n",
  };
  const { rows, messages } = await score({ "a.csv": toCsv(first), ...others });
  assert.deepEqual(
    [rows.length, messages],
    [3, `Passed over, as not data: ${Object.keys(others).join(", ")}.`],
  );
  assert.match(
    (await score({ "notes.txt": "Dear diary" }, { isNamed: true })).messages,
    /^Error: notes.txt: no line/,
  );
});

it("refuses a zip's or a gzip's content past the limit", async () => {
  const swollen = zip({ "a.csv": "x" });
  swollen.writeUInt32LE(300e6, swollen.indexOf("PK\x01\x02") + 24);
  const bomb = Buffer.concat(Array(260).fill(gzipSync(Buffer.alloc(1e6))));
  assert.match(
    (await score({ "swollen.zip": swollen, "x.gz": bomb })).messages,
    /^Error: swollen.zip\/a.csv: it is 300 MB.*x.gz: it is over the limit/s,
  );
});

it("notices a zip's entry whose bytes are not those that were packed", async () => {
  const archive = zip({ "a.csv": toCsv(first) });
  for (const at of [14, archive.indexOf("PK\x01\x02") + 16]) archive[at] ^= 1;
  assert.match(
    (await score({ "a.zip": archive })).messages,
    /^Error: a.zip\/a.csv: the zip is damaged here/,
  );
});

it("refuses our own rows where one does not fit the header", async () => {
  const { rows, messages } = await score({ "a.csv": changed({ rt: "@" }).replace('"@",', "") });
  assert.deepEqual(rows, []);
  assert.match(messages, new RegExp(`line ${firstItem + 2} has \\d+ cells, but the header has`));
});

for (const [name, content, message] of [
  ["paper.pdf", Buffer.from("%PDF-1.7\n%\xe2\xe3\xcf\xd3", "latin1"), /it is a PDF/],
  ["export.csv", "%PDF-1.4\n", /it is a PDF/],
  ["paper.docx", zip({ "word/document.xml": "<w/>" }), /it is a Word or PowerPoint file/],
  ["paper.doc", Buffer.from("d0cf11e0a1b11ae1", "hex"), /it is a Word or PowerPoint file/],
  ["data.sav", Buffer.from("$FL2\0\0\xff\xfe", "latin1"), /export that as CSV from the program/],
]) {
  it(`says what ${name} is, and does not send anyone to Excel`, async () => {
    const { messages } = await score({ [name]: content }, { isNamed: true });
    assert.match(messages, message);
    assert.doesNotMatch(messages, /Excel|xlsx/);
  });
}
