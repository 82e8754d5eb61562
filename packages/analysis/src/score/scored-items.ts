import {
  countedBlocks,
  groupBy,
  type Item,
  type Row,
  type Setup,
  summarize,
} from "@jspsych-memory/core";

import { looseName } from "../read/table";
import type { RunRows } from "./find-runs";
import { type ItemColumn, type Rules, type ScoredItems, tableColumn } from "./slices";

export const LAG_BIN = "lag_bin";

/** The design's own bins, or else bins that double. */
function lagBins({ task }: RunRows, items: Item<Setup>[]): ItemColumn | undefined {
  if (task.partType !== LAG_BIN) return;
  const bins = task.parts(items).filter(({ columns }) => "lag_min" in columns);
  const values = items.map(({ lag }) => {
    if (lag === null) return null;
    const from = 2 ** Math.floor(Math.log2(lag));
    if (bins.length === 0) return from > 1 ? `${from} to ${2 * from - 1}` : "1";
    const bin = bins.find(
      ({ columns }) => lag >= Number(columns.lag_min) && lag <= Number(columns.lag_max),
    );
    return bin ? `${bin.columns.lag_min} to ${bin.columns.lag_max}` : null;
  });
  return { name: LAG_BIN, values, isOurs: true };
}

/** A run of one of our tasks. */
export function scoredItemsOf(run: RunRows, scores: Row): ScoredItems {
  const { task, table } = run;
  const blocks = countedBlocks(run.items);
  const items = blocks.flat();
  const rowOf = new Map(run.items.map((item, at) => [item, run.indices[at]]));
  const rows = items.map((item) => rowOf.get(item)!);
  const lengths = new Map(blocks.map((block) => [block[0].task_block, block.length]));

  function scoresOf(some: Item<Setup>[], channels: readonly Rules[]): Row {
    const summary = summarize(some, channels, scores.complete as boolean | null);
    const parts = [...groupBy(some, (item) => item.task_block).values()];
    const isOfBlocks = parts.every((part) => part.length === lengths.get(part[0].task_block));
    const own = (): Row | undefined =>
      isOfBlocks
        ? task.runScores(
            parts.map((part) => ({
              items: part,
              summary: summarize(part, channels, summary.complete),
            })),
            summary,
          )
        : task.selectionScores?.(some);
    return Object.assign(summary, channels.length === task.channels.length ? own() : undefined, {
      practice_passed: scores.practice_passed,
      design: scores.design,
    });
  }

  function column(name: string): ItemColumn | undefined {
    const found = tableColumn(table, rows, name);
    if (!found) return looseName(name) === LAG_BIN ? lagBins(run, items) : undefined;
    if (!Object.hasOwn(items[0], found.name)) return found;
    return { name: found.name, values: items.map((item) => item[found.name]), isOurs: true };
  }

  return { items, channels: task.channels, scores, column, scoresOf };
}
