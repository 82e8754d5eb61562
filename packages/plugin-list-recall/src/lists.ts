// Which words each list has.
import { type BlockRequest, createRandom, langOf, range, shuffle } from "@jspsych-memory/core";
import {
  byCategory,
  conditionOrder,
  conditionsOf,
  dealLists,
  type DesignCell,
  type ListItem,
  listPool,
  ownPracticeItems,
  rotationLength,
  type Studied,
  studyOrder,
  themeBy,
  themeSizes,
} from "@jspsych-memory/paradigms/lists";
import { foldWord, foldWordIn, SEPARATOR } from "@jspsych-memory/paradigms/pools";
import { wordToType } from "@jspsych-memory/paradigms/recall";

import { NAME, type RecallSettings } from "./options";

export const recallPool = (settings: RecallSettings): ListItem[] =>
  listPool(settings, settings.recall === "cued");

/** The words that each condition takes from each of this many categories. */
function countsOf(settings: RecallSettings, categories: number): number[] {
  const { length } = conditionsOf(settings);
  return range(length).map(() => (settings.studied * settings.lists) / (length * categories));
}

export function recallCells(settings: RecallSettings, categories: number): DesignCell[] {
  const counts = countsOf(settings, categories);
  const lists = settings.lists / (settings.encoding_order === "lists" ? counts.length : 1);
  return counts.map((count) => ({ count, lists, isStudied: true }));
}

/** Without conditions there is nothing to rotate through, and a random draw uses the whole pool. */
export function turnOf(settings: RecallSettings): number | undefined {
  return conditionsOf(settings).length > 1 ? settings.turn : undefined;
}

export function recallRotation(settings: RecallSettings): number {
  const sizes = [...byCategory(recallPool(settings)).values()].map(({ length }) => length);
  return rotationLength(sizes, countsOf(settings, sizes.length));
}

/** How many items practice takes from the pool of the lists. */
function practiceNeeds(settings: RecallSettings): number {
  const { practice } = settings;
  return practice && !ownPracticeItems(settings, settings.recall === "cued")
    ? practice.items * practice.attempts
    : 0;
}

/** Words that an earlier run or attempt on this page has shown are left out, if the pool can spare them all. */
function freshItemsByCategory(
  settings: RecallSettings,
  before: BlockRequest["before"],
): ListItem[][] {
  const shown = new Set(
    before.flatMap((row) =>
      row.memory_task === NAME && row.row_type === "item"
        ? foldWord(String(row.stimulus)).split(SEPARATOR)
        : [],
    ),
  );
  const categories = [...byCategory(recallPool(settings)).values()];
  return categories.map((items) => {
    const fresh = items.filter(({ stimulus }) => !shown.has(foldWord(stimulus)));
    const isEnough =
      fresh.length * categories.length >=
        settings.studied * settings.lists + practiceNeeds(settings) &&
      (!themeBy(settings) || themeSizes(fresh, recallCells(settings, categories.length)));
    return isEnough ? fresh : items;
  });
}

export interface Lists {
  /** Each in the order studied. */
  lists: Studied[][];
  practice: ListItem[];
  /** The items that no list has. */
  spare: ListItem[];
  /** Folded. */
  pool: Set<string>;
}

function drawLists(
  settings: RecallSettings,
  { seed, before }: Pick<BlockRequest, "seed" | "before">,
): Lists {
  const random = createRandom(seed, NAME, "lists");
  const categories = freshItemsByCategory(settings, before);
  const conditions = conditionsOf(settings);
  const order = conditionOrder(settings, recallRotation(settings), `${seed}/conditions`);
  const lists = range(settings.lists).map((): Studied[] => []);
  const groups = shuffle(random, [...new Set(categories.flat().map(({ group }) => group))]);
  const spare = categories.flatMap((items) => {
    const { cells, spare: left } = dealLists(items, recallCells(settings, categories.length), {
      turn: turnOf(settings),
      random,
      groups,
      isThemed: themeBy(settings) !== undefined,
    });
    conditions.forEach((condition, at) => {
      const own = lists.filter(
        (_, list) =>
          settings.encoding_order !== "lists" || order[list % order.length] === condition,
      );
      cells[at].forEach((items, list) =>
        own[list].push(...items.map((item) => ({ item, condition }))),
      );
    });
    return left;
  });
  const words = recallPool(settings).flatMap((item) => [item.stimulus, wordToType(settings, item)]);
  return {
    // Blocked conditions take turns at coming first.
    lists: lists.map((list, at) =>
      studyOrder(
        settings,
        list,
        order.map((_, place) => order[(place + at) % order.length]),
        random,
      ),
    ),
    practice: shuffle(random, ownPracticeItems(settings, settings.recall === "cued") ?? spare),
    spare,
    pool: new Set(words.map(foldWordIn(langOf(settings)))),
  };
}

/** Every block of a run asks for them. */
const dealt = new WeakMap<RecallSettings, Lists>();

export function listsOf(
  settings: RecallSettings,
  request: Pick<BlockRequest, "seed" | "before">,
): Lists {
  if (!dealt.has(settings)) dealt.set(settings, drawLists(settings, request));
  return dealt.get(settings)!;
}
