import { type Task, type DetectionScores } from "@jspsych-memory/core";

import type { RecognitionSetup } from "./columns";
import { design } from "./design";
import { describe } from "./methods";
import type { RecognitionSettings } from "./options";
import { scoring } from "./score";
import { vocabulary } from "./vocabulary";

export const definition: Task<RecognitionSettings, RecognitionSetup, DetectionScores> = {
  ...scoring,
  ...design,
  ...vocabulary,
  describe,
};
