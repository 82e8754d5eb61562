import {
  aFunction,
  checkInstance,
  checkOptions,
  depending,
  isRecord,
  langSchema,
  listOf,
  numberFrom,
  objectOf,
  oneOf,
  optionError,
  rule,
  type Schema,
  type Schemas,
  seedSchema,
  someText,
  switchOr,
  trueOrFalse,
  wholeNumber,
} from "@jspsych-memory/core";
import type { JsPsych } from "jspsych";

import type { Destination } from "./destinations/destination";
import { checkFilledIn, isPilot } from "./placeholder";

export type TimelineNode = Record<string, unknown>;

/** A node that `jsPsych.run` takes. jsPsych does not export the type by name. */
export type Timeline = Exclude<Parameters<JsPsych["run"]>[0], unknown[]>;

export interface TaskContext {
  participant: string;
  /** From the study's seed, the participant, the task and the attempt. */
  seed: string;
  /** From 1. A reload in the middle of the task raises it. */
  attempt: number;
}

/** A jsPsych trial or timeline, a list of them, or a function that makes either. */
export type StudyTask = object | ((context: TaskContext) => object);

export interface ProlificOptions {
  /** Shown once the save is confirmed. */
  completion_code: string;
  /** Shown to someone who declines consent. */
  declined_code?: string;
  /** Shown to someone whose device fails the check. */
  device_code?: string;
  /** Goes to Prolific by itself once the save is confirmed. */
  redirect?: boolean;
}

export interface SaveOptions {
  save: Destination;
  prolific?: ProlificOptions;
  /** The participant's id. By default it comes from the URL, or is generated. */
  participant?: string | number;
  /** An address to give a participant whose data could not be saved. */
  contact?: string;
  /** In ms. A try at saving is given half of this, and twice as long after each that runs out. */
  save_time_limit?: number;
  /** Replaces any of the strings in `utils.text`. */
  text?: Record<string, string | undefined>;
  lang?: string;
}

export interface StudyOptions extends SaveOptions {
  tasks: readonly StudyTask[];
  /** Tasks that come first, whatever `order` is. */
  before?: readonly StudyTask[];
  /** Tasks that come last, whatever `order` is. */
  after?: readonly StudyTask[];
  order?: "fixed" | "random" | "latin-square";
  /** The study's seed, from which each participant's comes. */
  seed?: string | number;
  /** The consent form, as HTML. */
  consent?: string;
  /** Turns away a window that is too small, or a phone. */
  device?: boolean | { min_width?: number; min_height?: number; allow_mobile?: boolean };
  fullscreen?: boolean;
  /** A pause between tasks, for as long as the participant likes. */
  breaks?: boolean;
  /** HTML shown after the save. */
  debrief?: string;
}

export const OWNER = "study";

export function isNode(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every(isNode);
  return isRecord(value) && (typeof value.type === "function" || Array.isArray(value.timeline));
}

function taskList(min: number): Schema {
  const node = rule("a jsPsych trial or timeline, or a function that returns one", isNode);
  return listOf(
    depending((value) => (typeof value === "function" ? aFunction : node)),
    min,
    100,
  );
}

export const saveSchemas: Schemas<SaveOptions> = {
  save: rule(
    "a destination, such as pavlovia()",
    (value) => isRecord(value) && typeof value.save === "function",
  ),
  prolific: objectOf(
    {
      completion_code: someText,
      declined_code: someText,
      device_code: someText,
      redirect: trueOrFalse,
    },
    ["completion_code"],
  ),
  participant: seedSchema,
  contact: someText,
  save_time_limit: numberFrom(1000, 3_600_000),
  text: rule("an object of strings", isRecord),
  lang: langSchema,
};

export const studySchemas: Schemas<StudyOptions> = {
  ...saveSchemas,
  tasks: taskList(1),
  before: taskList(0),
  after: taskList(0),
  order: oneOf("fixed", "random", "latin-square"),
  seed: seedSchema,
  consent: someText,
  device: switchOr({
    min_width: wholeNumber(0, 10_000),
    min_height: wholeNumber(0, 10_000),
    allow_mobile: trueOrFalse,
  }),
  fullscreen: trueOrFalse,
  breaks: trueOrFalse,
  debrief: someText,
};

export function checkArguments(
  jsPsych: JsPsych,
  schemas: Record<string, Schema>,
  options: SaveOptions & { consent?: string },
): void {
  checkInstance(OWNER, jsPsych);
  checkOptions(OWNER, objectOf(schemas, ["save", "tasks"]), options ?? {});
  for (const name of ["declined_code", "device_code"] as const) {
    if (options.prolific && options.prolific[name] === options.prolific.completion_code) {
      throw optionError(OWNER, `prolific.${name}`, 'must differ from "completion_code"');
    }
  }
  // A pilot comes before the codes and the form exist.
  if (isPilot(options.save) && !options.prolific?.redirect) return;
  for (const name of ["completion_code", "declined_code", "device_code"] as const)
    checkFilledIn(OWNER, `prolific.${name}`, options.prolific?.[name]);
  checkFilledIn(OWNER, "consent", options.consent);
}
