// The Try page, the manual, and the way from Build to a report.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";

import AdmZip from "adm-zip";
import { parseHTML } from "linkedom";

import { assertAccessible } from "../support/axe.js";
import { describeInBrowser, PHONE } from "../support/browser.js";
import { folderWith, readCsv, run } from "../support/command.js";
import { finishedRows, play, simulateInstead, stopClock } from "../support/participant.js";
import {
  click,
  downloaded,
  fitsWindow,
  openSite,
  siteFiles,
  startBuilding,
} from "../support/site.js";
import { warnsOnLeaving } from "../support/study-page.js";

it("links only to files and headings that the site has, and loads nothing from elsewhere", () => {
  const pages = new Map(
    Object.entries(siteFiles).flatMap(([name, text]) =>
      name.endsWith(".html") ? [[name, parseHTML(text).document]] : [],
    ),
  );
  for (const [name, document] of pages) {
    for (const element of document.querySelectorAll("[href], [src]")) {
      const address = element.getAttribute("href") ?? element.getAttribute("src");
      if (address === "data:," || (element.tagName === "A" && address.startsWith("https:")))
        continue;
      const [, file, anchor] = /^([^?#]*)[^#]*#?(.*)/.exec(address);
      const target = file ? path.posix.join(path.posix.dirname(name), file) : name;
      assert.ok(
        target in siteFiles && (!anchor || pages.get(target).getElementById(anchor)),
        `${name}: ${address}`,
      );
    }
  }
});

/** Evaluated in the page. Another test plays each demonstration at its full length. */
function shortenRecognition() {
  const shorten = () => {
    const plugin = window.jsPsychMemoryContinuousRecognition;
    if (!plugin) return;
    const { createTimeline } = plugin;
    plugin.createTimeline = (jsPsych, options) =>
      createTimeline(jsPsych, { ...options, items: 12 });
    document.removeEventListener("load", shorten, true);
  };
  // Each script's load passes by here, before the next script runs.
  document.addEventListener("load", shorten, true);
}

describeInBrowser("the site", (suite) => {
  it("gives a student their results and their file from one link, and warns until they have it", async (t) => {
    const page = await openSite(suite, t, "index.html", PHONE);
    await assertAccessible(page, "html");
    assert.ok(await fitsWindow(page));
    await page.getByRole("button", { name: "Copy link to Continuous recognition" }).click();
    const [link] = /file:\S+/.exec(await page.getByText(/play\.html\?/).innerText());
    await stopClock(page);
    await page.addInitScript(shortenRecognition);
    await page.goto(link);
    const warned = new Set();
    await play(page, {
      input: "touch",
      until: ({ heading }) => heading === "Your results",
      onScreen: async ({ stimulus }) => stimulus && warned.add(await warnsOnLeaving(page)),
    });
    assert.deepEqual([...warned, await warnsOnLeaving(page)], [true, true]);
    // Neither a reload on the results nor one on the last page loses the run.
    await page.reload();
    await page.getByLabel("Your name").waitFor();
    await page.reload();
    await assertAccessible(page, "html");
    await page.getByLabel("Your name").fill("=Zoë/1");
    const { name, bytes } = await downloaded(page, "Download the file");
    await page.getByText("hand that file in").waitFor();
    const [row] = run(folderWith({ [name]: bytes }), "score", ".").rows;
    assert.deepEqual(
      [row.participant, row.youden_j, await warnsOnLeaving(page)],
      ["'=Zoë/1", "1", false],
    );
  });

  it("builds a study from two folders of same-named pictures, plays the right ones, and reports on it", async (t) => {
    // A picture is known by its width.
    const sets = { faces: 100, houses: 200 };
    const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="50"/>`;
    const pictures = Object.entries(sets).flatMap(([set, base]) =>
      [1, 2, 3, 4].map((number) => [`${set}/${number}.svg`, svg(base + number)]),
    );
    const folder = folderWith(Object.fromEntries(pictures));
    const page = await startBuilding(suite, t, { with: "N-back" });
    await page.getByLabel("Practice", { exact: true }).uncheck();
    for (const [label, value] of Object.entries({
      "Load (n)": "1",
      Blocks: "1",
      "Items in a block": "7",
      "Gap between items": "250 ms",
    }))
      await page.getByLabel(label, { exact: true }).fill(value);
    await page.getByLabel("Material").selectOption("Your own pictures");
    await click(page, "Copy step 1");
    for (const [at, set] of Object.keys(sets).entries()) {
      const step = page.locator(".step").nth(at);
      const files = [1, 2, 3, 4].map((number) => path.join(folder, set, `${number}.svg`));
      await step.getByLabel("Add picture files").setInputFiles(files);
      await step.getByText("Added 4 files.").waitFor();
    }
    new AdmZip((await downloaded(page, "Download the study")).bytes).extractAllTo(folder);

    await stopClock(page);
    await page.goto(`${pathToFileURL(folder)}/study/index.html?PROLIFIC_PID=p1`);
    const [saved, widths] = [page.waitForEvent("download", { timeout: 0 }), []];
    await play(page, {
      until: ({ heading }) => heading === "Your answers are in a file",
      onScreen: async ({ stimulus }) =>
        stimulus && widths.push(await page.$eval(".jsm img", (image) => image.naturalWidth)),
    });
    const file = path.join(folder, "p1.csv");
    await (await saved).saveAs(file);
    const items = readCsv(readFileSync(file)).filter((row) => row.row_type === "item");
    const numbers = items.map(({ stimulus }) => Number(/(\d)\.svg$/.exec(stimulus)[1]));
    assert.equal(numbers.length, 14);
    assert.deepEqual(
      widths,
      numbers.map((number, at) => number + (at < 7 ? sets.faces : sets.houses)),
    );

    const analyse = await openSite(suite, t, "analyse.html");
    await analyse.locator("input[type=file]").first().setInputFiles(file);
    const report = analyse.frameLocator("iframe");
    await report.getByText("The results are of 1 person.").waitFor();
    const rows = readCsv((await downloaded(analyse, "Download the table")).bytes);
    assert.deepEqual(
      rows.map((row) => `${row.participant} ${row.balanced_accuracy}`),
      ["p1 1", "p1 1"],
    );
  });

  it("plays every task in the language chosen", async (t) => {
    const page = await openSite(suite, t, "index.html");
    await page.getByLabel("Language of the tasks").selectOption("zh");
    const links = await page.$$eval("a[data-task]", (all) => all.map(({ href }) => href));
    assert.equal(links.length, 10);
    await page.addInitScript(simulateInstead);
    for (const link of links) {
      await page.goto(link);
      await page.locator("form.last").waitFor();
      const total = (await finishedRows(page)).find((row) => row.row_type === "task");
      assert.deepEqual([total.complete, JSON.parse(total.options).lang], [true, "zh-Hans"]);
    }
  });

  it("finds a term in the manual, whose pages fit a phone", async (t) => {
    const page = await openSite(suite, t, "manual/tutorial.html", PHONE);
    await assertAccessible(page, "html");
    await page.getByLabel("Search the manual").fill("SONA credit");
    await page.locator("#found a").first().click();
    assert.match(await page.innerText("article"), /SONA/);
    await page.goto(page.url().replace(/manual\/.*/, "manual/commands.html"));
    await assertAccessible(page, "html");
    assert.ok(await fitsWindow(page));
  });
});
