// The measures of the mnemonic similarity task (Stark, Kirwan & Stark, 2019).
import type { ItemRow, RowOf } from "@jspsych-memory/core";

import type { similarityScores } from "./columns";

const KINDS = ["target", "lure", "filler"] as const;
const ANSWERS = ["seen", "similar", "new"] as const;

/** Rates are of the items that were answered. */
export function scoreSimilarity(items: readonly ItemRow[]): RowOf<typeof similarityScores> {
  const count = (kind: string, answer?: string): number =>
    items.filter(
      ({ item_type, response }) =>
        item_type === kind && response && response === (answer ?? response),
    ).length;

  /** The answer's rate for this kind, less that for new items, and the standard error. */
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
