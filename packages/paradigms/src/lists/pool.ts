// A list task's items, from the researcher's pool or ours.
import {
  categoryOf,
  checkOwnStimuli,
  checkProperty,
  columnsOfEntry,
  createRandom,
  groupBy,
  optionError,
  type OwnStimulus,
  type PoolKind,
  type PoolUse,
  propertyNames,
  propertyOf,
  range,
  type Row,
  shuffle,
  stimulusOf,
} from "@jspsych-memory/core";

import { formOf } from "../pools/dealing/forms";
import { SEPARATOR, stimuliOfEntry } from "../pools/dealing/keys";
import { foldWord, identifierOf } from "../pools/same-word";
import { ourWords, PRACTICE_WORDS, WORDS } from "../pools/words";
import type { ListSettings } from "./options";

export interface ListItem {
  stimulus: string;
  /** What it is studied with, in a task of pairs. */
  pair: string | null;
  similar: string | null;
  role: string | null;
  category: string | null;
  group: string | null;
  /** Its place in the pool. */
  place: number;
  /** Its properties, as columns. */
  columns: Row;
}

type Pools = Pick<ListSettings, PoolKind>;

export const USUAL_LENGTH = 60;

export function poolKind({ images, sounds }: Pools): PoolKind {
  return images ? "images" : sounds ? "sounds" : "words";
}

/** What is shown at study. */
export function studiedForm({ stimulus, pair }: ListItem): string {
  return pair === null ? stimulus : stimulus + SEPARATOR + pair;
}

/** Items that come without partners are paired in one fixed way. */
export function listItemsOf(
  { balance_by, group_by }: Pick<ListSettings, "balance_by" | "group_by">,
  entries: readonly OwnStimulus[],
  isPaired: boolean,
): ListItem[] {
  const names = propertyNames(entries).filter((name) => !/^(similar|pair|role)$/.test(name));
  const items = entries.map((entry, place): ListItem => {
    const columns = columnsOfEntry(entry, names);
    const category = categoryOf(entry, balance_by);
    return {
      stimulus: stimulusOf(entry),
      pair: isPaired ? categoryOf(entry, "pair") : null,
      similar: categoryOf(entry, "similar"),
      role: categoryOf(entry, "role"),
      category,
      group: categoryOf(entry, group_by),
      place,
      columns: balance_by ? { ...columns, balance_category: category } : columns,
    };
  });
  if (!isPaired || items.some(({ pair }) => pair !== null)) return items;
  const alike = (item: ListItem): string => `${item.role} ${item.category}`;
  const order = shuffle(createRandom("pairs"), items).sort((a, b) =>
    alike(a).localeCompare(alike(b), "en"),
  );
  const pairs: ListItem[] = [];
  for (let at = 1; at < order.length; at++)
    if (alike(order[at - 1]) === alike(order[at]))
      pairs.push({ ...order[at - 1], pair: order[at++].stimulus });
  return pairs;
}

/** The form is cut first, so that forms share nothing whatever else is set. */
function entriesOf(settings: ListSettings): readonly OwnStimulus[] {
  const { balance_by } = settings;
  const grouping = { balanceBy: balance_by, themeBy: themeBy(settings) };
  return formOf(settings[poolKind(settings)] ?? WORDS, settings, grouping, balance_by);
}

export function listPool(settings: ListSettings, isPaired: boolean): ListItem[] {
  return listItemsOf(settings, entriesOf(settings), isPaired);
}

/** `group_by`, unless its groups are categories that are longer than a list and have no critical lure. Those are sampled. */
export function themeBy(settings: ListSettings): string | undefined {
  const { group_by, studied = USUAL_LENGTH, deal } = settings;
  if (!group_by || deal?.isAsReleased) return;
  const pool = settings[poolKind(settings)]!;
  const groups = [...groupBy(pool, (entry) => categoryOf(entry, group_by))];
  const isThemed =
    pool.some((entry) => categoryOf(entry, "role") === "critical") ||
    groups.every(([name, { length }]) => name === null || length <= studied);
  return isThemed ? group_by : undefined;
}

/** What any list task asks of its pool. `count` is in words or pairs, without practice. */
export function listUse(
  settings: ListSettings,
  given: Pools,
  { count, practice, isPaired }: { count: number; practice: number; isPaired: boolean },
): Omit<PoolUse, "lengths"> {
  const [kind, entries] = [poolKind(settings), entriesOf(settings)];
  const own = settings.practice ? (settings.practice as Pools)[kind] : undefined;
  const isPairedHere = isPaired && entries.every((entry) => propertyOf(entry, "pair") === null);
  return {
    entries,
    count: (count + (own ? 0 : practice)) * (isPairedHere ? 2 : 1),
    fixed: own?.flatMap(stimuliOfEntry) ?? [],
    ...(!given[kind] && ourWords(settings, Boolean(own))),
    balanceBy: settings.balance_by,
    themeBy: themeBy(settings),
  };
}

