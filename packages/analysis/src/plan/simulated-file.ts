import type { Cell, Row, Settings, Task } from "@jspsych-memory/core";

import { version } from "../../../../package.json";
import { PART_LEVELS } from "../tasks";
import { durationsOf, type Population } from "./population";

function pluginOf({ memory_task, row_type }: Row): string {
  const kind = PART_LEVELS.includes(String(row_type)) ? "part" : row_type;
  return `memory-${memory_task}${kind === "item" ? "" : `-${kind}`}`;
}

/** Every cell is quoted, as jsPsych does it. Papa Parse takes half as long over this as the whole simulation. */
function lineOf(cells: readonly Cell[]): string {
  const texts = cells.map((cell) =>
    typeof cell === "string" && cell.includes('"') ? cell.replaceAll('"', '""') : cell,
  );
  return `"${texts.join('","')}"\r\n`;
}

/** The CSV that a study would save, with the columns that jsPsych adds to every row. */
function asJsPsychCsv(rows: Row[], properties: Row): string {
  const durations = durationsOf(rows);
  let elapsed = 0;
  const columns = new Set<string>();
  const added = rows.map((row, index): Row => {
    elapsed += durations[index];
    const own = {
      trial_type: pluginOf(row),
      trial_index: index,
      plugin_version: version,
      time_elapsed: Math.round(elapsed),
      ...properties,
    };
    for (const name in row) columns.add(name);
    for (const name in own) columns.add(name);
    return own;
  });
  const fields = [...columns];
  const lines = rows.map((row, index) =>
    lineOf(fields.map((name) => added[index][name] ?? row[name])),
  );
  return lineOf(fields) + lines.join("");
}

/** One simulated session's file, with a run of each design. `properties` go on every row. */
export function simulatedFile(
  designs: { task: Task; settings: Settings; population: Population }[],
  person: number,
  properties: { participant: string; study_session?: number } & Row,
  { day, turn }: Record<"day" | "turn", number>,
): string {
  const rows = designs.flatMap(({ task, settings, population }) => {
    const { participant: id, study_session: session } = properties;
    const seed = population.seedOf(person);
    // A test in a later session has to meet the lists that were studied.
    const isContinued = task.metadata.form.inSession?.({ ...settings }, 1) !== undefined;
    const own = task.atStart?.(settings, { id, seed, turn, session }) ?? settings;
    const played = population.play(
      task,
      isContinued ? { ...own, seed: own.seed ?? seed } : own,
      person,
      session,
      { day },
    );
    // The design's id depends on whether there are sessions, which the run did not know. The analysis works it out again.
    if (properties.study_session) delete played.at(-1)!.design;
    return played;
  });
  return asJsPsychCsv(rows, properties);
}
