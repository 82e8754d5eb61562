// What sets each group apart from the others, whether it was asked for or follows from something that was.
import { plural, someOf } from "@jspsych-memory/core";

import { type Blueprint, isTask, type Step, stepTitle } from "../blueprint/blueprint";
import { type GroupPath, pathsThrough } from "../blueprint/paths";
import { sessionsInWords, sessionsWith } from "../blueprint/sessions";
import {
  includesWho,
  levelOf,
  stepFor,
  valueFor,
  variationsOf,
  type Who,
} from "../blueprint/variations";
import { unlessWrong } from "../checks/field-error";
import { formOptions } from "../form/options";
import { valueInWords } from "../form/typed-values";
import { needsAnotherStep } from "../generate/steps";
import { rowsOf } from "../stimuli/sheet";
import { describeTask, type PlannedTask } from "./planned-tasks";

export interface GroupDifferences extends GroupPath {
  /** The steps and settings that the researcher gave this group and not all. */
  chosen: string[];
  /** What its participants then meet that not all do, in the sentences of the methods. */
  following: string[];
}

const stepsOf = ({ visits }: GroupPath): Step[] => [
  ...new Set(visits.flatMap(({ steps }) => steps)),
];

/** The values that these participants have, of the settings that differ by their factors or by session. */
export function settingsFor(blueprint: Blueprint, steps: Step[], who: Who): string[] {
  return steps.filter(isTask).flatMap((step) =>
    variationsOf(blueprint, step).flatMap(([name, variation]) => {
      const level = levelOf(variation, who);
      const option = formOptions(step.task)[name];
      if (level === undefined || !option) return [];
      const [title, value] = [
        `Step ${blueprint.steps.indexOf(step) + 1}`,
        valueFor(step, name, level),
      ];
      if (name !== "words") return `${title}, ${option.label}: ${valueInWords(option, value)}`;
      const items = unlessWrong(() => rowsOf({ ...step.pool!, sheet: String(value) })) ?? [];
      return `${title}, ${plural(items.length, "word")}: ${someOf(items.map(({ stimulus }) => stimulus))}`;
    }),
  );
}

function chosenFor(blueprint: Blueprint, path: GroupPath): string[] {
  const steps = stepsOf(path);
  return [
    ...steps
      .filter(({ only }) => only)
      .map((step) => `Has step ${blueprint.steps.indexOf(step) + 1}, ${stepTitle(step)}`),
    ...settingsFor(blueprint, steps, { levels: path.group }),
  ];
}

function followingFor(
  blueprint: Blueprint,
  path: GroupPath,
  sentencesOf: Map<PlannedTask, string[]>,
): string[] {
  const [steps, who] = [stepsOf(path), { levels: path.group }];
  const linked = steps.flatMap((step, at) => (needsAnotherStep(blueprint, step) ? at : []));
  const between = linked.length > 1 ? steps.slice(linked[0], linked.at(-1)) : [];
  const number = (step: Step): number => blueprint.steps.indexOf(step) + 1;
  return [
    ...[...sentencesOf]
      .filter(([{ owner, levels }]) => steps.includes(owner) && includesWho({ levels }, who))
      .flatMap(([, sentences]) => sentences),
    ...between
      .filter((step) => !needsAnotherStep(blueprint, step))
      .map((step) => `Step ${number(step)} lengthens the delay between a list and its test.`),
    ...steps
      .filter((step) => !step.only)
      .map((step) => {
        const sessions = sessionsWith(blueprint, stepFor(blueprint, step, who));
        return `Step ${number(step)} is in ${sessionsInWords(sessions)}.`;
      }),
  ];
}

/** Each list without what all of them have. */
function unshared(lists: string[][]): string[][] {
  return lists.map((own) =>
    [...new Set(own)].filter((line) => !lists.every((other) => other.includes(line))),
  );
}

export function differencesOf(blueprint: Blueprint, tasks: PlannedTask[]): GroupDifferences[] {
  const paths = pathsThrough(blueprint);
  const differing = paths.length > 1 ? tasks : [];
  const sentencesOf = new Map(
    differing.map((task) => [task, describeTask(blueprint, task).sentences]),
  );
  const chosen = unshared(paths.map((path) => chosenFor(blueprint, path)));
  const following = unshared(paths.map((path) => followingFor(blueprint, path, sentencesOf)));
  return paths.map((path, at) => ({ ...path, chosen: chosen[at], following: following[at] }));
}
