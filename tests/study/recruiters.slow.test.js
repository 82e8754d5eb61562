// Recruiters, screening, checks, bonuses and scripted participants.
import assert from "node:assert/strict";
import { it } from "node:test";

import { assertAccessible } from "../support/axe.js";
import { describeInBrowser, launchChromium, PHONE } from "../support/browser.js";
import { folderWith, run } from "../support/command.js";
import { blocksOf } from "../support/docs.js";
import { FAULTS, startHosts } from "../support/hosts.js";
import { deployStudy, readWords, savedRows, shown, visit } from "../support/study-page.js";
import { goThrough, press, TOLD } from "../support/study-visits.js";

const SONA =
  'recruiter: study.sona({ completion_url: location.origin + "/credit?token=t&survey_code=XXXX" })';
const LINK = `recruiter: study.link({ id_parameter: "worker", completion_code: "DONE",
  completion_url: location.origin + "/back?w={id}&a={assignment}",
  declined_code: "NO", screened_code: "OUT", device_url: location.origin + "/device?w={id}" })`;
const SCREENING = `screening: [
  { name: "adult", prompt: "Are you 18 or over?", options: ["Yes", "No"], accept: ["Yes"] },
  { name: "hand", prompt: "Which hand?", options: ["Left", "Right"], accept: ["Left", "Right"] }]`;
const WORDS = "words({ items: 4, show_results: false })";

