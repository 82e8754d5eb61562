import type { Scoring } from "../task";
import { type Columns, prefixed } from "./column";
import { identityColumns, screenColumns } from "./identity-columns";
import { channelColumns, itemColumns, runningScore } from "./item-columns";
import { blockColumns, pooledColumns, summaryColumns, taskColumns } from "./summary-columns";

/** `part` is the task's `load` or `lag_bin` row. */
export type RowKind = "item" | "block" | "part" | "task" | "screen";

function channelColumnsOf({ channels }: Scoring): Columns {
  const all = channels.map(({ name, answers }) => {
    const answer = { ...channelColumns.response, type: answers };
    const columns = { ...channelColumns, correct_response: answer, response: answer };
    return name ? prefixed(name, columns) : columns;
  });
  return Object.assign({}, ...all);
}

/** Every column on one kind of row of a task. */
export function columnsOf(task: Scoring, kind: RowKind): Columns {
  const { item, block, part, task: pooled } = task.columns;
  const byKind: Record<RowKind, Columns> = {
    item: { ...channelColumnsOf(task), ...itemColumns, ...item, [task.headline]: runningScore },
    block: { ...summaryColumns, ...block, ...blockColumns },
    part: { ...part, ...summaryColumns },
    task: { ...summaryColumns, ...pooledColumns, ...pooled, ...taskColumns },
    screen: screenColumns,
  };
  return { ...identityColumns, ...byKind[kind] };
}
