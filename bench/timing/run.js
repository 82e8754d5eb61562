// Our n-backs beside their peers, taking turns in one browser. See docs/reviewing/timing.md.
import { parseArgs } from "node:util";

import puppeteer from "puppeteer-core";
import { mean } from "simple-statistics";

import { listen } from "../../tests/support/browser.js";
import { findChromium, findFirefox, launchFirefox } from "../../tests/support/programs.js";
import { machine } from "../machine.js";
import { besideFloor, summarize, summarizeSound } from "./summarize.js";

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "3" },
    browser: { type: "string" },
    only: { type: "string", default: "" },
    conditions: { type: "string", default: "idle,busy,throttled,long,sound" },
  },
});
const PACE = { items: 40, stimulus_duration: 300, blank_duration: 200 };
const LONG = { items: 500, stimulus_duration: 34, blank_duration: 34 };
const SOUND_SCRIPTS = [
  "/node_modules/@jspsych/plugin-audio-keyboard-response/dist/index.browser.js",
  "/bench/timing/sound-in-page.js",
];
const launchers = {
  chromium:
    findChromium() &&
    (() =>
      puppeteer.launch({
        executablePath: findChromium(),
        args: ["--no-sandbox", "--autoplay-policy=no-user-gesture-required"],
      })),
  firefox: findFirefox() && launchFirefox,
};
const server = await listen();

async function inFreshPage(browser, work, presses = false) {
  const page = await browser.newPage();
  await page.exposeFunction("pressSoon", () => {
    if (presses)
      setTimeout(() => page.keyboard.press("m").catch(() => {}), 50 + 200 * Math.random());
  });
  await page.goto(`${server.origin}/tests/support/blank.html`);
  await page.addScriptTag({
    url: "/node_modules/@jspsych-contrib/plugin-spatial-nback/dist/index.browser.js",
  });
  await page.addScriptTag({ url: "/bench/timing/in-page.js" });
  return work(page).finally(() => page.close());
}

async function play(browser, name, pace, condition) {
  const work = async (page) => {
    if (condition === "sound") for (const url of SOUND_SCRIPTS) await page.addScriptTag({ url });
    if (condition === "throttled") await page.emulateCPUThrottling(4);
    return page.evaluate(
      (...parts) => window.runSubject(...parts),
      name,
      pace,
      condition === "busy",
    );
  };
  return JSON.parse(await inFreshPage(browser, work, pace === PACE));
}

console.log(machine);
for (const [browserName, launch] of Object.entries(launchers)) {
  if (!launch || (values.browser && values.browser !== browserName)) continue;
  const browser = await launch();
  const silent = (
    await inFreshPage(browser, (page) => page.evaluate(() => window.subjectNames))
  ).filter((name) => name === "floor" || new RegExp(values.only).test(name));
  for (const condition of values.conditions.split(",")) {
    // Only Chromium can slow its own CPU, and play without a sound card.
    const needsChromium = condition === "throttled" || condition === "sound";
    if (condition === "long" || (needsChromium && browserName !== "chromium")) continue;
    const hasSound = condition === "sound";
    const names = hasSound ? ["dual n-back", "audio-keyboard-response"] : silent;
    const runs = Object.fromEntries(names.map((name) => [name, []]));
    for (let round = 0; round < values.rounds; round++) {
      for (const name of names) runs[name].push(await play(browser, name, PACE, condition));
    }
    console.log(`\n${await browser.version()}, ${condition}, ${values.rounds} runs each (ms)`);
    const table = (rowOf) =>
      Object.fromEntries(names.map((name) => [name, rowOf(runs[name], PACE)]));
    console.table(hasSound ? table(summarizeSound) : besideFloor(table(summarize)));
  }
  if (values.conditions.includes("long")) {
    const { items } = await play(browser, "spatial n-back in a study", LONG, "idle");
    const costs = items.map(({ cost }) => cost);
    const growth = mean(costs.slice(-50)) / mean(costs.slice(0, 50));
    console.log(
      `Cost of the last 50 of 500 items, over that of the first 50: ${growth.toFixed(2)}`,
    );
  }
  await browser.close();
}
server.close();
