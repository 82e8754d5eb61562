// How many trials lie ahead if all goes smoothly, for the progress bar.
import type { Run, Settings } from "@jspsych-memory/core";

export const COUNTDOWN = [3, 2, 1];

export function startLength({ show_start, trigger_key }: Settings, isTest = true): number {
  return isTest && trigger_key ? 1 : show_start ? 1 + COUNTDOWN.length : 0;
}

export function practiceLength(settings: Settings): number {
  return settings.practice ? startLength(settings, false) + settings.practice.items + 1 : 0;
}

/** The start, the items, the row, and a rest or review between each block and the next. */
export function testLength(settings: Settings, blocks: number, items: number): number {
  return blocks * (startLength(settings) + items + 2);
}

export function wholeTestLength(
  run: Pick<Run, "preview"> & { segment: { settings: Settings }; task: { phases: object } },
): number {
  const { settings } = run.segment;
  return Object.keys(run.task.phases)
    .map((phase) => run.preview(0, phase)?.items.length ?? 0)
    .reduce((length, items) => length + testLength(settings, settings.blocks ?? 1, items), 0);
}

export function resultsLength({ show_results }: Settings): number {
  return show_results ? 2 : 1;
}