/** Our words, or the pack's, come with others for practice. Undefined for the researcher's pool. */
export function ownPracticeWords({
  language,
  ...settings
}: ListSettings): readonly string[] | undefined {
  if (settings[poolKind(settings)] === undefined) return PRACTICE_WORDS;
  return settings.words === language?.words ? language?.practice_words : undefined;
}

/** Undefined where practice takes what the lists leave over. */
export function ownPracticeItems(
  settings: ListSettings,
  isPaired: boolean,
): ListItem[] | undefined {
  const own = settings.practice
    ? ((settings.practice as Pools)[poolKind(settings)] ?? ownPracticeWords(settings))
    : [];
  return own && listItemsOf({}, own, isPaired);
}

/** `found` is how many items the practice could use. Check the test's own needs first, so that the message names the real cause. */
export function checkPracticeItems(
  owner: string,
  settings: ListSettings,
  { needed, found, noun }: { needed: number; found: number; noun: string },
): void {
  if (found < needed)
    throw optionError(
      owner,
      "practice",
      `needs ${needed} ${noun} that the test does not use, but there are ${found}. ` +
        `Give them in "practice.${poolKind(settings)}"`,
    );
}

/** A pack's words stand in for ours, and never for the researcher's. */
export function withPackWords<Own extends ListSettings>(settings: Own): Own {
  const { language } = settings;
  if (!language) return settings;
  return settings[poolKind(settings)] === undefined && language.words
    ? { ...settings, words: language.words }
    : { ...settings, language: { ...language, word_choice: undefined } };
}

/** `practice` is the researcher's pool for practice, if any. */
export function checkPool(
  owner: string,
  settings: ListSettings,
  roles: readonly string[],
  practice: readonly OwnStimulus[] = [],
): void {
  const kind = poolKind(settings);
  const pool = settings[kind] ?? [];
  const { form, forms, encoding = {}, balance_by, group_by } = settings;
  if ((form ?? forms) && (form ?? Infinity) > (forms ?? 0))
    throw optionError(owner, "form", 'must be given with "forms", and be from 1 to that number');
  checkOwnStimuli(owner, kind, pool, identifierOf(settings.images ?? settings.sounds));
  checkOwnStimuli(
    owner,
    `practice.${kind}`,
    practice,
    identifierOf(settings.images ?? settings.sounds),
  );
  const parts = [...(settings[kind] ?? WORDS), ...practice].flatMap(stimuliOfEntry);
  checkOwnStimuli(owner, kind, parts, identifierOf(settings.images ?? settings.sounds));
  const refuse = (entry: OwnStimulus | undefined, problem: string): void => {
    if (entry) throw optionError(owner, kind, `has "${stimulusOf(entry)}" ${problem}`);
  };
  refuse(
    parts.find((part) => part.includes(SEPARATOR)),
    'with a "|" in it, which the data uses to join two stimuli',
  );
  const hasRole = (entry: OwnStimulus): boolean =>
    [null, ...roles].includes(categoryOf(entry, "role"));
  refuse(
    pool.find((entry) => !hasRole(entry)),
    roles.length > 0
      ? `with a role that is none of ${roles.join(", ")}`
      : "with a role, and this task has none",
  );
  if (pool.some((entry) => propertyOf(entry, "pair") !== null))
    refuse(
      pool.find((entry) => propertyOf(entry, "pair") === null),
      'with no "pair", though others have one',
    );

  checkProperty(owner, "balance_by", balance_by, pool);
  checkProperty(owner, "group_by", group_by, pool);
  const tested = pool.filter(
    (entry) => !/^(buffer|critical)$/.test(categoryOf(entry, "role") ?? ""),
  );
  if (balance_by)
    refuse(
      tested.find((entry) => propertyOf(entry, balance_by) === null),
      `with no "${balance_by}"`,
    );
  for (const [name, { answers = [], correct }] of Object.entries(encoding)) {
    checkProperty(owner, `encoding.${name}.correct`, correct, pool);
    const isUnknown = (entry: OwnStimulus): boolean =>
      ![null, ...answers.map(foldWord)].includes(
        categoryOf(entry, correct) && foldWord(categoryOf(entry, correct)!),
      );
    refuse(pool.find(isUnknown), `whose "${correct}" is none of the answers ${answers.join(", ")}`);
  }
}

/** Each category is dealt by itself, which splits a theme that has several unless all of it is studied. */
export function checkWholeThemes(
  owner: string,
  settings: ListSettings,
  pool: readonly ListItem[],
  studied: () => ListItem[][],
): void {
  if (!settings.balance_by || !themeBy(settings)) return;
  const sizeIn = (items: readonly ListItem[], group: string | null): number =>
    items.filter((item) => item.group === group).length;
  const isSplit = (list: ListItem[]): boolean =>
    list.some(({ group }) => group !== null && sizeIn(list, group) < sizeIn(pool, group));
  if (studied().some(isSplit))
    throw optionError(
      owner,
      "balance_by",
      `would split a "${settings.group_by}". Give all the items of each one the same "${settings.balance_by}"`,
    );
}

/** In equal parts, in order. */
export function chunks<T>(values: readonly T[], count: number): T[][] {
  const size = values.length / count;
  return range(count).map((at) => values.slice(at * size, (at + 1) * size));
}
