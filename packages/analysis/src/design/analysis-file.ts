// The analysis file: what a researcher decides about an analysis, in a form that can be preregistered.
import {
  checkOptions,
  type Given,
  isRecord,
  listOf,
  objectOf,
  oneOf,
  recordOf,
  rule,
  someText,
  trueOrFalse,
} from "@jspsych-memory/core";

import { MEASURES } from "../measures";
import { checkRules, type ExclusionRule } from "../people/exclusions";
import { looseName } from "../read/table";

const MOST_FACTORS = 20;

const names = listOf(someText, 0, MOST_FACTORS);
const level = rule<string | number | boolean>("text, a number, true or false", (value) =>
  ["string", "number", "boolean"].includes(typeof value),
);
const entries = {
  format: oneOf(1),
  rules: listOf(rule("a rule", isRecord), 0, 100),
  between: names,
  within: names,
  ignore: names,
  measure: oneOf(...Object.keys(MEASURES)),
  over: someText,
  pool: trueOrFalse,
  order: recordOf(listOf(level, 1, 500), "an object with a list of levels for each factor"),
  labels: recordOf(
    recordOf(someText, "an object with a new name for each level"),
    "an object with the new names of each factor's levels",
  ),
};

export type AnalysisFile = Omit<Given<typeof entries>, "rules"> & { rules?: ExclusionRule[] };

export function checkAnalysis(owner: string, given: unknown): AnalysisFile {
  if (isRecord(given) && Number(given.format) > 1)
    throw new Error(`${owner} has format ${given.format}, so it needs a newer jspsych-memory.`);
  const { rules, ...file } = checkOptions(owner, objectOf(entries), given);
  const placed = [file.between, file.within, file.ignore].flatMap((list) => list ?? []);
  const twice = placed.find((name, at) =>
    placed.slice(0, at).map(looseName).includes(looseName(name)),
  );
  if (twice)
    throw new Error(
      `${owner}: "${twice}" stands twice under "between", "within" and "ignore". Give it one place.`,
    );
  return { ...file, rules: rules?.length ? checkRules(owner, rules) : undefined };
}

/** The columns that the file makes factors of. */
export function factorsNamedIn(file: AnalysisFile = {}): string[] {
  return [...(file.between ?? []), ...(file.within ?? [])];
}
