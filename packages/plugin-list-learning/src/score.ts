import {
  groupBy,
  type Item,
  itemsOfBlocks,
  type Part,
  range,
  rate,
  type Row,
  type Scorer,
  type Scoring,
  verdictOf,
} from "@jspsych-memory/core";
import { detectionScorer } from "@jspsych-memory/paradigms/detection";
import { judgementScores, scoreStudyPhases } from "@jspsych-memory/paradigms/lists";
import {
  joinWords,
  listsIn,
  positionsOf,
  recallJudgementScores,
  recallScorer,
  recallsIn,
  scoreWords,
  sumOf,
  wordOutcomes,
  wordsIn,
} from "@jspsych-memory/paradigms/recall";

import { isRecognition, testChannel } from "./answers";
import { type LearningScores, type LearningSetup, testScores, type TestScores } from "./columns";

type Items = readonly Item<LearningSetup>[];

const pickFrom = (scores: Row, names: object): Row =>
  Object.fromEntries(Object.keys(names).map((name) => [name, scores[name]]));
const { p_recall, p_recall_lenient, intrusions, repetitions } = recallScorer.measures;
const { d_prime, hit_rate, false_alarm_rate, lure_false_alarm_rate } = detectionScorer.measures;

/** The stored names are of all that was typed. A cue counts only its first word, and a correction can make an intrusion right. */
function intrusionSources(row: Row): string[] {
  if (!row.intrusion_lists) return [];
  const [words, lists] = [wordsIn(row.earlier_list_words), wordsIn(row.intrusion_lists)];
  return recallsIn(row)
    .filter(({ position }) => position < 0)
    .flatMap(({ word }) => lists[words.indexOf(word)] ?? []);
}

/** Recall and recognition are counted side by side, and never mixed. */
export const scorer: Scorer<TestScores> = {
  columns: testScores,
  measures: {
    p_recall,
    p_recall_lenient,
    intrusions,
    repetitions,
    d_prime: {
      ...d_prime,
      leads: (scores) => scores.p_recall === null && typeof scores.d_prime === "number",
    },
    hit_rate,
    false_alarm_rate,
    lure_false_alarm_rate,
  },
  createTally() {
    const [recall, recognition] = [recallScorer.createTally(), detectionScorer.createTally()];
    const sources: string[] = [];
    let n_unverified = 0;
    return {
      add(row, verdict, cells) {
        (isRecognition(row) ? recognition : recall).add(row, verdict, cells);
        sources.push(...intrusionSources(row));
        if (!row.was_shown && row.item_type !== "filler") n_unverified++;
      },
      scores() {
        const intrusions_by_list = joinWords(
          [...groupBy(sources, String)].map(([list, { length }]) => `${list}=${length}`).sort(),
        );
        return pickFrom(
          { ...recall.scores(), ...recognition.scores(), n_unverified, intrusions_by_list },
          testScores,
        ) as TestScores;
      },
      running: recall.running,
    };
  },
  count: ({ n_studied, n_targets, n_nontargets }) => n_studied + n_targets + n_nontargets,
  reward: recallScorer.reward,
  accuracy: (scores) => scores.p_recall_lenient ?? scores.balanced_accuracy,
  flags: ({ pasted_answers, n_unverified }) => ({
    pasted: pasted_answers > 0,
    unverified_items: n_unverified > 0,
  }),
};

function shareRecalled(rows: readonly Row[], scoring?: "lenientPosition"): number | null {
  const lists = listsIn(rows);
  return rate(
    sumOf(lists, (list) => positionsOf(list, scoring).length),
    sumOf(lists, ({ words }) => words.length),
  );
}

/** How much of a block is right so far, of the `length` items of a recognition. A slip of the finger costs no further pass. */
export const shareRight = (rows: readonly Row[], length: number): number =>
  shareRecalled(rows, "lenientPosition") ?? sumOf(rows, ({ correct }) => correct === true) / length;

/** The same for a list in any order. Its name would not do, since two uses of the task can each have a list "a". */
export const listKeyOf = ({ list_words }: Row): string => String(wordsIn(list_words).sort());

/** By `listKeyOf`: the share recalled in the last pass that had both study and recall. `rows` are in order. */
export function lastRecalls(rows: readonly Row[]): Record<string, number> {
  const recalls = rows.filter(
    (row) => row.task_phase === "test" && row.with_study && row.list_words,
  );
  const blocks = [...groupBy(recalls, (row) => `${row.task_run_id} ${row.task_block}`).values()];
  return Object.fromEntries(blocks.map((block) => [listKeyOf(block[0]), shareRecalled(block)!]));
}

const isRepeated = ({ passes, criterion_met, list_words }: Row): boolean =>
  Number(passes) > 1 && typeof criterion_met !== "boolean" && Boolean(list_words);

function learningScores(blocks: readonly Items[]): LearningScores {
  const passesOf = (isWanted: (row: Row) => boolean): Items[] => {
    const step = blocks.find(([row]) => isWanted(row))?.[0].step;
    return blocks.filter(([row]) => step && row.step === step);
  };
  const [repeated, toCriterion] = [
    passesOf(isRepeated),
    passesOf((row) => typeof row.criterion_met === "boolean"),
  ];
  const isWhole = repeated.length === repeated[0]?.[0].passes;
  const delayed = blocks.filter(([row]) => row.list_words && !row.with_study).at(-1);
  return {
    total_recalled: isWhole
      ? sumOf(listsIn(repeated.flat()), (list) => positionsOf(list).length)
      : null,
    learning_gain: isWhole ? shareRecalled(repeated.at(-1)!)! - shareRecalled(repeated[0])! : null,
    passes_needed: toCriterion.at(-1)?.[0].pass ?? null,
    reached_criterion: toCriterion.at(-1)?.at(-1)!.criterion_met ?? null,
    retention: delayed ? rate(shareRecalled(delayed)!, delayed[0].last_recall ?? 0) : null,
  };
}

/** Those of the recall tests, if there are any. */
function judgementsOfTests(items: Items): Row {
  const recalls = items.filter((row) => row.list_words);
  return recalls.length > 0
    ? recallJudgementScores(recalls)
    : judgementScores(items, (item) =>
        /^(unseen|repeated)$/.test(item.item_type)
          ? null
          : verdictOf(testChannel, item, item).correct,
      );
}

export const scores = {
  block: ({ step = null, pass = null }, { items }) => ({ step, pass, ...judgementsOfTests(items) }),
  run: (blocks, _, all) => ({
    ...learningScores(blocks.map(({ items }) => items)),
    ...judgementsOfTests(itemsOfBlocks(blocks)),
    ...(all && {
      ...scoreStudyPhases(all),
      p_retrieved: shareRecalled(all.filter(({ task_phase }) => task_phase === "retrieval")),
    }),
  }),
} satisfies Scoring<LearningSetup, TestScores>["scores"];

/** The points of the learning curve. A step with a criterion has none, since its later passes hold only the slower learners. */
export function passParts(items: Items): Part[] {
  return listsIn(items.filter(isRepeated)).map((list) => {
    const [{ step, pass }] = list.rows;
    const words = range(list.words.length).map(wordOutcomes(list));
    return {
      columns: { step, pass, ...scoreWords(words) },
      isUnwritten: true,
    };
  });
}
