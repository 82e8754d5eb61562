// Predictions from a pilot, against people whom the fit never saw.
import assert from "node:assert/strict";
import { it } from "node:test";

import seedrandom from "seedrandom";
import { sampleCorrelation } from "simple-statistics";

import { folderWith, run, scratch } from "../support/command.js";
import { numbersIn, reportOn } from "../support/report.js";
import { filesOf, runOf } from "../support/simulated.js";

const CASES = [
  ["spatial-nback", "balanced_accuracy", (times) => ({ blocks: 2 * times }), []],
  [
    "nback",
    "balanced_accuracy",
    (times) => ({ n: [1, 3], blocks: 4 * times }),
    ["--population", "adults"],
  ],
  [
    "continuous-recognition",
    "d_prime",
    (times) => ({ lives: null, items: 100 * times }),
    ["--population", "adults"],
  ],
];

for (const [task, score, optionsAt, people] of CASES) {
  it(`predicts the retest reliability of ${task} within 0.05`, (t) => {
    const folder = scratch();
    const simulate = (times, ...flags) =>
      run(
        folder,
        "simulate",
        "--task",
        task,
        "--options",
        JSON.stringify(optionsAt(times)),
        ...people,
        ...flags,
      );
    simulate(1, "--participants", "400", "--seed", "pilot", "--out", "pilot");
    const [{ lengths }] = JSON.parse(
      run(folder, "plan", "--pilot", "pilot", "--json", "--participants", "4000").stdout,
    );
    for (const times of [0.5, 3]) {
      simulate(
        times,
        "--participants",
        times > 1 ? "500" : "2000",
        "--sessions",
        "2",
        "--seed",
        "held out",
        "--out",
        `at${times}`,
      );
      const { rows } = run(folder, "score", `at${times}`, "--wide");
      const found = sampleCorrelation(
        ...[1, 2].map((session) =>
          rows.map((row) => Number(row[`${task.replaceAll("-", "_")}_${session}_${score}`])),
        ),
      );
      const predicted = lengths.find((each) => each.times === times).retest_reliability;
      t.diagnostic(`× ${times}: predicted ${predicted.toFixed(3)}, found ${found.toFixed(3)}`);
      assert.ok(Math.abs(predicted - found) < 0.05);
    }
  });
}

it("has an interval of reliability that covers the retest correlation", (t) => {
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const random = seedrandom("coverage");
  const play = (columns, d_prime) => runOf("spatial-nback", { blocks: 2 }, columns, { d_prime });
  const pairs = Array.from({ length: 8000 }, (_, at) => {
    const ability = 1.85 + 0.5 * normal();
    return [1, 2].map((session) => play({ at, session }, ability).at(-1).balanced_accuracy);
  });
  const truth = sampleCorrelation(
    pairs.map(([a]) => a),
    pairs.map(([, b]) => b),
  );
  const files = filesOf(150, (sample) =>
    Array.from({ length: 40 }, (_, at) =>
      play({ participant: `${sample}-${at}`, condition_sample: sample }, 1.85 + 0.5 * normal()),
    ).flat(),
  );
  const intervals = reportOn(folderWith(files))
    .rows("Reliability [95% CI]")
    .map((row) => numbersIn(row["Reliability [95% CI]"]));
  const covered = intervals.filter(([, low, high]) => low <= truth && truth <= high).length;
  t.diagnostic(`${covered} of ${intervals.length} samples of 40 cover ${truth.toFixed(3)}`);
  assert.ok(intervals.length === 150 && covered >= 135);
});
