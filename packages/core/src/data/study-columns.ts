import type { Columns } from "./column";

const OUTSIDE_TASKS = "the row belongs to no task";

/** What a study adds to every row, whichever plugin wrote it. */
export const studyColumns = {
  participant: {
    type: "text",
    meaning: "The participant's id: given, from the link, or generated.",
  },
  prolific_study_id: {
    type: "text",
    meaning: "`STUDY_ID` from the link.",
    ifNull: "the link had none",
  },
  prolific_session_id: {
    type: "text",
    meaning: "`SESSION_ID` from the link.",
    ifNull: "the link had none",
  },
  study_run_id: {
    type: "text",
    meaning: "Random id of this participation, the same after a reload.",
  },
  study_started_at: {
    type: "text",
    meaning: "When it began, by the participant's clock, as ISO 8601 in UTC.",
  },
  study_order: {
    type: "text",
    meaning: "The tasks' numbers in the order given, joined by a vertical bar.",
  },
  study_task: {
    type: "integer",
    meaning: "The task's number, from 1, through `before`, `tasks` and `after`.",
    ifNull: OUTSIDE_TASKS,
  },
  study_attempt: {
    type: "integer",
    meaning: "Attempt at the task, from 1. A reload during it raises this.",
    ifNull: OUTSIDE_TASKS,
  },
  study_replayed: {
    type: "boolean",
    meaning: "This attempt may repeat material from an earlier one.",
    ifNull: OUTSIDE_TASKS,
  },
  study_fullscreen: {
    type: "boolean",
    meaning:
      "The page filled the screen as the row ended. In a table of scores: as every item ended.",
    ifNull: "`fullscreen` is off, or the row belongs to no task",
  },
  study_redrawn: {
    type: "text",
    meaning:
      "Properties that the page gave another value after a reload, as JSON. Their columns keep the first.",
    ifNull: "there were none",
  },
} as const satisfies Columns;
