// The source text of a study's tasks and questions.
import { nameOfHeading } from "@jspsych-memory/core/pools";
import { globalOf, taskNamed } from "@jspsych-memory/tasks";

import { type Blueprint, isTask, type Options, type Step, type TaskStep } from "./blueprint";
import { finderOf } from "./pools";
import { questionSource } from "./question-source";
import { asHtml, Code, enclosed, literal, property } from "./source";

/** So that a double tap on the page before does not skip a text. */
const LEAST_READING_MS = 500;

/** Source text, and what it needs of a task function's argument. */
interface Source {
  text: string;
  needs: string[];
}

export function poolName({ steps }: Blueprint, step: TaskStep): string {
  const alike = steps.filter((each) => isTask(each) && each.pool?.kind === step.pool!.kind);
  return step.pool!.kind + (alike.length > 1 ? alike.indexOf(step) + 1 : "");
}

/** How a step changes from session to session: by another form of its pool, or by where its difficulty starts. */
export function carriedBy({ task, options }: TaskStep): "form" | "difficulty" | undefined {
  const { form, adaptation, options: declared } = taskNamed(task);
  if (form.takesForms?.(options)) return "form";
  const adapts = options.adaptive ?? (declared.adaptive?.default !== false && !options.sequence);
  return adaptation && adapts ? "difficulty" : undefined;
}

export function takesTurns({ options }: Blueprint, step: TaskStep): boolean {
  return Boolean(
    options.deal_in_turn && step.pool && taskNamed(step.task).form.takesTurn?.(step.options),
  );
}

/** What the task calls the things that the researcher named as the sheet does: a column, or a file. */
function inTaskTerms({ pool }: TaskStep, name: string, value: unknown): unknown {
  if (name.endsWith("_by") && typeof value === "string") return nameOfHeading(value);
  if (!pool?.files || !/^(sequence|zero_back_target)$/.test(name)) return value;
  const find = finderOf(pool);
  const placed = (each: unknown): unknown => {
    if (Array.isArray(each)) return each.map(placed);
    const [file, other] = typeof each === "string" ? find(each) : [];
    return file && !other ? file.path : each;
  };
  return placed(value);
}

export function ownOptions(step: TaskStep): Options {
  const options = Object.fromEntries(
    Object.entries(step.options).map(([name, value]) => [name, inTaskTerms(step, name, value)]),
  );
  // Without a `load_order`, only the first of several loads would be explained and practised.
  const hasLoads = Array.isArray(options.n) && "load_order" in taskNamed(step.task).options;
  return hasLoads ? { ...options, load_order: options.load_order ?? "fixed" } : options;
}

function taskSource(blueprint: Blueprint, step: TaskStep): Source {
  const { sessions, lang } = blueprint;
  const needs = ["seed"];
  const fromContext = (name: string, source = name): Code => (needs.push(name), new Code(source));
  const options: Options = {
    seed: new Code("seed"),
    turn: takesTurns(blueprint, step) ? fromContext("turn") : undefined,
    language: lang === "en" ? undefined : new Code("language"),
    ...(step.pool && { [step.pool.kind]: new Code(poolName(blueprint, step)) }),
    ...ownOptions(step),
  };
  const carried = sessions && !step.repeats && carriedBy(step);
  if (carried === "form")
    Object.assign(options, { forms: sessions!.count, form: fromContext("session") });
  else if (carried) {
    const { column, next } = taskNamed(step.task).adaptation!;
    const start = options[column] === undefined ? "" : ` ?? ${literal(options[column])}`;
    options[column] = fromContext("previous", `previous.${next}${start}`);
  }
  if (sessions && options.practice)
    options.practice = fromContext(
      "session",
      `session === 1${options.practice === true ? "" : ` && ${literal(options.practice)}`}`,
    );
  return {
    text: `${globalOf({ name: step.task })}.createTimeline(jsPsych, ${literal(options)})`,
    needs,
  };
}

