import type { Cell, Row } from "../columns/column";
import { type Identity, SCHEMA_VERSION } from "../columns/identity-columns";
import type { Setup } from "../columns/item-columns";
import type { PooledSummary, StopReason, Summary } from "../columns/summary-columns";
import type { Settings } from "../options/common";
import { createRandom, randomId } from "../random";
import { neglectedAnswers } from "../scoring/practice";
import {
  countedBlocks,
  groupBy,
  scoreBlock,
  scoredBlocks,
  scoreParts,
  scoreRun,
} from "../scoring/score";
import {
  type BlockPlan,
  type BlockRequest,
  type HandBuiltItem,
  type NextBlock,
  outlineOf,
  type Person,
} from "../task/planning";
import { isPractice, type Item, PRACTICE, practicePhase } from "../task/scoring";
import type { Task } from "../task/task";
import { Block, type BlockConfig } from "./block";
import { asJson, designId, traitsOfItems, traitsOfOptions } from "./design-id";
import { isFixed } from "./fixed-schedule";
import { layoutOf, type Segment, sharedSettings } from "./segment";
import { StoredRows } from "./stored-rows";

export type BlockRow<Scores extends Row = Row> = Identity & Summary<Scores> & Row;
export type TaskRow<Scores extends Row = Row> = Identity & PooledSummary<Scores> & Row;

export interface RunPlace {
  /** Which run of this task on the page, from 1. */
  number?: number;
  person?: Person;
  /**
   * Rows that the run wrote at an earlier time. Given the settings that it had then, it passes over
   * the blocks that they hold, and goes on as it would have.
   */
  rows?: readonly object[];
  /** How long ago the last of those was written, where a participant has come back. */
  breakSeconds?: number;
  /** The rows that the page holds already. */
  before?: readonly Row[];
}

/** A block asks something new of the participant, which is to be explained first. */
export interface Introduction<OwnSetup extends Setup> {
  introduces: OwnSetup;
  phase: string;
}

/**
 * One run of one task, and the owner of all its state: its segments, and the blocks played in them.
 * It knows nothing of screens, so a jsPsych timeline and a simulation go through the same steps.
 */
export class Run<
  OwnSettings extends Settings = Settings,
  OwnSetup extends Setup = Setup,
  Scores extends Row = Row,
