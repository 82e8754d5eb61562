// What a participant's browser fetches. `npm run bench -- download` prints the figures.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";

import { describeInBrowser, ROOT } from "../support/browser.js";
import { barePage, countingHost, studyOf, studyWithOwnTrial } from "../support/downloads.js";
import { shown } from "../support/study-page.js";

describeInBrowser("a study's download", (suite) => {
  async function open(t, folder, text, options) {
    const [page, host] = await Promise.all([suite.newPage(t), countingHost(folder, options)]);
    t.after(host.close);
    await page.goto(host.address);
    await shown(page, text);
    return { page, host };
  }

  it("is at most half of a bare jsPsych page, for the first screen of the three original tasks", async (t) => {
    const bare = await open(t, barePage("Hello"), "Hello");
    const { page, host } = await open(t, studyOf(), "I agree to take part");
    await page.evaluate("document.fonts.ready.then(() => {})");
    assert.ok(host.total() <= bare.host.total() / 2, `${host.total()} of ${bare.host.total()}`);
    assert.doesNotMatch([...host.sent.keys()].join(), /woff2/);
  });

  it("shows a researcher's trial as a bare page does, from its first frame, however late the fonts are", async (t) => {
    const stimulus = "<p>Word <b>память <i>μνήμη</i></b> <i>trí nhớ</i> זיכרון</p>";
    const bare = await open(t, barePage(stimulus), "Word");
    await bare.page.evaluate("document.fonts.ready.then(() => {})");
    const { page } = await open(t, studyWithOwnTrial(stimulus), "Word", { fontDelay: 500 });
    assert.equal(await page.evaluate("firstWidth"), await bare.page.evaluate("measure()"));
    assert.ok((await page.screenshot()).equals(await bare.page.screenshot()));
  });

  it("fetches only the face that a trial uses", async (t) => {
    const question = '{ type: jsPsychSurveyText, questions: [{ prompt: "Your town?" }] }';
    const folder = studyOf();
    writeFileSync(path.join(folder, "study.js"), `initJsPsych().run([${question}]);`);
    const { page, host } = await open(t, folder, "Your town?");
    const loaded = await page.evaluate(async () =>
      [...(await document.fonts.ready)].filter(({ status }) => status === "loaded"),
    );
    assert.equal(loaded.length, 1);
    assert.equal([...host.sent.keys()].filter((name) => /woff2|jspsych\.css/.test(name)).length, 1);
  });

  it("fetches the fonts behind the first screen if it has text pages, and minds no failure", async (t) => {
    const folder = studyOf();
    const plugin = readFileSync(`${ROOT}packages/cli/dist/vendor/plugin-html-button-response.js`);
    appendFileSync(path.join(folder, "vendor/pilot.js"), plugin);
    rmSync(path.join(folder, "vendor/fonts/open-sans-1.woff2"));
    const { page, host } = await open(t, folder, "I agree to take part");
    await page.waitForFunction(
      "[...document.fonts].every(({ status }) => /^(loaded|error)/.test(status))",
    );
    assert.ok(!host.sent.has("/vendor/jspsych.css"));
  });

  it("starts although the fonts cannot be had", async (t) => {
    const [page, host] = await Promise.all([
      suite.newPage(t),
      countingHost(studyWithOwnTrial("Word")),
    ]);
    t.after(host.close);
    await page.route(/woff2$|jspsych\.css$/, (route) => route.abort());
    await page.goto(host.address);
    await shown(page, "Word");
  });
});
