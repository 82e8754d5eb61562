// Seeded studies. scripts/r-answers/analysis.js gives them to R, and specs compare our numbers with R's.
import fc from "fast-check";

import { filesOf, runOf } from "./simulated.js";

const between = (min, max) => fc.integer({ min, max });

/** Two unequal groups at several loads. */
export const STUDIES = fc.sample(
  fc.record({
    people: between(9, 40),
    n: fc.subarray([1, 2, 3], { minLength: 2 }),
    items: between(24, 40),
    gap: between(0, 3),
    measure: fc.constantFrom("balanced_accuracy", "d_prime"),
  }),
  { seed: 2, numRuns: 4 },
);
export const STUDY_RULES = [{ column: "participant", is: ["p1"] }];
export const studyFiles = ({ people, n, items, gap }) =>
  filesOf(people, (participant, at, ability) =>
    runOf(
      "nback",
      { n, items },
      { participant, condition_group: at % 3 ? "b" : "a" },
      { d_prime: 0.5 + 1.5 * ability + (at % 3 ? gap / 2 : 0), load_shares: [1.3, 1, 0.6] },
    ),
  );

export const retestFiles = () =>
  filesOf(30, (participant, _, ability) =>
    [1, 2].flatMap((study_session) =>
      runOf(
        "spatial-nback",
        { blocks: 3 },
        { participant, study_session },
        { d_prime: 1 + 2 * ability },
      ),
    ),
  );

const words = Array.from({ length: 30 }, (_, at) => ({
  stimulus: `w${at}`,
  role: at < 20 ? "target" : "filler",
  rank: at,
}));
export const rankedRun = (participant, observer) =>
  runOf(
    "continuous-recognition",
    { words, items: 50, lags: [{ min: 2, max: 20, count: 20 }] },
    { participant },
    observer,
  );

/** Everyone recognises the words of a rank below `easy`. */
export const rankedFiles = (easy) =>
  filesOf(40, (participant) =>
    rankedRun(participant, { d_prime: 1 })
      .filter((row) => row.row_type === "item")
      .map((row) =>
        row.item_type === "target" && row.item_rank < easy
          ? { ...row, response: "seen", outcome: "hit" }
          : row,
      ),
  );

export const RATED = [
  { ratings: 6, items: 200 },
  { ratings: 4, items: 100 },
  { ratings: 8, items: 60 },
];
export const ratedFiles = (options) =>
  filesOf(40, (participant, _, ability) =>
    runOf(
      "continuous-recognition",
      { response_mode: "rating", ...options },
      { participant },
      { old_sd: 1.3, d_prime: 1 + 1.5 * ability },
    ),
  );
