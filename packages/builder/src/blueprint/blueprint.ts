// A study as plain data. It is stored in a study's builder.json, so later versions must go on reading it.
import {
  checkOptions,
  type Declared,
  type Given,
  type GivenBy,
  isRecord,
  listOf,
  objectOf,
  oneOf,
  POOL_KINDS,
  recordOf,
  type Rule,
  rule,
  trueOrFalse,
  wholeNumber,
} from "@jspsych-memory/core";
import { TASK_NAMES, taskNamed } from "@jspsych-memory/tasks";

import { isMediaPath } from "../stimuli/media";
import { HOSTS } from "./hosts";
import { RECRUITERS } from "./recruiters";

export const BLUEPRINT_FORMAT = 3;
export const MAX_BLUEPRINT_SESSIONS = 100;

/** The packs in the folder `languages`. */
export const LANGUAGES: Record<string, string> = {
  en: "English",
  es: "Spanish",
  fr: "French",
  de: "German",
  pt: "Portuguese",
  zh: "Simplified Chinese",
  ar: "Arabic",
};

export type GivenOptions = Record<string, unknown>;
// A draft may be unfinished, so these rules check only its shape. `problemsOf` says what it lacks.
const text = rule<string>("text", (value) => typeof value === "string");
const record = rule<GivenOptions>("an object", isRecord);

/** By default it takes a list that is far too long for a study, which is still a draft to be kept. */
const list = <R extends Rule>(item: R, min = 0, max = 1e6): Rule<GivenBy<R>[]> =>
  listOf(item, min, max) as Rule<GivenBy<R>[]>;

function shape<Needed extends Declared, Optional extends Declared = Record<never, Rule>>(
  needed: Needed,
  optional?: Optional,
): Rule<{ [Name in keyof Needed]: GivenBy<Needed[Name]> } & Given<Optional>> {
  return objectOf({ ...needed, ...optional }, Object.keys(needed)) as never;
}

const texts = list(text);
const mediaPath = rule<string>("a path in pictures/ or sounds/", (value) =>
  isMediaPath(String(value)),
);

const placed = {
  /** A factor and a level: only that group gets this step. */
  only: list(text, 2, 2) as Rule<[string, string]>,
  /** The sessions that have this step, in rising order. Without the list, all do. */
  sessions: list(wholeNumber(1, MAX_BLUEPRINT_SESSIONS), 0, MAX_BLUEPRINT_SESSIONS),
  /** The step does not stay with its task through breaks and shuffling. */
  apart: trueOrFalse,
};

const pool = shape(
  // The `sheet` is a list, or a table with headings.
  { kind: oneOf(...POOL_KINDS), sheet: text },
  {
    /** The researcher's answer about a line that could be a heading or an item. */
    heading: shape({ line: text, isHeading: trueOrFalse }),
    /** In a list of words, commas `split` its lines or leave them `whole`. `exact` keeps even a number or bullet. */
    lines: oneOf("split", "whole", "exact"),
    /** The files that were added to this step: what the sheet calls each, and where it lies in the study. */
    files: list(shape({ name: text, path: mediaPath })),
    /** Words that are never studied, for a test that needs new ones. Without them, the sheet supplies those too. */
    newWords: texts,
    /** The pool has a template's examples, which the researcher's first files replace. */
    isExample: trueOrFalse,
  },
);

const anything = rule<unknown>("anything", () => true);

/** An option's value for each level of a factor, or without a `factor` for each session. An entry with no value means the default. */
const variation = shape(
  { values: list(shape({ level: text }, { value: anything })) },
  { factor: text },
);

const named = { name: text, prompt: text };

