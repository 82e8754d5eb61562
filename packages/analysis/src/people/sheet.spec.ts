// The researcher's sheets and Prolific's exports, and who is the same person in them.
import assert from "node:assert/strict";

import { toCsv } from "../../../../tests/support/data-files.js";
import { filesOf, runOf } from "../../../../tests/support/simulated.js";
import { pick, score } from "../testing/score";

const play = (columns, observer, options) =>
  runOf("spatial-nback", { ...options }, columns, observer);

const data = Object.fromEntries(
  ["007", "Ann", "9"].map((participant) => [
    `data/${participant}.csv`,
    toCsv(play({ participant, site: "A" })),
  ]),
);
const joined = (sheet, options) => score(data, { join: { "sheet.csv": sheet }, ...options });

it("joins a sheet however it was saved, and names who is on one side only", async () => {
  for (const sheet of [
    "participant,group,age\n007,young,21\nAnn,young,22\nBob,old,70\n",
    "\ufeffOur people\r\n\r\nSubject ID;group;age\r\n7;young;21\r\n;;\r\n ann ;Young ;22\r\nBob;old;70\r\n7;young;21\r\n",
    "age\tgroup\tID\n21\tyoung\t007\n22\tyoung\tANN\n70\told\tBob",
  ]) {
    const { rows, messages } = await joined(sheet);
    assert.deepEqual(
      pick(rows, "participant", "group", "age"),
      ["007 young 21", "9  ", "Ann young 22"],
      messages,
    );
    assert.match(messages, /not in sheet.csv: 9\.\n.*have no data: Bob\./);
  }
  assert.deepEqual(pick((await joined("id,site\n9,B\n")).rows, "site", "sheet_site"), [
    "A ",
    "A B",
    "A ",
  ]);
});

it("refuses a sheet that is ambiguous, by its cause", async () => {
  for (const [sheet, message] of [
    ["name,group\nAnn,a\n", /sheet.csv: it needs a column of ids/],
    ["id,group\n,a\n", /line 2 has no id/],
    ["id,group\n1.23457E+11,a\n", /rounded an id/],
    ["id,group\nZed,a\n", /None of the ids in sheet.csv/],
  ]) {
    const { failed, messages, text } = await joined(sheet);
    assert.deepEqual([failed, message.test(messages), text], [true, true, ""], messages);
  }
});

const ages = ({ rows }) => pick(rows, "participant", "age");

for (const [name, header] of Object.entries({
  CSV:
    'Status,age,id\nResponse Type,"Your age,\nin years?",id\n' +
    '"{""ImportId"":""status""}","{""ImportId"":""QID1""}","{""ImportId"":""id""}"',
  "workbook, which has no import ids": "Status,age,id\nResponse Type,Your age?,id",
  "CSV in another language": 'Status,age,id\nAntworttyp,Alter?,id\n"{""ImportId"":""status""}",,',
})) {
  it(`takes the header rows of Qualtrics' ${name} for no people`, async () => {
    const result = await joined(`${header}\n0,30,Ann\n0,31,9\n0,32,007\n`);
    assert.deepEqual([ages(result), result.messages], [["007 32", "9 31", "Ann 30"], ""]);
  });
}

for (const [row, message, failed] of [
  [",5", /Warning: sheet.csv: line 3 has no id/, false],
  ["1.23457E+11,5", /line 3: a spreadsheet has rounded an id/, true],
  ["007,5,6", /line 3 has 3 cells, but the header has 2/, true],
]) {
  it(`names the sheet's row ${row}, and joins the rest`, async () => {
    const result = await joined(`id,age\nAnn,30\n${row}\n9,31\n`);
    assert.deepEqual([result.failed, ages(result)], [failed, ["007 ", "9 31", "Ann 30"]]);
    assert.match(result.messages, message);
  });
}

it("guesses nothing for someone whose rows disagree", async () => {
  const { rows, messages } = await joined("id,group,age\nAnn,a,30\nann,b,30\n9,a,31\n");
  assert.deepEqual(pick(rows, "group", "age"), [" ", "a 31", " 30"]);
  assert.match(messages, /Error: sheet.csv: line 3 has ann again/);
});

for (const [usual, other] of [
  ["2", "2.0"],
  ["2.5", "2.50"],
  ["Café", "Cafe\u0301"],
  ["a b", "A\u00a0 b"],
]) {
  it(`takes ${usual} and ${other} for one group, in a sheet and in a rule`, async () => {
    const rules = [{ column: "group", is: [other] }];
    const { rows } = await joined(`id,group\n007,${other}\n9,${usual}\nAnn,${usual}\n`, { rules });
    assert.deepEqual(pick(rows, "group", "excluded"), Array(3).fill(`${usual} true`));
  });
}

