// What `init` can write between a study's consent form and its destination.
import { inspect } from "node:util";

import { globalOf } from "@jspsych-memory/analysis";
import type { Task } from "@jspsych-memory/core";

export interface StudyDesign {
  tasks: string[];
  /** Source text above the study. */
  above?: string;
  /** Source text of the study's options. */
  options: string;
  /** Comes with the example pictures. */
  hasPictures?: boolean;
  /** What its links need beyond the recruiter's. */
  query?: string[];
  /** The default, where that is not Prolific. */
  recruiter?: string;
}

export const indented = (text: string, spaces: number): string =>
  text.replace(/^(?=.)/gm, " ".repeat(spaces));

function taskEntry(task: Task): string {
  const options = Object.entries(task.recipe).map(
    ([name, value]) => `  ${name}: ${inspect(value).replaceAll("'", '"')},`,
  );
  return [
    `({ seed }) => ${globalOf(task)}.createTimeline(jsPsych, {`,
    "  seed,",
    ...options,
    "}),",
  ].join("\n");
}

export function designOf(tasks: Task[]): StudyDesign {
  return {
    tasks: tasks.map(({ name }) => name),
    options: `// These settings are long enough to compare individuals. Any jsPsych trial can stand here too,
// such as a jsPsychSurveyLikert, jsPsychSurveyText or jsPsychSurveyMultiChoice. To keep it with
// a task through breaks and shuffling, return both in a list: ({ seed }) => [task, survey].
tasks: [
${indented(tasks.map(taskEntry).join("\n"), 2)}
],
order: "fixed", // or "random", or "latin-square"
breaks: true,`,
  };
}

export const TEMPLATES: Record<string, StudyDesign> = {
  groups: {
    tasks: ["nback"],
    above: `const frames = { control: "The next task tries out some new materials.", test: "The next task measures your memory." };
const effort = {
  type: jsPsychSurveyLikert,
  questions: [{ name: "effort", prompt: "How hard was that?", required: true, labels: ["1 Very easy", "2", "3", "4", "5", "6", "7 Very hard"] }],
};`,
    options: `// To pilot one group, add ?condition_frame=test to the address.
conditions: { frame: ["control", "test"] },
tasks: [
  ({ conditions }) => study.attentionCheck({ prompt: \`\${frames[conditions.frame]} To show that you have read this, choose Blue.\`, options: ["Red", "Green", "Blue"], answer: "Blue" }),
  ({ seed }) => [jsPsychMemoryNback.createTimeline(jsPsych, { seed, n: 2, blocks: 4, practice: true }), effort],
],
debrief: "<p>Half of the participants were told that the task measures memory. We are studying whether that changes how people do.</p>",`,
  },
  training: {
    tasks: ["dual-nback"],
    query: ["day=1"],
    options: `// Each day has its own link, with day=1, day=2 and so on. To pilot, add ?day=1 to the address.
session: { parameter: "day", count: 10, min_hours: pilot ? 0 : 12 },
tasks: [
  // Each session starts at the load where the last one ended.
  ({ seed, session, previous }) => jsPsychMemoryDualNback.createTimeline(jsPsych, {
    seed,
    n: previous.next_n ?? 1,
    blocks: 20,
    practice: session === 1,
  }),
],`,
  },
  memorability: {
    tasks: ["continuous-recognition"],
    hasPictures: true,
    above: `const recognition = jsPsychMemoryContinuousRecognition;
// The list is in pictures.js. With more pictures, raise the counts and the lags below.
const images = recognition.utils.readPool(pictures);`,
    options: `deal_in_turn: true, // so that each target is tested equally often
tasks: [
  ({ seed, turn }) => recognition.createTimeline(jsPsych, {
    seed, turn, images, image_size: 400, balance_by: "kind",
    response_mode: "seen_only", keys: { seen: "Space" }, stimulus_duration: 1000, blank_duration: 1400,
    lags: [{ min: 10, max: 25, count: 12 }],
    vigilance: { count: 4, min: 1, max: 5 },
    practice: { items: 6, attempts: 2 },
  }),
],`,
  },
  classroom: {
    tasks: ["spatial-nback", "continuous-recognition"],
    recruiter: "none",
    options: `// Give each student a number from 1. The numbers then take the two orders in turn.
order: "latin-square",
breaks: true,
tasks: [
  ({ seed }) => jsPsychMemorySpatialNback.createTimeline(jsPsych, { seed, n: [1, 2, 3], practice: true, match_side: "left" }),
  ({ seed }) => jsPsychMemoryContinuousRecognition.createTimeline(jsPsych, { seed, lives: null, items: 100 }),
],`,
  },
};
