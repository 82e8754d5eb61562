// What a task declares to the study, the report and Build, so that none of them has to know it.
import type { Cell, Row } from "../columns/column";

/** A column that a report can be about. */
export interface Measure {
  title: string;
  digits: number;
  /** Which way is better. Null for a measure of bias or strategy, where neither is. */
  better: "higher" | "lower" | null;
  chance?: number;
  /** The values that it can take, at which a drawn interval stops. */
  limits?: readonly [number, number];
  /** Levels that share their items of one of these types, as conditions share new items, are not compared on it. */
  needsOwn?: readonly string[];
  /** It is this other measure, taken of these types of item alone. */
  restricts?: { measure: string; types: readonly string[] };
  /** Whether a report on a run with these scores leads with this measure, in place of the task's headline. */
  leads?(scores: Row): boolean;
  /** For split-half reliability, where the measure is not one of signal detection. */
  split?: SplitRule;
}

/** How a measure follows from any half of a run's items. */
export interface SplitRule {
  /**
   * An item's value, and the stratum whose items the halves share evenly. Without a stratum, the halves are the earlier and
   * the later items. Undefined where the run cannot be split.
   */
  entryOf(item: Row): { stratum?: Row; value: number } | undefined;
  /** Gives the score of a half from its mean in each stratum. By default it is the mean of all its items. */
  scorerFor?(strata: readonly Row[]): (means: readonly number[]) => number;
}

export type Measures = Record<string, Measure>;

export const RATE = { digits: 2, limits: [0, 1], better: "higher" } as const;
export const ERROR_RATE = { ...RATE, better: "lower" } as const;

/** Something that varies between the items of one run, and that the report splits by. */
export interface Factor {
  /** What the report calls it, and another name for it in `--by`. */
  title: string;
  appliesTo(items: readonly Row[]): boolean;
  /** No score mixes its levels. Otherwise it is looked at beside the run's whole score. */
  isAlwaysApart?: boolean;
  /** Its levels follow each other in time, and may lie in sessions of their own, as delayed tests do. */
  isOverTime?: boolean;
  /** Each item's level, where that is no column of the rows. */
  levelsOf?(items: readonly Row[]): Cell[];
  /** Where the levels were not planned, they hold too few items for more than this measure. */
  roughMeasure?(items: readonly Row[]): string | undefined;
  /** Its column, where a run's options choose it. Undefined if they leave the factor out. */
  columnOf?(options: Record<string, unknown>): string | undefined;
  /** The option that names the property of the stimuli that it comes from. */
  propertyOption?: string;
}

/** How a task's difficulty follows the participant. */
export interface Adaptation {
  /** The item column that holds the difficulty, and the option that sets where it starts. */
  column: string;
  title: string;
  /** The column of the task row that holds the difficulty that would come next. */
  next: string;
  /** Adapting evens out accuracy, so this takes the headline's place. */
  measure: string;
  appliesTo(item: Row): boolean;
  /** The option that turns adapting on. */
  option: string;
  /** The option with which a run starts where the last one ended, without a study's help. */
  rememberOption?: string;
}

/** What tells one design from another. Stored ids depend on it: add, and never change. */
export interface DesignTraits {
  /** The task's own options that differ between people by intent, or touch no scored item. */
  incidental?: readonly string[];
  /** The item columns that a run without recorded options is known by. */
  columns?: readonly string[];
  /** More of them, which count only where the difficulty does not adapt. */
  difficultyColumns?: readonly string[];
}

/** What a study hands from one session of the task to the next. */
export interface Carried {
  /** Whole-number columns of the task row. A task function finds them in `previous`. */
  columns?: readonly string[];
  /** Its stimuli must not be met again. They are kept through a reload, and as `previous.words`. */
  stimuli?: boolean;
  /** The option that leaves stimuli out of its pool. */
  excludeOption?: string;
}

/** A task of a study, by its name. */
export interface PlacedTask {
  task: string;
  options: Record<string, unknown>;
}

/** What Build needs beyond the options' own rules. */
export interface FormHints {
  /** The options that are in view, in this order. The others are under "More settings". */
  basic: readonly string[];
  /** Shared options that this task refuses. */
  hidden?: readonly string[];
  /** The option that, unless it is false, has the task's instructions say that memory will be tested. */
  announcesTest?: string;
  /** The values of `role` with which a pool says what is studied, and what is new in the test. */
  roles?: { studied: string; fresh: string };
  /** Whether the task rotates its own pool by `turn`. */
  takesTurn?(options: Record<string, unknown>): boolean;
  /** Whether it shares a list with another task of the study, so that their order matters. */
  needsOthers?(options: Record<string, unknown>): boolean;
  /** Throws if it lacks something among the tasks that a participant does before it. */
  checkAfter?(options: Record<string, unknown>, earlier: readonly PlacedTask[]): void;
  /** Its `utils` have `readPool`, so a study can hold its pool as a sheet. */
  readsSheets?: boolean;
  /** What it does in a session, in a few words, where that differs between sessions. Empty if it does nothing. */
  inSession?(options: Record<string, unknown>, session: number): string | undefined;
}

