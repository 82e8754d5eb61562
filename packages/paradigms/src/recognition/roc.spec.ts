import fc from "fast-check";

import { scoreRatedItems, scoreRatings } from "./roc";

it("agrees with R's ordinal::clm and pROC", () => {
  const scores = scoreRatings([6, 8, 10, 14, 18, 44], [34, 26, 18, 11, 7, 4]);
  expect(scores.d_a).toBeCloseTo(1.40756, 4);
  expect(1 / scores.zroc_slope).toBeCloseTo(1.26862, 4);
  expect(scores.auc).toBeCloseTo(0.8314, 6);
  expect(scores.auc_se).toBeCloseTo(0.028664, 6);
  expect(scores).toMatchObject({
    roc_hit_rates: "0.44|0.62|0.76|0.86|0.94",
    roc_false_alarm_rates: "0.04|0.11|0.22|0.4|0.66",
    roc_missing: null,
  });
});

it.each([
  ["no_overlap", [0, 0, 3, 9], [9, 3, 0, 0], { auc: 1, auc_se: null }],
  ["unused_ratings", [2, 0, 0, 8], [8, 0, 0, 2], { auc: 0.8 }],
  ["unused_ratings", [0, 0, 0, 9], [0, 0, 0, 9], { auc: 0.5, auc_se: null }],
  ["no_overlap", [9, 3, 0, 0], [0, 0, 3, 9], { auc: 0 }],
  ["unused_ratings", [2, 3, 0, 5], [5, 0, 0, 5], {}],
  ["too_few_items", [5, 4, 3, 2], [0, 0, 0, 0], { roc_hit_rates: null, target_ratings: "5|4|3|2" }],
  ["unused_ratings", [0, 2, 3, 5], [5, 3, 2, 0], {}],
  ["too_few_items", [0, 0, 0, 0], [5, 4, 3, 2], { roc_hit_rates: null }],
  ["too_few_items", [1, 1, 1, 1], [5, 4, 3, 2], { auc: null }],
  ["too_few_items", [0, 0, 0, 0], [0, 0, 0, 0], { roc_hit_rates: null }],
])("says %s of %j against %j", (roc_missing, old, fresh, others) => {
  expect(scoreRatings(old, fresh)).toMatchObject({
    roc_missing,
    d_a: null,
    zroc_slope: null,
    ...others,
  });
});

it("fits five items of each kind, and passes over a rating that nobody used", () => {
  const { d_a } = scoreRatings([1, 1, 3], [3, 1, 1]);
  // Both points are z(0.8) − z(0.4) from the diagonal.
  expect(d_a).toBeCloseTo(0.841621 + 0.253347, 3);
  expect(scoreRatings([1, 0, 1, 3], [3, 0, 1, 1]).d_a).toBeCloseTo(d_a, 6);
});

it("counts the ratings of repeats and new items, if they have one scale", () => {
  const item = (item_type, rating, rating_scale = 4) => ({ item_type, rating, rating_scale });
  const items = [
    item("target", 4),
    item("target", 2),
    item("filler", 1),
    item("lure", 3),
    item("filler", null),
  ];
  expect(scoreRatedItems(items)).toMatchObject({
    target_ratings: "0|1|0|1",
    nontarget_ratings: "1|0|0|0",
  });
  expect(scoreRatedItems([...items, item("target", 1, 6)])).toEqual({});
  expect(scoreRatedItems([{ item_type: "target" }])).toEqual({});
});

it("gives a number or a reason for any table", () => {
  const counts = fc.array(fc.oneof(fc.nat(2), fc.nat(200)), { minLength: 6, maxLength: 6 });
  const property = fc.property(counts, counts, (old, fresh) => {
    const scores = scoreRatings(old, fresh);
    expect(JSON.parse(JSON.stringify(scores))).toEqual(scores);
    expect(scores.d_a === null).toBe(scores.roc_missing !== null);
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});
