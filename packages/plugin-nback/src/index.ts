import { declareTask, type InfoOf } from "@jspsych-memory/runtime";

import { definition } from "./definition";
import type { NbackOptions, parameters } from "./options";
import * as taskUtils from "./task";
import { text } from "./text";
import { type ItemTypes, view } from "./view";

const declared = declareTask<ItemTypes, NbackOptions, InfoOf<typeof parameters>>({
  task: definition,
  view,
});

/** Shows one item of an n-back. For the whole task, use `createTimeline`. */
export default declared.plugin;
export const { createTimeline, timelineUnits } = declared;
/** Everything in the `/task` entry, and `text`: the default strings, as a start for translating. */
export const utils = { ...taskUtils, text: Object.freeze({ ...text }) };
export type { ObserverOptions, NbackOptions } from "./task";
