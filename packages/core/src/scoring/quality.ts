import type { ItemRow } from "../data/item-columns";
import type { Summary } from "../data/summary-columns";

/** An answer faster than this was under way before the stimulus could be judged. */
export const ANTICIPATION_MS = 150;
const ANTICIPATION_SHARE = 0.1;
const LATE_SHARE = 0.05;
// On a fast screen one frame is within ordinary jitter, and far too short to matter.
const MIN_LATE_MS = 17;

export type Flag =
  | "no_responses"
  | "constant_response"
  | "anticipations"
  | "at_or_below_chance"
  | "interrupted"
  | "late_frames"
  | "incomplete"
  | "untrusted_input"
  | "automated_browser";

/** Raised by a task's own scoring. */
export type TaskFlag = "low_vigilance";

export function isLate(item: ItemRow): boolean {
  const { exposure, stimulus_duration: planned } = item;
  const hasExposureError = exposure !== null && planned !== null && !item.cut_short;
  const worst = Math.max(
    Math.abs(item.onset_error ?? 0),
    hasExposureError ? Math.abs(exposure - planned) : 0,
  );
  return worst > Math.max(item.frame_period ?? 0, MIN_LATE_MS);
}

/** Flags inform and never exclude. docs/data.md gives their thresholds. */
export function flagsOf(
  summary: Omit<Summary, "flags">,
  items: readonly ItemRow[],
  wasRestarted: boolean,
): string {
  const scored = summary.n_targets + summary.n_nontargets;
  const presses = scored - summary.no_response;
  const saidYes = summary.hits + summary.false_alarms;
  const saidNo = summary.misses + summary.correct_rejections;
  const raised: Record<Flag, boolean> = {
    no_responses: presses === 0,
    constant_response: presses > 0 && (saidYes === 0 || saidNo === 0),
    anticipations: summary.anticipations + summary.early_presses > presses * ANTICIPATION_SHARE,
    at_or_below_chance: summary.youden_j !== null && summary.youden_j <= 0,
    interrupted: summary.interrupted_items > 0 || wasRestarted,
    late_frames: summary.late_items > items.length * LATE_SHARE,
    incomplete: summary.complete === false,
    untrusted_input: items.some((item) => item.untrusted_input),
    automated_browser: items.some((item) => item.automated_browser),
  };
  return (Object.keys(raised) as Flag[]).filter((flag) => raised[flag]).join("|");
}
