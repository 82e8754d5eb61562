// Errors about options are written for programmers. This puts them in the words of Build's form.
import { inWords, messageOf, OptionError, POOL_KINDS } from "@jspsych-memory/core";
import type { ShortageTerms } from "@jspsych-memory/paradigms/pools";

import { FieldError } from "../checks/field-error";
import { type FormOption, formOptions, type FormOptions, optionAt } from "./options";
import { lacksUnit, timeInWords, toText, valueInWords } from "./typed-values";

const isPool = (name: string): boolean => (POOL_KINDS as readonly string[]).includes(name);
const nounOf = (kind: string): string => (kind === "images" ? "pictures" : kind);

/** The options and all their parts, by name. The outermost come first. */
const flattened = (options: FormOptions = {}): [string, FormOption][] => [
  ...Object.entries(options),
  ...Object.values(options).flatMap(({ inner }) => flattened(inner)),
];

/** Finds an option that a sentence names: a part beside the one at `path`, or else any. */
function finder(options: FormOptions, path: string): (name: string) => FormOption | undefined {
  const beside = path.includes(".") ? optionAt(options, path.replace(/\.\w+$/, ""))?.inner : {};
  const all = [...Object.entries(beside ?? {}), ...flattened(options)];
  return (name) =>
    name.includes(".") ? optionAt(options, name) : all.find(([own]) => own === name)?.[1];
}

const labelOf = (name: string, option?: FormOption): string =>
  isPool(name) ? `your own ${nounOf(name)}` : `“${option?.label ?? inWords(name)}”`;

/** A task's sentence may mention its options as code does: `"n"`, `items: 20`, `foil: "new"` or `announce_test`. */
const MENTION =
  /(?<!\b(?:has|is|which|both|choose|list|name) )"([a-z_.]+)"|\b([a-z_]+): (true|false|null|\d+|"[\w-]+")|(?<!")\b([a-z]+_[a-z_]+)\b(?!")/g;

function withLabels(problem: string, options: FormOptions, path: string): string {
  const find = finder(options, path);
  const valueNames = flattened(options).flatMap(([, { values, names }]) =>
    values ? Object.entries(names ?? {}) : [],
  );
  return problem.replace(MENTION, (mention, quoted, given, value, bare) => {
    const name: string = quoted ?? given ?? bare;
    const option = find(name);
    const choice = quoted && valueNames.find(([own]) => own === name)?.[1];
    if (!option) return choice ? `“${choice}”` : mention;
    if (!given) return labelOf(name, option);
    if (value === "true" || value === "false")
      return `${labelOf(name, option)} ${value === "true" ? "ticked" : "unticked"}`;
    const words = valueInWords(option, JSON.parse(value));
    return `${labelOf(name, option)} at ${option.values ? `“${words}”` : words}`;
  });
}

/** Rewrites what a rule expects, such as "a number from 16 to 600000, or null". */
function expectedInWords(expected: string, option?: FormOption): string {
  const time = (_: string, low: string, high: string): string =>
    `a time from ${timeInWords(Number(low))} to ${timeInWords(Number(high))}`;
  return (option?.unit ? expected.replace(/a number from (\d+) to (\d+)/g, time) : expected)
    .replace("an object with min, max", "a range such as 1 to 2 s")
    .replace(/(\w+)_(?=\w)/g, "$1 ")
    .replace('"ArrowLeft"', '"Left arrow"');
}

/** The words that follow the field's label. `typed` is the value in the form. */
function problemOf(
  { option: path, problem, fault }: OptionError,
  options: FormOptions,
  typed: unknown,
): string {
  const { expected, value, clashesWith } = fault;
  const option = optionAt(options, path);
  if (clashesWith)
    return `cannot be used with ${labelOf(clashesWith, finder(options, path)(clashesWith))}. Clear one of the two`;
  if (expected && isPool(path) && option?.size && Array.isArray(value))
    return `needs ${option.size.join(" to ")} ${nounOf(path)}, and has ${value.length}`;
  if (option?.unit && typeof value === "string" && lacksUnit(value))
    return `needs a unit. Type ${value} s for seconds, or ${value} ms for milliseconds`;
  if (expected) {
    const shown = option ? toText(typeof value === "object" ? typed : value, option) : value;
    return `must be ${expectedInWords(expected, option)}, but it is ${shown || "empty"}`;
  }
  // The form has no field for the stimuli of the practice.
  const advised = problem
    .replace(/^is "([\w-]+)"/, (all, name) =>
      option?.names?.[name] ? `is “${option.names[name]}”` : all,
    )
    .replace(
      /Give them in "practice\.(\w+)"/,
      (_, kind) => `Untick “Practice”, or add more ${nounOf(kind)}`,
    );
  return withLabels(advised, options, path);
}

/** The field that an error belongs beside, if any, and its text. `given` has the values that were checked. */
export function inFormWords(
  error: unknown,
  options: FormOptions = {},
  given?: unknown,
): { option?: string; text: string } {
  if (error instanceof FieldError) return { option: error.field, text: error.message };
  if (!(error instanceof OptionError)) return { text: messageOf(error).replace(/^[\w-]+: /, "") };
  const { option } = error;
  const path = option.split(".");
  const typed = path.reduce((part, name) => (part as Record<string, unknown>)?.[name], given);
  const isItemSheet = option === "items" && options.items?.item;
  const problem = problemOf(error, isItemSheet ? {} : options, typed).replace(/\bnull\b/g, "none");
  return isItemSheet || isPool(path[0])
    ? { option: "sheet", text: `The list ${problem}.` }
    : { option, text: `${labelOf(path.at(-1)!, optionAt(options, option))} ${problem}.` };
}

export const SHORTAGE_IN_FORM: ShortageTerms = {
  task: ({ title }) => title,
  length: ({ name }, option, value) => `${labelOf(option, formOptions(name)[option])} at ${value}`,
  kind: nounOf,
  reuse: "tick “Allow items that were met before” under More settings",
};
