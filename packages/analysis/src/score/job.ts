import { detailOf } from "../report/detail";
import type { ColumnMap } from "./column-map";
import type { Level } from "./levels";
import { mapScorer } from "./map-scorer";
import { rowsAt } from "./rescore";
import type { Scorer } from "./scorer";
import { taskScorer } from "./task-scorer";

/** What to take from the files, as plain data that a second thread can be given. */
export interface Job {
  wanted: Level | "report";
  participant?: string;
  map?: ColumnMap;
}

export function scorerFor({ wanted, participant, map }: Job): Scorer {
  if (map) return mapScorer({ ...map, participant: participant ?? map.participant });
  if (wanted === "report") return taskScorer(participant, detailOf);
  if (wanted === "task") return taskScorer(participant, () => undefined);
  return taskScorer(
    participant,
    (run, warnings) => rowsAt(wanted, run, warnings),
    wanted === "item",
  );
}
