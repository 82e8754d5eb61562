import { type DetectionScores, LOAD_RECIPE, loadVocabulary, type Task } from "@jspsych-memory/core";

import { design } from "./design";
import { describe } from "./methods";
import type { NbackSettings } from "./options";
import { type NbackSetup, scoring } from "./score";

export const definition: Task<NbackSettings, NbackSetup, DetectionScores> = {
  ...scoring,
  ...design,
  ...loadVocabulary("response_mode", "stimulus_type"),
  title: "N-back",
  recipe: { ...LOAD_RECIPE, fixation: true },
  describe,
};
