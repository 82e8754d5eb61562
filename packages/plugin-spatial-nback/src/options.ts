import {
  blankDuration,
  byDefault,
  type Filled,
  type Given,
  optionError,
  range,
  stimulusDuration,
  wholeNumber,
} from "@jspsych-memory/core";
import {
  createNbackLabeller,
  jitteredBlank,
  listedLoad,
  loadOptions,
  loadParameters,
  type LoadSettings,
  resolveLoads,
  resolveSequences,
  sequences,
  type StimulusSet,
  typesBy,
} from "@jspsych-memory/paradigms/nback";

export const NAME = "spatial-nback";

const cell = wholeNumber(0, 35);

const gridOptions = {
  /**
   * How long a cell is lit, in ms.
   * @form Time on screen: How long each cell is lit.
   */
  stimulus_duration: byDefault(1500, stimulusDuration),
  /**
   * Cells along one side, 2 to 6.
   * @form Size of the grid: How many cells one side has. @unit cells
   */
  grid_size: byDefault(3, wholeNumber(2, 6)),
  /**
   * The cell that a 0-back asks for. Cells are numbered row by row, from 0 at the top left. @default the top left one
   * @form Target of a 0-back: The cell to watch for. Cells count row by row, from 0 at the top left.
   */
  zero_back_target: cell,
};

export const options = {
  ...loadOptions,
  ...gridOptions,
  /**
   * How long the grid is empty after each item, in ms. For jitter, give a range: `{ min: 1000, max: 2000 }`.
   * @form Gap between items: For a gap that varies, type a range such as 1 to 2 s.
   */
  blank_duration: byDefault(400, jitteredBlank),
  /**
   * A fixed list of cells, from 0, row by row, or one list for each block.
   * @form Your own sequence: The cells to light, in order. They count row by row, from 0 at the top left.
   */
  sequence: sequences(cell),
};

export const parameters = {
  /** The cell to light, from 0, row by row. */
  stimulus: cell,
  ...loadParameters,
  ...gridOptions,
  /** How long the grid is empty after each item, in ms. */
  blank_duration: byDefault(400, blankDuration),
};

export interface SpatialNbackOptions extends Given<typeof options> {}
export type SpatialSettings = LoadSettings & Filled<typeof gridOptions>;

export function cellsOfGrid({
  grid_size,
  zero_back_target = 0,
}: {
  grid_size: number;
  zero_back_target?: number;
}): StimulusSet {
  return { stimuli: range(grid_size ** 2), named: zero_back_target };
}

export function checkOnGrid(
  { grid_size }: { grid_size: number },
  given: Record<string, number | number[][] | undefined>,
): void {
  for (const [option, cells] of Object.entries(given)) {
    const last = grid_size ** 2 - 1;
    const stray = [cells ?? []].flat(2).find((cell) => cell > last);
    if (stray !== undefined)
      throw optionError(NAME, option, `has cell ${stray}, but the grid ends at ${last}`);
  }
}

export function resolve(
  given: SpatialNbackOptions,
  filled: Filled<typeof options>,
): SpatialSettings {
  const cells = cellsOfGrid(filled);
  const sequence = resolveSequences(NAME, given, (list, index) =>
    typesBy(
      createNbackLabeller({ n: listedLoad(filled.n, index), zero_back_target: cells.named }),
      list,
    ),
  );
  checkOnGrid(filled, { sequence, zero_back_target: filled.zero_back_target });
  return resolveLoads(NAME, given, { ...filled, sequence }, [cells]);
}
