import type { JsPsych, JsPsychPlugin, PluginInfo } from "jspsych";

import type { Kit } from "../kit";
import type { Types } from "../view";
import { type FullInfo, infoOf } from "./info";
import { ItemTrial } from "./item-trial";
import type { SimulationOptions } from "./simulation";

export interface ItemPluginClass {
  new (jsPsych: JsPsych): JsPsychPlugin<PluginInfo>;
  info: FullInfo;
}

/** The jsPsych plugin of a task. One trial is one item. */
export function createItemPlugin<T extends Types>(
  kit: Kit<T>,
  parameters: PluginInfo["parameters"],
): ItemPluginClass {
  return class ItemPlugin {
    static info = infoOf(kit.task, "item", parameters);

    constructor(private readonly jsPsych: JsPsych) {}

    trial(
      _display: HTMLElement,
      trial: Record<string, unknown>,
      onLoad?: () => void,
    ): Promise<object> {
      return new ItemTrial(this.jsPsych, kit, trial).play(onLoad);
    }

    simulate(
      trial: Record<string, unknown>,
      mode: string,
      options: SimulationOptions,
      onLoad?: () => void,
    ): Promise<object> {
      return new ItemTrial(this.jsPsych, kit, trial).simulate(mode, options, onLoad);
    }
  };
}
