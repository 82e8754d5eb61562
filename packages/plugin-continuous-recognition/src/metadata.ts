import { type Cell, MAX_ITEMS, rate, type Row, type TaskMetadata } from "@jspsych-memory/core";
import {
  correctedRate,
  type DetectionCounts,
  sensitivity,
} from "@jspsych-memory/paradigms/detection";
import {
  areaOf,
  ratingMeasures,
  similarityFactor,
  similarityMeasures,
} from "@jspsych-memory/paradigms/recognition";

import { isInRange, readRanges, writeRanges } from "./answers";

/** The design's own bins, or else bins that double. */
function lagBinsOf(items: readonly Row[]): Cell[] {
  const planned = readRanges(items[0]?.lag_bins as string | null);
  return items.map(({ lag }) => {
    if (typeof lag !== "number") return null;
    const min = 2 ** Math.floor(Math.log2(lag));
    if (planned.length === 0) return min > 1 ? writeRanges([{ min, max: 2 * min - 1 }]) : "1";
    return writeRanges(planned.filter((bin) => isInRange(bin, lag)).slice(0, 1)) || null;
  });
}

/** The usual formulas, with no least number of items. A kind of item that never came has a rate of a half. */
function shortRunScores(items: readonly Row[], scores: Row): Row | undefined {
  const { hits, false_alarms, correct_rejections, n_targets, n_nontargets } =
    scores as DetectionCounts;
  if (!items[0]?.lives || n_targets + n_nontargets === 0) return;
  const [hit, alarm] = [correctedRate(hits, n_targets), correctedRate(false_alarms, n_nontargets)];
  const { dPrime, criterion } = sensitivity(hit, alarm, n_targets, n_nontargets);
  const j = (rate(hits, n_targets) ?? 0.5) + (rate(correct_rejections, n_nontargets) ?? 0.5) - 1;
  const [old, fresh] = [scores.target_ratings, scores.nontarget_ratings].map((counts) =>
    String(counts).split("|").map(Number),
  );
  return {
    d_prime: dPrime,
    criterion,
    youden_j: j,
    balanced_accuracy: (j + 1) / 2,
    auc: scores.target_ratings ? (scores.roc_hit_rates ? areaOf(old, fresh).area : 0.5) : null,
  };
}

export const metadata: TaskMetadata = {
  measures: {
    ...ratingMeasures,
    ...similarityMeasures,
  },
  errorLimit: { appliesTo: (item) => Boolean(item.lives), shortRunScores },
  factors: {
    lag_bin: {
      title: "lag",
      appliesTo: () => true,
      levelsOf: lagBinsOf,
      roughMeasure: (items) => (items.some((item) => item.lag_bins) ? undefined : "hit_rate"),
    },
    balance_category: {
      title: "category",
      appliesTo: (items) => items.some((item) => item.balance_category),
      propertyOption: "balance_by",
    },
    similarity_bin: similarityFactor,
  },
  flags: { low_vigilance: "missed over half of the vigilance repeats" },
  labels: {
    columns: [],
    claimOf: ({ item_type, stimulus }) =>
      item_type === "filler" || item_type === "lure" ? { unmet: [String(stimulus)] } : undefined,
  },
  // A second repeat is easier than a first, and only some words have one.
  ranksStimulus: (item) => !(Number(item.presentation) > 2),
  recipe: { practice: true, lives: null, items: 200 },
  length: {
    option: "items",
    step: 10,
    most: MAX_ITEMS,
    fixedBy: ["sequence", "lags"],
    along: { lives: null },
  },
  form: {
    basic: ["items", "lives", "response_mode", "stimulus_duration", "blank_duration", "practice"],
    takesTurn: ({ lags }) => Boolean(lags),
    readsSheets: true,
  },
};
