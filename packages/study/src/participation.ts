import { linkStudy, randomId } from "@jspsych-memory/core";

import { Attempt } from "./attempt";
import { onCrash } from "./crash";
import type { DataRow, Upload } from "./destinations/destination";
import { type Identity, isGenerated, switchPerson } from "./identity";
import { isOver, type Progress } from "./local/progress";
import { recordProperties, restoreProperties } from "./local/properties";
import { Recorder } from "./local/recorder";
import type { RunCopy } from "./local/run-copy";
import { studyOptions, type TimelineNode } from "./options";
import { taskOrder } from "./order";
import type { Saving } from "./saving/delivery";
import { uploadOf } from "./saving/upload";
import { buttonScreen, debriefScreen } from "./screens/button-screen";
import { browserRow, fullscreenPrompt, isFullscreen, leaveFullscreen } from "./screens/device";
import { conclude, type Ending } from "./screens/endings";
import { showBroken } from "./screens/trouble";
import { step } from "./steps";
import type { Surroundings } from "./surroundings";

interface FinalSave {
  upload: Upload;
  saving: Saving;
  isKept: boolean | Promise<boolean>;
}

/** One participant's way from the first task to the save, picked up from any earlier page load. */
export class Participation {
  /** Known once the save is over. */
  private ending?: Ending;
  private readonly recorder: Recorder;
  private readonly attempts: Attempt[];
  private readonly total: number;
  private readonly isResumed: boolean;
  private current?: Attempt;
  /** Set once no more rows are wanted. */
  private final?: FinalSave;
  private isLeaving = false;

  constructor(
    private readonly study: Surroundings,
    private readonly identity: Identity,
    private readonly copy: RunCopy,
  ) {
    const { jsPsych, options } = study;
    const { participant } = identity;
    const { progress: earlier, rows: restored } = copy.restore();
    const progress: Progress = earlier ?? {
      runId: randomId(),
      startedAt: Date.now(),
      finished: [],
      begun: {},
    };
    const seed = `${options.seed ?? studyOptions.seed.default}/${participant}`;
    const all = [options.before ?? [], options.tasks, options.after ?? []].flat();
    const order =
      restored.flatMap((row) => row.study_order ?? [])[0] ??
      taskOrder(options, participant, seed).join("|");
    this.total = all.length;
    this.isResumed = earlier !== undefined;
    this.recorder = new Recorder(jsPsych, copy, progress);

    jsPsych.data.addProperties({
      ...identity,
      study_run_id: progress.runId,
      study_started_at: new Date(progress.startedAt).toISOString(),
      study_order: order,
    });
    // Task functions may read earlier rows, and may add properties, which must not reach those rows.
    const rows = this.recorder.rows;
    rows.unshift(...copy.restore().rows);
    // Every task is built now, so that a bad option stops the study before anyone has worked on it.
    this.attempts = String(order)
      .split("|")
      .map(Number)
      .filter((number) => !progress.wasAborted && !progress.finished.includes(number))
      .map(
        (number) => new Attempt(this.recorder, all[number - 1], number, { id: participant, seed }),
      );
    restoreProperties(jsPsych, progress.properties);
    rows.splice(0, restored.length, ...restored);

    if (isOver(progress, this.total)) this.recorder.close(restored);
    else if (earlier) progress.revision = randomId().slice(0, 9);
  }

  /** Nothing is kept or sent until this timeline starts. */
  timeline(): TimelineNode[] {
    const hasTasks = this.attempts.length > 0;
    const debrief = debriefScreen(this.study.pages);
    return [
      ...(this.isResumed && hasTasks ? [this.welcomeBack()] : []),
      step(() => this.begin()),
      ...(hasTasks ? this.tasks() : []),
      step(() => this.save()),
      // Someone who ended early finds it on their last page.
      ...(this.recorder.progress.wasAborted ? [] : debrief),
    ];
  }

  conclude(): void {
    conclude(this.study, this.ending!, isGenerated(this.identity));
  }

