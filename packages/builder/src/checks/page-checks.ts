import { checkNumberQuestion, checkQuestionnaire } from "@jspsych-memory/study/checks";

import type {
  Blueprint,
  NumberStep,
  QuestionnaireStep,
  Step,
  TaskStep,
} from "../blueprint/blueprint";
import { answerNames, scaleValues } from "../blueprint/questions";
import { askedOptions } from "../generate/question-source";
import { refuseField } from "./field-error";

export type Check = () => void;

/** A page shows any run of spaces as one, and some characters as nothing. */
const asSeen = (text: string): string =>
  text
    .normalize()
    .replace(/\p{DI}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

function checkName(name: string, others: { name: string }[] = []): void {
  if (!/^[a-z][a-z\d_]*$/.test(name))
    refuseField(
      "name",
      "The name becomes a column of the data. Start it with a letter, and use only a to z, digits and spaces.",
    );
  if (others.some((other) => other.name === name))
    refuseField("name", `The name "${name.replaceAll("_", " ")}" is taken. Choose another.`);
}

function checkPrompt(prompt: string, noun = "question"): void {
  if (!prompt.trim()) refuseField("prompt", `Write the ${noun}.`);
}

/** Answers are stored as their text, so two that read alike are refused. */
function checkList(
  field: string,
  noun: string,
  lines: string[],
  fewest: number,
  most: number,
): void {
  if (lines.length < fewest) refuseField(field, `Give at least ${fewest}, one on each line.`);
  if (lines.length > most)
    refuseField(field, `There are ${lines.length} ${noun}, and the most is ${most}.`);
  const seen = lines.map(asSeen);
  const twice = lines.find((_, at) => seen.indexOf(seen[at]) < at);
  if (twice)
    refuseField(
      field,
      `Two ${noun} read "${twice}", so the data could not tell them apart. Reword one.`,
    );
  const broken = lines.find((line) => /[^\P{Cc}\t]/u.test(line) || !asSeen(line));
  if (broken !== undefined)
    refuseField(
      field,
      `${JSON.stringify(broken)} has a character that cannot be shown. Type it again.`,
    );
}

/** The study's own check comes last, since the earlier checks give messages in the form's words. */
function checkAsked(screening: Blueprint["screening"], step: QuestionnaireStep | NumberStep): void {
  for (const name of [step.name, ...answerNames(step)]) checkName(name, screening);
  if (step.kind === "number") {
    checkPrompt(step.prompt);
    return void checkNumberQuestion(askedOptions(step) as never);
  }
  const options = askedOptions(step);
  checkList("options", "answers", step.options, 2, 12);
  scaleValues(step);
  checkQuestionnaire(options as never);
}

export function pageChecks({ screening }: Blueprint, step: Exclude<Step, TaskStep>): Check[] {
  if (step.kind === "text") return [() => checkPrompt(step.prompt, "text")];
  if ("settings" in step) return [() => checkAsked(screening, step)];
  const { prompt, options } = step;
  if (step.kind === "check")
    return [
      () => checkPrompt(prompt),
      () => checkList("options", "answers", options, 2, 12),
      () => {
        const { answer } = step;
        if (!options.includes(answer))
          refuseField("answer", "Type one of the answers above, letter for letter.");
        if (prompt.trim() && !prompt.toLowerCase().includes(answer.toLowerCase()))
          refuseField("prompt", `The question must tell people to choose "${answer}".`);
      },
    ];
  return [
    () => checkPrompt(prompt),
    () => [step.name, ...answerNames(step)].forEach((name) => checkName(name, screening)),
    () => {
      if (step.answer === "choice")
        checkList("options", "answers", options.filter(Boolean), 2, 1000);
      if (step.answer === "scale" && options.length < 2)
        refuseField("options", "Give at least 2, one on each line.");
      if (step.answer === "scale") scaleValues(step);
    },
  ];
}

export function screeningChecks({ screening }: Blueprint, at: number): Check[] {
  const { name, prompt, options, accept } = screening[at];
  return [
    () => checkPrompt(prompt),
    () => checkList("options", "answers", options, 1, 30),
    () => {
      checkList("accept", "answers", accept, 1, 30);
      const stray = accept.find((answer) => !options.includes(answer));
      if (stray)
        refuseField("accept", `"${stray}" is not among the answers. Spell it as it is there.`);
    },
    () => checkName(name, screening.slice(0, at)),
  ];
}

export function factorChecks({ factors }: Blueprint, at: number): Check[] {
  const { name, levels } = factors[at];
  return [
    () => checkName(name, factors.slice(0, at)),
    () => checkList("levels", "levels", levels, 1, 100),
  ];
}
