// Times the Analyse page against `report`, on the same files, and watches whether the page stays responsive.
import path from "node:path";
import { pathToFileURL } from "node:url";

import { median } from "simple-statistics";

import { writeSite } from "../scripts/site/site.js";
import { launchChromium } from "../tests/support/browser.js";
import { run, scratch } from "../tests/support/command.js";
import { machine } from "./machine.js";

const folder = scratch();
writeSite(path.join(folder, "site"));
run(folder, "simulate", "--participants", "1000", "--recipe", "--out", "data");
const browser = await launchChromium();

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const rounds = [];
for (let round = 0; round < 3; round++) {
  const command = await seconds(() => run(folder, "report", "data"));
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path.join(folder, "site/analyse.html")).href);
  await page.evaluate(() => {
    window.pauses = [0];
    new PerformanceObserver((list) =>
      window.pauses.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  const inPage = await seconds(async () => {
    await page.getByLabel("Choose a folder").setInputFiles(path.join(folder, "data"));
    await page.frameLocator("iframe").locator("#methods").waitFor({ timeout: 600_000 });
  });
  rounds.push({ command, inPage, pause: await page.evaluate(() => Math.max(...window.pauses)) });
  await page.close();
}
await browser.close();

const [command, inPage] = ["command", "inPage"].map((name) =>
  median(rounds.map((round) => round[name])),
);
console.log(`${machine}\nA report on 1,000 participants of the recipes, median of 3`);
console.log(
  `  command line ${command.toFixed(1)} s, page ${inPage.toFixed(1)} s: ${(inPage / command).toFixed(2)} times as long`,
);
console.log(
  `  the page's longest pause: ${Math.round(Math.max(...rounds.map(({ pause }) => pause)))} ms`,
);
