import type { Columns } from "./column";

/** What a study adds to every row, whichever plugin wrote it. */
export const studyColumns = {
  /** The participant's id: given, from the link, or generated. */
  participant: { type: "text" },
  /** `STUDY_ID` from the link. Null if: the link had none. */
  prolific_study_id: { type: "text", nullable: true },
  /** `SESSION_ID` from the link. Null if: the link had none. */
  prolific_session_id: { type: "text", nullable: true },
  /** Random id of this participation, the same after a reload. */
  study_run_id: { type: "text" },
  /** When it began, by the participant's clock, as ISO 8601 in UTC. */
  study_started_at: { type: "text" },
  /** The tasks' numbers in the order given, joined by a vertical bar. */
  study_order: { type: "text" },
  /**
   * The task's number, from 1, through `before`, `tasks` and `after`. Null if: the row belongs to
   * no task.
   */
  study_task: { type: "integer", nullable: true },
  /**
   * Attempt at the task, from 1. A reload during it raises this. Null if: the row belongs to no
   * task.
   */
  study_attempt: { type: "integer", nullable: true },
  /** This attempt may repeat material from an earlier one. Null if: the row belongs to no task. */
  study_replayed: { type: "boolean", nullable: true },
  /**
   * The page filled the screen as the row ended. In a table of scores: as every item ended. Null
   * if: `fullscreen` is off, or the row belongs to no task.
   */
  study_fullscreen: { type: "boolean", nullable: true },
  /**
   * Properties that the page gave another value after a reload, as JSON. Their columns keep the
   * first. Null if: there were none.
   */
  study_redrawn: { type: "text", nullable: true },
} as const satisfies Columns;
