import { proportionScores, scoreStudyPhases } from "./scores";

// The limits are R's prop.test(count, total, correct = FALSE).
it.each([
  [8, 15, 0.1288471, 0.3011698, 0.7519047],
  [0, 4, 0.15, 0, 0.4898908],
  [4, 4, 0.15, 0.5101092, 1],
])("gives %i of %i its error and Wilson's interval", (count, total, se, low, high) =>
  expect(proportionScores("p", count, total)).toEqual({
    p: count / total,
    p_se: expect.closeTo(se, 6),
    p_low: expect.closeTo(low, 6),
    p_high: expect.closeTo(high, 6),
  }),
);

it("has no proportion of nothing", () =>
  expect(proportionScores("p", 0, 0)).toEqual({ p: null, p_se: null, p_low: null, p_high: null }));

const studied = (response, encoding_key, own = {}) => ({
  task_phase: "encoding",
  encoding_answers: "Yes|No",
  response,
  encoding_key,
  ...own,
});
const sum = (item_type, response) => ({ task_phase: "distractor", item_type, response });

it("scores the questions at study and the sums, each among those that could be answered", () =>
  expect(
    scoreStudyPhases([
      studied("Yes", "Yes"),
      studied("No", "Yes"),
      studied("No", null),
      studied(null, "Yes"),
      studied(null, "Yes", { cut_short: true }),
      studied("next", null, { encoding_answers: null }),
      sum("target", "correct"),
      sum("filler", "incorrect"),
      sum("filler", "incorrect"),
      sum("filler", "correct"),
      sum("target", null),
    ]),
  ).toEqual({
    encoding_response_rate: 3 / 4,
    encoding_accuracy: 1 / 3,
    distractor_answers: 4,
    distractor_accuracy: 3 / 4,
  }));

it("tells no sums from none answered", () =>
  expect(
    [[studied("Yes")], [sum("target", null)]].map(
      (items) => scoreStudyPhases(items).distractor_answers,
    ),
  ).toEqual([null, 0]));
