import { randomId } from "@jspsych-memory/core";
import { readPool } from "@jspsych-memory/paradigms/pools";
import { EXAMPLES, PRESETS, taskNamed } from "@jspsych-memory/tasks";

import type { Assets, Files } from "../generate/files";
import {
  type Blueprint,
  BLUEPRINT_FORMAT,
  type GivenOptions,
  isTask,
  type Pool,
  type Step,
  type TaskStep,
} from "./blueprint";
import { choosePreset, dealIfNeeded } from "./presets";

export interface StudyDraft {
  blueprint: Blueprint;
  /** Pictures and sounds, by their paths in the study. */
  media: Files;
}

interface Template {
  title: string;
  about: string;
  /** Its picture: what the screens show, in order. Groups or conditions have a row each. */
  screens: string[][];
  make(assets: Assets): StudyDraft;
}

/** By default with the task's research recipe. Participants see no scores unless the researcher asks for that. */
export function taskStep(
  task: string,
  options: GivenOptions = taskNamed(task).metadata.recipe,
): TaskStep {
  return {
    kind: "task",
    task,
    options: JSON.parse(JSON.stringify({ ...options, show_results: false })),
  };
}

const stepOf = ({
  task,
  options,
  varied,
}: Pick<TaskStep, "task" | "options" | "varied">): TaskStep => ({
  ...taskStep(task, options),
  ...(varied && { varied: JSON.parse(JSON.stringify(varied)) }),
});

function draftOf(steps: Step[], changes: Partial<Blueprint> = {}): StudyDraft {
  const blank = { consent: "", debrief: "", factors: [], screening: [], details: {} };
  const usual = { lang: "en", host: "pavlovia", recruiter: "prolific" };
  const blueprint: Blueprint = {
    format: BLUEPRINT_FORMAT,
    seed: randomId(),
    ...usual,
    ...blank,
    steps,
    ...changes,
    options: { ...changes.options },
  };
  for (const step of steps.filter(isTask)) dealIfNeeded(blueprint, step);
  return { blueprint, media: {} };
}

export function studyOfTasks(names: string[]): StudyDraft {
  return draftOf(
    names.map((name) => taskStep(name)),
    { options: { breaks: true } },
  );
}

export const EXAMPLE_CHECK = {
  prompt: "To show that you have read this, choose Blue.",
  options: ["Red", "Green", "Blue"],
  answer: "Blue",
};
export const EXAMPLE_SCREENING = {
  prompt: "Are you 18 or over?",
  options: ["Yes", "No"],
  accept: ["Yes"],
};

function groups(): StudyDraft {
  const framing = (level: string, text: string): Step => ({
    kind: "check",
    only: ["frame", level],
    apart: true,
    ...EXAMPLE_CHECK,
    prompt: `${text} ${EXAMPLE_CHECK.prompt}`,
  });
  return draftOf(
    [
      framing("control", "The next task tries out some new materials."),
      framing("test", "The next task measures your memory."),
      stepOf(EXAMPLES.groups),
      {
        kind: "question",
        name: "effort",
        prompt: "How hard was that?",
        answer: "scale",
        options: ["1 Very easy", "2", "3", "4", "5", "6", "7 Very hard"],
      },
    ],
    {
      factors: [{ name: "frame", levels: ["control", "test"] }],
      debrief:
        "Half of the participants were told that the task measures memory. We are studying whether that changes how people do.",
    },
  );
}

const textsIn = (value: unknown): string[] =>
  typeof value === "object" ? Object.values(value ?? {}).flatMap(textsIn) : [String(value)];

/** The texts for participants that a researcher has written in a task's options, by option. */
export function wordedOptions({
  task,
  options,
}: Pick<TaskStep, "task" | "options">): Record<string, string[]> {
  const worded = Object.entries(options).filter(([name]) => taskNamed(task).options[name]?.named);
  return Object.fromEntries(worded.map(([name, value]) => [name, textsIn(value)]));
}

