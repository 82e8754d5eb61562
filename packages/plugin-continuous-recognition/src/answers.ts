// What can be answered in each response mode, and what counts as right.
import {
  type Answer,
  type Channel,
  type Choice,
  type FollowUp,
  isRepeat,
  type Observer,
  optionError,
  range,
  yesNoJudge,
} from "@jspsych-memory/core";

import type { RecognitionSetup } from "./columns";
import { createLabeller } from "./label";

const CRITERION_GAP = 0.5;

const plain = (...answers: Answer[]): Choice[] => answers.map((name) => ({ name, response: name }));
const CHOICES = {
  two_choice: plain("seen", "new"),
  seen_only: plain("seen"),
  similar: plain("seen", "similar", "new"),
};

const [judgeAnswer, judgeSilence] = (["unanswered", "no"] as const).map((silence) =>
  yesNoJudge({ yes: "seen", no: "new", silence }),
);

/** The upper half of the scale is "seen". */
function ratingChoices(scale: number): Choice[] {
  return range(scale).map((at) => ({
    name: `rating_${scale - at}`,
    response: at < scale / 2 ? "seen" : "new",
    columns: { rating: scale - at },
  }));
}

function ratingOf(evidence: number, observer: Observer, scale: number): number {
  const middle = scale / 2 - 1;
  const {
    rating_criteria: criteria = range(scale - 1).map((at) => (at - middle) * CRITERION_GAP),
  } = observer;
  const rises = criteria.every((each, at) => at === 0 || each >= criteria[at - 1]);
  if (criteria.length !== scale - 1 || criteria[middle] !== 0 || !rises) {
    const wanted = `must be ${scale - 1} rising numbers with 0 in the middle, for ${scale} ratings`;
    throw optionError("observer", "rating_criteria", wanted);
  }
  return 1 + criteria.filter((each) => evidence > each).length;
}

/** Asked after seen or new. It gives the same ratings as one step does. */
function confidence(scale: number): FollowUp {
  const half = scale / 2;
  return {
    choices: (response) =>
      range(half).map((at) => ({
        name: `confidence_${at + 1}`,
        response,
        columns: { rating: response === "seen" ? half + 1 + at : half - at },
      })),
    choose: (evidence, observer) =>
      `confidence_${Math.abs(ratingOf(evidence, observer, scale) - half - 0.5) + 0.5}`,
  };
}

export const channel: Channel<RecognitionSetup> = {
  answers: ["seen", "new", "similar"],
  createLabeller,
  choices: ({ answer_mode: mode, rating_scale }) =>
    mode === "rating" ? ratingChoices(rating_scale!) : CHOICES[mode ?? "two_choice"],
  rightAnswer: (kind) => (isRepeat(kind) ? "seen" : kind === "lure" ? "similar" : "new"),

  // For d′, "similar" is a way of saying that the item is no repeat.
  judge: (item, { answer_mode }) =>
    (answer_mode === "seen_only" ? judgeSilence : judgeAnswer)(
      item.response === "similar" ? { ...item, response: "new" } : item,
    ),

  choose(evidence, observer, { answer_mode: mode, rating_scale }) {
    if (mode === "rating") return `rating_${ratingOf(evidence, observer, rating_scale!)}`;
    if (evidence > 0) return "seen";
    return mode === "similar" && evidence > -observer.similar_width ? "similar" : "new";
  },

  followUp: ({ answer_mode, rating_scale }) =>
    rating_scale && answer_mode !== "rating" ? confidence(rating_scale) : undefined,
  unansweredColumns: ({ answer_mode, rating_scale }) =>
    rating_scale
      ? { rating: null, ...(answer_mode !== "rating" && { confidence_rt: null }) }
      : undefined,
};
