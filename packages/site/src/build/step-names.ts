// How the page refers to a step.
import {
  type Blueprint,
  isInEverySession,
  sessionsInWords,
  sessionsWith,
  type Step,
  stepTitle,
  whoInWords,
} from "@jspsych-memory/builder";

import { reveal } from "./stages";

const ids = new WeakMap<Step, string>();
let count = 0;

export const stepId = (step: Step): string =>
  ids.get(step) ?? ids.set(step, `step-${++count}`).get(step)!;

export function revealStep(step: Step): void {
  const title = document.getElementById(`${stepId(step)}-title`)!;
  reveal(title);
  title.scrollIntoView();
}

/** A step's title, with its group and its sessions. */
export function stepLabel(blueprint: Blueprint, step: Step): string {
  const sessions = sessionsWith(blueprint, step);
  const limits = [
    step.only && whoInWords({ levels: [step.only] }),
    sessions.length > 0 && !isInEverySession(blueprint, step) && sessionsInWords(sessions),
  ].filter(Boolean);
  return stepTitle(step) + (limits.length > 0 ? ` (${limits.join(", ")})` : "");
}
