// Memory and waits for decoding in a stream of many photographs, beside jsPsych's own picture plugin.
import { readFileSync } from "node:fs";

import express from "express";
import { chromium } from "playwright-core";

import { listen, ROOT } from "../tests/support/browser.js";
import { findChromium } from "../tests/support/programs.js";
import { machine } from "./machine.js";

const [WIDTH, HEIGHT] = [1200, 900];
const PACE = { stimulus_duration: 100, blank_duration: 50 };
const launch = () => chromium.launch({ executablePath: findChromium() });

/** Evaluated in a page. */
function drawPhotograph([width, height]) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  for (let blot = 0; blot < 3000; blot++) {
    context.fillStyle = `hsl(${blot * 37} 60% 50% / 0.5)`;
    context.fillRect((blot * 7919) % width, (blot * 104729) % height, 80, 60);
  }
  return canvas.toDataURL("image/jpeg", 0.8).split(",")[1];
}

/** Evaluated in a page. Gives, for each onset, whether its picture had just been decoded. */
async function playStream([who, count, pace]) {
  const images = Array.from({ length: count }, (_, index) => `/photo/${index}`);
  const decodedAt = new Map();
  const { decode } = HTMLImageElement.prototype;
  HTMLImageElement.prototype.decode = function () {
    return decode.call(this).then(() => decodedAt.set(this.getAttribute("src"), performance.now()));
  };
  const wasReady = [];
  const note = (url) => wasReady.push(performance.now() - decodedAt.get(url) < 1000);
  const jsPsych = initJsPsych();
  const ours = () =>
    jsPsychMemoryContinuousRecognition.createTimeline(jsPsych, {
      images,
      sequence: [...images, images[0]],
      image_size: 512,
      response_mode: "seen_only",
      ...pace,
      show_instructions: false,
      show_start: false,
      show_results: false,
      on_stimulus_onset: ({ stimulus }) => note(stimulus),
    });
  const peer = () => ({
    timeline: [
      { type: jsPsychPreload, images },
      ...images.map((stimulus) => ({
        type: jsPsychImageKeyboardResponse,
        stimulus,
        stimulus_width: 512,
        trial_duration: pace.stimulus_duration,
        post_trial_gap: pace.blank_duration,
        on_load: () => note(stimulus),
      })),
    ],
  });
  await jsPsych.run([who === "ours" ? ours() : peer()]);
  return wasReady;
}

/** The proportional memory of all the browser's processes, in MB. It needs Linux. */
async function memoryOf(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizeOf = ({ id }) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))[1]);
  return processInfo.reduce((sum, each) => sum + sizeOf(each), 0) / 1000;
}

const artist = await launch();
const photograph = Buffer.from(
  await (await artist.newPage()).evaluate(drawPhotograph, [WIDTH, HEIGHT]),
  "base64",
);
await artist.close();
const server = await listen(
  express()
    .get("/photo/:index", (_request, response) =>
      response.set("Cache-Control", "max-age=3600").type("jpg").send(photograph),
    )
    .use(express.static(ROOT)),
);

const results = [];
for (const count of [250, 1000]) {
  for (const who of ["peer", "ours"]) {
    const browser = await launch();
    const [page, session] = [await browser.newPage(), await browser.newBrowserCDPSession()];
    await page.goto(`${server.origin}/tests/support/blank.html`);
    for (const name of ["preload", "image-keyboard-response"])
      await page.addScriptTag({
        url: `/node_modules/@jspsych/plugin-${name}/dist/index.browser.js`,
      });
    const before = await memoryOf(session);
    let peak = before;
    const sampling = setInterval(
      async () => (peak = Math.max(peak, await memoryOf(session).catch(() => 0))),
      1000,
    );
    const wasReady = await page.evaluate(playStream, [who, count, PACE]);
    clearInterval(sampling);
    await browser.close();
    results.push({
      pictures: count,
      who,
      "MB added at the peak": Math.round(peak - before),
      "ratio to the peer":
        who === "ours"
          ? Number(((peak - before) / results.at(-1)["MB added at the peak"]).toFixed(2))
          : 1,
      "onsets not decoded ahead": wasReady.filter((isReady) => !isReady).length,
    });
  }
}
server.close();
console.log(
  `${machine}. A picture is ${Math.round(photograph.length / 1000)} kB, and ${(WIDTH * HEIGHT * 4) / 1e6} MB decoded.`,
);
console.table(results);
