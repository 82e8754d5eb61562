// The dictionary is written from the columns' definitions. UPDATE_DOCS=1 writes it afresh.
import { readFileSync, writeFileSync } from "node:fs";

import { TASKS } from "../../packages/analysis/src/tasks";
import * as core from "../../packages/core/src";

const FILE = `${__dirname}/../../docs/data-dictionary.md`;

function table(entries) {
  const rows = entries.map(([name, { type, unit, meaning, ifNull }, kinds]) => {
    const values = typeof type === "string" ? type : type.map((value) => `\`${value}\``).join(", ");
    return `| \`${name}\` | ${values}${unit ? `, in ${unit}` : ""} | ${kinds ? `_${kinds}._ ` : ""}${meaning} | ${ifNull ?? ""} |`;
  });
  return ["| Column | Type | Meaning | Null if |", "| --- | --- | --- | --- |", ...rows].join("\n");
}

function ownColumns(task) {
  const own = Object.entries(task.columns).flatMap(([kind, columns]) =>
    Object.entries(columns).map(([name, column]) => ({
      name,
      column,
      kind: kind === "part" ? task.partType : kind,
    })),
  );
  own.push({
    name: task.headline,
    column: core.columnsOf(task, "item")[task.headline],
    kind: "item",
  });
  const merged = core.groupBy(own, ({ name, column }) => name + column.meaning).values();
  return [...merged].map((same) => [
    same[0].name,
    same[0].column,
    same.map(({ kind }) => kind).join(", "),
  ]);
}

it("the data dictionary matches the columns in the code", () => {
  const sections = [
    ["Every row", Object.entries(core.identityColumns)],
    ["Item rows", Object.entries(core.itemColumns)],
    ["Block, load, lag_bin and task rows", Object.entries(core.summaryColumns)],
    ["Block rows only", Object.entries(core.blockColumns)],
    ["Task rows only", Object.entries({ ...core.pooledColumns, ...core.taskColumns })],
    ["Screen rows", Object.entries(core.screenColumns)],
    ...Object.values(TASKS).map(({ title, definition }) => [title, ownColumns(definition)]),
    ["Studies", Object.entries(core.studyColumns)],
  ];
  const page = `# Data dictionary

Written from the code, for \`schema_version\` ${core.SCHEMA_VERSION}. [Data and scores](data.md) has the formulas and flags.
In a task's own table, the kinds of row come first. jsPsych adds \`trial_type\`, \`trial_index\`,
\`plugin_version\` and \`time_elapsed\`.

${sections.map(([title, entries]) => `## ${title}\n\n${table(entries)}\n`).join("\n")}`;
  if (process.env.UPDATE_DOCS) writeFileSync(FILE, page);
  expect(readFileSync(FILE, "utf8")).toBe(page);
});
