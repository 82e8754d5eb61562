import assert from "node:assert/strict";
import { it } from "node:test";

import { describeInBrowser } from "../support/browser.js";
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

describeInBrowser("JATOS, against a mock", (suite) => {
  async function setUp(t, how) {
    const [page, host] = await Promise.all([suite.newPage(t), startHosts(t)]);
    const link = deployStudy(
      host,
      'save: study.jatos(), tasks: [note("First"), note("Second")]',
      how,
    );
    const endings = () => [...host.jatos.runs.values()].map((run) => run.successful);
    return { page, host, link, endings };
  }

  async function doFirst(page, link) {
    await visit(page, link);
    await answerNote(page);
    await eventually(async () => (await localCopy(page)).progress[0]?.begun[2]);
  }

  for (const [endName, how] of [["endStudyWithoutRedirect"], ["endStudyAjax", { query: "" }]]) {
    it(`resumes at a second click, ends by ${endName}, and shows the code after a reload`, async (t) => {
      const { page, host, link, endings } = await setUp(t, how);
      host.jatos.endName = endName;
      await doFirst(page, link);
      await visit(page, link);
      await page.click("text=Continue");
      await answerNote(page, "Second");
      await shown(page, CODE);
      await page.waitForURL(/publix\/CODE/);
      assert.deepEqual(endings(), [undefined, "true"]);
      await page.reload();
      await shown(page, CODE);
      assert.deepEqual(
        [host.files.size, savedRows(host).flatMap((row) => row.stimulus ?? [])],
        [1, ["First", "Second"]],
      );
    });
  }

  it("does not start without the link's id when initData fails", async (t) => {
    const { page, host, link } = await setUp(t);
    host.jatos.failsInitData = true;
    await visit(page, link);
    await shown(page, "did not send the study's settings");
    host.jatos.failsInitData = false;
    await page.click("button[value=retry]");
    await answerNote(page);
    await answerNote(page, "Second");
    await shown(page, CODE);
    assert.equal(savedRows(host)[0].participant, "p1");
  });

  it("reads the status from a failure's second value, and does not resend what is too large", async (t) => {
    const { page, host, link } = await setUp(t);
    await page.clock.install();
    await doFirst(page, link);
    host.fault = FAULTS["a 413"];
    await answerNote(page, "Second");
    await shown(page, "too large");
    await page.clock.runFor(60_000);
    assert.equal(host.names.length, 1);
  });

  it("sends nobody back to a tab that a duplicate has ended, and loses nothing if they go", async (t) => {
    const { page, host, link } = await setUp(t);
    await doFirst(page, link);
    const duplicate = await page.context().newPage();
    await visit(duplicate, page.url());
    await shown(duplicate, "Close that tab");
    await answerNote(page, "Second");
    await shown(page, "run is invalid");
    await page.close();
    await shown(duplicate, CODE);
    assert.equal(savedRows(host).at(-1).stimulus, "Second");
  });
});
