// Runs the code that the docs show, and the example pages.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";

import { assertAccessible } from "../support/axe.js";
import { describeInBrowser, ROOT } from "../support/browser.js";
import { folderWith, MAIN, readCsv, run, serve } from "../support/command.js";
import { fixture } from "../support/data-files.js";
import { blocksOf, PAGES, read } from "../support/docs.js";
import { startHosts } from "../support/hosts.js";
import { finishedRows, simulateInstead } from "../support/participant.js";
import { findProgram } from "../support/programs.js";

const optionsIn = (rows) =>
  rows.flatMap((row) => (row.options ? { ...JSON.parse(row.options), seed: 0 } : []));

describeInBrowser("code in the docs", (suite) => {
  async function simulating(t) {
    const page = await suite.newPage(t);
    await page.addInitScript(simulateInstead);
    return page;
  }

  async function runBlock(t, code) {
    const [page, host] = await Promise.all([simulating(t), startHosts(t)]);
    await page.route("**/pictures/*.jpg", (route) =>
      route.fulfill({ path: `${ROOT}examples/pictures/sun-a.svg` }),
    );
    // A pilot may begin at any time of day.
    await page.goto(`${host.origin}/tests/support/blank.html?participant=p1&day=1&start_over`);
    for (const name of ["likert", "text"])
      await page.addScriptTag({
        url: `/node_modules/@jspsych/plugin-survey-${name}/dist/index.browser.js`,
      });
    const declared = /^const (\w+) =/.exec(code)?.[1];
    await page.evaluate(`{
      const jsPsych = initJsPsych();
      // Only Pavlovia serves its plugin, so a trial that writes one row stands in for it.
      class jsPsychPavlovia {
        static info = { name: "pavlovia", version: "1", parameters: {}, data: {} };
        trial() { jsPsych.finishTrial(); }
      }
      ${code}
      void (window.finished ?? jsPsych.run([${declared}]));
    }`);
    return finishedRows(page);
  }

  for (const name of PAGES) {
    for (const [index, { language, code }] of blocksOf(name).entries()) {
      if (language === "js" && !code.startsWith("import")) {
        // A screen that waits for a person would wait for ever.
        it(`${name}, block ${index + 1}`, { timeout: 60_000 }, async (t) =>
          assert.ok((await runBlock(t, code)).length > 0),
        );
      }
    }
  }

  for (const name of readdirSync(`${ROOT}examples`).filter(
    (file) => file.endsWith(".html") && !/index|study/.test(file),
  )) {
    it(`examples/${name} runs from disk, and offers its data`, async (t) => {
      const page = await simulating(t);
      await page.goto(pathToFileURL(`${ROOT}examples/${name}`).href);
      const rows = await finishedRows(page);
      assert.ok(rows.some((row) => row.row_type === "task" && row.complete !== false));
      await assertAccessible(page);
      const [file] = await Promise.all([page.waitForEvent("download"), page.click("text=CSV")]);
      assert.equal(readCsv(readFileSync(await file.path())).length, rows.length);
    });
  }

  it("has the same recipes in the docs, the example and `init`", async (t) => {
    const documented = optionsIn(await runBlock(t, blocksOf("docs/tasks/designs.md")[0].code));
    assert.equal(documented.length, 3);
    const folder = folderWith({});
    run(folder, "init", ".");
    for (const [file, own] of [
      [`${ROOT}examples/recipes.html`],
      [path.join(folder, "index.html"), { show_results: false }],
    ]) {
      const page = await simulating(t);
      await page.goto(pathToFileURL(file).href);
      assert.deepEqual(
        optionsIn(await finishedRows(page)),
        documented.map((options) => ({ ...options, ...own })),
      );
    }
  });
});

const { scripts } = JSON.parse(read("package.json"));
const rscript = findProgram("RSCRIPT_PATH", ["Rscript"]);

async function runLine(folder, line) {
  const [program, command, ...rest] = line.split(" ");
  // The slow tests install, link and start; here it is enough that the script exists.
  if (program === "npm")
    return assert.ok(
      command in scripts || ["install", "link"].includes(command) || rest[0] in scripts,
      line,
    );
  assert.equal(program, "jspsych-memory");
  if (command === "serve") return (await serve(folder, ...rest)).stop();
  execSync(line.replace(program, `"${process.execPath}" "${MAIN}"`), {
    cwd: folder,
    stdio: "pipe",
  });
}

/** The manual's R code, on runs whose fate is known: only the first three are to be kept. */
function checkExclusions(folder, code) {
  assert.match(
    String(execFileSync(rscript, ["-"], { cwd: folder, input: code })),
    /flashback +\d+/,
  );
  const table = `participant,memory_task,excluded,balanced_accuracy,youden_j,d_prime
1,t,false,0.6,0.2,1
2,t,false,0.7,0.4,
3,t,false,0.8,0.6,3
4,t,true,0.1,0,0
`;
  const input = `options(width = 500)\n${code}`;
  const printed = execFileSync(rscript, ["-"], { cwd: folderWith({ "scores.csv": table }), input });
  const numbers = String(printed).trim().split("\n").at(-1).split(/ +/).slice(2).map(Number);
  assert.deepEqual(numbers, [3, 0.7, 0.1, 3, 0.4, 0.2, 2, 2, 1.41]);
}

for (const name of PAGES.filter((page) =>
  blocksOf(page).some(({ language, code }) => language === "sh" || code.startsWith("import")),
)) {
  it(`${name}: the commands and Node code run`, async (t) => {
    const folder = folderWith({
      "my-study-data/run.csv": fixture("flashback.csv"),
      "demographics.csv": "Participant id,Status\np1,APPROVED\n",
      "old-data/1.csv": "subject_id,task,kind,response,rt\n1,test,old,j,500\n1,test,new,f,600\n",
    });
    for (const { language, code } of blocksOf(name)) {
      const kind = code.includes("format") ? "analysis" : code.includes("rules") ? "rules" : "map";
      if (language === "json") writeFileSync(path.join(folder, `${kind}.json`), code);
      if (language === "sh")
        for (const line of code.trim().split(/\n */)) await runLine(folder, line);
      if (code.startsWith("import"))
        execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: ROOT });
      if (language === "r" && !rscript)
        t.diagnostic("The R code was skipped: Rscript was not found.");
      else if (language === "r") checkExclusions(folder, code);
    }
  });
}
