// Writes the manual's tables, the columns' meanings and the forms' help, from the declarations in the source.
// With --check it writes nothing, and fails if anything is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { format, resolveConfig } from "prettier";

import { MANUAL_PAGES, pageNamed } from "../manual-pages.js";
import { declared, fileDeclaring, run } from "./declarations.js";
import { formWords } from "./form-words.js";
import { dictionary } from "./dictionary.js";
import { table } from "./table.js";
import { findTaskNames } from "./task-names.js";

const QUESTIONS = "packages/study/src/questionnaire/options.ts";
const { TASKS } = run("packages/tasks/src/index.ts");
const sharedDeclaration = (name) =>
  declared(fileDeclaring(name, /packages\/(core|paradigms|study)\//), name);
const ownDeclaration = (task, name, ...within) =>
  declared(fileDeclaring(name, new RegExp(`plugin-${task}/`)), name, ...within);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** The page of shared options says this once, for every option that has parts. */
const SETTINGS_FOLLOW = /: `true`, (`false`, )?or an object with the settings below\.$/;

function optionRows(options, prefix = "") {
  return Object.entries(options).flatMap(([name, option]) => {
    if (!option.prose && prefix) return [];
    if (!option.prose) throw new Error(`The option ${name} has no doc comment.`);
    const isGiven = option.default !== undefined;
    const value =
      isGiven &&
      JSON.stringify(option.default, null, 1)
        .replace(/\s+/g, " ")
        .replace(/"(\w+)":/g, "$1:");
    const row = [
      `\`${prefix}${name}\``,
      option.defaultInWords ?? (isGiven ? `\`${value}\`` : "none"),
      option.prose.replace(SETTINGS_FOLLOW, "."),
    ];
    return [row, ...optionRows(option.inner ?? {}, `${name}.`)];
  });
}

const without = (rows, ...others) =>
  rows.filter((row) => !others.flat().some((other) => other.join() === row.join()));
const common = optionRows(sharedDeclaration("commonOptions"));
const sides = common.filter(([name]) => /^`(match_side|counterbalance)`$/.test(name));
const practice = optionRows(sharedDeclaration("practiceOptions"), "practice.");
const blocks = optionRows(sharedDeclaration("blockOptions"));
const loads = without(optionRows(sharedDeclaration("loadOptions")), common, practice, blocks);
const optionsOfTasks = TASKS.map(({ name }) => optionRows(ownDeclaration(name, "options")));
const declaredLists = optionRows(sharedDeclaration("listOptions"));
/** Whatever all the list tasks have alike, which is more than they declare together. */
const lists = optionsOfTasks
  .filter((rows) => without(declaredLists, rows).length === 0)
  .reduce((alike, rows) => without(alike, without(alike, rows), common));
/** The tables of docs/tasks/options.md. Each stands under the heading "Options for NAME". */
const shared = {
  "every task": without(common, sides),
  "left and right": sides,
  practice,
  "every n-back": blocks,
  loads,
  "study lists": lists,
};
const sharedParameters = optionRows(sharedDeclaration("commonParameters"));
const options = (rows) => table(["Option", "Default", "Meaning"], rows);
const parameters = (rows) => table(["Parameter", "Default", "Meaning"], rows);

/** Puts the rows that `others` has too into one row, which points there. */
function folded(rows, others, pointer) {
  const own = without(rows, others);
  const names = without(rows, own).map(([name]) => name);
  return names.length > 0 ? [...own, [names.join(", "), "", pointer]] : own;
}
const AS_SHARED = "See the [shared options](options.md).";
const besideCommon = (rows) => folded(rows, common, AS_SHARED);
const isCallback = ([, , meaning]) => /^A \[?callback/.test(meaning);

/** Each stands in the manual between `<!-- table: NAME -->` and `<!-- end -->`. */
const tables = {
  ...mapValues(shared, (rows) =>
    options(folded(rows, rows.filter(isCallback), "See [callbacks](#callbacks).")),
  ),
  parameters: parameters(besideCommon(sharedParameters)),
  observer: table(
    ["Setting", "Default", "Meaning"],
    optionRows(sharedDeclaration("observerOptions")),
  ),
  link: options(optionRows(declared("packages/study/src/hosts/link.ts", "linkOptions"))),
  study: options(
    besideCommon(optionRows(declared("packages/study/src/options.ts", "studyOptions"))),
  ),
  questionnaire: options(besideCommon(optionRows(declared(QUESTIONS, "questionnaireOptions")))),
  number: options(
    without(
      optionRows(declared(QUESTIONS, "numberOptions")),
      optionRows(declared(QUESTIONS, "questionnaireOptions")),
    ),
  ),
};
// A part of an option, such as `practice.attempts`, stays beside its option.
const sharedWholes = Object.values(shared)
  .flat()
  .filter(([name]) => !/practice|\./.test(name));
for (const [at, { name, handBuilt }] of TASKS.entries()) {
  const own = optionsOfTasks[at];
  // A task that lacks part of a shared table lists the rest of it as its own.
  const groups = Object.keys(shared).filter((group) => without(shared[group], own).length === 0);
  const links = groups.map(
    (group) => `[${group}](options.md#options-for-${group.replaceAll(" ", "-")})`,
  );
  const rows = without(own, ...groups.map((group) => shared[group]));
  tables[name] =
    `The task also takes the shared options for ${new Intl.ListFormat("en-GB").format(links)}.\n\n` +
    options(folded(rows, sharedWholes, AS_SHARED));
  if (!handBuilt) continue;
  const all = without(optionRows(ownDeclaration(name, "parameters")), sharedParameters);
  tables[`${name} parameters`] = parameters(folded(all, own, "As in the options above."));
}

const columnsIn = (...names) => Object.assign({}, ...names.map((name) => sharedDeclaration(name)));
const SECTIONS = [
  ["Every row", columnsIn("identityColumns"), "all"],
  ["Item rows", columnsIn("channelColumns", "itemColumns"), "item"],
  ["Block, part and task rows", columnsIn("detectionColumns", "summaryColumns"), "summary"],
  ["Block rows only", columnsIn("blockColumns"), "block"],
  ["Task rows only", columnsIn("pooledColumns", "taskColumns"), "task"],
  ["Screen rows", columnsIn("screenColumns"), "screen"],
  ["Studies", columnsIn("studyColumns"), "study"],
];

/** A score of each channel is explained once, in `channelScores`, without its prefix. */
function ownColumn({ name: task }, name, column) {
  if (column.prose) return column;
  return ownDeclaration(task, "channelScores")[name.replace(/^[a-z]+_/, "")] ?? column;
}

const ownColumns = (task) =>
  mapValues(task.columns, (_, kind) =>
    mapValues(ownDeclaration(task.name, "columns", kind), (column, name) =>
      ownColumn(task, name, column),
    ),
  );

tables.dictionary = dictionary(
  SECTIONS,
  TASKS.map((task) => [task.title, ownColumns(task)]),
);

const proseOf = (columns) => mapValues(columns, ({ prose }) => prose);
const meanings = {
  shared: Object.fromEntries(SECTIONS.map(([, columns, key]) => [key, proseOf(columns)])),
  tasks: Object.fromEntries(TASKS.map((task) => [task.name, mapValues(ownColumns(task), proseOf)])),
};

const forms = {
  ...Object.fromEntries(
    TASKS.map(({ name }) => [
      name,
      formWords(fileDeclaring("options", new RegExp(`plugin-${name}/`)), "options"),
    ]),
  ),
  study: formWords("packages/study/src/options.ts", "studyOptions"),
  questionnaire: formWords(QUESTIONS, "questionnaireOptions"),
  number: formWords(QUESTIONS, "numberOptions"),
};

// jsPsych's config does not export this by itself.
const { default: generateCitations } = await import(
  new URL("generateCitations.js", import.meta.resolve("@jspsych/config/rollup"))
);

const codeOf = (language, file) =>
  `\`\`\`${language}\n${readFileSync(`examples/${file}`, "utf8")}\`\`\``;
tables["own experiment"] = codeOf("html", "own-experiment/index.html");
tables["own analysis"] = codeOf("r", "own-experiment/analysis.R");

/** A doc comment links to a page by its name alone. */
const linkedFrom = (page, text) =>
  text.replace(/(?<=\]\()[\w-]+\.md/g, (name) =>
    path.posix.relative(path.posix.dirname(page), pageNamed(name)),
  );

const outputs = [
  ["packages/runtime/src/plugins/citations.json", JSON.stringify(generateCitations())],
  ["packages/analysis/src/export/meanings.json", JSON.stringify(meanings)],
  ["packages/builder/src/form/words.json", JSON.stringify(forms)],
  ...MANUAL_PAGES.map((page) => [
    page,
    readFileSync(page, "utf8").replace(
      /<!-- table: (.+?) -->[^]*?<!-- end -->/g,
      (_, name) => `<!-- table: ${name} -->\n\n${linkedFrom(page, tables[name])}\n\n<!-- end -->`,
    ),
  ]),
];
for (const [filepath, draft] of outputs) {
  const text = await format(draft, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes("--check")) writeFileSync(filepath, text);
  else if (text !== readFileSync(filepath, "utf8")) {
    console.error(`${filepath} is out of date. Run "npm run reference".`);
    process.exitCode = 1;
  }
}

// It needs the compiler's view of the source, which takes seconds to make, so it is checked here too.
for (const place of findTaskNames(TASKS)) {
  console.error(
    `${place}. Have the task declare what is needed: see docs/reviewing/architecture.md.`,
  );
  process.exitCode = 1;
}
