import { medianSorted } from "simple-statistics";

import type { ItemRow } from "../data/item-columns";
import type { Summary } from "../data/summary-columns";
import { type Channel, seenBy, verdictOf } from "../responses/channel";
import { accuracyInterval, addOutcome, detect, emptyCounts, rate } from "./detection";
import { ANTICIPATION_MS, flagsOf, isLate } from "./quality";

function median(values: number[]): number | null {
  return values.length ? medianSorted(values.sort((a, b) => a - b)) : null;
}

/** Scores any set of item rows, from what was shown and answered rather than stored outcomes. Channels are pooled. */
export function summarize(
  items: readonly ItemRow[],
  channels: readonly Pick<Channel, "name" | "judge" | "rightAnswer">[],
  complete: boolean | null,
  wasRestarted = false,
): Summary {
  const counts = emptyCounts();
  const tally = {
    no_response: 0,
    n_lures: 0,
    lure_false_alarms: 0,
    anticipations: 0,
    late_presses: 0,
    early_presses: 0,
    interrupted_items: 0,
    late_items: 0,
  };
  const correctRts: number[] = [];
  const framePeriods: number[] = [];
  let maxOnsetError: number | null = null;

  for (const item of items) {
    tally.late_presses += item.late_presses;
    tally.early_presses += item.early_presses;
    if (item.interrupted) tally.interrupted_items++;
    if (isLate(item)) tally.late_items++;
    if (item.frame_period !== null) framePeriods.push(item.frame_period);
    if (item.onset_error !== null) {
      maxOnsetError = Math.max(maxOnsetError ?? 0, Math.abs(item.onset_error));
    }
  }
  for (const channel of channels) {
    for (const row of items) {
      const item = seenBy(channel, row);
      const { outcome, correct } = verdictOf(channel, item, item);
      // Vigilance repeats are scored apart.
      if (!outcome || item.item_type === "vigilance") continue;
      addOutcome(counts, item.item_type === "target", outcome);
      if (item.response === null) tally.no_response++;
      if (item.item_type === "lure") {
        tally.n_lures++;
        if (outcome === "false_alarm") tally.lure_false_alarms++;
      }
      if (item.rt !== null) {
        if (item.rt < ANTICIPATION_MS) tally.anticipations++;
        if (correct) correctRts.push(item.rt);
      }
    }
  }

  // Object.assign rather than spreading, which costs ten times as much on objects this wide.
  const summary = Object.assign(detect(counts), accuracyInterval(counts), tally, {
    lure_false_alarm_rate: rate(tally.lure_false_alarms, tally.n_lures),
    filler_false_alarm_rate: rate(
      counts.false_alarms - tally.lure_false_alarms,
      counts.n_nontargets - tally.n_lures,
    ),
    median_correct_rt: median(correctRts),
    frame_period: median(framePeriods),
    max_onset_error: maxOnsetError,
    complete,
    simulated: items.some((item) => item.simulated),
  });
  return Object.assign(summary, { flags: flagsOf(summary, items, wasRestarted) });
}
