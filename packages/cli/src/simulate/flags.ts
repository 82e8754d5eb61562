import { type KnownTask, type PopulationSettings, TASK_NAMES } from "@jspsych-memory/analysis";
import { isRecord } from "@jspsych-memory/core";

import { readJson } from "../files/settings";

export interface SimulationFlags extends PopulationSettings {
  options?: string;
  recipe?: boolean;
  observer?: string;
}

/** A task's options from the command line, where they may stand under the task's name. */
export function optionsOf(
  { definition, recipe }: KnownTask,
  flags: SimulationFlags,
): Record<string, unknown> {
  const given = flags.options ? readJson(flags.options) : {};
  if (!isRecord(given)) throw new Error("--options must be a JSON object.");
  const names = Object.keys(given);
  const isByTask =
    names.length > 0 && names.every((name) => TASK_NAMES.some((task) => task === name));
  return {
    ...(flags.recipe && recipe),
    ...((isByTask ? given[definition.name] : given) as object),
  };
}

export function populationOf<Flags extends SimulationFlags>(
  flags: Flags,
): Omit<Flags, "observer"> & PopulationSettings {
  return { ...flags, observer: flags.observer && readJson(flags.observer) };
}
