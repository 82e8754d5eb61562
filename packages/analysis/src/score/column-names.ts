// How a column that the researcher names is found.
import type { Cell, Row } from "@jspsych-memory/core";

import { looseName } from "../read/table";
import type { Collected } from "./scorer";

const PLAIN_NAMES: Record<string, string | undefined> = {
  load: "n",
  block: "task_block",
  category: "balance_category",
};
const PREFIXES = ["condition", "item", "study", "answer", "link", "prolific"];

/** The columns that a name can stand for, from the likeliest: `valence` finds `item_valence`. */
export function spellingsOf(name: string): string[] {
  const loose = looseName(name.trim());
  return [
    name,
    ...(Object.hasOwn(PLAIN_NAMES, loose) ? [PLAIN_NAMES[loose]!] : []),
    ...PREFIXES.map((prefix) => `${prefix}_${loose}`),
  ];
}

/** `known` are all the columns that there are. `offered` are those that an error lists. */
export function columnNamed(name: string, known: string[], offered: string[]): string {
  for (const spelling of spellingsOf(name)) {
    const found =
      known.find((each) => each === spelling) ??
      known.find((each) => looseName(each) === looseName(spelling));
    if (found) return found;
  }
  const others =
    offered.length > 0 ? ` Your own columns are ${offered.slice(0, 30).join(", ")}.` : "";
  throw new Error(`No run has a column "${name}".${others}`);
}

export function columnsOfRuns(
  runs: Collected[],
  rowsOf: (run: Collected) => (Row | undefined)[],
): string[] {
  const names = new Set<string>();
  for (const run of runs) for (const row of rowsOf(run)) for (const name in row) names.add(name);
  return [...names];
}

export function ownValue(row: Row | undefined, name: string): Cell | undefined {
  return row && Object.hasOwn(row, name) ? row[name] : undefined;
}

/** A run's value of a column that it is grouped by. The researcher's own column comes before ours. */
export function groupValue(run: Collected, name: string, levels?: Row): Cell {
  if (name === "source_file") return run.source;
  for (const row of [levels, run.own, run.recruited, run.scores, run.identity]) {
    const value = ownValue(row, name);
    if (value !== undefined) return value;
  }
  return null;
}

/** The study's bookkeeping makes no groups. */
export function isResearchers(name: string): boolean {
  return (
    !/^(study_|prolific_(study|session|submission)_id$)/.test(name) || name === "study_session"
  );
}
