import { detailOf } from "../report/detail";
import type { ColumnMap } from "./column-map";
import type { Level } from "./levels";
import { mapScorer } from "./map-scorer";
import { type DetailRow, rowsAt } from "./rescore";
import type { DetailReader, Scorer } from "./scorer";
import { type Slice, slicesOf } from "./slices";
import { showingsOf, type Showings } from "./stimuli";
import { taskScorer } from "./task-scorer";

/** What to take from the files, as plain data that a second thread can be given. */
export interface Job {
  wanted: Level | "report";
  participant?: string;
  map?: ColumnMap;
  by?: string[];
  over?: string;
}

/** What a table needs of a run, beyond its scores. */
export interface TableDetail {
  slices?: Slice[];
  rows?: DetailRow[];
  showings?: Showings;
}

function readerFor({ wanted, by = [], over }: Job): DetailReader {
  if (wanted === "report") return (scored, ours) => detailOf(scored(), ours, by, over);
  return (scored, ours): TableDetail => ({
    slices: by.length > 0 ? slicesOf(scored(), by, false) : undefined,
    ...(wanted === "stimulus"
      ? { showings: showingsOf(scored(), ours?.run) }
      : wanted !== "task" && { rows: rowsAt(wanted, ours!.run, ours!.warnings) }),
  });
}

export function scorerFor(job: Job): Scorer {
  const { wanted, participant, map } = job;
  if (map && !["task", "stimulus", "report"].includes(wanted))
    throw new Error(
      `Another study's task has no ${wanted} rows. Split its runs by a column instead.`,
    );
  return map
    ? mapScorer({ ...map, participant: participant ?? map.participant }, readerFor(job))
    : taskScorer(participant, readerFor(job), wanted === "item");
}
