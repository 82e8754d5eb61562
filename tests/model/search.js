import assert from "node:assert/strict";

import fc from "fast-check";

import { histories, play } from "./history.js";
import { SimulatedWorld } from "./simulated-world.js";

const LANDMARKS = [
  "code",
  "recovery",
  "Quit",
  "Not you",
  "Not mine",
  "Carry on here",
  "Go on without",
  "checkpoint",
  "carried",
];

/** Fails on the shortest history that breaks a rule, or if the histories were too tame to tell. */
export async function searchHistories(t, numRuns, seed) {
  const counts = Object.fromEntries(LANDMARKS.map((name) => [name, 0]));
  const property = fc.asyncProperty(histories, async (history) => {
    const seen = [...(await play(new SimulatedWorld(history), history))];
    for (const name of LANDMARKS) counts[name] += seen.some((label) => label.startsWith(name));
  });
  await fc.assert(property, { numRuns, seed, includeErrorInReport: true });
  t.diagnostic(`Of ${numRuns} histories: ${JSON.stringify(counts)}`);
  assert.deepEqual(
    LANDMARKS.filter((name) => counts[name] === 0),
    [],
  );
}
