import { type DetectionScores, loadVocabulary, type Task } from "@jspsych-memory/core";

import { design } from "./design";
import { describe } from "./methods";
import type { DualSettings } from "./options";
import { type DualSetup, scoring } from "./score";

export const definition: Task<DualSettings, DualSetup, DetectionScores> = {
  ...scoring,
  ...design,
  ...loadVocabulary(),
  title: "Dual n-back",
  recipe: { practice: true, adaptive: false, blocks: 5, lures: 3, rest_duration: 10000 },
  describe,
};
