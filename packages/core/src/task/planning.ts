// What a task declares so that its blocks can be planned.
import type { Row } from "../columns/column";
import type { Setup } from "../columns/item-columns";
import type { Settings, Side } from "../options/common";
import type { Declared, Filled } from "../options/rules";
import type { OwnStimulus } from "../options/stimuli";
import type { Random } from "../random";
import type { PlannedItem } from "./item";
import type { Item, ScoredBlock } from "./scoring";

export interface BlockPlan<OwnSetup extends Setup> {
  items: PlannedItem[];
  setup: OwnSetup;
  /** For the progress bar, where the clock will end the block long before its items run out. */
  likelyItems?: number;
  /** Names what the block asks of the participant. The first block with each key gets its own instructions. */
  instructionKey?: string;
  /** The block follows the one before with no screen between, since the time between them matters. */
  startsAtOnce?: boolean;
  /** Each answer is marked, and each mistake explained. By default that is done in practice. */
  feedback?: boolean;
  /** The columns that follow from an item's answer, such as the lives left. `block` does not have the item yet. */
  answerColumns?(row: Item<OwnSetup>, block: { rows: readonly Row[]; errors: number }): Row;
}

/** A block, or `"skip"` for a phase that this round lacks, or `"pool"` when no stimuli are left. */
export type NextBlock<OwnSetup extends Setup> = BlockPlan<OwnSetup> | "skip" | "pool";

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

/** What a run asks of its pool, so that a study can give it items that the person meets nowhere else. */
export interface PoolUse {
  /** The pool that it would draw on by itself. */
  entries: readonly OwnStimulus[];
  /** How many of them it takes, practice included. */
  count: number;
  /** Stimuli that it shows whatever it is dealt. */
  fixed: readonly string[];
  /** With our words: those that a study may add, and those that practice would take. */
  more?: readonly string[];
  practice?: readonly string[];
  /** The options that set its length, the main one first. */
  lengths: Record<string, unknown>;
  /** That length was fitted to the pool, and so may be fitted to a share of it. */
  isFitted?: boolean;
  /** The property that has to come out even, and the one whose values are dealt whole. */
  balanceBy?: string;
  themeBy?: string;
  /** It studies a list that a later run tests, up to this session as far as it knows. */
  testedUntil?: number;
  /** It only tests a list that an earlier run studied. */
  testsEarlierList?: boolean;
  /** It tests what this task showed, or with `true` the researcher's own trials, among `newCount` new items. */
  source?: string | true;
  newCount?: number;
}

export interface Pooling<OwnSettings extends Settings> {
  /** `given` are the options as the researcher wrote them. */
  useOf(settings: OwnSettings, given: Record<string, unknown>): PoolUse;
  /** Needed where a later run tests the list: a check number of it, and all that its study and tests show. */
  listOf?(settings: OwnSettings, person: Person): { print: number; stimuli: string[] };
}

/** All that a task may go by in planning a block. A run can be rebuilt because it goes by no more. */
export interface BlockRequest<OwnSetup extends Setup = Setup> {
  phase: string;
  isPractice: boolean;
  seed: string;
  person?: Person;
  /** A generator seeded by the seed, task, phase, block, attempt and purpose alone. The phases of practice count as one. */
  random(...purpose: string[]): Random;
  /** The round, from 1. Practice blocks have their own count. */
  block: number;
  /** From 0, within the rounds that the settings ask for. */
  index: number;
  attempt: number;
  /** Given for the first block after a reload. A block of one item has no row by then, so it needs this to draw a new item. */
  breakSeconds?: number;
  /** The rows that the page held as the run began, of any plugin. */
  before: readonly Row[];
  /** The run's earlier blocks with this `task_phase`, abandoned ones too. */
  history(phase: string): readonly (readonly Item<OwnSetup>[])[];
  /** The last test block that counts, unless these settings give `option` a new starting value. */
  previous(option: string): ScoredBlock<OwnSetup> | undefined;
  /** In practice: the setup of the test block that follows. */
  upcoming(): OwnSetup;
}

/** The test item that one of a researcher's own trials describes. */
export interface HandBuiltItem<OwnSetup extends Setup> extends Pick<
  BlockPlan<OwnSetup>,
  "setup" | "answerColumns"
> {
  item: PlannedItem;
  /** Where the first choice stands, if not where the run has it. */
  side?: Side;
}

/** The shape of a run, as far as its settings tell. */
export interface RunOutline {
  /** Each round plays the task's phases in turn. By default the `blocks` option, or else 1. */
  rounds: number;
  /** How many of the rounds have a test block. By default, all. */
  tests: number;
  /** False where the run should start again after a reload, and not go on. */
  canResume: boolean;
  /** Each new `instructionKey` gets practice of its own. */
  practisesEachInstruction: boolean;
  /** From the trigger to the end of the run, in ms, where it has a fixed schedule. */
  fixedDuration?: number;
}

export interface Planning<
  OwnSettings extends Settings = Settings,
  OwnSetup extends Setup = Setup,
  Parameters extends Declared = Declared,
> {
  options: Declared;
  /** Where the first choice stands by default. */
  matchSide: Side;
  /** Checks options and fills in defaults. Whatever it returns can be planned with any seed. */
  resolve(options: unknown): OwnSettings;
  /** Fills in what is known only as the run starts, such as the person's turn, so that it is recorded with the options. */
  atStart?(settings: OwnSettings, person?: Person): OwnSettings;
  /** Whether a run goes on with the list of the task's last run on the page, and so takes that run's seed by default. */
  continuesList?(settings: OwnSettings): boolean;
  /** Given where the task shows words, pictures or sounds. */
  pool?: Pooling<OwnSettings>;
  outline?(settings: OwnSettings): Partial<RunOutline>;
  /** Asked for each phase in turn, in each round. */
  next(settings: OwnSettings, request: BlockRequest<OwnSetup>): NextBlock<OwnSetup>;
  /** The same for a round of practice, which is repeated until its test is passed. Needed with a `practice` option. */
  practice?(
    settings: OwnSettings & { practice: object },
    request: BlockRequest<OwnSetup>,
  ): BlockPlan<OwnSetup> | "skip";
  /** Lets a researcher build a timeline in which each trial is an item. */
  handBuilt?: {
    parameters: Parameters;
    /** `settings` are those in force in the run. */
    itemOf(trial: Filled<Parameters>, settings: OwnSettings): HandBuiltItem<OwnSetup>;
  };
}

export function outlineOf<OwnSettings extends Settings>(
  task: Pick<Planning<OwnSettings>, "outline">,
  settings: OwnSettings,
): RunOutline {
  const {
    rounds = settings.blocks ?? 1,
    tests = rounds,
    canResume = true,
    practisesEachInstruction = false,
    fixedDuration,
  } = task.outline?.(settings) ?? {};
  return { rounds, tests, canResume, practisesEachInstruction, fixedDuration };
}
