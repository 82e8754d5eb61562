// What one session hands on to the next.
import type { Assignment } from "../conditions";
import type { DataRow } from "../destinations/destination";

export const LEVEL_COLUMNS = ["next_n", "next_level"] as const;
/** The other tasks reuse their few stimuli by design. */
export const TASK_OF_WORDS = "continuous-recognition";

type Levels = Partial<Record<(typeof LEVEL_COLUMNS)[number], number>>;

/** What a task function is told of earlier sessions. What is not known is undefined, and so a default. */
export interface Previous extends Levels {
  /** Every word or picture that recognition has shown. */
  words: string[];
}

/** Later versions must go on reading this. */
export interface Carry {
  session: number;
  endedAt: number;
  assignment: Assignment;
  /** By the task's number in the study. */
  levels: Record<number, Levels>;
  /** Null if there were some, but a short code could not bring them. */
  words: string[] | null;
}

/** The session under way. */
export interface Session {
  number: number;
  previous?: Carry;
  /** How that came here. */
  source?: "browser" | "link" | "code" | "code_without_words" | "missing";
}

export function previousOf(session: Session | undefined, task: number): Previous {
  const { levels = {}, words } = session?.previous ?? {};
  return { ...levels[task], words: [...(words ?? [])] };
}

export function carryOf(
  { number, previous }: Session,
  assignment: Assignment,
  rows: readonly DataRow[],
): Carry {
  const levels = { ...previous?.levels };
  const words = new Set(previous?.words);
  for (const row of rows) {
    if (row.row_type === "item" && row.memory_task === TASK_OF_WORDS)
      words.add(String(row.stimulus));
    const task = row.study_task as number;
    for (const name of row.row_type === "task" ? LEVEL_COLUMNS : [])
      if (typeof row[name] === "number") levels[task] = { ...levels[task], [name]: row[name] };
  }
  return { session: number, endedAt: Date.now(), assignment, levels, words: [...words] };
}

export function sessionColumns({ number, previous, source }: Session): DataRow {
  return {
    study_session: number,
    study_previous: source ?? null,
    study_previous_session: previous?.session ?? null,
    study_hours_since: previous ? Math.round((Date.now() - previous.endedAt) / 360_000) / 10 : null,
  };
}
