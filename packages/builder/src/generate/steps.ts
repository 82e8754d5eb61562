import { groupBy, isRecord, type Language } from "@jspsych-memory/core";
import { nameOfHeading } from "@jspsych-memory/paradigms/pools";
import { globalOf, taskNamed } from "@jspsych-memory/tasks";

import {
  type Blueprint,
  type GivenOptions,
  isTask,
  type Step,
  type TaskStep,
} from "../blueprint/blueprint";
import { isAsking } from "../blueprint/questions";
import { isInEverySession, sessionsWith, versionsOf } from "../blueprint/sessions";
import { groupVersions, variationsOf } from "../blueprint/variations";
import { fileFinder, stepItems } from "../stimuli/pools";
import { choiceOf, isAmong, type Source } from "./choice";
import { htmlOf } from "./markdown";
import { askedOptions, questionSource } from "./question-source";
import { Code, enclosed, htmlSource, literal } from "./source";

/** A text's button waits this long, so that a double tap on the page before does not skip the text. */
const LEAST_READING_MS = 500;

/** The study's own pools, each with its name in the script. A step has several if its words differ by group or session. */
export function namedPools(blueprint: Blueprint): { name: string; owner: Step; step: TaskStep }[] {
  const pools = blueprint.steps
    .filter(isTask)
    .filter(({ pool }) => pool)
    .flatMap((owner) => {
      const bySheet = groupBy(versionsOf(blueprint, owner), ({ step }) => step.pool!.sheet);
      return [...bySheet.values()].map(([{ step }]) => ({ owner, step }));
    });
  return pools.map((own) => {
    const alike = pools.filter(({ step }) => step.pool!.kind === own.step.pool!.kind);
    return { ...own, name: own.step.pool!.kind + (alike.length > 1 ? alike.indexOf(own) + 1 : "") };
  });
}

/** How a step changes from session to session: by other items, or by where its difficulty starts. */
export function carriedBy({ task, options }: TaskStep): "items" | "difficulty" | undefined {
  const { adaptation, options: declared } = taskNamed(task);
  if (declared.reuse_items) return options.sequence ? undefined : "items";
  const adapts = options.adaptive ?? (declared.adaptive?.default !== false && !options.sequence);
  return adaptation && adapts ? "difficulty" : undefined;
}

/** A step's practice, where the task's default may be to have one. */
export const usualPractice = ({ task, options }: TaskStep): unknown =>
  options.practice ?? taskNamed(task).options.practice?.default;

/** Whether the task is given the participant's turn. A task with no study phase rotates only a researcher's own pool. */
function takesTurns({ options }: Blueprint, step: TaskStep): boolean {
  const {
    metadata: { form },
    phases,
  } = taskNamed(step.task);
  return Boolean(
    options.deal_in_turn && (step.pool || phases.encoding) && form.takesTurn?.(step.options),
  );
}

/** Whether the step is a study list or a test whose other half is another step. */
export function needsAnotherStep(blueprint: Blueprint, owner: Step): boolean {
  return versionsOf(blueprint, owner).some(
    ({ step }) => isTask(step) && taskNamed(step.task).metadata.form.needsOthers?.(step.options),
  );
}

/** An option's value with the sheet's headings and file names turned into the task's column names and paths. */
function inTaskTerms({ task, pool }: TaskStep, name: string, value: unknown): unknown {
  if (taskNamed(task).options[name]?.named && isRecord(value)) {
    const withColumn = (each: unknown): unknown =>
      isRecord(each) && typeof each.correct === "string"
        ? { ...each, correct: nameOfHeading(each.correct) }
        : each;
    return Object.fromEntries(Object.entries(value).map(([own, each]) => [own, withColumn(each)]));
  }
  if (taskNamed(task).options[name]?.namesProperty && typeof value === "string")
    return nameOfHeading(value);
  if (!pool?.files || !/^(sequence|zero_back_target)$/.test(name)) return value;
  const find = fileFinder(pool);
  const placed = (each: unknown): unknown => {
    if (Array.isArray(each)) return each.map(placed);
    if (isRecord(each))
      return Object.fromEntries(Object.entries(each).map(([own, one]) => [own, placed(one)]));
    const [file, other] = typeof each === "string" ? find(each) : [];
    return file && !other ? file.path : each;
  };
  return placed(value);
}

