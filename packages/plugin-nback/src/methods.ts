import { describeBlank, describeLoads } from "@jspsych-memory/core";

import type { NbackSettings } from "./options";
import { isSound, kindOf, poolOf, type StimulusKind, stocksOf } from "./stimuli";

const NOUNS: Record<StimulusKind, string> = {
  letters: "consonant",
  digits: "digit",
  "spoken-letters": "spoken consonant",
  words: "word",
  images: "picture",
  sounds: "sound",
};

function describeItem(settings: NbackSettings): string {
  const { stimulus_duration, blank_duration, fixation, mixed_case, block_by } = settings;
  const kind = kindOf(settings);
  const which = `On each item one of ${poolOf(settings).length} ${NOUNS[kind]}s`;
  const blank = describeBlank(blank_duration);
  return [
    isSound(kind)
      ? `${which} was played, and the next came after ${stimulus_duration} ms and a further ${blank}.`
      : `${which} was shown for ${stimulus_duration} ms, followed by ${blank} of ${fixation ? "a fixation cross" : "a blank screen"}.`,
    kind === "spoken-letters" && "The voice was synthetic.",
    isSound(kind) &&
      settings.sound_check &&
      "Participants first passed a check that they could tell the sounds apart.",
    mixed_case && "Letters were in upper or lower case, which was to be ignored.",
    block_by &&
      `The stimuli of a block shared their ${block_by}, whose ${stocksOf(settings).length} values came in random order.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function describe(settings: NbackSettings): string {
  const kind = kindOf(settings);
  const named = stocksOf(settings).map((stock) => `“${stock.named}”`);
  return describeLoads(settings, {
    task: "an n-back task",
    stimulus: NOUNS[kind],
    repeated: isSound(kind) ? "played" : "shown",
    item: describeItem(settings),
    zeroBackTarget: named.join(" or "),
  });
}
