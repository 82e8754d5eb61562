// The task without its view, so it needs no browser.
import { defineTask } from "@jspsych-memory/core";
import { detectionObserver } from "@jspsych-memory/paradigms/detection";
import { distractorPhase, encodingPhase, withTurn } from "@jspsych-memory/paradigms/lists";
import { endsRecall, RECALL_ADULTS } from "@jspsych-memory/paradigms/recall";

import { judgementPhase, observerRules, testChannel } from "./answers";
import { columns } from "./columns";
import { pool } from "./lists";
import { metadata } from "./metadata";
import { describe } from "./methods";
import { NAME, options } from "./options";
import { next, practice } from "./plan";
import { isPlayed, phasesOf, roundsOf, spansSessions, stepsOf } from "./procedure";
import { resolve, withoutLatePractice } from "./resolve";
import { passParts, scorer, scores } from "./score";

const test = {
  channels: [testChannel],
  scorer,
  resumesMidBlock: true,
  endsBlock: endsRecall,
};

export const task = defineTask({
  name: NAME,
  title: "List learning",
  options,
  resolve,
  atStart(settings, person) {
    if (!person) return settings;
    const session =
      settings.session ?? (spansSessions(settings) ? (person.session ?? 1) : undefined);
    return withoutLatePractice({ ...withTurn(settings, person), session });
  },
  continuesList: (settings) => settings.parts?.includes(stepsOf(settings)[0].name) === false,
  phases: {
    encoding: encodingPhase,
    judgement: judgementPhase,
    distractor: distractorPhase,
    retrieval: test,
    test,
  },
  outline(settings) {
    const rounds = roundsOf(settings).filter(({ step }) => isPlayed(settings, step));
    return {
      rounds: rounds.length,
      tests: rounds.filter((round) => phasesOf(round).includes("test")).length,
    };
  },
  next,
  practice,
  pool,
  headline: "p_recall",
  columns,
  scores,
  parts: { types: ["pass"], of: passParts },
  observer: { ...detectionObserver(RECALL_ADULTS), options: observerRules },
  traits: { incidental: ["turn", "session", "parts", "answer_keys", "sound_check"] },
  describe,
  metadata,
});

export const { generateSequence, score, scoreParts, simulate, describeMethods } = task.utils;
export { loadPool, readPool } from "@jspsych-memory/paradigms/pools";
export type { ObserverOptions } from "./answers";
export type { ListLearningOptions } from "./options";
