export { RECALL_ADULTS } from "./adults";
export { checkWordsToType, PRACTICE_RECALL_MS, recallBlock, wordToType } from "./block";
export {
  entryColumns,
  firstRecallColumns,
  listJudgementColumns,
  recallColumns,
  recalledColumns,
  type RecallSetup,
} from "./columns";
export { recallCorrections } from "./corrections";
export { describeRecallScoring } from "./methods";
export { listsIn, poolColumns, positionsOf, type RecalledList, recallsIn } from "./recalls";
export {
  endsRecall,
  PASTED_FLAG,
  recallChannel,
  recallJudgementScores,
  recallScorer,
  sumOf,
} from "./score";
export { Spelling } from "./spelling";
export { lagCounts, transitionsOf } from "./transitions";
export { scoreWords, wordOutcomes } from "./word-scores";
export { joinWords, wordsIn } from "./words";
