import {
  blankDuration,
  byDefault,
  commonOptions,
  either,
  type Filled,
  type Given,
  isRecord,
  listOf,
  MAX_ITEMS,
  objectOf,
  oneOf,
  orNull,
  practiceOptions,
  recordOf,
  rule,
  type Settings,
  someText,
  soundOptions,
  stimulusDuration,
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
import { oldNewOptions, similarityOptions } from "@jspsych-memory/paradigms/recognition";

export const NAME = "list-recognition";
export const RESPONSE_MODES = ["two_choice", "rating", "similar", "forced_choice"] as const;
export const FOLLOW_UPS = ["confidence", "source", "remember_know"] as const;
/** The name of the only test, unless it is given one. */
export const PLAIN_TEST = "test";

const session = wholeNumber(1, 1000);
const testParts = { name: someText, session };
const columnValues = recordOf(
  rule("text, a number, true or false", (value) => /^(string|number|boolean)$/.test(typeof value)),
  'columns and their values, such as { task: "rating" }',
);

export const options = {
  ...commonOptions,
  ...listOptions,
  ...fileOptions,
  ...soundOptions,
  /**
   * How many items of each list are studied and then tested. They are divided equally among the conditions and tests. @default
   * 60, or as many as the pool allows
   * @form Items in each list: How many are studied and then tested. @unit items
   */
  studied: wholeNumber(1, MAX_ITEMS),
  /**
   * How many new items are mixed in for each list. They are divided equally among the tests. @default as many as `studied`
   * @form New items in the test: They are mixed with the studied ones. @unit items
   * @empty as many as are studied
   */
  new_items: wholeNumber(0, MAX_ITEMS),
  /**
   * How many extra items are studied to make lures. At test, each is replaced by its `similar` lookalike, or its pair is
   * rearranged. @default as many as `studied` with `"similar"` or `pairs`, and otherwise 0
   * @form Lures in the test: Lookalikes of studied items, or rearranged pairs. @unit items
   * @empty as the kind of test needs
   */
  lures: wholeNumber(0, MAX_ITEMS),
  /**
   * How many untested items stand at each end of a list, to absorb primacy and recency.
   * @form Untested items at each end: They absorb the primacy and recency effects. @unit items
   */
  buffers: byDefault(2, wholeNumber(0, 50)),
  /**
   * How many lists are studied. Each is followed by its own test. A second test, if you have one, takes its items from all the
   * lists.
   * @form Lists: Each is followed by its own test. @unit lists
   */
  lists: byDefault(1, wholeNumber(1, MAX_LISTS)),
  /**
   * `"blocked"` presents one encoding condition after another within a list, in a counterbalanced order.
   * @form Order of the conditions: How the encoding conditions share a list.
   * @names mixed = Mixed; blocked = One after another, counterbalanced
   */
  encoding_order: byDefault("mixed", oneOf("mixed", "blocked")),
  /**
   * Items are studied in pairs, and tested intact, rearranged or new. To choose the pairs yourself, give each item its partner
   * as the property `pair`.
   * @form Study pairs: Pairs are tested intact, rearranged or new. To choose them yourself, give your list a column “pair”.
   */
  pairs: byDefault(false, trueOrFalse),
  /**
   * `"two_choice"` asks seen or new. `"rating"` asks for a confidence rating. `"similar"` asks seen, similar or new.
   * `"forced_choice"` asks which of two items was studied.
   * @form How people answer: Ratings give an ROC curve.
   * @names two_choice = Seen or new; rating = A confidence rating; similar = Seen, similar or new;
   * forced_choice = Which of two was studied
   */
  response_mode: byDefault("two_choice", oneOf(...RESPONSE_MODES)),
  /**
   * In a forced choice, what is shown beside the studied item: a `"new"` item, or its `"similar"` lookalike.
   * @form The other item of a choice: Only where people choose which of two was studied.
   * @names new = A new item; similar = Its lookalike
   */
  foil: byDefault("new", oneOf("new", "similar")),
  /**
   * A second question. `"confidence"` follows every answer. `"source"` (which encoding question was asked?) and
   * `"remember_know"` follow an item that is called seen.
   * @form Second question: It follows the answer to a test item.
   * @names confidence = How sure are you?; source = Which question was asked at study?; remember_know = Remember or know?
   */
  follow_up: oneOf(...FOLLOW_UPS),
  ...oldNewOptions,
  ...similarityOptions,
  /**
   * `null` shows a test item until it is answered. A number of ms sets a fixed pace, and an unanswered item then counts as
   * wrong.
   * @form Time for each test item: With a time, an item that is not answered counts as wrong.
   * @empty until it is answered
   */
  test_duration: byDefault(null, orNull(stimulusDuration)),
  /**
   * The blank after a test item, in ms.
   * @form Gap between test items: The empty screen after each.
   */
  test_blank_duration: byDefault(250, blankDuration),
  /**
   * The tests, each with a `name` and its own items. Give a test a `session` to delay it until that session. @default one test
   * @form Tests: Several tests share the items. Give one a later session to delay it.
   */
  tests: listOf({ ...objectOf(testParts, ["name"]), parts: testParts }, 1, 10),
  /**
   * Plays only these parts: `"encoding"`, or the names of tests. Use it to put other tasks between study and test. @default
   * all
   * @form Play only: To put another task between study and test, type “encoding” here. Then copy this step, and type “test” there.
   */
  parts: listOf(someText, 1, 11),
  /** The current session. Outside a study, leaving it out plays every test at once. @default the study's session */
  session,
  /**
   * Skips the study list, and tests the items that an earlier task showed. Give that task's name, such as `"nback"`. For your
   * own trials, give a column and its value, such as `{ task: "rating" }`.
   * @form Test the items of an earlier task: In place of a study list. Type the task's short name, such as nback.
   */
  studied_in: either(isRecord, columnValues, someText),
  /**
   * A short list and test with feedback, repeated until it is passed: `true`, or an object with the settings below.
   * @form Practice: A short list and test with feedback, repeated until it is passed.
   */
  practice: byDefault(
    false,
    switchOr({
      ...practiceOptions,
      /**
       * Test items in a practice block.
       * @form Length of the practice: How many test items one try has. @unit items
       */
      items: byDefault(6, wholeNumber(6, 60)),
      ...practicePoolOptions,
    }),
  ),
};

export interface ListRecognitionOptions extends Given<typeof options> {}

export interface ListRecognitionSettings extends Filled<typeof options>, Pick<Settings, "deal"> {
  lures: number;
}

export function testsOf({
  tests,
}: Pick<ListRecognitionOptions, "tests">): { name: string; session?: number }[] {
  return (tests as { name: string }[] | undefined) ?? [{ name: PLAIN_TEST }];
}