function ownOptions(blueprint: Blueprint, step: TaskStep): GivenOptions {
  const options = Object.fromEntries(
    Object.entries(step.options).map(([name, value]) => [name, inTaskTerms(step, name, value)]),
  );
  if (step.repeats && carriedBy(step) === "items" && sessionsWith(blueprint, step).length > 1)
    options.reuse_items = true;
  // Without a `load_order`, only the first of several loads would be explained and practised.
  const hasLoads = Array.isArray(options.n) && "load_order" in taskNamed(step.task).options;
  return hasLoads ? { ...options, load_order: options.load_order ?? "fixed" } : options;
}

/** What the task is given in its first session. */
export function taskOptions(
  blueprint: Blueprint,
  step: TaskStep,
  language?: Language,
): GivenOptions {
  const { pool } = step;
  return {
    language,
    ...(takesTurns(blueprint, step) && { turn: 0 }),
    ...(pool && { [pool.kind]: stepItems(step) }),
    ...ownOptions(blueprint, step),
  };
}

/** The source of each option of `step`, which is one version of the `owner`. */
function optionSources(
  blueprint: Blueprint,
  owner: TaskStep,
  step: TaskStep,
  pools: ReturnType<typeof namedPools>,
): Record<string, Source> {
  const sessions = sessionsWith(blueprint, step);
  const code = (text: string, ...needs: string[]): Source => ({ text, needs });
  const pool = pools.find(
    (each) => each.owner === owner && each.step.pool!.sheet === step.pool!.sheet,
  );
  const own = ownOptions(blueprint, step);
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  const sources: Record<string, Source> = {
    seed: code("seed", "seed"),
    ...(takesTurns(blueprint, step) && { turn: code("turn", "turn") }),
    ...(blueprint.lang !== "en" && { language: code("language") }),
    ...(pool && { [step.pool!.kind]: code(pool.name) }),
    ...Object.fromEntries(given.map(([name, value]) => [name, code(literal(value))])),
  };
  // What the researcher has set for each session stays as it is.
  const followsSessions = (option: string): boolean =>
    sessions.length > 1 &&
    !variationsOf(blueprint, owner).some(([name, { factor }]) => name === option && !factor);
  const { column = "", next } = taskNamed(step.task).adaptation ?? {};
  if (!step.repeats && carriedBy(step) === "difficulty" && followsSessions(column)) {
    const start = sources[column] ? ` ?? ${sources[column].text}` : "";
    sources[column] = code(`previous.${next}${start}`, "previous");
  }
  const practice = usualPractice(step);
  if (practice && followsSessions("practice")) {
    const settings = practice === true ? "" : ` && ${literal(practice)}`;
    sources.practice = code(`session === ${sessions[0]}${settings}`, "session");
  }
  return sources;
}

