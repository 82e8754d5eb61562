import { type Content, html, type Html, type Measure } from "@jspsych-memory/core";

import { NO_VALUE } from "../people/groups";
import { betweenPeople, type Difference, withinPeople } from "../stats/differences";
import { intraclass, retestCorrelation } from "../stats/retest";
import type { Stratum } from "./factors";
import { fixed, table, withInterval } from "./tables";

type Level = Stratum["groups"][number];

export interface Comparison {
  /** As in "old − young". */
  name: string;
  stratum: string;
  /** Of the same people's scores. Absent where the comparison is between people. */
  pairs?: (readonly [number, number])[];
  sizes: number[];
  difference?: Difference;
}

const MOST_FOR_ALL_PAIRS = 4;
const FEWEST_FOR_RETEST = 5;

/** Paired where most of the smaller group is in both. Otherwise anyone who is in both is left out. */
function compared(first: Level, second: Level, stratum: string): Comparison {
  const name = [second, first]
    .map(({ level }) => (/[ −-]/.test(level) ? `(${level})` : level))
    .join(" − ");
  const pairs = [...first.values].flatMap(([id, value]) =>
    second.values.has(id) ? [[value, second.values.get(id)!] as const] : [],
  );
  if (pairs.length > 0 && 2 * pairs.length >= Math.min(first.values.size, second.values.size))
    return { name, stratum, pairs, sizes: [pairs.length], difference: withinPeople(pairs) };
  const [a, b] = [
    [first, second],
    [second, first],
  ].map(([own, other]) =>
    [...own.values].flatMap(([id, value]) => (other.values.has(id) ? [] : value)),
  );
  return { name, stratum, sizes: [b.length, a.length], difference: betweenPeople(a, b) };
}

/** Every pair of a few levels. Of many, each against the first, or along a curve only the last. */
export function comparisonsIn(strata: Stratum[], isCurve: boolean): Comparison[] {
  return strata.flatMap(({ label, groups }) => {
    const levels = groups.filter(({ level, values }) => level !== NO_VALUE && values.size > 0);
    const isFew = levels.length <= MOST_FOR_ALL_PAIRS;
    return levels
      .slice(0, isFew ? undefined : 1)
      .flatMap((first, at) =>
        levels
          .slice(isFew || !isCurve ? at + 1 : -1)
          .map((second) => compared(first, second, label)),
      );
  });
}

/** Compares the strata on each person's change from the first level to the last. */
export function interactionsIn(strata: Stratum[]): Comparison[] {
  const levelsOf = ({ groups }: Stratum): Level[] =>
    groups.filter(({ level }) => level !== NO_VALUE);
  const ends = strata
    .filter(({ label }) => !label.endsWith(NO_VALUE))
    .map((stratum) => ({
      ...stratum,
      first: levelsOf(stratum)[0],
      last: levelsOf(stratum).at(-1)!,
    }));
  const spans = new Set(ends.map(({ first, last }) => first && `${last.level} − ${first.level}`));
  const [span] = spans;
  if (spans.size > 1 || !span || ends[0].first === ends[0].last) return [];
  const groups = ends.map(({ label, first, last }) => ({
    level: label,
    values: new Map(
      [...last.values].flatMap(([id, value]) =>
        first.values.has(id) ? [[id, value - first.values.get(id)!] as const] : [],
      ),
    ),
  }));
  return comparisonsIn([{ label: `in ${span}`, groups }], false);
}

export const nameOf = ({ name, stratum }: Comparison): string =>
  stratum ? `${name}, ${stratum}` : name;

export const peopleIn = ({ pairs, sizes }: Comparison): string =>
  pairs ? `${sizes[0]}, paired` : sizes.join(" and ");

function testOf({ t, df, p }: Difference): string {
  const chance = p < 0.001 ? "p < .001" : `p = ${p.toFixed(3).replace(/^0/, "")}`;
  return `t(${fixed(df, Number.isInteger(df) ? 0 : 1)}) = ${fixed(t)}, ${chance}`;
}

/** Rates differ by little. */
export const digitsOfDifferences = ({ digits, limits }: Measure): number =>
  digits + Number(limits?.[1] === 1);

export function differenceTable(
  comparisons: Comparison[],
  measure: Measure,
  heading = "Difference",
): Content {
  const rows = comparisons.map((each) => {
    const { difference } = each;
    return [
      nameOf(each),
      peopleIn(each),
      withInterval(difference, digitsOfDifferences(measure)),
      withInterval(difference?.effect),
      difference ? testOf(difference) : "too few, or all alike",
    ];
  });
  return (
    rows.length > 0 &&
    table([heading, "People", "Size [95% CI]", "Hedges' g [95% CI]", "Test"], rows)
  );
}

export function retestTable(comparisons: Comparison[]): Html | false {
  const rows = comparisons.flatMap((each) => {
    const { pairs = [] } = each;
    if (pairs.length < FEWEST_FOR_RETEST) return [];
    const name = nameOf({ ...each, name: each.name.replace(" − ", " with ") });
    return [
      [name, pairs.length, withInterval(retestCorrelation(pairs)), withInterval(intraclass(pairs))],
    ];
  });
  return (
    rows.length > 0 && html`${table(["Retest", "People", "r [95% CI]", "ICC(2,1) [95% CI]"], rows)}`
  );
}
