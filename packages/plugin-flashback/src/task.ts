// The entry that loads without a browser.
import {
  createTaskUtils,
  type SequenceItem,
  type TaskUtils,
  type DetectionScores,
} from "@jspsych-memory/core";

import { definition } from "./definition";
import type { FlashbackOptions } from "./options";
import type { FlashbackScores } from "./score";

const utils: TaskUtils<
  FlashbackOptions,
  SequenceItem<string>,
  FlashbackScores,
  DetectionScores
> = createTaskUtils(definition);

export const { generateSequence, score, scoreParts, simulate, describeMethods } = utils;
export type { ObserverOptions } from "@jspsych-memory/core";
export type { FlashbackOptions };
