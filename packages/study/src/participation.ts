import { randomId } from "@jspsych-memory/core";

import { type Assignee, assignAtOnce, deal } from "./assignment";
import { bonusOf } from "./bonus";
import type { Assignment } from "./conditions";
import { onCrash } from "./crash";
import type { DataRow } from "./destinations/destination";
import { isGenerated, personSeed, switchPerson } from "./identity";
import { isOver, type Progress } from "./local/progress";
import { propertiesOf, recordProperties, restoreProperties } from "./local/properties";
import { Recorder } from "./local/recorder";
import type { RunCopy } from "./local/run-copy";
import type { RunKey } from "./local/run-key";
import type { TimelineNode } from "./options";
import { RunSaver } from "./saving/run-saver";
import { buttonScreen, debriefScreen } from "./screens/button-screen";
import { isFullscreen, leaveFullscreen } from "./screens/device";
import type { Ending } from "./screens/endings";
import { concludeRun } from "./screens/last-page";
import { checkColumns, screeningScreen } from "./screens/questions";
import { showBroken, stopOn } from "./screens/trouble";
import { carryOf, type Session } from "./sessions/carry";
import { step } from "./steps";
import type { Surroundings } from "./surroundings";
import { TaskList } from "./task-list";

/** One participant's way from consent to the save, picked up from any earlier page load. */
export class Participation {
  /** Known once the save is over. */
  private ending?: Ending;
  private readonly progress: Progress;
  private readonly recorder: Recorder;
  private readonly saver: RunSaver;
  private readonly person: Assignee;
  private readonly isResumed: boolean;
  private readonly wasOver: boolean;
  /** Absent until the participant's conditions are known. */
  private tasks?: TaskList;
  private isLeaving = false;

  /** `session` is for a run that has not begun. A stored run has its own. */
  constructor(
    private readonly study: Surroundings,
    private readonly key: RunKey,
    copy: RunCopy,
    session?: Session,
  ) {
    const { jsPsych, options } = study;
    const { identity } = key;
    const { participant } = identity;
    const { progress: earlier, rows: restored } = copy.restore();
    const progress = (this.progress = earlier ?? {
      runId: randomId(),
      startedAt: Date.now(),
      finished: [],
      begun: {},
      session,
    });
    this.isResumed = earlier !== undefined;
    this.wasOver = this.isOver;
    this.person = { participant, seed: personSeed(options, identity), session: key.session };
    this.recorder = new Recorder(jsPsych, copy, progress);
    this.saver = new RunSaver(study, participant, this.recorder, copy, this.wasOver);

    jsPsych.data.addProperties({
      ...identity,
      study_run_id: progress.runId,
      study_started_at: new Date(progress.startedAt).toISOString(),
    });
    // Task functions may read earlier rows, and may add properties, which must not reach those rows.
    const rows = this.recorder.rows;
    rows.unshift(...copy.restore().rows);
    const assignment = this.knownAssignment();
    if (assignment) this.tasks = new TaskList(study, this.recorder, this.person, assignment);
    restoreProperties(jsPsych, progress.properties);
    rows.splice(0, restored.length, ...restored);

    if (this.wasOver) this.recorder.close(restored);
    else if (earlier) progress.revision = randomId().slice(0, 9);
  }

  /** Nothing is kept or sent until this timeline starts. */
  timeline(): TimelineNode[] {
    const { progress, wasOver } = this;
    return [
      ...(this.isResumed && !wasOver ? [this.welcomeBack()] : []),
      step(() => this.begin()),
      ...(wasOver
        ? []
        : [
            ...this.screening(),
            { timeline: this.taskTimeline(), conditional_function: () => !progress.wasAborted },
          ]),
      step(() => this.save()),
      // Someone who ended early finds it on their last page.
      ...debriefScreen(this.study.pages).map((screen) => ({
        timeline: [screen],
        conditional_function: () => !progress.wasAborted,
      })),
    ];
  }

  conclude(): void {
    concludeRun(this.study, this.key.identity, this.ending!, this.progress.keepsake);
  }

  private get isOver(): boolean {
    return isOver(this.progress, this.key.taskCount);
  }

  private knownAssignment(): Assignment | undefined {
    const { assignment, session, begun } = this.progress;
    // A run from before turns were dealt has its order already.
    const isOlder = Object.keys(begun).length > 0;
    const study = isOlder
      ? { ...this.study, options: { ...this.study.options, deal_in_turn: false } }
      : this.study;
    return assignment ?? session?.previous?.assignment ?? assignAtOnce(study, this.person);
  }

  private welcomeBack(): TimelineNode {
    const { pages } = this.study;
    const { t } = pages;
    const labels = [t("continue"), ...(isGenerated(this.key.identity) ? [t("not_you")] : [])];
    const message = pages.message(t("resumed_title"), [t("resumed")]);
    return buttonScreen(
      pages,
      "resumed",
      message,
      labels,
      (choice) => choice > 0 && switchPerson(),
    );
  }

