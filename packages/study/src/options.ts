import {
  aFunction,
  byDefault,
  either,
  type Given,
  isRecord,
  languageOptions,
  listOf,
  milliseconds,
  numberFrom,
  objectOf,
  oneOf,
  recordOf,
  rule,
  type Rule,
  seedRule,
  someText,
  switchOr,
  trueOrFalse,
  wholeNumber,
  wholeObjectOf,
} from "@jspsych-memory/core";

import type { Conditions } from "./assignment/conditions";
import type { DataRow, Destination } from "./hosts/destination";
import { completionCodes, type ExitCodes, type Recruiter } from "./hosts/recruiter";
import type { Previous } from "./sessions/carry";
import { DEFAULT_SEED } from "./visit/identity";

export interface TaskContext {
  participant: string;
  /** From the study's seed, the participant, the session, the task and the attempt. */
  seed: string;
  /** From 1. A reload in the middle of the task raises it. */
  attempt: number;
  /** The participant's level of each factor. */
  conditions: Conditions;
  /** Counts the participants in these conditions from 0, where the host or their ids count them. */
  turn?: number;
  /** From 1, in a study that has sessions. */
  session?: number;
  /** What earlier sessions of this task have left. */
  previous: Previous;
}

/** `scores` are the `task` rows, in the order of the study's list, whatever order they were played in. */
export type BonusFunction = (
  scores: DataRow[],
  context: Pick<TaskContext, "conditions" | "session">,
) => number;

type TaskFunction = (context: TaskContext) => object | null | false;

/** A jsPsych trial or timeline, a list of them, or a function that makes either. With null, it is left out. */
export type StudyTask = object | TaskFunction;

export const OWNER = "study";

export function isNode(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every(isNode);
  return isRecord(value) && (typeof value.type === "function" || Array.isArray(value.timeline));
}

function taskList(min: number): Rule<readonly StudyTask[]> {
  const node = rule<object>("a jsPsych trial or timeline, or a function that returns one", isNode);
  const made = aFunction<TaskFunction>();
  return listOf(
    either((value) => typeof value === "function", made, node),
    min,
    100,
  );
}

const level = rule<Conditions[string]>(
  "text, a number, true or false",
  (value) => /^(string|boolean)$/.test(typeof value) || Number.isFinite(value),
);
const answers = listOf(someText, 1, 30);

const hour = numberFrom(0, 24);
const hourParts = {
  /**
   * The earliest hour at which to begin, from 0 to 24. Half past eight is 8.5.
   * @form From: The earliest start, such as 8:30.
   */
  from: hour,
  /**
   * The latest. It may be after midnight, as in 22 to 2.
   * @form To: The latest start. It may be after midnight.
   */
  to: hour,
  /**
   * Applies these hours to this session only.
   * @form Session: Applies these hours to one session only.
   */
  session: wholeNumber(1, 1000),
  /**
   * Applies these hours only to people in this level of a condition.
   * @form Group: Applies these hours to one group only.
   */
  group: someText,
};
const localHours = { ...objectOf(hourParts, ["from", "to"]), parts: hourParts };

export const deviceLimits = {
  /**
   * The least width of the window, in pixels.
   * @form Least width: Of the browser's window. @unit pixels
   */
  min_width: byDefault(320, wholeNumber(0, 10_000)),
  /**
   * The least height of the window, in pixels.
   * @form Least height: Of the browser's window. @unit pixels
   */
  min_height: byDefault(320, wholeNumber(0, 10_000)),
  /**
   * `false` turns phones away.
   * @form Allow phones: Untick it to turn phones away.
   */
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
      /** The code that is shown once the data is saved. With sessions, give a list with one code for each. @default required */
      completion_code: completionCodes,
      /** The code for someone who declines consent. Without one they are asked to return the submission. */
      declined_code: someText,
      /** The code for someone whose device or browser is unsuitable. Without one they are asked to return the submission. */
      device_code: someText,
      /** The code for someone who is screened out. Without one they are told to message you about payment. */
      screened_code: someText,
      /** Goes to Prolific once the save is confirmed. */
      redirect: byDefault(false, trueOrFalse),
    },
    ["completion_code"],
  ),
  /** `sona()` or `link()`, in place of `prolific`. */
  recruiter: rule<Recruiter>(
    "sona({ … }) or link({ … })",
    (value) => isRecord(value) && value.kind === "other",
  ),
  /**
   * The participant's id. Without it, the study takes `PROLIFIC_PID`, `participant` or your recruiter's parameter from the link,
   * or else makes up an id. @default from the link
   */
  participant: seedRule,
  /**
   * Your email address, shown to a participant when something goes wrong.
   * @form Your email address: Shown to a participant if something goes wrong.
   */
  contact: someText,
  /**
   * Sets how long a save may take before it is tried again, in ms. The first try gets half of this time, and each timeout
   * doubles it.
   */
  save_time_limit: byDefault(60_000, milliseconds(1000, 3_600_000)),
  ...languageOptions,
};

