import * as v from "valibot";

import { type GivenBy, type Rule, showValue } from "./rules";

export function optionError(owner: string, option: string, problem: string): Error {
  return new Error(`${owner}: option "${option}" ${problem}.`);
}

/** Throws an error that names the first bad option and what would work. */
export function checkOptions<R extends Rule>(
  owner: string,
  { schema }: R,
  options: unknown,
): GivenBy<R> {
  const issue = v.safeParse(schema as v.GenericSchema, options, { abortEarly: true }).issues?.[0];
  if (!issue) return options;
  const problem =
    issue.type !== "strict_object"
      ? `must be ${issue.message}, but it is ${showValue(issue.input)}`
      : issue.expected === "never"
        ? `is unknown. The names are ${issue.message}`
        : "is missing";
  throw optionError(owner, v.getDotPath(issue) ?? "options", problem);
}

/** Refuses options that `option` would silently override. */
export function refuseTogether<Options extends object>(
  owner: string,
  options: Options,
  option: keyof Options & string,
  others: (keyof Options & string)[],
): void {
  const clash = options[option] && others.find((other) => options[other] !== undefined);
  if (clash) throw optionError(owner, clash, `cannot be used with "${option}": leave one out`);
}

export function checkInstance(
  owner: string,
  jsPsych: { finishTrial?: unknown; version?(): string } | undefined,
): void {
  if (typeof jsPsych?.finishTrial !== "function")
    throw new Error(`${owner}: the first argument must be the jsPsych instance, then the options.`);
  const version = jsPsych.version?.() ?? "older";
  if (!(parseInt(version) >= 8))
    throw new Error(
      `${owner} needs jsPsych 8 or later, but this page has loaded version ${version}.`,
    );
}
