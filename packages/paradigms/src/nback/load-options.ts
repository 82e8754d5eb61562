// The options of an n-back whose researcher sets the loads, whatever its stimuli.
import {
  blankDuration,
  blockCount,
  blockOptions,
  byDefault,
  commonOptions,
  commonParameters,
  either,
  type Filled,
  isRecord,
  keysOption,
  listOf,
  MAX_BLOCKS,
  MAX_ITEMS,
  numberFrom,
  objectOf,
  oneOf,
  orNull,
  practiceOptions,
  stimulusDuration,
  switchOr,
  trueOrFalse,
  wholeNumber,
  wholeObjectOf,
} from "@jspsych-memory/core";

import { scheduleOptions } from "./options";

const load = wholeNumber(0, 9);
const lureCount = wholeNumber(0, MAX_ITEMS);

/** A fixed blank, or one that is drawn for each item. */
export const jitteredBlank = either(
  isRecord,
  wholeObjectOf({ min: stimulusDuration, max: stimulusDuration }),
  blankDuration,
);

const streamOptions = {
  /**
   * The keys of `match` and `no_match`.
   * @form Answer keys: Buttons on the screen work too.
   */
  keys: keysOption({ match: "m", no_match: "n" }),
  /**
   * With `"match_only"` (go/no-go), the participant presses for a match, and otherwise does nothing.
   * @form How people answer: Whether a non-match needs a press too.
   * @names two_choice = Match or no match; match_only = Press only for a match
   */
  response_mode: byDefault("two_choice", oneOf("two_choice", "match_only")),
  /**
   * Shows a cross in the middle during each blank.
   * @form Fixation cross: Shows a cross between the items.
   */
  fixation: byDefault(false, trueOrFalse),
};

export const loadOptions = {
  ...commonOptions,
  ...blockOptions,
  ...streamOptions,
  /**
   * The load, from 0 to 9. A list gives one block at each load. With more `blocks`, the list repeats.
   * @form Load (n): How many items back a match is. List several, such as 1, 2, 3, to compare loads. @unit back
   */
  n: byDefault(2, either(Array.isArray, listOf(load, 1, MAX_BLOCKS), load)),
  /**
   * The order of the loads: `"fixed"` (as listed), `"random"` or `"latin-square"` (counterbalanced over participants, in
   * rotation if their ids are numbers). If you set this or use a 0-back, each load gets its own instructions.
   * @form Order of the loads: With several loads, each gets its own instructions.
   * @names fixed = As listed; random = Random; latin-square = Counterbalanced
   */
  load_order: oneOf("fixed", "random", "latin-square"),
  /**
   * Test blocks, 100 at most. @default one for each load, or 5 if adaptive
   * @form Blocks: A block is one unbroken series of items. @unit blocks
   */
  blocks: blockCount,
  /**
   * Items in a block, including the first n, which are not scored. @default 30
   * @form Items in a block: The first n cannot be matches, and are not scored. @unit items
   */
  items: wholeNumber(3, MAX_ITEMS),
  /**
   * Targets in a block. @default 9 per 28 scored items
   * @form Matches in a block: How many items repeat the one n back. @unit items
   */
  targets: wholeNumber(1, MAX_ITEMS),
  /**
   * Lures in a block. With `null`, their number is random. A 0-back has none. @default 4 per 28 scored items
   * @form Lures in a block: A lure matches one step too early or too late. Type none to leave their number to chance. @unit
   * items
   */
  lures: orNull(lureCount),
  /**
   * Lures at each lag, in place of `lures`, such as `{ "n-1": 1, "n+1": 3 }`. @default any mix
   * @form Lures by position: Sets the two kinds of lure separately, in place of their total.
   * @names n-1 = One too recent; n+1 = One too far back
   */
  lure_lags: objectOf({ "n-1": lureCount, "n+1": lureCount }),
  /**
   * Adapts `n` between blocks: `true`, or an object with the settings below.
   * @form Adapt the load: The load rises after a good block, and falls after a poor one.
   */
  adaptive: byDefault(
    false,
    switchOr({
      /**
       * A block with at least this balanced accuracy raises n by one.
       * @form Harder from: The load rises after a block with at least this accuracy. @unit (0 to 1)
       */
      up: byDefault(0.9, numberFrom(0, 1)),
      /**
       * A block below this lowers n by one.
       * @form Easier below: The load falls after a block below this accuracy. @unit (0 to 1)
       */
      down: byDefault(0.7, numberFrom(0, 1)),
      /**
       * The lowest load.
       * @form Lowest load: The load never falls below this. @unit back
       */
      min_n: byDefault(1, wholeNumber(1, 9)),
      /**
       * The highest load.
       * @form Highest load: The load never rises above this. @unit back
       */
      max_n: byDefault(6, wholeNumber(1, 9)),
    }),
  ),
  /**
   * A short block with feedback, repeated until it is passed: `true`, or an object with the settings below.
   * @form Practice: A short block with feedback, repeated until it is passed.
   */
  practice: byDefault(
    false,
    switchOr({
      ...practiceOptions,
      /**
       * The load to practise. @default the first block's
       * @form Load of the practice: An easier load can help people to learn the rule. @unit back
       */
      n: load,
      /**
       * Gives practice before the first block of each load. @default on if each load has its own instructions
       * @form Practise each load: Gives a practice before the first block of each load.
       * @empty yes, if each load has its own instructions
       */
      each_load: trueOrFalse,
    }),
  ),
  /**
   * Shows the participant how they did after each block.
   * @form Feedback after each block: Shows people how they did.
   */
  block_feedback: byDefault(false, trueOrFalse),
  ...scheduleOptions,
};

export const loadParameters = {
  ...commonParameters,
  ...streamOptions,
  /** The load: how far back a target repeats. */
  n: byDefault(2, load),
};

export type Blank = number | { min: number; max: number };

export interface LoadSettings extends Filled<typeof loadOptions> {
  blocks: number;
  stimulus_duration: number;
  blank_duration: Blank;
  sequence?: (string | number)[][];
}

/** About 200 scored items, with Match on the left as in the other tasks. */
export const LOAD_RECIPE = {
  practice: true,
  blocks: 7,
  rest_duration: 10000,
  match_side: "left",
  keys: { match: "ArrowLeft", no_match: "ArrowRight" },
};
