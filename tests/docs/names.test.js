// A name that the manual shows is public, so it must exist. reference.test.js checks the tables in depth.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { it } from "node:test";

import { ROOT } from "../support/browser.js";
import { PAGES, read } from "../support/docs.js";

const MANUAL = PAGES.filter((page) => page !== "docs/reviewing/architecture.md")
  .map(read)
  .join("\n");
const shown = (pattern) => [...new Set(MANUAL.match(pattern))];

const TASKS = readdirSync(`${ROOT}packages`).flatMap((name) => name.match(/(?<=^plugin-).+/) ?? []);
// jsPsych writes to `window` as it loads.
globalThis.window = {};
const study = await import("jspsych-memory/study");
const tasks = await Promise.all(TASKS.map((name) => import(`jspsych-memory/${name}`)));
const globalOf = (name) =>
  `jsPsychMemory${name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase())}`;

/** What a script has, by the first word with which the manual names it. */
const SCOPE = {
  study,
  jsPsychMemoryStudy: study,
  ...Object.fromEntries(TASKS.map((name, at) => [globalOf(name), tasks[at]])),
  utils: Object.assign({}, study.utils, ...tasks.map((task) => task.utils)),
  timelineUnits: Object.assign({}, ...tasks.map((task) => task.timelineUnits)),
};

it("has each global and member that the manual uses", () => {
  const paths = shown(
    /\bjsPsychMemory\w+(\.\w+)*|\b(utils|timelineUnits)\.\w+|\bstudy\.\w+(?=\()/g,
  );
  assert.ok(paths.length > 30);
  const isMissing = (path) => !path.split(".").reduce((owner, name) => owner?.[name], SCOPE);
  assert.deepEqual(paths.filter(isMissing), []);
});

it("has each export that the manual imports", async () => {
  const imports = [...MANUAL.matchAll(/import \{(.+?)\} from "(jspsych-memory.*?)"/g)];
  assert.ok(imports.length > 0);
  for (const [, names, entry] of imports) {
    const exported = await import(entry);
    for (const name of names.match(/\w+/g)) assert.ok(name in exported, `${entry}: ${name}`);
  }
});

it("has each option, column, string, function, flag and style that the manual's prose names", () => {
  const built = ["dist", "packages/cli/dist"].flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true })
      .filter((file) => file.endsWith(".js") && !file.startsWith("languages"))
      .map((file) => read(`${folder}/${file}`)),
  );
  const words = new Set(built.join(" ").match(/(--)?\w+(-\w+)*/g));
  // These columns are put together from a task's name, or from a name that the researcher chose.
  const prefixes = [
    ...TASKS,
    "answer",
    "calibration",
    "gamma",
    "judgement",
    "mean_judgement",
    "condition",
    "consent",
    "cost",
    "link",
    "operation_span",
    "own",
    "scale",
    "wm",
  ];
  const composed = new RegExp(`^(${prefixes.join("|").replaceAll("-", "_")})_`);
  const notOurs = ["abortTimelineByName", "age_group", "default_iti"];
  const names = shown(
    /(?<=`)([a-z]+(_[a-z\d]+)+|--[a-z-]+)(?=[`(: ])|(?<=`)\w+(?=\()|(?<=\.)jsm-[\w-]+/g,
  );
  assert.ok(names.length > 300);
  assert.deepEqual(
    names.filter((name) => !(words.has(name) || composed.test(name) || notOurs.includes(name))),
    [],
  );
});
