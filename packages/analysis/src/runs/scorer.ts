import type { Cell, Row } from "@jspsych-memory/core";

import type { Notice, RunWarning } from "../notices";
import type { Table } from "../read/table";
import type { ScaleAnswers, SurveyAnswer } from "../survey-answer";
import type { RunRows } from "./find-runs";
import type { RecordedDesign } from "./recorded-design";
import type { ShownItems } from "./shown-items";
import type { ScoredItems } from "./slices";

/** A typed answer that matched no studied word. */
export interface Unmatched {
  answer: string;
  suggestion: string | null;
  /** The words of the answer's list. */
  studied: string;
  /** The word that the researcher counts it as, or null for none. */
  decision?: string | null;
}

/** All that is kept of a run, so that memory does not grow with the number of items. */
export interface ScoredRun<Detail = unknown> {
  participant?: string;
  /** `memory_task`, `task_run`, `task_run_id` and `task_seed`. */
  identity: Row;
  scores: Row;
  /** The researcher's own columns, and the study's. */
  own: Row;
  /** The value of a map's column of sessions, which `gather` turns into a `study_session`. */
  sessionName?: string;
  /** The survey answers, until `gather` has seen everyone's and made them columns. */
  answers?: SurveyAnswer[];
  /** The answers behind each scale's total, by the total's column. */
  scales?: Record<string, ScaleAnswers>;
  /** The typed answers that matched no studied word. */
  unmatched?: Unmatched[];
  /** For a run from a table that we exported: the id of the run that it was made from. */
  exportOf?: Cell;
  /** What two copies of a run share, where it has no id. */
  fingerprint?: string;
  /** Kept only until `gather` has checked the labels. */
  shownItems?: ShownItems;
  /** For a task with lists: whether the run showed one. Otherwise it tests one from earlier. */
  showsList?: boolean;
  /** The place of the run's first item, which two copies of a run share. */
  firstItem: string;
  itemCount: number;
  warnings: RunWarning[];
  detail: Detail;
}

export type ParticipantRun<Detail = unknown> = ScoredRun<Detail> & {
  participant: string;
  source: string;
  /** The other files that hold the same run. */
  copies?: string[];
  /** The round that its file's name puts it in. Null if the name fits none, and absent if the names make no rounds. */
  round?: { name: string; rank: number } | null;
  /** What the recruiter's export says of the participant. */
  recruited?: Row;
  /** The participant had finished the same task before, and nothing says that this was planned. */
  isRepeat?: boolean;
  /** The names of the rules that exclude the run. Absent if no rules were given. */
  excludedBy?: string[];
  /** Why the design has no place for the run, in words that follow a participant's id. */
  misfit?: string;
  /** The run's occasion, such as "post", if the files' names or the order of runs make occasions. */
  occasion?: { name: string; rank: number };
  /** By a rule's name: the number that lay beyond its limit. */
  excludedFor?: Record<string, number>;
  /** An anonymized run has this in place of a date: from the start of the person's first session to that of its own. */
  hoursSinceFirst?: number;
};

/** Takes from a run whatever a command needs beyond its scores. Only a task of ours has `rows`. */
export type DetailReader = (
  scored: () => ScoredItems,
  rows: { run: RunRows; design?: RecordedDesign; warnings: RunWarning[] } | undefined,
) => unknown;

export interface TableScorer {
  /** The columns that identify a CSV header. */
  columns: string[];
  /** Other sets of columns that identify a header too. */
  otherColumns?: string[][];
  /** Each run is scored when called. Where there is nothing to score, `tell` hears why. */
  runsIn(table: Table, tell: (notice: Notice) => void): (() => ScoredRun | undefined)[];
}