describeInBrowser("a recruited study", (suite) => {
  async function open(t, options, query, page) {
    page ??= await suite.newPage(t, PHONE);
    const host = await startHosts(t);
    const credits = [];
    await page.route(
      "**/credit?*",
      (route) => (credits.push(new URL(route.request().url()).search), route.fulfill({ body: "" })),
    );
    const link = deployStudy(host, `prolific: undefined, tasks: [${TOLD}], ${options}`, { query });
    await visit(page, link);
    return { host, page, credits, link };
  }

  it("credits on SONA only once the save is confirmed", async (t) => {
    const { host, page, credits } = await open(t, `${SONA}, save_time_limit: 1000`, "?id=4711");
    host.fault = FAULTS["a 500 with JSON"];
    await press(page, "Done");
    await shown(page, "To get your payment or credit");
    await page.waitForTimeout(1800);
    assert.deepEqual(credits, []);
    host.fault = undefined;
    // Closing a page in mid-navigation can hang Chromium, so this waits until it has loaded.
    await page.waitForURL(/\/credit\?/);
    assert.deepEqual(
      [credits, savedRows(host)[0].participant],
      [["?token=t&survey_code=4711"], "4711"],
    );
  });

  it("says on the debrief that credit is still to come, in the study's language or not at all", async (t) => {
    for (const [more, count] of [
      ["", 1],
      ['lang: "de"', 0],
    ]) {
      const { page } = await open(t, `${SONA}, debrief: "Thanks", ${more}`, "?id=1");
      await press(page, "Done");
      await shown(page, "Thanks");
      assert.equal(await page.getByText("One step is left").count(), count);
    }
  });

  it("asks for an id that the link lacks, and gives no credit for declining", async (t) => {
    const { page, credits } = await open(t, `${SONA}, consent: "Consent"`, "?id=%25SURVEY_CODE%25");
    await press(page, "Continue");
    await shown(page, "Please enter your ID.");
    await assertAccessible(page);
    await page.getByLabel("ID").fill(" 99 ");
    await page.keyboard.press("Enter");
    await press(page, "I do not agree");
    await shown(page, "You have not taken part");
    assert.deepEqual([credits, await page.locator("a").count()], [[], 0]);
    await page.reload();
    assert.equal(await page.getByLabel("ID").inputValue(), "99");
  });

  it("keeps a link's values as text, in the address and in the rows", async (t) => {
    const query = `?${new URLSearchParams({ worker: "=a&b#c", assignment: "//x/<b>", "my tag": "@sum" })}`;
    const { host, page } = await open(t, LINK, query);
    assert.match(await goThrough(page), /DONE/);
    assert.equal(
      await page.getAttribute("a", "href"),
      `${host.origin}/back?w=%3Da%26b%23c&a=%2F%2Fx%2F%3Cb%3E`,
    );
    const { participant, link_assignment, link_my_tag, link_worker } = savedRows(host)[0];
    assert.deepEqual(
      [participant, link_assignment, link_my_tag, link_worker],
      ["'=a&b#c", "//x/<b>", "'@sum", undefined],
    );
  });

  it("has its own end for a device that will not do", async (t) => {
    const { host, page } = await open(t, `${LINK}, device: { min_width: 900 }`, "?worker=w1");
    await press(page, "I cannot make it larger");
    assert.equal(await page.getAttribute("a", "href"), `${host.origin}/device?w=w1`);
  });

  it("screens out after every question, for good, and accounts for that person", async (t) => {
    const { host, page, link } = await open(
      t,
      `${LINK}, ${SCREENING}, debrief: "Debrief"`,
      "?worker=w1",
    );
    await press(page, "No");
    await shown(page, "Which hand?");
    await assertAccessible(page);
    await page.reload();
    await press(page, "Continue");
    await press(page, "Left");
    for (const again of [undefined, link])
      assert.match(await goThrough(page, again), /ends here for you[^]*OUT/);
    const { answer_adult, answer_hand, study_screened_out } = savedRows(host)[0];
    assert.deepEqual(
      [answer_adult, answer_hand, study_screened_out, host.files.size],
      ["No", "Left", "true", 1],
    );
    assert.match(
      run(folderWith(Object.fromEntries(host.files)), "score", ".").stderr,
      /Screened out.*: w1\./,
    );
  });

  it("counts a failed attention check, and still gives the code and the bonus, after a reload too", async (t) => {
    const check =
      'study.attentionCheck({ prompt: "Choose <Blue>.", options: ["Red", "Blue"], answer: "Blue" })';
    const bonus =
      'bonus: { amount: ([score]) => score.correct_rejections / 3, max: 5, currency: "USD" }';
    const { host, page, link } = await open(
      t,
      `${LINK}, ${SCREENING}, ${bonus}, tasks: [${check}, ${WORDS}]`,
      "?worker=w1",
    );
    await press(page, "Yes");
    await press(page, "Left");
    await shown(page, "Choose <Blue>.");
    await press(page, "Red");
    await readWords(page, 4, false);
    for (const again of [undefined, link])
      assert.match(await goThrough(page, again), /Your bonus is \$0\.67[^]*DONE/);
    const [row] = run(folderWith(Object.fromEntries(host.files)), "score", ".").rows;
    assert.deepEqual(
      [row.study_checks, row.study_checks_failed, row.study_bonus, row.answer_hand],
      ["1", "1", "0.67", "Left"],
    );
    assert.doesNotMatch(row.flags, /untrusted|automated/);
  });

  it("saves and gives the code though the bonus function fails", async (t) => {
    const { page } = await open(
      t,
      `${LINK}, bonus: { amount: ([score]) => score.misspelt * 2 }`,
      "?worker=w1",
    );
    assert.match(await goThrough(page), /will work out your bonus[^]*DONE/);
  });

  it("flags answers that a script made, and a browser that says it is driven", async (t) => {
    const browser = await launchChromium([]);
    t.after(() => browser.close());
    const { host, page } = await open(t, `tasks: [${WORDS}]`, "", await browser.newPage());
    await readWords(page, 3, true);
    await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "s" })));
    await goThrough(page);
    const rows = savedRows(host);
    assert.deepEqual(
      rows.filter((row) => row.row_type === "item").map((row) => row.untrusted_input),
      ["false", "false", "false", "true"],
    );
    assert.match(rows.at(-1).flags, /untrusted_input\|automated_browser/);
  });

  it("runs on a host that takes each row by itself, as the manual shows", async (t) => {
    const [host, page] = await Promise.all([startHosts(t), suite.newPage(t)]);
    const { code } = blocksOf("docs/running/other-hosts.md").find((block) =>
      block.code.includes("hostSaves"),
    );
    const quick =
      "{ items: 4, show_instructions: false, show_start: false, show_results: false, min_rt: 0, blank_duration: 0,";
    host.script = `const jsPsych = initJsPsych({ on_data_update: (row) =>
        fetch("/data?file_name=" + row.trial_index, { method: "POST", body: JSON.stringify([row]) }) });
      ${code.replace("{ seed,", `${quick} seed,`)}`;
    await visit(page, `${host.origin}/study/?id=w1`);
    await readWords(page, 4, false);
    await shown(page, "MEMORY7");
    const table = JSON.stringify([...host.files.values()].flatMap((text) => JSON.parse(text)));
    const { rows } = run(folderWith({ "export.json": table }), "score", ".");
    assert.deepEqual(
      rows.map((row) => [row.participant, row.complete, /^[ab]$/.test(row.condition_list)]),
      [["w1", "true", true]],
    );
  });
});
