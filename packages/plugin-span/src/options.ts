import {
  byDefault,
  checkKeys,
  checkOwnStimuli,
  commonOptions,
  either,
  type Filled,
  type Given,
  keysOption,
  listOf,
  milliseconds,
  normalizeKey,
  numberFrom,
  oneOf,
  optionError,
  range,
  refuseTogether,
  type Settings,
  someText,
  stimulusDuration,
  switchOr,
  wholeNumber,
} from "@jspsych-memory/core";

export const NAME = "span";
export const [SHORTEST, LONGEST] = [2, 16];
export const MOST_SEQUENCES = 100;
/** Stands in an answer for a place that was skipped. */
export const SKIPPED = "?";

export const [DIGITS, LETTERS] = [[..."123456789"], [..."FHJKLNPQRSTY"]];

// No answer here has a side.
const { match_side: _side, counterbalance: _swap, ...common } = commonOptions;
const length = wholeNumber(SHORTEST, LONGEST);

export const options = {
  ...common,
  /**
   * `"digits"`, `"letters"`, `"blocks"`, or a list of your own words. @default digits, but letters with sums and blocks with
   * symmetry
   * @form Items: Type digits, letters or blocks (as in the Corsi task), or your own words with commas.
   * @empty digits, or as the second task needs
   */
  stimuli: either(Array.isArray, listOf(someText, 4, 2000), oneOf("digits", "letters", "blocks")),
  /**
   * The order in which the items are to be given back: `"forward"` or `"backward"`.
   * @form Order of recall: The order in which people give the items back.
   * @names forward = Forward; backward = Backward
   */
  direction: byDefault("forward", oneOf("forward", "backward")),
  /**
   * `"staircase"`, `"ascending"`, or a list with the length of each sequence. @default a staircase, but 3 to 7 with sums and 2
   * to 5 with symmetry
   * @form Lengths: Type staircase to follow each person, ascending to stop at their limit, or a list such as 3, 4, 5.
   * @empty staircase, or mixed with a second task
   */
  lengths: either(
    Array.isArray,
    listOf(length, 1, MOST_SEQUENCES),
    oneOf("staircase", "ascending"),
  ),
  /**
   * How many sequences there are, unless the lengths are ascending or listed. @default 14, but 10 with sums and 12 with
   * symmetry
   * @form Sequences: How many there are, unless the lengths are ascending or listed. @unit sequences
   */
  sequences: wholeNumber(2, MOST_SEQUENCES),
  /**
   * The first length of a staircase or of ascending lengths. @default 3, but 2 for ascending lengths
   * @form First length: Of a staircase, or of ascending lengths. @unit items
   */
  start_length: length,
  /**
   * Makes a [complex span](#complex-span), with `"sums"` or `"symmetry"` to decide on before each item.
   * @form Second task: A decision before each item makes it a complex span.
   * @names sums = Sums (operation span); symmetry = Symmetry (symmetry span)
   */
  processing: oneOf("sums", "symmetry"),
  /**
   * The time for each sum or pattern, in ms. @default from the participant's own speed
   * @form Time for each decision: The limit for a sum or a pattern.
   * @empty from the person's own speed
   */
  processing_limit: milliseconds(500, 60_000),
  /**
   * How long each item is shown, in ms.
   * @form Time on screen: How long each item is shown.
   */
  stimulus_duration: byDefault(800, stimulusDuration),
  /**
   * The blank after each item, in ms.
   * @form Gap between items: The empty screen after each item.
   */
  blank_duration: byDefault(200, stimulusDuration),
  /**
   * The keys for `yes` and `no` to a sum or a pattern.
   * @form Keys for the second task: Buttons on the screen work too.
   */
  keys: keysOption({ yes: "ArrowLeft", no: "ArrowRight" }),
  /**
   * Short sequences with feedback, repeated until they are passed: `true`, or an object with the settings below.
   * @form Practice: Short sequences with feedback, repeated until they are passed.
   */
  practice: byDefault(
    true,
    switchOr({
      /**
       * Sequences in a practice block.
       * @form Length of the practice: How many sequences one try has. @unit sequences
       */
      items: byDefault(3, wholeNumber(1, 20)),
      /**
       * The `edit_proportion` needed to pass, and the share of sums or patterns.
       * @form Pass mark: The share of items, and of decisions, that must be right to go on. @unit (0 to 1)
       */
      criterion: byDefault(0.75, numberFrom(0.1, 1)),
      /**
       * How many tries a participant gets. The task follows even if they fail them all.
       * @form Most tries: The test follows even if every try is failed. @unit tries
       */
      attempts: byDefault(2, wholeNumber(1, 20)),
    }),
  ),
};

export interface SpanOptions extends Given<typeof options> {}
type FilledOptions = Filled<typeof options>;
export type Processing = NonNullable<FilledOptions["processing"]>;
type Settled = "stimuli" | "lengths";
export type SpanSettings = Settings &
  Omit<FilledOptions, Settled> &
  Required<Pick<FilledOptions, Settled>>;

const USUAL = {
  sums: { stimuli: "letters", lengths: [3, 4, 5, 6, 7], sequences: 10 },
  symmetry: { stimuli: "blocks", lengths: [2, 3, 4, 5], sequences: 12 },
} as const;

function checkWords(words: readonly string[]): void {
  checkOwnStimuli(NAME, "stimuli", words, (word) => word.trim().toLowerCase());
  const unfit = words.find((word) => word.includes("|") || word === SKIPPED);
  if (unfit)
    throw optionError(
      NAME,
      "stimuli",
      `has "${unfit}", but the data uses | and ${SKIPPED} to write down an answer`,
    );
}

export function resolve(given: SpanOptions, filled: FilledOptions): SpanSettings {
  const usual = filled.processing && USUAL[filled.processing];
  const { stimuli = usual?.stimuli ?? "digits", sequences = usual?.sequences ?? 14 } = filled;
  if (typeof stimuli !== "string") checkWords(stimuli);
  const typed =
    typeof stimuli === "string"
      ? { digits: DIGITS, letters: LETTERS, blocks: [] }[stimuli]
      : [...stimuli.join("")];
  const keys = [...new Set([...typed, "Space", "Enter"].map(normalizeKey))];
  checkKeys(NAME, Object.fromEntries(keys.entries()), filled.trigger_key);
  if (given.lengths !== "staircase") refuseTogether(NAME, given, "lengths", ["sequences"]);
  if (!usual && given.processing_limit !== undefined)
    throw optionError(NAME, "processing_limit", 'needs "processing"');
  const {
    lengths = usual
      ? range(sequences).map((at) => usual.lengths[at % usual.lengths.length])
      : "staircase",
  } = filled;
  if (typeof lengths !== "string") {
    if (given.start_length)
      throw optionError(NAME, "start_length", 'needs "lengths" to be "staircase" or "ascending"');
    return { ...filled, stimuli, lengths, sequences: undefined };
  }
  const isStaircase = lengths === "staircase";
  const { start_length = isStaircase ? 3 : 2 } = filled;
  return {
    ...filled,
    stimuli,
    lengths,
    start_length,
    sequences: isStaircase ? sequences : undefined,
  };
}
