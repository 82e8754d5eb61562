// Each column name that we use, by itself, as a researcher's property: from the built scripts to `score` and `report`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";

import { describeInBrowser } from "../support/browser.js";
import { folderWith, run } from "../support/command.js";
import { namesIn, read, tableRows } from "../support/docs.js";

/** From the manual's dictionary, with jsPsych's own. `participant` is the researcher's to set. */
const NAMES = [
  ...new Set(namesIn(tableRows(read("docs/analysing/data-dictionary.md"), "Column"))),
  ...["trial_type", "trial_index", "time_elapsed", "plugin_version"],
].filter((name) => name !== "participant");

const TASKS = {
  SpatialNback: { items: 20, blocks: 1 },
  Nback: { items: 20, blocks: 1 },
  DualNback: { blocks: 1 },
  Flashback: { blocks: 1 },
  ContinuousRecognition: { lags: [{ min: 2, max: 5, count: 6 }], lives: null },
  ListRecognition: { studied: 6 },
  ListRecall: { studied: 6, lists: 1, distractor_duration: 0 },
};

/** Evaluated in the page. Gives each person's file, which has a trial of the researcher's own too. */
async function simulateEach([task, options, people]) {
  console.warn = () => {};
  const files = {};
  for (const [participant, seed, properties] of people) {
    document.body.replaceChildren();
    const jsPsych = initJsPsych();
    jsPsych.data.addProperties({ participant, ...properties });
    const own = { type: jsPsychHtmlKeyboardResponse, stimulus: "Hello" };
    const bare = { show_instructions: false, show_start: false, practice: false };
    const node = window[`jsPsychMemory${task}`].createTimeline(jsPsych, {
      ...options,
      ...bare,
      seed,
    });
    await jsPsych.simulate([own, node], "data-only");
    files[`${participant}.csv`] = jsPsych.data.get().csv();
  }
  return files;
}

describeInBrowser("a researcher's column", (suite) => {
  async function folderOf(t, task, people) {
    const page = await suite.newPage(t);
    await page.goto(`${suite.origin}/tests/support/blank.html`);
    return folderWith(await page.evaluate(simulateEach, [task, TASKS[task], people]));
  }

  for (const task of Object.keys(TASKS)) {
    it(`changes no score of ${task}, and keeps its value`, async (t) => {
      assert.ok(NAMES.length > 250);
      const score = async (people) => run(await folderOf(t, task, people), "score", ".");
      const [plain] = (await score([["plain", 1, {}]])).rows;
      const { rows, status, stderr } = await score(
        NAMES.map((name) => [name, 1, { [name]: "theirs" }]),
      );
      assert.deepEqual([status, rows.length], [0, NAMES.length], stderr);
      const scores = Object.keys(plain).filter(
        (name) => !/^(participant|source_file|task_run_id)$/.test(name),
      );
      const faults = rows.flatMap((row) => {
        const name = row.participant;
        const isKept = [row[name], row[`own_${name}`]].includes("theirs");
        // The analysis takes this one at its word, and an adaptive run in a session has a design of its own.
        const mayChange = name === "study_session" ? ["design", "excluded", "excluded_by"] : [];
        const changed = scores.filter(
          (each) => row[each] !== plain[each] && !mayChange.includes(each),
        );
        return isKept && changed.length === 0 ? [] : `${name}: ${isKept ? changed : "lost"}`;
      });
      assert.deepEqual(faults, []);
    });

    it(`changes no mean in the report on ${task}`, async (t) => {
      const all = NAMES.filter((name) => !name.startsWith("study_")).map((name) => [name, 1]);
      const means = [];
      for (const properties of [{}, Object.fromEntries(all)]) {
        const folder = await folderOf(
          t,
          task,
          [1, 2, 3, 4].map((seed) => [`p${seed}`, seed, properties]),
        );
        const { status, stderr } = run(folder, "report", ".", "--tables", "tables");
        assert.equal(status, 0, stderr);
        means.push(readFileSync(path.join(folder, "tables/means.csv"), "utf8"));
      }
      assert.ok(means[0].trim().split("\n").length > 1);
      assert.equal(means[1], means[0]);
    });
  }
});
