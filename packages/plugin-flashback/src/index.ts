import { declareTask, type InfoOf } from "@jspsych-memory/runtime";

import { definition } from "./definition";
import { recallLevel, rememberLevel } from "./level-memory";
import type { FlashbackOptions, parameters } from "./options";
import * as taskUtils from "./task";
import { text } from "./text";
import { type FlashbackTypes, view } from "./view";

const declared = declareTask<FlashbackTypes, FlashbackOptions, InfoOf<typeof parameters>>({
  task: definition,
  view,
  beforeRun: recallLevel,
  afterTestBlock: rememberLevel,
});

/** Shows one item of Flashback, a shape n-back. For the whole task, use `createTimeline`. */
export default declared.plugin;
export const { createTimeline, timelineUnits } = declared;
/** Everything in the `/task` entry, and `text`: the default strings, as a start for translating. */
export const utils = { ...taskUtils, text: Object.freeze({ ...text }) };
export type { ObserverOptions, FlashbackOptions } from "./task";
