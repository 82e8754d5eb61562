import {
  ANTICIPATION_MS,
  blankDuration,
  byDefault,
  commonOptions,
  commonParameters,
  type Filled,
  type Given,
  keysOption,
  listOf,
  MAX_ITEMS,
  numberFrom,
  oneOf,
  orNull,
  practiceOptions,
  someText,
  stimulusDuration,
  stimulusList,
  switchOr,
  wholeNumber,
  wholeObjectOf,
} from "@jspsych-memory/core";

export const NAME = "continuous-recognition";

const MAX_POOL = 100_000;
const pool = listOf(someText, 2, MAX_POOL);
const upToMaxItems = wholeNumber(1, MAX_ITEMS);
const lives = orNull(wholeNumber(1, 20));

const itemOptions = {
  /** The keys of `seen` and `new`. */
  keys: keysOption({ seen: "s", new: "n" }),
  /**
   * `null` shows an item until it is answered. A number of ms sets a fixed pace: an answer then counts
   * until the blank ends, and an unanswered item is an error.
   */
  stimulus_duration: byDefault(null, orNull(stimulusDuration)),
  /** The blank after an item, in ms. */
  blank_duration: byDefault(250, blankDuration),
  /**
   * A self-paced item ignores a press in its first `min_rt` ms, or within 400 ms of the last answer,
   * and counts it in `early_presses`. With 0 it takes every press.
   */
  min_rt: byDefault(ANTICIPATION_MS, numberFrom(0, 5000)),
};

export const options = {
  ...commonOptions,
  ...itemOptions,
  /** The errors that end the run. `null` gives a fixed length. @default 3, or `null` with `lags` or `sequence` */
  lives,
  /**
   * The length: even, and at most twice the pool. With `lags`, about 2.5 for each repeat.
   * @default 498, or 100 without lives
   */
  items: wholeNumber(4, MAX_ITEMS),
  /** Your own words, in any script. Two that differ only in case are refused. @default our pool */
  words: pool,
  /** Image URLs in place of words. */
  images: pool,
  /** Words or URLs to leave out, such as those of an earlier session. */
  exclude_words: listOf(someText, 0, MAX_POOL),
  /** Splits the pool into this many forms that share no word. */
  forms: wholeNumber(1, 100),
  /** The form to use, from 1. */
  form: wholeNumber(1, 100),
  /** Exact counts of repeats in lag bins, each `{ min, max, count }`. A word is then repeated at most once. */
  lags: listOf(wholeObjectOf({ min: upToMaxItems, max: upToMaxItems, count: upToMaxItems }), 1, 20),
  /** A fixed list, which the task labels. With `images`, it lists URLs. */
  sequence: stimulusList(someText),
  /** A short block with feedback, repeated until it is passed: `true`, or an object with the settings below. */
  practice: byDefault(
    false,
    switchOr({
      ...practiceOptions,
      /** Words for practice alone. @default ours, or those of your pool that the test leaves over */
      words: pool,
      /** Images for practice alone. @default those that the test leaves over */
      images: pool,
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
};

export interface ContinuousRecognitionOptions extends Given<typeof options> {}

export interface RecognitionSettings extends Filled<typeof options> {
  lives: number | null;
  sequence?: string[];
}

export type Practice = Exclude<RecognitionSettings["practice"], false>;
