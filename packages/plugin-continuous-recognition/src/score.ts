import {
  type Columns,
  type Item,
  type Label,
  type Labeller,
  type Part,
  type RowOf,
  type ScoredBlock,
  type Scoring,
  type Setup,
  type Stimulus,
  yesNoChannel,
} from "@jspsych-memory/core";

import type { LagBin } from "./lists/lag-layout";
import { NAME } from "./options";

const setupColumns = {
  /** What kind of stimulus was shown. */
  stimulus_type: { type: ["word", "image"] },
  /** Lives at the start. Null if: played without lives. */
  lives: { type: "integer", nullable: "required" },
  /** The design's lag bins, such as `2 to 9`, joined by a vertical bar. Null if: no bins. */
  lag_bins: { type: "text", nullable: "required" },
} as const satisfies Columns;

const endColumns = {
  /** Lives left afterwards. Null if: played without lives. */
  lives_left: { type: "integer", nullable: "required" },
  /**
   * What ended the run: the last life, the last item, or something else. Null if: hand-built
   * timeline with lives to spare.
   */
  end_reason: { type: ["lives", "deck", "unfinished"], nullable: true },
} as const satisfies Columns;

export const columns = {
  item: {
    /** The word, or the image's URL. */
    stimulus: { type: "text" },
    /** Which showing of this stimulus it is, from 1. */
    presentation: { type: "integer" },
    /** Lives left after this item. Null if: played without lives. */
    lives_left: endColumns.lives_left,
    ...setupColumns,
  },
  block: endColumns,
  part: {
    /** The bin's shortest lag. */
    lag_min: { type: "integer", unit: "items" },
    /** The bin's longest lag. */
    lag_max: { type: "integer", unit: "items" },
  },
  task: endColumns,
} as const satisfies Record<string, Columns>;

export type RecognitionSetup = Setup & RowOf<typeof setupColumns>;
export type RecognitionScores = RowOf<typeof endColumns>;

/** A stimulus from an earlier part of the run has been seen too. */
function createLabeller(_setup: Setup, earlier: readonly Stimulus[]): Labeller {
  const shown = new Map<string, { position: number; times: number }>();
  let position = 0;
  // "é" has two encodings, and a participant cannot tell them apart.
  const keyOf = (stimulus: Stimulus): string => String(stimulus).normalize();
  const labeller: Labeller = {
    label(stimulus): Label & { presentation: number } {
      const latest = shown.get(keyOf(stimulus));
      return latest
        ? { item_type: "target", lag: position - latest.position, presentation: latest.times + 1 }
        : { item_type: "filler", lag: null, presentation: 1 };
    },
    remember(stimulus) {
      const times = (shown.get(keyOf(stimulus))?.times ?? 0) + 1;
      shown.set(keyOf(stimulus), { position: position++, times });
    },
  };
  earlier.forEach(labeller.remember);
  return labeller;
}

/** "2 to 9" rather than "2-9", which a spreadsheet would turn into a date. */
export function writeBins(bins: readonly LagBin[]): string {
  return bins.map(({ min, max }) => `${min} to ${max}`).join("|");
}

export function livesLeft({ lives }: RecognitionSetup, errors: number): number | null {
  return lives === null ? null : Math.max(0, lives - errors);
}

function endOf(
  setup: RecognitionSetup,
  { summary }: ScoredBlock<RecognitionSetup>,
): RecognitionScores {
  const lives_left = livesLeft(setup, summary.misses + summary.false_alarms + summary.unanswered);
  if (lives_left === 0) return { lives_left, end_reason: "lives" };
  if (summary.complete === null) return { lives_left, end_reason: null };
  return { lives_left, end_reason: summary.complete ? "deck" : "unfinished" };
}

/** A new stimulus has no lag, so every bin is set against all of them. */
function partsByLag(items: readonly Item<RecognitionSetup>[]): Part[] {
  return (items[0]?.lag_bins?.split("|") ?? []).map((bin) => {
    const [lag_min, lag_max] = bin.split(" to ").map(Number);
    return {
      columns: { lag_min, lag_max },
      items: items.filter(({ lag }) => lag === null || (lag >= lag_min && lag <= lag_max)),
    };
  });
}

export const scoring: Scoring<RecognitionSetup, RecognitionScores> = {
  name: NAME,
  channels: [yesNoChannel({ yes: "seen", no: "new", silence: "unanswered", createLabeller })],
  headline: "d_prime",
  columns,
  progressColumns: (setup, errors) => ({ lives_left: livesLeft(setup, errors) }),
  endsBlock: (item) => item.lives_left === 0,
  blockScores: endOf,

  runScores(blocks) {
    const last = blocks.at(-1);
    return last ? endOf(last.items[0], last) : { lives_left: null, end_reason: "unfinished" };
  },

  partType: "lag_bin",
  parts: partsByLag,
};
