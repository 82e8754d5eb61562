// Making a task's timeline and planning its first block, in a fresh page, as a participant's browser does.
import { pathToFileURL } from "node:url";

import { ROOT } from "../tests/support/browser.js";
import { compare, inPage } from "./harness.js";

const wordsFor = (items) =>
  Array.from({ length: 2 * items + 100 }, (_, at) => ({ stimulus: `word${at}`, kind: at % 4 }));
const question = (name) => ({ question: name, answers: ["Yes", "No"] });
const DESIGNS = {
  SpatialNback: (items) => ({ items }),
  Nback: (items) => ({ items }),
  ContinuousRecognition: (items) => ({ items, words: wordsFor(items) }),
  ListRecognition: (items) => ({
    words: wordsFor(items),
    studied: items,
    new_items: items,
    encoding: { deep: question("deep"), shallow: question("shallow") },
    balance_by: "kind",
    max_run: 3,
  }),
};

/** Evaluated in a page. */
function plan([task, options]) {
  const [jsPsych, plugin] = [initJsPsych(), window[`jsPsychMemory${task}`]];
  const start = performance.now();
  plugin.createTimeline(jsPsych, options);
  plugin.utils.generateSequence(options);
  return { ms: performance.now() - start };
}

let seed = 0;
for (const [task, design] of Object.entries(DESIGNS))
  for (const items of [96, 960])
    await compare(
      [`createTimeline, ${task}`, "library", `${items} items`],
      () =>
        inPage(`${pathToFileURL(ROOT)}tests/support/blank.html`, (page) =>
          page.evaluate(plan, [task, { ...design(items), seed: seed++ }]),
        ),
      ["a wait of 0.1 s", 100],
    );
