// The entry that loads without a browser.
import {
  createTaskUtils,
  type LoadScores,
  type SequenceItem,
  type TaskUtils,
  type DetectionScores,
} from "@jspsych-memory/core";

import { definition } from "./definition";
import type { NbackOptions } from "./options";

const utils: TaskUtils<
  NbackOptions,
  SequenceItem<string>,
  LoadScores,
  DetectionScores
> = createTaskUtils(definition);

export const { generateSequence, score, scoreParts, simulate, describeMethods } = utils;
export type { ObserverOptions } from "@jspsych-memory/core";
export type { NbackOptions };
