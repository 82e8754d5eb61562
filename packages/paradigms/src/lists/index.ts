export { listColumns, type ListSetup, studyPhaseScores } from "./columns";
export {
  byCategory,
  dealLists,
  type DesignCell,
  nearestMultiple,
  rotationLength,
  themeSizes,
} from "./dealing";
export { distractorBlock, distractorPhase } from "./distractor";
export {
  checkMaxRun,
  conditionOrder,
  encodingBlock,
  encodingPhase,
  NEXT,
  practiceList,
  type Studied,
  studyOrder,
  withTestSteps,
} from "./encoding";
export {
  calibrationsIn,
  judgedShare,
  judgementColumn,
  judgementMeasures,
  judgementNames,
  judgementScoreColumns,
  judgementScores,
  judgementsIn,
  withJudgements,
} from "./judgements";
export {
  describeEncoding,
  describeJudgements,
  describePool,
  describeSurprise,
  describeTestSteps,
  nounOf,
  poolReferences,
} from "./methods";
export {
  answerKey,
  checkEncoding,
  conditionsOf,
  fileOptions,
  listOptions,
  MAX_LISTS,
  practicePoolOptions,
  studySteps,
  withTurn,
} from "./options";
export { shuffleWithLimit } from "./order";
export { checkParts, hasSounds, partsOfItem } from "./parts";
export {
  checkPool,
  checkPracticeItems,
  checkWholeThemes,
  type ListItem,
  listItemsOf,
  listPool,
  listUse,
  ownPracticeItems,
  ownPracticeWords,
  poolKind,
  studiedForm,
  themeBy,
  USUAL_LENGTH,
  withPackWords,
} from "./pool";
export { categoryFactor, proportionScores, scoreStudyPhases } from "./scores";
export { checkSteps, describeScale, type Step, stepColumns, stepParts, withSteps } from "./steps";
