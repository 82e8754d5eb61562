import {
  ANTICIPATION_MS,
  blankDuration,
  blockCount,
  byDefault,
  commonOptions,
  type Filled,
  type Given,
  keysOption,
  listOf,
  MAX_ITEMS,
  milliseconds,
  oneOf,
  optionError,
  practiceOptions,
  rule,
  type Settings,
  stimulusDuration,
  switchOr,
  wholeNumber,
} from "@jspsych-memory/core";

export const NAME = "change-detection";
export const BACKGROUND = "#808080";
/** The corners of the sRGB cube: red, green, blue, yellow, magenta, cyan, white and black. */
export const COLORS = [
  "#ff0000",
  "#00ff00",
  "#0000ff",
  "#ffff00",
  "#ff00ff",
  "#00ffff",
  "#ffffff",
  "#000000",
];
const TRIALS_IN_BLOCK = 60;

const color = rule<string, "text">(
  'a colour such as "#ff8800"',
  (value) => /^#([\da-f]{3}){1,2}$/i.test(String(value)),
  "text",
);

export const options = {
  ...commonOptions,
  /**
   * The numbers of squares, 1 to 12. They are mixed in each block. @default 4, 6 and 8
   * @form Set sizes: How many squares a trial can have, with commas. @unit squares
   */
  set_sizes: byDefault([4, 6, 8], listOf(wholeNumber(1, 12), 1, 12)),
  /**
   * The number of trials in all. Half of them have a change.
   * @form Trials: Half of them have a change. @unit trials
   */
  items: byDefault(120, wholeNumber(2, MAX_ITEMS)),
  /**
   * The blocks that the trials are shared among. @default one for every 60 trials
   * @form Blocks: People can rest between them. @unit blocks
   */
  blocks: blockCount,
  /**
   * What comes back: a `"single"` square, or the `"whole"` display.
   * @form What comes back: After the delay, people say whether a colour has changed.
   * @names single = One square; whole = All the squares
   */
  probe: byDefault("single", oneOf("single", "whole")),
  /**
   * How long the squares are shown, in ms.
   * @form Time on screen: How long the squares are shown.
   */
  sample_duration: byDefault(250, stimulusDuration),
  /**
   * The blank between the squares and the probe, in ms.
   * @form Delay: How long the colours must be held in mind.
   */
  delay_duration: byDefault(900, stimulusDuration),
  /**
   * How long the cross is shown by itself before the squares, in ms.
   * @form Fixation cross: How long it is shown before the squares.
   */
  fixation_duration: byDefault(500, stimulusDuration),
  /**
   * The blank after each answer, in ms.
   * @form Gap between trials: The empty screen after each answer.
   */
  blank_duration: byDefault(500, blankDuration),
  /**
   * Your own colours, such as `["#e69f00", "#56b4e9", "#000000"]`. The background is mid-grey. @default [eight](#colours)
   * @form Colours: Three or more, with commas. The background is mid-grey.
   * @empty eight distinct colours
   */
  colors: byDefault(COLORS, listOf(color, 3, 50)),
  /**
   * The keys for `change` and `same`.
   * @form Answer keys: Buttons on the screen work too.
   */
  keys: keysOption({ change: "f", same: "j" }),
  /** Presses faster than this many ms after the probe are ignored. 0 accepts every press. */
  min_rt: byDefault(ANTICIPATION_MS, milliseconds(0, 5000)),
  /**
   * Trials of two squares with feedback, repeated until they are passed: `true`, or an object with the settings below.
   * @form Practice: Trials of two squares with feedback, repeated until they are passed.
   */
  practice: byDefault(true, switchOr(practiceOptions)),
};

export interface ChangeDetectionOptions extends Given<typeof options> {}
export type ChangeSettings = Settings & Filled<typeof options> & { blocks: number };

const inFull = (hex: string): string =>
  (hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex).toLowerCase();

export function resolve(_: ChangeDetectionOptions, filled: Filled<typeof options>): ChangeSettings {
  const { set_sizes, items, blocks = Math.ceil(items / TRIALS_IN_BLOCK) } = filled;
  const colors = filled.colors.map(inFull);
  const refuse = (option: string, problem: string): never => {
    throw optionError(NAME, option, problem);
  };
  for (const [option, values] of Object.entries<readonly unknown[]>({ set_sizes, colors })) {
    const twice = values.find((each, at) => values.indexOf(each) < at);
    if (twice) refuse(option, `has ${twice} twice`);
  }
  if (colors.includes(BACKGROUND)) refuse("colors", `has ${BACKGROUND}, which is the background`);
  const needed = Math.ceil(Math.max(...set_sizes) / 2) + 1;
  if (colors.length < needed)
    refuse("colors", `needs at least ${needed} colours for ${Math.max(...set_sizes)} squares`);
  const fewest = 2 * Math.max(set_sizes.length, blocks);
  if (items % 2 || items < fewest)
    refuse(
      "items",
      `must be even, and at least ${fewest}, so that each set size and block has both answers`,
    );
  return { ...filled, colors, blocks };
}