  private welcomeBack(): TimelineNode {
    const { pages } = this.study;
    const { t } = pages;
    const labels = [t("continue"), ...(isGenerated(this.identity) ? [t("not_you")] : [])];
    const message = pages.message(t("resumed_title"), [t("resumed")]);
    return buttonScreen(
      pages,
      "resumed",
      message,
      labels,
      (choice) => choice > 0 && switchPerson(),
    );
  }

  private tasks(): TimelineNode[] {
    const { jsPsych, options, pages } = this.study;
    const { t } = pages;
    const { total } = this;
    const pause = (done: number): TimelineNode =>
      buttonScreen(pages, "break", pages.message(t("break_title", { done, total }), [t("break")]));
    const hasBrowserRow = this.recorder.rows.some((row) => row.study_screen === "browser");
    return this.attempts.flatMap((attempt, index) => [
      ...(options.breaks && index > 0 ? [pause(total - this.attempts.length + index)] : []),
      ...(options.fullscreen ? [fullscreenPrompt(pages)] : []),
      ...(index === 0 && !hasBrowserRow ? [browserRow()] : []),
      attempt.timeline(
        () => linkStudy(jsPsych, (this.current = attempt)),
        () => (this.current = undefined),
      ),
    ]);
  }

  private async begin(): Promise<void> {
    const { jsPsych, delivery, pages, options } = this.study;
    const { save } = options;
    if (this.attempts.length > 0) {
      if (save.open) await delivery.prepare((signal) => save.open!(signal));
      recordProperties(jsPsych, this.recorder);
      this.recorder.writeSoon();
    }
    delivery.guard(() => this.upload());
    onCrash(jsPsych, (error) => {
      if (!this.isLeaving) void showBroken(pages, error, this.upload()).then(() => this.endEarly());
    });

    // jsPsych has one callback of each kind, so the researcher's are wrapped rather than replaced.
    const settings = jsPsych.getInitSettings();
    const { on_data_update, on_finish } = settings;
    settings.on_data_update = (row: DataRow): void => {
      if (this.current && options.fullscreen) row.study_fullscreen = isFullscreen();
      this.current?.onRow(row);
      // A block's end is a quiet moment, and an abandoned block has just changed its earlier rows.
      this.recorder.writeSoon({ isThorough: row.row_type === "block" });
      on_data_update(row);
      // A last results screen looks like the end, and someone may close the page there.
      if (isOver(this.recorder.progress, this.total)) this.startSaving();
    };
    settings.on_finish = async (data: unknown): Promise<void> => {
      // abortExperiment skips the rest of the timeline, and the save with it.
      if (!this.isLeaving) await this.endEarly();
      await on_finish(data);
    };
  }

  private async endEarly(): Promise<void> {
    this.recorder.progress.wasAborted = true;
    this.recorder.writeSoon();
    await this.save();
    this.conclude();
  }

  private startSaving(): FinalSave {
    if (this.final) return this.final;
    this.recorder.close();
    const upload = this.upload();
    const saving = this.study.delivery.startSaving(upload);
    // A run that was over when the page loaded is stored as it stands.
    const isKept =
      this.attempts.length === 0 || this.recorder.writeAll().then(() => this.copy.isWhole);
    this.final = { upload, saving, isKept };
    void saving.isConfirmed.then((isConfirmed) => void (isConfirmed && this.markSaved()));
    return this.final;
  }

  private markSaved(): Promise<void> {
    this.ending = this.recorder.progress.wasAborted ? "ended early" : "completed";
    return this.copy.mark(this.ending);
  }

  private async save(): Promise<void> {
    const { progress } = this.recorder;
    this.isLeaving = true;
    if (this.study.options.fullscreen) leaveFullscreen();
    const { saving, isKept } = this.startSaving();
    if (await saving.show(isKept)) return this.markSaved();
    progress.wasDownloaded = true;
    await this.recorder.writeAll();
    this.ending = { downloaded: this.upload(), wasAborted: progress.wasAborted };
  }

  private upload(): Upload {
    const { progress, rows } = this.recorder;
    return this.final?.upload ?? uploadOf(this.identity.participant, progress, rows);
  }
}
