// The task without its view, so it needs no browser.

import { type Adaptation, defineTask } from "@jspsych-memory/core";
import {
  detectionObserver,
  detectionScorer,
  yesNoChannel,
} from "@jspsych-memory/paradigms/detection";
import {
  BY_BLOCKS,
  createNbackLabeller,
  loadFactor,
  loadParts,
  NBACK_ADULTS,
} from "@jspsych-memory/paradigms/nback";

import { describe } from "./methods";
import { NAME, options } from "./options";
import { planning, resolve } from "./plan";
import { blockScores, columns, type FlashbackSetup, runScores } from "./score";

const adaptation: Adaptation = {
  column: "level",
  title: "Level",
  option: "adaptive",
  next: "next_level",
  measure: "score",
  appliesTo: (item) => item.min_level !== item.max_level,
  rememberOption: "remember_level",
};

const channel = yesNoChannel<FlashbackSetup>({
  yes: "match",
  no: "no_match",
  silence: "unanswered",
  createLabeller: (setup) => createNbackLabeller(setup),
});

export const task = defineTask({
  name: NAME,
  title: "Flashback",
  options,
  resolve,
  phases: { test: { channels: [channel], scorer: detectionScorer } },
  ...planning,
  headline: "youden_j",
  columns,
  scores: { block: blockScores, run: runScores },
  parts: loadParts,
  observer: detectionObserver(NBACK_ADULTS),
  adaptation,
  traits: {
    incidental: ["remember_level"],
    columns: ["min_level", "max_level"],
    difficultyColumns: ["n", "fill_varies"],
  },
  carries: { columns: [adaptation.next] },
  describe,
  metadata: {
    measures: { score: { title: "Weighted score", digits: 1, limits: [0, 100], better: "higher" } },
    factors: loadFactor(adaptation),
    length: BY_BLOCKS,
    recipe: { practice: true, level: 5, adaptive: false, blocks: 9 },
    form: {
      basic: ["level", "blocks", "stimulus_duration", "blank_duration", "adaptive", "practice"],
    },
  },
});

export const { generateSequence, score, scoreParts, simulate, describeMethods } = task.utils;
export type { ObserverOptions } from "@jspsych-memory/paradigms/detection";
export type { FlashbackOptions } from "./options";
