import { plural, writeMethods } from "@jspsych-memory/core";
import {
  describeEncoding,
  describeJudgements,
  describePool,
  describeScale,
  describeSurprise,
  describeTestSteps,
  nounOf,
  poolReferences,
} from "@jspsych-memory/paradigms/lists";
import { describeRecallScoring } from "@jspsych-memory/paradigms/recall";

import { learningPool, lengthOf, newItemsOf, rotationOf } from "./lists";
import type { Actions, LearningSettings } from "./options";
import { FEEDBACK_MS } from "./plan";
import {
  judgementsOf,
  listNames,
  type ProcedureStep,
  spansSessions,
  stepsOf,
  sumsOf,
  testsOf,
} from "./procedure";

function describeActions(
  settings: LearningSettings,
  step: ProcedureStep,
  { study, judge, test, feedback }: Actions,
): string {
  const { duration, lures_from, list } = step;
  const sums = sumsOf(settings, step, { study, test });
  const fresh = plural(newItemsOf(settings, list), "new item");
  const tests = {
    free: `typed free recall for ${settings.recall_duration / 1000} s`,
    cued: `typed cued recall in random order${duration ? `, at ${duration} ms for each item` : ""}`,
    recognition: `yes/no recognition among ${lures_from ? `the items of list ${lures_from} and ` : ""}${fresh}`,
  };
  const parts = [
    study &&
      `study${duration ? ` at ${duration} ms for each item` : ""}${step.order === "new" ? " in a new order" : ""}`,
    judge &&
      `a judgement of each ${settings.pairs ? "pair from its first part" : "item"} (“${judge.question}”; ${describeScale(judge)})`,
    sums && `${sums / 1000} s of judging sums`,
    test &&
      tests[test] +
        (!feedback
          ? ""
          : test === "cued"
            ? `, with the pair as feedback for ${duration ? "the last " : ""}${FEEDBACK_MS} ms`
            : ", with feedback"),
  ];
  return parts.filter(Boolean).join(", then ");
}

function describeStep(settings: LearningSettings, step: ProcedureStep): string {
  const { name, list, session, times, until, by_condition } = step;
  const what = by_condition
    ? `${Object.entries(by_condition)
        .map(
          ([condition, own]) =>
            `for the ${condition} items, ${describeActions(settings, step, own)}`,
        )
        .join("; ")} (in blocks, whose order was counterbalanced)`
    : describeActions(settings, step, step);
  const often = until
    ? `, repeated until ${Math.round(100 * until)}% was right, at most ${times} times`
    : times > 1
      ? `, ${times} times`
      : "";
  return (
    `The step “${name}” (list ${list}${spansSessions(settings) ? `, session ${session}` : ""}${often}) ` +
    `consisted of ${by_condition ? "the following: " : ""}${what}.`
  );
}

export function describe(settings: LearningSettings): string {
  const { pairs, practice } = settings;
  const steps = stepsOf(settings);
  const tests = testsOf(settings);
  const lists = listNames(settings).map(
    (list) =>
      `list ${list}, of ${plural(lengthOf(settings, list), nounOf(settings) + (pairs ? " pair" : ""))}`,
  );
  return writeMethods(settings, {
    procedure: [
      `Participants learnt ${lists.join(", and ")}.`,
      ...describePool(settings, learningPool(settings).length, pairs),
      ...describeEncoding({ ...settings, distractor_duration: 0 }, rotationOf(settings)),
      ...steps.map((step) => describeStep(settings, step)),
      steps.some(({ times, study, order }) => times > 1 && study && order !== "new") &&
        "Unless stated otherwise, a list was studied in the same order each time.",
      describeSurprise(settings),
      ...describeTestSteps(settings),
    ],
    practice: [
      practice &&
        `Before the task, they practised on at most ${plural(practice.attempts, "list")} of ${practice.items} items; ` +
          "practice was not analysed.",
    ],
    scoring: [
      tests.some((test) => test !== "recognition") && describeRecallScoring(settings),
      tests.includes("recognition") &&
        "Recognition was scored as d′, with the log-linear correction.",
      describeJudgements(settings, judgementsOf(settings)),
    ],
    references: poolReferences(settings),
  });
}
