import { prefixed, type Row } from "../data/column";
import type { Identity } from "../data/identity-columns";
import type { Input, ItemRow, Label, Setup, Stimulus } from "../data/item-columns";
import type { Settings } from "../options/common";
import { createRandom, type Random } from "../random";
import { type Choice, type Labeller, verdictOf } from "../responses/channel";
import { observe, type Observer } from "../responses/observer";
import { addOutcome, detect, emptyCounts } from "../scoring/detection";
import type { Item, PlannedItem, Scoring } from "../task";
import type { Segment } from "./segment";

/** The first press on one channel. */
export interface Reply {
  choice: Choice;
  input: Input;
  rt: number;
  /** The answer to the channel's second question. */
  followUp?: { choice: Choice; rt: number };
}

export type Timing = Pick<
  ItemRow,
  | "onset"
  | "exposure"
  | "onset_error"
  | "frame_period"
  | "late_presses"
  | "early_presses"
  | "interrupted"
  | "cut_short"
  | "untrusted_input"
  | "automated_browser"
  | "simulated"
>;

/** What happened while an item was up. */
export interface Observation {
  /** One for each channel. */
  replies: (Reply | null)[];
  timing: Timing;
  /** What the presenters measured. */
  columns?: Row;
}

export interface BlockBrief<OwnSettings extends Settings, OwnSetup extends Setup> {
  identity: Identity;
  segment: Segment<OwnSettings>;
  setup: OwnSetup;
  /** Null in a hand-built timeline, whose items arrive one by one. */
  items: readonly PlannedItem[] | null;
  plannedItems: number | null;
  taskBlocks: number | null;
  /** Whether an interruption abandons this attempt. */
  mayRestart: boolean;
  /** For each channel, its stimuli in the run's earlier test blocks. */
  earlier: readonly Stimulus[][];
}

const UNTIMED: Timing = {
  onset: null,
  exposure: null,
  onset_error: null,
  frame_period: null,
  late_presses: 0,
  early_presses: 0,
  interrupted: false,
  cut_short: false,
  untrusted_input: false,
  automated_browser: false,
  simulated: true,
};

/** A simulated second answer takes this share of the first one's time. */
const FOLLOW_UP_PACE = 0.6;

export function roundMs(milliseconds: number): number {
  return Math.round(milliseconds * 100) / 100;
}

/** One attempt at one block. It turns observations into item rows, each in constant time. */
export class Block<OwnSettings extends Settings = Settings, OwnSetup extends Setup = Setup> {
  readonly rows: Item<OwnSetup>[] = [];
  errors = 0;
  isAbandoned = false;
  private readonly counts = emptyCounts();
  private readonly labellers: Labeller[];
  private observerRandom?: Random;

  constructor(
    private readonly task: Scoring<OwnSetup>,
    readonly brief: BlockBrief<OwnSettings, OwnSetup>,
  ) {
    this.labellers = task.channels.map((channel, at) =>
      channel.createLabeller(brief.setup, brief.earlier[at] ?? []),
    );
  }

  get isOver(): boolean {
    return this.isAbandoned || this.hasEndedEarly || this.rows.length === this.brief.plannedItems;
  }

  /** Whether the task's own rule, such as the last life, has ended the block. */
  get hasEndedEarly(): boolean {
    const last = this.rows.at(-1);
    return last !== undefined && this.task.endsBlock?.(last) === true;
  }

  get nextItem(): PlannedItem {
    return this.brief.items![this.rows.length];
  }

  /** What the item would be on each channel, if it were shown next. */
  labels({ stimuli, columns }: PlannedItem): Label[] {
    return this.labellers.map((labeller, at) => labeller.label(stimuli[at], columns));
  }

  setupOf({ columns }: PlannedItem): OwnSetup {
    return columns ? { ...this.brief.setup, ...columns } : this.brief.setup;
  }

  record(item: PlannedItem, { replies, timing, columns }: Observation): Item<OwnSetup> {
    const { task, brief } = this;
    this.isAbandoned ||= timing.interrupted && brief.mayRestart;
    // A literal that opens with a spread gets a new hidden class each time, at many times the cost.
    const row = {
      item: this.rows.length + 1,
      ...brief.identity,
      block_items: brief.plannedItems,
      task_blocks: brief.taskBlocks,
      ...this.channelColumns(item, replies, timing.cut_short),
      ...timing,
      keys_swapped: brief.segment.layout.isSwapped,
      abandoned: this.isAbandoned,
      ...this.setupOf(item),
      ...columns,
      ...task.progressColumns?.(brief.setup, this.errors),
      [task.headline]: detect(this.counts)[task.headline],
    } as Item<OwnSetup>;
    this.rows.push(row);
    if (this.isAbandoned) for (const earlier of this.rows) earlier.abandoned = true;
    return row;
  }

  /** What a simulated observer does with the item. */
  simulate(item: PlannedItem, observer: Observer): Observation {
    const { task_seed, memory_task, task_run, task_phase, task_block, block_attempt } =
      this.brief.identity;
    const place = [memory_task, task_run, task_phase, task_block!, block_attempt!];
    const random = (this.observerRandom ??= createRandom(
      "observer",
      observer.seed ?? task_seed,
      ...place,
    ));
    const setup = this.setupOf(item);
    const replies = this.labels(item).map((label, at): Reply | null => {
      const channel = this.task.channels[at];
      const impression = observe(observer, label, setup, random);
      const name = impression && channel.choose(impression.evidence, observer, setup);
      const choice = channel.choices(setup).find((each) => each.name === name);
      if (!choice || !impression) return null;
      const reply: Reply = { choice, input: "keyboard", rt: roundMs(impression.rt) };
      const question = channel.followUp?.(setup);
      if (!question) return reply;
      const level = question.choose(impression.evidence, observer);
      const second = question.choices(choice.response).find((each) => each.name === level)!;
      return {
        ...reply,
        followUp: { choice: second, rt: roundMs(impression.rt * FOLLOW_UP_PACE) },
      };
    });
    return { replies, timing: UNTIMED };
  }

  private channelColumns(
    item: PlannedItem,
    replies: Observation["replies"],
    cut_short: boolean,
  ): Row {
    const { setup } = this.brief;
    const parts = this.labels(item).map((label, at) => {
      const [channel, reply, stimulus] = [this.task.channels[at], replies[at], item.stimuli[at]];
      const { item_type } = label;
      const response = reply?.choice.response ?? null;
      const { outcome, correct } = verdictOf(channel, { item_type, response, cut_short }, setup);
      this.labellers[at].remember(stimulus);
      if (outcome && item_type !== "vigilance")
        addOutcome(this.counts, item_type === "target", outcome);
      if (correct === false) this.errors++;
      const columns: Row = {
        stimulus,
        ...label,
        correct_response: item_type === "warmup" ? null : channel.rightAnswer(item_type, setup),
        outcome,
        correct,
        response,
        input: reply?.input ?? null,
        rt: reply?.rt ?? null,
        ...channel.unansweredColumns?.(setup),
        ...reply?.choice.columns,
        ...(reply?.followUp && {
          ...reply.followUp.choice.columns,
          confidence_rt: reply.followUp.rt,
        }),
      };
      return channel.name ? prefixed(channel.name, columns) : columns;
    });
    return parts.length === 1 ? parts[0] : Object.assign({}, ...parts);
  }
}
