// All that a study and the tasks inside it know of each other. They are bundled apart, so they meet
// on the jsPsych instance.
import type { Person } from "./task/planning";

/** Names the timeline inside a node from `createTimeline`, whose `task` row is its last data. */
export const WHOLE_TASK = "memory-task";

export interface StudyLink {
  readonly person?: Person;
  /** Words or images that an earlier attempt at the current task showed, oldest first. */
  readonly shownBefore: readonly string[];
  /** Called by a task whose stimuli must not be met again. */
  onShown(stimulus: string): void;
}

const LINK = Symbol.for("jspsych-memory.study");

export function studyLinkOf(jsPsych: object): StudyLink | undefined {
  return (jsPsych as { [LINK]?: StudyLink })[LINK];
}

export function linkStudy(jsPsych: object, link: StudyLink): void {
  Object.assign(jsPsych, { [LINK]: link });
}
