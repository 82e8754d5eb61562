import type { Columns } from "../data/column";
import type { ItemRow } from "../data/item-columns";
import { groupBy } from "../scoring/score";
import type { Part } from "../task";

export const loadColumns = {
  /** The load: how far back a target repeats. */
  n: { type: "integer" },
} as const satisfies Columns;

export function partsByLoad(items: readonly (ItemRow & { n: number })[]): Part[] {
  return [...groupBy(items, (item) => item.n)]
    .sort(([a], [b]) => a - b)
    .map(([n, atLoad]) => ({ columns: { n }, items: atLoad }));
}
