// The measures of the mnemonic similarity task (Stark, Kirwan & Stark, 2019).
import {
  beside,
  type Columns,
  type Factor,
  groupBy,
  type ItemRow,
  type Measures,
  type Part,
  type Row,
  type RowOf,
  someText,
} from "@jspsych-memory/core";

import { DIFFERENCE } from "../detection/scorer";
import { scoreRatedItems } from "./roc";

const count = { type: "integer", nullable: true } as const;
const measure = { type: "number", nullable: true } as const;

export const similarityScores = beside("ldi_se", {
  /** Repeats called seen. Null if: no similar lures. */
  target_seen: count,
  /** Repeats called similar. Null if: no similar lures. */
  target_similar: count,
  /** Repeats called new. Null if: no similar lures. */
  target_new: count,
  /** Lures called seen. Null if: no similar lures. */
  lure_seen: count,
  /** Lures called similar. Null if: no similar lures. */
  lure_similar: count,
  /** Lures called new. Null if: no similar lures. */
  lure_new: count,
  /** New items called seen. Null if: no similar lures. */
  filler_seen: count,
  /** New items called similar. Null if: no similar lures. */
  filler_similar: count,
  /** New items called new. Null if: no similar lures. */
  filler_new: count,
  /** The rate of "seen" for repeats, minus that for new items. Null if: none of either was answered. */
  rec: { ...measure, checked: true },
  /** Its standard error. Null if: no `rec`. */
  rec_se: measure,
  /** The rate of "similar" for lures, minus that for new items. Null if: none of either was answered. */
  ldi: { ...measure, checked: true },
  /** Its standard error. Null if: no `ldi`. */
  ldi_se: measure,
} satisfies Columns);

export const similarityOptions = {
  /**
   * A property that says how similar each item's lookalike is, such as a rating from 1 to 5. Each value gets its own scores.
   * @form Similarity of the lookalikes: A column of your list, such as a rating from 1 to 5. Each value gets its own score.
   */
  similarity_by: someText,
};

export const similarityColumns = {
  /** The item's value of the `similarity_by` property. Null if: a new item. */
  similarity_bin: { type: "text", nullable: true, beside: "similarity_bin" },
} as const satisfies Columns;

export const similarityMeasures: Measures = {
  rec: { title: "REC", ...DIFFERENCE },
  ldi: { title: "LDI", ...DIFFERENCE },
};

export const similarityFactor: Factor = {
  title: "similarity",
  appliesTo: (items) => items.some((item) => item.similarity_bin),
  propertyOption: "similarity_by",
};

const KINDS = ["target", "lure", "filler"] as const;
const ANSWERS = ["seen", "similar", "new"] as const;

/** Rates are of the items that were answered. */
function scoreSimilarity(items: readonly ItemRow[]): RowOf<typeof similarityScores> {
  const count = (kind: string, answer?: string): number =>
    items.filter(
      ({ item_type, response }) =>
        item_type === kind && response && response === (answer ?? response),
    ).length;

  /** The answer's rate for this kind, minus that for new items, and the standard error. */
  function corrected(kind: string, answer: string): [number, number] | [null, null] {
    const cells = [kind, "filler" as const].map((each) => [count(each, answer), count(each)]);
    if (cells.some(([, total]) => total === 0)) return [null, null];
    const [own, base] = cells.map(([given, total]) => {
      // As in the other errors, so that a rate of 0 or 1 does not pass for certain.
      const share = (given + 0.5) / (total + 1);
      return { rate: given / total, variance: (share * (1 - share)) / total };
    });
    return [own.rate - base.rate, Math.sqrt(own.variance + base.variance)];
  }

  const [[rec, rec_se], [ldi, ldi_se]] = [
    corrected("target", "seen"),
    corrected("lure", "similar"),
  ];
  const table = KINDS.flatMap((kind) =>
    ANSWERS.map((answer) => [`${kind}_${answer}`, count(kind, answer)]),
  );
  return { ...Object.fromEntries(table), rec, rec_se, ldi, ldi_se };
}

/** What ratings and similar lures add to the scores of these items. */
export function answerScores(items: readonly (ItemRow & Row)[]): Row {
  const similar = items.filter((item) => item.answer_mode === "similar");
  return { ...scoreRatedItems(items), ...(similar.length > 0 && scoreSimilarity(similar)) };
}

/** A part for each value of a column. New items that have no value are in all of them. */
export function partsBy(
  items: readonly (ItemRow & Row)[],
  column: string,
  row_type: string,
  scoresOf = answerScores,
): Part[] {
  const hasValue = (item: Row): boolean => typeof item[column] === "string";
  const common = items.filter((item) => !hasValue(item) && item.item_type === "filler");
  return [...groupBy(items.filter(hasValue), (item) => item[column] as string)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([value, own], _, { length }) => ({
      columns: { row_type, [column]: value, ...scoresOf([...own, ...common]) },
      items: [...own, ...common],
      ...(common.length > 0 && { own, isSharing: length > 1 }),
    }));
}
