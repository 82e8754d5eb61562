import {
  describeBlank,
  describeLoads,
  LOAD_RECIPE,
  type Task,
  type DetectionScores,
  loadVocabulary,
} from "@jspsych-memory/core";

import { design, stockOf } from "./design";
import type { SpatialSettings } from "./options";
import { scoring, type SpatialSetup } from "./score";

function describe(settings: SpatialSettings): string {
  const { grid_size: size, stimulus_duration, blank_duration, fixation } = settings;
  const named = Number(stockOf(settings).named);
  return describeLoads(settings, {
    task: "a spatial n-back task",
    stimulus: "cell",
    repeated: "lit",
    item:
      `On each item one cell of a ${size} × ${size} grid was lit for ${stimulus_duration} ms, ` +
      `followed by ${describeBlank(blank_duration)} of the empty ` +
      `grid${fixation ? " with a fixation cross" : ""}.`,
    zeroBackTarget: `the cell in row ${Math.floor(named / size) + 1}, column ${(named % size) + 1}`,
  });
}

export const definition: Task<SpatialSettings, SpatialSetup, DetectionScores> = {
  ...scoring,
  ...design,
  ...loadVocabulary("response_mode", "grid_size"),
  title: "Spatial n-back",
  recipe: LOAD_RECIPE,
  describe,
};
