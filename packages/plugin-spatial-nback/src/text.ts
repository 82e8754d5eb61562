import { loadText } from "@jspsych-memory/runtime";

export const text = {
  ...loadText,
  title: "Spatial memory",
  intro:
    "Squares light up one at a time. For each, decide whether it is in the same place as the one {n} back.",
  intro_zero:
    "Squares light up one at a time. For each, decide whether it is in one particular place.",
  question_zero: "Is it this place? {target}",
  question_one: "Same place as the one before?",
  question_many: "Same place as {n} back?",
  cell: "Row {row}, column {column}",
  pace_rule:
    "The squares keep their own pace. You can answer until the next one lights up. No answer counts as “no match”.",
  match_only_rule:
    "The squares keep their own pace. Answer only when there is a match. You have until the next one lights up.",
  percentile: "As a rough guide, that is better than about {percent} of untrained adults.",
};
