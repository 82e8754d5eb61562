// Options as Build's form shows them: each rule, with the words from its doc comment.
import { type Declared, inWords } from "@jspsych-memory/core";
import { numberOptions, questionnaireOptions, studyOptions } from "@jspsych-memory/study/checks";
import { taskNamed } from "@jspsych-memory/tasks";

import allWords from "./words.json";

/** `npm run reference` writes these, and scripts/reference/form-words.js says from which tags. */
interface Words {
  label?: string;
  help?: string;
  /** The unit that stands behind its box. */
  suffix?: string;
  /** What an empty box means. */
  empty?: string;
  /** The labels of its values, or of its parts. */
  names?: Record<string, string | undefined>;
  inner?: Record<string, Words | undefined>;
}

export type FormOption = Declared[string] &
  Omit<Words, "label" | "inner"> & {
    label: string;
    isOffered: boolean;
    /** Its parts, or those of each of its rows. */
    inner?: FormOptions;
  };
export type FormOptions = Record<string, FormOption>;

const OF_STUDY: Record<string, Declared | undefined> = {
  study: studyOptions,
  questionnaire: questionnaireOptions,
  number: numberOptions,
};

function withWords(declared: Declared, { inner = {}, names }: Words = {}): FormOptions {
  const options = Object.entries(declared).map(([name, rule]): [string, FormOption] => {
    const [words, row] = [inner[name], rule.item ?? rule.named ?? rule];
    const parts = row.parts ?? row.entries;
    const label = words?.label ?? names?.[name] ?? inWords(name);
    return [
      name,
      {
        ...rule,
        ...words,
        label,
        isOffered: Boolean(words),
        inner: parts && withWords(parts, words),
      },
    ];
  });
  return Object.fromEntries(options);
}

const known = new Map<string, FormOptions>();

/** `owner` is a task's name, or `study`, `questionnaire` or `number`. */
export function formOptions(owner: string): FormOptions {
  const inner = (allWords as Record<string, Words["inner"]>)[owner];
  if (!known.has(owner))
    known.set(owner, withWords(OF_STUDY[owner] ?? taskNamed(owner).options, { inner }));
  return known.get(owner)!;
}

/** The option at a path such as `tests.0.name`, or else the innermost one that the path leads to. */
export function optionAt(options: FormOptions, path: string): FormOption | undefined {
  const [name, ...rest] = path.split(".");
  const option = Object.hasOwn(options, name) ? options[name] : undefined;
  const within = rest.slice((option?.item ?? option?.named) ? 1 : 0).join(".");
  return (option?.inner && optionAt(option.inner, within)) || option;
}

/** The options that get a field. One that is not offered gets one while it is `given`, so that it can be cleared. */
export const offeredNames = (options: FormOptions, given: object = {}): string[] =>
  Object.keys(options).filter(
    (name) => options[name].isOffered || (name in given && options[name].kind !== "object"),
  );
