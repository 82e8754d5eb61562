import type { Identity } from "../data/identity-columns";
import type { Setup } from "../data/item-columns";
import { groupBy, itemOrder } from "../scoring/score";
import { selectItems } from "../scoring/select-items";
import type { Item, Scoring } from "../task/scoring";

const placeOf = ({ task_phase, task_block, block_attempt }: Identity): string =>
  [task_phase, task_block, block_attempt].join();

/** The item rows of a run that is being rebuilt, handed out block by block. */
export class StoredRows<OwnSetup extends Setup> {
  /** Of the first item. Undefined for a new run. */
  readonly identity?: Identity;
  private readonly blocks: Map<string, Item<OwnSetup>[]>;

  constructor(task: Scoring<OwnSetup>, rows: readonly object[]) {
    const hasItems = (rows as Identity[]).some(
      ({ memory_task, row_type }) => memory_task === task.name && row_type === "item",
    );
    const items = hasItems ? selectItems<Item<OwnSetup>>(task, rows) : [];
    [this.identity] = items.sort(itemOrder(task.phases));
    this.blocks = groupBy(items, placeOf);
  }

  get isUsedUp(): boolean {
    return this.blocks.size === 0;
  }

  take(block: Identity): Item<OwnSetup>[] | undefined {
    const rows = this.blocks.get(placeOf(block));
    this.blocks.delete(placeOf(block));
    return rows;
  }
}
