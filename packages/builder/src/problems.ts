// What is wrong with a blueprint, in the words of the code that would refuse it.
import { messageOf, taskNamed } from "@jspsych-memory/analysis";
import { checkOptions, type Language, objectOf, wholeNumber } from "@jspsych-memory/core";
import {
  checkAttention,
  checkDesign,
  link,
  sona,
  type StudyOptions,
  studyOptions,
} from "@jspsych-memory/study/checks";

import { type Blueprint, isTask, type Options, type Step, type TaskStep } from "./blueprint";
import { detailsOf } from "./going-live";
import { HOSTS } from "./hosts";
import { itemsOf, pathsOf } from "./pools";
import { RECRUITERS, valuesOf } from "./recruiters";
import { conditionsOf } from "./scripts";
import { carriedBy, ownOptions, takesTurns } from "./steps";

export interface Problem {
  place: Step | "steps" | "factors" | "screening" | "sessions" | "bonus" | "options" | "details";
  /** The option that it is about, as in `practice.items`. */
  option?: string;
  text: string;
}

export interface Surroundings {
  language?: Language;
  hasFile(path: string): boolean;
}

/** What the task is given in a first session. With forms, in the last, whose share of the pool is the smallest. */
export function optionsOf(blueprint: Blueprint, step: TaskStep, language?: Language): Options {
  const { pool, repeats } = step;
  const forms =
    blueprint.sessions && !repeats && carriedBy(step) === "form"
      ? Number(blueprint.sessions.count)
      : undefined;
  return {
    language,
    ...(takesTurns(blueprint, step) && { turn: 0 }),
    ...(pool && { [pool.kind]: itemsOf(pool) }),
    ...ownOptions(step),
    ...(forms && { forms, form: forms }),
  };
}

function fail(option: string, problem: string): never {
  throw new Error(`option "${option}" ${problem}.`);
}

function checkStep(blueprint: Blueprint, step: Step, { language, hasFile }: Surroundings): void {
  const [factor, level] = step.only ?? [];
  if (
    step.only &&
    !blueprint.factors.some(({ name, levels }) => name === factor && levels.includes(level!))
  )
    throw new Error(`It is only for ${factor} ${level}, and there is no such group.`);
  if (isTask(step)) {
    taskNamed(step.task).resolve(optionsOf(blueprint, step, language));
    const missing = (step.pool ? pathsOf(step.pool) : []).filter((path) => !hasFile(path));
    if (missing.length > 0)
      fail(
        step.pool!.kind,
        `lists files that you have not added: ${missing.slice(0, 5).join(", ")}${missing.length > 5 ? ` and ${missing.length - 5} more` : ""}`,
      );
    return;
  }
  if (!step.prompt.trim())
    throw new Error(`Write its ${step.kind === "text" ? "text" : "question"}.`);
  if (step.kind === "check")
    checkAttention({ prompt: step.prompt, options: step.options, answer: step.answer });
  if (step.kind !== "question") return;
  if (!/^[a-z][a-z\d_]*$/.test(step.name))
    fail(
      "name",
      "must start with a letter, and have only lower-case letters, digits and underscores",
    );
  if (step.answer !== "text" && step.options.length < 2)
    fail("options", "needs at least two answers");
}

/** Each part is checked by itself, so that one mistake hides no other. */
export function problemsOf(blueprint: Blueprint, surroundings: Surroundings): Problem[] {
  const { steps, factors, screening, sessions, bonus, options, host, recruiter } = blueprint;
  const checkStudy = (given: Options): void => {
    checkOptions("study", objectOf(studyOptions), given);
    checkDesign({ ...given, checkpoints: undefined } as unknown as StudyOptions);
  };
  const checks: [Problem["place"], () => unknown][] = [
    ["steps", () => steps.some(isTask) || fail("tasks", "needs at least one task")],
    ...steps.map((step): (typeof checks)[number] => [
      step,
      () => checkStep(blueprint, step, surroundings),
    ]),
    [
      "factors",
      () => {
        checkStudy({ conditions: conditionsOf(blueprint) });
        if (new Set(factors.map(({ name }) => name)).size < factors.length)
          fail("conditions", "has a name twice");
      },
    ],
    ["screening", () => checkStudy({ screening })],
    [
      "sessions",
      () =>
        sessions &&
        checkOptions(
          "study",
          objectOf({ ...studyOptions.session.entries, count: wholeNumber(2, 100) }, ["count"]),
          sessions,
        ),
    ],
    [
      "bonus",
      () => bonus && checkOptions("study", objectOf(studyOptions.bonus.entries!, ["max"]), bonus),
    ],
    [
      "options",
      () => {
        checkStudy(options);
        if (options.checkpoints && !HOSTS[host].takesCheckpoints)
          fail("checkpoints", "needs JATOS or your own server as the host");
      },
    ],
    [
      "details",
      () => {
        const given = valuesOf(RECRUITERS[recruiter], detailsOf(blueprint));
        (({ sona, link }) as Record<string, ((given: never) => unknown) | undefined>)[recruiter]?.(
          given as never,
        );
        if (given.declined_code && given.declined_code === given.completion_code)
          fail("declined_code", "must differ from the completion code");
      },
    ],
  ];
  return checks.flatMap(([place, check]) => {
    try {
      check();
      return [];
    } catch (error) {
      const [, option, rest] = /option "(.+?)" (.*)/s.exec(messageOf(error)) ?? [];
      return {
        place,
        option,
        text: option ? `"${option}" ${rest}` : messageOf(error).replace(/^[\w-]+: /, ""),
      };
    }
  });
}
