import {
  type Display,
  type ItemEvent,
  type PlannedItem,
  prefixed,
  type Question,
  roundMs,
  type Row,
} from "@jspsych-memory/core";

import type { Entry } from "../responders/responder";
import type { Types } from "../view";
import type { BlockState, ItemHooks } from "./block-state";
import { guarded, reportBlock } from "./callbacks";
import { ItemAnswers } from "./item-answers";
import type { ItemProgress } from "./unfinished-items";

/** Frames of the empty board before a block's first item, in which layout and fonts settle. */
const WARM_UP_FRAMES = 5;
const MAX_FONT_FRAMES = 60;
/** How long before its time the next stimulus is got ready. */
const LOOK_AHEAD_MS = 150;
/** With more than one, a single slow picture in a fast stream is still in time. */
const ITEMS_APPROACHED = 3;
/** No item begins this near the end of a block that ends by the clock. */
const SHORTEST_ITEM_MS = 100;
/** After "Time is up", nothing comes until the keys have been still for this long. */
const STILL_KEYS_MS = 1500;

/** A display that is up. */
interface Showing {
  display: Display;
  since: number;
  /** The beginning of the first frame that has the display in it. */
  firstFrame: number;
  /** How long the page had been hidden by then, in this item. */
  hiddenBefore: number;
}

const firstStimuli = ({ before, stimuli }: PlannedItem): Display["stimuli"] =>
  before?.length ? before[0].stimuli : stimuli;

/**
 * One item on the frame clock: its displays in turn, and then its blank. A timed display lasts a whole number of
 * frames. The blank takes up the rounding and any lateness, so that the next item is on time.
 */
export class Presentation<T extends Types> {
  private readonly setup: T["setup"];
  private readonly answers: ItemAnswers<T>;
  /** The display of the item's own stimuli. */
  private readonly own: Display;
  private coming: Display[];
  private showing?: Showing;
  private readonly createdAt = performance.now();
  private readonly lead: number;
  private framesWaited = 0;
  private expectedAt?: number;
  /** When the first display, the own display and the blank began. */
  private begunAt?: number;
  private onset?: number;
  private blankFrom?: number;
  /** When the displays that have gone were planned to be over, and how long the page had been hidden by then. */
  private planned = { end: 0, hiddenBefore: 0 };
  private exposure?: number;
  private readonly otherExposures: number[] = [];
  private mistimed = 0;
  /** The columns of the displays that have names. */
  private readonly measured: Row = {};
  private timedOutAt?: number;
  /** The time that the item had had before a reload. It counts towards its limit. */
  private readonly usedBefore: number;
  /** The last frame in which the item was on a visible page. */
  private lastSeenAt = 0;
  private stopTracking?: () => void;
  private hasApproached = false;
  private lastExpected?: Display | PlannedItem;

  constructor(
    private readonly state: BlockState<T>,
    private readonly item: PlannedItem,
    private readonly hooks: ItemHooks,
    private readonly recovered?: ItemProgress,
  ) {
    const { clock, stage, attention, context } = state;
    this.setup = context.block.setupOf(item);
    const { stimulus_duration: duration, answer_duration: limit, cue_duration: cue } = this.setup;
    this.usedBefore = recovered?.used ?? 0;
    this.answers = new ItemAnswers(
      state,
      item,
      this.setup,
      hooks.isSimulated === true,
      this.usedBefore,
    );
    const { visible_duration: visible } = this.setup;
    const left = limit && limit - this.usedBefore;
    this.own = { stimuli: item.stimuli, duration: visible ?? duration, limit: left };
    const waiting = visible ? [{ duration: null, limit: left && left - visible }] : [];
    this.coming = [...(item.before ?? []), this.own, ...waiting, ...(item.after ?? [])];
    this.lead = stage.lead;
    attention.beginItem();
    stage.beginItem(this.answers.labels[0].item_type === "warmup", this.setup);
    if (cue && clock.deadline === null) clock.leadIn += cue;
    else if (cue) clock.deadline! += cue;
    // Waiting for a frame of its own would cost every item a frame.
    else if (
      clock.isMidFrame &&
      (!clock.schedule || clock.isNearestFrame(clock.deadline!)) &&
      this.canBeAnswered() &&
      this.canBeShown()
    )
      this.begin();
  }

