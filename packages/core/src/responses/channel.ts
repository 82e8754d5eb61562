import type { Row } from "../data/column";
import {
  type Answer,
  channelColumns,
  type ItemRow,
  type ItemType,
  type Label,
  type Outcome,
  type Setup,
  type Stimulus,
} from "../data/item-columns";
import type { Observer } from "./observer";

/** One thing that a participant can press. */
export interface Choice {
  /** Its name in `keys`. */
  name: string;
  response: Answer;
  /** What else the row records of it, such as a rating. */
  columns?: Row;
}

/** Remembers the stimuli shown, and labels the next one from them. */
export interface Labeller {
  /** `columns` are the item's own. */
  label(stimulus: Stimulus, columns?: Row): Label;
  remember(stimulus: Stimulus): void;
}

export type Judged = Pick<ItemRow, "item_type" | "response" | "cut_short">;

/** A second question, asked of each item that has been answered. Its time is `confidence_rt`. */
export interface FollowUp {
  /** Their names are the same after any answer. */
  choices(answer: Answer): Choice[];
  choose(evidence: number, observer: Observer): string;
}

/** One stream of stimuli within a task, and the answers to it. Most tasks have one. */
export interface Channel<OwnSetup extends Setup = Setup> {
  /** Leads its columns' names in a task with several channels. */
  name?: string;
  answers: readonly Answer[];
  /** `earlier` are its stimuli in the run's earlier test blocks. */
  createLabeller(setup: OwnSetup, earlier: readonly Stimulus[]): Labeller;
  /** From the most "yes" to the most "no". */
  choices(setup: OwnSetup): Choice[];
  rightAnswer(itemType: Exclude<ItemType, "warmup">, setup: OwnSetup): Answer;
  /** Null for an item that is not scored: warm-up, or one taken away before it was answered. */
  judge(item: Judged, setup: OwnSetup): Outcome | null;
  /** The name of the choice that this evidence leads to. One that is not on offer means silence. */
  choose(evidence: number, observer: Observer, setup: OwnSetup): string;
  followUp?(setup: OwnSetup): FollowUp | undefined;
  /** The columns that its choices fill in, as they are without an answer. */
  unansweredColumns?(setup: OwnSetup): Row | undefined;
}

/** With three answers, a non-target can be rightly not called a target, and still be misjudged. */
export function verdictOf<OwnSetup extends Setup>(
  channel: Pick<Channel<OwnSetup>, "judge" | "rightAnswer">,
  item: Judged,
  setup: OwnSetup,
): Pick<ItemRow, "outcome" | "correct"> {
  const outcome = channel.judge(item, setup);
  const { item_type, response } = item;
  if (!outcome || item_type === "warmup") return { outcome, correct: null };
  const correct =
    response === null
      ? outcome === "correct_rejection"
      : response === channel.rightAnswer(item_type, setup);
  return { outcome, correct };
}

/** Whether the item has been shown before, in the way that the task asks about. */
export function isRepeat(itemType: ItemType): boolean {
  return itemType === "target" || itemType === "vigilance";
}

/** Making these names afresh would take most of the time of scoring. */
const namesOnChannel = new Map<string, string[][]>();

/** An item's row as one channel sees it: with that channel's columns under their plain names. */
export function seenBy<Item extends ItemRow>({ name }: Pick<Channel, "name">, item: Item): Item {
  if (!name) return item;
  const row = { ...item } as Row;
  if (!namesOnChannel.has(name))
    namesOnChannel.set(
      name,
      Object.keys(channelColumns).map((plain) => [plain, `${name}_${plain}`]),
    );
  for (const [plain, own] of namesOnChannel.get(name)!) row[plain] = row[own];
  return row as unknown as Item;
}

interface YesNo<OwnSetup extends Setup> extends Pick<Channel<OwnSetup>, "name" | "createLabeller"> {
  yes: Answer;
  no: Answer;
  silence: "no" | "unanswered";
  /** Whether only the "yes" can be pressed. */
  isGoNoGo?(setup: OwnSetup): boolean;
}

export function yesNoJudge({
  yes,
  no,
  silence,
}: Pick<YesNo<Setup>, "yes" | "no" | "silence">): (item: Judged) => Outcome | null {
  return ({ item_type, response, cut_short }) => {
    if (item_type === "warmup" || (response === null && cut_short)) return null;
    const isTarget = isRepeat(item_type);
    if (response === yes) return isTarget ? "hit" : "false_alarm";
    if (response === no || (response === null && silence === "no"))
      return isTarget ? "miss" : "correct_rejection";
    return "unanswered";
  };
}

export function yesNoRules(
  rules: Parameters<typeof yesNoJudge>[0],
): Pick<Channel, "judge" | "rightAnswer"> {
  return {
    judge: yesNoJudge(rules),
    rightAnswer: (kind) => (isRepeat(kind) ? rules.yes : rules.no),
  };
}

export function yesNoChannel<OwnSetup extends Setup>(rules: YesNo<OwnSetup>): Channel<OwnSetup> {
  const { name, yes, no } = rules;
  const both = [
    { name: name ?? yes, response: yes },
    { name: no, response: no },
  ];
  return {
    name,
    answers: [yes, no],
    createLabeller: rules.createLabeller,
    choices: (setup) => (rules.isGoNoGo?.(setup) ? both.slice(0, 1) : both),
    choose: (evidence) => both[evidence > 0 ? 0 : 1].name,
    ...yesNoRules(rules),
  };
}
