// One row for each test of each studied item, by which a run is split into steps, passes and conditions.
import {
  countedBlocks,
  groupBy,
  type Item,
  type ItemRow,
  type Row,
  type Units,
} from "@jspsych-memory/core";
import { detect, emptyCounts } from "@jspsych-memory/paradigms/detection";
import {
  listsIn,
  type RecalledList,
  scoreWords,
  sumOf,
  wordOutcomes,
  wordsIn,
} from "@jspsych-memory/paradigms/recall";

import { isRecognition, testChannel } from "./answers";
import type { LearningSetup } from "./columns";

const OF_THE_WORD = /^(item_(?!type$)|balance_category$)/;

const propertiesOf = (row: Row = {}): Row =>
  Object.fromEntries(Object.entries(row).filter(([name]) => OF_THE_WORD.test(name)));

/** Each has its test's false alarms, which all of that test's targets share. */
function recognised(rows: readonly Row[]): Row[] {
  const block: Row[] = (rows as Item<LearningSetup>[]).filter((row) => testChannel.judge(row, row));
  const others = block.filter(({ item_type }) => item_type === "lure" || item_type === "filler");
  const shared = {
    n_nontargets: others.length,
    false_alarms: sumOf(others, ({ response }) => response === "seen"),
  };
  return block
    .filter(({ item_type }) => item_type === "target")
    .map((row) => ({
      ...propertiesOf(row),
      stimulus: row.recall_word,
      encoding: row.encoding,
      recognised: row.response === "seen",
      ...shared,
    }));
}

function recognitionScores(targets: readonly Row[]): Row {
  const tests = [...groupBy(targets, (row) => row.task_block).values()];
  const [n_nontargets, false_alarms] = ["n_nontargets", "false_alarms"].map((name) =>
    sumOf(tests, ([row]) => Number(row[name])),
  );
  const hits = sumOf(targets, (row) => row.recognised === true);
  const { hit_rate, d_prime, d_prime_se } = detect({
    ...emptyCounts(),
    n_targets: targets.length,
    hits,
    n_nontargets,
    false_alarms,
  });
  return { hit_rate, d_prime, d_prime_se };
}

export const units: Units = {
  mayRepeat: true,

  of(items) {
    const rowOfWord = new Map(
      items.flatMap((row) =>
        (row.recall_word ?? row.cued_word)
          ? [[row.recall_word ?? row.cued_word, row] as const]
          : [],
      ),
    );
    const recalled = (list: RecalledList): Row[] => {
      const [outcomeAt, conditions] = [wordOutcomes(list), wordsIn(list.rows[0].list_conditions)];
      return list.words.map((stimulus, at) => ({
        ...propertiesOf(rowOfWord.get(stimulus)),
        stimulus,
        encoding: conditions[at] ?? null,
        ...outcomeAt(at),
      }));
    };
    return countedBlocks(items as (ItemRow & Row)[]).flatMap((block) => {
      const [{ task_block, step, pass, list_name }] = block;
      const own = isRecognition(block[0]) ? recognised(block) : listsIn(block).flatMap(recalled);
      return own.map((unit) => ({ task_block, step, pass, list_name, ...unit }));
    });
  },

  score: (rows) => ({
    ...scoreWords(rows.filter((row) => "recalled" in row)),
    ...recognitionScores(rows.filter((row) => "recognised" in row)),
  }),

  curves: [
    {
      title: "Learning curve",
      partType: "pass",
      x: "pass",
      xTitle: "Pass",
      y: "p_recall",
      yTitle: "Proportion recalled",
    },
  ],
};
