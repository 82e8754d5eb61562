import {
  aFunction,
  byDefault,
  checkInstance,
  checkOptions,
  type Declared,
  either,
  type Given,
  isRecord,
  languageOptions,
  listOf,
  numberFrom,
  objectOf,
  oneOf,
  optionError,
  rule,
  type Rule,
  seedRule,
  someText,
  switchOr,
  trueOrFalse,
  wholeNumber,
} from "@jspsych-memory/core";
import type { JsPsych } from "jspsych";

import type { Destination } from "./destinations/destination";
import { checkFilledIn, isPilot } from "./placeholder";

export type { Timeline, TimelineNode } from "@jspsych-memory/runtime";

export interface TaskContext {
  participant: string;
  /** From the study's seed, the participant, the task and the attempt. */
  seed: string;
  /** From 1. A reload in the middle of the task raises it. */
  attempt: number;
}

/** A jsPsych trial or timeline, a list of them, or a function that makes either. */
export type StudyTask = object | ((context: TaskContext) => object);

export const OWNER = "study";

export function isNode(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every(isNode);
  return isRecord(value) && (typeof value.type === "function" || Array.isArray(value.timeline));
}

function taskList(min: number): Rule<readonly StudyTask[]> {
  const node = rule<object>("a jsPsych trial or timeline, or a function that returns one", isNode);
  const made = aFunction<(context: TaskContext) => object>();
  return listOf(
    either((value) => typeof value === "function", made, node),
    min,
    100,
  );
}

export const deviceLimits = {
  /** The narrowest window, in pixels. */
  min_width: byDefault(320, wholeNumber(0, 10_000)),
  /** The lowest window, in pixels. */
  min_height: byDefault(320, wholeNumber(0, 10_000)),
  /** `false` turns phones away. */
  allow_mobile: byDefault(true, trueOrFalse),
};

export const saveOptions = {
  /** Where the data goes, such as `pavlovia()`. @default required */
  save: rule<Destination>(
    "a destination, such as pavlovia()",
    (value) => isRecord(value) && typeof value.save === "function",
  ),
  /** An object with the settings below. */
  prolific: objectOf(
    {
      /** Shown once the save is confirmed. @default required */
      completion_code: someText,
      /** For someone who declines. Without one they are asked to return the submission. */
      declined_code: someText,
      /** For someone whose device or browser will not do. Without one they are asked to return the submission. */
      device_code: someText,
      /** Goes to Prolific once the save is confirmed. */
      redirect: byDefault(false, trueOrFalse),
    },
    ["completion_code"],
  ),
  /**
   * The id. Otherwise `PROLIFIC_PID` or `participant` in the URL, or else a generated one. An id that
   * starts like a spreadsheet formula gets a leading apostrophe. @default from the link
   */
  participant: seedRule,
  /** An address for a participant whose save fails. */
  contact: someText,
  /** In ms. A try at saving is given half of this, and twice as long after each that runs out. */
  save_time_limit: byDefault(60_000, numberFrom(1000, 3_600_000)),
  ...languageOptions,
};

export const studyOptions = {
  /**
   * Each is a trial, a timeline, a list of them, or a function of `{ participant, seed, attempt }` that
   * returns one. Functions are called as the page loads, so a bad option shows before anyone has
   * worked. @default required
   */
  tasks: taskList(1),
  /** Tasks that come first, whatever the order. */
  before: taskList(0),
  /** Tasks that come last, whatever the order. */
  after: taskList(0),
  /**
   * Or `"random"`, or `"latin-square"`, balanced for position and predecessor. Ids that are whole
   * numbers take the square's rows in turn; any other id draws a row, which balances only on average.
   */
  order: byDefault("fixed", oneOf("fixed", "random", "latin-square")),
  /** A task's seed is made of this, the participant, the task's number and the attempt. */
  seed: byDefault("study", seedRule),
  /** The consent form, as HTML. Declining keeps and sends nothing. */
  consent: someText,
  /** Checks the device: `true`, or an object with the settings below. */
  device: byDefault(false, switchOr(deviceLimits)),
  /** Asks for full screen before each task, unless it is on or the device has none. `study_fullscreen` says what came of it. */
  fullscreen: byDefault(false, trueOrFalse),
  /** A pause between tasks, until the participant goes on. */
  breaks: byDefault(false, trueOrFalse),
  /** HTML, shown after the save, after any later reload, and to someone who ends early or cannot save. */
  debrief: someText,
  ...saveOptions,
};

export interface SaveOptions extends Given<typeof saveOptions> {
  save: Destination;
  prolific?: Given<typeof saveOptions>["prolific"] & { completion_code: string };
}

export interface StudyOptions
  extends Omit<Given<typeof studyOptions>, keyof SaveOptions>, SaveOptions {
  tasks: readonly StudyTask[];
}

export function checkArguments(
  jsPsych: JsPsych,
  declared: Declared,
  options: SaveOptions & { consent?: string },
): void {
  checkInstance(OWNER, jsPsych);
  checkOptions(OWNER, objectOf(declared, ["save", "tasks"]), options ?? {});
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
