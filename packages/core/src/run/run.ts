import type { Row } from "../data/column";
import { type Identity, type Phase, type RowType, SCHEMA_VERSION } from "../data/identity-columns";
import type { Setup } from "../data/item-columns";
import type { PooledSummary, StopReason, Summary } from "../data/summary-columns";
import type { Settings } from "../options/common";
import { isRecord } from "../options/rules";
import { createRandom, randomId } from "../random";
import { seenBy } from "../responses/channel";
import { countedBlocks, groupBy, scoreBlock, scoreParts, scoreRun } from "../scoring/score";
import type { BlockPlan, BlockRequest, Item, Person, Task } from "../task";
import { Block, type BlockBrief } from "./block";
import { designId, traitsOfItems, traitsOfOptions } from "./design-id";
import { layoutOf, type Segment, sharedSettings } from "./segment";

export type BlockRow = Identity & Summary & Row;
export type TaskRow = Identity & PooledSummary & Row;

/** A test block asks something new of the participant, which is to be explained first. */
export interface Introduction<OwnSetup extends Setup> {
  introduces: OwnSetup;
}

/**
 * Callbacks and extensions are code, not design. Any other function is recorded as its source, and a
 * language pack by its name.
 */
function asJson(settings: Settings | Settings[]): string {
  return JSON.stringify(settings, (name, value: unknown) => {
    if (name === "extensions") return;
    if (name === "language" && isRecord(value))
      return { ...value, text: undefined, words: undefined, practice_words: undefined };
    if (typeof value !== "function") return value;
    return name.startsWith("on_") ? undefined : String(value);
  });
}

/**
 * One run of one task, and the owner of all its state: its segments, and the blocks played in them.
 * It knows nothing of screens, so a jsPsych timeline and a simulation go through the same steps.
 */
export class Run<OwnSettings extends Settings = Settings, OwnSetup extends Setup = Setup> {
  readonly blocks: Block<OwnSettings, OwnSetup>[] = [];
  private readonly segments: Segment<OwnSettings>[] = [];
  private readonly closed = new Map<Block<OwnSettings, OwnSetup>, BlockRow>();
  private readonly id = randomId();
  private stopReason: StopReason | "outside" = "outside";
  private planned?: { key: string; plan: BlockPlan<OwnSetup> | StopReason };

  constructor(
    readonly task: Task<OwnSettings, OwnSetup>,
    private readonly number = 1,
    private readonly person?: Person,
  ) {}

  get blockRows(): BlockRow[] {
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
    const shared = { ...own, ...(earlier && sharedSettings(earlier, stated)) };
    const settings = { ...shared, seed: String(shared.seed ?? randomId()) };
    this.segments.push({ settings, stated, layout: layoutOf(this.task, settings, this.person) });
    return this.segment;
  }

  /** Changes the settings in force, before any block has been played with them. */
  amend(changes: Partial<OwnSettings>): Segment<OwnSettings> {
    const { settings, ...rest } = this.segment;
    this.segments.push({ ...rest, settings: { ...settings, ...changes } });
    return this.segment;
  }

