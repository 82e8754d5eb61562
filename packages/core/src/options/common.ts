// The options and trial parameters that every task has.
import type { Cell } from "../columns/column";
import type { Identity } from "../columns/identity-columns";
import type { Input, Label, Stimulus } from "../columns/item-columns";
import { langOf, languagePack, languageTag } from "../text/language";
import { checkOptions } from "./check";
import { checkKeys, keyName, type Keys, swapKeys } from "./keys";
import {
  aFunction,
  byDefault,
  type Declared,
  fillDefaults,
  type Filled,
  type Given,
  isRecord,
  listOf,
  milliseconds,
  numberFrom,
  objectOf,
  oneOf,
  orNull,
  rule,
  trueOrFalse,
  wholeNumber,
} from "./rules";

export const MAX_ITEMS = 2000;
export const MAX_BLOCKS = 100;

export type Side = "left" | "right";

export interface RestEvent extends Identity {
  /** In ms on `performance.now()`. */
  time: number;
}

/** It has the block's own columns too, such as `stimulus_duration`. */
export interface BlockEvent extends RestEvent {
  /** The load, in an n-back. */
  n?: number;
}

/** It has the item's own columns too, such as `item_valence`. */
export interface ItemEvent extends BlockEvent, Label {
  [property: `item_${string}`]: Cell;
  item: number;
  stimulus: Stimulus;
  /** In a task with several streams: the one that this is about. */
  stream?: string;
}

export interface ResponseEvent extends ItemEvent {
  response: string;
  input: Input;
  rt: number;
}

export const seedRule = rule<string | number>(
  "text or a number",
  (value) => Number.isFinite(value) || (typeof value === "string" && value !== ""),
);
// The lower limit catches a duration given in seconds.
export const stimulusDuration = milliseconds(16, 600_000);
const zeroOrDuration = rule<number, "number">(
  "0, or a number from 16 to 600000",
  (value) => value === 0 || (typeof value === "number" && value >= 16 && value <= 600_000),
  "number",
);

export const blankDuration: typeof zeroOrDuration = { ...zeroOrDuration, unit: "ms" };

export const languageOptions = {
  /** Your own wording for any of the texts in `utils.text`. @default English */
  text: rule<Record<string, string | undefined>, "object">(
    "an object of strings",
    isRecord,
    "object",
  ),
  /**
   * The language code of your own `text`, if you use no language pack. It sets the writing direction, the number format
   * and the plurals.
   */
  lang: byDefault("en", languageTag),
  /** A [language pack](languages.md). It sets `lang`, the texts and the default words. */
  language: languagePack,
};

const callbackOptions = {
  /** A [callback](options.md#callbacks) for when a stimulus appears. */
  on_stimulus_onset: aFunction<(event: ItemEvent) => void>(),
  /** A callback for when a stimulus is removed. */
  on_stimulus_offset: aFunction<(event: ItemEvent) => void>(),
  /** A callback for the first answer to an item. */
  on_response: aFunction<(event: ResponseEvent) => void>(),
};

const isClassName = (value: unknown): boolean => typeof value === "string" && /^\S+$/.test(value);
/** jsPsych evaluates these anew for each trial, so a function or a timeline variable is passed on as it is. */
const isDeferred = (value: unknown): boolean => typeof value === "function" || isRecord(value);

/** The parameters that every trial of a task inherits. They are no part of its design, and are not recorded. */
export const inheritedOptions = {
  /** [Your own columns](embedding.md#your-own-columns), for every row of the task. */
  data: rule<Record<string, unknown>, "object">("an object of columns", isDeferred, "object"),
  /** A class name, or a list of them, for jsPsych's display during the task. */
  css_classes: rule<string | readonly string[]>(
    "a class name without spaces, or a list of them",
    (value) => isDeferred(value) || [value].flat().every(isClassName),
  ),
};

export const practiceOptions = {
  /**
   * Items in a practice block.
   * @form Length of the practice: How many items one try has. @unit items
   */
  items: byDefault(12, wholeNumber(6, 200)),
  /**
   * The balanced accuracy needed to pass. It must be above 0.5.
   * @form Pass mark: The accuracy needed to go on, where 0.5 is guessing. @unit (0 to 1)
   */
  criterion: byDefault(0.75, numberFrom(0.51, 1)),
  /**
   * How many tries a participant gets. The test follows even if they fail them all.
   * @form Most tries: The test follows even if every try is failed. @unit tries
   */
  attempts: byDefault(3, wholeNumber(1, 20)),
};

