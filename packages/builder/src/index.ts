export {
  type AskingStep,
  type Blueprint,
  type GivenOptions,
  isTask,
  LANGUAGES,
  type NumberStep,
  type Pool,
  type QuestionnaireStep,
  type QuestionStep,
  type Step,
  STEP_TITLES,
  stepTitle,
  type TaskStep,
} from "./blueprint/blueprint";
export {
  addFactor,
  chooseMaterial,
  clearRecipeClashes,
  copyOfStep,
  factorEditor,
  keepPracticeEqual,
  setAside,
  type StudyFactor,
  takeBack,
  vary,
} from "./blueprint/edits";
export {
  detailsAsked,
  detailsOf,
  goingLive,
  stillNeeded,
  takesTurnsFromHost,
  typedAddress,
  typedDetail,
} from "./blueprint/going-live";
export { HOST_OPTIONS, HOSTS } from "./blueprint/hosts";
export { type GroupPath, pathsThrough } from "./blueprint/paths";
export {
  choosePreset,
  dealIfNeeded,
  fitToMaterial,
  itemCounts,
  presetsFor,
  refitPresets,
  rotatesItems,
} from "./blueprint/presets";
export { answerNames, freeName, namesakesOf, scaleValues } from "./blueprint/questions";
export { RECRUITERS } from "./blueprint/recruiters";
export {
  gapInWords,
  isInEverySession,
  SESSION_PARAMETER,
  sessionsInWords,
  sessionsNeeded,
  sessionsOf,
  sessionsWith,
} from "./blueprint/sessions";
export {
  EXAMPLE_CHECK,
  EXAMPLE_SCREENING,
  ownPictures,
  type StudyDraft,
  studyOfTasks,
  taskStep,
  TEMPLATES,
} from "./blueprint/templates";
export { openBlueprint } from "./blueprint/upgrade";
export {
  includesWho,
  roleInSession,
  stepFor,
  valueFor,
  variationsOf,
  type Who,
  whoInWords,
} from "./blueprint/variations";
export { unlessWrong } from "./checks/field-error";
export { type Problem, problemsOf } from "./checks/problems";
export { englishLeft, warningsOf } from "./checks/warnings";
export { differencesOf, settingsFor } from "./describe/differences";
export { methodsOf } from "./describe/methods";
export { type PlannedTask, plannedTasks } from "./describe/planned-tasks";
export { type FormOption, formOptions, type FormOptions, offeredNames } from "./form/options";
export { fromText, toText, valueInWords } from "./form/typed-values";
export { jzipOf, unzip, zipOf } from "./generate/archives";
export {
  dataScripts,
  openStudy,
  studyFiles,
  SURVEY_PLUGINS,
  TEXT_PLUGIN,
  unfinishedFiles,
} from "./generate/files";
export { withFontsApart } from "./generate/fonts";
export { ourScripts } from "./generate/our-scripts";
export { PAGE_STYLES, PILOT_SCRIPT } from "./generate/page";
export { stepScript, studyScript } from "./generate/scripts";
export { carriedBy, owningTask } from "./generate/steps";
export { addFiles, type Media, pathsIn, poolWithFiles } from "./stimuli/add-files";
export { questionnaireItems } from "./stimuli/item-sheet";
export { mediaSupport } from "./stimuli/media";
export { acceptedIn, entriesIn, type ListKind } from "./stimuli/pasted-list";
export { unlistedIn } from "./stimuli/pools";
export { sheetIn } from "./stimuli/sheet-file";
export { canBeReadOtherwise, readingOf, rowsOf, type SheetReading } from "./stimuli/sheet";
export { nameOfHeading } from "@jspsych-memory/paradigms/pools";
