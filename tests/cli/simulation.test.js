import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";

import { COMMANDS } from "../support/api.js";
import { MAIN, readCsv, run, scratch } from "../support/command.js";
import { fixture } from "../support/data-files.js";

const plan = (...flags) => JSON.parse(run(scratch(), "plan", "--json", ...flags).stdout)[0];
const near = (value, expected, margin) =>
  assert.ok(Math.abs(value - expected) <= margin, `${value} is not ${expected}`);

for (const command of COMMANDS) {
  it(`${command} has help with an example`, () => {
    assert.match(
      run(".", command, "--help").stdout,
      new RegExp(`Example:\\n +jspsych-memory ${command} `),
    );
  });
}

it("simulates the columns of a real run, marked, and the same for the same seed", () => {
  const folder = scratch();
  const simulated = (out, seed) => {
    run(
      folder,
      "simulate",
      "--task",
      "flashback",
      "--participants",
      "2",
      "--seed",
      seed,
      "--options",
      '{"blocks":1}',
      "--out",
      out,
    );
    return readCsv(readFileSync(path.join(folder, out, "sim-2.csv")));
  };
  const rows = simulated("a", "1");
  const addedSince = [
    "early_presses",
    "segments",
    "stop_reason",
    "untrusted_input",
    "automated_browser",
  ];
  assert.deepEqual(
    Object.keys(rows[0]).sort(),
    [...Object.keys(readCsv(fixture("flashback.csv"))[0]), ...addedSince, "participant"].sort(),
  );
  assert.deepEqual(new Set(rows.map((row) => row.simulated)), new Set(["true", ""]));
  const answers = (all) => all.map((row) => row.stimulus + row.rt);
  assert.deepEqual(answers(simulated("b", "1")), answers(rows));
  assert.notDeepEqual(answers(simulated("c", "2")), answers(rows));
  assert.match(
    run(folder, "simulate", "--participants", "2", "--out", "a").stderr,
    /exists already/,
  );
});

it("refuses bad settings by name", () => {
  for (const [flags, message] of [
    [["--task", "stroop"], /no task "stroop"/],
    [["--participants", "0"], /whole number from 1/],
    [["--options", '{"n":10}'], /"n" must be/],
    [["--observer", "{oops"], /Cannot read/],
  ]) {
    const { status, stderr } = run(scratch(), "simulate", "--out", "x", ...flags);
    assert.deepEqual([status, message.test(stderr)], [1, true], stderr);
  }
});

// The expected figures come from a separate simulation of 6,000 runs, made before this code was.
it("plans three lives and 100 items as an independent simulation found them", () => {
  const task = ["--task", "continuous-recognition"];
  const lives = plan(...task, "--sd", "0", "--participants", "600");
  near(lives.share_without_score, 0.33, 0.06);
  near(lives.median_items, 15, 2);
  const fixed = plan(
    ...task,
    "--options",
    '{"lives":null,"items":100}',
    "--participants",
    "400",
    "--difference",
    "0",
  );
  near(fixed.retest_reliability, 0.73, 0.07);
  near(fixed.power, 0.05, 0.005);
});

it("finds a length that reaches a reliability, or says that none does", () => {
  const { length, median_minutes } = plan(
    "--task",
    "spatial-nback",
    "--participants",
    "200",
    "--reliability",
    "0.6",
  );
  near(median_minutes, (30 * 1.9 + 3) / 60, 1e-9);
  const reliabilityOf = (blocks) =>
    plan("--task", "spatial-nback", "--participants", "200", "--options", `{"blocks":${blocks}}`)
      .retest_reliability;
  assert.ok(
    reliabilityOf(length.options.blocks) >= 0.6 && reliabilityOf(length.options.blocks - 1) < 0.6,
  );
  assert.match(
    plan("--task", "continuous-recognition", "--participants", "50", "--reliability", "0.99").length
      .problem,
    /490 items/,
  );
});

it("shows progress on a terminal alone, and never among the results", () => {
  // Each look at the clock is a second later, so the work counts as long on any machine.
  const played = (isTTY) => {
    const setUp = `process.stderr.isTTY = ${isTTY}; let now = 0; performance.now = () => (now += 1000);`;
    const parts = ["simulate", "--participants", "3", "--out", scratch()];
    return spawnSync(
      process.execPath,
      ["--import", `data:text/javascript,${setUp}`, MAIN, ...parts],
      { encoding: "utf8" },
    );
  };
  const [terminal, pipe] = [played(true), played(false)];
  assert.match(terminal.stderr, /Simulating 2 of 3/);
  assert.doesNotMatch(pipe.stderr, /Simulating/);
  assert.equal(terminal.stdout, pipe.stdout);
});
