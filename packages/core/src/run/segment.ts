import type { Settings, Side } from "../options/common";
import { type Keys, swapKeys } from "../options/keys";
import { createRandom } from "../random";
import type { Person } from "../task/planning";

/** Where the choices stand, and their keys. */
export interface KeyLayout {
  keys: Keys;
  /** The side of the first choice. */
  side: Side;
  /** Whether that is not the task's default. */
  isSwapped: boolean;
}

/** A stretch of a run with fixed settings: a whole task, or one of its `timelineUnits`. */
export interface Segment<OwnSettings extends Settings = Settings> {
  settings: OwnSettings & { seed: string | number };
  /** The options that the researcher gave it, as opposed to defaults. */
  stated: ReadonlySet<string>;
  layout: KeyLayout;
}

/** What a segment takes over from the one before, and the options by which it says otherwise. */
const SHARED = {
  seed: ["seed"],
  counterbalance: ["counterbalance"],
  match_side: ["match_side"],
  keys: ["keys", "match_side"],
};

export function sharedSettings(earlier: Settings, stated: ReadonlySet<string>): Partial<Settings> {
  const kept = Object.entries(SHARED).filter(([, by]) => !by.some((name) => stated.has(name)));
  return Object.fromEntries(kept.map(([name]) => [name, earlier[name as keyof typeof SHARED]]));
}

function changesSides(
  task: string,
  settings: Segment["settings"],
  side: Side,
  person?: Person,
): boolean {
  const { counterbalance, seed } = settings;
  if (counterbalance !== true) return counterbalance === "swapped";
  if (!person) return createRandom(seed, task, "counterbalance")() < 0.5;
  return side !== (createRandom(person.seed, "side")() < 0.5 ? "left" : "right");
}

export function layoutOf(
  task: { name: string; matchSide: Side },
  settings: Segment["settings"],
  person?: Person,
): KeyLayout {
  const { keys, match_side = task.matchSide } = settings;
  const changes = changesSides(task.name, settings, match_side, person);
  const side = (match_side === "left") !== changes ? "left" : "right";
  return { keys: changes ? swapKeys(keys) : keys, side, isSwapped: side !== task.matchSide };
}