  identity(rowType: RowType, block?: Block<OwnSettings, OwnSetup>): Identity {
    if (block) return { ...block.brief.identity, row_type: rowType };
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

  /** The next test block, without playing it. Undefined if there will be none. */
  preview(index = 0): BlockPlan<OwnSetup> | undefined {
    const plan = this.planTest(this.nextNumber("test"), index, 1);
    return typeof plan === "string" ? undefined : plan;
  }

  /** Yields practice blocks until one is passed. Close each before asking for the next. */
  *practiceBlocks(index = 0): Generator<Block<OwnSettings, OwnSetup>, void> {
    const { settings } = this.segment;
    const { practice } = settings;
    const number = this.nextNumber("practice");
    for (let attempt = 1; practice && attempt <= practice.attempts; attempt++) {
      const request = this.request("practice", number, 0, attempt);
      const plan = this.task.practice(
        { ...settings, practice },
        request,
        () => this.preview(index)!.setup,
      );
      const block = this.open("practice", number, attempt, plan);
      yield block;
      if (this.closed.get(block)?.practice_passed) return;
    }
  }

  /** Yields test blocks, fresh attempts at abandoned ones, and what must come before a new demand. */
  *testBlocks(): Generator<Block<OwnSettings, OwnSetup> | Introduction<OwnSetup>, void> {
    const { blocks = 1, on_interruption, max_restarts = 0, practice } = this.segment.settings;
    const first = this.nextNumber("test");
    this.stopReason = "outside";
    for (let index = 0; index < blocks; index++) {
      for (let attempt = 1; ; attempt++) {
        const plan = this.planTest(first + index, index, attempt);
        if (typeof plan === "string") return void (this.stopReason = plan);
        if (index > 0 && this.isNewDemand(plan.setup)) {
          yield { introduces: plan.setup };
          if (practice && practice.each_load) yield* this.practiceBlocks(index);
        }
        const mayRestart = on_interruption === "restart" && attempt <= max_restarts;
        const block = this.open("test", first + index, attempt, {
          ...plan,
          taskBlocks: first - 1 + blocks,
          mayRestart,
        });
        yield block;
        if (!block.isAbandoned) break;
      }
    }
    this.stopReason = "planned";
  }

  /** The block of hand-built trials that is under way, if any. */
  get handBuilt(): Block<OwnSettings, OwnSetup> | undefined {
    const last = this.blocks.at(-1);
    return last && last.brief.items === null && !this.closed.has(last) ? last : undefined;
  }

  /** A test block whose items come from the researcher's own timeline. */
  openHandBuilt(setup: OwnSetup, plannedItems: number | null): Block<OwnSettings, OwnSetup> {
    return this.open("test", this.nextNumber("test"), 1, { items: null, setup, plannedItems });
  }

  close(block: Block<OwnSettings, OwnSetup>): BlockRow {
    const { identity, setup, segment } = block.brief;
    const { practice } = segment.settings;
    const summary = scoreBlock(this.task, block.rows, setup);
    const row = {
      ...this.identity("block", block),
      ...summary,
      abandoned: block.isAbandoned,
      practice_passed:
        practice && identity.task_phase === "practice"
          ? summary.complete === true && (summary.balanced_accuracy ?? 0) >= practice.criterion
          : null,
    };
    this.closed.set(block, row);
    return row;
  }

  /** A row for each load, lag bin or category. A single load would only repeat the task row. */
  partRows(): BlockRow[] {
    const parts = scoreParts(this.task, this.items());
    const { partType } = this.task;
    if (partType === "load" && parts.length < 2) return [];
    return parts.map((part) => ({ ...this.identity(partType), ...part }));
  }

  taskRow(): TaskRow {
    const practice = this.blockRows.filter((row) => row.task_phase === "practice");
    const verdicts = [...groupBy(practice, (row) => row.task_block).values()].map(
      (rows) => rows.at(-1)!.practice_passed,
    );
    const isHandBuilt = this.blocks.some(({ brief }) => brief.items === null);
    const played = this.playedSettings();
    const scores = scoreRun(this.task, this.items());
    return {
      ...this.identity("task"),
      ...scores,
      practice_passed: verdicts.length > 0 ? verdicts.every(Boolean) : null,
      practice_attempts: practice.length,
      stop_reason: isHandBuilt ? null : this.stopReason,
      options: isHandBuilt ? null : asJson(played.at(-1)!),
      segments: isHandBuilt || played.length < 2 ? null : asJson(played),
      design: scores.complete === false ? null : this.design(isHandBuilt ? undefined : played),
    };
  }

  private design(played: OwnSettings[] | undefined): string {
    const hasSessions = this.person?.session !== undefined;
    const parts = played?.map((settings) =>
      traitsOfOptions(this.task, JSON.parse(asJson(settings)), hasSessions),
    );
    return designId(this.task.name, parts ?? [traitsOfItems(countedBlocks(this.items()).flat())]);
  }

  /** The settings of each segment with test blocks, and with the practice that came before them. */
  private playedSettings(): OwnSettings[] {
    const tested = new Set(this.inPhase("test").map(({ brief }) => brief.segment));
    const practised = this.inPhase("practice").at(-1)?.brief.segment.settings.practice;
    return [...(tested.size > 0 ? tested : [this.segment])].map(({ settings }, at) =>
      at === 0 && practised ? { ...settings, practice: practised } : settings,
    );
  }

  private inPhase(phase: Phase): Block<OwnSettings, OwnSetup>[] {
    return this.blocks.filter(({ brief }) => brief.identity.task_phase === phase);
  }

  private nextNumber(phase: Phase): number {
    return (this.inPhase(phase).at(-1)?.brief.identity.task_block ?? 0) + 1;
  }

  private items(): Item<OwnSetup>[] {
    return this.blocks.flatMap((block) => block.rows);
  }

  private isNewDemand(setup: OwnSetup): boolean {
    const demandOf = (each: OwnSetup): string | undefined =>
      this.task.demandOf?.(this.segment.settings, each);
    return this.inPhase("test").every(({ brief }) => demandOf(brief.setup) !== demandOf(setup));
  }

  /** Instructions and loading look at a block before it is played, and planning can take long. */
  private planTest(
    block: number,
    index: number,
    attempt: number,
  ): BlockPlan<OwnSetup> | StopReason {
    const key = [this.segments.length, block, index, attempt].join();
    if (this.planned?.key !== key)
      this.planned = {
        key,
        plan: this.task.next(this.segment.settings, this.request("test", block, index, attempt)),
      };
    return this.planned.plan;
  }

  private request(
    phase: Phase,
    block: number,
    index: number,
    attempt: number,
  ): BlockRequest<OwnSetup> {
    const { segment, person } = this;
    const seed = String(segment.settings.seed);
    return {
      seed,
      person,
      block,
      index,
      attempt,
      random: (...purpose) => createRandom(seed, this.task.name, phase, block, attempt, ...purpose),
      history: (wanted) => this.inPhase(wanted).map(({ rows }) => rows),
      previous: (option) => {
        const last = this.inPhase("test")
          .filter((each) => this.closed.has(each) && !each.isAbandoned && each.rows.length > 0)
          .at(-1);
        const valueIn = ({ settings }: Segment<OwnSettings>): unknown =>
          settings[option as keyof OwnSettings];
        if (
          !last ||
          (segment.stated.has(option) && valueIn(segment) !== valueIn(last.brief.segment))
        )
          return;
        return { items: last.rows, summary: this.closed.get(last)! };
      },
    };
  }

  private open(
    phase: Phase,
    number: number,
    attempt: number,
    plan: Pick<BlockBrief<OwnSettings, OwnSetup>, "items" | "setup"> &
      Partial<BlockBrief<OwnSettings, OwnSetup>>,
  ): Block<OwnSettings, OwnSetup> {
    // A hand-built block starts afresh, as its `block` parameter promises.
    const earlier =
      phase === "test" && plan.items ? this.inPhase("test").flatMap(({ rows }) => rows) : [];
    const block = new Block(this.task, {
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
      earlier: this.task.channels.map((channel) =>
        earlier.map((row) => seenBy(channel, row).stimulus),
      ),
      ...plan,
    });
    this.blocks.push(block);
    return block;
  }
}