  /** Call in every frame. Once the item is over, this gives the time at which the next item is due to begin. */
  advance(): number | undefined {
    const { clock, attention, stage, endsAt = Infinity } = this.state;
    stage.catchUp();
    if (this.begunAt === undefined) {
      const canBeShown = this.canBeShown();
      return void (this.canBeAnswered() && this.isReady() && canBeShown && this.begin());
    }
    this.lastSeenAt = performance.now();

    // A scanner waits for nothing: not for a hidden page, and not for a late item.
    if (clock.schedule) attention.hiddenFor = 0;
    const { stimulus_duration: duration, blank_duration: blank } = this.setup;
    const fixedEnd = clock.schedule && clock.deadline! + duration! + blank;
    if (fixedEnd && clock.isNearestFrame(fixedEnd)) return fixedEnd;
    if (clock.isNearestFrame(endsAt)) {
      this.coming.length = 0;
      if (this.timedOutAt === undefined) this.timeOut();
      return clock.isNearestFrame(this.typingEnds()) ? endsAt : undefined;
    }

    const wasShowing = this.showing !== undefined;
    if (this.showing) this.endIfDue(this.showing);
    const { planned, blankFrom } = this.forecast();
    const due = Math.max(planned, this.answers.heldUntil, this.typingEnds());
    // However long a stall was, half the blank remains to part two stimuli.
    const end = fixedEnd ?? Math.max(due, blankFrom + blank / 2);
    const isOver = (blank === 0 && due === planned) || (!wasShowing && clock.isNearestFrame(end));
    // Text that is typed in the last moment needs an item of its own.
    const isNearEnd = endsAt - due < SHORTEST_ITEM_MS && !stage.responder.draft;
    if (!this.showing && isOver && !isNearEnd && !fixedEnd) return due;
    if (clock.isNearestFrame(end - 1.5 * clock.period)) stage.releaseFocus();
    this.lookAhead(end);
  }

  /** Handles the participant's entry, and says whether it counted as an answer. */
  take(entry: Entry, time: number): boolean {
    const { answers } = this;
    if (!answers.take(entry, time)) return false;
    if (answers.followUp && !entry.question)
      this.coming.unshift({ duration: null, question: answers.followUp });
    const display = this.showing?.display;
    const isDone = display
      ? display.duration === null && !answers.isAwaited(display.question)
      : this.coming.length > 0;
    if (isDone) this.showNext(false);
    return true;
  }

  /** `isWhole` is false where outside code has ended the trial. */
  end(isWhole: boolean): void {
    const { onset, answers, hooks } = this;
    const { clock, attention, stage, endsAt } = this.state;
    if (this.showing) this.hide(this.showing);
    if (onset === undefined) return;
    this.stopTracking?.();
    const columns = Object.assign(
      {},
      this.measured,
      ...stage.presenters.map((each) => each.measure?.()),
      clock.schedule?.takePulses(),
    );
    if (this.item.before || this.item.after || this.setup.visible_duration)
      Object.assign(columns, {
        display_exposures: this.otherExposures.join("|"),
        mistimed_displays: this.mistimed,
      });
    if (endsAt !== undefined)
      columns.time_left = clock.isNearestFrame(endsAt) ? 0 : roundMs(endsAt - performance.now());
    const error = clock.deadline === null ? null : roundMs(this.begunAt! - clock.deadline);
    // On a fixed schedule, an item that has lost half its time gave no fair chance of an answer.
    const { stimulus_duration: duration, blank_duration: blank } = this.setup;
    const isMissed = clock.schedule !== undefined && error! > (duration! + blank) / 2;
    hooks.onEnded({
      replies: answers.replies,
      answers: answers.answers,
      timing: {
        onset: roundMs(onset),
        exposure: this.exposure!,
        onset_error: error,
        frame_period: clock.measured && roundMs(clock.measured),
        late_presses: answers.latePresses,
        early_presses: answers.earlyPresses,
        interrupted: attention.wasInterrupted || columns.interrupted === true || isMissed,
        cut_short: !isWhole || isMissed,
        untrusted_input: answers.isUntrusted && !hooks.isSimulated,
        automated_browser: navigator.webdriver === true && !hooks.isSimulated,
        simulated: hooks.isSimulated === true,
      },
      columns,
    });
    if (!isWhole) clock.restart(blank);
  }

