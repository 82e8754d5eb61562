// The list of steps, each with its form and its buttons.
import {
  copyOfStep,
  formOptions,
  isTask,
  owningTask,
  sessionsOf,
  type Step,
  type TaskStep,
  whoInWords,
} from "@jspsych-memory/builder";
import { taskNamed } from "@jspsych-memory/tasks";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import { button, checkbox, errorNote, type Markup, notes } from "../common/controls";
import { addStep, stepPicker } from "./add-step";
import { optionFields } from "./option-form";
import { pageForm } from "./page-forms";
import { playStep } from "./preview";
import { stepId, stepLabel } from "./step-names";
import { taskForm } from "./task-form";
import type { Workspace } from "./workspace";

/** Whether each step was first drawn open. Only a study's single step is, so that a longer study can be seen whole. */
const startsOpen = new WeakMap<Step, boolean>();

function sessionsForm(workspace: Workspace, step: Step): Markup {
  const blueprint = workspace.blueprint!;
  if (!blueprint.sessions) return nothing;
  const all = sessionsOf(blueprint);
  const own = step.sessions ?? all;
  const id = `${stepId(step)}-sessions`;
  function toggle(session: number, isOn: boolean): void {
    const chosen = all.filter((each) => (each === session ? isOn : own.includes(each)));
    workspace.setter(step, "sessions")(chosen.length < all.length ? chosen : undefined);
  }
  return html`<fieldset id=${id} tabindex="-1">
    <legend>In which sessions</legend>
    <div class="row">
      ${all.map((session) =>
        checkbox(
          { id: `${id}-${session}`, label: `Session ${session}` },
          own.includes(session),
          (isOn) => toggle(session, isOn),
        ),
      )}
    </div>
    ${notes({ id, label: "", ...workspace.notesAt(step, "sessions") })}
  </fieldset>`;
}

function placeForm(workspace: Workspace, step: Step, at: number): Markup {
  const { factors } = workspace.blueprint!;
  const groups = factors.flatMap(({ name, levels }) =>
    levels.map((level): [Step["only"], string] => [
      [name, level],
      `Only ${whoInWords({ levels: [[name, level]] })}`,
    ]),
  );
  const { error } = workspace.notesAt(step, "only");
  if (error)
    groups.push([step.only, `Only ${whoInWords({ levels: [step.only!] })}, which is gone`]);
  const task = !isTask(step) && owningTask(workspace.blueprint!, at);
  const only = workspace
    .fields(step, `${stepId(step)}-`)
    .dropdown("only", "Who gets it", [[undefined, "Everyone"], ...groups]);
  const keepWith = ({ task }: TaskStep): Markup =>
    checkbox(
      {
        id: `${stepId(step)}-apart`,
        label: `Keep it with ${taskNamed(task).title}, whatever the order`,
      },
      !step.apart,
      (isOn) => workspace.setter(step, "apart")(!isOn),
    );
  return html`${groups.length > 0 || step.only ? only : nothing} ${sessionsForm(workspace, step)}
  ${task ? keepWith(task) : nothing}`;
}

function stepView(workspace: Workspace, step: Step, at: number): Markup {
  const { steps } = workspace.blueprint!;
  const [title, found] = [stepLabel(workspace.blueprint!, step), workspace.problemAt(step)];
  const act = (label: string, onClick: () => unknown, isOff = false): Markup =>
    button(label, onClick, { name: `${label} step ${at + 1}`, isOff, isOnce: true });
  const move = (by: number) => (): void => {
    const focused = document.activeElement as HTMLElement;
    workspace.change(() => steps.splice(at + by, 0, ...steps.splice(at, 1)));
    focused.focus();
  };
  if (!startsOpen.has(step)) startsOpen.set(step, steps.length === 1);
  return html`<li class="step" id=${stepId(step)}>
    <details ?open=${startsOpen.get(step)}>
      <summary id="${stepId(step)}-title">${at + 1}. ${title}</summary>
      ${isTask(step) ? taskForm(workspace, step) : pageForm(workspace, step, stepId(step))}${placeForm(workspace, step, at)}
    </details>
    <p class="row small actions">
      ${act(
        "Play",
        () => playStep(workspace, step),
        Boolean(found),
      )}${act("Up", move(-1), at === 0)}${act("Down", move(1), at === steps.length - 1)}
      ${act("Copy", () => addStep(workspace, copyOfStep(workspace.blueprint!, step), at + 1))}
      ${act("Remove", () => workspace.change(() => steps.splice(at, 1)))}
    </p>
    ${found ? html`<p class="error when-closed">${found.text}</p>` : nothing}
  </li>`;
}

export function stepsForm(workspace: Workspace): Markup {
  const { steps, options } = workspace.blueprint!;
  const form = { id: "study", workspace, place: "options" as const };
  const hasSeveral = steps.filter(isTask).length > 1 || options.order;
  return html`<ol class="steps">
      ${repeat(steps, stepId, (step, at) => stepView(workspace, step, at))}
    </ol>
    ${errorNote(workspace.mistakes.find(({ place }) => place === "steps")?.text)}
    ${stepPicker(workspace)}
    ${hasSeveral ? optionFields(form, formOptions("study"), ["order", "breaks"], options) : nothing}`;
}
