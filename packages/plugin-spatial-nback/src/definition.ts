import { type DetectionScores, LOAD_RECIPE, loadVocabulary, type Task } from "@jspsych-memory/core";

import { design } from "./design";
import { describe } from "./methods";
import type { SpatialSettings } from "./options";
import { scoring, type SpatialSetup } from "./score";

export const definition: Task<SpatialSettings, SpatialSetup, DetectionScores> = {
  ...scoring,
  ...design,
  ...loadVocabulary("response_mode", "grid_size"),
  title: "Spatial n-back",
  recipe: LOAD_RECIPE,
  describe,
};
