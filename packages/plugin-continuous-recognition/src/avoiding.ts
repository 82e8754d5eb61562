// After a reload, a run leaves out what its earlier attempt showed.
import { range, stimulusOf } from "@jspsych-memory/core";

import { shortageOf, stockOf } from "./lists/cast";
import type { RecognitionSettings } from "./options";
import { entriesOf, freshNeeded, isPlanned, practiceNeeds, without } from "./pool";
import { practicePool } from "./practice-pool";

function excluding(settings: RecognitionSettings, more: readonly string[]): RecognitionSettings {
  return { ...settings, exclude_words: [...(settings.exclude_words ?? []), ...more] };
}

/** Tries ever smaller batches, since one category can run out while another has plenty. */
function avoidingInPlan(
  settings: RecognitionSettings,
  latestFirst: readonly string[],
): RecognitionSettings {
  const tried = excluding(settings, latestFirst);
  const { practice } = settings;
  const fits =
    !shortageOf(stockOf(tried), tried) &&
    (!practice || practicePool(tried, practice, "check").length >= practiceNeeds(settings));
  if (fits || latestFirst.length === 1) return fits ? tried : settings;
  const half = Math.ceil(latestFirst.length / 2);
  return range(2).reduce(
    (kept, part) => avoidingInPlan(kept, latestFirst.slice(part * half, (part + 1) * half)),
    settings,
  );
}

/** Leaves out stimuli already shown, the latest first, for as long as the pool can spare them. */
export function avoiding(
  settings: RecognitionSettings,
  shown: readonly string[],
): RecognitionSettings {
  const { sequence, lives, lags } = settings;
  if (sequence || shown.length === 0) return settings;
  if (isPlanned(settings)) return avoidingInPlan(settings, [...shown].reverse());
  const pool = entriesOf(settings).map(stimulusOf);
  const available = pool.length - practiceNeeds(settings);
  const inPool = shown.filter((stimulus) => pool.includes(stimulus)).reverse();
  // A run with lives seldom nears the end of its deck, so the deck may shrink instead.
  const items =
    lives && !lags
      ? Math.min(settings.items!, 2 * Math.max(2, available - inPool.length))
      : settings.items;
  const unavoidable = inPool.slice(available - freshNeeded({ items, lags }));
  return excluding({ ...settings, items }, without(settings, shown, unavoidable));
}
