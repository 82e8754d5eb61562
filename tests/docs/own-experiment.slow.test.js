// The manual's page for programmers, followed from its first step to its last, against the imitation of Pavlovia.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";

import { describeInBrowser, PHONE } from "../support/browser.js";
import { folderWith, readCsv, run } from "../support/command.js";
import { blocksOf, read, tableRows } from "../support/docs.js";
import { startHosts } from "../support/hosts.js";
import { play, stopClock } from "../support/participant.js";
import { inR, needsR } from "../support/r.js";
import { shown } from "../support/study-page.js";

const PAGE = "docs/programming/own-experiment.md";
const [html, analysis] = blocksOf(PAGE).map(({ code }) => code);
const copies = tableRows(read(PAGE), "Copy").map((row) => row.map((cell) => cell.slice(1, -1)));
const folder = folderWith({
  "index.html": html,
  ...Object.fromEntries(copies.map(([from, to]) => [to, read(from)])),
});

/** The first never errs. The second always says "no match", so that J is 0 by definition. */
const PEOPLE = [
  { id: "5f3a9c0e1b2d4f6a8c7e9d10", sleep: "Very well", decide: (truth) => truth },
  { id: "5f3a9c0e1b2d4f6a8c7e9d11", sleep: "Badly", decide: () => false, device: PHONE },
];

async function answer(page, { sleep, decide, device }, until) {
  for (const name of ["I agree", sleep]) await page.getByRole("button", { name }).click();
  await play(page, { decide, input: device ? "touch" : "keyboard", until });
}

describeInBrowser("a task in a researcher's own experiment", (suite) => {
  async function arrive(t, host, { id, device }) {
    const page = await suite.newPage(t, device);
    await stopClock(page);
    await page.route(/\/mine\/[\w.-]+\.(html|js|css)(\?|$)/, (route) =>
      route.fulfill({
        path: path.join(folder, path.basename(new URL(route.request().url()).pathname)),
      }),
    );
    await page.goto(`${host.origin}/mine/index.html?PROLIFIC_PID=${id}&STUDY_ID=s&SESSION_ID=x`);
    return page;
  }

  it("is saved, paid and read into R", needsR("data.table"), async (t) => {
    const host = await startHosts(t);
    for (const [at, person] of PEOPLE.entries()) {
      const page = await arrive(t, host, person);
      await answer(page, person, ({ heading }) => heading === "Thank you");
      await shown(page, "YOURCODE");
      assert.equal(host.files.size, at + 1);
    }
    const results = folderWith(
      Object.fromEntries([...host.files].map(([name, text]) => [`data/${name}`, text])),
    );
    const tableOf = (name) => inR(results, `capture.output({${analysis}})\n${name}`);
    assert.deepEqual(
      tableOf("scores").map(({ participant, youden_j, sleep }) => [participant, youden_j, sleep]),
      [
        [PEOPLE[0].id, "1", "2"],
        [PEOPLE[1].id, "0", "0"],
      ],
    );
    const counted = tableOf(
      `trials[, .(hits = sum(outcome == "hit", na.rm = TRUE), numeric = is.numeric(rt)), by = participant]`,
    );
    assert.deepEqual(
      counted.map(({ participant, hits, numeric }) => [participant, hits, numeric]).sort(),
      run(results, "score", "data").rows.map(({ participant, hits }) => [
        participant,
        hits,
        "TRUE",
      ]),
    );
  });

  it("does not begin while Pavlovia takes no data", async (t) => {
    const host = await startHosts(t);
    host.isClosed = true;
    const page = await arrive(t, host, PEOPLE[0]);
    await shown(page, "The study cannot start");
    assert.equal(await page.getByRole("button", { name: "I agree" }).count(), 0);
  });

  it("plays from the disk, and offers its data", async (t) => {
    const page = await suite.newPage(t);
    await stopClock(page);
    await page.goto(pathToFileURL(path.join(folder, "index.html")).href);
    const saved = page.waitForEvent("download", { timeout: 0 });
    await answer(page, PEOPLE[0], ({ heading }) => heading === "Your answers are in a file");
    const rows = readCsv(readFileSync(await (await saved).path()));
    assert.equal(rows.find(({ row_type }) => row_type === "task").youden_j, "1");
  });
});
