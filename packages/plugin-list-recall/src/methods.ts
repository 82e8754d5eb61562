import { plural, writeMethods } from "@jspsych-memory/core";
import {
  describeEncoding,
  describeJudgements,
  describePool,
  describeSurprise,
  describeTestSteps,
  nounOf,
  poolReferences,
} from "@jspsych-memory/paradigms/lists";
import { describeRecallScoring } from "@jspsych-memory/paradigms/recall";

import { recallPool, recallRotation, turnOf } from "./lists";
import type { RecallSettings } from "./options";

const KAHANA =
  "Kahana, M. J. (1996). Associative retrieval processes in free recall. Memory & Cognition, 24(1), 103–109.";
const POLYN =
  "Polyn, S. M., Norman, K. A., & Kahana, M. J. (2009). A context maintenance and retrieval model of " +
  "organizational processes in free recall. Psychological Review, 116(1), 129–156.";

export function describe(settings: RecallSettings): string {
  const {
    studied,
    lists,
    recall_duration: duration,
    min_recall_duration: least,
    practice,
  } = settings;
  const isFree = settings.recall === "free";
  const noun = nounOf(settings);
  const pair = noun === "word" ? "word pair" : `${noun}–word pair`;
  return writeMethods(settings, {
    procedure: [
      `Participants studied ${plural(lists, "list")} of ${plural(studied, isFree ? noun : pair)}.`,
      ...describePool(settings, recallPool(settings).length, !isFree),
      ...describeEncoding({ ...settings, turn: turnOf(settings) }, recallRotation(settings)),
      describeSurprise(settings),
      isFree
        ? `Participants then typed ${noun === "word" ? "the list's words" : "their names"} in any order, ` +
          `one at a time, for ${duration! / 1000} s` +
          `${least === undefined ? "" : `; they could stop after ${least / 1000} s`}.`
        : "Participants were then given the first part of each pair, in random order, " +
          `and typed the second${duration ? ` within ${duration / 1000} s` : ""}.`,
      ...describeTestSteps(settings),
    ],
    practice: [
      practice &&
        `Before the task, they practised on lists of ${practice.items} ${isFree ? "words" : "pairs"} ` +
          `until they recalled ${Math.round(100 * practice.criterion)}% of one, ` +
          `for at most ${plural(practice.attempts, "list")}; practice was not analysed.`,
    ],
    scoring: [
      describeRecallScoring(settings),
      describeJudgements(settings),
      isFree &&
        "Lag-CRP (Kahana, 1996) and temporal clustering (Polyn et al., 2009) used strict scoring, and left out " +
          "transitions to or from an intrusion or a repetition.",
    ],
    references: [...poolReferences(settings), ...(isFree ? [KAHANA, POLYN] : [])],
  });
}
