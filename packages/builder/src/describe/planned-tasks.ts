// The tasks of a study as its groups will really get them.
import type { Language, Settings } from "@jspsych-memory/core";
import { taskNamed } from "@jspsych-memory/tasks";

import { type Blueprint, type GivenOptions, isTask, type TaskStep } from "../blueprint/blueprint";
import { takesTurnsFromHost } from "../blueprint/going-live";
import { versionsOf } from "../blueprint/sessions";
import type { Version } from "../blueprint/variations";
import { changesOf, plansOf } from "../checks/dealing";
import type { Problem } from "../checks/problems";
import { taskOptions } from "../generate/steps";

export interface PlannedTask extends Version, Pick<Settings, "pool_share"> {
  /** The step of the blueprint that this is a version of. */
  owner: TaskStep;
  /** With the length that its share of the pool allows. */
  options: GivenOptions;
}

/** Each version of each task that has none of the `problems`. */
export function plannedTasks(
  blueprint: Blueprint,
  problems: Problem[],
  language?: Language,
): PlannedTask[] {
  const tasks = blueprint.steps.filter(isTask);
  const sound = tasks.filter((step) => !problems.some(({ place }) => place === step));
  const plans = sound.length === tasks.length ? plansOf(blueprint, language) : [];
  return sound.flatMap((owner) =>
    versionsOf(blueprint, owner).map((version) => {
      const { lengths, pool_share } = changesOf(plans, owner, version);
      const options = { ...taskOptions(blueprint, version.step, language), ...lengths };
      return { ...version, owner, options, pool_share };
    }),
  );
}

/** A task's methods, sentence by sentence, and its references. */
export function describeTask(
  blueprint: Blueprint,
  { step, options, pool_share }: PlannedTask,
): { sentences: string[]; references: string[] } {
  const task = taskNamed(step.task);
  // Where the host counts nobody, the items are drawn at random, and the methods must not speak of a rotation.
  const { turn: _, ...uncounted } = options;
  const settings = task.resolve(takesTurnsFromHost(blueprint) ? options : uncounted);
  const [paragraph, ...references] = task.describe({ ...settings, pool_share }).split("\n\n");
  return { sentences: paragraph.replace(/\. (?=[A-Z])/g, ".\n").split("\n"), references };
}