  /** No clock runs while the participant has no keyboard to answer with. */
  private canBeAnswered(): boolean {
    const { stage, clock } = this.state;
    if (stage.responder.open?.() !== false || this.hooks.isSimulated) return true;
    clock.restart(0);
    return false;
  }

  /** A picture that is still being decoded makes its item late, and never shortens its exposure. */
  private canBeShown(): boolean {
    const { presenters } = this.state.stage;
    return !this.coming
      .flatMap(({ stimuli }) => stimuli?.map((each, at) => presenters[at].isReady?.(each)))
      .includes(false);
  }

  private isReady(): boolean {
    const { clock, hasBegun } = this.state;
    const { deadline, period, leadIn } = clock;
    const now = performance.now();
    const settling = deadline === null ? WARM_UP_FRAMES * period : 0;
    const wanted = deadline ?? Math.max(this.createdAt + leadIn, now + settling + this.lead);
    // An item with a deadline was looked ahead to by the item before it, unless it is a block's first.
    const needsNotice = this.expectedAt === undefined && (deadline === null || !hasBegun);
    if (needsNotice && wanted - now < LOOK_AHEAD_MS + this.lead + settling)
      this.expect(firstStimuli(this.item), (this.expectedAt = wanted));
    if (deadline !== null) return clock.isNearestFrame(deadline);
    const frames = document.fonts?.status === "loading" ? MAX_FONT_FRAMES : WARM_UP_FRAMES;
    return (
      ++this.framesWaited > frames &&
      this.expectedAt !== undefined &&
      clock.isNearestFrame(this.expectedAt)
    );
  }

  private begin(): void {
    this.state.attention.hiddenFor = 0;
    this.showNext(true);
  }

  /** Ends the display that is up, and shows the next. A change between frames is first seen in the frame to come. */
  private showNext(isInFrame: boolean): void {
    const { stage, clock, attention, lastAnswer } = this.state;
    if (this.showing) this.hide(this.showing);
    const display = this.coming.shift();
    if (!display) return;
    const { stimuli, duration, question } = display;
    const isOwn = display === this.own;
    if (duration === null && !question && !this.answers.isAwaited())
      return this.showNext(isInFrame);
    if (isOwn || question) stage.ask(question);
    stage.show(display, !isOwn && this.onset !== undefined);
    if (stimuli) stage.announce(lastAnswer?.usedFocus ? lastAnswer.choice.name : undefined);
    // on_load and extensions run before anything is painted, so the clock starts after them.
    if (this.begunAt === undefined) guarded(this.hooks.onShown);
    const since = performance.now();
    const firstFrame = clock.frameStart + (isInFrame ? 0 : clock.period);
    this.showing = { display, since, firstFrame, hiddenBefore: attention.hiddenFor };
    if (this.begunAt === undefined) this.onBegun(since);
    if (isOwn || question) {
      this.answers.open(since, question);
      if (question) stage.responderOf(question).begin?.(since);
      this.hooks.onAsked?.(question?.name);
    }
    if (!isOwn) return;
    this.onset = since;
    this.report(this.state.context.settings.on_stimulus_onset, since);
    // An answer to earlier displays cannot go on without them, so such an item starts again after a reload.
    if (this.item.before) stage.responder.begin?.(since);
    else if (this.setup.stimulus_duration === null || stage.responder.draft)
      this.resumeAndTrack(since);
  }

