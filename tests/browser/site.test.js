// The Try page and the manual.
import assert from "node:assert/strict";
import path from "node:path";
import { it } from "node:test";

import { parseHTML } from "linkedom";

import { assertAccessible } from "../support/axe.js";
import { describeInBrowser, PHONE } from "../support/browser.js";
import { folderWith, run } from "../support/command.js";
import { finishedRows, play, simulateInstead, stopClock } from "../support/participant.js";
import { downloaded, fitsWindow, openSite, siteFiles } from "../support/site.js";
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

describeInBrowser("the site", (suite) => {
  it("gives a student their results and their file from one link, and warns until they have it", async (t) => {
    const page = await openSite(suite, t, "index.html", PHONE);
    await assertAccessible(page, "html");
    assert.ok(await fitsWindow(page));
    await page.getByRole("button", { name: "Copy link to Continuous recognition" }).click();
    const [link] = /file:\S+/.exec(await page.getByText(/play\.html\?/).innerText());
    await stopClock(page);
    await page.goto(link);
    const warned = new Set();
    await play(page, {
      input: "touch",
      until: ({ heading }) => heading === "Thank you",
      onScreen: async ({ stimulus, heading }) =>
        (stimulus || heading === "Your results") && warned.add(await warnsOnLeaving(page)),
    });
    assert.deepEqual([...warned], [true]);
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

  it("plays every task in the language chosen", async (t) => {
    const page = await openSite(suite, t, "index.html");
    await page.getByLabel("Language of the tasks").selectOption("zh");
    const links = await page.$$eval("a[data-task]", (all) => all.map(({ href }) => href));
    assert.equal(links.length, 5);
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
