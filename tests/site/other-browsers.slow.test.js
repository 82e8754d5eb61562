// From Try to a report, opened from disk. The two drivers share only `evaluate`, so the page is worked from inside.
import assert from "node:assert/strict";
import { writeFileSync, readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";

import AdmZip from "adm-zip";

import { readCsv, scratch } from "../support/command.js";
import { look } from "../support/participant.js";
import { findFirefox, launchFirefox } from "../support/programs.js";
import { SITE } from "../support/site.js";
import { eventually } from "../support/study-page.js";
import { findWebKit, launchWebKit } from "../support/webkit.js";

async function firefoxPage() {
  const browser = await launchFirefox();
  const page = await browser.newPage();
  page.on("dialog", (dialog) => dialog.accept());
  return Object.assign(page, { close: () => browser.close() });
}

/** Evaluated in the page. Keeps what would be downloaded, in base 64. */
function catchDownloads() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => ((window.lastBlob = blob), createObjectURL(blob));
  HTMLAnchorElement.prototype.click = () => {
    const reader = new FileReader();
    reader.onload = () => (window.caught = reader.result.split("base64,")[1]);
    reader.readAsDataURL(window.lastBlob);
  };
}

/** Evaluated in the page. Fills the field with this label, or else presses what has this text. */
function work([label, value]) {
  const all = [...document.querySelectorAll(value === undefined ? "button, a, summary" : "label")];
  const nameOf = (each) =>
    each.getAttribute("aria-label") ?? (each.querySelector("b") ?? each).textContent;
  const found = all.find((each) => nameOf(each).trim().startsWith(label) && !each.disabled);
  if (!found) return false;
  if (value === undefined)
    return found.dispatchEvent(new MouseEvent("click", { bubbles: true })) || true;
  found.control.value = value;
  return found.control.dispatchEvent(new Event("input"));
}

for (const [name, find, launch] of [
  ["Firefox", findFirefox, firefoxPage],
  ["WebKit", findWebKit, launchWebKit],
]) {
  describe(`the site in ${name}`, { skip: !find() && `no ${name} found` }, () => {
    let page;
    before(async () => (page = await launch()));
    after(() => page.close());
    const open = (file) => page.goto(`${pathToFileURL(SITE)}/${file}`);
    // A page that is being left cannot answer.
    const until = (test, argument) =>
      eventually(() => page.evaluate(test, argument).catch(() => false)).catch(async () =>
        assert.fail(
          `Waited for ${argument ?? test} on: ${await page.evaluate(() => (document.querySelector(".side") ?? document.body).innerText)}`,
        ),
      );
    const act = (...given) => until(work, given);
    const shows = (text) => until((wanted) => document.body.innerText.includes(wanted), text);
    async function caught() {
      await until(() => Boolean(window.caught));
      return Buffer.from(await page.evaluate(() => window.caught), "base64");
    }

    it("starts a task from Try, and searches the manual", async () => {
      await open("index.html");
      await act("Play");
      await eventually(async () => (await page.evaluate(look).catch(() => ({}))).isInstructions);
      await open("manual/index.html");
      await act("Search the manual", "what is a lure");
      await shows("Glossary: Lure");
    });

    it("builds a study, keeps it through a reload, plays it and reports on it", async () => {
      await open("build.html");
      await act("Blank study");
      await act("N-back");
      await act("Blocks", "1");
      await act("Reliability and methods");
      await shows("on the same day");
      await page.evaluate(() => void (window.confirm = () => true));
      await act("Another study");
      await act("Memorability");
      await act("Consent form", "Pictures\nThey are **small**.");
      await until(() => !localStorage.getItem("jspsych-memory:build:unsaved"));
      await page.reload();
      await shows("Your work is kept");
      await page.evaluate(catchDownloads);
      await act("Download the study");
      // WebKit would go on using the script that it has loaded, so the simulation gets a folder of its own.
      const [zip, looked, folder] = [new AdmZip(await caught()), scratch(), scratch()];
      for (const each of [looked, folder]) zip.extractAllTo(each);

      const linkTo = (each) => `${pathToFileURL(each)}/study/index.html?PROLIFIC_PID=`;
      await page.goto(`${linkTo(looked)}looks`);
      await shows("They are small.");
      const script = `${folder}/study/study.js`;
      const source = readFileSync(script, "utf8").replace(
        /jsPsych.run\((.*)\);/s,
        'jsPsych.simulate($1, "data-only");',
      );
      writeFileSync(
        script,
        `(${catchDownloads})();
${source}`,
      );
      await page.goto(`${linkTo(folder)}p1`);
      const data = String(await caught());
      const { balanced_accuracy } = readCsv(data).find((row) => row.row_type === "task");

      await open("analyse.html");
      await shows("Drop your files");
      await page.evaluate((text) => {
        const input = document.querySelector("input[type=file]");
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "p1.csv"));
        input.files = transfer.files;
        input.dispatchEvent(new Event("change"));
      }, data);
      await until(() => document.querySelector("iframe")?.srcdoc.includes("of 1 person"));
      await page.evaluate(catchDownloads);
      await act("Download the table");
      const [row] = readCsv(await caught());
      assert.deepEqual(
        [row.participant, Number(row.balanced_accuracy).toFixed(3)],
        ["p1", Number(balanced_accuracy).toFixed(3)],
      );
    });

    it("reports on the sample data, and gives its figures", async () => {
      await open("analyse.html");
      await act("Try sample data");
      await until(() => document.querySelector("iframe")?.srcdoc.includes("Main results"));
      await page.evaluate(catchDownloads);
      await act("Download the figures");
      assert.ok(
        new AdmZip(await caught()).getEntries().some(({ entryName }) => entryName.endsWith(".svg")),
      );
    });
  });
}
