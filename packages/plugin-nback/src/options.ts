import {
  blankDuration,
  byDefault,
  either,
  type Filled,
  type Given,
  isRecord,
  oneOf,
  ownStimuli,
  propertyName,
  recordOf,
  someText,
  soundOptions,
  stimulusDuration,
  trueOrFalse,
} from "@jspsych-memory/core";
import {
  jitteredBlank,
  loadOptions,
  loadParameters,
  type LoadSettings,
  sequences,
} from "@jspsych-memory/paradigms/nback";

export const NAME = "nback";

/** A filler has to differ from three earlier items. */
export const FEWEST_STIMULI = 4;

const itemOptions = {
  /**
   * How long an item is shown, in ms. A sound plays to its end, or until the next item starts.
   * @form Time on screen: How long each item is shown. A sound plays to its end.
   */
  stimulus_duration: byDefault(500, stimulusDuration),
  /**
   * Shows each letter in upper or lower case at random. Case is then ignored in matching.
   * @form Mix upper and lower case: People then cannot match letters by their shape.
   */
  mixed_case: byDefault(false, trueOrFalse),
};

const stimulusOptions = {
  /**
   * `"letters"` are the 20 consonants without Y, `"digits"` are 1 to 9, and `"spoken-letters"` are C, H, K, L, Q, R, S and T
   * as sounds. @default letters
   * @form Items: What people see or hear.
   * @names letters = Letters; digits = Digits; spoken-letters = Spoken letters
   * @empty Letters
   */
  stimuli: oneOf("letters", "digits", "spoken-letters"),
  /** Your own words, 4 or more. An entry may be `{ stimulus: "joy", valence: "positive" }`. */
  words: ownStimuli("words", FEWEST_STIMULI),
  /** The URLs of your own pictures, 4 or more. */
  images: ownStimuli("images", FEWEST_STIMULI),
  /** The URLs of your own sounds, 4 or more. */
  sounds: ownStimuli("sounds", FEWEST_STIMULI),
  /**
   * A property of your stimuli, such as `"valence"`. Each block has only one of its values, and each value comes at each load,
   * in random order.
   * @form Separate blocks by: A column of your list, such as valence. Each block has only one of its values.
   */
  block_by: propertyName,
  /**
   * A property of your stimuli, such as `"identity"`. Two items match if they share its value, and the instructions use its
   * name. @default a match is the same stimulus
   * @form Match by: A column of your list, such as identity. Two items match if they share its value.
   * @empty the same item
   */
  match_by: propertyName,
  /**
   * A property of your stimuli. Targets, lures and all non-targets are each spread evenly over its values.
   * @form Compare by: A column of your list. Matches and other items are spread evenly over its values.
   */
  balance_by: propertyName,
  /**
   * Makes the 0-back's target a kind of stimulus, such as any tool. Name the property, such as `"category"`. @default the same
   * as `match_by`
   * @form Kind of target in a 0-back: A column of your list, if people watch for a kind of item, such as any tool.
   * @empty as in Match by
   */
  zero_back_by: propertyName,
  /**
   * What the participant watches for in a 0-back: a stimulus, or a value of `zero_back_by`. With `block_by`, give one for each
   * kind of block: `{ faces: "f1.png", tools: "t4.png" }`. @default the letter X, or your first stimulus
   * @form Target of a 0-back: What people watch for. With separate blocks, give one for each, as in “faces: ana, tools: saw”.
   */
  zero_back_target: either(
    isRecord,
    recordOf(someText, "a target for each kind of block"),
    someText,
  ),
  ...soundOptions,
};

export const options = {
  ...loadOptions,
  ...stimulusOptions,
  ...itemOptions,
  /**
   * The blank screen after each item, in ms. For jitter, give a range: `{ min: 1000, max: 2000 }`.
   * @form Gap between items: For a gap that varies, type a range such as 1 to 2 s.
   */
  blank_duration: byDefault(2000, jitteredBlank),
  /**
   * A fixed list of your stimuli, or one list for each block.
   * @form Your own sequence: The items in order, with commas.
   */
  sequence: sequences(someText),
};

export const KINDS = ["letters", "digits", "spoken-letters", "words", "images", "sounds"] as const;

export const parameters = {
  /** The letter, digit or word, or the URL of the picture or sound. */
  stimulus: someText,
  /** `"letters"`, `"digits"`, `"spoken-letters"`, `"words"`, `"images"` or `"sounds"`. */
  stimulus_type: byDefault("letters", oneOf(...KINDS)),
  ...loadParameters,
  ...itemOptions,
  /** Ignores case in matching. */
  mixed_case: itemOptions.mixed_case,
  /** The stimulus that a 0-back asks for. */
  zero_back_target: someText,
  /** The blank screen after each item, in ms. */
  blank_duration: byDefault(2000, blankDuration),
};

export interface NbackOptions extends Given<typeof options> {}
export type NbackSettings = LoadSettings & Filled<typeof stimulusOptions & typeof itemOptions>;
