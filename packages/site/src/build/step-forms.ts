import {
  answerNames,
  carriedBy,
  copyOf,
  EXAMPLE_CHECK,
  freeName,
  hostOf,
  isTask,
  namesakesOf,
  type QuestionStep,
  type Step,
  taskStep,
  type TaskStep,
} from "@jspsych-memory/builder";
import { taskNamed, TASKS } from "@jspsych-memory/tasks";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import {
  button,
  choice,
  type Field,
  linesBox,
  problem,
  textBox,
  tick,
  type View,
} from "../common/controls";
import { formNames, optionFields } from "./option-form";
import { poolForm } from "./pool-form";
import { playStep } from "./preview";
import type { Workspace } from "./workspace";

const TITLES = { question: "Question", check: "Attention check", text: "Text" };
const ANSWERS: [QuestionStep["answer"], string][] = [
  ["scale", "A scale"],
  ["choice", "One of several"],
  ["text", "Free text"],
];

const ids = new WeakMap<Step, string>();
/** Those that were just added. Any other starts closed, so that the study can be seen whole. */
const opened = new WeakSet<Step>();
let count = 0;

export const idOf = (step: Step): string =>
  ids.get(step) ?? ids.set(step, `step-${++count}`).get(step)!;

export function titleOf(step: Step): string {
  const title = isTask(step)
    ? taskNamed(step.task).title
    : `${TITLES[step.kind]}${step.prompt && `: ${step.prompt.replace(/^(.{20,40})\s.{5,}$/s, "$1…").slice(0, 60)}`}`;
  return step.only ? `${title} (${step.only.join(" ")})` : title;
}

function taskForm(workspace: Workspace, step: TaskStep): View {
  const [id, { options: declared, form: hints }] = [idOf(step), taskNamed(step.task)];
  const form = { id, helpKey: step.task, workspace, place: step };
  const names = formNames(declared).filter((name) => !hints.hidden?.includes(name));
  const main = hints.basic.filter((name) => names.includes(name));
  const others = names.filter((name) => !main.includes(name));
  const found = workspace.problemAt(step);
  const shown = [...names, "only", ...(step.pool ? ["sheet", "heading"] : [])];
  const hasField = shown.includes(found?.option?.split(".")[0] ?? "");
  const carried = workspace.blueprint!.sessions && carriedBy(step);
  const label =
    carried === "form"
      ? "Use other stimuli in each session"
      : "Start each session where the last one ended";
  return html`${poolForm(workspace, step, id)}${optionFields(form, declared, main, step.options)}
    ${carried ? tick({ id: `${id}-carried`, label }, !step.repeats, (isOn) => workspace.setter(step, "repeats")(!isOn)) : nothing}
    <details class="inner">
      <summary>
        More
        options${
          others.some((name) => workspace.notesAt(step, name).error)
            ? html` <span class="error">One has a mistake</span>`
            : nothing
        }
      </summary>
      ${optionFields(form, declared, others, step.options)}
    </details>
    ${problem(hasField ? undefined : found?.text)}
    <p class="help">
      An empty box keeps its default. Type a list as 1, 2, 3, a range as 1000 to 2000, and none for
      no limit. <a href="manual/${step.task}.html" target="_blank">The manual</a> has this task's
      rules.
    </p>`;
}

function answersHelp(step: Step): string {
  if (step.kind !== "question" || step.answer !== "scale") return "One on each line.";
  const { length } = step.options;
  return `One point on each line. An empty line is a point with no label.${
    length > 1 ? ` These ${length} points are stored as 0 to ${length - 1}.` : ""
  }`;
}

function columnsHelp({ blueprint }: Workspace, step: QuestionStep): string | undefined {
  if (namesakesOf(blueprint!, step).length > 0) return;
  const columns = answerNames(step).map((name) => `\`answer_${name}\``);
  return columns.length > 1
    ? `The answers become the columns ${columns[0]} to ${columns.at(-1)}.`
    : `The answer becomes the column ${columns[0]}.`;
}

function pageForm(workspace: Workspace, step: Exclude<Step, TaskStep>): View {
  const fieldOf = (name: string, label: string, help?: string): Field => ({
    id: `${idOf(step)}-${name}`,
    label,
    help,
    ...workspace.notesAt(step, name),
  });
  const prompt = textBox(
    {
      ...fieldOf("prompt", step.kind === "text" ? "Text" : "Question"),
      rows: step.kind === "text" ? 5 : 2,
    },
    step.prompt,
    workspace.setter(step, "prompt"),
  );
  if (step.kind === "text") return prompt;
  const answers = linesBox(
    { ...fieldOf("options", "Answers", answersHelp(step)), keepsGaps: step.kind === "question" },
    step.options,
    workspace.setter(step, "options"),
  );
  if (step.kind === "check")
    return html`${prompt}${answers}${textBox(
      fieldOf("answer", "The right answer", "The question must tell people to choose it."),
      step.answer,
      (text) => workspace.setter(step, "answer")(text.trim()),
    )}`;
  const more = linesBox(
    fieldOf(
      "more",
      "More questions",
      "For a questionnaire: one on each line. They share this page and its answers.",
    ),
    step.more ?? [],
    workspace.setter(step, "more"),
  );
  return html`${prompt}${more}
    <div class="grid">
      ${textBox(fieldOf("name", "Name", columnsHelp(workspace, step)), step.name, workspace.setter(step, "name"))}
      ${choice(fieldOf("kind", "Kind of answer"), ANSWERS, step.answer, workspace.setter(step, "answer"))}
    </div>
    ${step.answer === "text" ? nothing : answers}
    ${tick(fieldOf("optional", "May be left unanswered"), Boolean(step.optional), workspace.setter(step, "optional"))}`;
}