  private onBegun(time: number): void {
    const { state, setup } = this;
    this.begunAt = this.answers.firstShownAt = time;
    this.planned.end = state.clock.anchor(time, setup.blank_duration);
    const left = state.context.block.timeLeft(setup);
    if (left !== undefined) state.endsAt ??= time + left;
    if (!state.hasBegun) reportBlock(state.context, "on_block_start", time);
    state.hasBegun = true;
  }

  private hide({ display, since, firstFrame }: Showing): void {
    const { stage, clock, attention, context } = this.state;
    const { name, duration } = display;
    const mistimed =
      duration !== null && Math.abs(clock.frameStart - firstFrame - duration) > 0.6 * clock.period;
    if (mistimed) this.mistimed++;
    if (display.question) this.takeDraft(display.question);
    stage.hide();
    const now = (this.blankFrom = performance.now());
    const end = duration === null ? now : this.plannedEnd() + duration;
    this.planned = { end, hiddenBefore: attention.hiddenFor };
    this.showing = undefined;
    if (name)
      Object.assign(this.measured, prefixed(name, { exposure: roundMs(now - since), mistimed }));
    if (display !== this.own) return void this.otherExposures.push(roundMs(now - since));
    this.exposure ??= roundMs(now - since + (duration === null ? this.usedBefore : 0));
    this.report(context.settings.on_stimulus_offset, now);
  }

  /** An item's clock stands still while the page is hidden, so that nothing passes unseen. */
  private plannedEnd(): number {
    return this.planned.end + this.state.attention.hiddenFor - this.planned.hiddenBefore;
  }

  private endIfDue({ display, since, firstFrame, hiddenBefore }: Showing): void {
    const { clock, attention, stage } = this.state;
    const { duration, limit } = display;
    const hidden = attention.hiddenFor - hiddenBefore;
    if (duration !== null && clock.isFrameOf(firstFrame + duration + hidden)) {
      const endsTyping =
        display === this.own &&
        !this.setup.visible_duration &&
        stage.responder.timeUp &&
        this.answers.isAwaited();
      if (endsTyping) this.timeOut();
      else this.showNext(true);
    } else if (
      duration === null &&
      typeof limit === "number" &&
      clock.isNearestFrame(since + limit + hidden)
    )
      this.timeOut();
  }

  /** When the blank will begin, and when it is planned to end. Infinite while an answer is still to be waited for. */
  private forecast(): { planned: number; blankFrom: number } {
    const { showing, coming } = this;
    const left = showing
      ? coming.reduce(
          (sum, { duration }) => sum + (duration ?? Infinity),
          showing.display.duration ?? Infinity,
        )
      : 0;
    return {
      planned: this.plannedEnd() + left + this.setup.blank_duration,
      blankFrom: showing ? showing.since + left : this.blankFrom!,
    };
  }

  /** What has been entered, and not sent, counts as the answer once the time is over. */
  private takeDraft(question?: Question): void {
    const choice = this.state.stage.responderOf(question).draft?.();
    if (choice?.response)
      this.answers.take(
        { choice, channel: 0, question: question?.name, input: "keyboard" },
        performance.now(),
      );
  }

  private timeOut(): void {
    const { responder } = this.state.stage;
    const question = this.showing?.display.question;
    if (this.showing) this.takeDraft(question);
    this.answers.close(question);
    // Someone who is still typing would answer the next question by accident.
    if (!question && responder.timeUp) this.coming = this.coming.filter((each) => !each.question);
    if (this.showing) this.showNext(true);
    if (question) return;
    this.timedOutAt = performance.now();
    responder.timeUp?.(this.showing === undefined);
  }

