import { parse } from "csv-parse/sync";

import { runTimeline } from "./participant.js";

export const CODE = "ABC123";

export const rowsIn = (content) =>
  content.startsWith("[") ? JSON.parse(content) : parse(content, { columns: true, bom: true });

const LINK = "?PROLIFIC_PID=p1&STUDY_ID=s1&SESSION_ID=x1";

/** `overrides` is source text, with `study`, `note` and `words` in scope. */
const studyOf = (overrides) => `(jsPsych) => {
  const study = jsPsychMemoryStudy;
  const note = (stimulus) => ({ type: jsPsychHtmlKeyboardResponse, stimulus, choices: ["x"] });
  const words = (options) => jsPsychMemoryContinuousRecognition.createTimeline(jsPsych,
    { show_instructions: false, show_start: false, blank_duration: 0, min_rt: 0, lives: null, ...options });
  return study.createTimeline(jsPsych, {
    tasks: [note("First")],
    save: study.server({ url: "/data" }),
    prolific: { completion_code: "${CODE}", declined_code: "NO" },
    ${overrides}
  });
}`;

export function acceptDialogs(page) {
  if (page.listenerCount("dialog") === 0) page.on("dialog", (dialog) => dialog.accept());
}

/** Runs a study on a real clock, in a page that a reload leaves blank. */
export async function openStudy(page, host, overrides = "", query = LINK) {
  acceptDialogs(page);
  const path = overrides.includes("jatos") ? "publix/CODE" : "tests/support/blank.html";
  await page.goto(`${host.origin}/${path}${query}`);
  await runTimeline(page, studyOf(overrides));
}

/** Puts a study on the host, where it starts at every load. Gives its link. */
export function deployStudy(host, overrides = "", { query = LINK, first = "" } = {}) {
  host.script = `window.jsPsych = initJsPsych(); ${first}; jsPsych.run([(${studyOf(overrides)})(jsPsych)]);`;
  return `${host.origin}/${overrides.includes("jatos") ? "publix/CODE" : "study/"}${query}`;
}

export async function visit(page, link) {
  acceptDialogs(page);
  await page.goto(link);
}

export const savedRows = (host, index = 0) => rowsIn([...host.files.values()][index]);

/** Calls `count` words new, and gives all that were seen, the one left on screen included. */
export async function readWords(page, count, leavesOneUp) {
  const seen = [];
  for (let item = 1; item <= count + Number(leavesOneUp); item++) {
    await page.getByText(new RegExp(`^${item} of`)).waitFor();
    seen.push(await page.getAttribute("[data-stimulus]", "data-stimulus"));
    if (item <= count) await page.keyboard.press("n");
  }
  return seen;
}

export const shown = (page, text) => page.getByText(text).first().waitFor();

export async function answerNote(page, text = "First") {
  await shown(page, text);
  await page.keyboard.press("x");
}

export const warnsOnLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** Everything in the page's IndexedDB. */
export const localCopy = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("jspsych-memory"));
    const all = (name) => done(database.transaction(name).objectStore(name).getAll());
    return { rows: await all("rows"), progress: await all("progress") };
  });

export async function eventually(condition) {
  for (let waited = 0; waited < 20_000; waited += 20) {
    if (await condition()) return;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(`Never came true: ${condition}`);
}
