import type { Columns, RowOf } from "./column";

export const detectionColumns = {
  /** Scored targets. */
  n_targets: { type: "integer" },
  /** Scored lures and fillers. */
  n_nontargets: { type: "integer" },
  /** Targets called a match, or seen. */
  hits: { type: "integer" },
  /** Targets called no match, or new. */
  misses: { type: "integer" },
  /** Non-targets called a match, or seen. */
  false_alarms: { type: "integer" },
  /** Non-targets called no match, or new. */
  correct_rejections: { type: "integer" },
  /** Items with the outcome `unanswered`. */
  unanswered: { type: "integer" },
  /** Hits over targets, uncorrected. Null if: no targets. */
  hit_rate: { type: "number", nullable: true },
  /** False alarms over non-targets, uncorrected. Null if: no non-targets. */
  false_alarm_rate: { type: "number", nullable: true },
  /** Correct rejections over non-targets, uncorrected. Null if: no non-targets. */
  correct_rejection_rate: { type: "number", nullable: true },
  /**
   * Mean of the hit and correct-rejection rates, 0 to 1. Null if: no targets, or no non-targets.
   */
  balanced_accuracy: { type: "number", nullable: true },
  /** Its standard error. Null if: no targets, or no non-targets. */
  balanced_accuracy_se: { type: "number", nullable: true },
  /**
   * Hit rate plus correct-rejection rate minus 1, from −1 to 1. Null if: no targets, or no
   * non-targets.
   */
  youden_j: { type: "number", nullable: true },
  /** Its standard error. Null if: no targets, or no non-targets. */
  youden_j_se: { type: "number", nullable: true },
  /** Sensitivity d′, from corrected rates. Null if: see `d_prime_missing`. */
  d_prime: { type: "number", nullable: true },
  /** Its standard error. Null if: see `d_prime_missing`. */
  d_prime_se: { type: "number", nullable: true },
  /** Response bias c. Positive is cautious, negative is liberal. Null if: see `d_prime_missing`. */
  criterion: { type: "number", nullable: true },
  /** Its standard error. Null if: see `d_prime_missing`. */
  criterion_se: { type: "number", nullable: true },
  /** The correction behind d′, c and all errors. */
  correction: { type: ["log-linear"] },
  /** Why there is no d′: it needs 5 of each kind. Null if: there is a d′. */
  d_prime_missing: { type: ["too_few_targets", "too_few_nontargets"], nullable: true },
} as const satisfies Columns;

export const summaryColumns = {
  ...detectionColumns,
  /** The lower end of balanced accuracy's 95% interval (Agresti–Caffo). Null if: no targets, or no non-targets. */
  balanced_accuracy_low: { type: "number", nullable: true },
  /** Its upper end. Null if: no targets, or no non-targets. */
  balanced_accuracy_high: { type: "number", nullable: true },
  /** Scored items with no press, however scored. */
  no_response: { type: "integer" },
  /** Scored lures. */
  n_lures: { type: "integer" },
  /** Lures called a match. */
  lure_false_alarms: { type: "integer" },
  /** Those over lures. Null if: no lures. */
  lure_false_alarm_rate: { type: "number", nullable: true },
  /** False alarms on fillers, over fillers. Null if: no fillers. */
  filler_false_alarm_rate: { type: "number", nullable: true },
  /** Median `rt` of right answers. Null if: no right press. */
  median_correct_rt: { type: "number", unit: "ms", nullable: true },
  /** Answers faster than 150 ms. */
  anticipations: { type: "integer" },
  /** Presses that reached the page too late to be used. */
  late_presses: { type: "integer" },
  /** Presses too soon after a self-paced item appeared to be its answer. */
  early_presses: { type: "integer" },
  /** Items touched by a hidden tab or lost focus. */
  interrupted_items: { type: "integer" },
  /** Median of the items' frame periods. Null if: no frames were measured. */
  frame_period: { type: "number", unit: "ms", nullable: true },
  /** The worst onset error, without its sign. Null if: no item had a deadline. */
  max_onset_error: { type: "number", unit: "ms", nullable: true },
  /** Items whose onset or exposure was off by over a frame (at least 17 ms). */
  late_items: { type: "integer" },
  /** Whether the items ran to their planned end. Null if: hand-built timeline. */
  complete: { type: "boolean", nullable: true },
  /** A simulated observer answered. */
  simulated: { type: "boolean" },
  /** Quality flags joined by a vertical bar; empty if none. */
  flags: { type: "text" },
} as const satisfies Columns;

export const blockColumns = {
  /** The block was given up for a restart. */
  abandoned: { type: "boolean" },
  /** Whether this practice block met the criterion. Null if: test block. */
  practice_passed: { type: "boolean", nullable: true },
} as const satisfies Columns;

export const pooledColumns = {
  /** Test blocks pooled in the scores. */
  n_blocks: { type: "integer" },
  /** Test blocks abandoned after an interruption. */
  restarts: { type: "integer" },
} as const satisfies Columns;

export const taskColumns = {
  /** Whether practice was passed, at every load that had any. Null if: no practice. */
  practice_passed: { type: "boolean", nullable: true },
  /** Practice blocks played. */
  practice_attempts: { type: "integer" },
  /**
   * Why no further block was played: there were no more, the pool had no new stimuli, or outside
   * code ended the task. Null if: hand-built timeline.
   */
  stop_reason: { type: ["planned", "pool", "outside"], nullable: true },
  /**
   * The options of each `timelineUnits.test` part, as a JSON list. Null if: the run had one part, or
   * was hand-built.
   */
  segments: { type: "text", nullable: true },
  /** The options in force, as JSON, without callbacks. Null if: hand-built timeline. */
  options: { type: "text", nullable: true },
  /** A short id of all that shapes the scored items, but for the seed. Null if: the run is unfinished. */
  design: { type: "text", nullable: true },
} as const satisfies Columns;

export type Detection = RowOf<typeof detectionColumns>;
export type Summary = RowOf<typeof summaryColumns>;
export type PooledSummary = Summary & RowOf<typeof pooledColumns>;
export type StopReason = "planned" | "pool";
