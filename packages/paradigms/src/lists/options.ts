import {
  ANTICIPATION_MS,
  blankDuration,
  byDefault,
  checkKeys,
  type Filled,
  keyName,
  listOf,
  milliseconds,
  objectOf,
  optionError,
  orNull,
  ownStimuli,
  type OwnStimulus,
  type Person,
  propertyName,
  recordOf,
  type Settings,
  someText,
  stimulusDuration,
  trueOrFalse,
  wholeNumber,
} from "@jspsych-memory/core";

import { SEPARATOR } from "../pools/dealing/keys";
import { reuseOptions } from "../pools/reuse";
import { checkSteps, type Step, stepList } from "./steps";

const MAX_POOL = 100_000;

const condition = objectOf({
  /** @form Question: What people are asked about each item. */
  question: someText,
  /** @form Answers: Two or more, with commas. */
  answers: listOf(someText, 2, 8),
  /** @form Right answers: A column of your list that has each item's right answer. */
  correct: propertyName,
  /** @form Time on screen: Only if this condition has a pace of its own. */
  duration: stimulusDuration,
  /** @form After each item: A cue or a question, in this condition only. */
  after: stepList,
});

export const listOptions = {
  /** Your own words, in any alphabet: text, or objects with a `stimulus` and its properties. @default our pool */
  words: ownStimuli("words", 2, MAX_POOL),
  ...reuseOptions,
  /** Splits the pool into this many parallel forms, which share no item. A study does that by itself. */
  forms: wholeNumber(1, 100),
  /** Which form to use: 1, 2 and so on. */
  form: wholeNumber(1, 100),
  /**
   * The encoding conditions. Everyone gets all of them. Each can have a `question`, its `answers`, its own `duration`, and
   * steps `after` its items. To score the answers, set `correct` to a property, such as `alive`, that holds each item's right
   * answer. @default plain viewing
   * @form Encoding conditions: Ways of studying, such as judging meaning or spelling. Each person studies some items in each
   * way.
   */
  encoding: recordOf(condition, "an object with an entry for each condition"),
  /**
   * How long each item is shown at study, in ms. With `null`, the participant sets the pace.
   * @form Time on screen: How long each item is studied. Type none to let people set the pace.
   */
  stimulus_duration: byDefault(2000, orNull(stimulusDuration)),
  /**
   * [Steps after each studied item](item-steps.md): a cue, a question or a slider.
   * @form After each studied item: A cue, a question or a slider, such as a judgement of learning.
   */
  after_study: stepList,
  /**
   * Steps after each test item has been answered.
   * @form After each test answer: A further question or a slider.
   */
  after_test: stepList,
  /**
   * A test item goes after this many ms, while its answer is still awaited. @default it stays
   * @form Hide a test item after: Its answer is still awaited.
   */
  test_exposure: stimulusDuration,
  /**
   * A property of the items that gives each word its colour at study, such as "red" or "#1f56c4".
   * @form Colour of each word: A column of your list, with colours such as red.
   */
  color_by: propertyName,
  /**
   * The blank screen after each item, in ms. An answer during the blank still counts.
   * @form Gap between items: The empty screen after each studied item.
   */
  blank_duration: byDefault(500, blankDuration),
  /**
   * How long the encoding question is shown before its item, in ms. @default 1000 with several questions in a list, otherwise
   * 0
   * @form Question before its item: How long an encoding question is shown by itself first.
   * @empty 1 s, if the question changes
   */
  cue_duration: blankDuration,
  /**
   * The keys of the answers to an encoding question, from left to right. @default F and J, or with more answers the number
   * keys
   * @form Keys for encoding questions: From left to right.
   */
  answer_keys: listOf(keyName, 2, 8),
  /**
   * `false` leaves the test out of the instructions, for incidental learning. It also leaves out the practice.
   * @form Tell people about the test: Untick it for a surprise test (incidental learning), which has no practice.
   */
  announce_test: byDefault(true, trueOrFalse),
  /**
   * A property of the items, such as `valence`. Every list and condition gets equally many items with each of its values.
   * @form Compare by: A column of your list, such as valence. Every list gets equally many items of each value.
   */
  balance_by: propertyName,
  /**
   * A property of the items. Items with the same value form a theme, which is studied whole, in the order that you listed
   * them.
   * @form Themes: A column of your list. Items with the same value are studied together, in your order.
   */
  group_by: propertyName,
  /**
   * The most items in a row with the same encoding condition, or else the same `balance_by` value. At test, the most in a row
   * with the same right answer. @default no limit
   * @form Most of one kind in a row: Limits runs of one condition at study, and of one right answer at test. @unit items
   */
  max_run: wholeNumber(1, 100),
  /**
   * How long the participant judges sums after each list, in ms.
   * @form Sums before the test: How long people judge simple sums after each list, so that they cannot rehearse.
   */
  distractor_duration: byDefault(0, milliseconds(0, 600_000)),
  /** The participant's number, from 0, which counterbalances the items. @default the study's turn */
  turn: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  /**
   * When there is no time limit, presses faster than this many ms are ignored, as are those within 400 ms of the last
   * answer. 0 accepts every press.
   */
  min_rt: byDefault(ANTICIPATION_MS, milliseconds(0, 5000)),
};

export interface ListSettings extends Omit<Settings, "min_rt">, Filled<typeof listOptions> {
  studied?: number;
  encoding_order: string;
  images?: readonly OwnStimulus[];
  sounds?: readonly OwnStimulus[];
  image_size?: number;
}