> {
  readonly blocks: Block<OwnSettings, OwnSetup>[] = [];
  private readonly segments: Segment<OwnSettings>[] = [];
  private readonly closed = new Map<Block<OwnSettings, OwnSetup>, BlockRow<Scores>>();
  readonly id: string;
  private readonly number: number;
  readonly person?: Person;
  readonly before: readonly Row[];
  /** Set until the first block after a break is opened. */
  breakSeconds?: number;
  private readonly stored: StoredRows<OwnSetup>;
  stopReason: StopReason = "outside";
  private planned?: { key: string; plan: NextBlock<OwnSetup> };

  constructor(
    readonly task: Task<OwnSettings, OwnSetup, Scores>,
    { number = 1, person, rows = [], breakSeconds, before = [] }: RunPlace = {},
  ) {
    this.stored = new StoredRows(task, rows);
    this.id = this.stored.identity?.task_run_id ?? randomId();
    this.number = this.stored.identity?.task_run ?? number;
    this.person = person;
    this.breakSeconds = breakSeconds;
    this.before = before.filter((row) => row.task_run_id !== this.id);
  }

  /** Whether all the stored rows have been taken up. */
  get isRebuilt(): boolean {
    return this.stored.isUsedUp;
  }

  get blockRows(): BlockRow<Scores>[] {
    return [...this.closed.values()];
  }

  /** The settings in force. A run of hand-built trials alone has the task's defaults. */
  get segment(): Segment<OwnSettings> {
    return this.segments.at(-1) ?? this.begin(this.task.resolve({}));
  }

  /** Starts a segment. It keeps the seed and keys of the one before, unless `given` has its own. */
  begin(own: OwnSettings, given: object = {}): Segment<OwnSettings> {
    const stated = new Set(
      Object.entries(given).flatMap(([name, value]) => (value === undefined ? [] : name)),
    );
    const earlier = this.segments.at(-1)?.settings;
    const personal = this.task.atStart?.(own, this.person) ?? own;
    const shared = { ...personal, ...(earlier && sharedSettings(earlier, stated)) };
    const settings = {
      ...shared,
      seed: String(shared.seed ?? this.stored.identity?.task_seed ?? this.defaultSeed(shared)),
    };
    this.segments.push({ settings, stated, layout: layoutOf(this.task, settings, this.person) });
    return this.segment;
  }

  /** In a study, a list follows from the person, whatever the seed. */
  private defaultSeed(settings: OwnSettings): Cell {
    if (this.person || !this.task.continuesList?.(settings)) return randomId();
    const earlier = this.before.filter((row) => row.memory_task === this.task.name);
    return earlier.at(-1)?.task_seed ?? randomId();
  }

  /** Changes the settings in force, before any block has been played with them. */
  amend(changes: Partial<OwnSettings>): Segment<OwnSettings> {
    const { settings, ...rest } = this.segment;
    this.segments.push({ ...rest, settings: { ...settings, ...changes } });
    return this.segment;
  }

  identity(rowType: string, block?: Block<OwnSettings, OwnSetup>): Identity {
    // In V8, a spread copy is slow to take more columns.
    if (block) return Object.assign({}, block.config.identity, { row_type: rowType });
    return {
      memory_task: this.task.name,
      row_type: rowType,
      schema_version: SCHEMA_VERSION,
      task_run: this.number,
      task_run_id: this.id,
      task_seed: String(this.segment.settings.seed),
      task_phase: "test",
      task_block: null,
      block_attempt: null,
    };
  }

  /** A phase's block in the next round, without playing it. Undefined if there will be none. */
  preview(index = 0, phase = "test"): BlockPlan<OwnSetup> | undefined {
    const plan = this.plan(phase, this.nextRound(), index, 1);
    return typeof plan === "string" ? undefined : plan;
  }

  /** The coming test blocks, after the first, that will need instructions of their own. */
  laterInstructions(): { index: number; setup: OwnSetup }[] {
    const met = new Set<string>();
    const found = [];
    for (let index = 0; index < outlineOf(this.task, this.segment.settings).rounds; index++) {
      const plan = this.preview(index);
      if (plan?.instructionKey === undefined) break;
      if (index > 0 && !met.has(plan.instructionKey) && this.isNewInstruction(plan))
        found.push({ index, setup: plan.setup });
      met.add(plan.instructionKey);
    }
    return found;
  }

  /** Yields rounds of practice until one is passed. Close each block before asking for the next. */
  *practiceBlocks(): Generator<Block<OwnSettings, OwnSetup>, void> {
    yield* this.practise(0);
  }

  private *practise(index: number): Generator<Block<OwnSettings, OwnSetup>, void> {
    const { settings } = this.segment;
    const { practice } = settings;
    const number = (this.inPhase(PRACTICE).at(-1)?.config.identity.task_block ?? 0) + 1;
    for (let attempt = 1, played = 0; practice && played < practice.attempts; attempt++) {
      let last: Block<OwnSettings, OwnSetup> | undefined;
      for (const phase of Object.keys(this.task.phases)) {
        const plan = this.task.practice!(
          settings as OwnSettings & { practice: object },
          this.request(phase, number, index, attempt, true),
        );
        if (plan === "skip") continue;
        last = this.open(practicePhase(phase), number, attempt, { ...plan, opensRound: !last });
        if (!this.restore(last)) yield last;
        if (last.isAbandoned) break;
      }
      if (this.closed.get(last!)?.practice_passed) return;
      if (!last!.isAbandoned) played++;
    }
  }

  /** Yields the blocks of every round, fresh attempts at abandoned ones, and what must come before new instructions apply. */
  *testBlocks(): Generator<Block<OwnSettings, OwnSetup> | Introduction<OwnSetup>, void> {
    const { settings } = this.segment;
    const { rounds, tests } = outlineOf(this.task, settings);
    const first = this.nextRound();
    const taskBlocks = first - 1 + tests;
    this.stopReason = "outside";
    // Nothing may wait once a fixed schedule has begun.
    for (const { index, setup } of isFixed(settings) ? this.laterInstructions() : [])
      yield* this.introduce(setup, "test", index);
    for (let index = 0; index < rounds; index++) {
      if (index > 0 && this.task.endsRun?.(scoredBlocks(this.task, this.items())))
        return void (this.stopReason = "rule");
      for (const phase of Object.keys(this.task.phases)) {
        const isPoolSpent = yield* this.attempts(phase, first + index, index, taskBlocks);
        if (isPoolSpent) return void (this.stopReason = "pool");
      }
    }
    this.stopReason = "planned";
  }

  /** The block of hand-built trials that is under way, if any. */
  get handBuilt(): Block<OwnSettings, OwnSetup> | undefined {
    const last = this.blocks.at(-1);
    return last && last.config.items === null && !this.closed.has(last) ? last : undefined;
  }

  /** A test block whose items come from the researcher's own timeline. */
  openHandBuilt(
    { setup, answerColumns }: HandBuiltItem<OwnSetup>,
    plannedItems: number | null,
  ): Block<OwnSettings, OwnSetup> {
    return this.open("test", this.nextRound(), 1, {
      items: null,
      setup,
      answerColumns,
      plannedItems,
    });
  }

  close(block: Block<OwnSettings, OwnSetup>): BlockRow<Scores> {
    const { identity, setup, segment } = block.config;
    const { practice } = segment.settings;
    const summary = scoreBlock(this.task, block.rows, setup, identity.task_phase);
    const { scorer } = this.task.phases.test;
    const row = Object.assign(this.identity("block", block), summary, {
      abandoned: block.isAbandoned,
      practice_passed:
        practice && identity.task_phase === PRACTICE
          ? summary.complete === true &&
            (scorer.accuracy(summary) ?? 0) >= practice.criterion &&
            neglectedAnswers(block.phase.channels, block.rows, practice.criterion).length === 0
          : null,
    });
    this.closed.set(block, row);
    return row;
  }

  partRows(): BlockRow<Scores>[] {
    return scoreParts(this.task, this.items(), (part) => !part.isUnwritten).map((part) =>
      Object.assign(this.identity(this.task.parts!.types[0]), part),
    );
  }

  taskRow(): TaskRow<Scores> {
    const practice = this.blockRows.filter((row) => row.task_phase === PRACTICE);
    const verdicts = [...groupBy(practice, (row) => row.task_block).values()].map(
      (rows) => rows.at(-1)!.practice_passed,
    );
    const isHandBuilt = this.blocks.some(({ config }) => config.items === null);
    const played = this.playedSettings();
    const scores = scoreRun(this.task, this.items());
    const { columns = [], stimuli } = this.task.carries ?? {};
    return Object.assign(this.identity("task"), scores, {
      practice_passed: verdicts.length > 0 ? verdicts.every(Boolean) : null,
      practice_attempts: practice.length,
      stop_reason: isHandBuilt ? null : this.stopReason,
      options: isHandBuilt ? null : asJson(played.at(-1)!),
      segments: isHandBuilt || played.length < 2 ? null : asJson(played),
      design: scores.complete === false ? null : this.design(isHandBuilt ? undefined : played),
      carries: [...columns, ...(stimuli ? ["stimulus"] : [])].join("|") || null,
    });
  }

  private design(played: OwnSettings[] | undefined): string {
    const hasSessions = this.person?.session !== undefined;
    const parts = played?.map((settings) =>
      traitsOfOptions(this.task, JSON.parse(asJson(settings)), hasSessions),
    );
    return designId(
      this.task.name,
      parts ?? [traitsOfItems(this.task, countedBlocks(this.items()).flat())],
    );
  }

  /** The settings of each segment with test blocks, and with the practice that came before them. */
  private playedSettings(): OwnSettings[] {
    const tested = new Set(this.inPhase("test").map(({ config }) => config.segment));
    const practised = this.inPhase(PRACTICE).at(-1)?.config.segment.settings.practice;
    return [...(tested.size > 0 ? tested : [this.segment])].map(({ settings }, at) =>
      at === 0 && practised ? { ...settings, practice: practised } : settings,
    );
  }

  private inPhase(phase: string): Block<OwnSettings, OwnSetup>[] {
    return this.blocks.filter(({ config }) => config.identity.task_phase === phase);
  }

  /** Every block but those of practice. */
  private inRounds(): Block<OwnSettings, OwnSetup>[] {
    return this.blocks.filter(({ config }) => !isPractice(config.identity.task_phase));
  }

  private nextRound(): number {
    return (this.inRounds().at(-1)?.config.identity.task_block ?? 0) + 1;
  }

  private items(): Item<OwnSetup>[] {
    return ([] as Item<OwnSetup>[]).concat(...this.blocks.map(({ rows }) => rows));
  }

  /** One phase of one round, until an attempt is not abandoned. Gives true if the pool has run dry. */
  private *attempts(
    phase: string,
    round: number,
    index: number,
    taskBlocks: number,
  ): Generator<Block<OwnSettings, OwnSetup> | Introduction<OwnSetup>, boolean> {
    const { on_interruption, max_restarts = 0 } = this.segment.settings;
    for (let attempt = 1; ; attempt++) {
      const plan = this.plan(phase, round, index, attempt);
      if (typeof plan === "string") return plan === "pool";
      const last = this.inRounds().at(-1)?.config.identity.task_block;
      const isFirst = index === 0 && last !== round;
      if (!isFirst && !isFixed(this.segment.settings) && this.isNewInstruction(plan))
        yield* this.introduce(plan.setup, phase, index);
      const mayRestart = on_interruption === "restart" && attempt <= max_restarts;
      const opensRound = last !== round;
      const block = this.open(phase, round, attempt, {
        ...plan,
        taskBlocks,
        mayRestart,
        opensRound,
      });
      if (!this.restore(block)) yield block;
      if (!block.isAbandoned) return false;
    }
  }

  private *introduce(
    setup: OwnSetup,
    phase: string,
    index: number,
  ): Generator<Block<OwnSettings, OwnSetup> | Introduction<OwnSetup>, void> {
    if (this.isRebuilt) yield { introduces: setup, phase };
    if (outlineOf(this.task, this.segment.settings).practisesEachInstruction)
      yield* this.practise(index);
  }

  /** Whether the block was played to an end at an earlier time. If so, it is filled in and closed. */
  private restore(block: Block<OwnSettings, OwnSetup>): boolean {
    const rows = this.stored.take(block.config.identity);
    if (rows) block.restore(rows);
    if (rows && block.isOver) this.close(block);
    else [block.breakSeconds, this.breakSeconds] = [this.breakSeconds, undefined];
    return this.closed.has(block);
  }

  private isNewInstruction({ instructionKey: key }: BlockPlan<OwnSetup>): boolean {
    return (
      key !== undefined && this.inRounds().every(({ config }) => config.instructionKey !== key)
    );
  }

  /** Instructions and loading look at a block before it is played, and planning can take long. */
  private plan(phase: string, round: number, index: number, attempt: number): NextBlock<OwnSetup> {
    const key = [this.segments.length, this.inRounds().length, phase, round, index, attempt].join();
    if (this.planned?.key !== key) {
      const request = this.request(phase, round, index, attempt);
      this.planned = { key, plan: this.task.next(this.segment.settings, request) };
    }
    return this.planned.plan;
  }

  private request(
    phase: string,
    block: number,
    index: number,
    attempt: number,
    isInPractice = false,
  ): BlockRequest<OwnSetup> {
    const { segment, person } = this;
    const seed = String(segment.settings.seed);
    const stored = this.stored.firstOf({
      task_phase: phase,
      task_block: block,
      block_attempt: attempt,
    });
    return {
      phase,
      isPractice: isInPractice,
      seed,
      person,
      before: this.before,
      block,
      index,
      attempt,
      breakSeconds: stored ? (stored.resumed_after ?? undefined) : this.breakSeconds,
      random: (...purpose) =>
        createRandom(
          seed,
          this.task.name,
          isInPractice ? PRACTICE : phase,
          block,
          attempt,
          ...purpose,
        ),
      upcoming: () => this.preview(index)!.setup,
      history: (wanted) => this.inPhase(wanted).map(({ rows }) => rows),
      previous: (option) => {
        const last = this.inPhase("test")
          .filter((each) => this.closed.has(each) && !each.isAbandoned && each.rows.length > 0)
          .at(-1);
        const valueIn = ({ settings }: Segment<OwnSettings>): unknown =>
          settings[option as keyof OwnSettings];
        if (
          !last ||
          (segment.stated.has(option) && valueIn(segment) !== valueIn(last.config.segment))
        )
          return;
        return { items: last.rows, summary: this.closed.get(last)! };
      },
    };
  }

  private open(
    phase: string,
    number: number,
    attempt: number,
    plan: Pick<BlockConfig<OwnSettings, OwnSetup>, "items" | "setup"> &
      Partial<Omit<BlockConfig<OwnSettings, OwnSetup>, "setup">>,
  ): Block<OwnSettings, OwnSetup> {
    // A hand-built block starts afresh, as its `block` parameter promises.
    const earlier = !isPractice(phase) && plan.items ? this.inRounds() : [];
    const block = new Block<OwnSettings, OwnSetup>(this.task, {
      identity: {
        ...this.identity("item"),
        task_phase: phase,
        task_block: number,
        block_attempt: attempt,
      },
      segment: this.segment,
      plannedItems: plan.items?.length ?? null,
      taskBlocks: null,
      mayRestart: false,
      opensRound: false,
      feedback: isPractice(phase),
      earlier,
      ...plan,
    });
    this.blocks.push(block);
    return block;
  }
}
