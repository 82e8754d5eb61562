import { linkStudy } from "@jspsych-memory/core";
import { type ItemHistory, Ledger } from "@jspsych-memory/paradigms/pools";
import type { TimelineNode } from "@jspsych-memory/runtime";

import { type Assignee, assignmentColumns, taskOrder } from "../assignment/assignment";
import type { Assignment } from "../assignment/conditions";
import { allTasks, planDeals, refuseShortage } from "../assignment/plan-deals";
import { buttonScreen } from "../screens/button-screen";
import { browserRow, fullscreenPrompt } from "../screens/device";
import { previousOf } from "../sessions/carry";
import type { Recorder } from "../storage/recorder";
import { Attempt } from "./attempt";
import type { StudyContext } from "./context";
import { addStudyColumns, studyColumnsOf } from "./study-columns";

interface Hooks {
  onFinished(): void;
  /** The trials that come before each task. */
  between(): TimelineNode[];
}

/** The tasks that a participant has still to do, in their order. */
export class TaskList {
  current?: Attempt;
  private readonly attempts: Attempt[];

  /** Every task is built now, so that a bad option stops the study before anyone has worked on it. */
  constructor(
    private readonly study: StudyContext,
    private readonly recorder: Recorder,
    assignee: Assignee,
    assignment: Assignment,
    history: ItemHistory,
  ) {
    const { participant, seed } = assignee;
    const { jsPsych, options } = study;
    const { progress, rows } = recorder;
    const { session } = progress;
    const { conditions, turn } = (progress.assignment = assignment);
    const all = allTasks(options);
    const order =
      rows.flatMap((row) => row.study_order ?? [])[0] ??
      taskOrder(options, String(turn ?? participant), seed).join("|");
    addStudyColumns(jsPsych, { study_order: order, ...assignmentColumns(options, assignment) });

    const person = { id: participant, seed, turn, session: session?.number };
    const attempts = String(order)
      .split("|")
      .map(Number)
      .filter((number) => !progress.wasAborted && !progress.finished.includes(number))
      .map(
        (number) =>
          new Attempt(
            recorder,
            all[number - 1],
            number,
            person,
            {
              participant,
              conditions: { ...conditions },
              turn,
              session: session?.number,
              previous: previousOf(session, number),
            },
            options.resume !== "task",
          ),
      );
    const made = new Map(attempts.map(({ number, uses }) => [number, uses]));
    const isNewcomer = !session?.previous && Object.keys(progress.begun).length === 0;
    const isNeeded = isNewcomer || attempts.some(({ uses }) => uses.length > 0);
    const plan = isNeeded ? planDeals(study, assignee, assignment, made) : undefined;
    // Only a newcomer is turned away for a shortage. For someone who is halfway, a task with no items left says so.
    if (plan && isNewcomer) refuseShortage(plan);
    const deals = [...new Set(plan?.deals)].filter((deal) => deal !== undefined);
    const ledger = new Ledger({
      session: session?.number ?? 1,
      deals,
      history,
      lists: (progress.lists ??= []),
    });
    for (const attempt of attempts)
      attempt.dealing = { ledger, deals: plan?.dealsOf(attempt.number) ?? [] };

    const skipped = attempts.filter(({ isEmpty }) => isEmpty).map(({ number }) => number);
    progress.finished.push(...skipped);
    if (skipped.length > 0)
      progress.skipped = [...new Set([...(progress.skipped ?? []), ...skipped])];
    this.attempts = attempts.filter(({ isEmpty }) => !isEmpty);
  }

  timeline(taskCount: number, { onFinished, between }: Hooks): TimelineNode[] {
    const { jsPsych, options, pages } = this.study;
    const { t } = pages;
    const total = taskCount - (this.recorder.progress.skipped?.length ?? 0);
    const pause = (done: number): TimelineNode =>
      buttonScreen(pages, "break", pages.message(t("break_title", { done, total }), [t("break")]));
    const hasBrowserRow = this.recorder.rows.some((row) => row.study_screen === "browser");
    // A session with nothing to do would otherwise save an empty file, which says nothing of who came.
    if (this.attempts.length === 0 && this.recorder.rows.length === 0) return [browserRow()];
    return this.attempts.flatMap((attempt, index) => [
      ...(index > 0 ? between() : []),
      ...(options.breaks && index > 0 ? [pause(total - this.attempts.length + index)] : []),
      ...(options.fullscreen ? [fullscreenPrompt(pages)] : []),
      ...(index === 0 && !hasBrowserRow ? [browserRow()] : []),
      ...(index === 0 ? between() : []),
      attempt.timeline(
        () => {
          linkStudy(jsPsych, (this.current = attempt));
          studyColumnsOf(jsPsych).ofTask = attempt.columns;
        },
        () => {
          this.current = studyColumnsOf(jsPsych).ofTask = undefined;
          onFinished();
        },
      ),
    ]);
  }
}
