// A study's whole way: through Build's form, past participants who know only what the screen shows, to Analyse.
import { readdirSync } from "node:fs";
import path from "node:path";

import AdmZip from "adm-zip";

import { DESKTOP } from "./browser.js";
import { readCsv, scratch, serve } from "./command.js";
import { keyFor, look, point } from "./participant.js";
import { add, click, downloaded, openSite } from "./site.js";

export const MORNING = Date.UTC(2027, 0, 4, 8);
export const HOUR = 3_600_000;

/** Evaluated in the page. A task's own field is meant, and not a part of the same name, and of a list's rows the last is meant. */
function lastOfOutermost(fields) {
  const depthOf = (own) => (own ? 1 + depthOf(own.parentElement.closest(".grid")) : 0);
  const depths = fields.map((field) => depthOf(field.closest(".grid")));
  return depths.lastIndexOf(Math.min(...depths));
}

/** Sets the field with each label in `part`, and unfolds whatever hides it. */
export async function fill(part, values) {
  for (const [label, value] of Object.entries(values)) {
    const fields = part.getByLabel(label, { exact: true });
    await fields.first().waitFor({ state: "attached" });
    const field = fields.nth(await fields.evaluateAll(lastOfOutermost));
    const tag = await field.evaluate((own) => {
      for (let fold = own.closest("details"); fold; fold = fold.parentElement.closest("details"))
        fold.open = true;
      return own.tagName;
    });
    if (typeof value === "boolean") await field.setChecked(value);
    else if (tag === "SELECT") await field.selectOption({ label: String(value) });
    else await field.fill(String(value));
  }
}

/** Adds rows to a list of options, such as the tests. */
export async function addRows(part, list, rows) {
  const group = part.getByRole("group", { name: list, exact: true });
  for (const row of rows) {
    await click(group, `Add a row to ${list}`);
    await fill(group, row);
  }
}

/** By its number, or else the last. */
export async function openStep(page, number) {
  const step = page
    .locator(".step")
    .nth(number ? number - 1 : (await page.locator(".step").count()) - 1);
  await step
    .locator("details")
    .first()
    .evaluate((fold) => (fold.open = true));
  return step;
}

export async function addStep(page, kind, values) {
  await add(page, kind);
  const step = await openStep(page);
  await fill(step, values);
  return step;
}

/** Downloads the study, and serves it. */
export async function putOnline(t, page) {
  const mistakes = await page.locator(".messages .error").allInnerTexts();
  if (mistakes.length > 0) throw new Error(mistakes.join("\n"));
  const folder = scratch();
  new AdmZip((await downloaded(page, "Download the study")).bytes).extractAllTo(folder);
  await page.close();
  const { origin, stop } = await serve(folder, "study");
  t.after(() => stop());
  return { origin, data: path.join(folder, "study-data") };
}

/** A browser of its own, whose clock stands at `time`. */
export async function newDevice(suite, t, { time = MORNING, device = DESKTOP } = {}) {
  const page = await suite.newPage(t, { ...device, timezoneId: "UTC" });
  page.on("dialog", (dialog) => dialog.accept());
  await page.addInitScript(() => (window.waitInRealTime = setTimeout.bind(window)));
  await page.clock.install({ time: time - 60_000 });
  await page.clock.pauseAt(time);
  return page;
}