it("names what it merged in a sheet, and keeps codes that only look like one number", async () => {
  const { rows, messages } = await joined("id,dose,code\n007,2.0,01\n9,2,1\nAnn,2,10\n");
  assert.deepEqual(pick(rows, "dose", "code"), ["2 01", "2 1", "2 10"]);
  assert.match(messages, /^These are spellings of one value.*: dose "2" and "2.0"\.$/);
});

it("names groups in the data that differ only in how they are written", async () => {
  const files = filesOf(3, (participant, at) =>
    play({
      participant,
      condition_dose: ["2", "2.0", "2"][at],
      town: ["Café", "Cafe\u0301", "Café"][at],
    }),
  );
  const { rows, messages } = await score(files, { by: ["town"] });
  assert.deepEqual(pick(rows, "town"), Array(3).fill("Café"));
  assert.match(messages, /^Warning: These values differ only.*: condition_dose "2" and "2.0"\.$/);
});

it("takes the 2 of a JSON file and of a CSV for one group", async () => {
  const [a, b] = ["a", "b"].map((participant) => play({ participant, condition_dose: 2 }));
  const { rows, messages } = await score(
    { "a.csv": toCsv(a), "b.json": JSON.stringify(b) },
    { level: "stimulus" },
  );
  assert.deepEqual([rows.length, messages], [new Set(pick(rows, "stimulus")).size, ""]);
});

it("takes ids that differ in case, accent encoding or a .0 for one person, and says so", async () => {
  const ids = ["Zoë", "zoë", "Zoe\u0308", "7", "7.0", "7", "007"];
  const files = filesOf(7, (_, at) => play({ participant: ids[at], study_session: (at % 3) + 1 }));
  const { rows, messages } = await score(files, {
    wide: true,
    join: { "s.csv": "id,age\nZOE\u0308,30\n7,31\n007,32" },
  });
  assert.deepEqual(pick(rows, "participant", "age", "spatial_nback_2_complete"), [
    "007 32 ",
    "7 31 true",
    "Zoë 30 true",
  ]);
  assert.match(
    messages,
    /count as one person: Zoë and zoë, 7 and 7.0\.\n.*leading zeros.*: 7 and 007\.$/,
  );
});

it("keeps files without ids apart, though their names differ only in case", async () => {
  const files = Object.fromEntries(["A.csv", "a.csv"].map((name) => [name, toCsv(play({ name }))]));
  assert.equal((await score(files, { wide: true })).rows.length, 2);
});

it("joins Prolific's export, and lists what is on one side only", async () => {
  const prolific = {
    "p.csv":
      "Submission id,Participant id,Status,Age,Sex\ns1,ann,APPROVED,31,CONSENT_REVOKED\ns2,p2,RETURNED,40,Male\ns3,,RETURNED,,\n",
  };
  const { rows, unmatched, messages } = await score(data, { wide: true, prolific });
  assert.deepEqual(pick(rows, "participant", "prolific_age", "prolific_sex"), [
    "007  ",
    "9  ",
    "Ann 31 ",
  ]);
  assert.deepEqual(unmatched, { withoutData: ["p2 (RETURNED)"], withoutSubmission: ["007", "9"] });
  assert.match(messages, /p.csv: line 4 has no participant id/);
});

it("joins several Prolific exports, and refuses one with nobody in it", async () => {
  const files = filesOf(2, (participant, at) =>
    play({ participant, ...(at && { prolific_age: "asked" }) }),
  );
  const prolific = {
    "young.csv": "Participant id,Age\np0,21\n",
    "old.csv": "Participant id,Age\n p1 ,71\n",
  };
  assert.deepEqual(
    pick((await score(files, { wide: true, prolific })).rows, "prolific_age", "own_prolific_age"),
    ["21 ", "71 asked"],
  );
  assert.match(
    (await score(files, { prolific: { "old.csv": "Participant id,Age\n" } })).messages,
    /no participant ids/,
  );
});

it("reads Prolific's older export, whose session is the submission, also as a sheet", async () => {
  const header = "session_id,participant_id,status,age,Sex\n";
  const withheld = "s2,p0,RETURNED,DATA EXPIRED,CONSENT REVOKED\n";
  const scored = async (prolific_session_id, options) =>
    (
      await score(
        filesOf(1, (participant) => play({ participant, prolific_session_id })),
        options,
      )
    ).rows;
  const prolific = {
    "p.csv": `${header}s1,p0,TIMED-OUT,30,Male\n${withheld}s3,p0,APPROVED,31,Male\n`,
  };
  const columns = ["prolific_status", "prolific_age", "prolific_sex"];
  assert.deepEqual(pick(await scored("s2", { prolific }), ...columns), ["RETURNED  "]);
  assert.deepEqual(
    pick(await scored("s2", { join: { "p.csv": header + withheld } }), "status", "age", "Sex"),
    ["RETURNED  "],
  );
});