export function stepSource(blueprint: Blueprint, step: Step): Source {
  if (isTask(step)) return taskSource(blueprint, step);
  const next = blueprint.lang === "en" ? undefined : new Code("language.text.study.continue");
  const { prompt } = step;
  if (step.kind === "check")
    return {
      text: `study.attentionCheck(${literal({ prompt, options: step.options, answer: step.answer })})`,
      needs: [],
    };
  if (step.kind === "text") {
    const trial = {
      type: new Code("jsPsychHtmlButtonResponse"),
      stimulus: asHtml(prompt),
      choices: [next ?? "Continue"],
      enable_button_after: LEAST_READING_MS,
      css_classes: "reading",
    };
    return { text: literal(trial), needs: [] };
  }
  return { text: questionSource(step, blueprint.lang, next), needs: [] };
}

const isSameGroup = (a: Step, b: Step): boolean => String(a.only) === String(b.only);

/** A question stays with the task before it, and a text or a check with the task after it. */
export function hostOf(steps: Step[], at: number): TaskStep | undefined {
  const step = steps[at];
  if (isTask(step)) return step;
  const task =
    step.kind === "question" ? steps.slice(0, at).findLast(isTask) : steps.slice(at).find(isTask);
  // A task that only some groups get would take a step of everyone's away from the others.
  return task && (!task.only || isSameGroup(task, step)) ? task : undefined;
}

/** The entries of the study's lists, in the order of the steps. */
function entriesOf(steps: Step[]): Step[][] {
  const entries: Step[][] = [];
  const owners = steps.map((step, at) =>
    !isTask(step) && step.apart ? undefined : hostOf(steps, at),
  );
  steps.forEach((step, at) => {
    const owner = owners[at];
    const from = owner ? steps.indexOf(owner) : at;
    // Only an unbroken stretch can stay with its task, or the order would change.
    const isUnbroken = owners
      .slice(Math.min(at, from), Math.max(at, from))
      .every((each) => each === owner);
    if (!isUnbroken) owners[at] = undefined;
    if (owners[at] && owners[at - 1] === owners[at]) entries.at(-1)!.push(step);
    else entries.push([step]);
  });
  return entries;
}

function entrySource(blueprint: Blueprint, steps: Step[]): Code {
  const testOf = ([factor, level]: [string, string]): string =>
    `conditions${property(factor)} === ${literal(level)}`;
  const common = steps.every((step) => isSameGroup(step, steps[0])) ? steps[0].only : undefined;
  const sources = steps.map((step) => stepSource(blueprint, step));
  const parts = sources.map(({ text }, at) => {
    const { only } = steps[at];
    return only && !common
      ? literal({
          timeline: [new Code(text)],
          conditional_function: new Code(`() => ${testOf(only)}`),
        })
      : text;
  });
  const needs = new Set([
    ...sources.flatMap((source) => source.needs),
    ...(steps.some(({ only }) => only) ? ["conditions"] : []),
  ]);
  const body = parts.length > 1 ? enclosed("[", parts, "]") : parts[0];
  return new Code(
    needs.size === 0
      ? body
      : `({ ${[...needs].join(", ")} }) => ${common ? `${testOf(common)} && ` : ""}${body}`,
  );
}

/** What stands before the first task or after the last keeps its place, whatever the order. */
export function taskLists(blueprint: Blueprint): Record<"before" | "tasks" | "after", Code[]> {
  const entries = entriesOf(blueprint.steps);
  const hasTask = entries.map((steps) => steps.some(isTask));
  const [from, to] = hasTask.includes(true)
    ? [hasTask.indexOf(true), hasTask.lastIndexOf(true) + 1]
    : [0, entries.length];
  const sources = entries.map((steps) => entrySource(blueprint, steps));
  return {
    before: sources.slice(0, from),
    tasks: sources.slice(from, to),
    after: sources.slice(to),
  };
}
