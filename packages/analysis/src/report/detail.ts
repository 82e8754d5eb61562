import {
  countedBlocks,
  groupBy,
  type Item,
  joinMethods,
  seenBy,
  type Settings,
  type Setup,
  summarize,
  verdictOf,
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
  const dealt = [
    ...groupBy(items, (item) =>
      task.channels.map((channel) => seenBy(channel, item).item_type).join(),
    ).values(),
  ].flat();
  const [odd, even] = [0, 1].map(
    (half) =>
      summarize(
        dealt.filter((_, at) => at % 2 === half),
        task.channels,
        null,
      )[task.headline],
  );
  return odd === null || even === null ? null : [odd, even];
}

type Recorded = Settings & { adaptive?: unknown };

/** The options of each part of the run, as far as its task row has them. */
function settingsOf(run: RunRows): Recorded[] {
  const textOf = (name: string): unknown => stored(run, storedTaskRow(run), name, "text");
  try {
    return [JSON.parse(String(textOf("segments") ?? textOf("options"))) ?? []].flat();
  } catch {
    return [];
  }
}

function methodsOf(run: RunRows, parts: Recorded[]): string | null {
  try {
    // A second attempt's exclusions are no part of the design.
    const isRetry = Number(run.readOwn(run.indices).study_attempt) > 1;
    const describe = (settings: Recorded): string =>
      run.task.describe({ ...settings, ...(isRetry && { exclude_words: undefined }) });
    return parts.length > 0 ? joinMethods(parts.map(describe)) : null;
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
      settings.some(({ adaptive }) => adaptive) ||
      items.some((item) => item.lives || item.min_level !== item.max_level)
        ? null
        : halvesOf(run, items),
    methods: methodsOf(run, settings),
  };
  for (const channel of run.task.channels) {
    for (const item of items.map((row) => seenBy(channel, row))) {
      const { outcome, correct } = verdictOf(channel, item, item);
      if (outcome && item.item_type === "target")
        detail.targets.push({ lag: item.lag ?? 0, isHit: outcome === "hit" });
      if (outcome && item.rt !== null) detail.rts[correct ? "right" : "wrong"].push(item.rt);
    }
  }
  return detail;
}
