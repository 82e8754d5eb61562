// What can be answered in each response mode, and what counts as right.
import { type Channel, type Choice, DETECTION_OUTCOMES, yesNoJudge } from "@jspsych-memory/core";
import { confidence, ratingChoices, ratingOf } from "@jspsych-memory/core/ratings";

import type { RecognitionSetup } from "./columns";
import { createLabeller } from "./label";

const plain = (...answers: string[]): Choice[] => answers.map((name) => ({ name, response: name }));
const CHOICES = {
  two_choice: plain("seen", "new"),
  seen_only: plain("seen"),
  similar: plain("seen", "similar", "new"),
};

const [judgeAnswer, judgeSilence] = (["unanswered", "no"] as const).map((silence) =>
  yesNoJudge({ yes: "seen", no: "new", silence }),
);

const isRepeat = (itemType: string): boolean => itemType === "target" || itemType === "vigilance";

export const channel: Channel<RecognitionSetup> = {
  answers: ["seen", "new", "similar"],
  outcomes: DETECTION_OUTCOMES,
  scoredApart: { vigilance: "target" },
  createLabeller,
  choices: ({ answer_mode: mode, rating_scale }) =>
    mode === "rating" ? ratingChoices(rating_scale!) : CHOICES[mode ?? "two_choice"],
  rightAnswer: (kind) => (isRepeat(kind) ? "seen" : kind === "lure" ? "similar" : "new"),

  // For d′, "similar" is a way of saying that the item is no repeat.
  judge: ({ item_type, response, cut_short }, { answer_mode }) =>
    (answer_mode === "seen_only" ? judgeSilence : judgeAnswer)({
      item_type: isRepeat(item_type) ? "target" : item_type,
      response: response === "similar" ? "new" : response,
      cut_short,
    }),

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
