import { prefixed, type Row } from "./data/column";
import type { Label, Setup } from "./data/item-columns";
import type { PooledSummary, Summary } from "./data/summary-columns";
import { joinMethods } from "./methods";
import type { Settings } from "./options/common";
import { type ObserverOptions, resolveObserver } from "./responses/observer";
import { Run } from "./run/run";
import { simulateRun } from "./run/simulate";
import { scoreParts, scoreRun } from "./scoring/score";
import { type Rows, selectItems } from "./scoring/select-items";
import type { Item, Task } from "./task";

export type SequenceItem<Shown> = { stimulus: Shown } & Label;

/** What every task offers without a browser. */
export interface TaskUtils<Options, Entry, RunScores> {
  /** The first test block that these options give, with labels derived from its stimuli. */
  generateSequence(options?: Options): Entry[];
  /** The summary of one run, recomputed from its item rows. Other rows are ignored. */
  score(rows: Rows): PooledSummary & RunScores;
  /** The same for each load or lag bin, and then for each category. */
  scoreParts(rows: Rows): (Summary & Row)[];
  /** The item and summary rows of one simulated participant. */
  simulate(options?: Options, observer?: ObserverOptions): Row[];
  /** A methods paragraph for a paper, and then its references. A list describes a run in parts. */
  describeMethods(options?: Options | readonly Options[]): string;
}

export function createTaskUtils<
  Options,
  Entry,
  OwnSettings extends Settings,
  OwnSetup extends Setup,
  RunScores extends Row,
>(task: Task<OwnSettings, OwnSetup, RunScores>): TaskUtils<Options, Entry, RunScores> {
  return {
    generateSequence(options) {
      const run = new Run(task);
      run.begin(task.resolve(options));
      const { items, setup } = run.preview()!;
      const labellers = task.channels.map((channel) => channel.createLabeller(setup, []));
      return items.map(({ stimuli, columns }) => {
        const parts = task.channels.map(({ name }, at) => {
          const { item_type, lag } = labellers[at].label(stimuli[at], columns);
          labellers[at].remember(stimuli[at]);
          const entry = { stimulus: stimuli[at], item_type, lag };
          return name ? prefixed(name, entry) : entry;
        });
        return Object.assign({}, ...parts);
      });
    },
    score: (rows) => scoreRun(task, selectItems<Item<OwnSetup>>(task, rows)),
    scoreParts: (rows) => scoreParts(task, selectItems<Item<OwnSetup>>(task, rows)),
    simulate: (options, observer) =>
      simulateRun(task, task.resolve(options), resolveObserver(observer)),
    describeMethods: (options) =>
      joinMethods([options].flat().map((each) => task.describe(task.resolve(each)))),
  };
}
