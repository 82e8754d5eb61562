import { prefixed, prefixedNames, type Row } from "../columns/column";
import type { Identity } from "../columns/identity-columns";
import { channelColumns, type Label, type Setup, type Stimulus } from "../columns/item-columns";
import { roundMs } from "../numbers";
import type { Settings } from "../options/common";
import { createRandom, type Random } from "../random";
import { type Channel, channelCells, isScored, type Labeller, verdictOf } from "../task/channel";
import type { Answer, ItemResult, ItemTiming, PlannedItem, Reply } from "../task/item";
import { NO_ANSWER, type Observer } from "../task/observer";
import type { BlockPlan } from "../task/planning";
import {
  isPractice,
  type Item,
  type Phase,
  phaseOf,
  type Scoring,
  type Tally,
} from "../task/scoring";
import type { Segment } from "./segment";

/** All that is known of a block as it is opened. */
export interface BlockConfig<OwnSettings extends Settings, OwnSetup extends Setup> extends Omit<
  BlockPlan<OwnSetup>,
  "items"
> {
  identity: Identity;
  segment: Segment<OwnSettings>;
  /** Null in a hand-built timeline, whose items arrive one by one. */
  items: readonly PlannedItem[] | null;
  plannedItems: number | null;
  taskBlocks: number | null;
  /** Whether an interruption abandons this attempt. */
  mayRestart: boolean;
  /** The run's earlier blocks, but for practice. */
  earlier: readonly Block<OwnSettings, OwnSetup>[];
  /** No other block of its round has come before it. */
  opensRound: boolean;
}

