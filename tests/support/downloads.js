// A study from `init` and a bare jsPsych page, on a host that compresses and counts what it sends.
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import express from "express";

import { listen, ROOT } from "./browser.js";
import { folderWith, run, scratch } from "./command.js";

const KEYBOARD_PLUGIN = `${ROOT}node_modules/@jspsych/plugin-html-keyboard-response/dist/index.browser.min.js`;

/** A timeline of one trial, which notes its text's width in the first frame. */
const trialOf = (stimulus) => `initJsPsych().run([{
  type: jsPsychHtmlKeyboardResponse,
  stimulus: ${JSON.stringify(stimulus)},
  on_load() {
    window.measure = () => document.querySelector("#jspsych-content").getBoundingClientRect().width;
    requestAnimationFrame(() => (window.firstWidth = measure()));
  },
}]);`;

function edit(folder, name, change) {
  const file = path.join(folder, name);
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

/** jsPsych, its own style sheet and one plugin, as in its first tutorial. */
export function barePage(stimulus) {
  const fromJsPsych = (file) => readFileSync(`${ROOT}node_modules/jspsych/${file}`);
  return folderWith({
    "jspsych.js": fromJsPsych("dist/index.browser.min.js"),
    "jspsych.css": fromJsPsych("css/jspsych.css"),
    "plugin.js": readFileSync(KEYBOARD_PLUGIN),
    "index.html": `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
      <link rel="stylesheet" href="jspsych.css"><script src="jspsych.js"></script>
      <script src="plugin.js"></script><body><script>${trialOf(stimulus)}</script>`,
  });
}

/** A study that is ready to run, by default of the three original tasks. Its first screen is the consent form. */
export function studyOf(tasks = ["spatial-nback", "flashback", "continuous-recognition"]) {
  const folder = scratch();
  run(folder, "init", ".", "--tasks", ...tasks, "--host", "none", "--recruiter", "none");
  edit(folder, "study.js", (script) => script.replace("YOUR CONSENT FORM", "Please take part."));
  return folder;
}

/** The same, after a researcher has added a plugin and made a trial of it the first screen. */
export function studyWithOwnTrial(stimulus) {
  const folder = studyOf();
  copyFileSync(KEYBOARD_PLUGIN, path.join(folder, "vendor/plugin.js"));
  edit(folder, "index.html", (page) =>
    page.replace("</head>", '<script src="vendor/plugin.js"></script></head>'),
  );
  edit(folder, "study.js", () => trialOf(stimulus));
  return folder;
}

/** Serves a folder gzipped. `sent` has the bytes of each file that was asked for, and fonts come `fontDelay` ms late. */
export async function countingHost(folder, { fontDelay = 0 } = {}) {
  const sent = new Map();
  const app = express().get("/*parts", async (request, response) => {
    const file = path.join(folder, ...request.params.parts);
    if (!existsSync(file)) return response.sendStatus(404);
    if (/woff2$|jspsych\.css$/.test(file)) await sleep(fontDelay);
    const body = gzipSync(readFileSync(file));
    sent.set(request.path, body.length);
    response.type(path.extname(file)).set("Content-Encoding", "gzip").send(body);
  });
  const { origin, close } = await listen(app);
  const total = () => [...sent.values()].reduce((sum, bytes) => sum + bytes, 0);
  return { address: `${origin}/index.html?participant=p1`, sent, total, close };
}
