import { type PopulationSettings, readPool, TASK_NAMES } from "@jspsych-memory/analysis";
import { isRecord, type Task } from "@jspsych-memory/core";

import { readJson, readText } from "../files/settings";

export interface SimulationFlags extends PopulationSettings {
  options?: string;
  recipe?: boolean;
  observer?: string;
}

/** A task's options from the command line, where they may stand under the task's name. */
export function optionsOf({ name, recipe }: Task, flags: SimulationFlags): Record<string, unknown> {
  const given = flags.options ? readJson(flags.options) : {};
  if (!isRecord(given)) throw new Error("--options must be a JSON object.");
  const names = Object.keys(given);
  const isByTask = names.length > 0 && names.every((each) => TASK_NAMES.includes(each));
  const options: Record<string, unknown> = {
    ...(flags.recipe && recipe),
    ...((isByTask ? given[name] : given) as object),
  };
  for (const pool of ["words", "images"])
    if (typeof options[pool] === "string") options[pool] = readPool(readText(options[pool]));
  return options;
}

export function populationOf<Flags extends SimulationFlags>(
  flags: Flags,
): Omit<Flags, "observer"> & PopulationSettings {
  return { ...flags, observer: flags.observer && readJson(flags.observer) };
}
