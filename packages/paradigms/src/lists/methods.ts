// The sentences of a methods paragraph that the list tasks share.
import type { Sentence } from "@jspsych-memory/core";

import { describeShare } from "../pools/reuse";
import { WORD_NORMS } from "../pools/words";
import { questionDuration } from "./encoding";
import { conditionsOf, type ListSettings, mostAnswers, studySteps } from "./options";
import { poolKind } from "./pool";
import { describeSteps, type Step } from "./steps";

export function nounOf(settings: ListSettings): string {
  return { words: "word", images: "picture", sounds: "sound" }[poolKind(settings)];
}

export function poolReferences(settings: ListSettings): string[] {
  return settings[poolKind(settings)] ? [] : WORD_NORMS;
}

export function describePool(settings: ListSettings, size: number, isPaired: boolean): Sentence[] {
  const { language, form, forms, balance_by, pool_share: share } = settings;
  const source = !settings[poolKind(settings)]
    ? "concrete English nouns (Brysbaert & New, 2009; Brysbaert et al., 2014)"
    : language?.word_choice
      ? `everyday concrete ${language.name} nouns (${language.word_choice})`
      : `${nounOf(settings)}s`;
  return [
    share
      ? `The items came from a pool of ${share.pool} ${source}.`
      : `The items came from a pool of ${size} ${isPaired ? "pairs of " : ""}${source}.`,
    describeShare(settings),
    forms !== undefined && `This was form ${form} of ${forms} disjoint forms.`,
    balance_by && `The levels of ${balance_by} were equally frequent in every list and condition.`,
  ];
}

const ORDERS: Record<string, string> = {
  mixed: "mixed within each list",
  blocked: "blocked within each list, in an order taken from a balanced Latin square",
  lists: "varied between lists, in an order taken from a balanced Latin square",
};

/** `rotation` is the number of turns that counterbalancing takes. */
export function describeEncoding(settings: ListSettings, rotation: number): Sentence[] {
  const { encoding = {}, encoding_order, stimulus_duration, blank_duration, turn } = settings;
  const { group_by, max_run, announce_test, distractor_duration } = settings;
  const conditions = Object.entries(encoding).map(([name, { question, answers, duration }]) => {
    const details = [
      question && `“${question}”`,
      answers?.join(" or "),
      duration && `${duration} ms`,
    ].filter(Boolean);
    return details.length > 0 ? `${name} (${details.join("; ")})` : name;
  });
  const hasOwnPace = Object.values(encoding).some(({ duration }) => duration);
  const cue = questionDuration(settings);
  const pace =
    stimulus_duration === null ? "until the participant went on" : `for ${stimulus_duration} ms`;
  return [
    `Each item was presented ${pace}${hasOwnPace ? " unless stated otherwise" : ""}, ` +
      `followed by a blank of ${blank_duration} ms.`,
    conditions.length === 1 && `The encoding task was ${conditions[0]}.`,
    conditionsOf(settings).length > 1 &&
      `The encoding conditions were ${new Intl.ListFormat("en-GB").format(conditions)}, ${ORDERS[encoding_order]}.`,
    ...Object.entries(encoding).map(([name, { after }]) =>
      describeSteps(`In the condition ${name}, each item`, after),
    ),
    describeSteps("Each studied item", settings.after_study),
    settings.color_by && `At study, each word had the colour given by its ${settings.color_by}.`,
    stimulus_duration !== null &&
      mostAnswers(settings).length > 0 &&
      "Answering the question did not shorten an item.",
    cue > 0 && `The question appeared ${cue} ms before its item.`,
    group_by
      ? `Items with the same ${group_by} were presented together.`
      : `The order of study was random${max_run ? `, with at most ${max_run} items of a kind in a row` : ""}.`,
    turn === undefined || settings.pool_share?.forms === null
      ? "Items were drawn at random for each participant."
      : settings.pool_share
        ? "Items were counterbalanced across participants."
        : rotation > 1
          ? `Items were counterbalanced across participants, in a rotation of ${rotation} assignments.`
          : "Every participant had the same assignment of items.",
    announce_test
      ? "Participants were told that their memory would be tested."
      : "The task's instructions did not mention a memory test.",
    distractor_duration > 0 &&
      `After each list, participants judged simple sums as right or wrong for ${distractor_duration / 1000} s.`,
  ];
}

/** For a task that otherwise explains its test before the list, and starts it at once. */
export const describeSurprise = ({ announce_test }: ListSettings): Sentence =>
  !announce_test &&
  "The test was explained only when it came, so the delay before it included the time to read that.";

export function describeTestSteps({ test_exposure, after_test }: ListSettings): Sentence[] {
  return [
    test_exposure &&
      `A test item was removed after ${test_exposure} ms, and could still be answered.`,
    describeSteps("Each answer at test", after_test),
  ];
}

export function describeJudgements(settings: ListSettings, others: readonly Step[] = []): Sentence {
  const isJudged = [...studySteps(settings), ...(settings.after_test ?? []), ...others].some(
    ({ name }) => name,
  );
  return (
    isJudged &&
    "The accuracy of a participant's judgements was Goodman and Kruskal's gamma with their memory, over items."
  );
}
