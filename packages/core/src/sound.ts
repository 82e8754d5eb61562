// What any task with sounds declares.
import type { Columns } from "./data/column";
import { byDefault, trueOrFalse } from "./options/rules";

/** The consonants that come with the suite as sounds. */
export const SPOKEN_LETTERS = ["C", "H", "K", "L", "Q", "R", "S", "T"];

export const soundOptions = {
  /** With sounds: first checks that the participant can hear them and tell them apart. */
  sound_check: byDefault(true, trueOrFalse),
};

export const soundColumns = {
  /**
   * When the sound was due to leave the device, by the browser's account, on the clock of `onset`.
   * Null if: no sound, or one that could not be played.
   */
  sound_onset: { type: "number", unit: "ms", nullable: true },
  /** The output delay that the browser reported, and that was allowed for. Null if: no sound. */
  sound_latency: { type: "number", unit: "ms", nullable: true },
} as const satisfies Columns;

/** Part of a block's setup, so that a row has these columns even where nothing measured them. */
export const NO_SOUND = { sound_onset: null, sound_latency: null };
