import {
  channelCells,
  channelRow,
  isScored,
  itemTypesOf,
  plainChannel,
  verdictOf,
} from "./channel";

it.each([
  ["no right answer", {}, { response: "a" }, ["answered", null, null]],
  ["the right answer", { rightAnswer: () => "a" }, { response: "a" }, ["answered", 1, true]],
  ["a wrong answer", { rightAnswer: () => "a" }, { response: "b" }, ["answered", 0, false]],
  ["silence", { rightAnswer: () => "a" }, { response: null }, [null, null, null]],
  ["partial credit", { credit: () => 0.5 }, { response: "a" }, ["answered", 0.5, false]],
  ["a warm-up", { credit: () => 1 }, { response: "a", item_type: "warmup" }, [null, null, null]],
  [
    "silence that means the right answer",
    { rightAnswer: () => "a", silenceMeans: () => "a", judge: () => "none" },
    { response: null },
    ["none", 1, true],
  ],
])("gives a verdict on %s", (_, rules, item, [outcome, credit, correct]) =>
  expect(verdictOf(plainChannel(rules), item, {})).toEqual({ outcome, credit, correct }),
);

it("offers a plain channel's answers, and takes an item's type from its plan", () => {
  const [looking, choosing] = [plainChannel(), plainChannel({ answers: ["a"] })];
  expect([looking.choices(), choosing.choices()]).toEqual([[], [{ name: "a", response: "a" }]]);
  expect(
    [undefined, { item_type: "lure" }].map((columns) =>
      looking.createLabeller().label("owl", columns),
    ),
  ).toEqual([
    { item_type: "target", lag: null },
    { item_type: "lure", lag: null },
  ]);
});

it("keeps a task's own item types out of the scores", () => {
  const channel = { scoredApart: { vigilance: "target" } };
  expect(itemTypesOf(channel)).toEqual(["warmup", "target", "lure", "filler", "vigilance"]);
  expect(
    ["target", "vigilance"].map((item_type) =>
      isScored(channel, { item_type }, { outcome: "hit" }),
    ),
  ).toEqual([true, false]);
});

it("reads a named channel's own columns", () => {
  const row = { response: "a", sound_response: "b", position_response: "c", cut_short: true, n: 2 };
  expect(
    [undefined, "sound", "position"].map((name) => channelCells({ name }, row).response),
  ).toEqual(["a", "b", "c"]);
  expect(channelRow({ name: "sound" }, row)).toMatchObject({
    response: "b",
    cut_short: true,
    n: 2,
  });
  expect(channelRow({}, row)).toBe(row);
});
