// The long table of psifr (Morton, 2020), which has a row for each word studied or recalled.
import {
  countedBlocks,
  type Exchange,
  groupBy,
  type ItemRow,
  type Row,
  SCHEMA_VERSION,
  UNTIMED,
} from "@jspsych-memory/core";
import { foldWord } from "@jspsych-memory/paradigms/pools";
import { joinWords, listsIn, poolColumns, Spelling } from "@jspsych-memory/paradigms/recall";

import { NAME } from "./options";

const typeOf = (row: Row): string => foldWord(String(row.trial_type));
const isStudied = (row: Row): boolean => typeOf(row) === "study";

/** What the table does not say. */
const UNKNOWN = {
  ...UNTIMED,
  simulated: false,
  memory_task: NAME,
  row_type: "item",
  schema_version: SCHEMA_VERSION,
  block_attempt: 1,
  item_type: "target",
  lag: null,
  response: null,
  rt: null,
  stimulus_duration: null,
  keys_swapped: false,
  abandoned: false,
};

/** Every participant of a table is read with the same pool. */
const foldedPools = new WeakMap<ReadonlySet<string>, Set<string>>();

function foldedPool(pool: ReadonlySet<string>): Set<string> {
  if (!foldedPools.has(pool)) foldedPools.set(pool, new Set([...pool].map(foldWord)));
  return foldedPools.get(pool)!;
}

type Event = { row: Row; index: number };

function eventsOf(list: Event[], type: string): Event[] {
  const events = list
    .filter(({ row }) => typeOf(row) === type)
    .sort((a, b) => Number(a.row.position) - Number(b.row.position));
  const clash = events.find(
    ({ row }, at) => !(Number(row.position) > Number(events[at - 1]?.row.position ?? -1)),
  );
  if (clash)
    throw new Error(
      `list ${clash.row.list} has the ${type} position "${clash.row.position ?? ""}" twice, or it is no number`,
    );
  return events;
}

export const psifr: Exchange = {
  name: "psifr",
  columns: ["subject", "list", "position", "trial_type", "item"],
  stimulusColumn: "item",
  isStudied,

  read(rows, pool) {
    const stray = rows.find((row) => !/^(study|recall)$/.test(typeOf(row)));
    if (stray) throw new Error(`the trial_type "${stray.trial_type}" is neither study nor recall`);
    const lists = [
      ...groupBy(
        rows.map((row, index) => ({ row, index })),
        ({ row }) => row.list,
      ).values(),
    ];
    lists.sort(([a], [b]) => Number(a.row.list) - Number(b.row.list) || 0);
    const earlier = new Set<string>();
    return lists.flatMap((list, at) => {
      const [studied, recalled] = [eventsOf(list, "study"), eventsOf(list, "recall")];
      if (studied.length === 0) throw new Error(`list ${list[0].row.list} has no study rows`);
      const start = Math.min(1, Number(studied[0].row.position));
      const gap = studied.findIndex(({ row }, place) => Number(row.position) !== start + place);
      if (gap >= 0)
        throw new Error(`list ${list[0].row.list} has no study row at position ${start + gap}`);
      if (studied.some(({ row }) => row.item === null))
        throw new Error(`list ${list[0].row.list} has a study row with no item`);
      const words = studied.map(({ row }) => String(row.item));
      const [folded, list_words] = [words.map(foldWord), joinWords(words)];
      const itemsOf = (
        task_phase: string,
        events: Event[],
        own: (row: Row, place: number) => Row,
      ): ReturnType<Exchange["read"]> => {
        const blank = {
          item: 0,
          task_phase,
          task_block: at + 1,
          task_blocks: lists.length,
          block_items: events.length,
          ...UNKNOWN,
          ...own({}, 0),
        };
        return events.map(({ row, index }, place) => ({
          index,
          item: Object.assign({ ...blank }, { item: place + 1 }, own(row, place)),
        }));
      };
      const items = [
        ...itemsOf("encoding", studied, (_, place) => ({
          stimulus: words[place],
          serial_position: place + 1,
        })),
        // A list of which nothing was recalled still counts.
        ...itemsOf(
          "test",
          recalled.length > 0 ? recalled : [{ ...studied[0], row: {} }],
          ({ item = null }) => ({
            stimulus: "*",
            response: item === null ? null : String(item),
            list_words,
            ...poolColumns(
              String(item ?? ""),
              { list_words },
              // Each row is one item, however many words it has.
              (word) =>
                foldedPool(pool).has(word) ||
                (word.includes(" ") && !Spelling.of().forgive(word, folded)),
              (word) => earlier.has(word),
            ),
          }),
        ),
      ];
      for (const word of folded) earlier.add(word);
      return items;
    });
  },

  /** A word that matched is spelled as it was studied, since psifr compares letter for letter. */
  write: (items) =>
    listsIn(countedBlocks(items as (ItemRow & Row)[]).flat())
      .filter(({ isCued }) => !isCued)
      .flatMap(({ words, recalls, rows: [{ task_block: list, list_conditions }] }) => {
        const conditions = list_conditions ? String(list_conditions).split("|") : undefined;
        const rowOf = (trial_type: string, at: number, item: string, position: number): Row => ({
          list,
          position: at + 1,
          trial_type,
          item,
          ...(conditions && { encoding: conditions[position] ?? null }),
        });
        return [
          ...words.map((word, at) => rowOf("study", at, word, at)),
          ...recalls.map(({ word, position }, at) =>
            rowOf("recall", at, words[position] ?? word, position),
          ),
        ];
      }),
};
