// The entry that loads without a browser.
import {
  createTaskUtils,
  type Prefixed,
  type SequenceItem,
  type TaskUtils,
  type DetectionScores,
} from "@jspsych-memory/core";

import { definition } from "./definition";
import type { DualNbackOptions } from "./options";
import type { DualScores } from "./score";

type Entry = Prefixed<"position", SequenceItem<number>> & Prefixed<"sound", SequenceItem<string>>;

const utils: TaskUtils<DualNbackOptions, Entry, DualScores, DetectionScores> =
  createTaskUtils(definition);

export const { generateSequence, score, scoreParts, simulate, describeMethods } = utils;
export type { ObserverOptions } from "@jspsych-memory/core";
export type { DualNbackOptions };