function taskSource(blueprint: Blueprint, owner: TaskStep): Source {
  const pools = namedPools(blueprint);
  const versions = versionsOf(blueprint, owner).map((version) => ({
    ...version,
    sources: optionSources(blueprint, owner, version.step, pools),
  }));
  const names = [...new Set(versions.flatMap(({ sources }) => Object.keys(sources)))];
  const chosen = names.map((name) =>
    choiceOf(
      versions.map((each) => ({
        ...each,
        ...(each.sources[name] ?? { text: "undefined", needs: [] }),
      })),
    ),
  );
  const options = Object.fromEntries(names.map((name, at) => [name, new Code(chosen[at].text)]));
  return {
    text: `${globalOf({ name: owner.task })}.createTimeline(jsPsych, ${literal(options)})`,
    needs: chosen.flatMap(({ needs }) => needs),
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
  if (step.kind === "questionnaire" || step.kind === "number") {
    const needs = step.settings.shuffle ? ["seed"] : [];
    const options = {
      ...askedOptions(step),
      ...Object.fromEntries(needs.map((name) => [name, new Code(name)])),
      language: next && new Code("language"),
    };
    const maker = step.kind === "number" ? "numberQuestion" : step.kind;
    return { text: `study.${maker}(${literal(options)})`, needs };
  }
  if (step.kind === "text") {
    const trial = {
      type: new Code("jsPsychHtmlButtonResponse"),
      stimulus: htmlSource(htmlOf(prompt)),
      choices: [next ?? "Continue"],
      enable_button_after: LEAST_READING_MS,
      css_classes: "reading",
    };
    return { text: literal(trial), needs: [] };
  }
  return { text: questionSource(step, blueprint.lang, next), needs: [] };
}

/** The conditions, as source text, under which someone gets a step. */
function testsOf(blueprint: Blueprint, step: Step): Source[] {
  const { only } = step;
  const versions = groupVersions(blueprint, step);
  const inSession = choiceOf(
    versions.map((each) => ({
      ...each,
      ...isAmong(undefined, sessionsWith(blueprint, each.step)),
    })),
    true,
  );
  return [
    ...(only ? [isAmong(only[0], [only[1]])] : []),
    ...(versions.every((each) => isInEverySession(blueprint, each.step)) ? [] : [inSession]),
  ];
}

/** Whether `task` is given wherever `step` is. */
function covers(blueprint: Blueprint, task: Step, step: Step): boolean {
  const ofGroups = groupVersions(blueprint, task).map((each) => sessionsWith(blueprint, each.step));
  return (
    (!task.only || String(task.only) === String(step.only)) &&
    sessionsWith(blueprint, step).every((session) => ofGroups.every((own) => own.includes(session)))
  );
}

/** The task that a step stays with: the one before it for a question, and the one after it for a text or a check. */
export function owningTask(blueprint: Blueprint, at: number): TaskStep | undefined {
  const { steps } = blueprint;
  const step = steps[at];
  if (isTask(step)) return step;
  const task = isAsking(step) ? steps.slice(0, at).findLast(isTask) : steps.slice(at).find(isTask);
  // A step that everyone gets cannot stay with a task that only some groups or sessions get.
  return task && covers(blueprint, task, step) ? task : undefined;
}

/** The entries of the study's lists, in the order of the steps. */
function entriesOf(blueprint: Blueprint): Step[][] {
  const { steps } = blueprint;
  const entries: Step[][] = [];
  const owners = steps.map((step, at) =>
    !isTask(step) && step.apart ? undefined : owningTask(blueprint, at),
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
  const tests = steps.map((step) => testsOf(blueprint, step));
  // The task's own conditions guard the whole entry, so that the study deals no items to a task that is not given.
  const common = tests[Math.max(0, steps.findIndex(isTask))].map(({ text }) => text);
  const sources = steps.map((step) => stepSource(blueprint, step));
  const parts = sources.map(({ text }, at) => {
    const own = tests[at].map((test) => test.text).filter((test) => !common.includes(test));
    return own.length > 0
      ? literal({
          timeline: [new Code(text)],
          conditional_function: new Code(`() => ${own.join(" && ")}`),
        })
      : text;
  });
  const needs = new Set([...sources, ...tests.flat()].flatMap((source) => source.needs));
  const body = parts.length > 1 ? enclosed("[", parts, "]") : parts[0];
  return new Code(
    needs.size === 0 ? body : `({ ${[...needs].join(", ")} }) => ${[...common, body].join(" && ")}`,
  );
}

/** What stands before the first task or after the last keeps its place, whatever the order. */
export function taskLists(blueprint: Blueprint): Record<"before" | "tasks" | "after", Code[]> {
  const entries = entriesOf(blueprint);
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