export const commonOptions = {
  /**
   * Any word or number. The same seed gives the same sequence of items. It is always recorded. @default random
   * @form One random order for everyone: Type any word to fix it. Items that the study rotates between people still rotate.
   * @empty each person has their own
   */
  seed: seedRule,
  /**
   * Whether the Match or Seen button is on the `"left"` or the `"right"`. The default keys change sides with it. Give all the
   * tasks of a study the same side. @default depends on the task
   * @form Side of the yes button: Where Match or Seen stands. Keep it the same in all your tasks.
   */
  match_side: oneOf("left", "right"),
  /**
   * `true` swaps the keys and buttons for about half of the participants, and `"swapped"` for everyone. The column
   * `keys_swapped` records it.
   * @form Swap the answer keys: Swapping them for half of the people cancels out a preferred hand.
   * @names false = For nobody; true = For half of the people; swapped = For everyone
   */
  counterbalance: byDefault(false, oneOf<boolean | "swapped">(true, false, "swapped")),
  /**
   * Shows the instruction pages.
   * @form Show the instructions: Untick it only for people who already know the task.
   */
  show_instructions: byDefault(true, trueOrFalse),
  /**
   * Shows a start screen and a countdown before each block.
   * @form Count down before each block: A start screen and a countdown let people get ready.
   */
  show_start: byDefault(true, trueOrFalse),
  /**
   * Shows participants their results. The scores are saved either way.
   * @form Show people their score: The scores are saved either way.
   */
  show_results: byDefault(true, trueOrFalse),
  ...languageOptions,
  /**
   * The key that a scanner sends. Each test block waits for it, or with a fixed `schedule` only the first block.
   * @form Scanner trigger key: The task waits for this key before it starts.
   */
  trigger_key: keyName,
  ...callbackOptions,
  /** A callback for when a block's first stimulus appears. */
  on_block_start: aFunction<(event: BlockEvent) => void>(),
  /** A callback for when a block's last item is over. */
  on_block_end: aFunction<(event: BlockEvent) => void>(),
  ...inheritedOptions,
  /** Called once before the task, with its options, which it may change. */
  on_start: aFunction<(options: Record<string, unknown>) => void>(),
  /** Called once with the task's row, which has [its scores](embedding.md#getting-the-score). */
  on_finish: aFunction<(row: Record<string, unknown>) => unknown>(),
  /** jsPsych extensions for the item trials. */
  extensions: listOf(rule<object>("an object with a type", isRecord), 0, 20),
};

export const blockOptions = {
  /**
   * A rest between blocks that cannot be skipped, in ms.
   * @form Rest between blocks: A pause that cannot be skipped.
   */
  rest_duration: byDefault(0, milliseconds(0, 600_000)),
  /** A callback for when a rest begins. */
  on_rest_start: aFunction<(event: RestEvent) => void>(),
  /** A callback for when a rest is over. */
  on_rest_end: aFunction<(event: RestEvent) => void>(),
  /**
   * With `"restart"`, a block starts again if the participant switches to another tab or window. The interrupted block is
   * saved, but not scored. With `"continue"`, the block is only flagged.
   * @form If someone leaves the window: What happens to a block in which they switch to another tab.
   * @names continue = Go on, and flag the block; restart = Start the block again
   */
  on_interruption: byDefault("continue", oneOf("continue", "restart")),
  /** How often one block may be restarted. After that, an interruption only flags the block. */
  max_restarts: byDefault(2, wholeNumber(1, 10)),
};

export const blockCount = wholeNumber(1, MAX_BLOCKS);

export const commonParameters = {
  /** Any name or number. History starts afresh when it changes, or when a setting such as `n` does. */
  block: byDefault(
    1,
    rule("anything", () => true),
  ),
  /** `true` starts a new block with this item. */
  first: byDefault(false, trueOrFalse),
  /** The block's length, so that its row can say whether it was complete. */
  block_items: orNull(wholeNumber(1, MAX_ITEMS)),
  ...languageOptions,
  ...callbackOptions,
};

/** What a run and the runtime read of any task's options, once checked and filled in. */
export interface Settings extends Omit<Filled<typeof commonOptions>, "counterbalance"> {
  counterbalance?: boolean | "swapped";
  keys: Keys;
  practice?: false | Filled<typeof practiceOptions>;
  blocks?: number;
  on_interruption?: "continue" | "restart";
  max_restarts?: number;
  rest_duration?: number;
  on_rest_start?(event: RestEvent): void;
  on_rest_end?(event: RestEvent): void;
  schedule?: "by_block" | "fixed";
  cue_duration?: number;
  hide_buttons?: boolean;
  hide_question?: boolean;
  min_rt?: number;
  reuse_items?: boolean;
  /** Set by a study that shares the pool out: its size, and how many forms were rotated. Null if they were drawn at random. */
  pool_share?: { pool: number; forms: number | null };
  /** What a study knows of the run's items. It is never recorded. */
  deal?: {
    /** The options as they were before the run's own items took the pool's place. */
    recorded?: Record<string, unknown>;
    /** The list was drawn by a release that split themes and did not balance forms. */
    isAsReleased?: boolean;
    /** How much of its list an earlier run showed. */
    studied?: { shown: number; isInDoubt?: boolean };
    /** Files of that list that the study no longer has. */
    missing?: readonly string[];
  };
}

/** Checks each option by itself, and fills in the defaults. */
export function resolveOptions<D extends Declared>(
  task: { name: string; matchSide: Side },
  declared: D,
  options: unknown,
): { given: Given<D>; filled: Filled<D> } {
  const given = checkOptions(task.name, objectOf(declared), options ?? {});
  const filled = fillDefaults(declared, given);
  const common = filled as unknown as Settings;
  common.lang = langOf(common);
  if (!given.keys && (common.match_side ?? task.matchSide) !== task.matchSide)
    common.keys = swapKeys(common.keys);
  checkKeys(task.name, common.keys, common.trigger_key);
  return { given, filled };
}
