import { it } from "node:test";

import { simulate } from "./history.js";
import { search } from "./search.js";

it("loses and mixes no rows in 300 random histories", (t) => search(t, "histories", 300, 1));

it("keeps the rows of a tab whose run is taken over twice", async () => {
  const steps = `second tab, row, save fails, close the tab, task's end, task's end, second tab, end early, other tab, task's end`;
  const history = {
    hasIds: true,
    hasLocks: false,
    destination: "datapipe",
    steps: steps.split(", "),
  };
  await simulate(history);
});

it("keeps the condition of someone who opens their second session before their first", () => {
  const steps = [
    "second tab",
    "next day",
    "task's end",
    "close the tab",
    "task's end",
    "task's end",
    "next day",
    "task's end",
  ];
  const history = { hasIds: true, hasLocks: false, destination: "own", design: "sessions", steps };
  return simulate(history);
});
