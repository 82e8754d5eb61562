import {
  checkProperty,
  type Filled,
  groupBy,
  MAX_ITEMS,
  optionError,
  refuseSeveral,
  refuseTogether,
} from "@jspsych-memory/core";
import {
  checkEncoding,
  checkMaxRun,
  checkParts,
  checkPool,
  checkPracticeItems,
  checkWholeThemes,
  conditionsOf,
  hasSounds,
  listPool,
  nearestMultiple,
  poolKind,
  USUAL_LENGTH,
  withPackWords,
} from "@jspsych-memory/paradigms/lists";
import { checkAnswerKeys } from "@jspsych-memory/paradigms/recognition";

import {
  assignItems,
  categoriesIn,
  isStudied,
  needsPartners,
  ROLES,
  shortageOf,
  type SortedPool,
  sortPool,
} from "./assignment";
import {
  type ListRecognitionOptions,
  type ListRecognitionSettings,
  NAME,
  type options,
  testsOf,
} from "./options";
import { ownPracticePool, practiceItems, practiceNeeds } from "./practice";
import { withoutLatePractice } from "./rounds";
import { ratingScale } from "./test-items";

type Settings = ListRecognitionSettings;

const LEAST_SHARE = 1 / 4;

function refuse(isWrong: unknown, option: string, problem: string): void {
  if (isWrong) throw optionError(NAME, option, problem);
}

function checkAnswers(given: ListRecognitionOptions, settings: Settings): void {
  const { response_mode: mode, follow_up, encoding = {}, pairs } = settings;
  const isForced = mode === "forced_choice";
  const unfit =
    isForced &&
    (["pairs", "sounds", "lures", "counterbalance", "match_side"] as const).find(
      (name) => given[name],
    );
  refuse(unfit, String(unfit), 'cannot be used with "forced_choice"');
  refuse(given.foil === "similar" && !isForced, "foil", 'needs response_mode: "forced_choice"');
  refuse(pairs && mode === "similar", "pairs", `cannot be used with "${mode}"`);
  const fits = follow_up === "confidence" ? mode === "two_choice" || isForced : !isForced;
  refuse(follow_up && !fits, "follow_up", `is "${follow_up}", which cannot be used with "${mode}"`);
  const questions = Object.values(encoding).map(({ question }) => question);
  refuse(
    follow_up === "source" &&
      (new Set(questions).size < Math.max(2, questions.length) ||
        questions.includes(undefined) ||
        questions.length > 8),
    "follow_up",
    'is "source", which needs 2 to 8 conditions in "encoding", each with a question of its own',
  );
  const scale = ratingScale(settings);
  const unused = !scale && (["ratings", "rating_keys"] as const).find((name) => given[name]);
  refuse(unused, String(unused), 'needs response_mode: "rating", or follow_up: "confidence"');
  refuse(given.image_size && !given.images && !pairs, "image_size", "is for images only");
  refuse(
    given.test_exposure && settings.test_duration !== null,
    "test_exposure",
    'is for a test that waits for each answer: leave out "test_duration"',
  );
  checkAnswerKeys(NAME, settings, !scale ? 0 : mode === "rating" ? scale : scale / 2);
}

function checkSchedule(settings: Settings): void {
  const names = testsOf(settings).map(({ name }) => name);
  const clash = names.find((name, at) => name === "encoding" || names.indexOf(name) < at);
  refuse(clash, "tests", `has the name "${clash}", which is taken. Choose another`);
  const unknown = settings.parts?.find((part) => !["encoding", ...names].includes(part));
  refuse(unknown, "parts", `has "${unknown}". The parts are encoding, ${names.join(", ")}`);
  const isLater = testsOf(settings).some(({ session = 1 }) => session > 1);
  refuse(
    settings.studied_in && isLater,
    "studied_in",
    "works within one session, so no test can be in a later one",
  );
}

