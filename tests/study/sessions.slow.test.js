import assert from "node:assert/strict";
import { it } from "node:test";

import { assertAccessible } from "../support/axe.js";
import { describeInBrowser, PHONE } from "../support/browser.js";
import { startHosts } from "../support/hosts.js";
import { deployStudy, readWords, savedRows, shown, visit } from "../support/study-page.js";
import { goThrough, press, TOLD, toldIn } from "../support/study-visits.js";

const HOUR = 3_600_000;
const summary = (host) =>
  toldIn(host.files.values()).map((row) => [
    row.study_session,
    row.told.previous.next_n,
    row.study_previous,
  ]);

describeInBrowser("sessions", (suite) => {
  async function open(t, session, more = `tasks: [${TOLD}]`) {
    const [host, page] = await Promise.all([startHosts(t), suite.newPage(t, PHONE)]);
    const link = deployStudy(host, `consent: "Consent", session: ${session}, ${more}`, {
      query: "?PROLIFIC_PID=p1",
    });
    return { host, page, link, day: (number) => `${link}&SESSION_ID=s${number}&day=${number}` };
  }

  async function enter(page, text) {
    await page.getByLabel("Session code or link").fill(text);
    await press(page, "Continue");
  }

  it("each run, with their own seed and file, and carry a level on in one browser", async (t) => {
    const { host, page, day } = await open(t, '{ parameter: "day", count: 3 }');
    for (const number of [1, 2, 3]) assert.match(await goThrough(page, day(number)), /ABC123/);
    assert.doesNotMatch(await page.innerText("body"), /session code/);
    assert.deepEqual(summary(host), [
      ["1", undefined, ""],
      ["2", 2, "browser"],
      ["3", 3, "browser"],
    ]);
    assert.deepEqual(
      host.names.map((name) => name.split("_")[1]),
      ["session-1", "session-2", "session-3"],
    );
    assert.equal(new Set(toldIn(host.files.values()).map(({ told }) => told.seed)).size, 3);
    assert.match(await goThrough(page, day(2)), /Session 2 is done/);
    assert.equal(host.files.size, 3);
    // Not `suite.newPage`: this error is meant to go uncaught.
    const other = await suite.browser.newPage();
    t.after(() => other.close());
    assert.match(await goThrough(other, day(4)), /session's number, from 1 to 3/);
  });

  it("record that someone came to one in which they have nothing to do", async (t) => {
    const tasks = `tasks: [(context) => context.session === 1 && (${TOLD})(context)]`;
    const { host, page, day } = await open(t, '{ parameter: "day", count: 2 }', tasks);
    for (const number of [1, 2]) assert.match(await goThrough(page, day(number)), /ABC123/);
    assert.deepEqual(
      savedRows(host, 1).map((row) => [row.participant, row.study_session]),
      [["p1", "2"]],
    );
  });

  it("know a typed id again in another letter case", async (t) => {
    const { host, page, link } = await open(
      t,
      '{ parameter: "day" }',
      `prolific: undefined, tasks: [${TOLD}]`,
    );
    for (const [day, id] of [
      [1, "ana"],
      [2, "Ana"],
    ]) {
      await visit(page, link.replace(/\?.*/, `?day=${day}`));
      await page.getByLabel("ID").fill(id);
      await press(page, "Continue");
      assert.doesNotMatch(await goThrough(page), /close this page/);
    }
    assert.deepEqual(
      toldIn(host.files.values()).map((row) => `${row.participant} ${row.study_previous}`),
      ["ana ", "ana browser"],
    );
  });

  it("go on from a code on another device, or from the default without one", async (t) => {
    const { host, page, day } = await open(t, '{ parameter: "day" }');
    await goThrough(page, day(1));
    await assertAccessible(page);
    const code = await page.innerText("samp");
    const other = await suite.newPage(t, PHONE);
    await visit(other, day(2));
    await enter(other, code.slice(1));
    await shown(other, "That code does not fit");
    await assertAccessible(other);
    await enter(other, code.toLowerCase());
    await shown(other, "Session 1 is done");
    await press(other, "Continue");
    await other.getByRole("button", { name: "Done", exact: true }).waitFor();
    await other.reload();
    await press(other, "Continue");
    await goThrough(other);

    await visit(page, day(3));
    await shown(page, "the last that this browser knows of is session 1");
    await enter(page, await other.innerText("samp"));
    await goThrough(page);
    const third = await suite.newPage(t);
    await visit(third, day(4));
    await press(third, "Go on without a code");
    await goThrough(third);
    assert.deepEqual(summary(host).slice(1), [
      ["2", 2, "code"],
      ["3", 3, "code"],
      ["4", undefined, "missing"],
    ]);
    assert.match(await goThrough(third, day(2)), /already finished session 4/);
  });

  it("keep earlier words out, in this browser and through the link", async (t) => {
    const task =
      'tasks: [({ seed, previous }) => words({ seed, words: [..."abcdef"], items: 4, show_results: ' +
      "false, exclude_words: previous.words })]";
    const { page, day } = await open(t, '{ parameter: "day" }', `prolific: undefined, ${task}`);
    await visit(page, day(1));
    await press(page, "Continue");
    await press(page, "I agree to take part");
    const seen = await readWords(page, 4, false);
    await goThrough(page);
    await visit(page, day(2));
    await press(page, "Continue");
    seen.push(...(await readWords(page, 4, false)));
    await goThrough(page);
    const other = await suite.newPage(t);
    await visit(other, await page.inputValue("input[readonly]"));
    await press(other, "Continue");
    seen.push(...(await readWords(other, 4, false)));
    assert.equal(new Set(seen).size, 6);
  });

  it("say when one is opened too early", async (t) => {
    const { host, page, day } = await open(t, '{ parameter: "day", min_hours: 20 }');
    await page.clock.setFixedTime(Date.UTC(2027, 0, 10, 12));
    await goThrough(page, day(1));
    await page.clock.setFixedTime(Date.UTC(2027, 0, 10, 12) + 19 * HOUR);
    assert.match(await goThrough(page, day(2)), /not open\s+Session 2 opens on Jan 1[01], 2027/);
    await page.clock.setFixedTime(Date.UTC(2027, 0, 10, 12) + 21 * HOUR);
    await goThrough(page, day(2));
    assert.equal(toldIn(host.files.values())[1].study_hours_since, "21");
  });

  it("count visits, but not a reload of the last page", async (t) => {
    const { host, page, link } = await open(t, "true", `prolific: undefined, tasks: [${TOLD}]`);
    await visit(page, link);
    await press(page, "This is my first session");
    await goThrough(page);
    await page.reload();
    assert.match(await goThrough(page), /Session 1 is done/);
    await Promise.all([page.waitForEvent("load"), press(page, "Start the next session")]);
    await goThrough(page);
    await page.reload();
    assert.match(await goThrough(page), /Session 2 is done/);
    await goThrough(await page.context().newPage(), link);
    assert.deepEqual(summary(host), [
      ["1", undefined, ""],
      ["2", 2, "browser"],
      ["3", 3, "browser"],
    ]);
  });
});
