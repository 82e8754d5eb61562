import { beside, type Columns, type RowOf, type Setup } from "@jspsych-memory/core";

export const RESPONSE_MODES = ["two_choice", "seen_only", "rating", "similar"] as const;

const setupColumns = {
  /** What kind of stimulus was shown. */
  stimulus_type: { type: ["word", "image"] },
  /** Lives at the start. Null if: played without lives. */
  lives: { type: "integer", nullable: "required" },
  /** The design's lag bins, such as `2 to 9`, joined by a vertical bar. Null if: no bins. */
  lag_bins: { type: "text", nullable: "required" },
} as const satisfies Columns;

/** A design that has no use for one of these leaves it out of its rows. */
const modeColumns = {
  /** The answers on offer: the `response_mode`. Null if: seen or new. */
  answer_mode: { type: RESPONSE_MODES, nullable: true, beside: "answer_mode" },
  /** The number of ratings. Null if: no ratings. */
  rating_scale: { type: "integer", nullable: true, beside: "rating_scale" },
  /** The lags of vigilance repeats, such as `1 to 7`. Null if: no vigilance repeats. */
  vigilance_lags: { type: "text", nullable: true, beside: "vigilance_lags" },
  /** The `image_size` asked for. Null if: none was. */
  planned_image_size: {
    type: "integer",
    unit: "CSS pixels",
    nullable: true,
    beside: "planned_image_size",
  },
} as const satisfies Columns;

const categoryColumns = {
  /** The item's value of the `balance_by` property. Null if: it has none. */
  balance_category: { type: "text", nullable: true, beside: "balance_category" },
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

export const ratingScores = beside("target_ratings", {
  /** Repeats at each rating from 1 up, joined by a vertical bar. Null if: no ratings. */
  target_ratings: { type: "text", nullable: true },
  /** The same for new items. Null if: no ratings. */
  nontarget_ratings: { type: "text", nullable: true },
  /**
   * The ROC's hit rates, from the strictest criterion on, joined by a vertical bar. Null if: no rated
   * repeat, or no rated new item.
   */
  roc_hit_rates: { type: "text", nullable: true },
  /** Its false-alarm rates. Null if: no rated repeat, or no rated new item. */
  roc_false_alarm_rates: { type: "text", nullable: true },
  /** The area under the ROC, by trapezoids. Null if: see `roc_missing`. */
  auc: { type: "number", nullable: true },
  /** Its standard error (DeLong). Null if: see `roc_missing`. */
  auc_se: { type: "number", nullable: true },
  /** Sensitivity in the unequal-variance model. Null if: see `roc_missing`. */
  d_a: { type: "number", nullable: true },
  /** That model's SD of new items over its SD of repeats. Null if: see `roc_missing`. */
  zroc_slope: { type: "number", nullable: true },
  /** Why a rating measure is null. Null if: none is. */
  roc_missing: {
    type: ["too_few_items", "no_overlap", "unused_ratings", "not_converged"],
    nullable: true,
  },
} as const satisfies Columns);

const count = { type: "integer", nullable: true } as const;
const measure = { type: "number", nullable: true } as const;

export const similarityScores = beside("ldi_se", {
  /** Repeats called seen. Null if: no similar lures. */
  target_seen: count,
  /** Repeats called similar. Null if: no similar lures. */
  target_similar: count,
  /** Repeats called new. Null if: no similar lures. */
  target_new: count,
  /** Lures called seen. Null if: no similar lures. */
  lure_seen: count,
  /** Lures called similar. Null if: no similar lures. */
  lure_similar: count,
  /** Lures called new. Null if: no similar lures. */
  lure_new: count,
  /** New items called seen. Null if: no similar lures. */
  filler_seen: count,
  /** New items called similar. Null if: no similar lures. */
  filler_similar: count,
  /** New items called new. Null if: no similar lures. */
  filler_new: count,
  /** The rate of "seen" for repeats, less that for new items. Null if: none of either was answered. */
  rec: measure,
  /** Its standard error. Null if: no `rec`. */
  rec_se: measure,
  /** The rate of "similar" for lures, less that for new items. Null if: none of either was answered. */
  ldi: measure,
  /** Its standard error. Null if: no `ldi`. */
  ldi_se: measure,
} satisfies Columns);

const vigilanceScores = beside("n_vigilance", {
  /** Vigilance repeats, which are in no other count. Null if: the design has none. */
  n_vigilance: count,
  /** Those called seen. Null if: the design has none. */
  vigilance_hits: count,
  /** Their share. Null if: no vigilance repeat was shown. */
  vigilance_hit_rate: measure,
} satisfies Columns);

const summaryColumns = { ...endColumns, ...vigilanceScores, ...ratingScores, ...similarityScores };

export const columns = {
  item: {
    /** The word, or the image's URL. Its properties stand beside it, as `item_valence` and so on. */
    stimulus: { type: "text" },
    /** Which showing of this stimulus it is, from 1. */
    presentation: { type: "integer" },
    /** Lives left after this item. Null if: played without lives. */
    lives_left: endColumns.lives_left,
    ...setupColumns,
    ...modeColumns,
    ...categoryColumns,
    /** From 1, sure new, up to `rating_scale`, sure seen, whichever key gave it. Null if: not rated. */
    rating: { type: "integer", nullable: true, beside: "rating_scale" },
    /** From the confidence question to its answer. Null if: it was not asked, or not answered. */
    confidence_rt: { type: "number", unit: "ms", nullable: true, beside: "rating_scale" },
    /** The other stimulus of this one's similar pair. Null if: it has none. */
    similar_to: { type: "text", nullable: true, beside: "answer_mode" },
    /** The picture's width as it was shown. Null if: a word, or simulated without a screen. */
    shown_width: { type: "integer", unit: "CSS pixels", nullable: true, beside: "shown_height" },
    /** Its height. Null if: a word, or simulated without a screen. */
    shown_height: { type: "integer", unit: "CSS pixels", nullable: true, beside: "shown_height" },
  },
  block: summaryColumns,
  part: {
    /** The bin's shortest lag. Null if: a `category` row. */
    lag_min: { type: "integer", unit: "items", nullable: true },
    /** The bin's longest lag. Null if: a `category` row. */
    lag_max: { type: "integer", unit: "items", nullable: true },
    ...categoryColumns,
    ...ratingScores,
    ...similarityScores,
  },
  task: summaryColumns,
} as const satisfies Record<string, Columns>;

export type RecognitionSetup = Setup &
  RowOf<typeof setupColumns> &
  Partial<RowOf<typeof modeColumns>>;
export type EndScores = RowOf<typeof endColumns>;
/** A design's rows have only the scores that apply to it. */
export type RecognitionScores = EndScores & Partial<RowOf<typeof summaryColumns>>;
