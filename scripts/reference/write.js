// Writes the manual's tables, the columns' meanings and the forms' help, from the declarations in the source.
// With --check it writes nothing, and fails if anything is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { format, resolveConfig } from "prettier";

import { MANUAL_PAGES, pageNamed } from "../manual-pages.js";
import { declared, fileDeclaring, run } from "./declarations.js";
import { formWords } from "./form-words.js";
import { findTaskNames } from "./task-names.js";

const QUESTIONS = "packages/study/src/questionnaire/options.ts";
const { TASKS } = run("packages/tasks/src/index.ts");
const sharedDeclaration = (name) =>
  declared(fileDeclaring(name, /packages\/(core|paradigms|study)\//), name);
const ownDeclaration = (task, name, ...within) =>
  declared(fileDeclaring(name, new RegExp(`plugin-${task}/`)), name, ...within);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
const table = (titles, rows) =>
  [titles, titles.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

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
      option.prose,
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
const lists = optionRows(sharedDeclaration("listOptions"));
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
function folded(rows, others, where) {
  const own = without(rows, others);
  const names = without(rows, own).map(([name]) => name);
  return names.length > 0 ? [...own, [names.join(", "), "", `The same as in ${where}.`]] : own;
}
const besideCommon = (rows) => folded(rows, common, "[the shared options](options.md)");

/** Each stands in the manual between `<!-- table: NAME -->` and `<!-- end -->`. */
const tables = {
  ...mapValues(shared, options),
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
  decisions: table(
    ["Situation", "What happens"],
    Object.values(declared("packages/study/src/visit/decisions.ts", "VISIT_DECISIONS")).map(
      ({ prose }) => prose.split(" → "),
    ),
  ),
};
for (const { name, handBuilt } of TASKS) {
  const own = optionRows(ownDeclaration(name, "options"));
  // A task that lacks part of a shared table lists the rest of it as its own.
  const groups = Object.keys(shared).filter((group) => without(shared[group], own).length === 0);
  const links = groups.map(
    (group) => `[${group}](options.md#options-for-${group.replaceAll(" ", "-")})`,
  );
  tables[name] =
    `The task also takes the shared options for ${new Intl.ListFormat("en-GB").format(links)}.\n\n` +
    options(without(own, ...groups.map((group) => shared[group])));
  if (!handBuilt) continue;
  const all = without(optionRows(ownDeclaration(name, "parameters")), sharedParameters);
  tables[`${name} parameters`] = parameters(folded(all, own, "the task's options"));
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

function columnRow(name, { type, unit, nullable, prose }, kinds) {
  const [meaning, ifNull] = prose.split(" Null if: ");
  if (!meaning || Boolean(nullable) !== Boolean(ifNull))
    throw new Error(`The column ${name} needs a doc comment, with "Null if:" if it is nullable.`);
  const values = typeof type === "string" ? type : type.map((value) => `\`${value}\``).join(", ");
  return [
    `\`${name}\``,
    values + (unit ? `, in ${unit}` : ""),
    (kinds ? `_${kinds}._ ` : "") + meaning,
    ifNull?.replace(/\.$/, "") ?? "",
  ];
}

function taskRows(task) {
  const merged = new Map();
  for (const [kind, columns] of Object.entries(ownColumns(task))) {
    for (const [name, column] of Object.entries(columns)) {
      const entry = merged.get(name + column.prose) ?? { name, column, kinds: [] };
      merged.set(name + column.prose, entry);
      entry.kinds.push(kind);
    }
  }
  const running = {
    type: "number",
    nullable: true,
    prose:
      "The block's score so far: a running value, never to be averaged. Null if: too few items so far.",
  };
  return [
    ...[...merged.values()].map(({ name, column, kinds }) =>
      columnRow(name, column, kinds.join(", ")),
    ),
    columnRow(task.headline, running, "item"),
  ];
}

const columnTable = (rows) => table(["Column", "Type", "Meaning", "Empty if"], rows);

/** A column that several tasks share is explained under the first of them. */
function taskSection(task, at) {
  let rows = taskRows(task);
  const pointers = TASKS.slice(0, at).flatMap((earlier) => {
    const rest = without(rows, taskRows(earlier));
    const names = new Set(without(rows, rest).map(([name]) => name));
    rows = rest;
    const link = `[${earlier.title}](#${earlier.title.toLowerCase().replaceAll(" ", "-")})`;
    return names.size > 0 ? `As in ${link}: ${[...names].join(", ")}.` : [];
  });
  return [`## ${task.title}`, columnTable(rows), ...pointers].join("\n\n");
}

tables.dictionary = [
  ...SECTIONS.map(
    ([title, columns]) =>
      `## ${title}\n\n${columnTable(Object.entries(columns).map(([name, column]) => columnRow(name, column)))}`,
  ),
  ...TASKS.map(taskSection),
].join("\n\n");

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
tables["example task"] = codeOf("ts", "which-half.ts");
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
