import { answerScores, partsBy, similarityFactor } from "./similarity";

/** How often each kind of item was called seen, similar and new, and was left unanswered. */
const itemsOf = (table) =>
  Object.entries(table).flatMap(([item_type, counts]) =>
    ["seen", "similar", "new", null].flatMap((response, at) =>
      Array(counts[at] ?? 0).fill({ item_type, response, answer_mode: "similar" }),
    ),
  );

it("gives the REC and LDI of the answered items", () =>
  expect(
    answerScores(itemsOf({ target: [7, 2, 0, 3], lure: [1, 2, 1], filler: [0, 1, 3, 1] })),
  ).toEqual({
    ...{ target_seen: 7, target_similar: 2, target_new: 0 },
    ...{ lure_seen: 1, lure_similar: 2, lure_new: 1 },
    ...{ filler_seen: 0, filler_similar: 1, filler_new: 3 },
    rec: 7 / 9,
    ldi: 2 / 4 - 1 / 4,
    // From the corrected rates 7.5 / 10 and 0.5 / 5, and 2.5 / 5 and 1.5 / 5.
    rec_se: expect.closeTo(Math.sqrt((0.75 * 0.25) / 9 + (0.1 * 0.9) / 4), 9),
    ldi_se: expect.closeTo(Math.sqrt((0.5 * 0.5) / 4 + (0.3 * 0.7) / 4), 9),
  }));

it("has no LDI without an answered lure, and neither without the third answer", () => {
  expect(
    answerScores(itemsOf({ target: [1], lure: [0, 0, 0, 1], filler: [0, 0, 1] })),
  ).toMatchObject({ rec: 1, ldi: null, ldi_se: null });
  expect(
    answerScores([{ item_type: "target", response: "seen", answer_mode: "two_choice" }]),
  ).toEqual({});
});

it("lends each part the new items that have no value of their own", () => {
  const [b, a, c, ownNew, shared, stray] = [
    ["lure", "b"],
    ["lure", "a"],
    ["lure", "c"],
    ["filler", "a"],
    ["filler", null],
    ["target", null],
  ].map(([item_type, similarity_bin]) => ({ item_type, similarity_bin }));
  const partsOf = (...items) =>
    partsBy(items, "similarity_bin", "similarity", ({ length }) => ({ length }));
  const columns = (similarity_bin, length) => ({ row_type: "similarity", similarity_bin, length });
  expect(partsOf(b, a, c, ownNew, shared, stray)).toEqual([
    { columns: columns("a", 3), items: [a, ownNew, shared], own: [a, ownNew], isSharing: true },
    { columns: columns("b", 2), items: [b, shared], own: [b], isSharing: true },
    { columns: columns("c", 2), items: [c, shared], own: [c], isSharing: true },
  ]);
  expect(partsOf(a, shared)[0].isSharing).toBe(false);
  expect(partsOf(a)).toEqual([{ columns: columns("a", 1), items: [a] }]);
  expect([[a, shared], [shared]].map(similarityFactor.appliesTo)).toEqual([true, false]);
});
