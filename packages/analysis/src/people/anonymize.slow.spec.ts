import { createRandom, range } from "@jspsych-memory/core";
import { simulate as recall } from "@jspsych-memory/plugin-list-recall/task";
import { simulate as recognition } from "@jspsych-memory/plugin-list-recognition/task";

import { columnsIn, readCsv, toCsv } from "../../../../tests/support/data-files.js";
import { filesOf, runOf } from "../../../../tests/support/simulated.js";
import { narrowTable } from "../estimates/narrow-table";
import { eventFiles } from "../export/bids";
import { exchangeRows } from "../export/exchange-table";
import { datasetFiles } from "../export/psych-ds";
import { scoreTable } from "../export/score-table";
import { reportOn as makeReport } from "../report/report";
import { unmatchedSheet } from "../runs/corrections";
import { tableText } from "../table-text";
import { TABLE_LEVELS } from "../tasks";
import { reportOn } from "../testing/report";
import { pick, score, withStudy } from "../testing/score";

const PEOPLE = 8;
const random = createRandom("ids");
const hex = () => range(24).map(() => Math.floor(16 * random()).toString(16));
const IDS = {
  numbered: ["17", "42", "103", "5", "64", "230", "8", "99"],
  Prolific: range(PEOPLE).map(() => hex().join("")),
};

/** What each person did in each session, whoever they are. */
const PLAYED = range(PEOPLE).map((at) =>
  [1, 2].map((session) => {
    const [seed, observer] = [
      `${at}/${session}`,
      { seed: `${at}/${session}`, d_prime: 1 + at / 4 },
    ];
    const scan = runOf(
      "nback",
      { seed, n: 1, items: 12, blocks: 1, practice: false },
      {},
      observer,
    );
    return [
      ...recognition({ seed, studied: 8, new_items: 8, practice: false }, observer),
      ...recall({ seed, lists: 1, studied: 6, practice: false }, observer),
      { ...scan[0], row_type: "screen", screen_name: "trigger", onset: 0, rt: 10 },
      ...scan.map((row, place) => ({ ...row, onset: 100 + 2500 * place })),
    ].map((row) => ({ ...row, task_run_id: `r${row.memory_task}${seed}`, simulated: false }));
  }),
);

/** The same study, but for who took part. Whatever could tell of a person has their id, or "marker", or a number made from them. */
function studyOf(ids) {
  const numberOf = (id) => parseInt(id.slice(0, 5), 16);
  const markerOf = (id) =>
    `marker${numberOf(id)
      .toString(26)
      .replace(/\d/g, (d) => "qrstuvwxyz"[d])}`;
  function fileOf(id, at, session) {
    const [number, marker] = [numberOf(id), markerOf(id)];
    const start = Date.UTC(2027, 0, session * 7, at) + 61_000 * number;
    const zone = 1 + (number % 9);
    const columns = {
      participant: id,
      task_seed: `study/${id}/${session}`,
      prolific_study_id: marker,
      prolific_session_id: `${marker}${session}`,
      study_run_id: `visit${at}${session}`,
      study_started_at: new Date(start).toISOString(),
      study_time_zone: `Etc/GMT-${zone}`,
      study_local_time: new Date(start + zone * 3_600_000).toISOString().slice(0, 19),
      study_session: session,
      study_assignment: "number",
      study_turn: number,
      study_turn_failure: marker,
      study_previous: marker,
      study_bonus: number / 100,
      study_redrawn: JSON.stringify({ name: marker }),
      condition_group: at % 2 ? "a" : "b",
      subject: id,
      phone: 5550000 + number,
      link_from: `x?pid=${id.toUpperCase()}`,
      partner: ids[(at + 1) % PEOPLE],
      item_owner: marker,
    };
    const rows = PLAYED[at][session - 1].map((row, place) => ({
      ...row,
      ...columns,
      note: `${marker} ${place}`,
      ...("list_turn" in row && { list_turn: number }),
      ...(row.stop_reason && { stop_reason: marker }),
      ...(row.list_words && {
        response: `${row.response ?? ""} ${id} ${marker}@uni.edu ${marker}`,
      }),
    }));
    const survey = { trial_type: "survey-text", response: JSON.stringify({ name: marker, id }) };
    return [`${id}/${marker}_${session}.csv`, toCsv([...rows, { ...survey, ...columns }])];
  }
  const left = { participant: `${ids[0]}0`, study_run_id: "left", study_checkpoint: 0 };
  const columns = columnsIn([...PLAYED[0][0], left, { link_from: "" }]);
  const files = Object.fromEntries([
    ...ids.flatMap((id, at) => [1, 2].map((session) => fileOf(id, at, session))),
    [`${ids[0]}0.csv`, toCsv([{ ...left, link_from: markerOf(ids[0]) }], { columns })],
  ]);
  const sheet = ids.map((id, at) => ({
    ...{ participant: id, email: `${markerOf(id)}@uni.edu`, born: 1900 + (numberOf(id) % 99) },
    ...{ age: 20 + ((at * 5) % 7), q1: at % 4, q2: (at * at) % 4, site: at < 4 ? "x" : "y" },
  }));
  const submissions = ids.map((id) => ({ "Participant id": id, "Started at": markerOf(id) }));
  return [
    files,
    {
      join: { "sheet.csv": toCsv(sheet) },
      prolific: { "export.csv": toCsv(submissions) },
      corrections: `answer,counts_as\n${markerOf(ids[1])},-`,
      analysis: {
        ignore: ["site"],
        scales: { mood: { items: ["q1", "q2"], range: [0, 3] } },
        correlate: [["age", "mood", "list_recognition_d_prime"]],
        rules: [
          { column: "participant", is: [ids[2]], name: `${ids[2]} withdrew` },
          { column: "email", is: [sheet[2].email] },
        ],
      },
    },
  ];
}

