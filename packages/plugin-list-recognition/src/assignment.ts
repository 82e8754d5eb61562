// Which items of the pool are studied, under which condition, and how each is tested.
import { createRandom, type Random, range, shuffle } from "@jspsych-memory/core";
import {
  byCategory,
  conditionsOf,
  dealLists,
  type DesignCell as Count,
  type ListItem,
  listPool,
  rotationLength,
  themeBy,
  themeSizes,
} from "@jspsych-memory/paradigms/lists";

import { type ListRecognitionSettings, NAME, testsOf } from "./options";

type Settings = ListRecognitionSettings;
export type ProbeKind = "target" | "lure" | "filler" | "critical";

export interface Probe {
  item: ListItem;
  kind: ProbeKind;
  condition: string | null;
  /** Indices, from 0. */
  test: number;
  list: number;
}

export interface ItemAssignment {
  probes: Probe[];
  /** For each list. */
  buffers: ListItem[][];
  spare: ListItem[];
}

type Cell = Pick<Probe, "kind" | "condition" | "test"> & Count;

/** Items that rotate together, and the cells that each category of them fills. */
interface RotatingSet {
  name: string;
  items: Map<string | null, ListItem[]>;
  cells: Cell[];
}

export const ROLES = ["studied", "new", "critical", "buffer", "target", "filler"];

export const isStudied = ({ kind }: Probe): boolean => kind === "target" || kind === "lure";

export function needsPartners({ lures, pairs, response_mode, foil }: Settings): boolean {
  return response_mode === "forced_choice" ? foil === "similar" : lures > 0 && !pairs;
}

/** Unless `isFixed`, any of the `studied` can be new too. */
export function sortPool(
  settings: Settings,
): Record<"studied" | "fresh" | "critical" | "buffer", ListItem[]> & { isFixed: boolean } {
  const pool = listPool(settings, settings.pairs);
  const withRole = (...roles: (string | null)[]): ListItem[] =>
    pool.filter(({ role }) => roles.includes(role));
  const [named, fresh, others] = [
    withRole("studied", "target"),
    withRole("new", "filler"),
    withRole(null),
  ];
  // Where some are named as studied, the others are new. So is an item without the partner that it would need.
  const mayBeStudied = (item: ListItem): boolean =>
    named.length === 0 && (!needsPartners(settings) || item.similar !== null);
  const studied = [...named, ...others.filter(mayBeStudied)];
  const onlyNew = [...fresh, ...others.filter((item) => !mayBeStudied(item))];
  const isFixed = named.length + onlyNew.length > 0;
  return {
    studied,
    fresh: onlyNew,
    isFixed,
    critical: withRole("critical"),
    buffer: withRole("buffer"),
  };
}

export type SortedPool = ReturnType<typeof sortPool>;

export function categoriesIn({ studied, fresh }: SortedPool): (string | null)[] {
  return [...byCategory([...studied, ...fresh]).keys()];
}

function rotatingSets(settings: Settings, pool: SortedPool): RotatingSet[] {
  const { studied = 0, lures, new_items = 0, lists } = settings;
  const [tests, conditions, categories] = [
    range(testsOf(settings).length),
    conditionsOf(settings),
    categoriesIn(pool),
  ];
  const cellsOf = (kind: ProbeKind, each: number, own: (string | null)[]): Cell[] =>
    tests.flatMap((test) =>
      own.map((condition) => ({
        kind,
        test,
        condition,
        lists,
        isStudied: kind !== "filler",
        count: (each * lists) / (tests.length * own.length * categories.length),
      })),
    );
  const old = [...cellsOf("target", studied, conditions), ...cellsOf("lure", lures, conditions)];
  const fresh = cellsOf("filler", new_items, [null]);
  const setOf = (name: string, items: ListItem[], cells: Cell[]): RotatingSet => {
    const sorted = byCategory(items);
    return {
      name,
      cells,
      items: new Map(categories.map((each) => [each, sorted.get(each) ?? []])),
    };
  };
  return pool.isFixed
    ? [setOf("items to study", pool.studied, old), setOf("new items", pool.fresh, fresh)]
    : [setOf("items", pool.studied, [...old, ...fresh])];
}

const sizeOf = (cells: Cell[]): number => cells.reduce((sum, { count }) => sum + count, 0);

/** In words, what the pool lacks. `forPractice` more items have to be left over. */
export function shortageOf(
  settings: Settings,
  pool: SortedPool,
  forPractice: number,
): string | undefined {
  let spare = pool.buffer.length;
  for (const { name, items, cells } of rotatingSets(settings, pool)) {
    for (const [category, own] of items) {
      const { length } = own;
      if (length < sizeOf(cells))
        return `${sizeOf(cells)} ${name}${category === null ? "" : ` of the category "${category}"`}, but has ${length}`;
      if (themeBy(settings) && !themeSizes(own, cells))
        return `each "${settings.group_by}" whole in one list, condition and test, which ${settings.studied} items do not allow`;
      spare += length - sizeOf(cells);
    }
  }
  const buffers = 2 * settings.buffers * settings.lists;
  const untested = buffers + forPractice;
  if (spare < untested) return `${untested} more items that are not tested, but has ${spare} left`;
}

export function rotationOf(settings: Settings, pool = sortPool(settings)): number {
  const lengths = rotatingSets(settings, pool).map(({ items, cells }) =>
    rotationLength(
      [...items.values()].map(({ length }) => length),
      cells.map(({ count }) => count),
    ),
  );
  return rotationLength(lengths, [1]);
}

/** Each is tested with the list and in the test that have its theme, unless that group was not studied. */
function criticalProbes(
  settings: Settings,
  items: ListItem[],
  probes: Probe[],
  random: Random,
): Probe[] {
  const tests = testsOf(settings).length;
  return shuffle(random, items).flatMap((item, at) => {
    const studied = probes.find(
      (probe) => probe.kind !== "filler" && probe.item.group === item.group,
    );
    if (item.group !== null && !studied) return [];
    const isOfTheme = item.group !== null;
    const list = isOfTheme ? studied!.list : at % settings.lists;
    const test = isOfTheme && themeBy(settings) ? studied!.test : at % tests;
    return { item, kind: "critical" as const, condition: null, test, list };
  });
}

/** `seed` is the same in all of a person's sessions and attempts, and so are their lists. */
export function assignItems(settings: Settings, seed: string): ItemAssignment {
  const { turn, lists, buffers } = settings;
  const random = createRandom(seed, NAME, "cast");
  const pool = sortPool(settings);
  const groups = shuffle(random, [...new Set(pool.studied.map(({ group }) => group))]);
  const isThemed = themeBy(settings) !== undefined;
  const [probes, left] = [[] as Probe[], [] as ListItem[]];
  for (const { items, cells } of rotatingSets(settings, pool)) {
    for (const ofCategory of items.values()) {
      const dealt = dealLists(ofCategory, cells, { turn, random, groups, isThemed });
      for (const item of dealt.spare) left.push(item);
      cells.forEach(({ kind, condition, test }, at) =>
        dealt.cells[at].forEach((own, list) =>
          own.forEach((item) => probes.push({ kind, condition, test, item, list })),
        ),
      );
    }
  }
  // Those with a partner go last, since practice may need them.
  const spare = [
    ...pool.buffer,
    ...shuffle(random, left).sort(
      (a, b) => Number(a.similar !== null) - Number(b.similar !== null),
    ),
  ];
  return {
    probes: [...probes, ...criticalProbes(settings, pool.critical, probes, random)],
    buffers: range(lists).map(() => spare.splice(0, 2 * buffers)),
    spare,
  };
}
