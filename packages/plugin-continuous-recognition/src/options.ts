import {
  ANTICIPATION_MS,
  blankDuration,
  byDefault,
  commonOptions,
  commonParameters,
  type Filled,
  type Given,
  listOf,
  MAX_ITEMS,
  milliseconds,
  oneOf,
  orNull,
  ownStimuli,
  practiceOptions,
  propertyName,
  type Settings,
  someText,
  stimulusDuration,
  switchOr,
  trueOrFalse,
  wholeNumber,
  wholeObjectOf,
} from "@jspsych-memory/core";
import { stimulusList } from "@jspsych-memory/paradigms/detection";
import { reuseOptions } from "@jspsych-memory/paradigms/pools";
import { oldNewOptions, similarityOptions } from "@jspsych-memory/paradigms/recognition";

import { RESPONSE_MODES } from "./columns";

export const NAME = "continuous-recognition";

const MAX_POOL = 100_000;
const [words, images] = [ownStimuli("words", 2, MAX_POOL), ownStimuli("images", 2, MAX_POOL)];
const upToMaxItems = wholeNumber(1, MAX_ITEMS);
const lagRange = { min: upToMaxItems, max: upToMaxItems };
const lagBin = wholeObjectOf({ ...lagRange, count: upToMaxItems });
const lives = orNull(wholeNumber(1, 20));

const itemOptions = {
  /**
   * `"two_choice"` asks seen or new. `"seen_only"` has just one key, and needs a `stimulus_duration`. `"rating"` asks for a
   * confidence rating. `"similar"` adds lookalikes, and asks seen, similar or new.
   * @form How people answer: Pressing only for a repeat needs a time on screen.
   * @names two_choice = Seen or new; seen_only = Press only for a repeat; rating = A confidence rating;
   * similar = Seen, similar or new
   */
  response_mode: byDefault("two_choice", oneOf(...RESPONSE_MODES)),
  /**
   * Asks how sure the participant is after each answer. With 6 `ratings`, there are 3 levels of confidence.
   * @form Ask how sure they are: A second question after each answer.
   */
  confidence: byDefault(false, trueOrFalse),
  ...oldNewOptions,
  /**
   * The longer side of every picture, in pixels. Pictures shrink in a smaller window. @default its own size, up to 800
   * @form Size of the pictures: The longer side. Pictures shrink in a smaller window. @unit pixels
   */
  image_size: wholeNumber(16, 4000),
  /**
   * `null` shows an item until it is answered. A number of ms sets a fixed pace, and an item that is unanswered when its blank
   * ends counts as wrong.
   * @form Time on screen: With a time, an item that is not answered counts as wrong.
   * @empty until it is answered
   */
  stimulus_duration: byDefault(null, orNull(stimulusDuration)),
  /**
   * The blank after an item, in ms.
   * @form Gap between items: The empty screen after each item.
   */
  blank_duration: byDefault(250, blankDuration),
  /**
   * When there is no time limit, presses faster than this many ms are ignored, as are those within 400 ms of the last
   * answer. 0 accepts every press.
   */
  min_rt: byDefault(ANTICIPATION_MS, milliseconds(0, 5000)),
};

export const options = {
  ...commonOptions,
  ...itemOptions,
  /**
   * How many mistakes end the task. `null` gives a fixed length. Lives are off by default if you set `lags`, `sequence`,
   * `balance_by`, `confidence` or `response_mode`, or give your items roles. @default 3
   * @form Mistakes allowed: The task ends after this many. Type none to give everyone the same length. @unit mistakes
   */
  lives,
  /**
   * How many items are shown: an even number, at most twice the pool. With `lags`, the default is about 2.5 times the number
   * of repeats. @default 100, or up to 498 with lives
   * @form Items shown: Half of them are repeats. @unit items
   * @empty 100, or more if mistakes end the task
   */
  items: wholeNumber(4, MAX_ITEMS),
  /**
   * Your own words, in any alphabet: text, or objects with a `stimulus` and its properties. Two that differ only in case
   * are refused. @default our pool
   */
  words,
  /** Image URLs in place of words. */
  images,
  ...reuseOptions,
  /** Words or URLs to leave out, such as those of an earlier study. */
  exclude_words: listOf(someText, 0, MAX_POOL),
  /** Splits the pool into this many parallel forms, which share no item. A study does that by itself. */
  forms: wholeNumber(1, 100),
  /** Which form to use: 1, 2 and so on. */
  form: wholeNumber(1, 100),
  /**
   * Ranges of lags, each `{ min, max, count }`, where `count` is its number of repeats. No word then repeats twice.
   * @form Distance between repeats: A row for each range of lags. The lag counts the items from a first showing to its repeat.
   * @names min = Shortest lag; max = Longest lag; count = Repeats
   */
  lags: listOf(lagBin, 1, 20),
  /**
   * A property of the items. Each of its values gets equally many repeats in every range of lags, and equally many new items.
   * @form Compare by: A column of your list, such as valence. Each of its values gets equally many repeats and new items.
   */
  balance_by: propertyName,
  /**
   * With the response mode `"similar"`: how many lures there are for each repeat. @default 1
   * @form Lookalikes for each repeat: Only where people answer seen, similar or new. @unit items
   */
  lures_per_repeat: wholeNumber(1, 5),
  ...similarityOptions,
  /**
   * `{ count, min, max }`: easy repeats after a lag from `min` to `max`. They check attention, and do not count toward d′.
   * @form Attention checks: Easy repeats after a few items, which do not count toward the score.
   * @names min = Shortest lag; max = Longest lag; count = Repeats
   */
  vigilance: lagBin,
  /**
   * The participant's number, from 0. Targets are then chosen in rotation, not at random. @default the seed, if that is a
   * whole number
   */
  turn: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  /**
   * Your own fixed order of words or picture URLs. The task works out which are repeats.
   * @form Your own sequence: The words or files in order. The task works out which are repeats.
   */
  sequence: stimulusList(someText),
  /**
   * A short block with feedback, repeated until it is passed: `true`, or an object with the settings below.
   * @form Practice: A short block with feedback, repeated until it is passed.
   */
  practice: byDefault(
    false,
    switchOr({
      ...practiceOptions,
      /** Words to use only in practice. @default ours, or unused words of yours */
      words,
      /** Pictures to use only in practice. @default unused ones of yours */
      images,
    }),
  ),
};

export const parameters = {
  /** A word, or an image's URL. */
  stimulus: someText,
  ...commonParameters,
  ...itemOptions,
  /** `"image"` treats `stimulus` as a URL. Preload it with jsPsych's preload plugin. */
  stimulus_type: byDefault("word", oneOf("word", "image")),
  /** The number of errors that ends the timeline that holds this trial. */
  lives,
  /** With `"similar"`: the stimulus that this one resembles. It is a lure if that has been shown. */
  similar_to: orNull(someText),
  /** `{ min, max }`: a repeat at such a lag is a vigilance repeat. */
  vigilance: wholeObjectOf(lagRange),
  /** The item's category, which gets a summary of its own. */
  category: orNull(someText),
};

export interface ContinuousRecognitionOptions extends Given<typeof options> {}

export interface RecognitionSettings
  extends Filled<typeof options>, Pick<Settings, "pool_share" | "deal"> {
  lives: number | null;
  sequence?: string[];
}

export type Practice = Exclude<RecognitionSettings["practice"], false>;
