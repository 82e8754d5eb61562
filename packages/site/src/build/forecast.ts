import { measureNamed, MOST_UNSCORED, type PlanEstimate } from "@jspsych-memory/analysis";
import {
  type GivenOptions,
  includesWho,
  methodsOf,
  pathsThrough,
  type PlannedTask,
  sessionsNeeded,
  type Step,
  type TaskStep,
  type Who,
  whoInWords,
} from "@jspsych-memory/builder";
import { messageOf, outlineOf, Z_95 } from "@jspsych-memory/core";
import { taskNamed } from "@jspsych-memory/tasks";
import { html, nothing } from "lit-html";

import { Background, Cancelled } from "../common/background";
import type { Markup } from "../common/controls";
import { stepLabel } from "./step-names";
import type { Workspace } from "./workspace";

const TYPING_PAUSE_MS = 100;
/** How many people are simulated: enough for a length, then for a first reliability, and then for the final one. */
const ROUNDS = [3, 30, 300];
const background = new Background();
/** By task and options: the last estimate, or why there is none, and how many rounds are done. */
const forecasts = new Map<string, { estimate: PlanEstimate | string; rounds: number }>();
const roundsOf = (key: string): number => forecasts.get(key)?.rounds ?? 0;
let asked: { key: string; round: number; timer: ReturnType<typeof setTimeout> } | undefined;

/** Simulates one round of one task. When it is done the page is drawn again, which asks for the next. */
function ask(key: string | undefined, show: () => void): void {
  if (key && key === asked?.key && roundsOf(key) === asked.round) return;
  clearTimeout(asked?.timer);
  background.cancel();
  asked = undefined;
  if (!key) return;
  const round = roundsOf(key);
  const [task, options] = JSON.parse(key) as [string, GivenOptions];
  async function work(own: string): Promise<void> {
    try {
      const estimate = await background.run(({ estimateTask }) =>
        estimateTask(task, options, ROUNDS[round]),
      );
      forecasts.set(own, { estimate, rounds: round + 1 });
    } catch (error) {
      if (error instanceof Cancelled) return;
      forecasts.set(own, { estimate: messageOf(error), rounds: ROUNDS.length });
    }
    show();
  }
  asked = {
    key,
    round,
    timer: setTimeout(() => void work(key), round === 0 ? TYPING_PAUSE_MS : 0),
  };
}

function reliabilityOf(step: TaskStep, estimate: PlanEstimate): string {
  const { adaptive, loads, share_without_score: unscored } = estimate;
  const figures = adaptive ?? estimate;
  const { title } = measureNamed(adaptive?.score ?? taskNamed(step.task).headline);
  function withMargin(name: "retest_reliability" | "retest_other_day"): string {
    const error = figures.monte_carlo_error[name];
    const margin = error === null ? "" : ` ± ${Math.max(0.01, Z_95 * error).toFixed(2)}`;
    return (figures[name]?.toFixed(2) ?? "none") + margin;
  }
  if (unscored! > MOST_UNSCORED) return "Most people get no score.";
  if (figures.retest_reliability === null) return "Too short to give a score.";
  return [
    `${title}: reliability ${withMargin("retest_reliability")} on the same day,`,
    `and ${withMargin("retest_other_day")} on another day.`,
    loads &&
      `By load, on the same day: ${loads.map((load) => `${load.retest_reliability?.toFixed(2) ?? "none"} at n = ${load.n}`).join(", ")}.`,
    unscored! > 0.02 && `${Math.round(100 * unscored!)}% of people get no score.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const keyOf = ({ step, options }: PlannedTask): string => JSON.stringify([step.task, options]);

const roundsDone = (tasks: PlannedTask[]): number =>
  Math.min(ROUNDS.length, ...tasks.map((task) => roundsOf(keyOf(task))));

/** Asks for the next round of the task that has had the fewest. Call whenever the page is drawn. */
export function refineForecast({ tasks, show }: Workspace): void {
  const rounds = roundsDone(tasks);
  const next = tasks.map(keyOf).find((key) => rounds < ROUNDS.length && roundsOf(key) === rounds);
  ask(next, show);
}

/** The minutes that these participants spend on the steps. Undefined until every task has been simulated. */
export function minutesOf({ tasks }: Workspace, steps: Step[], who: Who): number | undefined {
  if (roundsDone(tasks) === 0) return;
  return tasks
    .filter((task) => steps.includes(task.owner) && includesWho(task, who))
    .map((task) => forecasts.get(keyOf(task))!.estimate)
    .reduce((sum: number, own) => sum + (typeof own === "string" ? 0 : own.total_minutes), 0);
}

/** The length of the longest session of any group. */
export function lengthInWords(workspace: Workspace): string {
  const { blueprint, tasks } = workspace;
  if (tasks.length === 0) return "";
  if (roundsDone(tasks) === 0) return "About … min";
  const minutes = pathsThrough(blueprint!).flatMap(({ group: levels, visits }) =>
    visits.map(({ steps, sessions: [session] }) =>
      minutesOf(workspace, steps, { levels, session })!,
    ),
  );
  const most = Math.ceil(Math.max(...minutes));
  return blueprint!.sessions ? `Up to ${most} min a session` : `About ${most} min`;
}

/** The exact length of a run on a fixed schedule, which is needed to plan a scan. */
function exactLength({ task: name }: TaskStep, options: GivenOptions): Markup {
  const task = taskNamed(name);
  const ms = outlineOf(task, task.resolve(options)).fixedDuration;
  return ms === undefined
    ? nothing
    : html`<br />The run lasts exactly ${ms / 1000} s from the trigger.`;
}

export function forecastView({ blueprint, tasks }: Workspace): Markup {
  if (tasks.length === 0)
    return html`<p>This stage fills in once the study has a task with no mistakes.</p>`;
  const rounds = roundsDone(tasks);
  const rows = tasks.map((task) => {
    const { owner, step, options } = task;
    const estimate = forecasts.get(keyOf(task))?.estimate ?? "Simulating…";
    const span = sessionsNeeded(step) ? ", over all its sessions" : "";
    const title = [stepLabel(blueprint!, owner), whoInWords(task)].filter(Boolean).join(", for ");
    return html`<li>
      <b>${title}</b><br />${
        typeof estimate === "string"
          ? estimate
          : `${estimate.median_minutes.toFixed(1)} min${span}. ${roundsOf(keyOf(task)) > 1 ? reliabilityOf(step, estimate) : ""}`
      }${exactLength(step, options)}
    </li>`;
  });
  return html`<p class="help">
      Reliability says how well a second go at the task would agree with the first. About 0.8 is
      enough to compare individuals. Comparing groups needs less, if you have
      <a href="manual/designs.html" target="_blank">enough people</a>.
    </p>
    <ul class="plain" id="forecast" data-refining=${rounds < ROUNDS.length}>
      ${rows}
    </ul>
    <p class="help">
      The study's length allows for reading each task's instructions. Add time for consent and
      questions. The figures come from ${ROUNDS[Math.max(1, rounds - 1)]}
      <a href="manual/designs.html#simulated-adults" target="_blank">simulated adults</a>. Some
      tasks' adults are fitted to real people, and others are our guess.
    </p>`;
}

export function methodsView({ blueprint, tasks }: Workspace): Markup {
  if (tasks.length === 0) return nothing;
  const { paragraphs, references } = methodsOf(blueprint!, tasks);
  return html`<h3>A draft of your methods</h3>
    <div id="methods">
      ${paragraphs.map((text) => html`<p>${text}</p>`)}
      ${references.map((text) => html`<p class="help">${text}</p>`)}
    </div>`;
}