const textOf = (parts) => [...parts].join("");
const textsOf = (files) => Object.entries(files).map(([name, parts]) => [name, textOf(parts)]);

/** Each output's text, by its file's name. */
async function outputsOf([files, options], anonymize) {
  async function made(wanted, use) {
    const all = { ...options, anonymize, extras: ["events", "exchange"] };
    const { result, messages } = await withStudy(files, wanted, all, use);
    if (!result && !/None of the runs has/.test(messages)) throw new Error(messages);
    return result ?? [];
  }
  const tables = TABLE_LEVELS.map((level) =>
    made(level, (study) => textsOf(datasetFiles("data", scoreTable(study, level), level))).then(
      (own) => own.map(([name, text]) => [`${level}/${name}`, text]),
    ),
  );
  const others = made("task", (study) =>
    textsOf({
      wide: tableText(scoreTable(study, "task", true)),
      psifr: tableText(exchangeRows(study)),
      unmatched: unmatchedSheet(study.runs),
      ...eventFiles(study),
    }),
  );
  const report = made("report", (study) => {
    const { page, figures, tables } = makeReport(study);
    const saved = JSON.stringify({ ...study.analysis, rules: study.rules });
    const narrow = tableText(narrowTable(study));
    return textsOf({ page: [page], saved: [saved], narrow, ...figures(), ...tables() });
  });
  return Object.fromEntries((await Promise.all([...tables, others, report])).flat());
}

