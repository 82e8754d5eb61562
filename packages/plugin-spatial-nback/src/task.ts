// The entry that loads without a browser.
import {
  createTaskUtils,
  type SequenceItem,
  type TaskUtils,
  type DetectionScores,
} from "@jspsych-memory/core";

import { definition } from "./definition";
import type { SpatialNbackOptions } from "./options";
import type { SpatialScores } from "./score";

const utils: TaskUtils<
  SpatialNbackOptions,
  SequenceItem<number>,
  SpatialScores,
  DetectionScores
> = createTaskUtils(definition);

export const { generateSequence, score, scoreParts, simulate, describeMethods } = utils;
export type { ObserverOptions } from "@jspsych-memory/core";
export type { SpatialNbackOptions };
