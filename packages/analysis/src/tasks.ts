import type { AnyTask, TaskName } from "@jspsych-memory/core";
import { definition as recognition } from "@jspsych-memory/plugin-continuous-recognition/task";
import { definition as flashback } from "@jspsych-memory/plugin-flashback/task";
import { definition as spatial } from "@jspsych-memory/plugin-spatial-nback/task";

export interface KnownTask {
  definition: AnyTask;
  title: string;
  /** The global that its browser script defines. */
  global: string;
  /** Options that make it long enough to compare individuals: see docs/designs.md. */
  recipe: Record<string, unknown>;
  /** The option that makes it longer, and the steps in which it does. */
  length: { option: "blocks" | "items"; step: number };
}

export const TASKS: Record<TaskName, KnownTask> = {
  "spatial-nback": {
    definition: spatial,
    title: "Spatial n-back",
    global: "jsPsychMemorySpatialNback",
    recipe: { practice: true, blocks: 7, rest_duration: 10000 },
    length: { option: "blocks", step: 1 },
  },
  flashback: {
    definition: flashback,
    title: "Flashback",
    global: "jsPsychMemoryFlashback",
    recipe: { practice: true, level: 5, adaptive: false, blocks: 9 },
    length: { option: "blocks", step: 1 },
  },
  "continuous-recognition": {
    definition: recognition,
    title: "Continuous recognition",
    global: "jsPsychMemoryContinuousRecognition",
    recipe: { practice: true, lives: null, items: 200 },
    length: { option: "items", step: 10 },
  },
};

export const TASK_NAMES = Object.keys(TASKS) as TaskName[];

export const HEADLINE_TITLES: Record<AnyTask["headline"], string> = {
  balanced_accuracy: "Balanced accuracy",
  youden_j: "Youden's J",
  d_prime: "d′",
};

export function taskNamed(name: string): KnownTask {
  const task = TASK_NAMES.find((known) => known === name.trim().toLowerCase());
  if (!task) throw new Error(`There is no task "${name}". The tasks are ${TASK_NAMES.join(", ")}.`);
  return TASKS[task];
}

/** Names may be parted by spaces or commas. */
export function tasksNamed(names: string[] = TASK_NAMES): KnownTask[] {
  return [...new Set(names.flatMap((name) => name.split(",").filter(Boolean)).map(taskNamed))];
}
