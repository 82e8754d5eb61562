// The answers to jsPsych's survey plugins, and the runs that they belong to.
import { type Cell, groupBy, isRecord } from "@jspsych-memory/core";
import type { ScaleDefinition } from "@jspsych-memory/study/formats";

import type { Notice } from "../notices";
import { readCell, textOf } from "../read/cells";
import { findColumn, type Table } from "../read/table";
import type { ScaleAnswers, SurveyAnswer } from "../survey-answer";
import { ownTrialFinder } from "./own-columns";
import { definitionIn, misfitsOf, totalsOf } from "./scales";

interface Place {
  /** Identifies one visit of one person. A table may hold many. */
  visit: string;
  /** The number of the study's task, if any. */
  task: string;
  attempt: number;
}

interface Asking extends Place {
  name: string;
  value: Cell;
  /** All that the row tells of which question this is. */
  form: string;
  /** The id of the last run that finished before the question. */
  after?: string;
  scale?: ScaleAnswers;
}

/** The pages of one questionnaire, as it was filled in once. */
interface Filling extends Place {
  after?: string;
  definition: ScaleDefinition;
  answers: Record<string, unknown>;
  /** The table's row of the last page. */
  index: number;
}

const UNNAMED = /^answer_(P\d+_)?Q\d+$/;

/** Each value, under the names that lead to it. */
function cellsOf(path: string[], value: unknown): [string[], Cell][] {
  if (Array.isArray(value) && !value.some(isRecord)) return [[path, value.join("|") || null]];
  if (typeof value !== "object" || value === null)
    return [[path, value === "" ? null : (value as Cell)]];
  return Object.entries(value).flatMap(([inner, each]) => cellsOf([...path, inner], each));
}

function parsed(cell: unknown): unknown {
  try {
    return typeof cell === "string" ? JSON.parse(cell) : cell;
  } catch {
    return undefined;
  }
}

/** A reload has a question asked again at the same point, and then the later answer stands. */
function withoutRepeats(askings: Asking[]): Asking[] {
  return askings.filter(
    (own) =>
      !askings.some(
        (other) =>
          other.task === own.task && other.after === own.after && other.attempt > own.attempt,
      ),
  );
}

/** Gives a question's answers to the `runs`. If it was asked once after each run, each gets its own. Otherwise all get all. */
function shareOut(askings: Asking[], runs: string[], byRun: Map<string, SurveyAnswer[]>): void {
  const afters = new Set(askings.map(({ after }) => after));
  const followsEach =
    askings.length > 1 &&
    afters.size === askings.length &&
    askings.every(({ after }) => runs.includes(after!));
  const counts = new Map<string, number>();
  for (const { name, value, after, task, form, scale } of askings) {
    const earlier = counts.get(`${task} ${form}`) ?? 0;
    counts.set(`${task} ${form}`, earlier + 1);
    const answer = {
      name,
      value,
      question: `${task} ${form} ${earlier}`,
      place: Number(task),
      isUnnamed: UNNAMED.test(name),
      isKnownByOrder: earlier > 0,
      scale,
    };
    for (const run of followsEach ? [after!] : runs)
      byRun.set(run, [...(byRun.get(run) ?? []), answer]);
  }
}

/** Adds a page to the questionnaire before it. A page that asks an item again starts a new filling. */
function addPage(fillings: Map<string, Filling[]>, page: Filling): void {
  const key = JSON.stringify([
    page.visit,
    page.task,
    page.attempt,
    page.after,
    page.definition.name,
  ]);
  const own = fillings.get(key) ?? fillings.set(key, []).get(key)!;
  const last = own.at(-1);
  if (!last || Object.keys(page.answers).some((name) => Object.hasOwn(last.answers, name)))
    own.push(page);
  else Object.assign(last, { answers: { ...last.answers, ...page.answers }, index: page.index });
}

/** Works out a questionnaire's totals from its answers, and warns if a stored total disagrees. */
function totalsIn(
  table: Table,
  { definition, answers, index, ...place }: Filling,
  tell: (notice: Notice) => void,
): Asking[] {
  const about = `${table.placeOf(index)}: the questionnaire "${definition.name}"`;
  for (const name of misfitsOf(definition, answers))
    tell({
      level: "error",
      text: `${about} has an answer to "${name}" that is no number from ${definition.range.join(" to ")}, so it has no total`,
    });
  return totalsOf(definition, answers).map(({ column, value, scale }) => {
    const stored = readCell(table.rows[index][findColumn(table, column)], "number", table);
    if (typeof stored === "number" && value !== null && Math.abs(stored - value) > 1e-6)
      tell({
        level: "warning",
        text: `${about} has a stored total that disagrees with its answers, which were used`,
      });
    return { ...place, name: column, value, scale, form: column };
  });
}