/** How `plan` makes a task longer. */
export interface LengthOption {
  option: string;
  step: number;
  most: number;
  /** Options that settle the length. */
  fixedBy: readonly string[];
  /** Options that have to be set with it. */
  along?: Record<string, unknown>;
}

/**
 * Where an answer belongs to no one item, as in free recall, a run is split by what was to be
 * remembered, and not by its test rows.
 */
export interface Units {
  /** One row for each thing to be remembered, with its columns. `items` are a run's, of every phase. */
  of(items: readonly Row[]): Row[];
  /** The measures that hold for any selection of units. */
  score(units: readonly Row[]): Row;
  curves?: readonly Curve[];
  /** The same thing can be tested several times. */
  mayRepeat?: boolean;
}

/** A figure of one column of a task's parts against another. */
export interface Curve {
  title: string;
  partType: string;
  x: string;
  xTitle: string;
  y: string;
  yTitle: string;
  /** Only parts with an `x` within these are drawn. */
  xRange?: readonly [number, number];
}

/** Another tool's table of events, which `score` reads and writes. */
export interface Exchange {
  name: string;
  /** By these its header is known. The first holds the participant. */
  columns: readonly string[];
  /** The column that holds stimuli. */
  stimulusColumn: string;
  /**
   * One participant's rows as one run's items, each with the index of the row that it came from. `pool`
   * has every stimulus that anyone studied, in lower case.
   */
  read(rows: readonly Row[], pool: ReadonlySet<string>): { item: Row; index: number }[];
  /** Whether a row of the table is of something studied. */
  isStudied(row: Row): boolean;
  /** A run's items as such rows, but for the participant. */
  write(items: readonly Row[]): Row[];
}

/** Typed answers that the researcher may want to decide on. */
export interface Corrections {
  /** Those of a run's items that matched nothing, each with the word that lenient scoring takes it for. */
  unmatched(
    items: readonly Row[],
  ): { answer: string; suggestion: string | null; studied: string }[];
  /** Copies of the items that are scored by the decisions, from answer to studied word. Null says that it is none. */
  apply<Item extends Row>(
    items: readonly Item[],
    decisions: ReadonlyMap<string, string | null>,
  ): Item[];
  /** Whether the release that stored these items scored one of them otherwise, so that its summary must differ. */
  followedOlderRule(items: readonly Row[]): boolean;
}

/** What a test item's label says of the participant's past, which their other files can contradict. */
export interface LabelClaim {
  /** They had met none of these. */
  unmet: readonly string[];
  /** Where the browser could not tell: they had studied all of these, under the item's `encoding`. */
  studied?: readonly string[];
  /** Its row does not say which studied items it rests on, so it stands or falls with its list. */
  restsOnList?: boolean;
}

export interface LabelCheck {
  /** Its own columns that a claim rests on. */
  columns: readonly string[];
  claimOf(item: Row): LabelClaim | undefined;
  /** The column that says whether a studied item was on screen. */
  shownColumn?: string;
}

/** What a run's test rows need from the same person's earlier runs of the task, which may be in other files. */
export interface RunHistory<Facts = unknown> {
  /** What a later run may need of these items. It has to survive JSON. */
  factsOf(items: readonly Row[]): Facts | undefined;
  isNeededBy(items: readonly Row[]): boolean;
  /** Copies of the items that take up the `earlier` facts, and the stimuli that those show were never studied. */
  apply<Item extends Row>(
    items: readonly Item[],
    earlier: readonly Facts[],
  ): { items: Item[]; unseen?: string[] };
}

/** For a task that errors can end, so that weaker people give fewer answers. */
export interface ErrorLimit {
  /** Whether the run that this item is from has such a limit. */
  appliesTo(item: Row): boolean;
  /** What a comparison takes in place of the scores that a short run lacks. Leaving such runs out would leave out the weakest. */
  shortRunScores(items: readonly Row[], scores: Row): Row | undefined;
}

/** What makes a run's design, and what the run hands on to the next session. */
export interface CarryOver {
  adaptation?: Adaptation;
  traits?: DesignTraits;
  carries?: Carried;
}

/** What the analysis and Build read of a task. */
export interface TaskMetadata {
  /** The task's own measures, beyond those of its scorer. */
  measures?: Measures;
  /** By their columns. */
  factors?: Record<string, Factor>;
  /** What each of the task's own quality flags says of a participant. */
  flags?: Record<string, string>;
  /** For a task whose designs measure different things. The `column` of the task row tells which, and so does `of` from the options. */
  variants?: {
    column: string;
    titles: Record<string, string>;
    of(options: Record<string, unknown>): string;
  };
  /** The name of the composite that a report makes of three or more such tasks, unless the researcher names their own. */
  battery?: string;
  errorLimit?: ErrorLimit;
  /** Given where it is worth asking which stimuli are remembered best. Says whether an item counts. */
  ranksStimulus?(item: Row): boolean;
  labels?: LabelCheck;
  history?: RunHistory;
  units?: Units;
  exchange?: Exchange;
  corrections?: Corrections;
  /** Options that make the task long enough to compare individuals: see docs/tasks/designs.md. */
  recipe: Record<string, unknown>;
  length: LengthOption;
  form: FormHints;
}
