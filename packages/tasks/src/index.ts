import type { Task } from "@jspsych-memory/core";
import { task as recognition } from "@jspsych-memory/plugin-continuous-recognition/task";
import { task as dual } from "@jspsych-memory/plugin-dual-nback/task";
import { task as flashback } from "@jspsych-memory/plugin-flashback/task";
import { task as changeDetection } from "@jspsych-memory/plugin-change-detection/task";
import { task as span } from "@jspsych-memory/plugin-span/task";
import { task as listLearning } from "@jspsych-memory/plugin-list-learning/task";
import { task as listRecall } from "@jspsych-memory/plugin-list-recall/task";
import { task as listRecognition } from "@jspsych-memory/plugin-list-recognition/task";
import { task as nback } from "@jspsych-memory/plugin-nback/task";
import { task as spatial } from "@jspsych-memory/plugin-spatial-nback/task";

export { EXAMPLES, type ItemCounts, type Preset, PRESETS } from "./examples";

/** The one list of tasks. The build and the exports go by each task's folder, `plugin-` and its name. */
export const TASKS: Task[] = [
  spatial,
  flashback,
  recognition,
  nback,
  dual,
  listRecognition,
  listRecall,
  listLearning,
  span,
  changeDetection,
];

/** What a command takes when it is given no task. A new task never changes that. */
const DEFAULT_TASK_NAMES = [spatial, flashback, recognition].map(({ name }) => name);

export const TASK_NAMES = TASKS.map(({ name }) => name);

/** The global that a task's browser script defines. */
export function globalOf({ name }: Pick<Task, "name">): string {
  return `jsPsychMemory${name.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase())}`;
}

export function taskNamed(name: string): Task {
  const task = TASKS.find((known) => known.name === name.trim().toLowerCase());
  if (!task) throw new Error(`There is no task "${name}". The tasks are ${TASK_NAMES.join(", ")}.`);
  return task;
}

/** Names may be parted by spaces or commas. */
export function tasksNamed(names: string[] = DEFAULT_TASK_NAMES): Task[] {
  return [...new Set(names.flatMap((name) => name.split(",").filter(Boolean)).map(taskNamed))];
}
