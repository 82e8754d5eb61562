// Choosing a task, a question or a page to add.
import {
  type Blueprint,
  dealIfNeeded,
  EXAMPLE_CHECK,
  freeName,
  isTask,
  type Step,
  STEP_TITLES,
  taskStep,
} from "@jspsych-memory/builder";
import { TASKS } from "@jspsych-memory/tasks";
import { html, nothing } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";

import type { Markup } from "../common/controls";
import { revealStep } from "./step-names";
import type { Workspace } from "./workspace";

/** Each task's card, which the site's build puts in. */
declare const TASK_CARDS: Record<string, { use: string; picture: string }>;

const PAGES: Record<keyof typeof STEP_TITLES, [about: string, make: (to: Blueprint) => Step]> = {
  text: ["A page of your own instructions.", () => ({ kind: "text", prompt: "" })],
  question: [
    "A rating, a choice or free text.",
    (blueprint) => ({
      kind: "question",
      name: freeName(
        blueprint,
        `question_${blueprint.steps.filter(({ kind }) => kind === "question").length + 1}`,
      ),
      prompt: "",
      answer: "scale",
      options: ["1", "2", "3", "4", "5"],
    }),
  ],
  number: [
    "Such as age, or hours of sleep.",
    (blueprint) => ({
      kind: "number",
      name: freeName(blueprint, "age"),
      prompt: "",
      settings: { min: 18, max: 120 },
      apart: true,
    }),
  ],
  questionnaire: [
    "Several items with one total.",
    (blueprint) => ({
      kind: "questionnaire",
      name: freeName(blueprint, "survey"),
      prompt: "",
      sheet: "",
      options: [],
      settings: {},
      apart: true,
    }),
  ],
  // An English example would be easy to leave in a study in another language.
  check: [
    "Finds people who do not read.",
    ({ lang }) => ({
      kind: "check",
      ...(lang === "en" ? structuredClone(EXAMPLE_CHECK) : { prompt: "", options: [], answer: "" }),
    }),
  ],
};

export function addStep(
  workspace: Workspace,
  step: Step,
  at = workspace.blueprint!.steps.length,
): void {
  workspace.change(() => {
    workspace.blueprint!.steps.splice(at, 0, step);
    if (isTask(step)) dealIfNeeded(workspace.blueprint!, step);
  });
  document.querySelector<HTMLDetailsElement>(".picker")!.open = false;
  revealStep(step);
}

export function stepPicker(workspace: Workspace): Markup {
  const blueprint = workspace.blueprint!;
  // The second click of a double click would land on whatever has moved under it.
  const tile = (title: string, about: string, make: () => Step, picture?: string): Markup =>
    html`<button
      type="button"
      class="tile"
      @click=${({ detail }: MouseEvent) => detail < 2 && addStep(workspace, make())}
    >
      ${picture ? unsafeHTML(picture) : nothing}<span class="unseen">Add</span> <b>${title}</b>
      <span>${about}</span>
    </button>`;
  const tasks = TASKS.map(({ name, title }) =>
    tile(title, TASK_CARDS[name].use, () => taskStep(name), TASK_CARDS[name].picture),
  );
  const pages = Object.entries(PAGES).map(([kind, [about, make]]) =>
    tile(STEP_TITLES[kind as keyof typeof PAGES], about, () => make(blueprint)),
  );
  return html`<details class="picker" .open=${blueprint.steps.length === 0}>
    <summary>Add a task, a question or a page</summary>
    <div class="tiles">${tasks}</div>
    <div class="tiles">${pages}</div>
  </details>`;
}
