import {
  type Column,
  type Columns,
  columnsOf,
  itemColumns,
  type Row,
  studyColumns,
} from "@jspsych-memory/core";

import { TASKS } from "../tasks";
import type { Level } from "./levels";
import { columnsIn, tableText } from "./table-text";

const TASK_PREFIX = /^(spatial_nback|flashback|continuous_recognition|custom)_(\d+_)?/;
const OTHER_COLUMNS: Columns = {
  ...studyColumns,
  keys_swapped: itemColumns.keys_swapped,
  source_file: { type: "text", meaning: "The file that the run was read from." },
};

function variableOf(name: string, level: Level): object {
  const kind = level === "load" || level === "lag_bin" ? "part" : level;
  const dictionaries = [
    ...Object.values(TASKS).map(({ definition }) => columnsOf(definition, kind)),
    OTHER_COLUMNS,
  ];
  const definitions: Column[] = dictionaries.flatMap(
    (columns) => columns[name.replace(TASK_PREFIX, "")] ?? [],
  );
  const meanings = definitions.map(({ meaning, ifNull }) =>
    ifNull ? `${meaning} Empty if: ${ifNull}.` : meaning,
  );
  const otherwise = name.startsWith("prolific_")
    ? "From Prolific's demographic export."
    : "A column of the study's own.";
  return {
    "@type": "PropertyValue",
    name,
    description: [...new Set(meanings)].join(" Or: ") || otherwise,
    unitText: definitions[0]?.unit,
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
