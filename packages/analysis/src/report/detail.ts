import {
  countedBlocks,
  groupBy,
  isCorrect,
  type Item,
  outcomeOf,
  type Settings,
  type Setup,
  summarize,
} from "@jspsych-memory/core";

import type { RunRows } from "../score/find-runs";
import { stored, storedTaskRow } from "../score/rescore";

/** What the report draws of a run, beyond its scores. */
export interface Detail {
  /** The level, or the load, of each block. */
  path: number[];
  /** Each target's lag, and whether it was a hit. */
  targets: { lag: number; isHit: boolean }[];
  rts: { right: number[]; wrong: number[] };
  /** The headline score of each half. Null where the design cannot be halved fairly. */
  halves: [number, number] | null;
  methods: string | null;
}

/** Odd against even, within each kind of item, so that the halves are equally hard. */
function halvesOf({ task }: RunRows, items: Item<Setup>[]): Detail["halves"] {
  const dealt = [...groupBy(items, (item) => item.item_type).values()].flat();
  const [odd, even] = [0, 1].map(
    (half) =>
      summarize(
        dealt.filter((_, at) => at % 2 === half),
        task.answers,
        null,
      )[task.headline],
  );
  return odd === null || even === null ? null : [odd, even];
}

function settingsOf(run: RunRows): (Settings & { adaptive?: unknown }) | undefined {
  try {
    return JSON.parse(String(stored(run, storedTaskRow(run), "options", "text"))) ?? undefined;
  } catch {
    return undefined;
  }
}

function methodsOf(run: RunRows, settings: Settings | undefined): string | null {
  try {
    // A second attempt's exclusions are no part of the design.
    const isRetry = Number(run.readOwn(run.indices).study_attempt) > 1;
    return settings
      ? run.task.describe({ ...settings, ...(isRetry && { exclude_words: undefined }) })
      : null;
  } catch {
    return null;
  }
}

export function detailOf(run: RunRows): Detail {
  const blocks = countedBlocks(run.items);
  const items = blocks.flat();
  const settings = settingsOf(run);
  const detail: Detail = {
    path: blocks.map(([first]) => Number(first.level ?? first.n)),
    targets: [],
    rts: { right: [], wrong: [] },
    // With lives or an adapting level, one half's answers decide what the other half holds.
    halves:
      settings?.adaptive || items.some((item) => item.lives || item.min_level !== item.max_level)
        ? null
        : halvesOf(run, items),
    methods: methodsOf(run, settings),
  };
  for (const item of items) {
    const outcome = outcomeOf(item, run.task.answers);
    if (outcome && item.item_type === "target")
      detail.targets.push({ lag: item.lag!, isHit: outcome === "hit" });
    if (outcome && item.rt !== null)
      detail.rts[isCorrect(outcome) ? "right" : "wrong"].push(item.rt);
  }
  return detail;
}
