import { plural, type Task, writeMethods } from "@jspsych-memory/core";

import { design } from "./design";
import type { RecognitionSettings } from "./options";
import { poolOf } from "./pool";
import { type RecognitionScores, type RecognitionSetup, scoring } from "./score";

const NORMS = [
  "Brysbaert, M., & New, B. (2009). Moving beyond Kučera and Francis. Behavior Research Methods, 41(4), 977–990.",
  "Brysbaert, M., Warriner, A. B., & Kuperman, V. (2014). Concreteness ratings for 40 thousand generally known English word lemmas. Behavior Research Methods, 46(3), 904–911.",
];

function describe(settings: RecognitionSettings): string {
  const { sequence, lags, lives, items, stimulus_duration, blank_duration } = settings;
  const kind = settings.images ? "image" : "word";
  const hasOurWords = !(settings.words || settings.images || sequence);
  const source = hasOurWords
    ? "concrete English nouns (Brysbaert & New, 2009; Brysbaert et al., 2014)"
    : `${kind}s`;
  const bins = lags?.map(({ min, max, count }) => `${count} at lags ${min} to ${max}`);
  return writeMethods(
    settings,
    [
      `In a continuous recognition task, participants saw one ${kind} at a time and judged it as seen before or new.`,
      sequence
        ? `The ${sequence.length} items followed a fixed list.`
        : `The list of ${items} items was drawn from ${poolOf(settings).length} ${source}.`,
      settings.forms && `These were form ${settings.form} of ${settings.forms} disjoint forms.`,
      bins && `Each ${kind} was repeated at most once, with ${bins.join(" and ")}.`,
      !sequence &&
        !bins &&
        `Half the items were repeats, drawn from all earlier ${kind}s but the last.`,
      stimulus_duration === null
        ? `Each item stayed until it was answered, and a blank of ${blank_duration} ms followed.`
        : `Each item was shown for ${stimulus_duration} ms, followed by a blank of ${blank_duration} ms; an item not answered by then counted as an error.`,
      stimulus_duration === null &&
        settings.min_rt &&
        `Presses within ${settings.min_rt} ms of an item's onset were ignored.`,
      lives && `The run ended early after ${plural(lives, "error")}.`,
    ],
    [
      `The score was d′${bins ? ", overall and for each lag bin against the common false-alarm rate" : ""}.`,
    ],
    hasOurWords ? NORMS : [],
  );
}

export const definition: Task<RecognitionSettings, RecognitionSetup, RecognitionScores> = {
  ...scoring,
  ...design,
  title: "Continuous recognition",
  recipe: { practice: true, lives: null, items: 200 },
  length: { option: "items", step: 10 },
  describe,
};
