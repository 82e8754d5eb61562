import {
  type BlockPlan,
  type BlockRequest,
  createRandom,
  type Planning,
  type Filled,
  generateNback,
  jitter,
  listedLoad,
  loadDemand,
  loadOfBlock,
  loadSetup,
  NO_SOUND,
  optionError,
  placeOfBlock,
  practiceDesign,
  propertyColumns,
  refuseTogether,
  resolveLoads,
  resolveOptions,
  resolveSequences,
  shuffle,
  type Stimulus,
  type Stock,
  testDesign,
  typesBy,
} from "@jspsych-memory/core";

import { NAME, type NbackSettings, options, parameters } from "./options";
import { channel, type NbackSetup } from "./score";
import { checkInPool, checkStimuli, entriesOf, kindOf, stocksOf } from "./stimuli";

const matchSide = "right";

function resolve(unchecked: unknown): NbackSettings {
  const { given, filled } = resolveOptions({ name: NAME, matchSide }, options, unchecked);
  checkStimuli(filled);
  refuseTogether(NAME, given, "sequence", ["block_by"]);
  const stocks = stocksOf(filled);
  const sequence = resolveSequences(NAME, given, (list, index) => {
    checkInPool(filled, "sequence", list);
    const setup = setupOf(
      { ...filled, blocks: 1, sequence: undefined },
      listedLoad(filled.n, index),
      stocks[0],
    );
    return typesBy(channel.createLabeller(setup, []), list);
  });
  // An adapting load cannot be crossed with anything.
  const cycle = filled.adaptive ? undefined : [filled.n].flat().length * stocks.length;
  const blocks = given.blocks ?? (given.block_by ? cycle : undefined);
  if (given.block_by && cycle && blocks! % cycle)
    throw optionError(
      NAME,
      "blocks",
      `must be a multiple of ${cycle}, so that each "${given.block_by}" meets each load`,
    );
  return resolveLoads(NAME, { ...given, blocks }, { ...filled, sequence }, stocks);
}

function setupOf(settings: NbackSettings, n: number, { named }: Stock): NbackSetup {
  const { mixed_case } = settings;
  return {
    ...loadSetup(settings, n, named),
    ...NO_SOUND,
    stimulus_type: kindOf(settings),
    mixed_case,
  };
}

/** Each load goes through the stocks in an order of its own, which is drawn afresh once it has met all. */
function stockOfBlock(settings: NbackSettings, request: BlockRequest<NbackSetup>): Stock {
  const stocks = stocksOf(settings);
  const loads = [settings.n].flat().length;
  const place = placeOfBlock(settings, request);
  const round = Math.floor(place / loads);
  const random = createRandom(
    request.seed,
    "stocks",
    place % loads,
    Math.floor(round / stocks.length),
  );
  return shuffle(random, stocks)[round % stocks.length];
}

function planOf(
  settings: NbackSettings,
  request: BlockRequest<NbackSetup>,
  setup: NbackSetup,
  stream: Stimulus[],
  isListed = false,
): BlockPlan<NbackSetup> {
  const properties = propertyColumns(entriesOf(settings));
  const random = request.random("case");
  const items = stream.map(String).map((stimulus) => ({
    stimuli: [
      settings.mixed_case && !isListed && random() < 0.5 ? stimulus.toLowerCase() : stimulus,
    ],
    columns: properties.get(stimulus),
  }));
  return { items: jitter(items, settings.blank_duration, request), setup };
}

export const design: Planning<NbackSettings, NbackSetup> = {
  options,
  matchSide,
  resolve,
  demandOf: loadDemand,

  next(settings, request) {
    const [n, stock] = [loadOfBlock(settings, request), stockOfBlock(settings, request)];
    const listed = settings.sequence?.[placeOfBlock(settings, request)];
    const stream = listed ?? generateNback(testDesign(settings, n, stock), request.random());
    return planOf(settings, request, setupOf(settings, n, stock), stream, Boolean(listed));
  },

  practice(settings, request, upcoming) {
    const coming = upcoming();
    const { n = coming.n, items } = settings.practice;
    const stocks = stocksOf(settings);
    const stock = stocks.find(({ named }) => named === coming.zero_back_target) ?? stocks[0];
    const stream = generateNback(practiceDesign(n, items, stock), request.random());
    return planOf(settings, request, setupOf(settings, n, stock), stream);
  },

  parameters,
  handBuilt(trial: Filled<typeof parameters>) {
    const { stimulus, stimulus_type, mixed_case, n, zero_back_target } = trial;
    if (n === 0 && zero_back_target === undefined)
      throw optionError(NAME, "zero_back_target", "is needed in a 0-back");
    const setup = loadSetup({ ...trial, adaptive: false }, n, zero_back_target);
    return {
      item: { stimuli: [stimulus!] },
      setup: { ...setup, ...NO_SOUND, stimulus_type, mixed_case },
    };
  },
};