/** Evaluated in the page. Lets time pass until the screen asks for something. */
async function nextDemand(look) {
  const find = (selector) => document.querySelector(selector);
  const runFor = (ms) => window.__pwClock.controller.runFor(ms);
  for (let steps = 0; steps < 2000; steps++) {
    const screen = look();
    const box = find(".jsm-entry:not(.jsm-off)");
    if (box && box !== window.filledBox) return ((window.filledBox = box), { kind: "recall" });
    if (!box && screen.stimulus !== undefined) {
      Object.assign(window, { wasSeen: true, passed: undefined });
      // Sums come as fast as they are answered, and their time may end meanwhile.
      await runFor("correct" in screen.keys ? 5000 : 208);
      if ("correct" in look().keys || !("correct" in screen.keys))
        return { ...screen, kind: "item" };
    }
    const isGuarded = Boolean(find("[aria-disabled=true]"));
    const text =
      !find(".jsm-stage") &&
      !isGuarded &&
      find("h1, button:enabled, [type=submit]") &&
      document.body.innerText;
    if (text && text !== window.passed) {
      // A survey takes no press in its first half second, and does not show that.
      if (find("input[type=submit]")) await runFor(512);
      return { kind: "page", heading: screen.heading ?? "", text };
    }
    // While the study waits for the network or for storage, its clock must not outrun them.
    const isLoading = find(".jsm")?.textContent.trim().endsWith("…");
    if (!isLoading && (isGuarded || find(".jsm, button:disabled"))) await runFor(96);
    else
      await Promise.all([runFor(16), new Promise((resolve) => window.waitInRealTime(resolve, 16))]);
  }
  throw new Error(`The study is stuck on: ${document.body.innerText}`);
}

const FORWARD = ["#jspsych-instructions-next", ".jsm-primary", "[type=submit]", ".jspsych-btn"];

/**
 * Plays up to the last page, and gives its text. `onItem(screen)` gives the name of an answer or a key, if any. `onRecall()` gives
 * the words to type. `onPage(screen)` fills in a page before it is left, and with "stay" leaves it itself.
 */
export async function takePart(page, link, { onItem, onRecall, onPage, input = "keyboard" }) {
  await page.goto(link);
  for (;;) {
    const screen = await page.evaluate(`(${nextDemand})(${look})`);
    if (screen.kind === "recall")
      for (const word of onRecall()) {
        await page.evaluate(() => window.__pwClock.controller.runFor(500));
        await page.keyboard.insertText(word);
        await page.keyboard.press("Enter");
      }
    else if (screen.kind === "item") {
      const answer = await onItem(screen);
      if (answer && input === "touch") await point(page, `[data-answer=${answer}]`, input);
      else if (answer)
        await page.keyboard.press(answer in screen.keys ? keyFor(answer, screen) : answer);
    } else {
      if (/^(Thank you|Gracias|This session is not open)/.test(screen.heading)) return screen.text;
      await page.evaluate((text) => (window.passed = text), screen.text);
      if ((await onPage?.(screen)) === "stay") continue;
      const forward = await page.evaluate(
        (all) => all.find((each) => document.querySelector(each)),
        FORWARD,
      );
      // In real time these presses come so fast that a survey would take a click for a double one.
      if (forward === "[type=submit]") await page.press(forward, "Enter");
      else if (forward) await point(page, forward, input === "touch" ? input : "mouse");
    }
  }
}

/** Drops the study's data on Analyse. */
export async function analyse(suite, t, { data }) {
  const page = await openSite(suite, t, "analyse.html");
  const files = readdirSync(data).filter((name) => name.endsWith(".csv"));
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles(files.map((name) => path.join(data, name)));
  const unzipped = async (button) =>
    Object.fromEntries(
      new AdmZip((await downloaded(page, button)).bytes)
        .getEntries()
        .map((entry) => [entry.entryName, String(entry.getData())]),
    );
  return {
    page,
    unzipped,
    /** The report's text, once it has this in it. */
    async report(wanted = "Main results") {
      const frame = page.frameLocator("iframe");
      await frame.getByText(wanted).first().waitFor({ state: "attached" });
      return frame.locator("main").innerText();
    },
    sentences: async () =>
      (await page.frameLocator("iframe").locator(".sentence").allTextContents()).join("\n"),
    main: () => page.frameLocator("iframe").locator("#overview").innerText(),
    /** The numbers of the figure whose name ends like this. It fails if there is no such picture. */
    async figure(ending) {
      this.figures ??= await unzipped("Download the figures");
      const name = Object.keys(this.figures).find((each) => each.endsWith(`${ending}.svg`));
      if (!name)
        throw new Error(`No figure ends in ${ending}: ${Object.keys(this.figures).join(", ")}`);
      return readCsv(this.figures[name.replace(/svg$/, "csv")]);
    },
  };
}
