// Questionnaires, number questions and failures, as a participant with a phone meets them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";

import { assertAccessible } from "../support/axe.js";
import { describeInBrowser, PHONE, ROOT } from "../support/browser.js";
import { FAULTS, startHosts } from "../support/hosts.js";
import {
  answerNote,
  CODE,
  deployStudy,
  eventually,
  localCopy,
  savedRows,
  shown,
  visit,
} from "../support/study-page.js";
import { press } from "../support/study-visits.js";

const read = (file) => readFileSync(ROOT + file, "utf8");
const ARABIC = JSON.parse(read("languages/ar.json"));
const first = [
  ...["likert", "text"].map((kind) =>
    read(`node_modules/@jspsych/plugin-survey-${kind}/dist/index.browser.js`),
  ),
  `window.language = ${JSON.stringify(ARABIC)}`,
].join("\n;");

const assertFits = async (page) =>
  assert.equal(await page.evaluate(() => document.body.scrollWidth <= innerWidth), true);

describeInBrowser("a study's questions", (suite) => {
  async function open(t, options) {
    const [page, host] = await Promise.all([suite.newPage(t, PHONE), startHosts(t)]);
    return { page, host, link: deployStudy(host, options, { first }) };
  }
  async function choose(page, ...places) {
    for (const [at, place] of places.entries())
      await page.getByRole("radiogroup").nth(at).getByRole("radio").nth(place).check();
  }

  it("show the statement of an item that was skipped", async (t) => {
    const { page, link } = await open(
      t,
      `tasks: [study.questionnaire({ name: "worry", options: ["Never", "Often"],
        items: [..."abcdefghij"].map((name) => ({ name, prompt: "I worry about " + name + ", and about much else. ".repeat(6) })) })]`,
    );
    await visit(page, link);
    for (const at of [0, 2, 3, 4, 5, 6, 7, 8, 9])
      await page.getByRole("radiogroup").nth(at).getByRole("radio").first().check();
    await page.getByRole("button", { name: "Continue" }).click();
    await page.locator("input:focus").waitFor();
    const { y } = await page.getByText("I worry about b").boundingBox();
    assert.ok(y >= 0 && y < 200, String(y));
  });

  it("fit 320 px in Arabic, and take Arabic digits", async (t) => {
    const { page, host, link } = await open(
      t,
      `language, tasks: [study.numberQuestion({ language, name: "age", prompt: "كم عمرك؟", min: 18, max: 99 }),
        study.questionnaire({ language, name: "worry", prompt: "خلال الأسبوع الماضي:",
          options: ["أبدا", "نادرا", "أحيانا", "غالبا", "دائما"],
          items: [{ name: "tense", prompt: "أشعر بالتوتر." }, { name: "calm", prompt: "أشعر بالهدوء.", reverse: true }] })]`,
    );
    await visit(page, link);
    const field = page.getByLabel("كم عمرك؟");
    await field.fill("١٧");
    await field.press("Enter");
    assert.equal(
      await field.evaluate((input) => input.validationMessage),
      "يرجى إدخال عدد صحيح من 18 إلى 99.",
    );
    await assertAccessible(page);
    await field.fill("٤٢");
    await field.press("Enter");
    await choose(page, 4, 1);
    await assertAccessible(page);
    await assertFits(page);
    assert.equal(await page.getAttribute("form", "dir"), "rtl");
    await page.getByRole("button", { name: ARABIC.text.study.continue }).click();
    await shown(page, CODE);
    const rows = savedRows(host).filter((row) => row.trial_type.startsWith("survey"));
    assert.deepEqual(
      rows.map((row) => [row.response, row.scale_worry]),
      [
        ['{"age":42}', ""],
        ['{"tense":5,"calm":2}', "9"],
      ],
    );
  });

  it("start again after a reload, count the check once, and open each page at its top", async (t) => {
    const { page, host, link } = await open(
      t,
      `tasks: [study.questionnaire({ name: "worry", options: ["Never", "Sometimes", "Often"], per_page: 4, required: false,
        items: [..."abcdefgh"].map((name) => ({ name, prompt: "Item " + name })), check: { prompt: "Choose Often.", answer: "Often" } })]`,
    );
    await visit(page, link);
    await choose(page, 2, 2, 2, 2, 0);
    await page.getByRole("button").dblclick();
    await shown(page, "Item e");
    assert.ok((await page.getByText("Item e").boundingBox()).y >= 0);
    assert.equal(await page.locator(":checked").count(), 0);
    await eventually(async () => (await localCopy(page)).rows.length > 1);
    await page.reload();
    await press(page, "Continue");
    for (const places of [
      [0, 0, 0, 0, 2],
      [1, 1, 1, 1],
    ]) {
      await choose(page, ...places);
      await page.getByRole("button").click();
    }
    await shown(page, CODE);
    const { scale_worry, study_checks, study_checks_failed } = savedRows(host).at(-1);
    assert.deepEqual([scale_worry, study_checks, study_checks_failed], ["12", "1", "1"]);
  });

  for (const [fault, cause, detail] of [
    ["offline", "cause_network", /Failed to fetch/],
    ["a hang", "cause_slow", /No answer came in time/],
    ["a 500 with JSON", "cause_server", /answered 500/],
    ["a 413", "cause_refused", /too large/],
  ]) {
    it(`say in the participant's language why a save failed: ${fault}`, async (t) => {
      const { page, host, link } = await open(t, "language, save_time_limit: 1000");
      host.fault = FAULTS[fault];
      await visit(page, link);
      await answerNote(page);
      await shown(page, ARABIC.text.study[cause]);
      assert.match(await page.innerText("small >> nth=-1"), detail);
      await assertFits(page);
    });
  }
});