/** What `studied` has to be a multiple of, and what `new_items` has to. */
function stepsOf(settings: Settings, pool: SortedPool): { old: number; fresh: number } {
  const fresh = testsOf(settings).length * Math.max(1, categoriesIn(pool).length);
  return { old: fresh * conditionsOf(settings).length, fresh };
}

/** The counts that follow from this many studied items, where they are not given. */
function withCounts(
  given: ListRecognitionOptions,
  settings: Settings,
  pool: SortedPool,
  studied: number,
): Settings {
  const { response_mode: mode, foil, lists, pairs } = settings;
  const { fresh: step } = stepsOf(settings, pool);
  const named = Math.floor(pool.fresh.length / lists / step) * step;
  const hasRoles = pool.fresh.some(({ role }) => role);
  const usual = hasRoles ? named : studied;
  return {
    ...settings,
    studied,
    lures: given.lures ?? (mode === "similar" || pairs ? studied : 0),
    new_items: mode !== "forced_choice" ? (given.new_items ?? usual) : foil === "new" ? studied : 0,
  };
}

function resolveCounts(given: ListRecognitionOptions, partial: Settings): Settings {
  const pool = sortPool(partial);
  const { old, fresh } = stepsOf(partial, pool);
  for (const [name, step] of [
    ["studied", old],
    ["lures", old],
    ["new_items", fresh],
  ] as const) {
    const count = given[name] ?? 0;
    refuse(
      count % step,
      name,
      `is ${count}, which ${step} cells of the design cannot share equally. ${nearestMultiple(count, step)} would work`,
    );
  }
  if (partial.studied_in) return partial;

  const forPractice = ownPracticePool(partial) ? 0 : practiceNeeds(partial);
  const mostThatFit = (
    own: ListRecognitionOptions,
    most: number,
    spared: number,
  ): Settings | undefined => {
    for (let studied = most - (most % old); studied > 0; studied -= old) {
      const tried = withCounts(own, partial, pool, studied);
      if (!shortageOf(tried, pool, spared)) return tried;
    }
  };
  const isNamed = pool.studied.some(({ role }) => role) || pool.fresh.some(({ role }) => role);
  const usual = Math.max(old, isNamed ? Math.min(pool.studied.length, MAX_ITEMS) : USUAL_LENGTH);
  /** The longest test beside the practice, unless that leaves it a small part of what it could have. */
  function longest(own: ListRecognitionOptions, most: number): Settings | undefined {
    const [practised, plain] = [forPractice, 0].map((spared) => mostThatFit(own, most, spared));
    return (practised?.studied ?? 0) > LEAST_SHARE * (plain?.studied ?? 0) ? practised : plain;
  }
  const settings = given.studied
    ? withCounts(given, partial, pool, given.studied)
    : (longest(given, usual) ?? withCounts(given, partial, pool, old));
  // If only the practice is short of items, `checkCounts` says so.
  const shortage = shortageOf(settings, pool, 0);
  if (!shortage) return settings;
  const smaller = longest({}, settings.studied!) ?? longest({}, usual);
  const keepsPractice = smaller && !shortageOf(smaller, pool, forPractice);
  const counts = (["studied", "lures", "new_items"] as const)
    .filter((name) => smaller?.[name])
    .map((name) => `${name}: ${smaller![name]}`);
  const advice = [...counts, ...(keepsPractice ? [] : ["practice: false"])].join(", ");
  throw optionError(
    NAME,
    poolKind(settings),
    `needs ${shortage}. ${smaller ? `${advice} would work` : "Use a larger pool"}`,
  );
}

