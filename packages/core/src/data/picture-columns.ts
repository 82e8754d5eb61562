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
