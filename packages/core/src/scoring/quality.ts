import type { ItemRow } from "../columns/item-columns";
import type { Quality } from "../columns/summary-columns";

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
  | "many_unanswered"
  | "interrupted"
  | "late_frames"
  | "incomplete"
  | "untrusted_input"
  | "automated_browser";

export function isLate(item: ItemRow): boolean {
  const { exposure, stimulus_duration: planned } = item;
  const hasExposureError = exposure !== null && planned !== null && !item.cut_short;
  const worst = Math.max(
    Math.abs(item.onset_error ?? 0),
    hasExposureError ? Math.abs(exposure - planned) : 0,
  );
  return worst > Math.max(item.frame_period ?? 0, MIN_LATE_MS);
}

export const hasLateFrames = (items: readonly ItemRow[]): boolean =>
  items.filter(isLate).length > items.length * LATE_SHARE;

interface FlagInputs {
  /** The scored items that were answered. Null where there was nothing to press. */
  presses: number | null;
  wasRestarted: boolean;
  /** Of a run's other phases, such as its study lists. */
  wasLateElsewhere: boolean;
  ofScorer?: Record<string, boolean>;
}

/** Flags inform and never exclude. docs/analysing/data.md gives their thresholds. */
export function qualityFlags(
  quality: Omit<Quality, "flags">,
  items: readonly ItemRow[],
  { presses, wasRestarted, wasLateElsewhere, ofScorer }: FlagInputs,
): string {
  const raised: Record<Flag, boolean> = {
    no_responses: presses === 0,
    constant_response: false,
    anticipations:
      quality.anticipations + quality.early_presses > (presses ?? 0) * ANTICIPATION_SHARE,
    at_or_below_chance: false,
    many_unanswered: false,
    interrupted: quality.interrupted_items > 0 || wasRestarted,
    late_frames: quality.late_items > items.length * LATE_SHARE || wasLateElsewhere,
    incomplete: quality.complete === false,
    untrusted_input: items.some((item) => item.untrusted_input),
    automated_browser: items.some((item) => item.automated_browser),
    ...ofScorer,
  };
  return (Object.keys(raised) as Flag[]).filter((flag) => raised[flag]).join("|");
}