  /** Every question is asked before the verdict, and a reload does not ask one again. */
  private screening(): TimelineNode[] {
    const { jsPsych, options, pages } = this.study;
    const { screening = [] } = options;
    const hasBegun = Object.keys(this.progress.begun).length > 0;
    if (screening.length === 0 || hasBegun || (this.key.session ?? 1) > 1) return [];
    const answerTo = (name: string): unknown => propertiesOf(jsPsych)[`answer_${name}`];
    return [
      ...screening
        .filter(({ name }) => answerTo(name) === undefined)
        .map((question) =>
          screeningScreen(pages, question, (answer) =>
            jsPsych.data.addProperties({ [`answer_${question.name}`]: answer }),
          ),
        ),
      step(async () => {
        if (screening.every(({ name, accept }) => accept.includes(answerTo(name) as string)))
          return;
        Object.assign(this.progress, { wasAborted: true, wasScreenedOut: true });
        jsPsych.data.addProperties({ study_screened_out: true });
      }),
    ];
  }

  private taskTimeline(): TimelineNode[] {
    const { study } = this;
    const timelineOf = (tasks: TaskList): TimelineNode[] =>
      tasks.timeline(this.key.taskCount, {
        onFinished: () => this.isOver && this.wrapUp(),
        between: () => (study.options.checkpoints ? [step(() => this.saver.checkpoint())] : []),
      });
    // jsPsych cannot count the trials of an empty timeline.
    const timeline = [step(async () => {}), ...(this.tasks ? timelineOf(this.tasks) : [])];
    if (this.tasks) return timeline;
    const dealing = step(async () => {
      const assignment = await deal(study, this.person);
      this.tasks = await stopOn(
        study.pages,
        async () => new TaskList(study, this.recorder, this.person, assignment),
      );
      timeline.push(...timelineOf(this.tasks));
    });
    return [dealing, { timeline }];
  }

  private async begin(): Promise<void> {
    const { jsPsych, delivery, pages, options } = this.study;
    const { save } = options;
    if (!this.wasOver) {
      if (save.open) await delivery.prepare((signal) => save.open!(signal));
      recordProperties(jsPsych, this.recorder);
      this.recorder.writeSoon();
    }
    delivery.guard(() => this.saver.upload);
    onCrash(jsPsych, (error) => {
      if (!this.isLeaving)
        void showBroken(pages, error, this.saver.upload).then(() => this.endEarly());
    });

    // jsPsych has one callback of each kind, so the researcher's are wrapped rather than replaced.
    const settings = jsPsych.getInitSettings();
    const { on_data_update, on_finish } = settings;
    settings.on_data_update = (row: DataRow): void => {
      const current = this.tasks?.current;
      if (current && options.fullscreen) row.study_fullscreen = isFullscreen();
      current?.onRow(row);
      if (row.study_screen === "attention")
        jsPsych.data.addProperties(checkColumns(this.recorder.rows));
      // A block's end is a quiet moment, and an abandoned block has just changed its earlier rows.
      this.recorder.writeSoon({ isThorough: row.row_type === "block" });
      if (this.isOver) this.wrapUp();
      on_data_update(row);
      // A last results screen looks like the end, and someone may close the page there.
      if (this.isOver) this.saver.start();
    };
    settings.on_finish = async (data: unknown): Promise<void> => {
      // abortExperiment skips the rest of the timeline, and the save with it.
      if (!this.isLeaving) await this.endEarly();
      await on_finish(data);
    };
  }

  /** Call in the very turn in which the run becomes over, so that it is never stored as over without this. */
  private wrapUp(): void {
    const { jsPsych, options } = this.study;
    const { progress } = this;
    const { session, assignment, wasAborted } = progress;
    if (
      this.wasOver ||
      progress.keepsake ||
      !assignment ||
      progress.wasScreenedOut ||
      !(session || options.bonus)
    )
      return;
    const { rows } = this.recorder;
    const context = { conditions: assignment.conditions, session: session?.number };
    const bonus = options.bonus && !wasAborted ? bonusOf(options.bonus, rows, context) : undefined;
    progress.keepsake = { bonus, carry: session && carryOf(session, assignment, rows) };
    if (bonus !== undefined) jsPsych.data.addProperties({ study_bonus: bonus });
  }

  private async endEarly(): Promise<void> {
    this.progress.wasAborted = true;
    this.recorder.writeSoon();
    await this.save();
    this.conclude();
  }

  private async save(): Promise<void> {
    this.isLeaving = true;
    if (this.study.options.fullscreen) leaveFullscreen();
    this.wrapUp();
    this.ending = await this.saver.finish();
  }
}
