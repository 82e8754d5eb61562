import { toCsv } from "./data-files.js";

const TASKS = ["spatial-nback", "flashback", "continuous-recognition", "nback", "dual-nback"];
const entries = Object.fromEntries(
  await Promise.all(
    TASKS.map(async (task) => [task, await import(`@jspsych-memory/plugin-${task}/task`)]),
  ),
);

/** A simulated run, with `columns` on every row. By default it passes for a person's. */
export function runOf(task, options, columns, observer = {}) {
  const seed = JSON.stringify([task, options, columns]);
  return entries[task]
    .simulate({ seed, ...options }, { seed, ...observer })
    .map((row) => ({ ...row, simulated: false, ...columns }));
}

/** A file for each of `count` people, from their number and an ability from 0 to 1. */
export function filesOf(count, rowsOf, folder = "") {
  const entries = Array.from({ length: count }, (_, at) => [
    `${folder}${at}.csv`,
    toCsv(rowsOf(`p${at}`, at, ((at * 7) % count) / count)),
  ]);
  return Object.fromEntries(entries);
}
