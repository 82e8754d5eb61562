// A search over every column name that we use: none of the researcher's may change a score, and each keeps its value.
import { columnsOf, ROW_KINDS } from "@jspsych-memory/core";
import { TASKS } from "@jspsych-memory/tasks";

import { score } from "../../packages/analysis/src/testing/score";
import { csvOf } from "../../packages/study/src/storage/upload";
import { OwnPlugin, SHORT_TASKS, simulate } from "../support/embedded";

jest.spyOn(console, "warn").mockImplementation(() => {});
// The instructions plugin draws its simulated reading times from this.
jest.spyOn(Math, "random").mockReturnValue(0.9);

const OF_TASKS = [
  ...new Set(
    TASKS.flatMap((task) => ROW_KINDS.flatMap((kind) => Object.keys(columnsOf(task, kind)))),
  ),
];
const NAMES = [
  ...OF_TASKS,
  "trial_type",
  "trial_index",
  "time_elapsed",
  "plugin_version",
  "studied_item",
];
const columnsWith = (value, names = NAMES) =>
  Object.fromEntries(names.map((name) => [name, value]));

const step = (on_start) => ({ type: OwnPlugin, on_start });
/** Each gives the timeline, and perhaps jsPsych's settings. `make` takes more options. */
const WAYS = {
  "the task's data": (data) => [(_, make) => make({ data })],
  "a parent's data": (data) => [(_, make) => ({ timeline: [step(), make(), step()], data })],
  "addProperties before": (data) => [
    (jsPsych, make) => (jsPsych.data.addProperties(data), [step(), make()]),
  ],
  "addProperties during": (data) => [
    (jsPsych, make) => ({
      timeline: [make()],
      on_start: () => jsPsych.data.get().count() === 9 && jsPsych.data.addProperties(data),
    }),
  ],
  "addProperties after": (data) => [
    (jsPsych, make) => [make(), step(() => jsPsych.data.addProperties(data))],
  ],
  "addToAll at the end": (data) => [
    (_, make) => [step(), make()],
    { on_finish: (all) => all.addToAll(data) },
  ],
  on_data_update: (data) => [
    (_, make) => [make(), step()],
    { on_data_update: (row) => Object.assign(row, data) },
  ],
  "a parent's on_finish": (data) => [
    (_, make) => ({ timeline: [make()], on_finish: (row) => Object.assign(row, data) }),
  ],
};

const CHANGING = /^(task_run_id|time_elapsed|trial_index|source_file|participant)$/;
const lasting = (row) =>
  Object.fromEntries(Object.entries(row).filter(([name]) => !CHANGING.test(name)));
const oursIn = (data) => data.values().filter((row) => /^memory-/.test(row.trial_type));

async function scored(data) {
  const { rows, messages } = await score({ "p.csv": data.csv() });
  return { rows: rows.map(lasting), messages };
}

describe.each(SHORT_TASKS)("%s", (_, task, short) => {
  const play = ([build, settings]) =>
    simulate(
      (jsPsych) =>
        build(jsPsych, (more) => task.createTimeline(jsPsych, { seed: 3, ...short, ...more })),
      settings,
    );
  let plain;
  beforeAll(async () => {
    const data = await play([(_, make) => make()]);
    plain = {
      rows: oursIn(data).map(lasting),
      score: task.utils.score(data),
      table: await scored(data),
    };
    expect(plain.table.rows).toHaveLength(1);
  });

  async function expectUnharmed(data, columns) {
    const ours = oursIn(data);
    expect(ours.map(lasting)).toMatchObject(plain.rows);
    const lost = Object.entries(columns).filter(([name, value]) =>
      ours.some((row) => (`own_${name}` in row ? row[`own_${name}`] : row[name]) !== value),
    );
    expect(lost).toEqual([]);
    expect(task.utils.score(data)).toEqual(plain.score);
    expect(await scored(data)).toMatchObject({
      rows: plain.table.rows,
      messages: expect.not.stringMatching(/Error|Warning/),
    });
  }

  // Text spoils a number, and a number changes one in silence.
  it.each(Object.keys(WAYS).map((way, at) => [way, ["undergrad", 1, true][at % 3]]))(
    "is unharmed by %s, with %j",
    async (way, value) => {
      const columns = columnsWith(value);
      await expectUnharmed(await play(WAYS[way](columns)), columns);
    },
  );

  it("is unharmed by those names in capitals", async () => {
    const names = NAMES.map((name) => name.toUpperCase());
    const columns = columnsWith("undergrad", names);
    await expectUnharmed(await play(WAYS["addProperties before"](columns)), columns);
  });

  it.each([
    { memory_task: "nback" },
    { row_type: "item" },
    { row_type: "task", task_run_id: "mine" },
  ])("does not take the researcher's trials with %j for its own", async (columns) => {
    await expectUnharmed(await play(WAYS["addProperties before"](columns)), columns);
  });
});

it.each(SHORT_TASKS)("%s scores alike with empty cells and with null", async (_, task, short) => {
  const data = await simulate((jsPsych) => task.createTimeline(jsPsych, { seed: 3, ...short }));
  const saved = csvOf(data.values());
  expect([saved.includes('"null"'), data.csv().includes('"null"')]).toEqual([false, true]);
  for (const level of ["task", "item"]) {
    const [empty, spelt] = await Promise.all(
      [saved, data.csv()].map((csv) => score({ "p.csv": csv }, { level })),
    );
    expect([empty.failed, empty.text, empty.messages]).toEqual([false, spelt.text, spelt.messages]);
  }
});

it("keeps the name on the researcher's own rows, and has own_ in front on ours and in the scores", async () => {
  const [, flashback] = SHORT_TASKS.find(([name]) => name === "flashback");
  const data = await simulate((jsPsych) => {
    jsPsych.data.addProperties({ level: "undergrad" });
    return [step(), flashback.createTimeline(jsPsych, { blocks: 1, level: 4, adaptive: false })];
  });
  expect(data.values()[0].level).toBe("undergrad");
  expect(data.filter({ row_type: "item" }).last(1).values()).toMatchObject([
    { level: 4, own_level: "undergrad" },
  ]);
  expect((await scored(data)).rows).toMatchObject([{ own_level: "undergrad" }]);
});
