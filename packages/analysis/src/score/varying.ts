// What is said of a researcher's column that changes within a run.
import type { Notice } from "../notices";

export const VARYING =
  "These columns of yours change within a run. To keep them, split by them (--by) or take a row for each item (--level item)";
/** Another study's task has no row for each item. */
export const VARYING_IN_MAP =
  "These columns of yours change within a run. To keep them, split by them (--by)";
export const MERGED =
  "These columns change within a run, and their parts are scored together. To keep them apart, use --by";

export function isOfVarying({ text }: Notice): boolean {
  return text === VARYING || text === VARYING_IN_MAP || text === MERGED;
}
