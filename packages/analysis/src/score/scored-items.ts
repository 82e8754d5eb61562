import {
  countedBlocks,
  groupBy,
  type Item,
  type Row,
  type Rules,
  type Setup,
  summarize,
} from "@jspsych-memory/core";

import { looseName } from "../read/table";
import type { RunRows } from "./find-runs";
import { type ItemColumn, type ScoredItems, tableColumn } from "./slices";

/** A run of one of our tasks. */
export function scoredItemsOf(run: RunRows, scores: Row): ScoredItems {
  const { task, table } = run;
  const blocks = countedBlocks(run.items);
  const items = blocks.flat();
  const { channels: all, scorer } = task.phases.test;
  const rowOf = new Map(run.items.map((item, at) => [item, run.indices[at]]));
  const rows = items.map((item) => rowOf.get(item)!);
  const lengths = new Map(blocks.map((block) => [block[0].task_block, block.length]));

  function scoresOf(some: Item<Setup>[], channels: readonly Rules[]): Row {
    const summary = summarize(some, { channels, scorer }, scores.complete as boolean | null);
    const parts = [...groupBy(some, (item) => item.task_block).values()];
    const isOfBlocks = parts.every((part) => part.length === lengths.get(part[0].task_block));
    const own = (): Row | undefined =>
      isOfBlocks
        ? task.runScores?.(
            parts.map((part) => ({
              items: part,
              summary: summarize(part, { channels, scorer }, summary.complete),
            })),
            summary,
          )
        : task.selectionScores?.(some);
    return Object.assign(summary, channels.length === all.length ? own() : undefined, {
      practice_passed: scores.practice_passed,
      design: scores.design,
    });
  }

  function column(name: string): ItemColumn | undefined {
    const found = tableColumn(table, rows, name);
    if (!found) {
      const values = task.factors?.[looseName(name)]?.levelsOf?.(items);
      return values && { name: looseName(name), values, isOurs: true };
    }
    if (!Object.hasOwn(items[0], found.name)) return found;
    return { name: found.name, values: items.map((item) => item[found.name]), isOurs: true };
  }

  return { items, channels: all, scores, column, scoresOf };
}
