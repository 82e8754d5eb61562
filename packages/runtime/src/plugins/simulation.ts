import {
  type Observation,
  type PlannedItem,
  type Reply,
  resolveObserver,
} from "@jspsych-memory/core";

import type { BlockContext, Types } from "../view";

export interface SimulationOptions {
  /** Settings of the simulated observer. */
  observer?: unknown;
  /** Fixes the `response` or `rt` of an item, under the names that its row has for them. */
  data?: Record<string, unknown>;
}

export function simulateItem<T extends Types>(
  { run: { task }, block }: BlockContext<T>,
  item: PlannedItem,
  { observer, data = {} }: SimulationOptions,
): Observation {
  const settings = resolveObserver(observer);
  const observed = block.simulate(item, settings);
  const setup = block.setupOf(item);
  const replies = block.labels(item).map(({ item_type }, at): Reply | null => {
    const { name, choices } = task.channels[at];
    const [given, rt] = ["response", "rt"].map(
      (column) => data[name ? `${name}_${column}` : column],
    );
    const own = observed.replies[at];
    if (item_type === "warmup") return own;
    const offered = choices(setup);
    const choice =
      given === undefined ? own?.choice : offered.find(({ response }) => response === given);
    // Not `given !== null`: jsPsych's merging of nested options can turn a null into an empty object.
    if (!choice && (typeof given === "string" || setup.stimulus_duration === null)) {
      const answers = [...new Set(offered.map(({ response }) => response))];
      throw new Error(`${task.name}: a simulated response must be ${answers.join(" or ")}.`);
    }
    const time = typeof rt === "number" ? rt : (own?.rt ?? settings.rt_median);
    return choice ? { choice, input: "keyboard", rt: time } : null;
  });
  return { ...observed, replies };
}
