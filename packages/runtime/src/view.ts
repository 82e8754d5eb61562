import type {
  Block,
  BlockRow,
  Choice,
  Content,
  Item,
  Layout,
  Row,
  Run,
  Settings,
  Setup,
  Stimulus,
  Task,
  TaskRow,
} from "@jspsych-memory/core";

import type { Locale } from "./locale";
import type { TaskText } from "./text";

/** The three types that differ from task to task. */
export interface Types {
  settings: Settings;
  setup: Setup;
  text: TaskText;
}

/** What any screen is drawn from. */
export interface RunContext<T extends Types = Types> {
  view: View<T>;
  locale: Locale<T["text"]>;
  run: Run<T["settings"], T["setup"]>;
  settings: T["settings"];
  layout: Layout;
}

/** The same for a screen about a block. Before the block is opened, only its setup is known. */
export interface SetupContext<T extends Types = Types> extends RunContext<T> {
  setup: T["setup"];
  block?: Block<T["settings"], T["setup"]>;
}

export interface BlockContext<T extends Types = Types> extends SetupContext<T> {
  block: Block<T["settings"], T["setup"]>;
}

/** Shows and hides one channel's stimuli, on a board that it keeps for the whole block. */
export interface Presenter {
  /** The stimulus is probably next, at about this time. Work done here is kept out of its frame. */
  expect?(stimulus: Stimulus, time: number): void;
  /** Gives the element that stands for the stimulus. */
  show(stimulus: Stimulus): Element;
  hide(): void;
  /** Columns of the item that has just ended. */
  measure?(onset: number): Row;
  /** No item follows for now, so whatever was expected must not come. */
  rest?(): void;
}

/** Gets a task's files ready, and gives those that failed. */
export type Load = (onProgress: (share: number) => void) => Promise<string[]>;

/** How a task looks. The runtime decides when each part is drawn. */
export interface View<T extends Types = Types> {
  text: T["text"];
  css: string;

  /** One for each channel. */
  presenters(context: SetupContext<T>, board: HTMLElement): Presenter[];
  /** What must be loaded before any of these settings' items is shown. */
  load?(context: RunContext<T>): Load | undefined;
  question(context: SetupContext<T>): string;
  /** By default `yes_label` for the first choice, and `no_label` for the other. */
  label?(context: SetupContext<T>, choice: Choice): string;
  /** The line shown during warm-up items. */
  warmup?(context: SetupContext<T>): string;
  /** Fills the space under the board, and gives the function that keeps it up to date. */
  progress?(
    context: BlockContext<T>,
    root: HTMLElement,
  ): ((isAnswered: boolean) => void) | undefined;

  /** The pages before the one on how to answer. */
  instructions(context: SetupContext<T>): Content[];
  /** The pages before a later block that asks something new. */
  introduction?(context: SetupContext<T>): Content[];
  /** What the last page says about pace and silence. */
  answerRules(context: SetupContext<T>): Content;
  /** What the start screen adds to the question. */
  briefing?(context: SetupContext<T>): Content;
  /** Explains an error just made in practice. `item` is as the channel at that index sees it. */
  feedback(context: BlockContext<T>, item: Item<T["setup"]>, channel: number): Content;
  /** A screen after a test block, if there is to be one. */
  review?(context: BlockContext<T>, row: BlockRow): Content;
  /** Leads the results, in place of the sentence and bars that any task has. */
  overview?(context: RunContext<T>, row: BlockRow): Content;
  /** The statistics that follow. */
  details(context: RunContext<T>, row: TaskRow): Content;
}

/** A task's rules and looks: all that the runtime needs to make its plugin and timelines. */
export interface Declaration<T extends Types = Types> {
  task: Task<T["settings"], T["setup"]>;
  view: View<T>;
  /** Adjusts the settings as a part begins. `shownBefore` are the stimuli of a run cut by a reload. */
  beforeRun?(settings: T["settings"], shownBefore: readonly string[]): T["settings"];
  afterTestBlock?(settings: T["settings"], row: BlockRow): void;
}