const sentencesOf = (text: string): string[] => text.split(/\n|[.?] */).filter(Boolean);

/** Whether a text still has a sentence of our English examples. "No" and numbers are not only English. */
export function isExampleText(text: string): boolean {
  const { steps, debrief } = groups().blueprint;
  const pages = [...steps.filter((step) => "prompt" in step), EXAMPLE_SCREENING];
  const ours = [
    debrief,
    TEMPLATES["incidental-learning"].make(() => "").blueprint.debrief,
    ...Object.values(wordedOptions(EXAMPLES.levels)).flat(),
    ...pages.flatMap((page) => [page.prompt, ...("options" in page ? page.options : [])]),
  ].flatMap(sentencesOf);
  return sentencesOf(text).some((each) => /[a-z]{3}/i.test(each) && ours.includes(each));
}

function withPreset(name: string, pool: Pool): StudyDraft {
  // The step starts without the task's recipe, whose options the preset would otherwise keep.
  const step = { ...taskStep(PRESETS[name].task, { practice: true }), pool };
  const draft = draftOf([step]);
  choosePreset(draft.blueprint, step, name);
  return draft;
}

/** A template for Build alone, since it cannot run until pictures are added. */
export const ownPictures = (): StudyDraft =>
  withPreset(EXAMPLES.ownPictures, { kind: "images", sheet: "" });

/** A study of the first picture of each example pair. Two in three are targets. */
function memorability(assets: Assets): StudyDraft {
  const items = readPool(assets("pictures/pictures.csv")) as Record<string, string>[];
  const rows = items.map(
    ({ stimulus, kind }, at) =>
      `${stimulus.replace("pictures/", "")},${at % 3 ? "target" : "filler"},${kind}`,
  );
  const sheet = ["stimulus,role,kind", ...rows].join("\n");
  const files = items.map(({ stimulus: path }) => ({ name: path.replace("pictures/", ""), path }));
  const media = Object.fromEntries(items.map(({ stimulus }) => [stimulus, assets(stimulus)]));
  return {
    ...withPreset(EXAMPLES.memorability, { kind: "images", sheet, files, isExample: true }),
    media,
  };
}

/** One group sleeps between study and test, and the other stays awake for as long. */
function overnight(): StudyDraft {
  const [morning, evening] = [
    { from: 7, to: 10 },
    { from: 19, to: 22 },
  ];
  const local_hours = [
    { ...morning, session: 1, group: "wake" },
    { ...evening, session: 2, group: "wake" },
    { ...evening, session: 1, group: "sleep" },
    { ...morning, session: 2, group: "sleep" },
  ];
  return draftOf([stepOf(EXAMPLES.overnight)], {
    factors: [{ name: "interval", levels: ["wake", "sleep"] }],
    sessions: { count: 2, min_hours: 9, max_hours: 15, local_hours },
  });
}

