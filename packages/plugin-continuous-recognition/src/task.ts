// The entry that loads without a browser.
import { createTaskUtils, type SequenceItem, type TaskUtils } from "@jspsych-memory/core";

import { definition } from "./definition";
import type { ContinuousRecognitionOptions } from "./options";
import type { RecognitionScores } from "./score";

const utils: TaskUtils<
  ContinuousRecognitionOptions,
  SequenceItem<string>,
  RecognitionScores
> = createTaskUtils(definition);

export const { generateSequence, score, scoreParts, simulate, describeMethods } = utils;
export type { ObserverOptions } from "@jspsych-memory/core";
export type { ContinuousRecognitionOptions };
