// Edits that reach further than their own field.
import { OptionError } from "@jspsych-memory/core";
import { taskNamed } from "@jspsych-memory/tasks";

import { unlessWrong } from "../checks/field-error";
import { taskOptions } from "../generate/steps";
import {
  type Blueprint,
  type GivenOptions,
  isTask,
  type Pool,
  type Step,
  stepTitle,
  type TaskStep,
} from "./blueprint";
import { freeName, isAsking } from "./questions";
import { hoursOf, sessionsWith, versionsOf } from "./sessions";
import { groupVersions, variationsOf } from "./variations";

export type StudyFactor = Blueprint["factors"][number];

/** Switches a step's pool to another kind. The old pool is kept, in case it is chosen again. */
export function chooseMaterial(step: TaskStep, kind: Pool["kind"] | undefined): void {
  const all = [step.pool ?? [], step.otherPools ?? []].flat();
  step.pool = kind && (all.find((pool) => pool.kind === kind) ?? { kind, sheet: "" });
  const others = all.filter((pool) => pool !== step.pool && (pool.sheet || pool.files?.length));
  step.otherPools = others.length > 0 ? others : undefined;
}

/** Puts away the settings of something that is switched off. */
export function setAside(holder: { aside?: GivenOptions }, name: string, settings: unknown): void {
  holder.aside = { ...holder.aside, [name]: settings };
}

export function takeBack(holder: { aside?: GivenOptions }, name: string): unknown {
  const { [name]: settings, ...others } = holder.aside ?? {};
  holder.aside = Object.keys(others).length > 0 ? others : undefined;
  return settings;
}

/** A question's copy gets columns of its own. */
export function copyOfStep(blueprint: Blueprint, step: Step): Step {
  const copy: Step = JSON.parse(JSON.stringify(step));
  return isAsking(copy) ? { ...copy, name: freeName(blueprint, copy.name) } : copy;
}

export function addFactor(blueprint: Blueprint): StudyFactor {
  // A session's hours name a level without its factor, so each factor gets levels of its own.
  const taken = blueprint.factors.flatMap(({ levels }) => levels);
  const levels = [..."ABCDEFGHIJKLMNOP"].filter((level) => !taken.includes(level)).slice(0, 2);
  blueprint.factors.push({ name: freeName(blueprint, "group"), levels });
  return blueprint.factors.at(-1)!;
}

/** Lets an option differ by a factor or by session. Without `by`, it is the same for all again. */
export function vary(
  blueprint: Blueprint,
  step: TaskStep,
  option: string,
  by?: StudyFactor | "session",
): void {
  const { [option]: _, ...others } = step.varied ?? {};
  if (by === "session") {
    blueprint.sessions ??= (takeBack(blueprint, "sessions") as GivenOptions) ?? { count: 2 };
    // Until now, only the first session had the practice.
    const later = option === "practice" ? sessionsWith(blueprint, step).slice(1) : [];
    others[option] = { values: later.map((session) => ({ level: String(session), value: false })) };
  } else if (by) others[option] = { factor: by.name, values: [] };
  step.varied = Object.keys(others).length > 0 ? others : undefined;
}

/**
 * Clears what the task's recipe set and the researcher's new choice rules out, as cued recall does an early stop. Nothing is
 * cleared unless the task then has no mistake.
 */
export function clearRecipeClashes(blueprint: Blueprint, step: TaskStep, chosen: string): void {
  const [task, options] = [taskNamed(step.task), { ...step.options }];
  const isOfRecipe = (name: string): boolean =>
    ![chosen, "practice"].includes(name) &&
    name in options &&
    options[name] === task.metadata.recipe[name];
  for (;;)
    try {
      for (const each of versionsOf(blueprint, { ...step, options }))
        task.resolve(taskOptions(blueprint, each.step));
      for (const name in step.options) if (!(name in options)) delete step.options[name];
      return;
    } catch (error) {
      if (!(error instanceof OptionError && isOfRecipe(error.option))) return;
      delete options[error.option];
    }
}

/**
 * Takes a step's practice from every group if one group's settings rule it out, as a surprise test does. Otherwise the groups
 * would differ in more than was asked for. Call after any edit. It gives a notice of what it did.
 */
export function keepPracticeEqual(blueprint: Blueprint): string | undefined {
  const unequal = blueprint.steps.filter(isTask).filter((step) => {
    const names = variationsOf(blueprint, step).map(([name]) => name);
    if (names.length === 0 || names.includes("practice")) return false;
    const practices = groupVersions(blueprint, step).map((version) =>
      unlessWrong(() =>
        Boolean(taskNamed(step.task).resolve(taskOptions(blueprint, version.step)).practice),
      ),
    );
    return practices.includes(true) && practices.includes(false);
  });
  for (const { options } of unequal) options.practice = false;
  if (unequal.length === 0) return;
  return (
    `One group cannot have the practice of ${unequal.map(stepTitle).join(" and ")}, so it is now off for all groups. ` +
    "To give it to the others, let Practice differ by group."
  );
}

/** A level's name after an edit: the new name on its line, or if as many names were gained as lost, the one in its turn. */
function renamed(level: string, before: string[], after: string[]): string {
  const lost = before.filter((each) => !after.includes(each));
  const gained = after.filter((each) => !before.includes(each));
  if (!lost.includes(level)) return level;
  if (lost.length === gained.length) return gained[lost.indexOf(level)];
  const onLine = after[before.indexOf(level)];
  return gained.length > lost.length && gained.includes(onLine) ? onLine : level;
}

/**
 * Gives a function that changes the factor, and the steps, options and hours that name it. Each change is compared with the
 * factor as it was at this call, so that what a box holds halfway through typing moves no step to another group.
 */
export function factorEditor(
  { steps, factors, sessions, aside }: Blueprint,
  factor: StudyFactor,
): (changes: Partial<StudyFactor>) => void {
  const { name, levels } = factor;
  const isShared = (wanted: string): boolean =>
    factors.some((other) => other !== factor && other.name === wanted);
  const own = steps
    .filter(({ only }) => only?.[0] === name && !isShared(name))
    .map((step) => ({ step, level: step.only![1] }));
  const variations = steps
    .flatMap((step) => Object.values((isTask(step) && step.varied) || {}))
    .filter((variation) => variation.factor === name && !isShared(name))
    .map((variation) => ({ variation, values: variation.values }));
  // Hours name a level without its factor, so they are left alone if another factor has that level too.
  const hours = [...hoursOf(sessions), ...hoursOf(aside?.sessions)]
    .filter(({ group }) =>
      factors.every((each) => each.levels.includes(group!) === (each === factor)),
    )
    .map((entry) => ({ entry, level: entry.group! }));
  return (changes) => {
    Object.assign(factor, changes);
    const newName = isShared(factor.name) ? name : factor.name;
    for (const { step, level } of own) step.only = [newName, renamed(level, levels, factor.levels)];
    for (const { variation, values } of variations) {
      variation.factor = newName;
      variation.values = values.map((each) => ({
        ...each,
        level: renamed(each.level, levels, factor.levels),
      }));
    }
    for (const { entry, level } of hours) entry.group = renamed(level, levels, factor.levels);
  };
}
