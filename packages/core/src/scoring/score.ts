import type { Row } from "../data/column";
import type { ItemRow, Setup } from "../data/item-columns";
import type { PooledSummary, Summary } from "../data/summary-columns";
import type { Item, Scoring } from "../task";
import { summarize } from "./summary";

export function groupBy<T, Key>(values: readonly T[], keyOf: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** The order in which the items of one run were shown. */
export function compareItems(a: ItemRow, b: ItemRow): number {
  return (
    Number(a.task_phase === "test") - Number(b.task_phase === "test") ||
    a.task_block! - b.task_block! ||
    a.block_attempt! - b.block_attempt! ||
    a.item - b.item
  );
}

/** The test blocks that count, in order: each block's last attempt, unless it was abandoned. */
export function countedBlocks<Own extends ItemRow>(items: readonly Own[]): Own[][] {
  const test = items.filter((item) => item.task_phase === "test").sort(compareItems);
  return [...groupBy(test, (item) => item.task_block).values()]
    .map((block) => block.filter((item) => item.block_attempt === block.at(-1)!.block_attempt))
    .filter((block) => !block.some((item) => item.abandoned));
}

/** Null where no length was planned, as in a hand-built timeline. */
function isComplete<OwnSetup extends Setup>(
  task: Scoring<OwnSetup>,
  block: readonly Item<OwnSetup>[],
): boolean | null {
  const last = block.at(-1);
  if (!last) return false;
  const length = task.endsBlock?.(last) ? last.item : last.block_items;
  return length === null ? null : block.length === length;
}

/** Scores the item rows of one attempt at one block, in order. An empty block needs its `setup`. */
export function scoreBlock<OwnSetup extends Setup>(
  task: Scoring<OwnSetup>,
  block: readonly Item<OwnSetup>[],
  setup: OwnSetup = block[0],
): Summary & Row {
  const summary = summarize(block, task.channels, isComplete(task, block));
  return Object.assign(summary, task.blockScores(setup, { items: block, summary }));
}

/** Scores one run from its item rows, given in any order. */
export function scoreRun<OwnSetup extends Setup, Own extends Row>(
  task: Scoring<OwnSetup, Own>,
  items: readonly Item<OwnSetup>[],
): PooledSummary & Own {
  const blocks = countedBlocks(items);
  const attempts = groupBy(
    items.filter((item) => item.task_phase === "test"),
    (item) => item.block_attempt! * 1e6 + item.task_block!,
  );
  const restarts = attempts.size - blocks.length;
  const planned = blocks.at(-1)?.[0].task_blocks;
  const complete =
    planned === null
      ? null
      : blocks.length === planned && blocks.every((block) => isComplete(task, block));
  const summary = summarize(
    ([] as Item<OwnSetup>[]).concat(...blocks),
    task.channels,
    complete,
    restarts > 0,
  );
  const scoredBlocks = blocks.map((block) => ({
    items: block,
    summary: summarize(block, task.channels, isComplete(task, block)),
  }));
  return Object.assign(
    summary,
    { n_blocks: blocks.length, restarts },
    task.runScores(scoredBlocks, summary),
  );
}

/** Scores each load or lag bin of one run. */
export function scoreParts<OwnSetup extends Setup>(
  task: Scoring<OwnSetup>,
  items: readonly Item<OwnSetup>[],
): (Summary & Row)[] {
  const { complete } = scoreRun(task, items);
  return task
    .parts(countedBlocks(items).flat())
    .map((part) => ({ ...part.columns, ...summarize(part.items, task.channels, complete) }));
}
