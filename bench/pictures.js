// Memory and late onsets in a stream of photographs, beside jsPsych's own preload and image plugins.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import express from "express";

import { launchChromium, listen, ROOT } from "../tests/support/browser.js";
import { inPage, results } from "./harness.js";

const PACE = { stimulus_duration: 100, blank_duration: 50 };
/** A frame and a half. */
const LATE_MS = 25;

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

/**
 * Evaluated in a page. Gives the time at which Chromium says that each picture's frame reached the screen, which is after
 * any decoding. It reports that for text and not for a canvas, so a dot is added in the same frame.
 */
async function playStream([isOurs, count, pace, stallAt]) {
  const images = Array.from({ length: count }, (_, index) => `/photo/${index}`);
  const onsets = [];
  new PerformanceObserver((list) => {
    for (const { identifier, renderTime, element } of list.getEntries()) {
      onsets[identifier] = renderTime;
      element.remove();
    }
  }).observe({ type: "element" });
  let shown = 0;
  function mark() {
    const at = shown++;
    if (at === stallAt) for (const end = performance.now() + 60; performance.now() < end;);
    const picture = document.querySelector("#jspsych-content :is(img, canvas)");
    if (picture.complete === false) return;
    document.body.insertAdjacentHTML(
      "beforeend",
      `<p elementtiming="${at}" style="position: fixed; top: 0">.</p>`,
    );
  }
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
      on_stimulus_onset: mark,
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
        on_load: mark,
      })),
    ],
  });
  await jsPsych.run([isOurs ? ours() : peer()]);
  return images.map((_, at) => onsets[at]);
}

/** The private and shared memory of all the browser's processes, in MB. It needs Linux. Reading `smaps` would stall them. */
async function memoryOf(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizes = processInfo.flatMap(({ id }) => [
    ...readFileSync(`/proc/${id}/status`, "utf8").matchAll(/^Rss(?:Anon|Shmem):\s+(\d+)/gm),
  ]);
  return sizes.reduce((sum, [, kB]) => sum + Number(kB), 0) / 1000;
}

const photograph = Buffer.from(
  await inPage("about:blank", (page) => page.evaluate(drawPhotograph, [1200, 900])),
  "base64",
);
const server = await listen(
  express()
    .get("/photo/:index", (_request, response) =>
      response.set("Cache-Control", "max-age=3600").type("jpg").send(photograph),
    )
    .use(express.static(ROOT)),
);

async function stream(isOurs, count, stallAt) {
  const browser = await launchChromium();
  const [page, session] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  await page.goto(`${server.origin}/tests/support/blank.html`);
  for (const name of ["preload", "image-keyboard-response"])
    await page.addScriptTag({ url: `/node_modules/@jspsych/plugin-${name}/dist/index.browser.js` });
  const sizes = [await memoryOf(session)];
  const sampling = setInterval(
    async () => sizes.push(await memoryOf(session).catch(() => 0)),
    1000,
  );
  const onsets = await page.evaluate(playStream, [isOurs, count, PACE, stallAt]);
  clearInterval(sampling);
  await browser.close();
  // Each is judged from the one before, so that the peer's drift does not count. One that never came is late.
  const step = PACE.stimulus_duration + PACE.blank_duration;
  const late = [...onsets.keys()].filter(
    (at) => !onsets[at] || onsets[at] - onsets[at - 1] > step + LATE_MS,
  );
  return { added: Math.max(...sizes) - sizes[0], late };
}

assert.ok(
  (await stream(true, 50, 25)).late.includes(25),
  "An onset that was held up did not count as late.",
);
for (const count of [100, 1000]) {
  const [peer, ours] = [await stream(false, count), await stream(true, count)];
  results.push({
    labels: ["pictures, memory added", "library", `${count} pictures`],
    ours: ours.added,
    peerName: "jsPsych's plugins",
    peer: peer.added,
    unit: "MB",
    note: `${ours.late.length} late onsets, and the peer ${peer.late.length}`,
  });
}
server.close();