interface Answers {
  /** The answers of each run, by `task_run_id`. */
  byRun: Map<string, SurveyAnswer[]>;
  /** The answers of each visit that has no run, by the visit's last row. */
  taskless: Map<number, SurveyAnswer[]>;
}

/** The survey answers in a table. docs/running/questions.md gives the rules. */
export function answersIn(table: Table, idColumn: number, tell: (notice: Notice) => void): Answers {
  const { byRun, taskless }: Answers = { byRun: new Map(), taskless: new Map() };
  const at = (name: string): number => findColumn(table, name);
  const [plugin, response] = [at("trial_type"), at("response")];
  const isSurvey = (cells: unknown[]): boolean => /^survey/.test(cells[plugin] as string);
  if (plugin < 0 || !table.rows.some(isSurvey)) return { byRun, taskless };

  const [runId, rowType, studyRun, task, attempt] = [
    "task_run_id",
    "row_type",
    "study_run_id",
    "study_task",
    "study_attempt",
  ].map(at);
  const isOwnTrial = ownTrialFinder(table);
  const places = new Map<string, Place>();
  const lastFinished = new Map<string, string>();
  const visitOf = (cells: unknown[]): string => textOf(cells[studyRun]) || textOf(cells[idColumn]);
  const lastRows = new Map<string, number>();
  const askings: Asking[] = [];
  const [fillings, definitionAt] = [new Map<string, Filling[]>(), at("questionnaire_definition")];
  table.rows.forEach((cells, index) => {
    const run = textOf(cells[runId]);
    lastRows.set(visitOf(cells), index);
    const place = (): Place => ({
      visit: visitOf(cells),
      task: String(Number(textOf(cells[task])) || ""),
      attempt: Number(textOf(cells[attempt])) || 0,
    });
    const kind = isOwnTrial(cells) ? null : cells[rowType];
    if (kind === "item" && !places.has(run)) places.set(run, place());
    if (kind === "task") lastFinished.set(place().visit, run);
    if (!isSurvey(cells)) return;
    const answers = parsed(cells[response]);
    if (!isRecord(answers))
      return tell({
        level: "warning",
        text:
          `${table.placeOf(index)}: a survey's answers are "${textOf(cells[response]).slice(0, 40)}", ` +
          `which is not JSON, and are left out`,
      });
    const after = lastFinished.get(place().visit);
    if (readCell(cells[definitionAt], "text", table) !== null) {
      const definition = definitionIn(parsed(cells[definitionAt]));
      if (definition) addPage(fillings, { ...place(), after, definition, answers, index });
      else
        tell({
          level: "error",
          text: `${table.placeOf(index)}: "questionnaire_definition" is damaged, so these answers are in no total`,
        });
    }
    for (const [path, value] of cellsOf(["answer"], answers)) {
      const name = path.map((part) => part.trim().replace(/[^\p{L}\p{N}]+/gu, "_")).join("_");
      // Questionnaires without names all begin with Q0, but most differ in length.
      const form = JSON.stringify([
        cells[plugin],
        path,
        UNNAMED.test(name) && Object.keys(answers).length,
      ]);
      askings.push({ ...place(), name, value, form, after });
    }
  });
  for (const filling of [...fillings.values()].flat())
    askings.push(...totalsIn(table, filling, tell));

  const runsOf = groupBy([...places.keys()], (run) => places.get(run)!.visit);
  for (const [visit, own] of groupBy(askings, (each) => each.visit)) {
    const all = runsOf.get(visit) ?? [visit];
    const ofTask = groupBy(runsOf.get(visit) ?? [], (run) => places.get(run)!.task);
    const scopeOf = (each: Asking): string => (ofTask.has(each.task) ? each.task : "");
    for (const same of groupBy(own, (each) => `${scopeOf(each)}/${each.name}`).values())
      shareOut(withoutRepeats(same), scopeOf(same[0]) ? ofTask.get(same[0].task)! : all, byRun);
    if (!runsOf.has(visit)) taskless.set(lastRows.get(visit)!, byRun.get(visit) ?? []);
  }
  return { byRun, taskless };
}