export const studyOptions = {
  /**
   * The study's tasks. Each is a trial, a timeline, a list of them, or a [function](#task-functions) that returns one. @default required
   */
  tasks: taskList(1),
  /** Tasks that come first, whatever the order. */
  before: taskList(0),
  /** Tasks that come last, whatever the order. */
  after: taskList(0),
  /**
   * The order of the tasks: `"fixed"`, `"random"` or `"latin-square"`. A Latin square [gives people different
   * orders](conditions.md#how-people-are-assigned), so that each task comes equally often in each place and after each other
   * task.
   * @form Order of the tasks: Counterbalancing puts each task equally often in each place.
   * @names fixed = As listed; random = Random; latin-square = Counterbalanced
   */
  order: byDefault("fixed", oneOf("fixed", "random", "latin-square")),
  /** A name for this study. Each participant's random sequences are made from it and their id. */
  seed: byDefault(DEFAULT_SEED, seedRule),
  /** The levels of each factor, such as `{ frame: ["control", "threat"] }`. See [conditions](conditions.md). */
  conditions: recordOf(listOf(level, 1, 100), "an object with a list of levels for each factor"),
  /** The names of those `conditions` that are [only counterbalancing](conditions.md#counterbalancing), such as `["list"]`. */
  counterbalancing: listOf(someText, 1, 20),
  /**
   * Gives out conditions and orders in rotation, which keeps the groups equal. The host counts the participants, and [may need
   * setting up](conditions.md#how-people-are-assigned). @default on, with conditions or a Latin square
   * @form Keep the groups equal in size: The host counts the participants, and gives out groups and orders in turn.
   * @empty yes, if there are groups or orders
   */
  deal_in_turn: trueOrFalse,
  /**
   * Keeps the groups equal when people drop out. A turn that nobody has finished within this many minutes is [given to the
   * next person](conditions.md#when-people-drop-out). It needs JATOS or `serve`. @default never
   * @form Replace a dropout after: An unfinished place then goes to the next person. @unit minutes
   */
  redeal_minutes: numberFrom(1, 1_000_000),
  /**
   * Where someone [goes on after a reload](returning.md#after-a-reload): at the `"block"` that was cut off, or at
   * the start of the `"task"`. A list to remember always goes on.
   */
  resume: byDefault("block", oneOf("task", "block")),
  /** Gives `Ana` and `ana` the same group and sequences on any device. */
  ignore_id_case: byDefault(true, trueOrFalse),
  /**
   * [Several sessions](sessions.md): `true`, or an object with the settings below.
   * @form Several sessions: Each has its own link. A task is practised only the first time.
   */
  session: byDefault(
    false,
    switchOr({
      /** The link's parameter that holds the session's number. @default none: all sessions share one link */
      parameter: someText,
      /**
       * How many sessions there are. @default no limit
       * @form Number of sessions: Each step can be in all of them, or in some. @unit sessions
       * @empty
       */
      count: wholeNumber(1, 1000),
      /**
       * The shortest time from the end of one session to the start of the next.
       * @form Shortest gap: From the end of one session to the start of the next. @unit hours
       */
      min_hours: numberFrom(0, 100_000),
      /**
       * The longest time between two sessions. Someone who comes later is told that the session has closed.
       * @form Longest gap: Someone who comes later is told that the session has closed. @unit hours
       */
      max_hours: numberFrom(0.1, 100_000),
      /**
       * The [times of day](sessions.md#times-of-day) at which a session may begin, by the participant's clock, such as `[{
       * from: 8, to: 11 }]`. An entry can be for one `session` or one `group` only.
       * @form Times of day: When a session may begin, by the participant's own clock.
       */
      local_hours: listOf(localHours, 1, 100),
    }),
  ),
  /** Asks the participant to type their id if the link has none. @default on with `recruiter` or `session` */
  ask_id: trueOrFalse,
  /** [Questions](questions.md#screening) after consent, each `{ name, prompt, options, accept }`. */
  screening: listOf(
    wholeObjectOf({ name: someText, prompt: someText, options: answers, accept: answers }),
    0,
    30,
  ),
  /**
   * A [bonus](recruiters.md#bonuses): an object with the settings below.
   * @form Pay a bonus: Nothing for guessing, and the most for a perfect score. Announce it in your consent form: the amount is
   * shown only at the end.
   */
  bonus: objectOf(
    {
      /** A function from the list of `task` rows to an amount. @default required */
      amount: aFunction<BonusFunction>(),
      /**
       * The largest bonus for one session.
       * @form Largest bonus: For one session.
       */
      max: numberFrom(0, 1e6),
      /**
       * The currency's three-letter code. @default `"GBP"`
       * @form Currency: Its three letters, such as USD or EUR.
       * @empty GBP
       */
      currency: rule<string>('three capitals, such as "USD"', (value) =>
        /^[A-Z]{3}$/.test(String(value)),
      ),
    },
    ["amount"],
  ),
  /**
   * Sends the rows so far before each task, so that you hear of [people who leave](#people-who-leave). Your consent form must
   * say so.
   * @form Save before each task: You then hear of people who leave. Your consent form must say so.
   */
  checkpoints: byDefault(false, trueOrFalse),
  /** The consent form, as HTML. Declining keeps and sends nothing. */
  consent: someText,
  /**
   * Turns away participants whose device is unsuitable: `true`, or an object with the settings below.
   * @form Check the device: Turns away people whose screen is unsuitable.
   */
  device: byDefault(false, switchOr(deviceLimits)),
  /**
   * Asks for full screen before each task, where the device allows it. `study_fullscreen` records whether it was on.
   * @form Full screen: Asks for it before each task, where the device allows it.
   */
  fullscreen: byDefault(false, trueOrFalse),
  /**
   * A pause between tasks, until the participant goes on.
   * @form Breaks between tasks: A pause until the person goes on.
   */
  breaks: byDefault(false, trueOrFalse),
  /** The debriefing, as HTML. It is shown at the end of the last session, even if the study ends early or cannot save. */
  debrief: someText,
  ...saveOptions,
};

export interface SaveOptions extends Given<typeof saveOptions> {
  save: Destination;
  prolific?: Given<typeof saveOptions>["prolific"] & Required<Pick<ExitCodes, "completion_code">>;
}

export interface StudyOptions
  extends Omit<Given<typeof studyOptions>, keyof SaveOptions>, SaveOptions {
  tasks: readonly StudyTask[];
  bonus?: Given<typeof studyOptions>["bonus"] & { amount: BonusFunction };
}
