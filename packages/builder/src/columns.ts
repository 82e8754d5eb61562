// The columns that a study's questions fill.
import type { Blueprint, QuestionStep, Step } from "./blueprint";

export const isQuestion = (step: Step): step is QuestionStep => step.kind === "question";

/** Each becomes a column, after `answer_`. */
export function answerNames({ name, more = [] }: QuestionStep): string[] {
  return more.length > 0 ? [name, ...more].map((_, at) => `${name}_${at + 1}`) : [name];
}

/** `wanted`, or else that with the first number that no question of the study has. */
export function freeName({ steps, screening, factors }: Blueprint, wanted: string): string {
  const questions = steps.filter(isQuestion);
  const taken = new Set([
    ...[...questions, ...screening, ...factors].map(({ name }) => name),
    ...questions.flatMap(answerNames),
  ]);
  // With no underscore, which is how the columns of one page's questions are numbered.
  const stem = wanted.replace(/\d+$/, "");
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = stem + number;
  return name;
}

/** The other questions with one of this one's columns, that someone who gets this one may get too. */
export function namesakesOf({ steps }: Blueprint, step: QuestionStep): QuestionStep[] {
  const own = answerNames(step);
  const isForOthers = ({ only }: Step): boolean =>
    Boolean(only && step.only && only[0] === step.only[0] && only[1] !== step.only[1]);
  return steps
    .filter(isQuestion)
    .filter((other) => other !== step && !isForOthers(other))
    .filter((other) => answerNames(other).some((name) => own.includes(name)));
}
