import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { writeSite } from "../../scripts/site/site.js";
import { scratch } from "./command.js";

export const SITE = path.join(scratch(), "site");
export const siteFiles = writeSite(SITE);

/** Evaluated in the page. Build simulates 300 people after each edit, which would take most of a test's time. */
function skipForecast() {
  if (!location.pathname.endsWith("/build.html")) return;
  const idle = () => {};
  window.Worker = function () {
    return { postMessage: idle, addEventListener: idle, terminate: idle };
  };
}

/** Evaluated in the page. Lets a test of Build's fields reach them all, without going from stage to stage. */
function showAllStages() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".stage { display: block !important }");
  document.adoptedStyleSheets = [sheet];
}

/** Opens a page of the site from disk, and says yes to every question that the browser asks. */
export async function openSite(
  suite,
  t,
  address,
  device,
  { withForecast = false, inStages = false } = {},
) {
  const page = await suite.newPage(t, device);
  if (!withForecast) await page.addInitScript(skipForecast);
  if (!inStages) await page.addInitScript(showAllStages);
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`${pathToFileURL(SITE)}/${address}`);
  return page;
}

export const click = (page, name) =>
  page.getByRole("button", { name, exact: true }).first().click();

/** Adds a step in Build. */
export async function add(page, kind) {
  if (!(await page.locator(".picker").evaluate(({ open }) => open)))
    await page.locator(".picker summary").click();
  await page.locator(".picker .tile", { has: page.getByText(kind, { exact: true }) }).click();
}

/** Opens Build with a template, or with a blank study and then the task `with` this title. */
export async function startBuilding(suite, t, template, device, settings) {
  const page = await openSite(suite, t, "build.html", device, settings);
  await page
    .locator(".template", {
      has: page.getByText(template.with ? "Blank study" : template, { exact: true }),
    })
    .click();
  if (template.with) await add(page, template.with);
  return page;
}

export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export const fitsWindow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
