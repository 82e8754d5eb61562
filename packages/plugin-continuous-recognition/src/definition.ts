import type { Task } from "@jspsych-memory/core";

import type { RecognitionScores, RecognitionSetup } from "./columns";
import { design } from "./design";
import { describe } from "./methods";
import type { RecognitionSettings } from "./options";
import { scoring } from "./score";

export { findTable, itemsOfTable, nameOfHeading, type PoolTable, tableFromTop } from "./pool-file";

export const definition: Task<RecognitionSettings, RecognitionSetup, RecognitionScores> = {
  ...scoring,
  ...design,
  title: "Continuous recognition",
  recipe: { practice: true, lives: null, items: 200 },
  length: { option: "items", step: 10 },
  describe,
};
