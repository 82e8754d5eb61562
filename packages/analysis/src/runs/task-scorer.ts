import type { Notice, RunWarning } from "../notices";
import { findColumn, type Table } from "../read/table";
import type { SurveyAnswer } from "../survey-answer";
import { answersIn } from "./answers";
import { type LabelCorrections, relabelled } from "./contradictions";
import { corrected, type Correction } from "./corrections";
import { EXCHANGE_COLUMNS, exchangedRuns, exchangeIn, SOURCE_RUN } from "./exchange";
import { findRuns, RUN_COLUMNS } from "./find-runs";
import { ownReader } from "./own-columns";
import { recordedDesign } from "./recorded-design";
import { storedCell, storedTaskRow, taskRow } from "./rescore";
import { idAt, idColumnOf, idColumnsOf, participantIdOf } from "./row-reader";
import { scoredItemsOf } from "./scored-items";
import type { DetailReader, TableScorer } from "./scorer";
import { packItems } from "./shown-items";

const VARYING =
  "These columns of yours change within a run. To keep them, split by them (--by) or take a row for each item (--level item)";

/** Why a run has no items, by its `stop_reason`. */
const WHY_EMPTY: Record<string, string | undefined> = {
  list: "was left out, because its list had not been shown, or had been edited and was not in that browser",
  pool: "was left out, because the pool had too few items that the participant had not met",
};

/** The notice for a visit that ends on row `last` and has no run. In a study, that need not be a fault. */
function absenceOf(
  table: Table,
  participantColumn: string | undefined,
  last: number,
  answers?: SurveyAnswer[],
): Notice {
  const own = ownReader(table, idColumnsOf(participantColumn))(table, [last]);
  const participant = idAt(table, last, findColumn(table, participantColumn ?? "participant"));
  const conditions = Object.entries(own).filter(([name]) => /^(condition|link|study)_/.test(name));
  const absence = { participant, own: Object.fromEntries(conditions), answers };
  const entry = { name: participant ?? "no id" };
  if (own.study_screened_out)
    return { level: "note", text: "Screened out, with no task to score", entry, absence };
  if (!("study_checkpoint" in own))
    return answers && own.study_session
      ? {
          level: "note",
          text: "These had a session with questions and no memory task",
          entry,
          absence,
        }
      : { level: "warning", text: "it has no item rows to score", absence };
  const text = "Began, and left before finishing a memory task";
  return { level: "note", code: "left_before_task", text, entry, absence };
}

/** Scores our tasks. `detail` takes from a run whatever else the command needs. */
export function taskScorer(
  participantColumn: string | undefined,
  detail: DetailReader,
  readsEveryColumn: boolean,
  { decisions, findings = {} }: { decisions?: Correction[]; findings?: LabelCorrections },
): TableScorer {
  return {
    columns: RUN_COLUMNS,
    otherColumns: EXCHANGE_COLUMNS,
    runsIn(table, tell) {
      // A misshapen row spoils the table: our runs are scored whole or not at all, and nothing says whose row it is.
      if (table.misshapen?.length) throw new Error(table.misshapen[0]);
      const has = (name: string): boolean => findColumn(table, name) >= 0;
      // Someone who left before the first task has a jsPsych file with none of our columns.
      const isForeign = has("trial_type") && ![...RUN_COLUMNS, "task_run_id"].some(has);
      const exchanging = exchangeIn(table);
      const idColumn = participantColumn ?? exchanging?.metadata.exchange!.columns[0];
      const runs = exchanging
        ? exchangedRuns(table, exchanging)
        : isForeign
          ? []
          : findRuns(table, participantColumn, readsEveryColumn);
      const answers = exchanging
        ? undefined
        : answersIn(
            table,
            runs.length > 0
              ? idColumnOf(table, participantColumn)
              : findColumn(table, participantColumn ?? "participant"),
            tell,
          );
      for (const [last, own] of answers?.taskless ?? [])
        tell(absenceOf(table, participantColumn, last, own));
      if (runs.length === 0 && !table.cutAt && !answers?.taskless.size)
        tell(absenceOf(table, participantColumn, table.rows.length - 1));
      const onVarying = (name: string): void =>
        tell({
          level: "note",
          code: "varies_in_run",
          text: VARYING,
          entry: { name },
        });
      return runs.map((read) => () => {
        const asStored = read();
        const warnings: RunWarning[] = [];
        const checked = relabelled(asStored, findings, (warning) => warnings.push(warning));
        const { run, unmatched } = corrected(checked, decisions);
        if (run.items.length === 0) {
          const why = WHY_EMPTY[String(storedCell(run, storedTaskRow(run), "stop_reason", "text"))];
          const text = `${table.placeOf(run.summaries[0].index)}: a run of ${run.task.name} ${why ?? "has no item rows to score"}`;
          return void tell({ level: "warning", text });
        }
        const {
          memory_task,
          task_run = 1,
          task_run_id = null,
          task_seed = null,
          task_phase,
          task_block,
          block_attempt,
          item,
        } = run.items[0];
        const own = run.readOwn(run.indices, readsEveryColumn ? undefined : onVarying);
        // The stored summaries are checked against the uncorrected items, since they know nothing of corrections.
        if (run.isCorrected) taskRow(asStored, warnings);
        const scores = taskRow(run, warnings);
        const defect =
          scores.complete !== false &&
          scores.n_blocks !== 0 &&
          run.task.phases.test.scorer.defect?.(scores);
        if (defect) {
          const place = table.placeOf(run.indices[0]);
          warnings.push({
            text: `${place}: this run of ${memory_task} ${defect}, so it cannot measure memory`,
          });
        }
        const design = exchanging ? undefined : recordedDesign(run, scores, own);
        scores.design = design?.id ?? null;
        return {
          participant: participantIdOf(table, run.indices, idColumn),
          identity: { memory_task, task_run, task_run_id, task_seed },
          scores,
          own,
          answers: answers?.byRun.get(task_run_id!),
          unmatched,
          exportOf: exchanging && storedCell(run, run.indices[0], SOURCE_RUN, "text"),
          shownItems: exchanging ? undefined : packItems(asStored, run.items),
          showsList:
            run.task.phases.encoding && run.items.some((each) => each.task_phase === "encoding"),
          firstItem: [task_phase, task_block, block_attempt, item].join(),
          itemCount: run.items.length,
          warnings,
          detail: detail(() => scoredItemsOf(run, scores, idColumn), { run, design, warnings }),
        };
      });
    },
  };
}