  /** The rest of a word that the clock cut off, and its Enter, must not reach what comes next. */
  private typingEnds(): number {
    const { lastKeyAt } = this.state.stage.responder;
    return this.timedOutAt === undefined || lastKeyAt === undefined
      ? 0
      : Math.max(this.timedOutAt, lastKeyAt) + STILL_KEYS_MS;
  }

  /** Lets the presenters get the next stimulus ready: this item's, or that of the item that follows at `end`. */
  private lookAhead(end: number): void {
    const { showing, coming, state } = this;
    const { block } = state.context;
    const isNear = (time: number): boolean => time - performance.now() < LOOK_AHEAD_MS + this.lead;
    const [display] = coming;
    const changesAt = showing ? showing.since + (showing.display.duration ?? Infinity) : Infinity;
    if (display?.stimuli && display !== this.lastExpected && isNear(changesAt)) {
      this.lastExpected = display;
      this.expect(display.stimuli, changesAt);
    }
    const following = block.rows.length + 1;
    const next = block.config.items?.[following];
    if (!next || coming.some(({ stimuli }) => stimuli)) return;
    if (!this.hasApproached)
      for (const item of block.config.items!.slice(following, following + ITEMS_APPROACHED))
        for (const { stimuli } of [...(item.before ?? []), item])
          stimuli?.forEach((stimulus, at) => state.stage.presenters[at].approach?.(stimulus));
    this.hasApproached = true;
    if (next === this.lastExpected || !isNear(end) || this.mayBeLast()) return;
    this.lastExpected = next;
    this.expect(firstStimuli(next), end + (block.setupOf(next).cue_duration ?? 0));
  }

  private expect(stimuli: Display["stimuli"], time: number): void {
    const { stage, clock } = this.state;
    stimuli?.forEach((stimulus, at) =>
      stage.presenters[at].expect?.(stimulus, clock.nearestFrame(time)),
    );
  }

  /** A mistake in a block with feedback, or a restart, puts a screen in the next item's place. */
  private mayBeLast(): boolean {
    const { answers, state } = this;
    const { feedback, mayRestart } = state.context.block.config;
    return (
      (feedback === true && answers.labels.some((_, at) => answers.isRight(at) === false)) ||
      (mayRestart && state.attention.wasInterrupted)
    );
  }

  /** A self-paced or typed item goes on from where a reload left it, and is kept in case of another. */
  private resumeAndTrack(onset: number): void {
    const { stage, unfinished, context } = this.state;
    const { config, rows } = context.block;
    const { draft, ended } = this.recovered ?? {};
    this.lastSeenAt = onset;
    this.stopTracking = unfinished?.track(config.identity, rows.length + 1, () => this.progress());
    if (!ended) return stage.responder.begin?.(onset - this.usedBefore, draft);
    Object.assign(this.answers.replies, ended.replies);
    this.answers.answers.push(...ended.answers);
    this.answers.close();
    this.exposure = ended.exposure;
    this.coming.length = 0;
    this.showNext(true);
  }

  private progress(): ItemProgress {
    const { stage, attention, endsAt } = this.state;
    const { replies, answers } = this.answers;
    // A block's clock runs on while the page is hidden, and an item's own stands still.
    const used = Math.max(
      0,
      this.lastSeenAt - this.onset! + this.usedBefore - (endsAt ? 0 : attention.hiddenFor),
    );
    // An item with something left to answer is asked again. One that is at its feedback must not be.
    const asks = (display: Display): boolean =>
      display === this.own || display.duration === null || display.question !== undefined;
    return this.showing && [this.showing.display, ...this.coming].some(asks)
      ? { used, draft: stage.responder.draft?.() }
      : { used, ended: { exposure: this.exposure!, replies, answers } };
  }

  private report(callback: ((event: ItemEvent) => void) | undefined, time: number): void {
    if (callback)
      this.item.stimuli.forEach((_, channel) =>
        guarded(() => callback(this.answers.event(channel, time))),
      );
  }
}
