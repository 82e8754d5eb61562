import { type Filled, optionError, range, refuseSeveral } from "@jspsych-memory/core";
import {
  byCategory,
  checkEncoding,
  checkParts,
  checkPool,
  checkPracticeItems,
  checkWholeThemes,
  conditionsOf,
  type ListItem,
  nearestMultiple,
  ownPracticeItems,
  poolKind,
  themeBy,
  themeSizes,
  withPackWords,
} from "@jspsych-memory/paradigms/lists";
import { checkWordsToType } from "@jspsych-memory/paradigms/recall";

import { listsOf, recallCells, recallPool } from "./lists";
import { type ListRecallOptions, NAME, type options, type RecallSettings } from "./options";

const USUAL_PERIOD_MS = 60_000;

function refuse(isWrong: unknown, option: string, problem: string): void {
  if (isWrong) throw optionError(NAME, option, problem);
}

function checkCounts(settings: RecallSettings): void {
  const { studied, lists, encoding_order, practice, recall } = settings;
  const sizes = [...byCategory(recallPool(settings)).values()].map(({ length }) => length);
  const { length: conditions } = conditionsOf(settings);
  const isByList = encoding_order === "lists";
  const cells = Math.max(1, sizes.length) * (isByList ? 1 : conditions);
  refuse(
    studied % cells,
    "studied",
    `is ${studied}, which ${cells} cells of the design cannot share equally. ${nearestMultiple(studied, cells)} would work`,
  );
  refuse(
    isByList && lists % conditions,
    "lists",
    `is ${lists}, which ${conditions} conditions cannot share equally. ${nearestMultiple(lists, conditions)} would work`,
  );

  const noun = recall === "cued" ? "pairs" : "words";
  const usable = sizes.length * Math.min(...sizes, Number.MAX_SAFE_INTEGER);
  const most =
    Math.floor(usable / studied / (isByList ? conditions : 1)) * (isByList ? conditions : 1);
  refuse(
    lists > most,
    most > 0 ? "lists" : "studied",
    `is ${most > 0 ? lists : studied}, so the task needs ${lists * studied} ${noun}, but the pool has ${usable}. ` +
      (most > 0 ? `${most} would work` : "Use shorter lists, or a larger pool"),
  );
  checkPracticeItems(NAME, settings, {
    needed: practice ? practice.items * practice.attempts : 0,
    found:
      ownPracticeItems(settings, recall === "cued")?.length ??
      recallPool(settings).length - lists * studied,
    noun,
  });
}

function checkThemes(settings: RecallSettings): void {
  if (!themeBy(settings)) return;
  const categories = [...byCategory(recallPool(settings)).values()];
  const isWhole = (studied: number): boolean =>
    categories.every((items) =>
      themeSizes(items, recallCells({ ...settings, studied }, categories.length)),
    );
  const { studied, group_by } = settings;
  const drawn = (): ListItem[][] =>
    listsOf({ ...settings }, { seed: "check", before: [] }).lists.map((list) =>
      list.map(({ item }) => item),
    );
  if (isWhole(studied)) return checkWholeThemes(NAME, settings, categories.flat(), drawn);
  const nearest = range(studied)
    .flatMap((step) => [studied - step, studied + step])
    .find(isWhole);
  const advice = nearest ? `${nearest} would work` : "Use fewer lists, or themes of one size";
  throw optionError(NAME, "studied", `is ${studied}, which would split a "${group_by}". ${advice}`);
}

function checkItems(settings: RecallSettings): void {
  const kind = poolKind(settings);
  const items = settings[kind]
    ? [...recallPool(settings), ...(ownPracticeItems(settings, settings.recall === "cued") ?? [])]
    : [];
  checkWordsToType(NAME, settings, items);
  checkParts(NAME, settings, items);
  refuse(
    kind === "sounds" &&
      settings.sound_check !== false &&
      items.length - settings.studied * settings.lists < 2,
    "sound_check",
    "needs two sounds that are in no list. Give two more, or turn it off",
  );
}

export function resolve(_: ListRecallOptions, filled: Filled<typeof options>): RecallSettings {
  const { recall, min_recall_duration: least, practice } = filled;
  const isFree = recall === "free";
  const { recall_duration = isFree ? USUAL_PERIOD_MS : null, lists = isFree ? 8 : 4 } = filled;
  const settings: RecallSettings = withPackWords({ ...filled, recall_duration, lists });
  refuse(
    isFree && recall_duration === null,
    "recall_duration",
    "needs a time limit in free recall",
  );
  refuse(least !== undefined && !isFree, "min_recall_duration", "is for free recall only");
  refuse(
    least !== undefined && least >= recall_duration!,
    "min_recall_duration",
    'must be below "recall_duration"',
  );
  refuse(
    !settings.announce_test && settings.lists > 1,
    "lists",
    "must be 1 with announce_test: false, since a second test is no surprise",
  );
  checkEncoding(NAME, settings);
  refuse(
    isFree && (settings.after_test || settings.test_exposure),
    settings.after_test ? "after_test" : "test_exposure",
    "is for cued recall only, since free recall shows no items",
  );
  refuseSeveral(NAME, filled, ["images", "sounds", "words"]);
  checkPool(NAME, settings, [], practice ? practice[poolKind(settings)] : undefined);
  checkItems(settings);
  checkCounts(settings);
  checkThemes(settings);
  return settings.announce_test ? settings : { ...settings, practice: false };
}
