import type { TaskMetadata } from "@jspsych-memory/core";
import { DIFFERENCE } from "@jspsych-memory/paradigms/detection";
import { categoryFactor, judgementMeasures } from "@jspsych-memory/paradigms/lists";
import { PASTED_FLAG, recallCorrections, wordsIn } from "@jspsych-memory/paradigms/recall";

import { isRecognition } from "./answers";
import { learningHistory, withLastRecalls } from "./history";
import type { ListLearningOptions } from "./options";
import { isPlayed, spansSessions, stepsOf } from "./procedure";
import { units } from "./units";

const needsOthers = ({ parts }: ListLearningOptions): boolean => parts !== undefined;

export const metadata: TaskMetadata = {
  measures: {
    total_recalled: { title: "Total recalled", digits: 1, limits: [0, Infinity], better: "higher" },
    learning_gain: { title: "Gain from first pass to last", ...DIFFERENCE },
    retention: { title: "Retention", digits: 2, limits: [0, Infinity], better: "higher" },
    passes_needed: { title: "Passes needed", digits: 1, limits: [1, Infinity], better: "lower" },
    ...judgementMeasures,
  },
  factors: {
    step: {
      title: "step",
      isOverTime: true,
      isAlwaysApart: true,
      appliesTo: (items) => items.some(({ step }) => step),
    },
    encoding: {
      title: "condition",
      isAlwaysApart: true,
      appliesTo: (items) =>
        new Set(items.flatMap((item) => wordsIn(item.list_conditions ?? item.encoding))).size > 1,
    },
    balance_category: categoryFactor,
  },
  flags: {
    ...PASTED_FLAG,
    unverified_items: "had studied items of which it is not known that they were seen",
  },
  labels: {
    columns: ["test_kind"],
    claimOf: (item) =>
      isRecognition(item) && item.item_type === "filler"
        ? { unmet: wordsIn(item.stimulus) }
        : undefined,
  },
  history: learningHistory,
  units,
  corrections: {
    ...recallCorrections,
    apply: (items, decisions) => withLastRecalls(recallCorrections.apply(items, decisions)),
  },
  recipe: { practice: true, min_recall_duration: 30_000 },
  length: { option: "studied", step: 1, most: 200, fixedBy: ["lists"] },
  form: {
    basic: [
      "procedure",
      "studied",
      "conditions",
      "stimulus_duration",
      "recall_duration",
      "practice",
    ],
    announcesTest: "announce_test",
    hidden: ["group_by"],
    takesTurn: () => true,
    readsSheets: true,
    needsOthers,
    inSession(options: ListLearningOptions, session) {
      if (!spansSessions(options) && !needsOthers(options)) return;
      return stepsOf(options)
        .flatMap((step) => (isPlayed({ ...options, session }, step) ? step.name : []))
        .join(", ");
    },
  },
};
