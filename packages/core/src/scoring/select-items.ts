import { type Column, columnsInUse, valueIfAbsent } from "../columns/column";
import { SCHEMA_VERSION } from "../columns/identity-columns";
import type { ItemRow } from "../columns/item-columns";
import { columnsOf } from "../columns/task-columns";
import type { Scoring } from "../task/scoring";

/** jsPsych rows, as an array or as the collection that `jsPsych.data.get()` returns. */
export type Rows = readonly object[] | { values(): readonly object[] };

function fits({ type, nullable }: Column, value: unknown): boolean {
  if (value === null) return nullable !== undefined;
  if (typeof type !== "string") return type.includes(value as string);
  if (type === "boolean") return typeof value === "boolean";
  return type === "text" ? value !== undefined : Number.isFinite(value);
}

/** The item rows of one run of a task. A missing or mistyped column is an error, never a zero. */
export function selectItems<Item extends ItemRow>(task: Scoring, rows: Rows): Item[] {
  const all = [...rows.values()] as Record<string, unknown>[];
  const items = all
    .filter((row) => row.memory_task === task.name && row.row_type === "item")
    .map((row) => ({ ...row }));
  const fail = (problem: string): never => {
    throw new Error(`Cannot score ${task.name}: ${problem}.`);
  };

  if (items.length === 0) fail("there are no item rows");
  if (new Set(items.map((row) => row.task_run_id)).size > 1) {
    fail("the rows hold several runs. Filter them by task_run_id first");
  }
  if (items.some((row) => Number(row.schema_version) > SCHEMA_VERSION)) {
    fail("a later version of jspsych-memory wrote these rows");
  }
  const has = (name: string): boolean => items.some((row) => name in row);
  for (const [name, column] of Object.entries(columnsInUse(columnsOf(task, "item"), has))) {
    for (const row of items) if (row[name] === undefined) row[name] = valueIfAbsent(column);
    const bad = items.find((row) => !fits(column, row[name]));
    if (bad) fail(`"${name}" is ${JSON.stringify(bad[name]) ?? "missing"} on item ${bad.item}`);
  }
  return items as unknown as Item[];
}
