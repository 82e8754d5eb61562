import type { Curve, TaskMetadata } from "@jspsych-memory/core";
import { categoryFactor, judgementMeasures, MAX_LISTS } from "@jspsych-memory/paradigms/lists";
import { PASTED_FLAG, recallCorrections } from "@jspsych-memory/paradigms/recall";

import { psifr } from "./psifr";
import { units } from "./units";

const BY_POSITION = { partType: "position", x: "serial_position", xTitle: "Serial position" };

const curves: Curve[] = [
  { title: "Serial position curve", ...BY_POSITION, y: "p_recall", yTitle: "Proportion recalled" },
  {
    title: "First recall",
    ...BY_POSITION,
    y: "p_first_recall",
    yTitle: "Probability of first recall",
  },
  {
    title: "Lag-CRP",
    partType: "transition",
    x: "lag",
    xTitle: "Lag",
    y: "crp",
    yTitle: "Conditional response probability",
    xRange: [-5, 5],
  },
];

export const metadata: TaskMetadata = {
  measures: judgementMeasures,
  factors: {
    encoding: {
      title: "condition",
      isAlwaysApart: true,
      appliesTo: (items) =>
        new Set(
          items.flatMap((item) => String(item.list_conditions ?? item.encoding ?? "").split("|")),
        ).size > 1,
    },
    balance_category: categoryFactor,
  },
  flags: {
    ...PASTED_FLAG,
    recalled_in_order:
      "recalled nearly all of at least half the lists in their order, which may mean notes",
  },
  units: { ...units, curves },
  exchange: psifr,
  corrections: recallCorrections,
  ranksStimulus: () => true,
  recipe: { practice: true, lists: 8, stimulus_duration: 1500, min_recall_duration: 30_000 },
  length: { option: "lists", step: 1, most: MAX_LISTS, fixedBy: [] },
  form: {
    basic: [
      "recall",
      "studied",
      "lists",
      "stimulus_duration",
      "distractor_duration",
      "recall_duration",
      "announce_test",
      "practice",
    ],
    announcesTest: "announce_test",
    takesTurn: ({ encoding }) => Object.keys(encoding ?? {}).length > 1,
    readsSheets: true,
  },
};
