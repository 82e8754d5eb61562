import {
  aFunction,
  blankDuration,
  blockCount,
  blockOptions,
  byDefault,
  commonOptions,
  commonParameters,
  type Filled,
  type Given,
  keysOption,
  listOf,
  MAX_ITEMS,
  practiceOptions,
  rule,
  someText,
  stimulusDuration,
  switchOr,
  trueOrFalse,
  wholeNumber,
  wholeObjectOf,
} from "@jspsych-memory/core";
import { sequences } from "@jspsych-memory/paradigms/nback";

import { type BlockContent, DEFAULT_LEVELS, FILLS, SHAPES, symbolsIn } from "./levels";

export const NAME = "flashback";

// A filler must differ from the n + 1 items before it, and there are six shapes.
const load = wholeNumber(1, 4);

const symbol = rule<string, "text">(
  `a fill (${FILLS.join(", ")}) and a shape (${SHAPES.join(", ")}), as in "solid-star"`,
  (value) => symbolsIn(FILLS).includes(value as string),
  "text",
);

const level = wholeObjectOf({
  n: load,
  items: wholeNumber(3, MAX_ITEMS),
  targets: wholeNumber(1, MAX_ITEMS),
  lures: wholeNumber(0, MAX_ITEMS),
  fill_varies: trueOrFalse,
  stimulus_duration: stimulusDuration,
  blank_duration: blankDuration,
});

const keyOptions = {
  /**
   * The keys of `match` and `no_match`.
   * @form Answer keys: Buttons on the screen work too.
   */
  keys: keysOption({ match: "ArrowLeft", no_match: "ArrowRight" }),
};

export const options = {
  ...commonOptions,
  ...blockOptions,
  ...keyOptions,
  /**
   * The first level. For a returning participant, give their last `next_level`. @default 3
   * @form First level: Higher levels have a greater load, more lures and less time.
   */
  level: wholeNumber(1, 100),
  /**
   * Test blocks, 100 at most. @default 5
   * @form Blocks: A block is one unbroken series of shapes. @unit blocks
   */
  blocks: blockCount,
  /**
   * `false` holds the level. @default `true`
   * @form Adapt the level: The level rises after a good block, and falls after a poor one.
   * @empty yes
   */
  adaptive: trueOrFalse,
  /** A participant's id. This browser then remembers their level, and starts there next time. */
  remember_level: someText,
  /**
   * Another table, easiest first. A row has `n` (1 to 4), `items`, `targets`, `lures`, `fill_varies`, `stimulus_duration` and
   * `blank_duration`. @default the table above
   * @form Your own levels: A row for each level, easiest first.
   * @empty
   * @names n = Load (n); items = Items; targets = Matches; lures = Lures; fill_varies = The fill varies; stimulus_duration =
   * Time on screen; blank_duration = Gap between items
   */
  levels: listOf(level, 1, 100),
  /**
   * How long a shape is shown at every level, in ms. @default the level's
   * @form Time on screen: How long each shape is shown, at every level.
   */
  stimulus_duration: stimulusDuration,
  /**
   * The blank screen after each item, in ms. @default the level's
   * @form Gap between items: The empty screen after each shape, at every level.
   */
  blank_duration: blankDuration,
  /**
   * A fixed list of stimuli such as `"solid-star"`, or one list for each block. It holds the level.
   * @form Your own sequence: The shapes in order, such as solid-star. The level then stays the same.
   */
  sequence: sequences(symbol),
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
  /** A function from a block's `{ n, items, targets, lures, fill_varies }` to its weight. @default D, above */
  difficulty: aFunction<(block: BlockContent) => number>(),
  /** A function from a difficulty to the J that it predicts. @default E, above */
  expected: aFunction<(difficulty: number) => number>(),
};

const [, , firstLevel] = DEFAULT_LEVELS;

export const parameters = {
  /** A fill and a shape, such as `"solid-star"`. */
  stimulus: symbol,
  ...commonParameters,
  ...keyOptions,
  /** The load: how far back a target repeats. */
  n: byDefault(firstLevel.n, load),
  /** How long the shape is shown, in ms. */
  stimulus_duration: byDefault(firstLevel.stimulus_duration, stimulusDuration),
  /** The blank screen after each item, in ms. */
  blank_duration: byDefault(firstLevel.blank_duration, blankDuration),
};

export interface FlashbackOptions extends Given<typeof options> {}

export interface FlashbackSettings extends Filled<typeof options> {
  level: number;
  blocks: number;
  adaptive: boolean;
  sequence?: string[][];
}