export const TEMPLATES: Record<string, Template> = {
  "free-recall": {
    title: "Free recall",
    about:
      "Lists of words are typed back in any order. Are the first and the last remembered best?",
    screens: [["lamp", "boat", "owl", "ow|"]],
    make: () => draftOf([stepOf(EXAMPLES.freeRecall)]),
  },
  "incidental-learning": {
    title: "Incidental learning",
    about: "One group expects a test of the words, and the other is surprised by it.",
    screens: [
      ["Test follows", "lamp", "2 + 3", "la|"],
      ["Just read", "lamp", "2 + 3", "la|"],
    ],
    make: () =>
      draftOf([stepOf(EXAMPLES.surprise)], {
        factors: [{ name: "group", levels: ["told", "surprised"] }],
        debrief:
          "Half of the participants were told to expect a test. We are studying whether that changes how much people remember.",
      }),
  },
  "levels-of-processing": {
    title: "Levels of processing",
    about: "Words judged for their meaning or their spelling, and then a surprise test.",
    screens: [
      ["Has an E?", "owl", "Seen?"],
      ["Is it alive?", "fox", "Seen?"],
    ],
    make: () => draftOf([stepOf(EXAMPLES.levels)]),
  },
  "verbal-learning": {
    title: "Verbal learning",
    about: "One list five times, a second list, and then the first again, now and the next day.",
    screens: [["A × 5", "B", "A?", "Next day"]],
    make: () =>
      draftOf([stepOf(EXAMPLES.verbalLearning)], {
        sessions: { count: 2, min_hours: 20, max_hours: 48 },
      }),
  },
  "testing-effect": {
    title: "The testing effect",
    about: "Pairs are studied again or retrieved. Which are remembered better the next day?",
    screens: [
      ["owl – key", "owl – key", "Next day"],
      ["fox – cup", "fox – ?", "Next day"],
    ],
    make: () =>
      draftOf([stepOf(EXAMPLES.testingEffect)], {
        sessions: { count: 2, min_hours: 20, max_hours: 48 },
      }),
  },
  "directed-forgetting": {
    title: "Directed forgetting",
    about: "Each word is followed by a cue to remember it or to forget it. All are tested.",
    screens: [
      ["lamp", "REMEMBER", "Seen?"],
      ["boat", "FORGET", "Seen?"],
    ],
    make: () => draftOf([stepOf(EXAMPLES.forgetting)]),
  },
  "judgements-of-learning": {
    title: "Judgements of learning",
    about: "People predict their recall of each pair. How well do they know what they know?",
    screens: [["owl – key", "70% sure", "owl – ?"]],
    make: () => draftOf([stepOf(EXAMPLES.judgements)]),
  },
  overnight: {
    title: "Memory overnight",
    about: "Words tested at once and 12 hours later, after a night or after a day.",
    screens: [
      ["Study", "☾ Night", "Test"],
      ["Study", "☀ Day", "Test"],
    ],
    make: overnight,
  },
  groups: {
    title: "Two groups",
    about: "Each group reads its own introduction to the same task. Does that change how they do?",
    screens: [
      ["New task", "K", "T", "K"],
      ["Memory test", "K", "T", "K"],
    ],
    make: groups,
  },
  training: {
    title: "Training",
    about: "Ten days of a working memory task, each starting where the last ended.",
    screens: [
      ["Day 1", "Day 2", "…", "Day 10"],
      ["1-back", "2-back", "…", "5-back"],
    ],
    make: () =>
      draftOf([stepOf(EXAMPLES.training)], {
        sessions: { count: 10, min_hours: 12 },
      }),
  },
  battery: {
    title: "Working memory battery",
    about:
      "Operation span, change detection and symmetry span, which the report combines into one score.",
    screens: [["2+3=6?", "R", "■ □ ■", "▚▞"]],
    make: () => draftOf(EXAMPLES.battery.map(stepOf), { options: { breaks: true } }),
  },
  memorability: {
    title: "Memorability",
    about: "Which pictures stick? With model-drawn examples, to replace with yours.",
    screens: [["☀", "♞", "☂", "☀"]],
    make: memorability,
  },
  scanner: {
    title: "Scanner",
    about: "A 2-back against a 0-back for fMRI, on one clock from the trigger.",
    screens: [
      ["0-back", "B", "X", "+"],
      ["2-back", "K", "T", "K"],
    ],
    make: () =>
      draftOf([stepOf(EXAMPLES.scanner)], {
        host: "none",
        recruiter: "none",
        options: { fullscreen: true },
      }),
  },
  classroom: {
    title: "Classroom",
    about: "An n-back at three loads and word recognition, for a lab class of numbered students.",
    screens: [["1-back", "2-back", "3-back", "Seen?"]],
    make: () =>
      draftOf(EXAMPLES.classroom.map(stepOf), {
        recruiter: "none",
        options: { order: "latin-square", breaks: true },
      }),
  },
};
