import { columnsOf, type Row } from "@jspsych-memory/core";

import { TASKS } from "../tasks";
import type { Level } from "./levels";
// Written by `npm run reference`, from the columns' doc comments.
import meanings from "./meanings.json";
import { columnsIn, tableText } from "./table-text";

type Meanings = Record<string, string | undefined>;

const { shared } = meanings;
const TASK_PREFIX = new RegExp(
  `^(${[...TASKS.map(({ name }) => name.replaceAll("-", "_")), "custom"].join("|")})_(\\d+_)?`,
);
const CHANNEL_PREFIX = new RegExp(
  `^(${TASKS.flatMap(({ channels }) => channels.flatMap(({ name }) => name ?? [])).join("|")})_`,
);
const EVERYWHERE: Meanings = {
  ...shared.all,
  ...shared.study,
  keys_swapped: shared.item.keys_swapped,
  source_file: "The file that the run was read from.",
};
const BY_KIND: Record<string, Meanings> = {
  item: { ...shared.summary, ...shared.item },
  block: { ...shared.summary, ...shared.block },
  part: shared.summary,
  task: { ...shared.summary, ...shared.task },
};

const BY_PREFIX: Meanings = {
  prolific: "From Prolific's demographic export.",
  condition: "The participant's level of this factor.",
  answer: "The answer to this question. A Likert scale counts from 0.",
  link: "A parameter of the participant's link.",
};

function variableOf(name: string, level: Level): object {
  const kind = level === "task" || level === "block" || level === "item" ? level : "part";
  const plain = name.replace(TASK_PREFIX, "");
  const ofTasks = Object.values(meanings.tasks).flatMap(
    (kinds) => (kinds[kind] as Meanings)[plain] ?? [],
  );
  const otherwise = BY_PREFIX[plain.split("_")[0]] ?? "A column of the study's own.";
  return {
    "@type": "PropertyValue",
    name,
    description:
      [...new Set(ofTasks)].join(" Or: ") ||
      (BY_KIND[kind][plain.replace(CHANNEL_PREFIX, "")] ?? EVERYWHERE[plain] ?? otherwise),
    unitText: TASKS.map((task) => columnsOf(task, kind)[plain]?.unit).find(Boolean),
  };
}

/** The files of a Psych-DS dataset, by their paths. */
export function datasetFiles(
  name: string,
  rows: Row[],
  level: Level,
): Record<string, Iterable<string>> {
  const description = {
    "@context": "https://schema.org/",
    "@type": "Dataset",
    name,
    description: "Memory tasks run in jsPsych and scored by jspsych-memory.",
    variableMeasured: columnsIn(rows).map((column) => variableOf(column, level)),
  };
  return {
    [`data/study-memory_level-${level.replace("_", "")}_data.csv`]: tableText(rows),
    "dataset_description.json": [`${JSON.stringify(description, null, 2)}\n`],
  };
}
