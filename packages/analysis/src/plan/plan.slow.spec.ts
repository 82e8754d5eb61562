import { range } from "@jspsych-memory/core";
import { taskNamed } from "@jspsych-memory/tasks";
import { sampleCorrelation, sampleStandardDeviation } from "simple-statistics";

import { Estimator } from "./estimate";
import { lengthWithin } from "./find-length";
import { Population } from "./population";
import { simulatePeople } from "./simulated-study";

const given = { seed: "1", participants: 50, difference: 0.3, groupSize: 50 };

it("lets any two days correlate by one less the share, with the same spread", () => {
  const population = new Population({ ...given, dayShare: 0.3 }, { observer: {}, sd: 0.5 });
  const days = [1, 2, 3].map((day) =>
    range(3000).map((person) => population.trueAbility(person, day)),
  );
  for (const [a, b] of [
    [0, 1],
    [1, 2],
  ])
    expect(Math.abs(sampleCorrelation(days[a], days[b]) - 0.7)).toBeLessThan(0.03);
  expect(sampleStandardDeviation(days[2])).toBeCloseTo(0.5, 1);
});

it("changes only the later sessions of a simulation, and only when asked", () => {
  const designs = [
    { task: taskNamed("nback"), settings: taskNamed("nback").resolve({ items: 100 }) },
  ];
  const files = (changes) =>
    simulatePeople(designs, { ...given, participants: 1, sessions: 2, ...changes })[0].files.map(
      ({ text }) => text().replace(/r[0-9a-f]{16}/g, ""),
    );
  const steady = files({ people: "adults", dayShare: 0 });
  expect(files({ people: "adults" })).toEqual(steady);
  const varied = files({ people: "adults", dayToDay: true, dayShare: 1 });
  expect(varied.map((text, at) => text === steady[at])).toEqual([true, false]);
  expect(() => files({ dayToDay: true })).toThrow(/Give a share/);
});

it("gives no reliability where most people get no score", () => {
  const settings = { ...given, participants: 200, people: "adults" };
  const estimate = new Estimator(
    taskNamed("continuous-recognition"),
    { lives: 1 },
    settings,
  ).estimate();
  expect(estimate.share_without_score).toBeGreaterThan(0.5);
  expect(estimate).toMatchObject({ retest_reliability: null, retest_other_day: null });
});

it("finds the longest run within a time, with its instructions", () => {
  const estimator = new Estimator(taskNamed("spatial-nback"), {}, { ...given, dayShare: 0.8 });
  // A block is 30 items of 1.9 s, 3 s of countdown and 10 s of reading. The instructions take 60 s.
  const found = lengthWithin(estimator, 5);
  expect(found).toMatchObject({ options: { blocks: 3 }, total_minutes: expect.closeTo(4.5, 6) });
  expect(found.retest_other_day).toBeLessThan(found.retest_reliability - 0.15);
  expect(lengthWithin(estimator, 2).problem).toMatch(/of 1 block, takes 2.2 min/);
});

it("gives a fixed run its exact length, with every rest and cue and no countdown", () => {
  const options = {
    n: [0, 2],
    blocks: 4,
    items: 12,
    schedule: "fixed",
    trigger_key: "5",
    rest_duration: 15_000,
    cue_duration: 2000,
  };
  const plan = new Estimator(taskNamed("nback"), options, given).estimate();
  const seconds = 5 * 15 + 4 * (2 + 12 * 2.5);
  expect([plan.fixed_seconds, plan.median_minutes]).toEqual([
    seconds,
    expect.closeTo(seconds / 60, 9),
  ]);
});

it("gives each task of a simulation its own people and settings", () => {
  const designs = ["nback", "span"].map((name) => ({
    task: taskNamed(name),
    settings: taskNamed(name).resolve({}),
  }));
  const simulate = (changes) =>
    simulatePeople(designs, { ...given, participants: 1, sd: 0, ...changes })[0].abilities;
  expect(simulate({ people: "adults", groups: { old: { span: 5 } } })).toEqual({
    d_prime: 2.23,
    span: 5,
  });
  expect(() => simulate({ observer: { capacity: 2 } })).toThrow('"capacity" is unknown');
  expect(() => simulate({ people: { observer: { d_prime: 2 }, sd: 1 } })).toThrow(
    "a pilot does not give",
  );
});

it("allows one start screen for all the sequences of a span", () => {
  const { median_minutes, total_minutes } = new Estimator(
    taskNamed("span"),
    { practice: false },
    given,
  ).estimate();
  expect((total_minutes - median_minutes) * 60).toBeCloseTo(70, 6);
});