export const UNTIMED: ItemTiming = {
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

/** One attempt at one block. It turns the results of items into rows, each in constant time. */
export class Block<OwnSettings extends Settings = Settings, OwnSetup extends Setup = Setup> {
  readonly rows: Item<OwnSetup>[] = [];
  errors = 0;
  isAbandoned = false;
  /** Set on the first block after a reload. */
  breakSeconds?: number;
  /** The time that the next item had had before that reload, in ms. */
  timeUsed = 0;
  readonly phase: Phase<OwnSetup>;
  readonly isPractice: boolean;
  private readonly tally?: Tally<Row>;
  private readonly labellers: Labeller[];
  /** The columns that every row starts from. Copying an object is many times faster than putting one together. */
  private readonly blankRow: Row;
  private observerRandom?: Random;

  constructor(
    private readonly task: Scoring<OwnSetup>,
    readonly config: BlockConfig<OwnSettings, OwnSetup>,
  ) {
    const { identity, setup, earlier } = config;
    this.phase = phaseOf(task, identity.task_phase);
    this.isPractice = isPractice(identity.task_phase);
    this.tally = this.phase.scorer?.createTally();
    this.labellers = this.phase.channels.map((channel) =>
      channel.createLabeller(setup, () =>
        earlier.flatMap(({ rows }) => rows.map((row) => channelCells(channel, row).stimulus)),
      ),
    );
    const unanswered = Object.fromEntries(Object.keys(channelColumns).map((name) => [name, null]));
    this.blankRow = {
      item: 0,
      ...identity,
      block_items: config.plannedItems,
      task_blocks: config.taskBlocks,
      ...Object.assign(
        {},
        ...this.phase.channels.map(({ name }) => (name ? prefixed(name, unanswered) : unanswered)),
      ),
      ...UNTIMED,
      keys_swapped: config.segment.layout.isSwapped,
      abandoned: false,
      ...setup,
      ...commonColumns(config.items ?? []),
      [task.headline]: null,
    };
  }

  get isOver(): boolean {
    return this.isAbandoned || this.hasEndedEarly || this.rows.length === this.config.plannedItems;
  }

  /** Whether the task's own rule, such as the last life, has ended the block. */
  get hasEndedEarly(): boolean {
    const last = this.rows.at(-1);
    return last !== undefined && this.phase.endsBlock?.(last) === true;
  }

  get nextItem(): PlannedItem {
    return this.config.items![this.rows.length];
  }

  /** The time left in a block that ends by the clock, as its next item begins. */
  timeLeft({ block_duration }: OwnSetup): number | undefined {
    if (!block_duration) return;
    return Math.max(0, (this.rows.at(-1)?.time_left ?? block_duration) - this.timeUsed);
  }

  /** What the item would be on each channel, if it were shown next. */
  labels({ stimuli, columns }: PlannedItem): Label[] {
    return this.labellers.map((labeller, at) => labeller.label(stimuli[at], columns));
  }

  setupOf({ columns }: PlannedItem): OwnSetup {
    return columns ? Object.assign({}, this.config.setup, columns) : this.config.setup;
  }

  record(
    item: PlannedItem,
    { replies, answers = [], timing, columns }: ItemResult,
  ): Item<OwnSetup> {
    const { task, config } = this;
    if (timing.interrupted && config.mayRestart) this.abandon();
    // In V8, a spread copy that gains columns is slow to fill and to read.
    const row = Object.assign({}, this.blankRow) as Item<OwnSetup>;
    Object.assign(row, timing === UNTIMED ? undefined : timing, item.columns, columns);
    row.item = this.rows.length + 1;
    row.abandoned = this.isAbandoned;
    this.labels(item).forEach((label, at) =>
      writeChannel(row, this.phase.channels[at], item.stimuli[at], label, replies[at]),
    );
    for (const answer of answers) writeAnswer(row, answer);
    Object.assign(row, config.answerColumns?.(row, this));
    if (this.breakSeconds !== undefined) row.resumed_after = this.breakSeconds;
    this.timeUsed = 0;
    this.add(row);
    const { tally } = this;
    if (tally)
      (row as Row)[task.headline] = (tally.running ?? tally.scores)()[task.headline] ?? null;
    return row;
  }

  /** Takes the rows that this block wrote at an earlier time. A block that was cut off is abandoned, unless it `resumesMidBlock`. */
  restore(rows: readonly Item<OwnSetup>[]): void {
    for (const row of rows) {
      const planned = this.isOver ? undefined : this.nextItem;
      const isAsPlanned = this.phase.channels.every(
        (channel, at) => channelCells(channel, row).stimulus === planned?.stimuli[at],
      );
      if (!isAsPlanned) {
        const place = `item ${row.item} of ${row.task_phase} block ${row.task_block}`;
        throw new Error(`${this.task.name}: ${place} was played with other settings than these.`);
      }
      this.add({ ...row });
    }
    if (!(this.isOver || this.phase.resumesMidBlock) || rows.some((row) => row.abandoned))
      this.abandon();
  }

  /** Call where a reload cut the next item off. The time spent on that item was no break. */
  resumeItem(used: number): void {
    this.timeUsed = used;
    this.breakSeconds = Math.max(0, Math.round(this.breakSeconds! - used / 1000));
  }

  /** What a simulated observer does with the item. */
  simulate(item: PlannedItem, observer: Observer): ItemResult {
    const { task_seed, memory_task, task_run, task_phase, task_block, block_attempt } =
      this.config.identity;
    const random = (this.observerRandom ??= createRandom(
      "observer",
      observer.seed ?? task_seed,
      memory_task,
      task_run,
      task_phase,
      task_block!,
      block_attempt!,
    ));
    const setup = this.setupOf(item);
    const given = this.labels(item).map((label, at) =>
      label.item_type === "warmup"
        ? NO_ANSWER
        : this.phase.channels[at].simulate({
            item,
            label,
            setup,
            observer,
            random,
            rows: this.rows,
          }),
    );
    const replies = given.map(({ reply }) => reply);
    const left = this.timeLeft(setup);
    const { answers } = given[0];
    if (left === undefined)
      return { replies, answers, timing: UNTIMED, columns: plannedExposures(item, answers) };
    const taken = replies[0]?.rt ?? Infinity;
    const time_left = roundMs(Math.max(0, left - taken - setup.blank_duration));
    return { replies: taken < left ? replies : [null], timing: UNTIMED, columns: { time_left } };
  }

  private add(row: Item<OwnSetup>): void {
    this.rows.push(row);
    this.phase.channels.forEach((channel, at) => {
      const item = channelCells(channel, row);
      const verdict = verdictOf(channel, item, row);
      this.labellers[at].remember(item.stimulus, row);
      if (isScored(channel, item, verdict)) this.tally?.add(row, verdict, item);
      if (verdict.correct === false) this.errors++;
    });
  }

  private abandon(): void {
    this.isAbandoned = true;
    for (const row of this.rows) row.abandoned = true;
  }
}

/** A list in the row has an entry for each place already, which stays empty if no answer came. */
function writeAnswer(row: Row, { question, place, choice, rt }: Answer): void {
  for (const [name, value] of Object.entries({ ...choice.columns, [`${question}_rt`]: rt }))
    row[name] =
      place === undefined
        ? value
        : Object.assign(String(row[name]).split("|"), { [place]: value }).join("|");
}

/** A display that waits lasts as long as its answer took. */
function plannedExposures(
  { before, after }: PlannedItem,
  answers: readonly Answer[] = [],
): Row | undefined {
  if (!before && !after) return;
  const waiting = [...answers];
  const exposures = [...(before ?? []), ...(after ?? [])].map(({ duration, question }) => {
    const at = waiting.findIndex((answer) => answer.question === question?.name);
    const rt = at < 0 ? 0 : waiting.splice(at, 1)[0].rt;
    return duration ?? rt;
  });
  return { display_exposures: exposures.join("|"), mistimed_displays: null };
}

/** The columns that all of these items have, with the first one's values. */
function commonColumns(items: readonly PlannedItem[]): Row {
  const entries = Object.entries(items[0]?.columns ?? {});
  return Object.fromEntries(
    entries.filter(([name]) => items.every(({ columns }) => columns?.[name] !== undefined)),
  );
}

/** Writes what an item was on one channel, and how it was answered. The row has the item's setup already. */
function writeChannel<OwnSetup extends Setup>(
  row: Item<OwnSetup>,
  channel: Channel<OwnSetup>,
  stimulus: Stimulus,
  label: Label,
  reply: Reply | null,
): void {
  const { item_type } = label;
  const response = reply?.choice.response || null;
  const { outcome, correct } = verdictOf(
    channel,
    { item_type, response, cut_short: row.cut_short },
    row,
  );
  const cells: Row = channel.name ? {} : row;
  cells.stimulus = stimulus;
  cells.correct_response = item_type === "warmup" ? null : channel.rightAnswer(item_type, row);
  cells.response = response;
  cells.input = reply?.input ?? null;
  cells.rt = reply?.rt ?? null;
  cells.outcome = outcome;
  cells.correct = correct;
  Object.assign(cells, label, channel.unansweredColumns?.(row), reply?.choice.columns);
  if (!channel.name) return;
  const nameOf = prefixedNames(channel.name);
  for (const name in cells) (row as Row)[nameOf(name)] = cells[name];
}
