import { declareTask, type InfoOf } from "@jspsych-memory/runtime";

import { definition } from "./definition";
import type { DualNbackOptions, parameters } from "./options";
import * as taskUtils from "./task";
import { text } from "./text";
import { type DualTypes, view } from "./view";

const declared = declareTask<DualTypes, DualNbackOptions, InfoOf<typeof parameters>>({
  task: definition,
  view,
});

/** Shows one item of a dual n-back. For the whole task, use `createTimeline`. */
export default declared.plugin;
export const { createTimeline, timelineUnits } = declared;
/** Everything in the `/task` entry, and `text`: the default strings, as a start for translating. */
export const utils = { ...taskUtils, text: Object.freeze({ ...text }) };
export type { ObserverOptions, DualNbackOptions } from "./task";
