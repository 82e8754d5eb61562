import { createRandom, optionError, shuffle } from "@jspsych-memory/core";

import { countRepeats } from "./lists/lag-layout";
import {
  type ContinuousRecognitionOptions,
  NAME,
  type Practice,
  type RecognitionSettings,
} from "./options";
import { PRACTICE_WORDS, WORDS } from "./words";

type PoolOptions = Pick<
  ContinuousRecognitionOptions,
  "words" | "images" | "exclude_words" | "form" | "forms"
>;

/** Words that differ only in case, spacing or encoding are the same word. URLs are exact. */
function identityOf({ images }: PoolOptions): (stimulus: string) => string {
  return images ? (url) => url : (word) => word.trim().normalize().toLowerCase();
}

export function without(
  options: PoolOptions,
  stimuli: readonly string[],
  unwanted: readonly string[] = [],
): string[] {
  const identify = identityOf(options);
  const excluded = new Set(unwanted.map(identify));
  return stimuli.filter((stimulus) => !excluded.has(identify(stimulus)));
}

/** The form is cut before any exclusion, so forms stay disjoint whatever is excluded. */
export function poolOf(options: PoolOptions): string[] {
  const { form = 1, forms = 1 } = options;
  const all = options.images ?? options.words ?? WORDS;
  return without(
    options,
    all.filter((_, index) => index % forms === form - 1),
    options.exclude_words,
  );
}

export function checkDistinct(
  options: PoolOptions,
  option: string,
  stimuli: readonly string[] = [],
): void {
  const seen = new Set<string>();
  for (const identity of stimuli.map(identityOf(options))) {
    if (seen.has(identity)) throw optionError(NAME, option, `has "${identity}" twice. Remove one`);
    seen.add(identity);
  }
}

/** How many distinct stimuli a generated test shows. */
export function freshNeeded({
  items = 0,
  lags,
}: Pick<RecognitionSettings, "items" | "lags">): number {
  return lags ? items - countRepeats(lags) : items / 2;
}

// The pool's order has a generator of its own, so practice can tell what the test leaves over.
export function shuffledPool(settings: RecognitionSettings, seed: string, block: number): string[] {
  return shuffle(createRandom(seed, NAME, "pool", block), poolOf(settings));
}

/** Stimuli that the test cannot show, in the order that practice uses them. */
export function practicePool(
  settings: RecognitionSettings,
  practice: Practice,
  seed: string,
): string[] {
  const { words, images, sequence, exclude_words } = settings;
  const random = createRandom(seed, NAME, "practice pool");
  const own = practice.images ?? practice.words;
  if (!own && (words || images)) {
    const pool = shuffledPool(settings, seed, 1);
    return sequence ? without(settings, pool, sequence) : pool.slice(freshNeeded(settings));
  }
  const stock = shuffle(random, without(settings, own ?? PRACTICE_WORDS, sequence));
  // Practice is not scored, so an excluded word is a last resort there rather than an error.
  return [...new Set([...without(settings, stock, exclude_words), ...stock])];
}

/** Leaves out stimuli already shown, the latest first, for as long as the pool can spare them. */
export function avoiding(
  settings: RecognitionSettings,
  shown: readonly string[],
): RecognitionSettings {
  const { practice, sequence, lives, lags, words, images, exclude_words = [] } = settings;
  if (sequence || shown.length === 0) return settings;
  const pool = poolOf(settings);
  const borrows = practice && (words || images) && !(practice.words || practice.images);
  const available = pool.length - (borrows ? (practice.attempts * practice.items) / 2 : 0);
  const inPool = shown.filter((stimulus) => pool.includes(stimulus)).reverse();
  // A run with lives seldom nears the end of its deck, so the deck may shrink instead.
  const items =
    lives && !lags
      ? Math.min(settings.items!, 2 * Math.max(2, available - inPool.length))
      : settings.items;
  const unavoidable = inPool.slice(available - freshNeeded({ items, lags }));
  return {
    ...settings,
    items,
    exclude_words: [...exclude_words, ...without(settings, shown, unavoidable)],
  };
}
