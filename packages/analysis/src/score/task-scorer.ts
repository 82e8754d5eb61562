import { meaningOf } from "../read/cells";
import { findColumn, type Table } from "../read/table";
import type { Notice } from "../notices";
import type { Scorer } from "./scorer";
import { answersIn } from "./answers";
import { findRuns, RUN_COLUMNS, type RunRows } from "./find-runs";
import { taskRow } from "./rescore";
import { BEGUN, SCREENED_OUT } from "./study-notices";
import { idAt, idColumnOf, idOf } from "./row-reader";

/** Why a study's file has no run, where that is as it should be. */
function excuseOf(table: Table, participantColumn: string | undefined): Notice | undefined {
  const has = (name: string): boolean =>
    meaningOf(table.rows.at(-1)?.[findColumn(table, name)], "own", table) !== null;
  const text = has("study_screened_out")
    ? SCREENED_OUT
    : has("study_checkpoint")
      ? BEGUN
      : undefined;
  if (!text) return;
  const name = idAt(table, table.rows.length - 1, idColumnOf(table, participantColumn)) ?? "no id";
  return { level: "note", text, entry: { name } };
}

/** Scores our tasks. `detail` takes from a run whatever else the command needs. */
export function taskScorer(
  participantColumn: string | undefined,
  detail: (run: RunRows, warnings: string[]) => unknown,
  readsEveryColumn = false,
): Scorer {
  return {
    columns: RUN_COLUMNS,
    runsIn(table, tell) {
      const has = (name: string): boolean => findColumn(table, name) >= 0;
      // Someone who left before the first task has a jsPsych file with none of our columns.
      const isForeign = has("trial_type") && ![...RUN_COLUMNS, "task_run_id"].some(has);
      const runs = isForeign ? [] : findRuns(table, participantColumn, readsEveryColumn);
      if (runs.length === 0)
        tell(
          excuseOf(table, participantColumn) ?? {
            level: "warning",
            text: "it has no item rows to score",
          },
        );
      const answers =
        runs.length > 0 ? answersIn(table, idColumnOf(table, participantColumn), tell) : undefined;
      const onVarying = (name: string): void =>
        tell({
          level: "note",
          text: "Your columns that vary within a run are whole only at --level item",
          entry: { name },
        });
      return runs.map((read) => () => {
        const run = read();
        if (run.items.length === 0) {
          const text = `${table.placeOf(run.summaries[0].index)}: a run of ${run.task.name} has no item rows to score`;
          return void tell({ level: "warning", text });
        }
        const {
          memory_task,
          task_run,
          task_run_id,
          task_seed,
          task_phase,
          task_block,
          block_attempt,
          item,
        } = run.items[0];
        const warnings: string[] = [];
        return {
          participant: idOf(table, run.indices, participantColumn),
          identity: { memory_task, task_run, task_run_id, task_seed },
          scores: taskRow(run, warnings),
          own: {
            ...answers?.get(task_run_id),
            ...run.readOwn(run.indices, readsEveryColumn ? undefined : onVarying),
          },
          firstItem: [task_phase, task_block, block_attempt, item].join(),
          itemCount: run.items.length,
          warnings,
          detail: detail(run, warnings),
        };
      });
    },
  };
}
