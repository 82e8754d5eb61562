import {
  byDefault,
  commonOptions,
  type Filled,
  type Given,
  keysOption,
  listOf,
  milliseconds,
  numberFrom,
  objectOf,
  oneOf,
  recordOf,
  type Settings,
  someText,
  stimulusDuration,
  switchOr,
  trueOrFalse,
  wholeNumber,
} from "@jspsych-memory/core";
import {
  fileOptions,
  listOptions,
  practicePoolOptions,
  stepParts,
} from "@jspsych-memory/paradigms/lists";

export const NAME = "list-learning";

// No answer here has a side.
const { match_side: _side, counterbalance: _swap, ...common } = commonOptions;
const period = milliseconds(1000, 1_800_000);
const listLength = wholeNumber(2, 200);
const session = wholeNumber(1, 1000);

const actions = {
  /**
   * Shows the list.
   * @form Study the list: Its items are shown.
   */
  study: trueOrFalse,
  /**
   * Asks for a judgement of each item, or of each pair's first part: a `name`, a `question`, and `answers` or a `slider`.
   * @form Judgement of each item: A question with answers or a slider, such as a prediction of recall.
   */
  judge: { ...objectOf(stepParts), parts: stepParts },
  /**
   * Tests the list by `"free"` recall, `"cued"` recall or `"recognition"`.
   * @form Test: How the list is tested.
   * @names free = Free recall; cued = Cued recall; recognition = Recognition
   */
  test: oneOf("free", "cued", "recognition"),
  /**
   * Shows the right answer after each item of a cued or recognition test.
   * @form Show the right answer: After each item of a cued or recognition test.
   */
  feedback: trueOrFalse,
};

const procedureParts = {
  /**
   * What the data and the report call the step.
   * @form Name: What the data and the report call this stage.
   */
  name: someText,
  /**
   * The list that the step is about. By default it is that of the step before.
   * @form List: A name such as a or b. Left empty, it is the list of the stage before.
   */
  list: someText,
  ...actions,
  /**
   * How many passes the step has. With `until` it is the most, which is 10 by default.
   * @form Repeats: How often this stage is played. @unit times
   */
  times: wholeNumber(1, 50),
  /**
   * Ends the step once this share of its test is right, such as 1 for all.
   * @form Stop once learnt: Ends the stage when this share of the test is right. @unit (0 to 1)
   */
  until: numberFrom(0.01, 1),
  /**
   * `"new"` studies the list in a new order in each pass. By default the order stays the same.
   * @form Order of study: Whether the list is shuffled for each repeat.
   * @names same = The same each time; new = Shuffled each time
   * @empty The same each time
   */
  order: oneOf("same", "new"),
  /**
   * The time for each item of its study, and of its cued test with any feedback, in ms.
   * @form Time on screen: For each item of this stage.
   */
  duration: stimulusDuration,
  /**
   * How long sums are judged before its test, in ms.
   * @form Sums before the test: How long people judge simple sums.
   */
  distractor_duration: milliseconds(0, 600_000),
  /**
   * In recognition: another list, whose items are mixed in as lures.
   * @form Lures from the list: In recognition, another list whose items are mixed in.
   */
  lures_from: someText,
  /**
   * What each condition does in place of the above: its own `study`, `test` and `feedback`.
   * @form By condition: What each condition does in this stage, in place of the above.
   */
  by_condition: recordOf(objectOf(actions), "an object with an entry for each condition"),
  /**
   * The session that it is played in. By default it is that of the step before.
   * @form Session: Left empty, it is the session of the stage before.
   */
  session,
};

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
   * [The steps](#the-procedure), in order. @default one list, studied and freely recalled five times
   * @form Procedure: A row for each stage of studying and testing, in order. With no rows, one list is studied and recalled
   * five times.
   */
  procedure: listOf({ ...objectOf(procedureParts), parts: procedureParts }, 1, 50),
  /**
   * How many words or pairs each list has.
   * @form Words in each list: With pairs, how many pairs. @unit words
   */
  studied: byDefault(15, listLength),
  /**
   * The length of each list by its name, such as `{ a: 15, b: 10 }`. @default those that the steps name, of `studied` items
   * @form Lists of other lengths: A row for each list, with its name and its length.
   * @empty
   */
  lists: recordOf(listLength, "an object with each list's length"),
  /**
   * Items are studied in pairs. To choose the pairs yourself, give the second word as the property `pair`. @default `true`
   * with a cued test
   * @form Study pairs: To choose them yourself, give your list a column “pair”.
   * @empty yes, with a cued test
   */
  pairs: trueOrFalse,
  /**
   * Names for conditions, which share each list equally. It is short for an `encoding` whose conditions have only names.
   * @form Conditions: Names with commas, such as restudy, retrieve. They share each list equally.
   */
  conditions: listOf(someText, 2, 10),
  /**
   * `"blocked"` studies one condition after another, in a counterbalanced order.
   * @form Order of the conditions: How the conditions share a list.
   * @names mixed = Mixed; blocked = One after another, counterbalanced
   */
  encoding_order: byDefault("mixed", oneOf("mixed", "blocked")),
  /**
   * How many new items each recognition test has. @default as many as its list
   * @form New items in recognition: They are mixed with the studied ones. @unit items
   */
  new_items: wholeNumber(0, 200),
  /**
   * The time for a free recall, in ms.
   * @form Time to recall: For each free recall.
   */
  recall_duration: byDefault(60_000, period),
  /**
   * In free recall: after this many ms, a button lets the participant stop early. @default no early stop
   * @form Allow stopping after: In free recall, a button then lets people go on.
   */
  min_recall_duration: milliseconds(0, 1_800_000),
  /**
   * In recognition, the keys for yes (`seen`) and no (`new`).
   * @form Keys in recognition: Buttons on the screen work too.
   */
  keys: keysOption({ seen: "f", new: "j" }),
  /**
   * Plays only the steps with these names. Use it to put other tasks between them. @default all
   * @form Play only: The names of some stages. Put the others in a copy of this step, to have other tasks between them.
   */
  parts: listOf(someText, 1, 50),
  /** The current session. Outside a study, leaving it out plays every step at once. @default the study's session */
  session,
  /**
   * A short list with the first test, repeated until it is passed: `true`, or an object with the settings below.
   * @form Practice: A short list with the first test, repeated until it is passed.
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
       * The proportion that must be right to pass.
       * @form Pass mark: The share that must be right to go on. @unit (0 to 1)
       */
      criterion: byDefault(0.5, numberFrom(0.01, 1)),
      /**
       * How many tries a participant gets. The task follows even if they fail them all.
       * @form Most tries: The task follows even if every try is failed. @unit tries
       */
      attempts: byDefault(2, wholeNumber(1, 20)),
      ...practicePoolOptions,
    }),
  ),
};

export interface ListLearningOptions extends Given<typeof options> {}

export interface LearningSettings extends Filled<typeof options>, Pick<Settings, "deal"> {
  pairs: boolean;
}

export type Actions = Given<typeof actions>;
export type GivenStep = Given<typeof procedureParts>;
