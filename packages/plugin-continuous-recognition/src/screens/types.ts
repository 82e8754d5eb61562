import type { DetectionScores } from "@jspsych-memory/core";
import type { RecognitionSetup } from "../columns";
import type { RecognitionSettings } from "../options";
import type { text } from "../text";

export interface RecognitionTypes {
  settings: RecognitionSettings;
  setup: RecognitionSetup;
  scores: DetectionScores;
  text: typeof text;
}
