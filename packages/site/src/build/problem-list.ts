import type { Blueprint, Problem } from "@jspsych-memory/builder";
import { html, nothing } from "lit-html";

import type { Markup } from "../common/controls";
import { reveal, type Stage, STAGES } from "./stages";
import { stepId, stepLabel } from "./step-names";
import type { Workspace } from "./workspace";

/** Each place's stage, and how the ids of its fields start. */
const PLACES = {
  steps: ["tasks", ""],
  factors: ["groups", ""],
  sessions: ["groups", "sessions-"],
  screening: ["consent", ""],
  debrief: ["consent", ""],
  bonus: ["live", "bonus-"],
  options: ["live", "study-"],
  details: ["live", ""],
} as const;

export function whereIs(
  blueprint: Blueprint,
  { place, option }: Problem,
): { title: string; stage: Stage; prefix: string } {
  const { steps, factors, screening } = blueprint;
  if (typeof place === "string") {
    const [usual, prefix] = PLACES[place];
    const stage = option === "order" ? "tasks" : usual;
    return { title: STAGES[stage], stage, prefix };
  }
  if ("kind" in place) {
    const title = `${steps.indexOf(place) + 1}. ${stepLabel(blueprint, place)}`;
    return { title, stage: "tasks", prefix: `${stepId(place)}-` };
  }
  const [noun, at, stage] =
    "levels" in place
      ? (["Grouping", factors.indexOf(place), "groups"] as const)
      : (["Screening question", screening.indexOf(place), "consent"] as const);
  return { title: `${noun} ${at + 1}`, stage, prefix: `${noun.replace(" ", "-")}-${at}-` };
}

function link(blueprint: Blueprint, problem: Problem, kind: string): Markup {
  const { option = "", text } = problem;
  const { title, stage, prefix } = whereIs(blueprint, problem);
  function onClick(event: Event): void {
    event.preventDefault();
    const ids = [option, option.split(".")[0], "title"].map((name) => prefix + name);
    reveal([...ids, `${stage}-title`].map((id) => document.getElementById(id)).find(Boolean)!);
  }
  return html`<li class=${kind}><a href="#${stage}" @click=${onClick}>${title}</a>: ${text}</li>`;
}

export function problemList({ blueprint, mistakes, warnings }: Workspace): Markup {
  if (mistakes.length + warnings.length === 0) return nothing;
  return html`<ul class="messages" id="messages" tabindex="-1">
    ${mistakes.map((each) => link(blueprint!, each, "error"))}${warnings.map((each) =>
      link(blueprint!, each, "warning"),
    )}
  </ul>`;
}
