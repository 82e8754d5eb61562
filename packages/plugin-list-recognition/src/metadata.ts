import {
  ERROR_RATE,
  type LabelCheck,
  type LabelClaim,
  MAX_ITEMS,
  RATE,
  type Row,
  type RunHistory,
  type TaskMetadata,
} from "@jspsych-memory/core";
import { DIFFERENCE } from "@jspsych-memory/paradigms/detection";
import {
  categoryFactor,
  judgementMeasures,
  judgementNames,
  judgementsIn,
} from "@jspsych-memory/paradigms/lists";
import { SEPARATOR } from "@jspsych-memory/paradigms/pools";
import {
  ratingMeasures,
  similarityFactor,
  similarityMeasures,
} from "@jspsych-memory/paradigms/recognition";

import { checkAfter, needsOthers } from "./earlier-tasks";
import { type ListRecognitionOptions, PLAIN_TEST, testsOf } from "./options";
import { scheduleOf, spansSessions } from "./rounds";

function inSession(options: ListRecognitionOptions, session: number): string | undefined {
  if (!spansSessions(options) && !options.parts) return;
  const parts = scheduleOf({ ...options, session }).flatMap(({ studies, test }) => {
    const name = test === undefined ? [] : testsOf(options)[test].name;
    return [
      studies === undefined ? [] : "study",
      name === PLAIN_TEST || Array.isArray(name) ? name : `${name} test`,
    ].flat();
  });
  return [...new Set(parts)].join(", ");
}

function claimOf(item: Row): LabelClaim | undefined {
  const { item_type, studied_side, pair_type, was_shown } = item;
  const stimulus = String(item.stimulus);
  const parts = stimulus.split(SEPARATOR);
  const studied = (shown: string[]): LabelClaim["studied"] => (was_shown ? undefined : shown);
  if (item_type === "filler") return { unmet: parts };
  if (item_type === "critical") return { unmet: parts, restsOnList: true };
  if (item_type === "lure")
    return pair_type
      ? { unmet: [], studied: studied(parts) }
      : { unmet: parts, restsOnList: !was_shown };
  if (item_type !== "target") return;
  const [old, ...foils] = !studied_side
    ? [stimulus]
    : studied_side === "left"
      ? parts
      : parts.reverse();
  return { unmet: foils, studied: studied([old]) };
}

const labels: LabelCheck = {
  columns: ["was_shown", "studied_side", "pair_type"],
  claimOf,
  shownColumn: "was_shown",
};

const studiedIn = (items: readonly Row[]): Row[] =>
  items.filter(({ task_phase }) => task_phase === "encoding");

/** The judgements that were given at study, by stimulus. */
const history: RunHistory<Record<string, Row | undefined>> = {
  factsOf: (items) =>
    judgementNames(studiedIn(items)[0]).length > 0
      ? Object.fromEntries(studiedIn(items).map((item) => [item.stimulus, judgementsIn(item)]))
      : undefined,
  isNeededBy: (items) => judgementNames(items.at(-1)).length > 0 && studiedIn(items).length === 0,
  apply(items, earlier) {
    const judged = Object.assign({}, ...earlier);
    const isTested = (item: Row): boolean =>
      item.task_phase === "test" && item.item_type === "target";
    return {
      items: items.map((item) =>
        isTested(item)
          ? { ...item, ...judged[claimOf({ ...item, was_shown: null })!.studied![0]] }
          : item,
      ),
    };
  },
};

export const metadata: TaskMetadata = {
  measures: {
    ...ratingMeasures,
    ...similarityMeasures,
    ...judgementMeasures,
    source_accuracy: { title: "Source accuracy", ...RATE, needsOwn: ["target"] },
    recollection: { title: "Recollection", ...DIFFERENCE },
    familiarity: { title: "Familiarity", ...DIFFERENCE },
    associative_d_prime: {
      title: "Associative d′",
      digits: 2,
      chance: 0,
      better: "higher",
      restricts: { measure: "d_prime", types: ["target", "lure"] },
      // Knowing the single words is enough for a d′ against new pairs.
      leads: (scores) => "associative_d_prime" in scores && Boolean(scores.n_lures),
    },
    critical_false_alarm_rate: { title: "False alarms on critical lures", ...ERROR_RATE },
  },
  factors: {
    encoding: {
      title: "condition",
      isAlwaysApart: true,
      appliesTo: (items) => new Set(items.flatMap((item) => item.encoding ?? [])).size > 1,
    },
    test_name: {
      title: "test",
      isOverTime: true,
      isAlwaysApart: true,
      appliesTo: (items) => items.some((item) => item.test_name !== PLAIN_TEST),
    },
    balance_category: categoryFactor,
    similarity_bin: similarityFactor,
  },
  flags: {
    unscored_items:
      "had test items that were never shown at study, or were met before, and are left out",
    unverified_items: "had studied items of which it is not known that they were seen",
  },
  labels,
  history,
  // Two stimuli at once are no one stimulus.
  ranksStimulus: (item) => !item.studied_side && item.pair_type !== "rearranged",
  recipe: { practice: true, studied: 100, stimulus_duration: 1500, max_run: 4 },
  length: {
    option: "studied",
    step: 12,
    most: MAX_ITEMS,
    fixedBy: ["new_items", "lures", "studied_in"],
  },
  form: {
    basic: [
      "studied",
      "new_items",
      "encoding",
      "stimulus_duration",
      "distractor_duration",
      "response_mode",
      "follow_up",
      "tests",
      "announce_test",
      "practice",
    ],
    roles: { studied: "studied", fresh: "new" },
    announcesTest: "announce_test",
    takesTurn: ({ studied_in }) => !studied_in,
    readsSheets: true,
    inSession,
    needsOthers,
    checkAfter,
  },
};