describe("a study with a marker in every column and typed answer", () => {
  const studies = Object.values(IDS).map(studyOf);
  let plain, anonymous;
  beforeAll(async () => {
    plain = await outputsOf(studies[0], false);
    anonymous = await Promise.all(studies.map((each) => outputsOf(each, true)));
  }, 120_000);

  it("has no marker or id in any output or file name", () => {
    const secret = new RegExp(`.{0,30}(marker[a-z]|${IDS.Prolific.join("|")}).{0,30}`, "i");
    const leaks = (outputs) =>
      Object.entries(outputs).flatMap(([name, text]) => secret.exec(name + text)?.[0] ?? []);
    expect(leaks(plain).length).toBeGreaterThan(10);
    expect(anonymous.flatMap(leaks)).toEqual([]);
  });

  it("gives the same outputs, letter for letter, whoever took part and whenever", () => {
    expect(Object.keys(anonymous[0]).length).toBe(Object.keys(plain).length);
    const differing = (other) =>
      Object.keys({ ...other, ...anonymous[0] }).filter(
        (name) => other[name] !== anonymous[0][name],
      );
    expect(anonymous.flatMap(differing)).toEqual([]);
  });

  it("changes no estimate", () => {
    const numbersIn = (text, columns) =>
      readCsv(text)
        .map((row) => columns.map((name) => row[name].replace(/(\.\d{8})\d+/, "$1")).join())
        .sort();
    const names = Object.keys(plain).filter((name) =>
      /^(effects|means|anova|correlations|scales)\.csv|^narrow|^(task|stimulus)\/data\//.test(name),
    );
    expect(names.length).toBeGreaterThan(6);
    for (const name of names) {
      const columns = Object.keys(readCsv(anonymous[0][name])[0]).filter(
        (column) =>
          !/^(participant|source_file|excluded_by|stop_reason|item_owner|study_previous)$|_id$|_seed$/.test(
            column,
          ),
      );
      expect([name, numbersIn(anonymous[0][name], columns)]).toEqual([
        name,
        numbersIn(plain[name], columns),
      ]);
    }
    expect(anonymous[0].page).toMatch(/median of 168\.0 hours apart/);
  });

  it("keeps the recalled words", () => {
    const recalled = (outputs) =>
      pick(readCsv(outputs.psifr), "item").filter((word) => !/\d|marker/.test(word));
    expect(recalled(anonymous[0]).sort()).toEqual(recalled(plain).sort());
  });

  it("gives the same report from its saved analysis, which names nobody", async () => {
    const [files, options] = studies[1];
    const analysis = { ...JSON.parse(anonymous[1].saved), anonymize: true };
    const { markup } = await reportOn(files, { ...options, analysis });
    expect(markup.split("><")).toEqual(anonymous[1].page.split("><"));
  });
});

const play = (columns) => runOf("spatial-nback", {}, columns);

it("shares the columns that are listed under keep, without the ids in them, and names the others", async () => {
  const files = filesOf(3, (_, at) =>
    play({
      ...{ participant: `P2${at}`, subject: `s-P2${at}`, age: 21 + at, town: "Ayr" },
      comment: at ? "fine" : "p21 helped me",
    }),
  );
  const { rows, messages } = await score(files, {
    analysis: { anonymize: true, keep: ["age", "subject", "comment"] },
  });
  const row = (age) => rows.find((each) => each.age === age);
  expect(pick(rows, "subject")).toEqual(["anon-1", "anon-2", "anon-3"]);
  expect(row("21").comment).toBe(`${row("22").participant} helped me`);
  expect(rows[0]).not.toHaveProperty("town");
  expect(messages).toMatch(/left out.*: town\./);
});

it("does not show the value by which a rule took a run, if its column is left out", async () => {
  const files = filesOf(4, (id, at) => play({ participant: id, student: 4711 + at }));
  const rules = [{ column: "student", above: 4713.5 }];
  expect((await reportOn(files, { rules })).markup).toMatch(/had 4714/);
  expect((await reportOn(files, { rules, anonymize: true })).markup).not.toMatch(/had 4714/);
});

it("orders another study's people by nothing that a guess at their ids could check", async () => {
  const map = {
    participant: "id",
    target: { kind: ["old"] },
    yes: { key: ["y"] },
    no: { key: ["n"] },
  };
  const hitsInOrder = async (ids) => {
    const rows = ids.flatMap((id, at) =>
      range(20).map((item) => ({
        id,
        kind: item < 10 ? "old" : "new",
        key: item < at ? "y" : "n",
      })),
    );
    return pick((await score({ "a.csv": toCsv(rows) }, { map, anonymize: true })).rows, "hits");
  };
  expect(await hitsInOrder(IDS.numbered)).toEqual(await hitsInOrder(IDS.Prolific));
});

it("pays people under their real ids", async () => {
  const files = filesOf(1, (id) => play({ participant: id, study_bonus: 1 }));
  expect((await score(files, { anonymize: true, cap: 5 })).payments).toBe("p0,1.00\n");
});
