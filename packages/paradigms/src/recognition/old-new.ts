// The answers of a recognition test: seen or new, a rating, or seen, similar or new.
import {
  type Channel,
  checkKeys,
  type Choice,
  keyName,
  type Keys,
  keysOption,
  listOf,
  NO_ANSWER,
  oneOf,
  optionError,
  plannedLabeller,
  range,
  type Setup,
  type SimulatedItem,
} from "@jspsych-memory/core";

import { DETECTION_OUTCOMES } from "../detection/detection";
import {
  answersOf,
  type DetectionObserver,
  observe,
  type SimulatedChoices,
} from "../detection/observer";
import { yesNoJudge } from "../detection/yes-no";
import { confidence, confidenceOf, ratingChoices, ratingOf } from "./scale";

export type OldNewSetup = Setup & { answer_mode?: string | null; rating_scale?: number | null };

export const USUAL_RATINGS = 6;
export const SIMILAR_KEY = "b";

export const oldNewOptions = {
  /**
   * The number of ratings, from sure new to sure seen: 4, 6 or 8. @default 6, where there are ratings
   * @form Points of the rating: From sure new to sure seen.
   * @empty 6
   */
  ratings: oneOf(4, 6, 8),
  /**
   * The keys of `seen` and `new`, and of `similar`, which is `"b"` by default.
   * @form Answer keys: Buttons on the screen work too.
   */
  keys: keysOption({ seen: "s", new: "n" }, "similar"),
  /**
   * The keys of the ratings, or of the levels of confidence, from left to right. @default the number keys
   * @form Keys of the rating: From left to right.
   */
  rating_keys: listOf(keyName, 2, 8),
};

/** `count` is how many numbered buttons there are. */
export function checkAnswerKeys(
  owner: string,
  options: {
    response_mode: string;
    keys: Keys;
    rating_keys?: readonly string[];
    trigger_key?: string;
  },
  count: number,
): void {
  const { response_mode: mode, rating_keys, trigger_key } = options;
  if (rating_keys && rating_keys.length !== count)
    throw optionError(owner, "rating_keys", `must be a list of ${count} keys`);
  const numbered = rating_keys ?? range(count).map((at) => String(at + 1));
  const own =
    mode === "rating"
      ? {}
      : { ...(mode === "similar" && { similar: SIMILAR_KEY }), ...options.keys };
  checkKeys(owner, { ...own, ...Object.fromEntries(numbered.entries()) }, trigger_key);
}

const plain = (...answers: string[]): Choice[] => answers.map((name) => ({ name, response: name }));
const CHOICES: Record<string, Choice[]> = {
  two_choice: plain("seen", "new"),
  seen_only: plain("seen"),
  similar: plain("seen", "similar", "new"),
};

const [judgeAnswer, judgeSilence] = (["unanswered", "no"] as const).map((silence) =>
  yesNoJudge({ yes: "seen", no: "new", silence }),
);

/** What an observer with this evidence answers. */
export function chooseOldNew(
  evidence: number,
  observer: DetectionObserver,
  { answer_mode: mode, rating_scale: scale }: OldNewSetup,
): SimulatedChoices {
  const rating = scale ? ratingOf(evidence, observer, scale) : 0;
  if (mode === "rating") return { first: `rating_${rating}` };
  const isSimilar = mode === "similar" && evidence > -observer.similar_width;
  return {
    first: evidence > 0 ? "seen" : isSimilar ? "similar" : "new",
    followUp: scale ? `confidence_${confidenceOf(rating, scale)}` : undefined,
  };
}

/** `scoredApart` are the task's own item types, each with the usual type that it is judged as. */
export function oldNewChannel(scoredApart: Record<string, string>): Channel<OldNewSetup> {
  const usual = (kind: string): string => scoredApart[kind] ?? kind;
  const channel: Channel<OldNewSetup> = {
    answers: ["seen", "new", "similar"],
    createLabeller: plannedLabeller,
    outcomes: DETECTION_OUTCOMES,
    scoredApart,
    choices: ({ answer_mode: mode, rating_scale }) =>
      mode === "rating" ? ratingChoices(rating_scale!) : CHOICES[mode ?? "two_choice"],
    rightAnswer: (kind, { answer_mode }) =>
      usual(kind) === "target"
        ? "seen"
        : kind === "lure" && answer_mode === "similar"
          ? "similar"
          : "new",

    // For d′, "similar" is a way of saying that the item is no repeat.
    judge: ({ item_type, response, cut_short }, { answer_mode }) =>
      (answer_mode === "seen_only" ? judgeSilence : judgeAnswer)({
        item_type: usual(item_type),
        response: response === "similar" ? "new" : response,
        cut_short,
      }),

    silenceMeans: ({ answer_mode }) => (answer_mode === "seen_only" ? "new" : undefined),
    simulate({
      label: { item_type, lag },
      setup,
      observer,
      random,
    }: SimulatedItem<OldNewSetup, DetectionObserver>) {
      const felt = observe(observer, { item_type: usual(item_type), lag }, setup, random);
      return felt
        ? answersOf(channel, setup, chooseOldNew(felt.evidence, observer, setup), felt.rt)
        : NO_ANSWER;
    },
    followUp: ({ answer_mode, rating_scale }, response) =>
      rating_scale && answer_mode !== "rating" ? confidence(rating_scale, response) : undefined,
    unansweredColumns: ({ answer_mode, rating_scale }) =>
      rating_scale
        ? { rating: null, ...(answer_mode !== "rating" && { confidence_rt: null }) }
        : undefined,
  };
  return channel;
}
