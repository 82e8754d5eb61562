// Kinds of study for a researcher's own material. Each chooses a task, and fits its options to the material.
import { type OwnStimulus, propertyNames } from "@jspsych-memory/core";
import { type ItemCounts, type Preset, PRESETS, taskNamed } from "@jspsych-memory/tasks";

import { changesOf, planSteps } from "../checks/dealing";
import { unlessWrong } from "../checks/field-error";
import { taskOptions } from "../generate/steps";
import { stepItems } from "../stimuli/pools";
import { type Blueprint, type GivenOptions, isTask, type TaskStep } from "./blueprint";
import { sessionsWith, versionsOf } from "./sessions";

/** Fitting shrinks a design by one item for the first `NEAR` tries, since it may miss by only a few, and then by a share. */
const [NEAR, SHRINKING] = [12, 0.85];

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function presetsFor({ pool }: TaskStep): [string, Preset][] {
  return Object.entries(PRESETS).filter(
    ([, { task, isForWords }]) =>
      pool && pool.kind in taskNamed(task).options && (!isForWords || pool.kind === "words"),
  );
}

const copyOf = (options: GivenOptions): GivenOptions => JSON.parse(JSON.stringify(options));

const only = (options: GivenOptions, names: string[]): GivenOptions =>
  Object.fromEntries(names.map((name) => [name, options[name]]));

const isOfKind = ({ options }: TaskStep, defining: GivenOptions): boolean =>
  isSame(only(options, Object.keys(defining)), defining);

function accepts(blueprint: Blueprint, step: TaskStep, options: GivenOptions): boolean {
  const plan = unlessWrong(() => planSteps(blueprint, [{ ...step, options: copyOf(options) }]));
  return plan !== undefined && !plan.shortage;
}

/** The pool's items, or undefined if its sheet cannot be read. */
function readableItems(step: TaskStep): OwnStimulus[] | undefined {
  return step.pool && unlessWrong(() => stepItems(step));
}

/**
 * The largest design that the task accepts together with the `chosen` options. If there is none, the task's own error
 * says what the material lacks.
 */
function fitted(
  blueprint: Blueprint,
  step: TaskStep,
  preset: Preset,
  chosen: GivenOptions,
): { options: GivenOptions; fits: boolean } {
  const items = readableItems(step) ?? [];
  const most = Math.min(items.length, preset.most);
  const spare = items.length - most;
  const material = { kind: step.pool!.kind, properties: propertyNames(items), spare, chosen };
  const design = (size: number): GivenOptions => ({
    ...preset.options(size, material),
    ...preset.defining,
  });
  for (
    let size = most;
    size >= 2;
    size = most - size < NEAR ? size - 1 : Math.floor(size * SHRINKING)
  )
    if (accepts(blueprint, step, { ...design(size), ...chosen }))
      return { options: design(size), fits: true };
  return { options: design(Math.max(most, 2)), fits: false };
}

/** The options that differ from those of the last fit. An undefined one was cleared. */
function changedSinceFit({ options, preset }: TaskStep): GivenOptions {
  const fit = preset?.options ?? {};
  const names = Object.keys({ ...fit, ...options });
  return only(
    options,
    names.filter((name) => !isSame(options[name], fit[name])),
  );
}

function fittedTo(blueprint: Blueprint, step: TaskStep, items: OwnStimulus[]): string {
  const sessions = step.repeats ? 1 : sessionsWith(blueprint, step).length;
  return [step.pool!.kind, items.length, sessions, ...propertyNames(items)].join();
}

/** Fits a preset to the step's material. The `chosen` options are the researcher's, and stay so through later fits. */
function fit(blueprint: Blueprint, step: TaskStep, name: string, chosen: GivenOptions): void {
  const fresh = fitted(blueprint, step, PRESETS[name], chosen).options;
  const all = copyOf({ ...fresh, ...chosen });
  // The options are changed in place, because the form holds on to this object.
  for (const option of Object.keys(step.options)) if (!(option in all)) delete step.options[option];
  Object.assign(step.options, all);
  const ours = Object.keys(fresh).filter((option) => chosen[option] === undefined);
  step.preset = {
    name,
    fittedTo: fittedTo(blueprint, step, readableItems(step) ?? []),
    options: copyOf(only(fresh, ours)),
  };
}

function refit(blueprint: Blueprint, step: TaskStep): void {
  const { preset, pool } = step;
  if (!preset || !pool || !Object.hasOwn(PRESETS, preset.name)) return;
  const { defining } = PRESETS[preset.name];
  // The step has been made into another kind of study.
  if (!isOfKind(step, defining)) return void delete step.preset;
  const items = readableItems(step);
  if (items && fittedTo(blueprint, step, items) !== preset.fittedTo)
    fit(blueprint, step, preset.name, changedSinceFit(step));
}