/** Null stands for plain viewing. */
export function conditionsOf({ encoding }: Pick<ListSettings, "encoding">): (string | null)[] {
  return encoding ? Object.keys(encoding) : [null];
}

/** The longest list of answers that any condition has. */
export function mostAnswers({ encoding = {} }: Pick<ListSettings, "encoding">): readonly string[] {
  const lists = Object.values(encoding).map(({ answers = [] }) => answers);
  return lists.sort((a, b) => b.length - a.length)[0] ?? [];
}

export function answerKey(settings: ListSettings, at: number, count: number): string {
  return settings.answer_keys?.[at] ?? (count > 2 ? String(at + 1) : "fj"[at]);
}

export function withTurn<Own extends ListSettings>(settings: Own, person?: Person): Own {
  return person ? { ...settings, turn: settings.turn ?? person.turn } : settings;
}

/** The steps after the items of one condition. Without a condition, those of all. */
export function studySteps(
  { encoding = {}, after_study = [] }: ListSettings,
  condition?: string | null,
): Step[] {
  const conditions =
    condition === undefined
      ? Object.values(encoding)
      : condition === null
        ? []
        : [encoding[condition]];
  return [...conditions.flatMap(({ after = [] }) => after), ...after_study];
}

function checkAllSteps(owner: string, settings: ListSettings, others: readonly Step[]): void {
  const { encoding = {}, after_study, after_test = [] } = settings;
  checkSteps(owner, "after_study", after_study);
  checkSteps(owner, "after_test", after_test);
  for (const [name, { after }] of Object.entries(encoding))
    checkSteps(owner, `encoding.${name}.after`, after);
  const scale = ({ answers, slider, ends }: Step): string =>
    JSON.stringify([answers, slider, ends]);
  // Conditions can share a judgement, since each item is asked it once.
  const ofConditions = Object.values(encoding).flatMap(({ after = [] }) => after);
  const all = [...ofConditions, ...(after_study ?? []), ...after_test, ...others];
  const twice = all.find((step, at) =>
    all
      .slice(0, at)
      .some(
        (other) =>
          step.name &&
          step.name === other.name &&
          (at >= ofConditions.length || scale(step) !== scale(other)),
      ),
  );
  if (twice)
    throw optionError(
      owner,
      after_test.includes(twice)
        ? "after_test"
        : ofConditions.includes(twice)
          ? "encoding"
          : "after_study",
      `has the name "${twice.name}" for two different judgements. Rename one`,
    );
}

/** `others` are the judgements that the task asks elsewhere. */
export function checkEncoding(
  owner: string,
  settings: ListSettings,
  others: readonly Step[] = [],
): void {
  checkAllSteps(owner, settings, others);
  const asking = Object.values(settings.encoding ?? {}).map(({ answers }) => answers !== undefined);
  if (settings.stimulus_duration === null && new Set(asking).size > 1)
    throw optionError(
      owner,
      "stimulus_duration",
      "can be null only if every encoding condition has answers, or none has",
    );
  const { encoding = {}, answer_keys, distractor_duration, trigger_key } = settings;
  for (const [name, { question, answers, correct }] of Object.entries(encoding)) {
    const refuse = (part: string, problem: string): never => {
      throw optionError(owner, `encoding.${name}${part}`, problem);
    };
    if (!name.trim() || name.includes(SEPARATOR)) refuse("", 'needs a name, with no "|" in it');
    if (answers && !question) refuse(".question", "is needed with answers");
    if (correct && !answers) refuse(".answers", 'is needed with "correct"');
    if (answers?.some((answer, at) => answer.includes(SEPARATOR) || answers.indexOf(answer) < at))
      refuse(".answers", 'must all differ, and have no "|" in them');
  }
  const count = Math.max(2, mostAnswers(settings).length);
  if (answer_keys && answer_keys.length !== count)
    throw optionError(owner, "answer_keys", `must be a list of ${count} keys`);
  const keys = Array.from({ length: count }, (_, at) => [at, answerKey(settings, at, count)]);
  checkKeys(owner, Object.fromEntries(keys), trigger_key);
  if (distractor_duration > 0 && distractor_duration < 1000)
    throw optionError(
      owner,
      "distractor_duration",
      `is ${distractor_duration} ms, which is under a second. For ${distractor_duration} seconds, give ${distractor_duration * 1000}`,
    );
}

/** For a list task that can show pictures and play sounds. */
export const fileOptions = {
  /** Image URLs in place of words. */
  images: ownStimuli("images", 2, MAX_POOL),
  /** Sound URLs in place of words. */
  sounds: ownStimuli("sounds", 2, MAX_POOL),
  /**
   * The longer side of every picture, in pixels. Pictures shrink in a smaller window. @default its own size, up to 800
   * @form Size of the pictures: The longer side. Pictures shrink in a smaller window. @unit pixels
   */
  image_size: wholeNumber(16, 4000),
};

/** Within `practice`. */
export const practicePoolOptions = {
  /** Words to use only in practice. @default ours, or unused words of yours */
  words: listOptions.words,
  /** Pictures to use only in practice. @default unused ones of yours */
  images: fileOptions.images,
  /** Sounds to use only in practice. @default unused ones of yours */
  sounds: fileOptions.sounds,
};

/** Enough for a design in which each short list has a single probe. */
export const MAX_LISTS = 300;
