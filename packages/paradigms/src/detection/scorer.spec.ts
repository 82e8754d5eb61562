import { summarize, verdictOf } from "@jspsych-memory/core";

import { forcedChoiceScorer } from "./forced-choice";
import { detectionScorer } from "./scorer";
import { yesNoChannel } from "./yes-no";

const channelOf = (own) => yesNoChannel({ yes: "y", no: "n", silence: "unanswered", ...own });

/** Each line is a count, a type, an answer and the side of the right choice. "-" is silence. */
function scoresOf(text, scorer = detectionScorer) {
  const items = text.split(", ").flatMap((line) => {
    const [count, item_type, answer, side] = line.split(" ");
    return Array(Number(count)).fill({ item_type, response: answer === "-" ? null : answer, side });
  });
  return summarize(items, { channels: [channelOf()], scorer }, true);
}

it.each([
  ["target", "y", "unanswered", "hit", true],
  ["target", "n", "unanswered", "miss", false],
  ["lure", "y", "no", "false_alarm", false],
  ["filler", "n", "unanswered", "correct_rejection", true],
  ["filler", null, "unanswered", "unanswered", false],
  ["filler", null, "no", "correct_rejection", true],
  ["filler", "other", "no", "unanswered", false],
])("judges a %s called %s, where silence is %s", (item_type, response, silence, outcome, correct) =>
  expect(verdictOf(channelOf({ silence }), { item_type, response }, {})).toMatchObject({
    outcome,
    correct,
  }),
);

it("judges no warm-up, and an item that was taken away only if it was answered", () =>
  expect(
    [
      { item_type: "warmup", response: "y" },
      { item_type: "target", response: null, cut_short: true },
      { item_type: "target", response: "y", cut_short: true },
    ].map(channelOf().judge),
  ).toEqual([null, null, "hit"]));

it("offers only the yes in a go/no-go task, under its channel's name", () => {
  expect(channelOf()).toMatchObject({ answers: ["y", "n"] });
  expect(
    [channelOf(), channelOf({ name: "sound", isGoNoGo: () => true })].map((each) =>
      each.choices({}),
    ),
  ).toEqual([
    [
      { name: "y", response: "y" },
      { name: "n", response: "n" },
    ],
    [{ name: "sound", response: "y" }],
  ]);
});

it("counts the false alarms on lures apart from the others", () => {
  const scores = scoresOf("7 target y, 2 target n, 1 lure y, 3 lure n, 2 filler y, 13 filler n");
  expect(scores).toMatchObject({
    ...{ n_targets: 9, n_nontargets: 19, misses: 2, n_lures: 4, lure_false_alarms: 1 },
    ...{ lure_false_alarm_rate: 1 / 4, filler_false_alarm_rate: 2 / 15, correction: "log-linear" },
    // R, with h <- 8 / 11; r <- 17 / 21: (h + r + c(-1, 1) * qnorm(0.975) * sqrt(h * (1 - h) / 11 + r * (1 - r) / 21)) / 2
    balanced_accuracy_low: expect.closeTo(0.612294, 5),
    balanced_accuracy_high: expect.closeTo(0.924502, 5),
  });
  expect(detectionScorer.accuracy(scores)).toBeCloseTo((7 / 9 + 16 / 19) / 2, 12);
});

it.each([
  ["2 target y, 2 filler y", "constant_response|at_or_below_chance"],
  ["2 target n, 2 filler n", "constant_response|at_or_below_chance"],
  ["1 target y, 1 target n, 1 filler y, 1 filler n", "at_or_below_chance"],
  ["2 target -, 2 filler -", "no_responses|at_or_below_chance"],
  ["5 target y, 4 filler n, 1 filler -", ""],
  ["5 target y, 3 filler n, 1 filler -", "many_unanswered"],
  ["1 target y, 1 target n", ""],
])("flags %s as %j", (text, flags) => expect(scoresOf(text).flags).toBe(flags));

it.each([
  ["1 target y", "has no non-target"],
  ["1 filler n", "has no target"],
])("says that %s %s", (text, defect) => {
  expect(detectionScorer.defect(scoresOf(text))).toBe(defect);
  expect(scoresOf(text)).toMatchObject({
    balanced_accuracy_low: null,
    balanced_accuracy_high: null,
  });
});

describe("a forced choice", () => {
  const forced = () => forcedChoiceScorer(({ side }) => side && side === "left");

  it("has the d′ of its answers by side over √2, and earns nothing by silence", () =>
    // 7 of 9 and 3 of 19, by R's qnorm and dnorm.
    expect(
      scoresOf(
        "7 target y left, 2 target n left, 3 target n right, 16 target y right, 1 target - right",
        forced(),
      ),
    ).toMatchObject({
      hits: 23,
      d_prime: expect.closeTo(1.609079 / Math.SQRT2, 5),
      d_prime_se: expect.closeTo(0.566271 / Math.SQRT2, 5),
      criterion_se: expect.closeTo(0.566271 / 2, 5),
      youden_j: expect.closeTo(7 / 9 + 16 / 20 - 1, 12),
    }));

  it("takes all hits for no constant answer, and needs no non-target", () => {
    const scores = scoresOf("2 target y left, 2 target y right", forced());
    expect([scores.flags, scores.d_prime, forced().defect(scores)]).toEqual(["", null, undefined]);
  });

  it.each([
    ["2 target y, 2 filler y", undefined],
    ["2 target y", "has no non-target"],
  ])("leaves %s a yes/no test", (text, defect) => {
    const scores = scoresOf(text, forced());
    expect([scores, forced().defect(scores)]).toEqual([scoresOf(text), defect]);
  });
});
