// What can follow an item, at study or at test: a cue, a question with buttons, or one with a slider.
import {
  type Display,
  type Given,
  listOf,
  objectOf,
  optionError,
  type PlannedItem,
  type Question,
  type Row,
  type Sentence,
  someText,
  stimulusDuration,
  trueOrFalse,
  wholeNumber,
} from "@jspsych-memory/core";

import { judgementColumn } from "./judgements";

export const stepParts = {
  /**
   * A cue, such as "FORGET". It needs a `duration`.
   * @form Cue: A word such as FORGET, in place of a question. It needs a time on screen.
   */
  text: someText,
  /**
   * Names a judgement's columns, as `jol` does in `judgement_jol`.
   * @form Name: What the data and the report call this judgement.
   */
  name: someText,
  /**
   * What the participant is asked.
   * @form Question: What people are asked.
   */
  question: someText,
  /**
   * Its answers, from low to high. They count from 1, unless they are all numbers.
   * @form Answers: From low to high, with commas.
   */
  answers: listOf(someText, 2, 9),
  /**
   * In place of answers: the lowest and the highest value of a slider, such as `[0, 100]`.
   * @form Slider: In place of answers, its lowest and highest value, such as 0, 100.
   */
  slider: listOf(wholeNumber(-1000, 1000), 2, 2),
  /**
   * Words for the slider's two ends.
   * @form Ends of the slider: Words for its two ends, with a comma.
   */
  ends: listOf(someText, 2, 2),
  /**
   * How long the step lasts, in ms. Without it, a question waits for its answer.
   * @form Time on screen: Without one, a question waits for its answer.
   */
  duration: stimulusDuration,
  /**
   * Keeps the item in view during the step.
   * @form Keep the item in view: It stays above the cue or the question.
   */
  show_item: trueOrFalse,
};

export const stepList = listOf({ ...objectOf(stepParts), parts: stepParts }, 1, 10);
export type Step = Given<typeof stepParts>;

export function checkSteps(owner: string, option: string, steps: readonly Step[] = []): void {
  steps.forEach(({ text, name, question, answers, slider, ends, duration }, at) => {
    const refuse = (isWrong: unknown, part: string, problem: string): void => {
      if (isWrong) throw optionError(owner, `${option}.${at}.${part}`, problem);
    };
    refuse(!text && !question, "text", 'is needed, or else a "question"');
    const stray =
      text &&
      Object.entries({ name, question, answers, slider, ends }).find(([, value]) => value)?.[0];
    refuse(
      stray,
      String(stray),
      'cannot be used with "text": make the cue and the question two steps',
    );
    refuse(text && !duration, "duration", "is needed with a cue, such as 1500");
    if (text) return;
    const isFit = /^[a-z][a-z\d_]*$/.test(name ?? "") && !/_(rt|scale|list)$/.test(name!);
    refuse(
      !isFit,
      "name",
      'is needed for the data\'s columns, in lower-case letters and digits, such as "jol"',
    );
    refuse(
      steps.findIndex((other) => other.name === name) < at,
      "name",
      `is "${name}", which an earlier step has`,
    );
    refuse(
      Boolean(answers) === Boolean(slider),
      "answers",
      'or a "slider" is needed, but not both',
    );
    refuse(answers && new Set(answers).size < answers.length, "answers", "must all differ");
    refuse(
      slider && slider[0] >= slider[1],
      "slider",
      "must be its lowest value, and then its highest",
    );
    refuse(ends && !slider, "ends", 'is for a "slider"');
  });
}

/** The value that each of a step's answers is recorded as. */
function valuesOf({ answers = [] }: Step): number[] {
  const isNumeric = answers.every((answer) => /^-?\d+(\.\d+)?%?$/.test(answer.trim()));
  return answers.map((answer, at) => (isNumeric ? parseFloat(answer) : at + 1));
}

function questionOf(step: Step): Question {
  const name = judgementColumn(step.name!);
  const choices = valuesOf(step).map((value, at) => ({
    name: `${name}#${at + 1}`,
    response: step.answers![at],
    columns: { [name]: value },
  }));
  return { name, choices };
}

/** The item with these steps after its stimulus. */
export function withSteps(item: PlannedItem, steps: readonly Step[]): PlannedItem {
  if (steps.length === 0) return item;
  const after = steps.map((step): Display => ({
    stimuli: step.show_item ? item.stimuli : undefined,
    text: step.text ?? step.question,
    duration: step.duration ?? null,
    question: step.question ? questionOf(step) : undefined,
  }));
  return { ...item, after };
}

/** The columns that these steps give every row of a block, as they are before any answer. */
export function stepColumns(steps: readonly Step[]): Row {
  const entries = steps.flatMap((step) => {
    if (!step.name) return [];
    const [column, values] = [judgementColumn(step.name), step.slider ?? valuesOf(step)];
    return [
      [column, null],
      [`${column}_rt`, null],
      [`${column}_scale`, `${Math.min(...values)} to ${Math.max(...values)}`],
    ];
  });
  return Object.fromEntries(entries);
}

export const describeScale = ({ slider, answers = [] }: Step): string =>
  slider ? `a slider from ${slider[0]} to ${slider[1]} with no starting value` : answers.join(", ");

export function describeSteps(lead: string, steps: readonly Step[] = []): Sentence {
  const described = steps.map(({ text, question, answers, slider, duration, show_item }) => {
    const what = text
      ? `the cue “${text}”`
      : `the question “${question}” (${describeScale({ answers, slider })})`;
    return `${what}${duration ? ` for ${duration} ms` : ", until it was answered"}${show_item ? ", with the item still in view" : ""}`;
  });
  return described.length > 0 && `${lead} was followed by ${described.join(", and then by ")}.`;
}
