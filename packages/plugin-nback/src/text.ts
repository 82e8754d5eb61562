import { loadText } from "@jspsych-memory/runtime";
import { soundText } from "@jspsych-memory/runtime/sound";

export const text = {
  ...loadText,
  ...soundText,
  title: "N-back",
  intro: "Items come one at a time. For each, decide whether it is the same as the one {n} back.",
  intro_zero: "Items come one at a time. For each, decide whether it is one particular item.",
  case_rule: "Capitals do not matter: b matches B.",
  question_zero: "Is it this one? {target}",
  question_zero_file: "Is it the one to look out for?",
  question_one: "Same as the one before?",
  question_many: "Same as {n} back?",
  image: "Picture {number}",
  sound: "Sound {number}",
  pace_rule:
    "The items keep their own pace. You can answer until the next one comes. No answer counts as “no match”.",
  match_only_rule:
    "The items keep their own pace. Answer only when there is a match. You have until the next one comes.",
};
