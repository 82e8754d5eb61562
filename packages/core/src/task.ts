// What a task declares. Runs, practice, simulation and signal detection follow from it.
import type { Columns, Row } from "./data/column";
import type { Phase } from "./data/identity-columns";
import type { ItemRow, Setup, Stimulus } from "./data/item-columns";
import type { StopReason, Summary } from "./data/summary-columns";
import type { Settings, Side } from "./options/common";
import type { Declared } from "./options/rules";
import type { Random } from "./random";
import type { Channel } from "./responses/channel";

export interface PlannedItem {
  /** One for each channel. */
  stimuli: readonly Stimulus[];
  /** Its own columns, and any of the block's setup that differ for it, such as a jittered blank. */
  columns?: Row;
}

export interface BlockPlan<OwnSetup extends Setup> {
  items: PlannedItem[];
  setup: OwnSetup;
}

export type Item<OwnSetup extends Setup> = ItemRow & OwnSetup & Row;

export interface ScoredBlock<OwnSetup extends Setup> {
  items: readonly Item<OwnSetup>[];
  summary: Summary & Row;
}

/** Who is playing, where a study says so. */
export interface Person {
  id: string;
  /** The same in each of their tasks and attempts. */
  seed: string;
  /** Counts participants, where the study can. */
  turn?: number;
  /** From 1, where the study has sessions. */
  session?: number;
}

/** What a task may go by in planning a block. */
export interface BlockRequest<OwnSetup extends Setup = Setup> {
  seed: string;
  person?: Person;
  /** A generator seeded by the seed, task, phase, block, attempt and purpose, and by nothing else. */
  random(...purpose: string[]): Random;
  /** From 1, within the phase. */
  block: number;
  /** From 0, within the blocks that the settings ask for. */
  index: number;
  attempt: number;
  /** The run's earlier blocks of this phase, abandoned ones too. */
  history(phase: Phase): readonly (readonly Item<OwnSetup>[])[];
  /** The last test block that counts, unless these settings give `option` a new starting value. */
  previous(option: string): ScoredBlock<OwnSetup> | undefined;
}

/** The items of one load, lag bin or category, and its own columns. */
export interface Part {
  /** With `row_type`, where that is not the task's `partType`. */
  columns: Row;
  items: ItemRow[];
}

/** What scoring needs to know about a task. It sees item rows and nothing else. */
export interface Scoring<OwnSetup extends Setup = Setup, RunScores extends Row = Row> {
  name: string;
  channels: readonly Channel<OwnSetup>[];
  headline: "balanced_accuracy" | "youden_j" | "d_prime";
  partType: "load" | "lag_bin";
  /** The task's own columns, by kind of row. */
  columns: Record<"item" | "block" | "part" | "task", Columns>;
  /** Item columns that depend on the errors made so far, this item's included. */
  progressColumns?(setup: OwnSetup, errors: number): Row;
  /** Whether this item ends its block before the planned length. */
  endsBlock?(item: Item<OwnSetup>): boolean;
  blockScores(setup: OwnSetup, block: ScoredBlock<OwnSetup>): Row;
  runScores(blocks: readonly ScoredBlock<OwnSetup>[], summary: Summary): RunScores;
  parts(items: readonly Item<OwnSetup>[]): Part[];
  /** Those of its own scores that hold for any selection of items. */
  selectionScores?(items: readonly Item<OwnSetup>[]): Row;
}

export interface HandBuilt<OwnSetup extends Setup> {
  item: PlannedItem;
  setup: OwnSetup;
  /** Where the first choice stands, if not where the run has it. */
  side?: Side;
}

/** How a task's blocks come about. */
export interface Design<OwnSettings extends Settings = Settings, OwnSetup extends Setup = Setup> {
  options: Declared;
  /** Where the first choice stands by default. */
  matchSide: Side;
  /** Checks options and fills in defaults. Whatever it returns can be planned with any seed. */
  resolve(options: unknown): OwnSettings;
  /** The next test block, or why there is none although `blocks` would allow one. */
  next(settings: OwnSettings, request: BlockRequest<OwnSetup>): BlockPlan<OwnSetup> | StopReason;
  /** `upcoming` gives the setup of the test block that follows. */
  practice(
    settings: OwnSettings & { practice: object },
    request: BlockRequest<OwnSetup>,
    upcoming: () => OwnSetup,
  ): BlockPlan<OwnSetup>;
  /** Names what a block asks of the participant, if that is to be explained where it first comes. */
  demandOf?(settings: OwnSettings, setup: OwnSetup): string | undefined;
  /** The trial parameters of a timeline that a researcher builds. */
  parameters: Declared;
  /** The item that such a trial describes, given its checked parameters and the settings in force. */
  handBuilt(trial: never, settings: OwnSettings): HandBuilt<OwnSetup>;
}

/** Everything about a task that needs no browser. */
export interface Task<
  OwnSettings extends Settings = Settings,
  OwnSetup extends Setup = Setup,
  RunScores extends Row = Row,
>
  extends Scoring<OwnSetup, RunScores>, Design<OwnSettings, OwnSetup> {
  title: string;
  /** Options that make it long enough to compare individuals: see docs/designs.md. */
  recipe: Record<string, unknown>;
  /** The option that makes it longer, and the steps in which it does. */
  length: { option: "blocks" | "items"; step: number };
  /** A methods paragraph, and then its references. */
  describe(settings: OwnSettings): string;
}

/** The items of a task with one channel. */
export function itemsOf(stimuli: readonly Stimulus[]): PlannedItem[] {
  return stimuli.map((stimulus) => ({ stimuli: [stimulus] }));
}
