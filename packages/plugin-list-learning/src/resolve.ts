import { type Filled, optionError, refuseSeveral } from "@jspsych-memory/core";
import {
  byCategory,
  checkEncoding,
  checkParts,
  checkPool,
  checkPracticeItems,
  checkSteps,
  conditionsOf,
  nearestMultiple,
  ownPracticeItems,
  poolKind,
  withPackWords,
} from "@jspsych-memory/paradigms/lists";
import { checkWordsToType, sumOf } from "@jspsych-memory/paradigms/recall";

import { cellSizes, learningPool, lengthOf, practiceNeeds } from "./lists";
import {
  type Actions,
  type LearningSettings,
  type ListLearningOptions,
  NAME,
  type options,
} from "./options";
import { cueTime } from "./plan";
import {
  firstTest,
  isFirstRun,
  judgementsOf,
  listNames,
  type ProcedureStep,
  stepsOf,
  testsOf,
} from "./procedure";

function refuse(isWrong: unknown, option: string, problem: string): void {
  if (isWrong) throw optionError(NAME, option, problem);
}

function checkActions(
  settings: LearningSettings,
  step: ProcedureStep,
  { study, judge, test, feedback }: Actions,
  refuseStep: (isWrong: unknown, problem: string) => void,
): void {
  const { until, lures_from, duration, distractor_duration } = step;
  refuseStep(
    !study && !judge && !test && !distractor_duration,
    'does nothing. Give it "study", "test" or "judge"',
  );
  refuseStep(test === "cued" && !settings.pairs, "has a cued test, which needs pairs: true");
  refuseStep(
    feedback && (!test || test === "free"),
    "has feedback, which needs a cued or recognition test. After free recall, study the list again",
  );
  refuseStep(
    until && (!test || step.by_condition),
    'has "until", which needs a test of the whole list',
  );
  refuseStep(
    until && !study && !feedback,
    'has "until", but nothing to learn from. Add "study" or "feedback"',
  );
  refuseStep(lures_from && test !== "recognition", 'has "lures_from", which is for recognition');
  refuseStep(
    test === "cued" && duration && cueTime(duration, feedback) < 1000,
    `has a duration of ${duration} ms, which leaves no time to type`,
  );
  refuseStep(
    test === "cued" && duration && settings.test_exposure,
    'has a duration for each cue, so leave out "test_exposure"',
  );
  refuseStep(judge && !judge.question, 'has a judgement with no "question"');
}

/** Follows the procedure, and refuses the first step that could not work. */
function checkProcedure(settings: LearningSettings): void {
  const steps = stepsOf(settings);
  const conditions = conditionsOf(settings);
  const studied = new Set<string>();
  steps.forEach((step, at) => {
    const { name, list, session, by_condition, lures_from } = step;
    const refuseStep = (isWrong: unknown, problem: string): void =>
      refuse(isWrong, "procedure", `has the step "${name}", which ${problem}`);
    const isStudied = (own: string, among = conditions): boolean =>
      among.every((condition) => studied.has(`${own}|${condition}`));
    refuseStep(
      steps.findIndex((other) => other.name === name) < at,
      "has the name of an earlier step. Give each its own",
    );
    refuseStep(
      settings.lists && typeof settings.lists[list] !== "number",
      `is about the list "${list}". The lists are ${Object.keys(settings.lists ?? {}).join(", ")}`,
    );
    refuseStep(
      /[|=]/.test(list),
      'has "|" or "=" in the name of its list, which the data uses to join names',
    );
    refuseStep(
      session < steps[at - 1]?.session,
      `is in session ${session}, before the step above it`,
    );
    refuseStep(
      by_condition && (step.study || step.test || step.judge || step.feedback),
      'has "by_condition", so move what it does into that',
    );
    for (const [condition, actions] of by_condition
      ? Object.entries(by_condition)
      : [[undefined, step] as const]) {
      refuseStep(
        condition && !conditions.includes(condition),
        `names the condition "${condition}". ` +
          (settings.encoding
            ? `The conditions are ${conditions.join(", ")}`
            : 'List them in "conditions"'),
      );
      refuseStep(
        condition && actions.test === "free",
        "has free recall for one condition, but people cannot know which words are meant. Use a cued test",
      );
      checkActions(settings, step, actions, refuseStep);
      checkSteps(NAME, `procedure.${at}.judge`, actions.judge && [actions.judge]);
      const among = condition ? [condition] : conditions;
      for (const each of actions.study ? among : []) studied.add(`${list}|${each}`);
      refuseStep(
        (actions.test || actions.judge) && !isStudied(list, among),
        `asks about the list "${list}" before all of it has been studied. Put a step with study: true first`,
      );
    }
    refuseStep(
      lures_from && (lures_from === list || !isStudied(lures_from)),
      `takes lures from "${lures_from}", which must be another list that has been studied`,
    );
  });
  const unknown = settings.parts?.find((name) => !steps.some((step) => step.name === name));
  refuse(
    unknown,
    "parts",
    `has "${unknown}". The steps are ${steps.map(({ name }) => name).join(", ")}`,
  );
  const unused = Object.keys(settings.lists ?? {}).find(
    (name) => !listNames(settings).includes(name),
  );
  refuse(unused, "lists", `has "${unused}", which no step is about`);
}

