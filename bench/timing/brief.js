// How often a brief display lasts exactly its number of frames, beside jsPsych's own plugin. See docs/reviewing/timing.md.
import { parseArgs } from "node:util";

import puppeteer from "puppeteer-core";

import { listen } from "../../tests/support/browser.js";
import { findChromium } from "../../tests/support/programs.js";
import { machine } from "../machine.js";

const { values } = parseArgs({
  options: {
    samples: { type: "string", default: "100" },
    durations: { type: "string", default: "100,250" },
    conditions: { type: "string", default: "idle,busy,throttled" },
    only: { type: "string", default: "" },
  },
});
const SUBJECTS = ["change detection", "stimulus_duration", "trial_duration"].filter((name) =>
  name.includes(values.only),
);

const server = await listen();
const browser = await puppeteer.launch({
  executablePath: findChromium(),
  args: ["--no-sandbox"],
  protocolTimeout: 0,
});

async function measure(name, duration, condition) {
  const page = await browser.newPage();
  await page.exposeFunction("pressSoon", () => {});
  await page.goto(`${server.origin}/tests/support/blank.html`);
  await page.addScriptTag({ url: "/bench/timing/in-page.js" });
  if (condition === "throttled") await page.emulateCPUThrottling(4);
  const pace = { items: Number(values.samples), sample_duration: duration };
  const { items, rows } = JSON.parse(
    await page.evaluate(
      (...parts) => window.runSubject(...parts),
      `brief: ${name}`,
      pace,
      condition === "busy",
    ),
  );
  await page.close();
  const isWrong = items.map(
    ({ firstFrame, lastFrame }) => lastFrame - firstFrame !== Math.round((duration * 60) / 1000),
  );
  const marked = rows.map((row) => row.sample_mistimed);
  const count = (test) => isWrong.filter(test).length;
  const row = {
    "wrong or unseen": `${count(Boolean) + pace.items - items.length} of ${pace.items}`,
    ...(marked[0] !== undefined && {
      "of those, marked": count((wrong, at) => wrong && marked[at]),
      "marked, but right": count((wrong, at) => !wrong && marked[at]),
    }),
  };
  return [`${name}, ${duration} ms`, row];
}

console.log(machine, await browser.version());
for (const condition of values.conditions.split(",")) {
  const rows = [];
  for (const duration of values.durations.split(","))
    for (const name of SUBJECTS) rows.push(await measure(name, Number(duration), condition));
  console.log(condition);
  console.table(Object.fromEntries(rows));
}
await browser.close();
server.close();
