import {
  checkNbackDesign,
  depending,
  listOf,
  MAX_BLOCKS,
  MAX_ITEMS,
  NBACK_DEFAULTS,
  type NbackOptions,
  type NbackPracticeOptions,
  nbackSchemas,
  numberFrom,
  objectOf,
  oneOf,
  optionError,
  orNull,
  range,
  refuseTogether,
  resolveCommon,
  resolveSequences,
  type Schemas,
  type Settings,
  switchOr,
  wholeNumber,
  withDefaults,
} from "@jspsych-memory/core";

import { NAME } from "./columns";
import { loadsOf, practiceDesign, scheduledLoad, testDesign } from "./design";

export interface AdaptiveOptions {
  /** A block with at least this balanced accuracy raises n by one. */
  up?: number;
  /** A block below this lowers n by one. */
  down?: number;
  min_n?: number;
  max_n?: number;
}

export interface SpatialNbackOptions extends NbackOptions<number> {
  /** The load, or one load for each block. */
  n?: number | readonly number[];
  /** Adapts `n` between blocks. */
  adaptive?: boolean | AdaptiveOptions;
  /** Items in a block, warm-up included. */
  items?: number;
  /** Targets in a block. By default 9 in 28 of the scored items. */
  targets?: number;
  /** Lures in a block. By default 4 in 28 of the scored items; `null` leaves them to chance. */
  lures?: number | null;
  /** The number of lures at each lag, in place of `lures`. */
  lure_lags?: { "n-1"?: number; "n+1"?: number };
  /** Cells along one side of the grid. */
  grid_size?: number;
  /** `"match_only"` is go/no-go: one key and one button. */
  response_mode?: "two_choice" | "match_only";
}

export interface SpatialSettings
  extends Settings, Pick<SpatialNbackOptions, "items" | "targets" | "lures" | "lure_lags"> {
  n: number | readonly number[];
  blocks: number;
  adaptive: false | Required<AdaptiveOptions>;
  grid_size: number;
  response_mode: "two_choice" | "match_only";
  stimulus_duration: number;
  blank_duration: number;
  sequence?: number[][];
  practice: Settings["practice"] & (false | NbackPracticeOptions);
}

export const KEYS = { match: "m", no_match: "n" };
export const DEFAULTS = { n: 2, grid_size: 3, stimulus_duration: 1500, blank_duration: 400 };

export const load = wholeNumber(1, 9);
const lureCount = wholeNumber(0, MAX_ITEMS);

export const schemas: Schemas<SpatialNbackOptions> = {
  ...nbackSchemas(KEYS, load, wholeNumber(0, 35)),
  n: depending((value) => (Array.isArray(value) ? listOf(load, 1, MAX_BLOCKS) : load)),
  adaptive: switchOr({ up: numberFrom(0, 1), down: numberFrom(0, 1), min_n: load, max_n: load }),
  items: wholeNumber(3, MAX_ITEMS),
  targets: wholeNumber(1, MAX_ITEMS),
  lures: orNull(lureCount),
  lure_lags: objectOf({ "n-1": lureCount, "n+1": lureCount }),
  grid_size: wholeNumber(2, 6),
  response_mode: oneOf("two_choice", "match_only"),
};

function checkLoads({ n, adaptive, blocks, lure_lags }: SpatialSettings): void {
  if (Array.isArray(n) && blocks % n.length) {
    throw optionError(NAME, "blocks", `must be a multiple of ${n.length}, the loads in "n"`);
  }
  if (n === 1 && !adaptive && lure_lags?.["n-1"]) {
    throw optionError(NAME, "lure_lags", 'cannot have "n-1" lures in a 1-back. Use "n+1"');
  }
  if (!adaptive) return;
  if (typeof n !== "number" || n < adaptive.min_n || n > adaptive.max_n) {
    throw optionError(NAME, "n", 'must be one load from "min_n" to "max_n" of "adaptive"');
  }
  if (adaptive.down > adaptive.up) throw optionError(NAME, "adaptive.down", 'must not exceed "up"');
  if (blocks < 2) throw optionError(NAME, "blocks", 'must be at least 2 for "adaptive"');
}

export function resolve(options: unknown): SpatialSettings {
  const given = resolveCommon<SpatialNbackOptions>(NAME, schemas, KEYS, options);
  refuseTogether(NAME, given, "sequence", ["items", "targets", "lures", "lure_lags"]);
  refuseTogether(NAME, given, "lure_lags", ["lures"]);
  refuseTogether(NAME, given, "adaptive", ["sequence"]);
  if (given.counterbalance && given.response_mode === "match_only") {
    throw optionError(NAME, "counterbalance", 'needs two answers, and "match_only" has one');
  }

  const n = given.n ?? DEFAULTS.n;
  const sequence = resolveSequences(NAME, given, (index) => scheduledLoad(n, index));
  const settings: SpatialSettings = {
    ...withDefaults({ ...DEFAULTS, ...NBACK_DEFAULTS }, given),
    response_mode: given.response_mode ?? "two_choice",
    adaptive: given.adaptive
      ? withDefaults({ up: 0.9, down: 0.7, min_n: 1, max_n: 6 }, given.adaptive)
      : false,
    blocks: sequence?.length ?? given.blocks ?? (given.adaptive ? 5 : [n].flat().length),
    sequence,
  };
  checkLoads(settings);

  const cells = range(settings.grid_size ** 2);
  const stray = sequence?.flat().find((cell) => !cells.includes(cell));
  if (stray !== undefined) {
    throw optionError(NAME, "sequence", `has cell ${stray}, but the grid ends at ${cells.at(-1)}`);
  }
  if (!sequence)
    for (const each of loadsOf(settings))
      checkNbackDesign(NAME, testDesign(settings, each), "", Boolean(settings.lure_lags));
  if (settings.practice)
    checkNbackDesign(NAME, practiceDesign(settings, settings.practice), "practice.");
  return settings;
}
