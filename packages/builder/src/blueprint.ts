// A study as plain data. It is stored in a study's builder.json, so later versions must go on reading it.
import {
  checkOptions,
  isRecord,
  listOf,
  objectOf,
  oneOf,
  POOL_KINDS,
  rule,
  trueOrFalse,
  wholeObjectOf,
} from "@jspsych-memory/core";
import { TASK_NAMES } from "@jspsych-memory/tasks";

import { HOSTS } from "./hosts";
import { isMediaPath } from "./media-paths";
import { RECRUITERS } from "./recruiters";

export const BLUEPRINT_FORMAT = 2;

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

export type Options = Record<string, unknown>;
export const ANSWER_KINDS = ["scale", "choice", "text"] as const;

interface Placed {
  /** A factor and a level: only that group gets this step. */
  only?: [string, string];
  /** It does not stay with its task through breaks and shuffling. */
  apart?: boolean;
}

/** The researcher's own stimuli. */
export interface Pool {
  kind: (typeof POOL_KINDS)[number];
  /** A list, or a table with headings. */
  sheet: string;
  /** The researcher's answer about a line that could be a heading or an item. */
  heading?: { line: string; isHeading: boolean };
  /** The files that were added to this step: what the sheet calls each, and where it lies in the study. */
  files?: { name: string; path: string }[];
}

export interface TaskStep extends Placed {
  kind: "task";
  task: string;
  options: Options;
  pool?: Pool;
  /** Material of another kind, and settings that are switched off. They wait to be switched on again. */
  otherPools?: Pool[];
  aside?: Options;
  /** Each session is the same, with no carried level and no other words. */
  repeats?: boolean;
}

export interface QuestionStep extends Placed {
  kind: "question";
  name: string;
  prompt: string;
  /** Further questions with the same answers, on the same page. */
  more?: string[];
  answer: (typeof ANSWER_KINDS)[number];
  /** An empty one is a point of a scale that has no label. */
  options: string[];
  optional?: boolean;
}

export interface CheckStep extends Placed {
  kind: "check";
  prompt: string;
  options: string[];
  answer: string;
}

export interface TextStep extends Placed {
  kind: "text";
  prompt: string;
}

export type Step = TaskStep | QuestionStep | CheckStep | TextStep;

export interface Blueprint {
  format: 1 | typeof BLUEPRINT_FORMAT;
  seed: string;
  lang: string;
  /** Plain text. Its first line is the heading. */
  consent: string;
  debrief: string;
  steps: Step[];
  factors: { name: string; levels: string[]; counterbalancing?: boolean }[];
  screening: { name: string; prompt: string; options: string[]; accept: string[] }[];
  /** Options of the study that stand in its script as they are. */
  options: Options;
  sessions?: Options;
  bonus?: Options;
  /** Settings that are switched off. */
  aside?: Options;
  host: string;
  recruiter: string;
  /** What the host and the recruiter need, by the names of their fields. */
  details: Record<string, string | undefined>;
}

// A draft may be unfinished, so these check only its shape. `problemsOf` says what it lacks.
const text = rule("text", (value) => typeof value === "string");
const texts = listOf(text, 0, 1000);
const record = rule("an object", isRecord);
const mediaPath = rule("a path in pictures/ or sounds/", (value) => isMediaPath(String(value)));
const placed = { only: listOf(text, 2, 2), apart: trueOrFalse, kind: text };
const pool = objectOf(
  {
    kind: oneOf(...POOL_KINDS),
    sheet: text,
    heading: wholeObjectOf({ line: text, isHeading: trueOrFalse }),
    files: listOf(wholeObjectOf({ name: text, path: mediaPath }), 0, 1e6),
  },
  ["kind", "sheet"],
);
const STEP_RULES = {
  task: objectOf(
    {
      ...placed,
      task: oneOf(...TASK_NAMES),
      options: record,
      pool,
      otherPools: listOf(pool, 0, POOL_KINDS.length),
      aside: record,
      repeats: trueOrFalse,
    },
    ["task", "options"],
  ),
  question: objectOf(
    {
      ...placed,
      name: text,
      prompt: text,
      more: texts,
      answer: oneOf(...ANSWER_KINDS),
      options: texts,
      optional: trueOrFalse,
    },
    ["name", "prompt", "answer", "options"],
  ),
  check: objectOf({ ...placed, prompt: text, options: texts, answer: text }, [
    "prompt",
    "options",
    "answer",
  ]),
  text: objectOf({ ...placed, prompt: text }, ["prompt"]),
};
const required = {
  format: oneOf(1, BLUEPRINT_FORMAT),
  seed: text,
  lang: oneOf(...Object.keys(LANGUAGES)),
  consent: text,
  debrief: text,
  steps: listOf(record, 0, 300),
  factors: listOf(
    objectOf({ name: text, levels: texts, counterbalancing: trueOrFalse }, ["name", "levels"]),
    0,
    20,
  ),
  screening: listOf(
    objectOf({ name: text, prompt: text, options: texts, accept: texts }, [
      "name",
      "prompt",
      "options",
      "accept",
    ]),
    0,
    100,
  ),
  options: record,
  host: oneOf(...Object.keys(HOSTS)),
  recruiter: oneOf(...Object.keys(RECRUITERS)),
  details: rule(
    "an object of strings",
    (value) => isRecord(value) && Object.values(value).every((each) => typeof each === "string"),
  ),
};

export function checkBlueprint(owner: string, given: unknown): Blueprint {
  if (isRecord(given) && Number(given.format) > BLUEPRINT_FORMAT)
    throw new Error(
      `${owner}: a later version of jspsych-memory built this study. Open it with that version.`,
    );
  const schema = objectOf(
    { ...required, sessions: record, bonus: record, aside: record },
    Object.keys(required),
  );
  const blueprint = checkOptions(owner, schema, given) as unknown as Blueprint;
  for (const step of blueprint.steps) {
    checkOptions(owner, objectOf({ kind: oneOf(...Object.keys(STEP_RULES)) }, ["kind"]), {
      kind: step.kind,
    });
    checkOptions(owner, STEP_RULES[step.kind], step);
  }
  return blueprint;
}

export const isTask = (step: Step): step is TaskStep => step.kind === "task";
