// What stands in the way of a blueprint's download, and beside which field.
import {
  checkOptions,
  type Declared,
  groupBy,
  type Language,
  objectOf,
  wholeNumber,
} from "@jspsych-memory/core";
import {
  checkDesign,
  link,
  sona,
  type StudyOptions,
  studyOptions,
} from "@jspsych-memory/study/checks";
import { taskNamed } from "@jspsych-memory/tasks";

import {
  type Blueprint,
  isTask,
  type Options,
  type Pool,
  type Step,
  type TaskStep,
} from "./blueprint";
import { FieldError, someOf } from "./field-error";
import { mediaPaths } from "./files";
import { detailsOf } from "./going-live";
import { HOSTS } from "./hosts";
import { conversionFor, formatOf } from "./media-formats";
import { keyOf } from "./media-paths";
import { type Check, factorChecks, pageChecks, screeningChecks } from "./page-checks";
import { finderOf, itemsOf, namesIn } from "./pools";
import { RECRUITERS, valuesOf } from "./recruiters";
import { conditionsOf } from "./scripts";
import { carriedBy, ownOptions, takesTurns } from "./steps";
import { inFormWords } from "./wording";

export interface Problem {
  place:
    | Step
    | Blueprint["factors" | "screening"][number]
    | "steps"
    | "factors"
    | "screening"
    | "debrief"
    | "sessions"
    | "bonus"
    | "options"
    | "details";
  /** The field that it is about, as in `practice.items`. */
  option?: string;
  text: string;
}

export interface CheckContext {
  language?: Language;
  /** The paths of the pictures and sounds that are at hand. */
  paths: string[];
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

function fail(field: string, text: string): never {
  throw new FieldError(field, text);
}

function checkFiles(pool: Pool, paths: string[]): void {
  const { kind } = pool;
  if (kind === "words") return;
  const unplayable = namesIn(pool).filter((name) => formatOf(kind, name) === "unplayable");
  if (unplayable.length > 0)
    fail(
      "sheet",
      `Most browsers cannot play these files: ${someOf(unplayable)}. ${conversionFor(kind)}, and delete their lines.`,
    );
  const [stored, find] = [new Set(paths), finderOf(pool)];
  const lost = namesIn(pool).filter((name) => find(name).some(({ path }) => !stored.has(path)));
  if (lost.length > 0) fail("sheet", `These files are missing: ${someOf(lost)}. Add them again.`);
}

/** Only a study of the first format can have two paths that differ in case alone. */
function checkPaths(blueprint: Blueprint): void {
  for (const twins of groupBy(mediaPaths(blueprint), keyOf).values())
    if (twins.length > 1)
      fail(
        "sheet",
        `${twins.join(" and ")} would be one file on Windows or a Mac. Press Remove the files, and add them again.`,
      );
}

function checkTask(blueprint: Blueprint, step: TaskStep, { language, paths }: CheckContext): void {
  const { pool, options } = step;
  if (pool) checkFiles(pool, paths);
  if (pool && options.stimuli)
    fail("stimuli", "Stimuli cannot be used with your own material. Set it back to its default.");
  taskNamed(step.task).resolve(optionsOf(blueprint, step, language));
}

function checkGroup({ factors }: Blueprint, { only }: Step): void {
  if (only && !factors.some(({ name, levels }) => name === only[0] && levels.includes(only[1])))
    fail("only", `There is no group "${only.join(" ")}" any more. Choose who gets this step.`);
}

function checkStudy(given: Options): void {
  checkOptions("study", objectOf(studyOptions), given);
  checkDesign({ ...given, checkpoints: undefined } as unknown as StudyOptions);
}

function checkDetails(blueprint: Blueprint): void {
  const { recruiter } = blueprint;
  const given = valuesOf(RECRUITERS[recruiter], detailsOf(blueprint));
  (({ sona, link }) as Record<string, ((given: never) => unknown) | undefined>)[recruiter]?.(
    given as never,
  );
  if (given.declined_code && given.declined_code === given.completion_code)
    fail("declined_code", "This code must differ from the completion code.");
}

/** Each check runs by itself, so that one mistake hides no other. */
function found(
  place: Problem["place"],
  checks: Check[],
  declared?: Declared,
  given?: Options,
): Problem[] {
  return checks.flatMap((check) => {
    try {
      check();
      return [];
    } catch (error) {
      return { place, ...inFormWords(error, declared, given) };
    }
  });
}

/** The study's own check of a list comes after those of its entries, which name their fields. */
function inList(
  blueprint: Blueprint,
  list: "factors" | "screening",
  checksAt: typeof factorChecks,
  asOptions: Options,
): Problem[] {
  const own = blueprint[list].flatMap((part, at) => found(part, checksAt(blueprint, at)));
  return own.length > 0 ? own : found(list, [() => checkStudy(asOptions)]);
}

function inSettings(
  place: "sessions" | "bonus",
  declared: Declared,
  required: string,
  given?: Options,
): Problem[] {
  return given
    ? found(
        place,
        [() => checkOptions("study", objectOf(declared, [required]), given)],
        declared,
        given,
      )
    : [];
}

export function problemsOf(blueprint: Blueprint, context: CheckContext): Problem[] {
  const { steps, screening, sessions, bonus, options, host } = blueprint;
  const inStep = (step: Step): Problem[] => [
    ...(isTask(step)
      ? found(
          step,
          [() => checkTask(blueprint, step, context)],
          taskNamed(step.task).options,
          step.options,
        )
      : found(step, pageChecks(blueprint, step))),
    ...found(step, [() => checkGroup(blueprint, step)]),
  ];
  const inSteps = steps.flatMap(inStep);
  const checkCheckpoints = (): unknown =>
    options.checkpoints &&
    !HOSTS[host].takesCheckpoints &&
    fail("checkpoints", "Checkpoints need JATOS or your own server as the host.");
  return [
    ...found("steps", [() => steps.some(isTask) || fail("tasks", "Add at least one task.")]),
    ...(inSteps.length > 0 ? inSteps : found("steps", [() => checkPaths(blueprint)])),
    ...inList(blueprint, "factors", factorChecks, { conditions: conditionsOf(blueprint) }),
    ...inSettings(
      "sessions",
      { ...studyOptions.session.entries, count: wholeNumber(2, 100) },
      "count",
      sessions,
    ),
    ...inList(blueprint, "screening", screeningChecks, { screening }),
    ...found("details", [() => checkDetails(blueprint)]),
    ...inSettings("bonus", studyOptions.bonus.entries!, "max", bonus),
    ...found("options", [() => checkStudy(options), checkCheckpoints], studyOptions, options),
  ];
}
