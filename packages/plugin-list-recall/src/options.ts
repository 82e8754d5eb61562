import {
  byDefault,
  commonOptions,
  type Filled,
  type Given,
  keysOption,
  milliseconds,
  numberFrom,
  oneOf,
  orNull,
  switchOr,
  trueOrFalse,
  wholeNumber,
} from "@jspsych-memory/core";
import {
  fileOptions,
  listOptions,
  MAX_LISTS,
  practicePoolOptions,
} from "@jspsych-memory/paradigms/lists";

export const NAME = "list-recall";

// No answer here has a side.
const { match_side: _side, counterbalance: _swap, ...common } = commonOptions;
const period = milliseconds(1000, 1_800_000);

export const options = {
  ...common,
  ...listOptions,
  ...fileOptions,
  /**
   * With sounds: first checks that the participant can hear them and tell them apart. @default on
   * @form Check the sound first: With sounds, checks that people can hear them and tell them apart.
   * @empty yes
   */
  sound_check: trueOrFalse,
  /**
   * How many words each list has. In cued recall, how many pairs.
   * @form Words in each list: In cued recall, how many pairs. @unit words
   */
  studied: byDefault(16, wholeNumber(2, 200)),
  /**
   * How many lists are studied and recalled. No word is in two of them. @default 8, or 4 in cued recall
   * @form Lists: Each is studied and then recalled. No word is in two. @unit lists
   */
  lists: wholeNumber(1, MAX_LISTS),
  /**
   * `"mixed"` and `"blocked"` put every encoding condition in each list. `"lists"` gives each list a single condition.
   * @form Order of the conditions: How the encoding conditions share the lists.
   * @names mixed = Mixed in each list; blocked = One after another in each list; lists = One for each list
   */
  encoding_order: byDefault("mixed", oneOf("mixed", "blocked", "lists")),
  /**
   * `"free"` asks for the words in any order. `"cued"` shows pairs, and then asks for the second word of each. To choose the
   * pairs yourself, give the second word as the property `pair`.
   * @form Kind of recall: Free recall is in any order. To choose the pairs of cued recall yourself, give your list a column “pair”.
   * @names free = Free recall; cued = Cued recall of pairs
   */
  recall: byDefault("free", oneOf("free", "cued")),
  /**
   * The time for recalling a list, in ms. In cued recall it is the time for each cue, and `null` means no limit. @default
   * 60000, or no limit for a cue
   * @form Time to recall: For a whole list, or in cued recall for each cue.
   * @empty 1 min, or no limit for a cue
   */
  recall_duration: orNull(period),
  /**
   * In free recall: after this many ms, a button lets the participant stop early. @default no early stop
   * @form Allow stopping after: In free recall, a button then lets people go on.
   */
  min_recall_duration: milliseconds(0, 1_800_000),
  /**
   * The keys for a sum that is `correct` or `incorrect`.
   * @form Keys for the sums: Buttons on the screen work too.
   */
  keys: keysOption({ correct: "f", incorrect: "j" }),
  /**
   * A short list to recall, repeated until it is passed: `true`, or an object with the settings below.
   * @form Practice: A short list to recall, repeated until it is passed.
   */
  practice: byDefault(
    false,
    switchOr({
      /**
       * Words or pairs in a practice list.
       * @form Length of the practice: How many words or pairs one try has. @unit words
       */
      items: byDefault(4, wholeNumber(2, 30)),
      /**
       * The proportion that must be recalled to pass.
       * @form Pass mark: The share that must be recalled to go on. @unit (0 to 1)
       */
      criterion: byDefault(0.5, numberFrom(0.01, 1)),
      /**
       * How many tries a participant gets. The test follows even if they fail them all.
       * @form Most tries: The test follows even if every try is failed. @unit tries
       */
      attempts: byDefault(3, wholeNumber(1, 20)),
      ...practicePoolOptions,
    }),
  ),
};

export interface ListRecallOptions extends Given<typeof options> {}

export interface RecallSettings extends Filled<typeof options> {
  lists: number;
  recall_duration: number | null;
}
