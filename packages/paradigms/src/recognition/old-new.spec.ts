import { verdictOf } from "@jspsych-memory/core";

import { oldNewChannel } from "./old-new";

const channel = () => oldNewChannel({ vigilance: "target", critical: "lure" });

it.each([
  ["two_choice", "target", "seen", "hit", true],
  ["two_choice", "vigilance", "new", "miss", false],
  ["two_choice", "vigilance", "seen", "hit", true],
  ["two_choice", "lure", "new", "correct_rejection", true],
  ["two_choice", "filler", null, "unanswered", false],
  ["seen_only", "filler", null, "correct_rejection", true],
  ["seen_only", "target", null, "miss", false],
  ["similar", "lure", "similar", "correct_rejection", true],
  ["similar", "lure", "new", "correct_rejection", false],
  ["similar", "critical", "new", "correct_rejection", true],
  ["similar", "target", "similar", "miss", false],
  ["similar", "filler", "seen", "false_alarm", false],
])("in %s, judges a %s called %s as %s", (answer_mode, item_type, response, outcome, correct) =>
  expect(verdictOf(channel(), { item_type, response }, { answer_mode })).toMatchObject({
    outcome,
    correct,
  }),
);

it("asks for confidence only where the answer is no rating itself", () => {
  const { choices, followUp } = channel();
  expect(
    [{}, { rating_scale: 4 }, { answer_mode: "rating", rating_scale: 4 }].map((setup) => [
      choices(setup)
        .map(({ response }) => response)
        .join(" "),
      followUp(setup, "seen")?.choices.length,
    ]),
  ).toEqual([
    ["seen new", undefined],
    ["seen new", 2],
    ["seen seen new new", undefined],
  ]);
});
