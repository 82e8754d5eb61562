import {
  aFunction,
  byDefault,
  checkOptions,
  fillDefaults,
  type Filled,
  type Given,
  languageOptions,
  listOf,
  numberFrom,
  objectOf,
  oneOf,
  optionError,
  rule,
  seedRule,
  someText,
  trueOrFalse,
  wholeNumber,
  wholeObjectOf,
} from "@jspsych-memory/core";

import { checkInstructed } from "../screens/attention-rules";
import { countingValues, valuesInLabels } from "./answer-values";

const name = rule<string, "text">(
  "a name of lower-case letters, digits and underscores that starts with a letter",
  (value) => typeof value === "string" && /^[a-z][a-z\d_]*$/.test(value),
  "text",
);
const anyNumber = numberFrom(-1e9, 1e9);
const itemParts = { name, prompt: someText, reverse: trueOrFalse, subscale: name };

const surveyOptions = {
  /**
   * With `false`, a participant can go on without answering.
   * @form Needs an answer: Untick it to let people go on without one.
   */
  required: byDefault(true, trueOrFalse),
  /** The survey plugin, if you import it with a bundler. @default the one that the page has loaded */
  plugin: aFunction<object>(),
  ...languageOptions,
};

export const questionnaireOptions = {
  /** Names the total: `"worry"` gives the column `scale_worry`. @default required */
  name,
  /** The instruction at the top of each page. */
  prompt: someText,
  /**
   * A list of `{ name, prompt }`. Add `reverse: true` to reverse an item, and `subscale: "name"` to put
   * it in a subscale.
   * @default required
   */
  items: listOf({ ...objectOf(itemParts, ["name", "prompt"]), parts: itemParts }, 1, 500),
  /** The answers that every item offers, such as `["Never", "Sometimes", "Often"]`. @default required */
  options: listOf(someText, 2, 12),
  /** The number that each option stands for. @default the options' own numbers, or else 1, 2, 3 and so on */
  values: listOf(anyNumber, 2, 12),
  /**
   * The total is the `"sum"` or the `"mean"` of the items.
   * @form Total: How the items are combined.
   * @names sum = Their sum; mean = Their mean
   */
  score: byDefault("sum", oneOf("sum", "mean")),
  /**
   * The share of items that may be unanswered. Each of those counts as the mean of the other answers. If more are unanswered,
   * the total is empty.
   * @form Most that may be unanswered: With a larger share missing, the total is left empty. @unit (0 to 1)
   */
  max_missing: byDefault(0.2, numberFrom(0, 1)),
  /**
   * Shows the items in a random order.
   * @form Shuffle the items: Each person gets their own order.
   */
  shuffle: byDefault(false, trueOrFalse),
  /** Makes that order reproducible. @default random */
  seed: seedRule,
  /**
   * The number of items on a page. @default all
   * @form Items on a page: A long questionnaire can have several pages. @unit items
   */
  per_page: wholeNumber(1, 500),
  /**
   * An attention check, `{ prompt, answer }`, shown halfway through the items.
   * @form Attention check: A further item, halfway through, that tells people which answer to choose.
   * @names prompt = Its wording; answer = The right answer
   */
  check: wholeObjectOf({ prompt: someText, answer: someText }),
  ...surveyOptions,
};

export const numberOptions = {
  /** Names the column: `"age"` gives `answer_age`. @default required */
  name,
  /** The question. @default required */
  prompt: someText,
  /**
   * The lowest answer that is accepted. @default required
   * @form Lowest answer: A smaller number is not accepted.
   * @empty
   */
  min: anyNumber,
  /**
   * The highest answer that is accepted. @default required
   * @form Highest answer: A larger number is not accepted.
   * @empty
   */
  max: anyNumber,
  /**
   * With `false`, decimals are accepted.
   * @form Whole numbers only: Untick it to accept decimals.
   */
  whole: byDefault(true, trueOrFalse),
  ...surveyOptions,
};

type Item = Given<typeof itemParts> & { name: string; prompt: string };

export interface QuestionnaireOptions extends Given<typeof questionnaireOptions> {
  name: string;
  items: readonly Item[];
  options: readonly string[];
}

export interface NumberQuestionOptions extends Given<typeof numberOptions> {
  name: string;
  prompt: string;
  min: number;
  max: number;
}

export type QuestionnaireSettings = QuestionnaireOptions &
  Omit<Filled<typeof questionnaireOptions>, "items"> & { values: readonly number[] };
export type NumberSettings = NumberQuestionOptions & Filled<typeof numberOptions>;

const repeatIn = (names: readonly string[]): string | undefined =>
  names.find((each, at) => names.indexOf(each) < at);

export function checkQuestionnaire(given: QuestionnaireOptions): QuestionnaireSettings {
  const owner = "questionnaire";
  checkOptions(owner, objectOf(questionnaireOptions, ["name", "items", "options"]), given ?? {});
  const {
    items,
    options,
    values = valuesInLabels(options) ?? countingValues(options),
    check,
  } = given;
  const names = { items: items.map((item) => item.name), options };
  for (const [option, list] of Object.entries(names))
    if (repeatIn(list)) throw optionError(owner, option, `has "${repeatIn(list)}" twice`);
  if (values.length !== options.length)
    throw optionError(owner, "values", `must have ${options.length} numbers, one for each option`);
  if (new Set(values).size < 2) throw optionError(owner, "values", "must not all be the same");
  // A reversed answer is the lowest value plus the highest, minus its own.
  const ends = Math.min(...values) + Math.max(...values);
  const isMirrored = values.every(
    (value, at) => Math.abs(value + values.at(-1 - at)! - ends) < 1e-9,
  );
  if (!isMirrored && items.some(({ reverse }) => reverse))
    throw optionError(owner, "values", "must be evenly spaced, for an item to be reversed");
  if (check) checkInstructed(owner, { ...check, options }, "check.");
  return { ...fillDefaults(questionnaireOptions, given), values } as QuestionnaireSettings;
}

export function checkNumberQuestion(given: NumberQuestionOptions): NumberSettings {
  const owner = "numberQuestion";
  checkOptions(owner, objectOf(numberOptions, ["name", "prompt", "min", "max"]), given ?? {});
  const settings = fillDefaults(numberOptions, given) as NumberSettings;
  const { min, max, whole } = settings;
  if (max <= min) throw optionError(owner, "max", `must be above "min", ${min}`);
  if (whole && ![min, max].every(Number.isInteger))
    throw optionError(owner, "whole", 'must be false, since "min" or "max" has decimals');
  return settings;
}