/** A step's `settings` are the other options of the study's `questionnaire` or `numberQuestion`. */
const STEP_RULES = {
  task: shape(
    { kind: oneOf("task"), task: oneOf<string>(...TASK_NAMES), options: record },
    {
      ...placed,
      pool,
      /** The options that differ by group or session. The values of `words` are sheets, in place of the pool's. */
      varied: recordOf(variation, "an object with an entry for each option"),
      /** Pools of other kinds than the chosen one, kept in case they are chosen again. */
      otherPools: list(pool, 0, POOL_KINDS.length),
      /** Settings that are switched off, kept in case they are switched on again. */
      aside: record,
      /** Each session is the same, with no carried level and no other words. */
      repeats: trueOrFalse,
      /** The kind of study that was chosen, what it was last fitted to, and the options that it then set. */
      preset: shape({ name: text, fittedTo: text, options: record }),
    },
  ),
  question: shape(
    { kind: oneOf("question"), ...named, answer: oneOf("scale", "choice", "text"), options: texts },
    {
      ...placed,
      /** Further questions with the same answers, on the same page. */
      more: texts,
      /** The numbers that a scale's points are stored as. They are kept as typed, and so may be wrong. */
      values: anything,
      optional: trueOrFalse,
    },
  ),
  questionnaire: shape(
    { kind: oneOf("questionnaire"), ...named, sheet: text, options: texts, settings: record },
    placed,
  ),
  number: shape({ kind: oneOf("number"), ...named, settings: record }, placed),
  check: shape({ kind: oneOf("check"), prompt: text, options: texts, answer: text }, placed),
  text: shape({ kind: oneOf("text"), prompt: text }, placed),
};

/** The researcher's own stimuli. */
export type Pool = GivenBy<typeof pool>;
export type Variation = GivenBy<typeof variation>;
export type Step = GivenBy<(typeof STEP_RULES)[keyof typeof STEP_RULES]>;
export type TaskStep = GivenBy<typeof STEP_RULES.task>;
export type QuestionStep = GivenBy<typeof STEP_RULES.question>;
export type QuestionnaireStep = GivenBy<typeof STEP_RULES.questionnaire>;
export type NumberStep = GivenBy<typeof STEP_RULES.number>;
/** A step whose answers fill columns. */
export type AskingStep = QuestionStep | QuestionnaireStep | NumberStep;

const blueprintRule = shape(
  {
    format: oneOf(1, 2, BLUEPRINT_FORMAT),
    seed: text,
    lang: oneOf(...Object.keys(LANGUAGES)),
    /** Markdown, like the debrief and the text steps. Its first line is the heading. */
    consent: text,
    debrief: text,
    steps: list(rule<Step>("an object", isRecord)),
    factors: list(shape({ name: text, levels: texts }, { counterbalancing: trueOrFalse })),
    screening: list(shape({ ...named, options: texts, accept: texts })),
    /** Options of the study that are copied into its script unchanged. */
    options: record,
    host: oneOf(...Object.keys(HOSTS)),
    recruiter: oneOf(...Object.keys(RECRUITERS)),
    /** What the host and the recruiter need, by the names of their fields. */
    details: rule<Record<string, string | undefined>>(
      "an object of strings",
      (value) => isRecord(value) && Object.values(value).every((each) => typeof each === "string"),
    ),
  },
  // The boxes are statements under the consent form. `aside` has the settings that are switched off.
  { boxes: texts, optionalBoxes: texts, sessions: record, bonus: record, aside: record },
);
export type Blueprint = GivenBy<typeof blueprintRule>;

export function checkBlueprint(owner: string, given: unknown): Blueprint {
  if (isRecord(given) && Number(given.format) > BLUEPRINT_FORMAT)
    throw new Error(
      `${owner}: a later version of jspsych-memory built this study. Open it with that version.`,
    );
  const blueprint = checkOptions(owner, blueprintRule, given);
  for (const step of blueprint.steps) {
    checkOptions(owner, shape({ kind: oneOf(...Object.keys(STEP_RULES)) }), { kind: step.kind });
    checkOptions(owner, STEP_RULES[step.kind], step);
  }
  return blueprint;
}

export const isTask = (step: Step): step is TaskStep => step.kind === "task";

export const STEP_TITLES = {
  question: "Question",
  number: "Number",
  questionnaire: "Questionnaire",
  check: "Attention check",
  text: "Text",
};

const startOf = (text: string): string =>
  text
    .replace(/^#+ |\*\*|\\/gm, "")
    .replace(/^(.{20,40})\s.{5,}$/s, "$1…")
    .slice(0, 60);

export function stepTitle(step: Step): string {
  if (isTask(step)) {
    const {
      title,
      metadata: { variants },
    } = taskNamed(step.task);
    return variants?.titles[variants.of(step.options)] ?? title;
  }
  const about =
    step.kind === "questionnaire" ? step.name.replaceAll("_", " ") : startOf(step.prompt);
  return STEP_TITLES[step.kind] + (about && `: ${about}`);
}
