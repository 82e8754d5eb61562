import type { RunRecord } from "./local-copy";
import { isOver } from "./progress";
import { participationOf, type RunKey } from "./run-key";

/** Two tabs, or two clicks on a JATOS link, can leave several records. The furthest counts. */
function rank({ key, state }: RunRecord): number {
  if (typeof state === "string") return state === "ended early" ? -1 : Infinity;
  return state.finished.length + (isOver(state, key.taskCount) ? key.taskCount : 0);
}

/** The key for this visitor's run, and its record if it has begun. */
export function findOwnRun(
  records: RunRecord[],
  visitor: RunKey,
  startsOver: boolean,
): { key: RunKey; record?: RunRecord } {
  const own = records.filter(({ key }) => participationOf(key) === participationOf(visitor));
  const latest = Math.max(0, ...own.map(({ key }) => key.round ?? 0));
  const round = startsOver && own.length > 0 ? latest + 1 : latest;
  const [record] = own
    .filter(({ key }) => (key.round ?? 0) === round)
    .sort((a, b) => rank(b) - rank(a) || 0);
  return { key: { ...visitor, round }, record };
}
