import { verdictOf } from "@jspsych-memory/core";

import { typesBy } from "./label";
import { loadBlockScores, loadMetadata, loadRunScores, matchChannel } from "./load-scoring";
import { partsByLoad } from "./scoring";

const RULE = JSON.stringify({ up: 0.9, down: 0.7, min_n: 1, max_n: 3 });
const blockOf = (n, balanced_accuracy, adaptive_rule = RULE, complete = true) => ({
  items: [{ n, adaptive_rule }],
  summary: { balanced_accuracy, complete },
});

it.each([
  [2, 0.9, true, 3],
  [2, 0.89, true, 2],
  [2, 0.7, true, 2],
  [2, 0.69, true, 1],
  [3, 1, true, 3],
  [1, 0, true, 1],
  [2, null, true, 2],
  [2, 1, false, 2],
])(
  "after n = %i at %p in a block whose completeness is %p, goes to %i",
  (n, accuracy, complete, next_n) => {
    const block = blockOf(n, accuracy, RULE, complete);
    expect(loadBlockScores(block.items[0], block)).toEqual({ n, next_n });
  },
);

it("gives a run a load only if it had one", () =>
  expect(
    [[], [blockOf(2, 1, null), blockOf(2, 1, null)], [blockOf(3, 0), blockOf(2, 0)]].map((blocks) =>
      loadRunScores(blocks),
    ),
  ).toEqual([
    { n: null, mean_n: null, max_n: null, next_n: null },
    { n: 2, mean_n: 2, max_n: 2, next_n: null },
    { n: null, mean_n: 2.5, max_n: 3, next_n: 1 },
  ]));

it("has a part for each load, which is a factor unless it adapts", () => {
  const [one, two] = [{ n: 1 }, { n: 2, adaptive_rule: RULE }];
  expect([...partsByLoad([two, one, two]), ...partsByLoad([one])]).toEqual([
    { columns: { n: 1 }, items: [one], isUnwritten: false },
    { columns: { n: 2 }, items: [two, two], isUnwritten: false },
    { columns: { n: 1 }, items: [one], isUnwritten: true },
  ]);
  expect([[one], [one, two]].map(loadMetadata.factors.n.appliesTo)).toEqual([true, false]);
});

it.each([
  [{ n: 0, zero_back_target: "x" }, "aXx", "filler target target"],
  [{ n: 1 }, "aAba", "warmup target filler lure"],
  [{ n: 2 }, "abBB", "warmup warmup lure target"],
])("with %j, labels %s by what counts as the same", (setup, stream, types) => {
  const channel = matchChannel(() => (stimulus) => stimulus.toLowerCase());
  expect(typesBy(channel.createLabeller(setup), [...stream]).join(" ")).toBe(types);
});

it("takes silence for no match, which may be all that there is for it", () => {
  const channel = matchChannel();
  expect(verdictOf(channel, { item_type: "lure", response: null }, {}).correct).toBe(true);
  expect(
    ["two_choice", "match_only"].map((response_mode) =>
      channel.choices({ response_mode }).map(({ response }) => response),
    ),
  ).toEqual([["match", "no_match"], ["match"]]);
});
