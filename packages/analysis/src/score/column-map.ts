// How a researcher describes a yes/no task from any other jsPsych study.
import { checkOptions, listOf, objectOf, recordOf, rule, someText } from "@jspsych-memory/core";

/** A row matches if each named column has one of the listed values. */
export type Match = Record<string, unknown[]>;

export interface ColumnMap {
  participant?: string;
  where?: Match;
  target: Match;
  /** By default, any other row that is not blank where `target` looks. */
  nontarget?: Match;
  yes: Match;
  no: Match;
  rt?: string;
  /** By default `stimulus`. */
  stimulus?: string;
}

const values = listOf(
  rule(
    "text, a number, true, false or null",
    (value) => value === null || typeof value !== "object",
  ),
  1,
  10_000,
);
const match = recordOf(values, 'columns with their values, such as { "response": ["j"] }');
const schema = objectOf(
  {
    participant: someText,
    where: match,
    target: match,
    nontarget: match,
    yes: match,
    no: match,
    rt: someText,
    stimulus: someText,
  },
  ["target", "yes", "no"],
);

export function checkMap(name: string, given: unknown): ColumnMap {
  return checkOptions(name, schema, given) as ColumnMap;
}
