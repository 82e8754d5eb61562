// Which stimuli the options name, and which of them share a block.
import {
  checkOwnStimuli,
  groupBy,
  optionError,
  type OwnStimulus,
  propertyOf,
  refuseSeveral,
  SPOKEN_LETTERS,
  stimulusOf,
  type Stock,
} from "@jspsych-memory/core";

import { FEWEST_STIMULI, type KINDS, NAME, type NbackOptions } from "./options";

export type StimulusKind = (typeof KINDS)[number];
type Choice = Pick<
  NbackOptions,
  "stimuli" | "words" | "images" | "sounds" | "block_by" | "zero_back_target" | "mixed_case"
>;

const OWN = ["words", "images", "sounds"] as const;
const BUILT_IN: Partial<Record<StimulusKind, string[]>> = {
  letters: [..."BCDFGHJKLMNPQRSTVWXZ"],
  digits: [..."123456789"],
  "spoken-letters": SPOKEN_LETTERS,
};

export function kindOf(choice: Choice): StimulusKind {
  return OWN.find((name) => choice[name]) ?? choice.stimuli ?? "letters";
}

export function isSound(kind: StimulusKind): boolean {
  return kind === "sounds" || kind === "spoken-letters";
}

export function isFile(kind: StimulusKind): boolean {
  return kind === "images" || kind === "sounds";
}

export function entriesOf(choice: Choice): readonly OwnStimulus[] {
  return choice.words ?? choice.images ?? choice.sounds ?? BUILT_IN[kindOf(choice)]!;
}

export function poolOf(choice: Choice): string[] {
  return entriesOf(choice).map(stimulusOf);
}

function groupsOf(choice: Choice): Map<unknown, OwnStimulus[]> {
  return groupBy(entriesOf(choice), (entry) => propertyOf(entry, choice.block_by ?? ""));
}

/** One for each value of `block_by`, or else one with all the stimuli. */
export function stocksOf(choice: Choice): Stock[] {
  return [...groupsOf(choice).values()].map((group) => {
    const stimuli = group.map(stimulusOf);
    const isLetters = kindOf(choice) === "letters";
    const named = choice.zero_back_target ?? (isLetters ? "X" : stimuli[0]);
    return { stimuli, named: isLetters ? named.toUpperCase() : named };
  });
}

export function checkInPool(choice: Choice, option: string, stimuli: readonly string[]): void {
  const pool = new Set(poolOf(choice));
  const stray = stimuli.find((each) => !pool.has(choice.mixed_case ? each.toUpperCase() : each));
  if (stray !== undefined)
    throw optionError(NAME, option, `has "${stray}", which is not among the ${kindOf(choice)}`);
}

function checkGroups(choice: Choice): void {
  for (const [value, group] of groupsOf(choice)) {
    if (value === null)
      throw optionError(
        NAME,
        "block_by",
        `is "${choice.block_by}", which "${stimulusOf(group[0])}" does not have`,
      );
    if (group.length < FEWEST_STIMULI)
      throw optionError(
        NAME,
        "block_by",
        `needs ${FEWEST_STIMULI} stimuli of each kind, and "${value}" has ${group.length}`,
      );
  }
}

export function checkStimuli(choice: Choice): void {
  refuseSeveral(NAME, choice, ["stimuli", ...OWN]);
  // One target could not belong to every block's kind.
  refuseSeveral(NAME, choice, ["block_by", "zero_back_target"]);
  const kind = kindOf(choice);
  if (choice.mixed_case && kind !== "letters")
    throw optionError(NAME, "mixed_case", `is for letters, and these are ${kind}`);
  checkOwnStimuli(NAME, kind, entriesOf(choice), (stimulus) =>
    kind === "words" ? stimulus.normalize().trim().toLowerCase() : stimulus,
  );
  if (choice.block_by) checkGroups(choice);
  checkInPool(choice, "zero_back_target", [String(stocksOf(choice)[0].named)]);
}
