// What the rows say that a participant has been shown. A test's labels come from this, and not from the plan.
import {
  type BlockRequest,
  createRandom,
  groupBy,
  isPractice,
  randomIndex,
  type Row,
  shuffle,
} from "@jspsych-memory/core";
import { byCategory, type ListItem, listPool } from "@jspsych-memory/paradigms/lists";
import { identifierOf, SEPARATOR } from "@jspsych-memory/paradigms/pools";

import type { ItemAssignment, Probe } from "./assignment";
import { type ListRecognitionSettings, NAME, testsOf } from "./options";

const isOurs = (row: Row, phase: string): boolean =>
  row.memory_task === NAME && row.row_type === "item" && row.task_phase === phase;

const isCertain = (row: Row): boolean => !row.interrupted && !row.cut_short;

/** The same for the same studied items, in any order. */
export function listIdOf(stimuli: readonly string[]): number {
  return randomIndex(createRandom(NAME, ...[...new Set(stimuli)].sort()), 2 ** 16);
}

/** Of a run's rows. Null unless every item was on screen for certain. */
export function shownListId(items: readonly Row[]): number | null {
  const studied = items.filter((row) => isOurs(row, "encoding") && row.item_type === "target");
  return studied.length > 0 && studied.every(isCertain)
    ? listIdOf(studied.map((row) => String(row.stimulus)))
    : null;
}

export class ShownItems {
  private readonly identify: (stimulus: string) => string;
  private readonly rows: Map<string, Row[]>;
  private readonly isStudy: (row: Row) => boolean;

  constructor(
    settings: ListRecognitionSettings,
    { before, history }: Pick<BlockRequest, "before" | "history">,
  ) {
    const { studied_in } = settings;
    this.identify = identifierOf(settings.images ?? settings.sounds);
    const showings = [...before, ...history("encoding").flat(), ...history("test").flat()].flatMap(
      (row) => {
        const parts = typeof row.stimulus === "string" ? row.stimulus.split(SEPARATOR) : [];
        return parts.map((part) => ({ key: this.identify(part), row }));
      },
    );
    this.rows = new Map(
      [...groupBy(showings, ({ key }) => key)].map(([key, own]) => [
        key,
        own.map(({ row }) => row),
      ]),
    );
    const wanted = Object.entries(
      typeof studied_in === "string" ? { memory_task: studied_in } : (studied_in ?? {}),
    );
    this.isStudy = studied_in
      ? (row) => !isPractice(row.task_phase) && wanted.every(([name, value]) => row[name] === value)
      : (row) => isOurs(row, "encoding");
  }

  /** The latest row in which it was studied. */
  studyOf(stimulus: string): Row | undefined {
    return this.of(stimulus).filter(this.isStudy).at(-1);
  }

  /** Null if that is in doubt. */
  wasStudied(stimulus: string): boolean | null {
    const rows = this.of(stimulus).filter(this.isStudy);
    return rows.length === 0 ? false : rows.some(isCertain) || null;
  }

  wasTested(stimulus: string): boolean {
    return this.of(stimulus).some((row) => isOurs(row, "test"));
  }

  /** In any task on this page. */
  wasMet(stimulus: string): boolean {
    return this.of(stimulus).length > 0;
  }

  private of(stimulus: string): Row[] {
    return this.rows.get(this.identify(stimulus)) ?? [];
  }
}

/** The researcher has said that its right answer is "new". */
export const isNew = ({ role }: ListItem): boolean => role === "new" || role === "filler";

/** Tests what another task showed against what none has, unless the items' roles say otherwise. `shown` is from before the run. */
export function assignShownItems(
  settings: ListRecognitionSettings,
  seed: string,
  shown: ShownItems,
): ItemAssignment {
  const { studied = Infinity, new_items, response_mode, foil } = settings;
  const random = createRandom(seed, NAME, "cast");
  const categories = [...byCategory(listPool(settings, false)).values()];
  const probesOf = (items: ListItem[], kind: Probe["kind"]): Probe[] =>
    items.map((item, at) => ({
      item,
      kind,
      condition: null,
      list: 0,
      test: at % testsOf(settings).length,
    }));
  const spare: ListItem[] = [];
  const probes = categories.flatMap((own) => {
    const items = shuffle(random, own);
    const withRole = (...roles: string[]): ListItem[] =>
      items.filter(({ role }) => roles.includes(role!));
    const [named, namedNew] = [withRole("studied", "target"), items.filter(isNew)];
    const others = items.filter(({ role }) => role === null);
    const fresh = [...namedNew, ...others.filter(({ stimulus }) => !shown.wasMet(stimulus))];
    const isBesideNew = response_mode === "forced_choice" && foil === "new";
    const most = Math.min(studied / categories.length, isBesideNew ? fresh.length : Infinity);
    const old = (named.length > 0 ? named : others)
      .filter(({ stimulus }) => shown.studyOf(stimulus))
      .slice(0, most);
    const wanted =
      new_items === undefined || isBesideNew ? old.length : new_items / categories.length;
    spare.push(...fresh.slice(wanted).filter(({ stimulus }) => !shown.wasMet(stimulus)));
    return [
      ...probesOf(old, "target"),
      ...probesOf(fresh.slice(0, wanted), "filler"),
      ...probesOf(withRole("critical"), "critical"),
    ];
  });
  return { probes, buffers: [], spare };
}
