// Retakes the manual's pictures of the site.
import { pathToFileURL } from "node:url";

import { launchChromium } from "../../tests/support/browser.js";
import { ROOT } from "./frame.js";
import { writeSite } from "./site.js";

writeSite();
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1200, height: 1090 } });
const open = (name) => page.goto(pathToFileURL(`${ROOT}site/${name}.html`).href);
const take = (name, part = page) => part.screenshot({ path: `${ROOT}docs/images/${name}.png` });
const scrollTo = (selector, margin = 16) =>
  page.$eval(selector, (part, gap) => scrollBy(0, part.getBoundingClientRect().top - gap), margin);

await open("index");
await take("try");
await page.setViewportSize({ width: 1200, height: 760 });

await open("build");
await page.getByRole("button", { name: "Two groups" }).click();
await page.locator("summary", { hasText: "3. N-back" }).click();
await page.getByLabel("Load (n)", { exact: true }).fill("1, 2, 3");
await page.getByLabel("Blocks", { exact: true }).fill("6");
await page.getByLabel("Order of the loads", { exact: true }).selectOption("Counterbalanced");
await page.locator(".length", { hasText: /\d/ }).waitFor();
await scrollTo(".editor", 8);
await take("build");

await open("analyse");
await page.getByRole("button", { name: "Try sample data" }).click();
await page.frameLocator("iframe").getByText("Main results").waitFor();
await scrollTo(".analyse");
await take("analyse");

const report = await page.$eval("iframe", (frame) => frame.srcdoc);
await page.goto("about:blank");
await page.setViewportSize({ width: 1000, height: 1000 });
await page.setContent(report);
await take("report");
await take("figure", page.locator("[id$=balanced-accuracy-by-load] svg"));
await browser.close();
