import { groupBy, someOf } from "@jspsych-memory/core";
import { taskNamed } from "@jspsych-memory/tasks";

import {
  type Blueprint,
  isTask,
  type Step,
  stepTitle,
  type TaskStep,
} from "../blueprint/blueprint";
import { recruiterValues } from "../blueprint/going-live";
import { isAsking, namesakesOf } from "../blueprint/questions";
import { codeField } from "../blueprint/recruiters";
import { versionsOf } from "../blueprint/sessions";
import { isExampleText, wordedOptions } from "../blueprint/templates";
import { formOptions } from "../form/options";
import { conversionFor, mediaSupport } from "../stimuli/media";
import { fileFinder, fileNamesIn } from "../stimuli/pools";
import type { Problem } from "./problems";

const ENGLISH: Record<string, string> = {
  prompt: "The question still has our English example. Translate it.",
  options: "The answers are still our English ones. Translate them.",
  debrief: "The debrief still has our English example. Translate it.",
};

function englishIn(place: Problem["place"], fields: Record<string, string | string[]>): Problem[] {
  return Object.entries(fields)
    .filter(([, texts]) => [texts].flat().some(isExampleText))
    .map(([option]) => ({ place, option, text: ENGLISH[option] ?? ENGLISH.prompt }));
}

function spokenLetters(step: TaskStep): Problem[] {
  const { options: declared } = taskNamed(step.task);
  return Object.entries(declared).flatMap(([option, { values, default: usual }]) => {
    const value = step.options[option] ?? usual;
    const isSpoken =
      value === "spoken-letters" || (values?.includes("spoken") && value !== "written");
    const advice = values?.includes("written") ? "written" : "digits";
    const text = `The letters are spoken in English. For a study with no English, choose ${advice}.`;
    return isSpoken ? [{ place: step, option, text }] : [];
  });
}

/** What participants of a study in another language would meet in English. */
export function englishLeft(blueprint: Blueprint): Problem[] {
  const { lang, steps, screening, debrief } = blueprint;
  if (lang === "en") return [];
  function inTask(place: TaskStep): Problem[] {
    const all = versionsOf(blueprint, place).flatMap(({ step }) => [
      ...spokenLetters(step),
      ...englishIn(step, wordedOptions(step)),
    ]);
    return [...groupBy(all, ({ option }) => option).values()].map(([each]) => ({ ...each, place }));
  }
  const inStep = (step: Step): Problem[] =>
    isTask(step)
      ? inTask(step)
      : englishIn(step, { prompt: step.prompt, options: "options" in step ? step.options : [] });
  return [
    ...steps.flatMap(inStep),
    ...screening.flatMap((each) => englishIn(each, { prompt: each.prompt, options: each.options })),
    ...englishIn("debrief", { debrief }),
  ];
}

function doubtfulMedia(step: TaskStep, isBroken: (path: string) => boolean): Problem[] {
  const { pool } = step;
  if (!pool || pool.kind === "words") return [];
  const { kind } = pool;
  const [names, find] = [fileNamesIn(pool), fileFinder(pool)];
  const lists = {
    "Older iPhones and Macs cannot play these files": names.filter(
      (name) => mediaSupport(kind, name) === "recent",
    ),
    "This browser could not open these files, so participants' may not": names.filter((name) =>
      find(name).some(({ path }) => isBroken(path)),
    ),
  };
  return Object.entries(lists)
    .filter(([, some]) => some.length > 0)
    .map(([start, some]) => ({
      place: step,
      option: "sheet",
      text: `${start}: ${someOf(some)}. ${conversionFor(kind)}.`,
    }));
}

function sharedColumn(blueprint: Blueprint, step: Step): Problem[] {
  const [other] = isAsking(step) ? namesakesOf(blueprint, step) : [];
  if (!other) return [];
  const number = blueprint.steps.indexOf(other) + 1;
  const text = `Step ${number} has the same name, so the data has one column for both. To keep them apart, give this one its own name.`;
  return [{ place: step, option: "name", text }];
}

function sharedCodes(blueprint: Blueprint): Problem[] {
  const codes = [recruiterValues(blueprint).completion_code].flat();
  const at = codes.findIndex((code, own) => codes.indexOf(code) < own);
  if (at < 0) return [];
  const text =
    `Session ${codes.indexOf(codes[at]) + 1} has the same completion code as session ${at + 1}, and so gives it away. ` +
    "Give each session its own.";
  return [{ place: "details", option: codeField(at + 1), text }];
}

/** A page that tells one group of a test does not hide it from the others, whom the task itself tells. */
function toldAnyway(blueprint: Blueprint, page: Step, at: number): Problem[] {
  if (!page.only || (page.kind !== "text" && page.kind !== "check")) return [];
  const step = blueprint.steps.slice(at).find(isTask);
  const option = step && taskNamed(step.task).metadata.form.announcesTest;
  if (!option || step.only || step.varied?.[option] || step.options[option] === false) return [];
  if (blueprint.lang === "en" && !/test|remember|memor|recall/i.test(page.prompt)) return [];
  const text =
    `This page is for one group, but ${stepTitle(step)} itself tells every group that their memory will be tested. ` +
    `To tell only some, open that step and let “${formOptions(step.task)[option].label}” differ by group.`;
  return [{ place: page, option: "only", text }];
}

function paidRecall({ steps, bonus }: Blueprint): Problem[] {
  const isTyped = steps.filter(isTask).some(({ task }) => taskNamed(task).metadata.corrections);
  const text =
    "A bonus for typed recall rewards writing the words down. The data flags recall that looks copied.";
  return bonus && isTyped ? [{ place: "bonus", option: "max", text }] : [];
}

/** The warnings. Media is checked only if its sheet has none of the `problems`. `isBroken` says that a file failed to open. */
export function warningsOf(
  blueprint: Blueprint,
  problems: Problem[],
  isBroken: (path: string) => boolean,
): Problem[] {
  const isReadable = (step: Step): boolean =>
    !problems.some(
      ({ place, option }) => place === step && /^(sheet|heading|lines)$/.test(option ?? ""),
    );
  return [
    ...blueprint.steps
      .filter(isTask)
      .filter(isReadable)
      .flatMap((step) => doubtfulMedia(step, isBroken)),
    ...blueprint.steps.flatMap((step) => sharedColumn(blueprint, step)),
    ...blueprint.steps.flatMap((step, at) => toldAnyway(blueprint, step, at)),
    ...sharedCodes(blueprint),
    ...paidRecall(blueprint),
    ...englishLeft(blueprint),
  ];
}
