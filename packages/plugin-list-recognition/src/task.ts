// The task without its view, so it needs no browser.

import { defineTask } from "@jspsych-memory/core";
import { detectionObserver } from "@jspsych-memory/paradigms/detection";
import { distractorPhase, encodingPhase } from "@jspsych-memory/paradigms/lists";
import { RECOGNITION_ADULTS } from "@jspsych-memory/paradigms/recognition";

import { channel } from "./answers";
import { columns } from "./columns";
import { metadata } from "./metadata";
import { describe } from "./methods";
import { NAME, options } from "./options";
import { atStart, next, pool, practice } from "./plan";
import { resolve } from "./resolve";
import { scheduleOf } from "./rounds";
import { parts, scorer, scores } from "./score";

export const task = defineTask({
  name: NAME,
  title: "List recognition",
  options,
  resolve,
  atStart,
  continuesList: ({ parts }) => parts?.includes("encoding") === false,
  phases: {
    encoding: encodingPhase,
    distractor: distractorPhase,
    test: { channels: [channel], scorer, resumesMidBlock: true },
  },
  outline(settings) {
    const rounds = scheduleOf(settings);
    return { rounds: rounds.length, tests: rounds.filter(({ test }) => test !== undefined).length };
  },
  next,
  practice,
  pool,
  headline: "d_prime",
  columns,
  scores,
  parts,
  observer: detectionObserver(RECOGNITION_ADULTS),
  traits: {
    incidental: ["turn", "session", "parts", "rating_keys", "answer_keys", "sound_check"],
    columns: ["answer_mode", "rating_scale"],
  },
  describe,
  metadata,
});

export const { generateSequence, score, scoreParts, simulate, describeMethods } = task.utils;
export { loadPool, readPool } from "@jspsych-memory/paradigms/pools";
export type { ObserverOptions } from "@jspsych-memory/paradigms/detection";
export type { ListRecognitionOptions } from "./options";
