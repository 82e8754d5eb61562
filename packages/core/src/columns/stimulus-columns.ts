import { byDefault, trueOrFalse } from "../options/rules";
import type { Columns } from "./column";

/** What the picture presenter measures, for any task that wants it. */
export const pictureColumns = {
  /** The picture's width as it was shown. Null if: a word, or simulated without a screen. */
  shown_width: { type: "integer", unit: "CSS pixels", nullable: true, beside: "shown_height" },
  /** Its height. Null if: a word, or simulated without a screen. */
  shown_height: { type: "integer", unit: "CSS pixels", nullable: true, beside: "shown_height" },
} as const satisfies Columns;

/** An item's columns until the screen has measured it. */
export const UNMEASURED_PICTURE = { shown_width: null, shown_height: null };

// What any task with sounds declares.

/** The consonants that come with the suite as sounds. */
export const SPOKEN_LETTERS = ["C", "H", "K", "L", "Q", "R", "S", "T"];

export const soundOptions = {
  /**
   * With sounds: first checks that the participant can hear them and tell them apart.
   * @form Check the sound first: With sounds, checks that people can hear them and tell them apart.
   */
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
