import { type Design, type Filled, itemsOf, type Run } from "@jspsych-memory/core";

import { dealDeck } from "./lists/deck";
import { dealLags } from "./lists/lag-spread";
import { options, parameters, type Practice, type RecognitionSettings } from "./options";
import { freshNeeded, practicePool, shuffledPool, without } from "./pool";
import { matchSide, resolve } from "./resolve";
import { type RecognitionSetup, writeBins } from "./score";

type Rows = readonly (readonly { stimulus: unknown }[])[];

const stimuliIn = (blocks: Rows): string[] => blocks.flat().map(({ stimulus }) => String(stimulus));

function setupOf({
  stimulus_duration,
  blank_duration,
  images,
  lives,
  lags,
}: RecognitionSettings): RecognitionSetup {
  const stimulus_type = images ? "image" : "word";
  return {
    stimulus_duration,
    blank_duration,
    stimulus_type,
    lives,
    lag_bins: lags ? writeBins(lags) : null,
  };
}

/** What practice may show, in the order that it would. Those that the run has shown come last. */
function practiceStock(
  settings: RecognitionSettings,
  practice: Practice,
  seed: string,
  shown: string[],
): string[] {
  const stock = practicePool(settings, practice, seed);
  return [...new Set([...without(settings, stock, shown), ...stock])];
}

/** Every stimulus that practice and the next test block can show, which is less than a large pool. */
export function stimuliNeeded(run: Run<RecognitionSettings, RecognitionSetup>): string[] {
  const { settings } = run.segment;
  const { practice, seed } = settings;
  const shown = stimuliIn(run.blocks.map(({ rows }) => rows));
  return [
    ...(practice
      ? practiceStock(settings, practice, String(seed), shown).slice(
          0,
          (practice.attempts * practice.items) / 2,
        )
      : []),
    ...(run.preview()?.items.map(({ stimuli }) => String(stimuli[0])) ?? []),
  ];
}

export const design: Design<RecognitionSettings, RecognitionSetup> = {
  options,
  matchSide,
  resolve,

  next(settings, { seed, block, random, history }) {
    const setup = setupOf(settings);
    if (settings.sequence) return { items: itemsOf(settings.sequence), setup };
    // A later part draws on what the earlier ones have left, and a deck shrinks to fit that.
    const shown = block > 1 ? stimuliIn([...history("practice"), ...history("test")]) : [];
    const fresh = without(settings, shuffledPool(settings, seed, block), shown);
    const { lags, items = 0 } = settings;
    if (fresh.length < (lags ? freshNeeded(settings) : 2)) return "pool";
    const stimuli = lags
      ? dealLags(items, lags, fresh, random())
      : dealDeck(Math.min(items, 2 * fresh.length), fresh, random());
    return { items: itemsOf(stimuli), setup };
  },

  practice(settings, { seed, random, history }) {
    const { practice } = settings;
    const fresh = practiceStock(
      settings,
      practice,
      seed,
      stimuliIn([...history("practice"), ...history("test")]),
    );
    return {
      items: itemsOf(dealDeck(practice.items, fresh, random())),
      setup: { ...setupOf(settings), lives: null, lag_bins: null },
    };
  },

  parameters,
  handBuilt: ({
    stimulus,
    stimulus_duration,
    blank_duration,
    stimulus_type,
    lives = null,
  }: Filled<typeof parameters>) => ({
    item: { stimuli: [stimulus!] },
    setup: { stimulus_duration, blank_duration, stimulus_type, lives, lag_bins: null },
  }),
};
