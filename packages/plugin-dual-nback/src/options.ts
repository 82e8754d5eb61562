import {
  blankDuration,
  blockOptions,
  byDefault,
  commonOptions,
  commonParameters,
  type Filled,
  type Given,
  keysOption,
  MAX_BLOCKS,
  oneOf,
  orNull,
  practiceOptions,
  soundOptions,
  SPOKEN_LETTERS,
  stimulusDuration,
  switchOr,
  trueOrFalse,
  wholeNumber,
} from "@jspsych-memory/core";
import { jitteredBlank, loadOptions } from "@jspsych-memory/paradigms/nback";

export const NAME = "dual-nback";

/** The cells of a 3 × 3 grid, row by row, around its empty middle. */
export const PLACES = [0, 1, 2, 3, 5, 6, 7, 8];

const MAX_SCORED = 200;
const load = wholeNumber(1, 9);

const itemOptions = {
  /**
   * The keys of `position` and `sound`, each pressed only for a match.
   * @form Answer keys: Each is pressed only for a match.
   */
  keys: keysOption({ position: "a", sound: "l" }),
  /**
   * How long the square is lit, in ms.
   * @form Time on screen: How long each square is lit.
   */
  stimulus_duration: byDefault(500, stimulusDuration),
  /**
   * Shows a cross in the middle during each blank.
   * @form Fixation cross: Shows a cross between the items.
   */
  fixation: byDefault(true, trueOrFalse),
};

// There is no one Match button to put on a side.
const { match_side: _, ...withoutSide } = commonOptions;

export const options = {
  ...withoutSide,
  ...blockOptions,
  /**
   * The load, 1 to 9, or the first load if it adapts.
   * @form Load (n): How many items back a match is. If the load adapts, it starts here. @unit back
   */
  n: byDefault(2, load),
  /**
   * Test blocks.
   * @form Blocks: A block is one unbroken series of items. @unit blocks
   */
  blocks: byDefault(20, wholeNumber(1, MAX_BLOCKS)),
  /**
   * Scored items in a block. n unscored items come before them.
   * @form Scored items in a block: Another n items come before them. @unit items
   */
  scored_items: byDefault(20, wholeNumber(4, MAX_SCORED)),
  /**
   * Targets in each stream of a block.
   * @form Matches in a block: For the places, and as many for the letters. @unit items
   */
  targets: byDefault(6, wholeNumber(1, MAX_SCORED)),
  /**
   * How many targets are a match in both streams at once. @default a third of `targets`
   * @form Double matches: How many are a match of place and letter at once. @unit items
   * @empty a third of the matches
   */
  both_targets: wholeNumber(0, MAX_SCORED),
  /**
   * Lures in each stream of a block. With `null`, their number is random.
   * @form Lures in a block: A lure matches one step too early or too late. @unit items
   * @empty left to chance
   */
  lures: byDefault(null, orNull(wholeNumber(0, MAX_SCORED))),
  /**
   * Adapts `n` between blocks: `true`, `false`, or an object with the settings below.
   * @form Adapt the load: The load rises after a good block, and falls after a poor one.
   */
  adaptive: byDefault(
    true,
    switchOr({
      /**
       * n goes up after a block with fewer mistakes than this in each stream.
       * @form Harder below: The load rises if places and letters each had fewer mistakes than this. @unit mistakes
       */
      up: byDefault(3, wholeNumber(1, MAX_SCORED)),
      /**
       * n goes down after a block with more mistakes than this.
       * @form Easier above: The load falls after more mistakes than this. @unit mistakes
       */
      down: byDefault(5, wholeNumber(0, 2 * MAX_SCORED)),
      /**
       * Whether `down` counts both streams' mistakes together. Otherwise either stream can lower n.
       * @form Add up both kinds of mistake: Otherwise places or letters alone can lower the load.
       */
      summed: byDefault(true, trueOrFalse),
      /**
       * The lowest load.
       * @form Lowest load: The load never falls below this. @unit back
       */
      min_n: byDefault(1, load),
      /**
       * The highest load.
       * @form Highest load: The load never rises above this. @unit back
       */
      max_n: byDefault(9, load),
    }),
  ),
  /**
   * `"written"` shows the letters in the middle of the grid, in place of their sounds. `"either"` offers written letters to
   * someone who cannot hear the spoken ones.
   * @form Letters: Written letters stand in the middle of the grid.
   * @names spoken = Spoken; written = Written; either = Spoken, or written for those who cannot hear
   */
  letters: byDefault("spoken", oneOf("spoken", "written", "either")),
  ...soundOptions,
  ...itemOptions,
  /**
   * The blank screen after each item, in ms. For jitter, give a range: `{ min: 2000, max: 3000 }`.
   * @form Gap between items: For a gap that varies, type a range such as 2 to 3 s.
   */
  blank_duration: byDefault(2500, jitteredBlank),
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
    }),
  ),
  /**
   * Shows the participant how they did after each block.
   * @form Feedback after each block: Shows people how they did.
   */
  block_feedback: loadOptions.block_feedback,
};

export const parameters = {
  /** The cell to light, from 0, row by row. The middle one, 4, is never lit. */
  position_stimulus: oneOf(...PLACES),
  /** The letter: C, H, K, L, Q, R, S or T. */
  sound_stimulus: oneOf(...SPOKEN_LETTERS),
  ...commonParameters,
  /** The load: how far back a target repeats. */
  n: byDefault(2, load),
  /** `"spoken"` or `"written"`. @default what the sound check decided, or else `"spoken"` */
  letters: oneOf("spoken", "written"),
  ...itemOptions,
  /** The blank screen after each item, in ms. */
  blank_duration: byDefault(2500, blankDuration),
};

export interface DualNbackOptions extends Given<typeof options> {}
export type DualSettings = Filled<typeof options> & { both_targets: number };
