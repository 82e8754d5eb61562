// The options of every n-back.
import {
  BOARD_LEAD_MS,
  either,
  isFixed,
  listOf,
  MAX_BLOCKS,
  milliseconds,
  oneOf,
  optionError,
  type Rule,
  type Settings,
  type Stimulus,
  trueOrFalse,
} from "@jspsych-memory/core";

import { checkScorable, stimuliOf, stimulusList, type StimulusList } from "../detection/sequence";

type Sequences<Shown> = StimulusList<Shown> | readonly StimulusList<Shown>[];

function isListOfLists(value: unknown): boolean {
  return Array.isArray(value) && Array.isArray(value[0]);
}

/** One list of stimuli, or one for each block. */
export function sequences<Shown>(stimulus: Rule<Shown>): Rule<Sequences<Shown>> {
  const list = stimulusList(stimulus);
  return either(isListOfLists, listOf(list, 1, MAX_BLOCKS), list);
}

/** One plain list for each block. `typesOf` labels a list as its block will. */
export function resolveSequences<Shown extends Stimulus>(
  owner: string,
  {
    sequence,
    blocks,
    on_interruption,
  }: { sequence?: Sequences<Shown>; blocks?: number; on_interruption?: string },
  typesOf: (list: Shown[], index: number) => string[],
): Shown[][] | undefined {
  if (!sequence) return;
  const lists = ((isListOfLists(sequence) ? sequence : [sequence]) as StimulusList<Shown>[]).map(
    stimuliOf,
  );
  if (blocks !== undefined && blocks !== lists.length)
    throw optionError(
      owner,
      "blocks",
      `must be ${lists.length}, the number of lists in "sequence"`,
    );
  if (on_interruption === "restart") {
    const problem = 'needs a fresh sequence to restart with, so it cannot be used with "sequence"';
    throw optionError(owner, "on_interruption", problem);
  }
  lists.forEach((list, index) => checkScorable(owner, typesOf(list, index)));
  return lists;
}

/** About a third targets, and a lure or so to explain. */
export function practiceCounts(
  n: number,
  items: number,
): Record<"n" | "items" | "targets" | "lures", number> {
  const scored = items - n;
  return {
    n,
    items,
    targets: Math.max(1, Math.round(scored / 3)),
    lures: n > 0 ? Math.max(0, Math.floor(scored / 7)) : 0,
  };
}

export const scheduleOptions = {
  /**
   * `"fixed"` is for a [scanner](scanner.md): everything is timed from one trigger. With `"by_block"`, each block is timed
   * from its own start. @default by_block
   * @form Timing: A scanner needs the whole run on one clock.
   * @names by_block = Each block from its own start; fixed = All from one scanner trigger
   * @empty Each block from its own start
   */
  schedule: oneOf("by_block", "fixed"),
  /**
   * With a fixed schedule: the time before each block, in ms, in which its rule is shown. The last 500 ms have no text.
   * @default 3000
   * @form Time to read a block's rule: Only in a run that is timed from a scanner trigger.
   * @empty 3 s
   */
  cue_duration: milliseconds(BOARD_LEAD_MS, 60_000),
  /**
   * Hides the buttons during the blocks. Answers then need a keyboard or a button box. @default false
   * @form Hide the buttons: People then need a keyboard or a button box.
   * @empty no
   */
  hide_buttons: trueOrFalse,
  /**
   * Hides the question during the blocks. It is still shown before each block. @default false
   * @form Hide the question: It is still shown before each block.
   * @empty no
   */
  hide_question: trueOrFalse,
};

export function checkSchedule(
  owner: string,
  settings: Settings & { block_feedback: boolean },
): void {
  if (settings.hide_question && !settings.show_start && !settings.trigger_key)
    throw optionError(owner, "hide_question", 'needs "show_start", or the question is never shown');
  if (!isFixed(settings)) {
    if (settings.cue_duration === undefined) return;
    throw optionError(owner, "cue_duration", 'is for schedule: "fixed"');
  }
  if (settings.trigger_key === undefined)
    throw optionError(owner, "schedule", 'is "fixed", which needs a "trigger_key" to start on');
  const waits =
    settings.on_interruption === "restart"
      ? "on_interruption"
      : settings.block_feedback && "block_feedback";
  if (waits)
    throw optionError(owner, waits, 'waits for the participant, which schedule: "fixed" cannot do');
}
