import { calibrationsIn, judgementNames, judgementScores, judgementsIn } from "./judgements";
import { stepColumns, withSteps } from "./steps";

const scoresOf = (values, outcomes, scale = "0 to 100") =>
  judgementScores(
    values.map((judgement_jol, at) => ({
      judgement_jol,
      judgement_jol_scale: scale,
      outcome: outcomes[at],
    })),
    ({ outcome }) => (outcome === null ? null : outcome === 1),
  );

it("gives the gamma, mean and calibration of a worked example", () =>
  // 7 pairs are concordant, 1 is discordant and 1 is tied.
  expect(scoresOf([20, 40, 40, 60, 80, 100], [0, 1, 0, 0, 1, 1])).toEqual({
    gamma_jol: 0.75,
    mean_judgement_jol: expect.closeTo(340 / 6),
    calibration_jol: "30=0|50=0.5|70=0|90=1",
  }));

it.each([
  ["the judgement", [50, 50, 50], [0, 1, 1]],
  ["memory", [10, 50, 90], [1, 1, 1]],
])("has no gamma where %s never varies", (_, values, outcomes) =>
  expect(scoresOf(values, outcomes).gamma_jol).toBeNull(),
);

it("leaves out an item without a judgement or a verdict, and keeps a judgement of 0", () =>
  expect(scoresOf([0, null, 3, 2], [1, 1, null, 0], "0 to 3")).toEqual({
    gamma_jol: -1,
    mean_judgement_jol: 1,
    calibration_jol: "0=1|2=0",
  }));

it("takes no other column of that shape for a judgement", () =>
  expect(scoresOf([1, 2], [0, 1], "Likert")).toEqual({}));

it.each([
  ["0 to 10", [10, 0], "0=0|10=1"],
  ["1 to 12", [12, 1], "2.1=0|10.9=1"],
  ["-50 to 50", [-30, -31], "-40=0|-20=1"],
  ["-10.5 to -2.5", [-2.5, -10.5], "-10.5=0|-2.5=1"],
])("on a scale from %s, gives %j the calibration %s", (scale, values, expected) =>
  expect(scoresOf(values, [1, 0], scale).calibration_jol).toBe(expected),
);

it("has no scores where nothing was judged", () =>
  expect(scoresOf([null], [1])).toEqual({
    gamma_jol: null,
    mean_judgement_jol: null,
    calibration_jol: null,
  }));

it("finds a row's judgements by their scales", () => {
  const row = {
    ...{
      judgement_a: 0,
      judgement_a_scale: "0 to 5",
      judgement_b: null,
      judgement_b_scale: "1 to 2",
    },
    ...{
      own_scale: "1 to 2",
      judgement_c: "1 to 2",
      judgement_d_scale: "from 1 to 2",
      judgement_e_scale: "1 to 2 cm",
    },
  };
  expect([row, undefined].map(judgementNames)).toEqual([["a", "b"], []]);
  expect([row, { ...row, judgement_a: null }].map(judgementsIn)).toEqual([
    { judgement_a: 0 },
    undefined,
  ]);
});

it("reads the calibration curves back from a summary", () =>
  expect([
    ...calibrationsIn({ calibration_jol: "10=0.25|30=1", calibration_fok: null, gamma_jol: 1 }),
  ]).toEqual([
    [
      "jol",
      [
        [10, 0.25],
        [30, 1],
      ],
    ],
  ]));

it.each([
  [["No", "Yes"], [1, 2], "1 to 2"],
  [["0%", " 12.25% ", "100%"], [0, 12.25, 100], "0 to 100"],
  [["-3", "3"], [-3, 3], "-3 to 3"],
  [["5", "6 or more"], [1, 2], "1 to 2"],
  [["under 5", "6"], [1, 2], "1 to 2"],
])("records the answers %j as %j", (answers, values, scale) => {
  const step = { name: "jol", question: "Sure?", answers };
  expect(withSteps({ stimuli: [] }, [step]).after[0].question.choices).toEqual(
    values.map((judgement_jol, at) => ({
      name: `judgement_jol#${at + 1}`,
      response: answers[at],
      columns: { judgement_jol },
    })),
  );
  expect(stepColumns([{ text: "FORGET" }, step])).toEqual({
    judgement_jol: null,
    judgement_jol_rt: null,
    judgement_jol_scale: scale,
  });
});
