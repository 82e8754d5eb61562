// A search runs in a thread of its own. The test runner's hooks slow every promise, and so does a small heap.
import assert from "node:assert/strict";
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

const MODELS = { histories: "./history.js", lives: "./life.js", studies: "./items.js" };

async function countLandmarks({ model, numRuns, seed }) {
  const { default: fc } = await import("fast-check");
  const { cases, LANDMARKS, simulate } = await import(MODELS[model]);
  // Each timeout and each aborted transaction makes an error, and the rules' messages say enough.
  Error.stackTraceLimit = 0;
  const counts = Object.fromEntries(LANDMARKS.map((name) => [name, 0]));
  const property = fc.asyncProperty(cases, async (one) => {
    const seen = [...(await simulate(one))];
    for (const name of LANDMARKS) counts[name] += seen.some((label) => label.startsWith(name));
  });
  await fc.assert(property, { numRuns, seed, includeErrorInReport: true });
  return counts;
}

/** Fails on the shortest case that breaks a rule, or if the cases were too tame to tell. */
export async function search(t, model, numRuns, seed) {
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { model, numRuns, seed },
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  });
  const [counts] = await once(worker, "message");
  t.diagnostic(`Of ${numRuns} ${model}: ${JSON.stringify(counts)}`);
  assert.deepEqual(
    Object.keys(counts).filter((name) => counts[name] === 0),
    [],
  );
}

if (!isMainThread) parentPort.postMessage(await countLandmarks(workerData));