function checkCounts(settings: Settings): void {
  const {
    studied = 0,
    lures,
    new_items,
    pairs,
    response_mode: mode,
    practice,
    sound_check,
  } = settings;
  const tests = testsOf(settings).length;
  const cells = tests * conditionsOf(settings).length;
  refuse(
    pairs && lures > 0 && lures < 2 * cells,
    "lures",
    `must be at least ${2 * cells}, since it takes two pairs to rearrange`,
  );
  refuse(
    mode === "similar" && (lures === 0 || new_items === 0),
    lures ? "new_items" : "lures",
    'must be above 0 with "similar"',
  );
  refuse(
    mode !== "forced_choice" && lures === 0 && new_items === 0,
    "new_items",
    "must be above 0, or nothing in the test is new",
  );
  if (!settings.studied_in && mode !== "forced_choice")
    checkMaxRun(
      NAME,
      settings,
      (mode === "similar" ? [studied, lures, new_items!] : [studied, lures + new_items!]).map(
        (count) => count / tests,
      ),
    );

  const { probes, spare, buffers } = settings.studied_in
    ? { probes: [], spare: [], buffers: [] }
    : assignItems(settings, "check");
  checkWholeThemes(NAME, settings, sortPool(settings).studied, () =>
    [...groupBy(probes.filter(isStudied), ({ list }) => list).values()].map((own) =>
      own.map(({ item }) => item),
    ),
  );
  const found = practiceItems(settings, spare, "check").length;
  checkPracticeItems(NAME, settings, {
    needed: practice ? practiceNeeds(settings) : 0,
    found,
    noun:
      (pairs ? "pairs" : poolKind(settings)) +
      (needsPartners(settings) ? ', each with a "similar" partner,' : ""),
  });
  refuse(
    sound_check &&
      (settings.sounds ||
        (pairs &&
          hasSounds(
            settings,
            probes.map(({ item }) => item),
          ))) &&
      [...buffers.flat(), ...spare].length + found < 2,
    "sound_check",
    "needs two sounds that are not tested. Give buffers or practice sounds, or turn it off",
  );
}

export function resolve(given: ListRecognitionOptions, filled: Filled<typeof options>): Settings {
  refuseSeveral(NAME, given, ["images", "sounds", "words"]);
  refuseTogether(NAME, given, "studied_in", ["encoding", "turn", "after_study", "color_by"]);
  const hasLures = filled.response_mode === "similar" || filled.pairs;
  // Until the counts are known, this only says whether there are any.
  const partial: Settings = withPackWords({ ...filled, lures: filled.lures ?? Number(hasLures) });
  const { studied_in, lures, lists, distractor_duration, practice, similarity_by } = partial;
  refuse(
    studied_in && (lures || lists > 1 || distractor_duration),
    "studied_in",
    "has no list of its own, so it cannot have lures, pairs, several lists or a distractor",
  );
  // So that the number keys count up from "sure new", as the ratings do.
  if (partial.response_mode === "rating") partial.match_side ??= "right";

  const kind = poolKind(partial);
  const stray =
    practice &&
    (["words", "images", "sounds"] as const).find((name) => name !== kind && practice[name]);
  refuse(stray, `practice.${stray}`, `does not suit a test of ${kind}`);
  checkEncoding(NAME, partial);
  checkAnswers(given, partial);
  checkSchedule(partial);
  checkPool(NAME, partial, ROLES, practice ? practice[kind] : undefined);
  checkParts(NAME, partial, listPool(partial, partial.pairs));
  checkProperty(NAME, "similarity_by", similarity_by, partial[kind] ?? []);
  const { studied, critical } = sortPool(partial);
  const isUnpartnered =
    needsPartners(partial) &&
    (studied.length === 0 || studied.some(({ similar }) => similar === null));
  refuse(
    isUnpartnered,
    kind,
    'must be your own, with a "similar" partner for each item that is studied',
  );
  refuse(
    critical.length > 0 && partial.response_mode === "forced_choice",
    kind,
    'has critical lures, which "forced_choice" cannot test',
  );

  const settings = resolveCounts(given, partial);
  checkCounts(settings);
  // Practice has still counted toward the pool, since the length of published designs depends on that.
  return withoutLatePractice(settings);
}
