import { createRandom, range } from "@jspsych-memory/core";

import { applyPatch, batchClient, createBatch } from "../../../../tests/support/jatos-batch.js";
import { TurnList } from "../formats/turns";
import { jatos } from "./jatos";

const NAME = "jspsych-memory-turns-s";

beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(Math, "random").mockImplementation(createRandom("pauses"));
});
afterEach(() => jest.clearAllTimers());

/** A page load, `delay` ms from the server. Without a batch, its channel is closed. */
function openPage(batch, delay = 10) {
  const hear = (message) => setTimeout(() => client.hear(message), delay);
  const client = batchClient(
    (message) => setTimeout(() => batch.receive(message, hear), delay),
    applyPatch,
  );
  batch?.join(hear);
  const api = { ...client, onLoad: (callback) => setTimeout(callback, delay + 1) };
  return (member, request, signal) => {
    window.jatos = api;
    return jatos()[member]({ study: "s", ...request }, signal);
  };
}

async function settled(promise) {
  await jest.advanceTimersByTimeAsync(15_000);
  return promise;
}
const turnOf = (batch, person, more) => settled(openPage(batch)("takeTurn", { person, ...more }));

it("remembers each turn, and writes once for someone who comes alone", async () => {
  const [batch, turns] = [createBatch(), []];
  for (const person of "abcb") turns.push(await turnOf(batch, person));
  expect(turns).toEqual([0, 1, 2, 1]);
  expect(JSON.stringify(batch.data[NAME])).toBe('[["a",0],["b",1],["c",2]]');
});

it("goes on with the list of a released study", async () => {
  const batch = createBatch();
  batch.data = { [NAME]: ["a", "b", ["c", 2, Date.now()], ["c", 2], "d"] };
  const turns = [];
  for (const person of "ebdca") turns.push(await turnOf(batch, person));
  expect(turns).toEqual([4, 1, 3, 2, 0]);
});

// The farthest page and the slowest transaction in ms, and how many turns may end up shared.
it.each([
  ["a classroom", 5, 20, 0, {}],
  ["a study that deals turns again", 60, 20, 0, { redeal_minutes: 60 }],
  ["the whole world", 150, 20, 2, {}],
  ["a slow database", 60, 100, 2, {}],
])(
  "changes nobody's turn when 50 come in a second: %s",
  async (name, farthest, slowest, shared, more) => {
    for (const seed of range(5)) {
      const random = createRandom(name, seed);
      const batch = createBatch(() => slowest * (0.25 + 0.75 * random()));
      const waits = [];
      const arrivals = range(50).map(async (person) => {
        await new Promise((resolve) => setTimeout(resolve, 1000 * random()));
        const start = Date.now();
        const ask = openPage(batch, 2 + farthest * random());
        const turn = await ask("takeTurn", { person: `p${person}`, ...more });
        waits.push(Date.now() - start);
        return turn;
      });
      await jest.advanceTimersByTimeAsync(120_000);
      const turns = await Promise.all(arrivals);
      const again = range(50).map((at) => openPage(batch)("takeTurn", { person: `p${at}` }));
      expect(await settled(Promise.all(again))).toEqual(turns);
      expect(batch.lost).toBeGreaterThan(0);
      expect(range(50).filter((turn) => !turns.includes(turn)).length).toBeLessThanOrEqual(shared);
      // The study waits 30 s for a turn.
      expect(Math.max(...waits)).toBeLessThan(30_000);
    }
  },
);

it("uses up no turn once the study has stopped waiting", async () => {
  const [batch, request] = [createBatch(), new AbortController()];
  const ask = openPage(batch);
  // Every write is refused, as its version is out of date, until the next patch is passed on.
  batch.version++;
  const outcome = ask("takeTurn", { person: "late" }, request.signal).catch(() => "gave up");
  await jest.advanceTimersByTimeAsync(1000);
  request.abort();
  expect([await turnOf(batch, "next"), await outcome]).toEqual([0, "gave up"]);
  expect(new TurnList(batch.data[NAME]).of("late")).toBeUndefined();
});

it("stores a turn that the batch has lost, and only then", async () => {
  const batch = createBatch();
  for (const turn of [3, 3]) await settled(openPage(batch)("keepTurn", { person: "a", turn }));
  expect([batch.version, await turnOf(batch, "a"), await turnOf(batch, "b")]).toEqual([1, 3, 4]);
});

it("names the WebSocket when the channel stays closed", async () => {
  const refused = expect(openPage()("takeTurn", { person: "a" })).rejects.toThrow(
    /No open batch channel.*WebSocket/,
  );
  await jest.runAllTimersAsync();
  await refused;
});
