import { groupBy, outlineOf, plural } from "@jspsych-memory/core";
import { checkQuestionnaire } from "@jspsych-memory/study/checks";
import { taskNamed } from "@jspsych-memory/tasks";

import {
  type Blueprint,
  isTask,
  type Step,
  stepTitle,
  type TaskStep,
} from "../blueprint/blueprint";
import { takesTurnsFromHost } from "../blueprint/going-live";
import {
  gapInWords,
  hoursInWords,
  hoursOf,
  isInEverySession,
  sessionsInWords,
  sessionsWith,
} from "../blueprint/sessions";
import { whoInWords } from "../blueprint/variations";
import { unlessWrong } from "../checks/field-error";
import { describeBonus } from "../generate/bonus";
import { askedOptions } from "../generate/question-source";
import { carriedBy, taskOptions, usualPractice } from "../generate/steps";
import { describeTask, type PlannedTask } from "./planned-tasks";

const ORDERS: Record<string, string | undefined> = {
  random: "The tasks came in random order.",
  "latin-square": "The order of the tasks was taken from a balanced Latin square.",
};

function aboutGroups(blueprint: Blueprint): unknown[] {
  const { redeal_minutes } = blueprint.options;
  return [
    ...blueprint.factors.map(({ name, levels, counterbalancing }) =>
      counterbalancing
        ? `The levels of ${name.replaceAll("_", " ")} (${levels.join(", ")}) were counterbalanced between participants.`
        : `Each participant was assigned to one level of ${name.replaceAll("_", " ")} (${levels.join(", ")}).`,
    ),
    redeal_minutes &&
      takesTurnsFromHost(blueprint) &&
      `Places were given out in rotation. A place was given out again if it was not finished within ${redeal_minutes} minutes.`,
  ];
}

function aboutSessions(blueprint: Blueprint): unknown[] {
  const { sessions, steps } = blueprint;
  if (!sessions) return [];
  const gap = gapInWords(blueprint);
  const hours = hoursOf(sessions).map(({ session, group, ...own }) =>
    [
      `from ${hoursInWords(own)}`,
      session && `in session ${session}`,
      group && `for the ${group} group`,
    ]
      .filter(Boolean)
      .join(" "),
  );
  const tasks = steps.filter(isTask);
  const repeated = tasks.filter((step) => sessionsWith(blueprint, step).length > 1);
  const carries = repeated.some((step) => !step.repeats && carriedBy(step) === "difficulty");
  return [
    `There were ${sessions.count} sessions${gap ? `, ${gap} apart` : ""}.`,
    hours.length > 0 && `By the participant's clock, a session could begin ${hours.join("; ")}.`,
    ...tasks
      .filter((step) => !isInEverySession(blueprint, step))
      .map(
        (step) =>
          `${stepTitle(step)} was given in ${sessionsInWords(sessionsWith(blueprint, step))}.`,
      ),
    repeated.some((step) => usualPractice(step) && !step.varied?.practice) &&
      "A task was practised only in its first session.",
    carries && "Later sessions started at the level that the previous one had led to.",
  ];
}

function aboutQuestionnaire(step: Step): unknown {
  if (step.kind !== "questionnaire") return;
  const settings = unlessWrong(() => checkQuestionnaire(askedOptions(step) as never));
  if (!settings) return;
  const { name, items, values, score } = settings;
  const reversed = items.filter(({ reverse }) => reverse).length;
  return (
    `The ${name.replaceAll("_", " ")} scale was the ${score} of ${plural(items.length, "item")}` +
    `${reversed ? ` (${reversed} reversed)` : ""}, ` +
    `answered from ${values[0]} (${step.options[0]}) to ${values.at(-1)} (${step.options.at(-1)}).`
  );
}

function canResume(blueprint: Blueprint, step: TaskStep): boolean {
  const task = taskNamed(step.task);
  return (
    unlessWrong(() => outlineOf(task, task.resolve(taskOptions(blueprint, step))).canResume) ??
    false
  );
}

/** The sentences for a methods section that no single task can give. */
export function describeStudy(blueprint: Blueprint): string {
  const { steps, options } = blueprint;
  return [
    ...aboutGroups(blueprint),
    steps.filter(isTask).length > 1 && ORDERS[String(options.order)],
    ...aboutSessions(blueprint),
    ...new Set(steps.map(aboutQuestionnaire)),
    options.resume !== "task" &&
      steps.filter(isTask).some((step) => canResume(blueprint, step)) &&
      "After a reload, a task with several blocks went on from the start of the interrupted block.",
    describeBonus(blueprint),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What all versions of a step share, and then what is true of each alone. */
function aboutStep(versions: (PlannedTask & { sentences: string[] })[]): string {
  const isShared = (sentence: string): boolean =>
    versions.every(({ sentences }) => sentences.includes(sentence));
  const alike = groupBy(versions, ({ sentences }) =>
    sentences.filter((sentence) => !isShared(sentence)).join(" "),
  );
  const { only } = versions[0].owner;
  return [
    only && `For ${whoInWords({ levels: [only] })} only:`,
    ...versions[0].sentences.filter(isShared),
    ...[...alike].map(([text, own]) => text && `For ${own.map(whoInWords).join(" and ")}: ${text}`),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A draft of the methods section. */
export function methodsOf(
  blueprint: Blueprint,
  tasks: PlannedTask[],
): { paragraphs: string[]; references: string[] } {
  const described = tasks.map((task) => ({ ...task, ...describeTask(blueprint, task) }));
  const steps = [...groupBy(described, ({ owner }) => owner).values()];
  return {
    paragraphs: [describeStudy(blueprint), ...steps.map(aboutStep)].filter(Boolean),
    references: [...new Set(described.flatMap(({ references }) => references))].sort(),
  };
}
