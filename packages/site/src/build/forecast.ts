// How long the study takes and how reliable it is, and its methods.
import { type Estimate, MEASURES } from "@jspsych-memory/analysis";
import {
  type Blueprint,
  describeStudy,
  isTask,
  optionsOf,
  type TaskStep,
} from "@jspsych-memory/builder";
import { messageOf, Z_95 } from "@jspsych-memory/core";
import { taskNamed } from "@jspsych-memory/tasks";
import { html, nothing } from "lit-html";

import type { View } from "../common/controls";
import { Cancelled, Background } from "../common/background";
import { languageOf } from "./assets";
import { titleOf } from "./step-forms";
import type { Workspace } from "./workspace";

const TYPING_PAUSE_MS = 400;

const background = new Background();
/** By task and options. A string says why there is none. */
const estimates = new Map<string, Estimate | string>();
let asked: { key: string; timer: ReturnType<typeof setTimeout> } | undefined;

/** One at a time. The end of each draws the page again, which asks for the next. */
function ask(key: string | undefined, show: () => void): void {
  if (key === asked?.key) return;
  clearTimeout(asked?.timer);
  background.cancel();
  async function work(): Promise<void> {
    try {
      estimates.set(
        key!,
        await background.run(({ plan }) => plan(...(JSON.parse(key!) as Parameters<typeof plan>))),
      );
    } catch (error) {
      if (error instanceof Cancelled) return;
      estimates.set(key!, messageOf(error));
    }
    show();
  }
  asked = key ? { key, timer: setTimeout(() => void work(), TYPING_PAUSE_MS) } : undefined;
}

function reliabilityOf(step: TaskStep, estimate: Estimate): string {
  const { adaptive, loads, share_without_score: unscored } = estimate;
  const { retest_reliability: value, monte_carlo_error: errors } = adaptive ?? estimate;
  const { title } = MEASURES[adaptive?.score ?? taskNamed(step.task).headline];
  const margin =
    errors.retest_reliability === null
      ? ""
      : ` ± ${Math.max(0.01, Z_95 * errors.retest_reliability).toFixed(2)}`;
  return [
    value === null
      ? "Too short to give a score."
      : `${title}: reliability ${value.toFixed(2)}${margin}.`,
    loads &&
      `By load: ${loads.map((load) => `${load.retest_reliability?.toFixed(2) ?? "none"} at n = ${load.n}`).join(", ")}.`,
    value !== null && unscored! > 0.02 && `${Math.round(100 * unscored!)}% of people get no score.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Of the group that has the most to do. */
function totalMinutes({ factors }: Blueprint, minutes: [TaskStep, number][]): number {
  const sumOf = (only?: string[]): number =>
    minutes.reduce((sum, [step, own]) => sum + (String(step.only) === String(only) ? own : 0), 0);
  return factors.reduce(
    (sum, { name, levels }) => sum + Math.max(0, ...levels.map((level) => sumOf([name, level]))),
    sumOf(),
  );
}

function validTasks(workspace: Workspace): { step: TaskStep; options: Record<string, unknown> }[] {
  const blueprint = workspace.blueprint!;
  const steps = blueprint.steps.filter(isTask).filter((step) => !workspace.problemAt(step));
  return steps.map((step) => ({
    step,
    options: optionsOf(blueprint, step, languageOf(blueprint.lang)),
  }));
}

export function forecastView(workspace: Workspace): View {
  const tasks = validTasks(workspace).map(({ step, options }) => ({
    step,
    key: JSON.stringify([step.task, options]),
  }));
  const next = tasks.find(({ key }) => !estimates.has(key));
  ask(next?.key, workspace.show);
  if (tasks.length === 0) return nothing;
  const minutes = tasks.map(({ step, key }): [TaskStep, number] => [
    step,
    (estimates.get(key) as Estimate | undefined)?.median_minutes ?? 0,
  ]);
  const total = Math.ceil(totalMinutes(workspace.blueprint!, minutes));
  const rows = tasks.map(({ step, key }) => {
    const estimate = estimates.get(key) ?? "Simulating…";
    return html`<li>
      <b>${titleOf(step)}</b><br />${
        typeof estimate === "string"
          ? estimate
          : `${estimate.median_minutes.toFixed(1)} min. ${reliabilityOf(step, estimate)}`
      }
    </li>`;
  });
  return html`<div id="forecast">
      <p class="big" role="status">
        ${
          next
            ? "Simulating…"
            : `About ${total} min${workspace.blueprint!.sessions ? " a session" : ""}`
        }
      </p>
      <ul class="plain">
        ${rows}
      </ul>
    </div>
    <p class="help">
      Add time for reading and questions. From 300
      <a href="manual/designs.html#real-adults" target="_blank">simulated adults</a>; real
      reliabilities tend to be lower.
    </p>`;
}

export function methodsView(workspace: Workspace): View {
  const texts = validTasks(workspace).map(({ step, options }) => {
    const task = taskNamed(step.task);
    return task.describe(task.resolve(options)).split("\n\n");
  });
  const study = describeStudy(workspace.blueprint!);
  const references = [...new Set(texts.flatMap((text) => text.slice(1)))].sort();
  return html`<div id="methods">
    ${study ? html`<p>${study}</p>` : nothing}
    ${texts.map(([paragraph]) => html`<p>${paragraph}</p>`)}${references.map(
      (text) => html`<p class="help">${text}</p>`,
    )}
  </div>`;
}