function checkCounts(settings: LearningSettings): void {
  const items = learningPool(settings);
  const sizes = [...byCategory(items).values()].map(({ length }) => length);
  const [categories, option] = [Math.max(1, sizes.length), settings.lists ? "lists" : "studied"];
  const cells = categories * conditionsOf(settings).length;
  for (const length of listNames(settings).map((list) => lengthOf(settings, list)))
    refuse(
      length % cells,
      option,
      `gives a list ${length} items, which ${cells} cells of the design cannot share equally. ${nearestMultiple(length, cells)} would work`,
    );
  refuse(
    (settings.new_items ?? 0) % categories,
    "new_items",
    `must be a multiple of ${categories}, the number of categories`,
  );
  const [needed, practised, own] = [
    sumOf(cellSizes(settings), Number),
    practiceNeeds(settings),
    ownPracticeItems(settings, settings.pairs),
  ];
  const usable = categories * Math.min(...sizes, items.length);
  const noun = settings.pairs ? "pairs" : "items";
  refuse(
    needed > usable,
    option,
    `needs ${needed} ${noun} for the lists and any new items, but the pool has ${usable}. ` +
      "Use shorter lists, or a larger pool",
  );
  checkPracticeItems(NAME, settings, {
    needed: practised,
    found: own?.length ?? items.length - needed,
    noun,
  });
  refuse(
    settings.sounds &&
      settings.sound_check !== false &&
      items.length + (own?.length ?? 0) - needed < 2,
    "sound_check",
    "needs two sounds that are in no list. Give two more, or turn it off",
  );
}

/** Practice before a surprise test would give it away, and practice in a later run would lengthen the delay. */
export function withoutLatePractice(settings: LearningSettings): LearningSettings {
  return settings.announce_test && isFirstRun(settings) && firstTest(settings)
    ? settings
    : { ...settings, practice: false };
}

export function resolve(_: ListLearningOptions, filled: Filled<typeof options>): LearningSettings {
  const {
    conditions,
    encoding = conditions && Object.fromEntries(conditions.map((name) => [name, {}])),
  } = filled;
  const tests = testsOf(filled);
  const settings: LearningSettings = withPackWords({
    ...filled,
    ...(encoding && { encoding }),
    pairs: filled.pairs ?? tests.includes("cued"),
  });
  refuse(
    conditions && String(conditions) !== String(conditionsOf(settings)),
    "conditions",
    'must all differ, and be those of "encoding" if you give both',
  );
  refuse(settings.group_by, "group_by", "is for list recognition and list recall");
  refuse(
    settings.min_recall_duration! >= settings.recall_duration,
    "min_recall_duration",
    `must be below "recall_duration", ${settings.recall_duration}`,
  );
  refuseSeveral(NAME, filled, ["images", "sounds", "words"]);
  checkProcedure(settings);
  const judgements = judgementsOf(settings);
  checkEncoding(NAME, settings, [
    ...new Map(judgements.map((each) => [JSON.stringify(each), each])).values(),
  ]);
  checkPool(
    NAME,
    settings,
    [],
    settings.practice ? settings.practice[poolKind(settings)] : undefined,
  );
  const items = settings[poolKind(settings)]
    ? [...learningPool(settings), ...(ownPracticeItems(settings, settings.pairs) ?? [])]
    : [];
  if (tests.some((test) => test !== "recognition")) checkWordsToType(NAME, settings, items);
  checkParts(NAME, settings, items);
  checkCounts(settings);
  return withoutLatePractice(settings);
}
