// Build as a student meets it, one stage at a time.
import assert from "node:assert/strict";
import { it } from "node:test";

import { assertAccessible } from "../support/axe.js";
import { describeInBrowser, PHONE } from "../support/browser.js";
import { add, click, fitsWindow, openSite, startBuilding } from "../support/site.js";
import { analyse, newDevice, putOnline, takePart } from "../support/whole-study.js";

const IN_STAGES = { inStages: true };
const field = (page, label) => page.getByLabel(label, { exact: true }).first();
const stage = (page, name) => page.locator(".stages").getByRole("link", { name }).click();
const differ = (page, label, how) => field(page, `Who gets which: ${label}`).selectOption(how);

describeInBrowser("Build's stages", (suite) => {
  it("take eight clicks and entries from a wish to a study in which half are told of the test", async (t) => {
    const build = await openSite(suite, t, "build.html", undefined, IN_STAGES);
    await build.getByRole("button", { name: "Blank study" }).click();
    await build.getByRole("button", { name: "Add List recall" }).click();
    await field(build, "Words in each list").fill("15");
    await field(build, "Lists").fill("1");
    await field(build, "Sums before the test").fill("30 s");
    await differ(build, "Tell people about the test", "Differs by group");
    await field(build, "Group B").uncheck();
    assert.match(
      await build.innerText("#paths"),
      /Group A.*were told.*Group B.*did not mention.*delay/s,
    );
    const study = await putOnline(t, build);

    const told = { A: [], B: [] };
    for (const [person, group] of [..."AABB"].entries()) {
      const [studied, before] = [[], []];
      const link = `${study.origin}/?PROLIFIC_PID=p${person}&condition_group=${group}`;
      await takePart(await newDevice(suite, t), link, {
        onPage: ({ text }) => void (studied.length === 0 && before.push(text)),
        onItem: ({ stimulus, keys }) =>
          "correct" in keys ? "correct" : void studied.push(stimulus),
        onRecall: () => studied.slice(0, [9, 12, 3, 6][person]),
      });
      assert.equal(studied.length, 15);
      told[group].push(/will be tested|remember|recall|practice/i.test(before.slice(1).join()));
    }
    assert.deepEqual(told, { A: [true, true], B: [false, false] });
    // 10.5 and 4.5 of 15.
    assert.match(
      await (await analyse(suite, t, study)).report(),
      /0\.300 against 0\.700|0\.700 against 0\.300/,
    );
  });

  it("show no code before Going live, in any template or task", async (t) => {
    const page = await openSite(suite, t, "build.html");
    const wordsOf = () =>
      page.$$eval(".side, .stage:not([data-stage=live])", (parts) =>
        parts.flatMap((part) => [
          part.querySelector("code") ? "<code>" : part.textContent,
          ...[...part.querySelectorAll("input")].map((box) => `${box.value} ${box.placeholder}`),
        ]),
      );
    const code = async () =>
      (await wordsOf())
        .join("\n")
        .match(/\S*([a-z]_[a-z\d]|[`{}]|<code>|\b(null|undefined)\b)\S*/g);
    for (let at = (await page.locator(".template").count()) - 1; at >= 0; at--) {
      await page.locator(".template").nth(at).click();
      assert.equal(await code(), null);
      if (at > 0) await click(page, "Another study");
    }
    for (const title of await page.locator(".picker b").allInnerTexts()) await add(page, title);
    assert.equal(await code(), null);
  });

  it("keep the length, Play and Download in view on a phone, and lead from a mistake to its field", async (t) => {
    const page = await startBuilding(suite, t, "Incidental learning", PHONE, {
      ...IN_STAGES,
      withForecast: true,
    });
    const length = page.getByText(/^About \d+ min$/).last();
    for (const name of await page.locator(".stages a").allInnerTexts()) {
      await stage(page, name);
      assert.equal(await page.locator(".stage:visible h2").innerText(), name);
      const box = await page.getByRole("button", { name: "Download the study" }).boundingBox();
      await length.waitFor();
      assert.ok(box.y + box.height <= page.viewportSize().height && (await fitsWindow(page)));
      await assertAccessible(page, "html");
    }
    await stage(page, "Tasks");
    await page.getByText("More settings").first().click();
    await field(page, "Find a setting").fill("blank_duration");
    await field(page, "Gap between items").fill("30");
    await stage(page, "Consent");
    await page.reload();
    await click(page, "1 mistake");
    await page.locator(".messages a").click();
    assert.equal(await page.locator(":focus").inputValue(), "30");

    await field(page, "Gap between items").fill("1 s");
    await stage(page, "Consent");
    await click(page, "Undo");
    assert.ok(await page.locator(".step").getByText("needs a unit").first().isVisible());
  });

  it("remove one step at a double click, and start another group's preview at its first session", async (t) => {
    const page = await startBuilding(suite, t, "Memory overnight", undefined, IN_STAGES);
    await click(page, "Play the study");
    const chooser = (label) => page.getByRole("dialog").getByLabel(label);
    const idOf = async () => /PID=([\w-]+)/.exec(await page.getAttribute("iframe", "src"))[1];
    const first = await idOf();
    await chooser("Session").selectOption("2");
    assert.equal(await idOf(), first);
    await chooser("Interval").selectOption("sleep");
    assert.notEqual(await idOf(), first);
    assert.equal(await chooser("Session").inputValue(), "1");
    await page.goBack();
    await page.locator("iframe").waitFor({ state: "detached" });

    await add(page, "Span");
    await page.getByRole("button", { name: "Remove step 1" }).dblclick();
    assert.equal(await page.locator(".step").count(), 1);
  });

  it("preview one step for each group, with that group's own words", async (t) => {
    const page = await startBuilding(suite, t, { with: "List recall" }, undefined, IN_STAGES);
    await field(page, "Material").selectOption("Your own words");
    await differ(page, "Your words", "Differs by group");
    await field(page, "Group A").fill("joy\nlove\nhope");
    await field(page, "Group B").fill("war\npain\nfear");
    await click(page, "Play step 1");
    await page.getByRole("dialog").getByLabel("Group").selectOption("B");
    const preview = page.frameLocator("iframe");
    const word = preview.getByText(/^(joy|love|hope|war|pain|fear)$/);
    while (!(await word.isVisible()))
      await preview
        .getByRole("button", { name: /^(Next|Start|Continue)/ })
        .click({ timeout: 300 })
        .catch(() => {});
    assert.match(await word.innerText(), /war|pain|fear/);
  });
});
