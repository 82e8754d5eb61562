// A simulated participant, who holds about so many items. It is no theory of memory.
import {
  byDefault,
  type Choice,
  commonObserverOptions,
  type Filled,
  type Given,
  GUESSED,
  numberFrom,
  type People,
  pick,
  randomIndex,
  randomNormal,
  roundMs,
  type SimulatedAnswers,
  type SimulatedItem,
  simulatedPress,
  simulatedRt,
} from "@jspsych-memory/core";

import { entriesOf, type SpanSetup } from "./columns";
import type { SpanSettings } from "./options";
import { PROCESSING_QUESTION } from "./plan";
import { rightSequence } from "./score";

const observerOptions = {
  /** The length at which half of the sequences are right. */
  span: byDefault(6, numberFrom(-100, 100)),
  /** The share of sums or patterns that are answered rightly. */
  processing_accuracy: byDefault(0.94, numberFrom(0, 1)),
  ...commonObserverOptions,
};
export interface ObserverOptions extends Given<typeof observerOptions> {}
type Met = SimulatedItem<SpanSetup, Filled<typeof observerOptions>>;

/** The SD of what the observer can hold, from one sequence to the next. */
const FLUCTUATION = 1;
/** A sum or a pattern takes this many of the observer's response times. */
const DECIDING = 3;

/** Each item beyond what can be held brings one slip: a swap of neighbours, a wrong item or a lost one. */
function recalled({ setup, observer, random }: Met): string[] {
  const answer = rightSequence(setup);
  const held =
    random() < observer.lapse_rate ? 0 : observer.span + FLUCTUATION * randomNormal(random);
  const slips = Math.min(answer.length, Math.ceil(answer.length - held));
  for (let left = slips; left > 0; left--) {
    const [at, kind] = [randomIndex(random, answer.length - 1), random()];
    if (kind < 0.5 && answer.length > 1) answer.splice(at, 2, answer[at + 1], answer[at]);
    else if (kind < 0.8 || answer.length < 2)
      answer[at] = pick(
        random,
        entriesOf(setup.offered).filter((each) => each !== answer[at]),
      );
    else answer.splice(at, 1);
  }
  return answer;
}

function decide(met: Met, right: string): { choice: Choice; rt: number } {
  const isRight = met.random() < met.observer.processing_accuracy;
  return {
    choice: PROCESSING_QUESTION.choices.find(({ name }) => (name === right) === isRight)!,
    rt: roundMs(
      Math.min(DECIDING * simulatedRt(met), 0.9 * (met.setup.processing_limit ?? Infinity)),
    ),
  };
}

export function simulateDecision(met: Met): SimulatedAnswers {
  const { choice, rt } = decide(met, met.label.item_type === "target" ? "yes" : "no");
  return simulatedPress(choice.name, rt);
}

export function simulateSequence(met: Met): SimulatedAnswers {
  const answer = recalled(met);
  return {
    reply: {
      choice: { name: "", response: answer.join("|") },
      input: "keyboard",
      rt: roundMs((answer.length + 1) * simulatedRt(met)),
    },
    answers: entriesOf(met.setup.processing_correct_response).map((right, place) => ({
      question: PROCESSING_QUESTION.name,
      place,
      ...decide(met, right),
    })),
  };
}

/** The mean and SD of true span, and the day's share, that give the edit scores' mean, SD and retest r in docs/tasks/span.md. */
const FITTED = {
  verbal: { forward: [7.01, 1.31, 0.41], backward: [6.03, 1.52, 0.47] },
  spatial: { forward: [5, 0.67, 0.19], backward: [4.63, 0.71, 0.45] },
};
const COMPLEX_SPANS = { sums: 4.5, symmetry: 3.2 };

function adults({ stimuli, direction, processing }: SpanSettings): People {
  if (processing)
    return {
      observer: { span: COMPLEX_SPANS[processing] },
      sd: 1,
      ...GUESSED,
    };
  const [span, sd, share] = FITTED[stimuli === "blocks" ? "spatial" : "verbal"][direction];
  const material = stimuli === "blocks" ? "places on a grid" : "digits";
  const borrowed = stimuli === "digits" ? "" : " For these stimuli the figures are only borrowed.";
  return {
    observer: { span },
    sd,
    source: `Fitted to 150 online adults on a ${direction} span of ${material} (Eisenberg et al., 2019).${borrowed}`,
    days: { share, source: "fitted to their retest, months apart" },
  };
}

export const observer = { options: observerOptions, ability: "span", adults };
