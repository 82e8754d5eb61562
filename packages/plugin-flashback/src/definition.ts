import {
  type Adaptation,
  BY_BLOCKS,
  type DetectionScores,
  loadFactor,
  type Task,
} from "@jspsych-memory/core";

import { design } from "./design";
import { describe } from "./methods";
import type { FlashbackSettings } from "./options";
import { type FlashbackSetup, scoring } from "./score";

const adaptation: Adaptation = {
  column: "level",
  title: "Level",
  next: "next_level",
  measure: "score",
  appliesTo: (item) => item.min_level !== item.max_level,
  rememberOption: "remember_level",
};

export const definition: Task<FlashbackSettings, FlashbackSetup, DetectionScores> = {
  ...scoring,
  ...design,
  title: "Flashback",
  measures: { score: { title: "Weighted score", digits: 1, limits: [0, 100] } },
  factors: loadFactor(adaptation),
  adaptation,
  traits: {
    incidental: ["remember_level"],
    columns: ["min_level", "max_level"],
    difficultyColumns: ["n", "fill_varies"],
  },
  carries: { columns: [adaptation.next] },
  recipe: { practice: true, level: 5, adaptive: false, blocks: 9 },
  length: BY_BLOCKS,
  form: {
    basic: ["level", "blocks", "stimulus_duration", "blank_duration", "adaptive", "practice"],
    hidden: ["remember_level"],
  },
  describe,
};
