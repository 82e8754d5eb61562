// Source text that gives each group and session its own value.
import { groupBy } from "@jspsych-memory/core";

import type { Who } from "../blueprint/variations";
import { literal, property } from "./source";

/** Source text, and the fields of the task function's argument that it uses. */
export interface Source {
  text: string;
  needs: string[];
}

/** Tests a factor's level, or without a `factor` the session. */
export function isAmong(factor: string | undefined, values: unknown[]): Source {
  const subject = factor === undefined ? "session" : `conditions${property(factor)}`;
  return {
    text:
      values.length === 1
        ? `${subject} === ${literal(values[0])}`
        : `${literal(values)}.includes(${subject})`,
    needs: [factor === undefined ? "session" : "conditions"],
  };
}

/** Tests only what the cases' texts really differ by. The cases name the same factors, in the same order. */
export function choiceOf(cases: (Who & Source)[], isInner = false): Source {
  if (cases.every(({ text }) => text === cases[0].text)) return cases[0];
  const [factor] = cases[0].levels[0] ?? [];
  const byValue = [...groupBy(cases, ({ levels, session }) => levels[0]?.[1] ?? session)].map(
    ([value, own]) => {
      const rest = own.map((each) => ({ ...each, levels: each.levels.slice(1) }));
      return { value, ...choiceOf(rest, true) };
    },
  );
  const branches = [...groupBy(byValue, ({ text }) => text).values()];
  if (branches.length === 1) return byValue[0];
  const tests = branches.slice(0, -1).map((own) =>
    isAmong(
      factor,
      own.map(({ value }) => value),
    ),
  );
  const text = branches
    .map(([{ text: own }], at) => (tests[at] ? `${tests[at].text} ? ${own}` : own))
    .join(" : ");
  return {
    text: isInner ? `(${text})` : text,
    needs: [...tests, ...byValue].flatMap(({ needs }) => needs),
  };
}
