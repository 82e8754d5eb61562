import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";

import { readCsv, run, scratch } from "../support/command.js";

it("simulates, scores and reports the n-back and the dual n-back", () => {
  const folder = scratch();
  const words = [..."abcd"].map((stimulus, at) => ({ stimulus, half: at < 2 ? "early" : "late" }));
  const options = JSON.stringify({ nback: { words, n: [0, 2] }, "dual-nback": { blocks: 3 } });
  run(
    folder,
    "simulate",
    "--task",
    "nback,dual-nback",
    "--participants",
    "3",
    "--options",
    options,
    "--out",
    "data",
  );
  const scored = (...flags) => {
    const { stdout, stderr } = run(folder, "score", "data", ...flags);
    assert.doesNotMatch(stderr, /warning/i);
    return readCsv(stdout);
  };

  const items = scored("--level", "item");
  const halves = items
    .filter((row) => row.memory_task === "nback")
    .map((row) => row.stimulus + row.item_half);
  assert.deepEqual(new Set(halves), new Set(["aearly", "bearly", "clate", "dlate"]));
  const duals = scored().filter((row) => row.memory_task === "dual-nback");
  assert.equal(duals.length, 3);
  for (const { participant, sound_hits } of duals) {
    const hits = items.filter(
      (row) =>
        row.participant === participant &&
        row.sound_item_type === "target" &&
        row.sound_response === "match",
    );
    assert.equal(Number(sound_hits), hits.length);
  }

  run(folder, "report", "data");
  const report = readFileSync(path.join(folder, "report.html"), "utf8");
  assert.match(report, /<h2>N-back.*<h2>Dual n-back.*Mean n.*Jaeggi/s);
});