function placeForm(workspace: Workspace, step: Step, at: number): View {
  const { factors, steps } = workspace.blueprint!;
  const groups = factors.flatMap(({ name, levels }) =>
    levels.map((level): [Step["only"], string] => [[name, level], `Only ${name} ${level}`]),
  );
  const notes = workspace.notesAt(step, "only");
  if (notes.error) groups.push([step.only, `Only ${step.only!.join(" ")}, which is gone`]);
  const host = !isTask(step) && hostOf(steps, at);
  return html`${
    groups.length > 0 || step.only
      ? choice(
          { id: `${idOf(step)}-only`, label: "Who gets it", ...notes },
          [[undefined, "Everyone"], ...groups],
          step.only,
          workspace.setter(step, "only"),
        )
      : nothing
  }
  ${
    host
      ? tick(
          {
            id: `${idOf(step)}-apart`,
            label: `Keep it with ${taskNamed(host.task).title}, whatever the order`,
          },
          !step.apart,
          (isOn) => workspace.setter(step, "apart")(!isOn),
        )
      : nothing
  }`;
}

function stepView(workspace: Workspace, step: Step, at: number): View {
  const { steps } = workspace.blueprint!;
  const [title, found] = [titleOf(step), workspace.problemAt(step)];
  const act = (label: string, onClick: () => unknown, isOff = false): View =>
    button(label, onClick, { name: `${label} step ${at + 1}`, isOff });
  const move = (by: number) => (): void => {
    const focused = document.activeElement as HTMLElement;
    workspace.change(() => steps.splice(at + by, 0, ...steps.splice(at, 1)));
    focused.focus();
  };
  return html`<li class="step" id=${idOf(step)}>
    <details ?open=${opened.has(step)}>
      <summary>${at + 1}. ${title}</summary>
      ${isTask(step) ? taskForm(workspace, step) : pageForm(workspace, step)}${placeForm(workspace, step, at)}
    </details>
    ${found ? html`<p class="error when-closed">${found.text}</p>` : nothing}
    <p class="row small">
      ${act(
        "Play",
        () => playStep(workspace, step),
        Boolean(found),
      )}${act("Up", move(-1), at === 0)}${act("Down", move(1), at === steps.length - 1)}
      ${act("Copy", () => add(workspace, copyOf(workspace.blueprint!, step), at + 1))}
      ${act("Remove", () => confirm(`Remove step ${at + 1}, ${title}?`) && workspace.change(() => steps.splice(at, 1)))}
    </p>
  </li>`;
}

function add(workspace: Workspace, step: Step, at = workspace.blueprint!.steps.length): void {
  opened.add(step);
  workspace.change(() => workspace.blueprint!.steps.splice(at, 0, step));
  document.querySelector<HTMLElement>(`#${idOf(step)} summary`)!.focus();
}

/** An English example would be easy to leave in a study in another language. */
function newCheck({ blueprint }: Workspace): Step {
  if (blueprint!.lang !== "en") return { kind: "check", prompt: "", options: [], answer: "" };
  return { kind: "check", ...structuredClone(EXAMPLE_CHECK) };
}

export function stepsForm(workspace: Workspace): View {
  const { steps } = workspace.blueprint!;
  const questions = steps.filter(({ kind }) => kind === "question").length;
  const adder = (label: string, make: () => Step): View =>
    button(`+ ${label}`, () => add(workspace, make()), { name: `Add ${label}` });
  return html`<ol class="steps">
      ${repeat(steps, idOf, (step, at) => stepView(workspace, step, at))}
    </ol>
    ${problem(workspace.problemAt("steps")?.text)}
    <p class="row small">${TASKS.map(({ name, title }) => adder(title, () => taskStep(name)))}</p>
    <p class="row small">
      ${adder(TITLES.question, () => ({
        kind: "question",
        name: freeName(workspace.blueprint!, `question_${questions + 1}`),
        prompt: "",
        answer: "scale",
        options: ["1", "2", "3", "4", "5"],
      }))}
      ${adder(TITLES.check, () => newCheck(workspace))}
      ${adder(TITLES.text, () => ({ kind: "text", prompt: "" }))}
    </p>`;
}