/** Call after any edit. */
export function refitPresets(blueprint: Blueprint): void {
  for (const step of blueprint.steps.filter(isTask)) refit(blueprint, step);
}

/** A task that rotates its items needs the study to count its participants. */
export function dealIfNeeded(blueprint: Blueprint, step: TaskStep): void {
  if (rotatesItems(blueprint, step)) blueprint.options.deal_in_turn ??= true;
}

export const rotatesItems = (blueprint: Blueprint, owner: TaskStep): boolean =>
  versionsOf(blueprint, owner).some(({ step }) =>
    taskNamed(step.task).metadata.form.takesTurn?.(step.options),
  );

/** The options that the researcher or a template set, as opposed to those of the last fit or of the task's recipe. */
function researchersOptions(step: TaskStep): GivenOptions {
  const { recipe } = taskNamed(step.task).metadata;
  const changed = changedSinceFit(step);
  const names = Object.keys(changed).filter((name) => !isSame(changed[name], recipe[name]));
  const isPracticeOff = step.preset ? "practice" in changed : Boolean(recipe.practice);
  return {
    ...(isPracticeOff && !step.options.practice && { practice: undefined }),
    ...only(changed, names),
  };
}

/**
 * Gives the step the preset's task, and fits it to the material. The researcher's settings stay where the preset
 * allows, and the names of the others are returned. Without a `name`, the step just stops being fitted.
 */
export function choosePreset(blueprint: Blueprint, step: TaskStep, name?: string): string[] {
  if (!name) {
    delete step.preset;
    return [];
  }
  const preset = PRESETS[name];
  const [before, after] = [step.task, preset.task].map((task) => taskNamed(task).options);
  const isSameTask = step.task === preset.task;
  const [own, changed] = [researchersOptions(step), changedSinceFit(step)];
  const wereVaried = Object.keys(step.varied ?? {});
  step.task = preset.task;
  const plain = fitted(blueprint, step, preset, {});
  // An option is not carried to another task if the preset sets it there, as it does a length, or if its values differ there.
  const carries = (option: string): boolean =>
    isSameTask ||
    own[option] === undefined ||
    (before[option]?.expected === after[option]?.expected && !(option in plain.options));
  const wanted = Object.keys(own).filter((option) => !(option in preset.defining));
  const ofRecipe = Object.keys(changed).filter(
    (option) => isSameTask && !(option in own) && !(option in plain.options),
  );
  const candidates = [...wanted.filter(carries), ...ofRecipe];
  // With too little material nothing fits, which is no fault of the settings.
  const fitsWith = (names: string[]): boolean =>
    !plain.fits || fitted(blueprint, step, preset, only(changed, names)).fits;
  const kept = fitsWith(candidates)
    ? candidates
    : candidates.reduce(
        (sofar: string[], each) => (fitsWith([...sofar, each]) ? [...sofar, each] : sofar),
        [],
      );
  step.options = {};
  if (!isSameTask) {
    delete step.aside;
    const kept = Object.entries(step.varied ?? {}).filter(
      ([option]) => before[option]?.expected === after[option]?.expected,
    );
    step.varied = kept.length > 0 ? Object.fromEntries(kept) : undefined;
  }
  fit(blueprint, step, name, only(changed, kept));
  dealIfNeeded(blueprint, step);
  return [
    ...wanted.filter((option) => !isSame(step.options[option], own[option])),
    ...wereVaried.filter((option) => !step.varied?.[option]),
  ];
}

/** Has a list follow the length of the researcher's material, if the step already is one of the kinds of study. */
export function fitToMaterial(blueprint: Blueprint, step: TaskStep): void {
  const [name] =
    presetsFor(step).find(
      ([, { task, defining, counts }]) => counts && task === step.task && isOfKind(step, defining),
    ) ?? [];
  if (name && !step.preset) choosePreset(blueprint, step, name);
}

/** How many of the step's items one participant studies, and how many are new in the test, if its kind of study can say. */
export function itemCounts(blueprint: Blueprint, step: TaskStep): ItemCounts | undefined {
  const { counts } = PRESETS[step.preset?.name ?? ""] ?? {};
  if (!counts || !accepts(blueprint, step, step.options)) return;
  const { lengths } = changesOf([planSteps(blueprint, [step])], step);
  return counts(
    taskNamed(step.task).resolve({ ...taskOptions(blueprint, step), ...lengths }) as never,
  );
}
