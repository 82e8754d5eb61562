import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { median } from "simple-statistics";

import { launchChromium, ROOT } from "../tests/support/browser.js";
import { MAIN, scratch } from "../tests/support/command.js";

const MOST_ROUNDS = 5;
/** No further round begins after this long. */
const ENOUGH_MS = 5000;

export const PEOPLE = [100, 1000];
export const folder = scratch();
export const results = [];

export async function timed(work) {
  const start = performance.now();
  const own = await work();
  return { ms: performance.now() - start, ...own };
}

/**
 * Runs `ours` and `peer` in turns, and keeps their medians. Either may give its own `ms`, to leave out its setting up,
 * and ours may give a `note`. A peer that is a number is a stated floor. `labels` are the feature, interface and size.
 */
export async function compare(labels, ours, [peerName, peer]) {
  const [rounds, start] = [[], performance.now()];
  while (rounds.length < MOST_ROUNDS && performance.now() - start < ENOUGH_MS)
    rounds.push([await timed(ours), typeof peer === "number" ? { ms: peer } : await timed(peer)]);
  const [first, second] = [0, 1].map((side) => median(rounds.map((round) => round[side].ms)));
  results.push({ labels, ours: first, peerName, peer: second, note: rounds[0][0].note });
}

export function program(name, ...parts) {
  const { status, stderr, error } = spawnSync(name, parts, {
    cwd: folder,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw error ?? new Error(stderr);
  return stderr;
}

export function command(...parts) {
  const said = program(
    process.execPath,
    "--require",
    `${ROOT}bench/peak-memory.cjs`,
    MAIN,
    ...parts.map(String),
  );
  return { note: /^peak .*/m.exec(said)?.[0] };
}

let names = 0;
export const freshName = () => path.join(folder, `out${names++}`);

/** A folder of simulated files, which is made only once. */
export function simulated(people, ...design) {
  const data = path.join(folder, `${people}${design}`.replace(/\W+/g, "-"));
  if (!existsSync(data)) command("simulate", "--participants", people, "--out", data, ...design);
  return data;
}

export const parsing = (data, parser = "udsv") => [
  `${parser} only parses`,
  () => void program(process.execPath, `${ROOT}bench/parse-only.js`, parser, data),
];

let browser;
export const closeBrowser = () => browser?.close();

export async function inPage(address, work) {
  const page = await (browser ??= await launchChromium()).newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(address);
  return work(page).finally(() => page.close());
}

export async function onSite(name, work) {
  const { SITE } = await import("../tests/support/site.js");
  return inPage(`${pathToFileURL(SITE)}/${name}`, work);
}

/** Gives Analyse a folder, and waits for its report. */
export const analyse = (page, data) =>
  timed(async () => {
    await page.getByLabel("Choose a folder").setInputFiles(data);
    await page.frameLocator("iframe").locator("#methods").waitFor();
  });

export const download = (page, name) =>
  timed(async () => {
    await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).first().click(),
    ]);
  });

/** Picks a template on Build, and gives the ms until its length and until its first reliability. */
export async function build(page, template) {
  return page
    .locator("button.template", { hasText: template })
    .first()
    .evaluate(async (button) => {
      const start = performance.now();
      button.click();
      const until = async (selector, pattern) => {
        while (!pattern.test(document.querySelector(selector)?.textContent)) {
          if (performance.now() - start > 30_000)
            throw new Error(`${selector} never showed ${pattern}.`);
          await new Promise(requestAnimationFrame);
        }
        return performance.now() - start;
      };
      return {
        length: await until(".length", /\d min/),
        reliability: await until("#forecast", /reliability/),
      };
    });
}
