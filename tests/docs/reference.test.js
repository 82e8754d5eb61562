// The docs and the code must name the same things.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";

import { MANUAL_PAGES, pageNamed } from "../../scripts/manual-pages.js";
import { anchorOf } from "../../scripts/site/manual.js";
import { ALL_TASKS, COMMANDS, packageApis } from "../support/api.js";
import { describeInBrowser, ROOT } from "../support/browser.js";
import { run } from "../support/command.js";
import { namesIn, PAGES, read, sectionOf, tableRows } from "../support/docs.js";
import { openBlank } from "../support/participant.js";

const EVERY_TASK = {
  ...ALL_TASKS,
  "list-recognition": { global: "jsPsychMemoryListRecognition" },
  "list-learning": { global: "jsPsychMemoryListLearning" },
  span: { global: "jsPsychMemorySpan" },
  "change-detection": { global: "jsPsychMemoryChangeDetection" },
  "list-recall": { global: "jsPsychMemoryListRecall" },
};

/** The rows of the shared tables that a task's page points to, and of its own. */
function optionRows(task) {
  const own = read(`docs/tasks/${task}.md`);
  const shared = [...own.matchAll(/\]\(options\.md#(options[\w-]*)\)/g)].map(([, anchor]) =>
    read("docs/tasks/options.md")
      .split(/^## /m)
      .find((part) => anchorOf(part.split("\n")[0]) === anchor),
  );
  return [...new Set(shared), own].flatMap((text) => tableRows(text, "Option"));
}

describeInBrowser("the reference", (suite) => {
  it("has exactly the options, parameters and exports that the packages have", async (t) => {
    const page = await suite.newPage(t);
    await openBlank(page, suite.origin);
    const { study, ...tasks } = await packageApis(page, EVERY_TASK);
    assert.deepEqual(
      namesIn(tableRows(read("docs/running/study.md"), "Option")),
      study.options.sort(),
    );
    const embedding = read("docs/programming/embedding.md");
    const exported = namesIn(
      ["Export", "Part"].flatMap((title) => tableRows(embedding, title)),
    ).map((name) => name.split("(")[0]);
    for (const [task, api] of Object.entries(tasks)) {
      const names = namesIn(optionRows(task)).filter((name) => !name.startsWith("adaptive."));
      assert.deepEqual(names, api.options.sort());
      assert.deepEqual(
        exported.sort(),
        api.exports.filter((name) => !/^(default|info|utils|utils\.\w+Pool)$/.test(name)).sort(),
      );
      const own = tableRows(read(`docs/tasks/${task}.md`), "Parameter");
      const parameters = own.length > 0 ? [...tableRows(embedding, "Parameter"), ...own] : [];
      assert.deepEqual(namesIn(parameters), api.parameters.sort());
    }
  });
});

for (const task of Object.keys(EVERY_TASK)) {
  it(`gives the defaults that ${task} has`, async () => {
    const { simulate } = await import(`@jspsych-memory/plugin-${task}/task`);
    const recorded = (options) => JSON.parse(simulate(options).at(-1).options);
    const usual = recorded();
    const literals = optionRows(task).filter(([, value]) => /^`[^`{]+`$/.test(value));
    assert.ok(literals.length >= 8);
    for (const [name, value] of literals) {
      const [option, inner] = name.slice(1, -1).split(".");
      const found = inner ? recorded({ [option]: true })[option][inner] : usual[option];
      // A switch that is on is recorded as the settings that it stands for.
      assert.equal(found instanceof Object || found, JSON.parse(value.slice(1, -1)), name);
    }
  });
}

it("gives Flashback's levels", async () => {
  const { simulate } = await import("@jspsych-memory/plugin-flashback/task");
  const levels = tableRows(read("docs/tasks/flashback.md"), "Level");
  assert.equal(levels.length, 10);
  for (const cells of levels) {
    const rows = simulate({ level: Number(cells[0]), blocks: 1 });
    const [{ level, n, block_items, fill_varies, stimulus_duration }, { n_targets, n_lures }] = [
      rows[0],
      rows.at(-1),
    ];
    assert.deepEqual(
      cells,
      [
        level,
        n,
        block_items,
        n_targets,
        n_lures,
        fill_varies ? "yes" : "no",
        stimulus_duration,
      ].map(String),
    );
  }
});

it("has exactly each command's flags, and each command's help has an example", () => {
  for (const command of COMMANDS) {
    const help = run(".", command, "--help").stdout;
    assert.match(help, new RegExp(`Example:\\n +jspsych-memory ${command} `));
    assert.deepEqual(
      namesIn(tableRows(sectionOf("docs/programming/commands.md", command), "Flag")),
      help.match(/(?<=^ {2})--[\w-]+/gm).sort(),
    );
  }
});

it("gives each page a name of its own, since the site has them in one folder", () => {
  for (const page of MANUAL_PAGES) assert.equal(pageNamed(path.basename(page)), page);
});

it("links only to files and headings that exist, and lists every page in the index", () => {
  for (const page of PAGES) {
    assert.ok(
      !/^docs\/(?!README)/.test(page) || read("docs/README.md").includes(`(${page.slice(5)})`),
      page,
    );
    for (const [, file, anchor] of read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? path.join(path.dirname(page), file) : page;
      assert.ok(existsSync(ROOT + target), `${page}: ${file}`);
      const anchors = () =>
        read(target)
          .match(/(?<=^#+ ).*/gm)
          .map(anchorOf);
      assert.ok(!anchor || anchors().includes(anchor), `${page}: ${anchor}`);
    }
  }
});
