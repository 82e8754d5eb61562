import assert from "node:assert/strict";
import { it } from "node:test";

import { describeInBrowser } from "../support/browser.js";
import { wait } from "../support/list-player.js";
import {
  BARE,
  nextStimulus,
  openBlank,
  play,
  rowsOf,
  runTimeline,
  stopClock,
} from "../support/participant.js";

const RUN = {
  ...BARE,
  words: ["oak", "elm", "ash", "fir", "yew"].map((stimulus, at) => ({ stimulus, valence: at % 2 })),
  n: [0, 2],
  items: 6,
  lures: 0,
  stimulus_duration: 205,
  blank_duration: 300,
  schedule: "fixed",
  trigger_key: "5",
  rest_duration: 1003,
  cue_duration: 1507,
};
const BLOCK_MS = 1507 + 6 * 505 + 1003;
const dueOf = ({ task_block, item }) =>
  1003 + 1507 + (task_block - 1) * BLOCK_MS + (item - 1) * 505;

describeInBrowser("a fixed schedule", (suite) => {
  async function open(t, options) {
    const page = await suite.newPage(t);
    await stopClock(page);
    await openBlank(page, suite.origin);
    await runTimeline(
      page,
      (jsPsych, given) => {
        window.markers = [];
        const names = ["block_start", "block_end", "rest_start", "rest_end", "stimulus_onset"];
        const callbacks = names.map((name) => [
          `on_${name}`,
          (event) => window.markers.push({ name, ...event }),
        ]);
        return jsPsychMemoryNback.createTimeline(jsPsych, {
          ...given,
          ...Object.fromEntries(callbacks),
        });
      },
      { ...RUN, ...options },
    );
    return page;
  }
  async function sinceTrigger(page) {
    const { onset, rt } = (await rowsOf(page, "screen")).find(
      (row) => row.screen_name === "trigger",
    );
    return (time) => time - onset - rt;
  }
  async function assertOnTime(page, items) {
    const since = await sinceTrigger(page);
    for (const item of items)
      assert.ok(Math.abs(since(item.onset) - dueOf(item)) <= 8, `${item.task_block}.${item.item}`);
  }

  it("times every screen from one trigger, logs the pulses, and marks blocks and rests", async (t) => {
    const page = await open(t, { hide_buttons: true, hide_question: true });
    await wait(page, 777);
    await page.keyboard.press("5");
    assert.equal((await page.innerText("body")).trim(), "");
    assert.ok(await page.isVisible(".jsm-cross"));
    await page.keyboard.press("5");
    const first = await nextStimulus(page);
    assert.equal((await page.innerText("body")).trim(), first);
    await wait(page, 160);
    // A pulse while the answer's key is down.
    await page.keyboard.down("m");
    await page.keyboard.press("5");
    await page.keyboard.up("m");
    await nextStimulus(page);
    await page.keyboard.press("5");
    await wait(page, 10_000);

    const [items, screens] = [await rowsOf(page, "item"), await rowsOf(page, "screen")];
    await assertOnTime(page, items);
    assert.deepEqual(
      items.slice(0, 3).map((row) => [row.response, Boolean(row.trigger_times)]),
      [
        ["match", true],
        [null, true],
        [null, false],
      ],
    );
    assert.ok(screens[1].trigger_times);
    const since = await sinceTrigger(page);
    const planned = [
      ["rest", 0],
      ["cue", 1003],
      ["rest", BLOCK_MS],
      ["cue", BLOCK_MS + 1003],
      ["rest", 2 * BLOCK_MS],
    ];
    assert.deepEqual(
      screens
        .slice(1)
        .map((row, at) => [row.screen_name, Math.abs(since(row.onset) - planned[at][1]) <= 8]),
      planned.map(([name]) => [name, true]),
    );

    const markers = await page.evaluate(() => window.markers);
    const block = [
      "block_start",
      ...Array(6).fill("stimulus_onset"),
      "block_end",
      "rest_start",
      "rest_end",
    ];
    assert.deepEqual(
      markers.map(({ name }) => name),
      ["rest_start", "rest_end", ...block, ...block],
    );
    assert.ok(Math.abs(since(markers.at(-1).time) - 1003 - 2 * BLOCK_MS) <= 8);
    const facts = ({ n, item_type, item_valence }) => [n, item_type, item_valence];
    assert.deepEqual(markers.filter(({ item }) => item).map(facts), items.map(facts));
  });

  it("keeps its times through a stall and an aborted block, and scores no item that flashed by", async (t) => {
    const page = await open(t, { blocks: 4 });
    await page.keyboard.press("5");
    await nextStimulus(page);
    await page.clock.fastForward(1600);
    await wait(page, 5000);
    await page.evaluate(
      () => (window.jsPsych.abortCurrentTimeline(), window.jsPsych.finishTrial()),
    );
    await wait(page, 20_000);
    const items = await rowsOf(page, "item");
    assert.deepEqual(
      items.slice(1, 4).map((row) => [row.interrupted, row.outcome === null]),
      [
        [true, true],
        [true, true],
        [false, false],
      ],
    );
    assert.ok(items.length < 24);
    await assertOnTime(page, [items[4], ...items.slice(-12)]);
  });

  it("explains and practises every load before the trigger", async (t) => {
    const page = await open(t, {
      show_instructions: true,
      show_start: true,
      practice: { attempts: 1, items: 6 },
    });
    const headings = [];
    await play(page, {
      onScreen: ({ heading }) => heading && heading !== headings.at(-1) && headings.push(heading),
      until: ({ heading }) => heading === "Block 1 of 2",
    });
    assert.deepEqual(
      headings.filter((heading) => heading !== "Not quite" && heading !== "Practice"),
      ["N-back", "How to answer", "Some blocks have another rule", "Watch for near misses"],
    );
    await page.keyboard.press("5");
    await wait(page, 13_000);
    assert.deepEqual(
      (await rowsOf(page, "block")).map((row) => `${row.task_phase} ${row.n}`),
      ["practice 0", "practice 2", "test 0", "test 2"],
    );
    assert.ok((await rowsOf(page, "screen")).every((row) => row.onset > 0));
  });
});
