// The working memory battery on the site: from Build's template, and from its files to a composite.
import assert from "node:assert/strict";
import path from "node:path";
import { it } from "node:test";

import { assertAccessible } from "../support/axe.js";
import { describeInBrowser } from "../support/browser.js";
import { folderWith } from "../support/command.js";
import { filesOf, runOf } from "../support/simulated.js";
import { click, downloaded, openSite } from "../support/site.js";
import { shown } from "../support/study-page.js";

const shot = (page, name) =>
  process.env.SHOTS &&
  page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });

describeInBrowser("the battery", (suite) => {
  it("takes about 20 minutes in Build, which names each span", async (t) => {
    const page = await openSite(suite, t, "build.html", undefined, { withForecast: true });
    await page.getByRole("button", { name: /^Working memory battery/ }).click();
    await page.getByText(/^\s*About (19|2[0-4]) min/).waitFor();
    await page.locator(".step summary").first().click();
    await page
      .getByLabel("Second task", { exact: true })
      .first()
      .selectOption("Symmetry (symmetry span)");
    await shown(page, "1. Symmetry span");
    await shot(page, "battery-build");
  });

  it("gets a composite on Analyse, which can be renamed, correlated and saved", async (t) => {
    const files = filesOf(12, (participant, at) => [
      ...runOf("span", { processing: "sums", seed: at }, { participant }, { span: 3 + at / 4 }),
      ...runOf(
        "change-detection",
        { items: 24, seed: at },
        { participant },
        { capacity: 1 + at / 4 },
      ),
    ]);
    const folder = folderWith(files);
    const page = await openSite(suite, t, "analyse.html");
    await page
      .locator("input[type=file]")
      .first()
      .setInputFiles(Object.keys(files).map((name) => path.join(folder, name)));
    await shown(page, "Scored 24 runs");
    await page.getByText("Scales, differences and correlations").click();
    await click(page, "Add a composite");
    await page.locator("#composite-0-name").fill("wm");
    await shown(page, "Choose two or more scores");
    await page
      .getByLabel("Score 1", { exact: true })
      .selectOption({ label: "Edit score (Operation span)" });
    await page
      .getByLabel("Score 2", { exact: true })
      .selectOption({ label: "Capacity K (Change detection)" });
    await click(page, "Add a correlation");
    await page.getByLabel("Correlate", { exact: true }).selectOption({ label: "Wm (composite)" });
    await page
      .getByLabel("With", { exact: true })
      .selectOption({ label: "Processing accuracy (Operation span)" });
    await page.locator("#composite-0-name").fill("memory");
    await page.frameLocator("iframe").getByText("Composite: memory").waitFor();
    await assertAccessible(page, "html");
    await shot(page, "battery-analyse");
    const { composites, correlate } = JSON.parse(
      (await downloaded(page, "Save this analysis")).bytes,
    );
    assert.deepEqual(
      [composites, correlate],
      [
        { memory: ["span_edit_score", "change_detection_capacity"] },
        [["memory", "span_processing_accuracy"]],
      ],
    );
  });
});
