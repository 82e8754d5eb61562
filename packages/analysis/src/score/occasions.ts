import { groupBy } from "@jspsych-memory/core";

import type { Notice } from "../notices";
import { TASK_NAMES } from "../tasks";
import type { Collected } from "./scorer";

const { compare } = new Intl.Collator("en", { numeric: true });

function rankOf(task: unknown): number {
  return TASK_NAMES.findIndex((name) => name === task);
}

function numberIn(run: Collected, column: string): number {
  return Number(run.own[column] ?? 0);
}

/** By participant and task, and then from the earliest attempt to the latest. */
export function inOrder<Run extends Collected>(runs: Run[]): Run[] {
  return runs.sort(
    (a, b) =>
      // "007" and "7" are different people, though they collate alike.
      (a.participant === b.participant
        ? 0
        : compare(a.participant, b.participant) || (a.participant < b.participant ? -1 : 1)) ||
      rankOf(a.identity.memory_task) - rankOf(b.identity.memory_task) ||
      numberIn(a, "study_session") - numberIn(b, "study_session") ||
      numberIn(a, "study_task") - numberIn(b, "study_task") ||
      compare(String(a.own.study_started_at), String(b.own.study_started_at)) ||
      numberIn(a, "study_attempt") - numberIn(b, "study_attempt") ||
      Number(a.identity.task_run) - Number(b.identity.task_run) ||
      compare(a.source, b.source),
  );
}

/** One use of a task in the study, such as its pre-test, with one run for each participant. */
export interface Occasion<Run> {
  task: string;
  /** From 1. Absent where the task is used once. */
  number?: number;
  runs: Run[];
}

function lastComplete<Run extends Collected>(attempts: Run[], notices: Notice[]): Run {
  const complete = attempts.filter((run) => run.scores.complete !== false);
  const chosen = complete.at(-1) ?? attempts.at(-1)!;
  if (complete.length > 1) {
    notices.push({
      level: "warning",
      subject: chosen.participant,
      text: `there are ${complete.length} complete runs of ${chosen.identity.memory_task}, and the last was used (${chosen.source})`,
    });
  }
  return chosen;
}

/** Which use of its task a run is. `task_run` restarts after a reload, so a study's own place counts. */
function placeOf(run: Collected, ofPerson: Collected[]): string {
  const attemptOf = ({ own }: Collected): string =>
    [own.study_run_id, own.study_task, own.study_attempt].join();
  if (!run.own.study_task) return String(run.identity.task_run);
  return `${run.own.study_session ?? 0}/${run.own.study_task}/${ofPerson.filter((other) => attemptOf(other) === attemptOf(run)).indexOf(run)}`;
}

/** `runs` are in order. Attempts at one occasion give way to the last complete one. */
export function occasionsOf<Run extends Collected>(
  runs: Run[],
  notices: Notice[],
): Occasion<Run>[] {
  const byTask = [...groupBy(runs, (run) => String(run.identity.memory_task))].sort(
    ([a], [b]) => rankOf(a) - rankOf(b),
  );
  return byTask.flatMap(([task, ofTask]) => {
    const people = groupBy(ofTask, (run) => run.participant);
    const places = [...groupBy(ofTask, (run) => placeOf(run, people.get(run.participant)!))].sort(
      ([a], [b]) => compare(a, b),
    );
    const isRepeated =
      new Set(ofTask.map(({ own }) => own.study_session ?? null)).size > 1 ||
      [...people.values()].some((own) =>
        own.some((run) => placeOf(run, own) !== placeOf(own[0], own)),
      );
    // Where nobody did the task twice, its place in different versions of a study does not matter.
    const occasions = isRepeated ? places.map(([, atPlace]) => atPlace) : [ofTask];
    return occasions.map((atPlace, index) => ({
      task,
      number: isRepeated ? index + 1 : undefined,
      runs: [...groupBy(atPlace, (run) => run.participant).values()].map((attempts) =>
        lastComplete(attempts, notices),
      ),
    }));
  });
}
