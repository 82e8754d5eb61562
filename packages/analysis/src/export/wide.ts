// The table with one row for each participant. It holds the scores that the report uses, and no others.
import { type Cell, groupBy, type Row } from "@jspsych-memory/core";

import { compareNames, rankOf } from "../runs/order";
import { unusedName } from "../runs/own-columns";
import type { ReportRun as Run } from "../runs/report-detail";
import {
  groupValue,
  isCounted,
  isFinished,
  reasonsLeftOut,
  runsByPerson,
} from "../runs/run-values";
import type { ParticipantRun } from "../runs/scorer";
import { isSeveral } from "../stats/basics";
import { taskNamer, taskOf } from "../tasks";
import { type DraftRow, marksOf } from "./shape";

/** A run that counts, with the prefix of its columns' names. */
interface Placed {
  run: Run;
  prefix: string;
}

const asName = (text: unknown): string => String(text ?? "none").replace(/[^\p{L}\p{N}.]+/gu, "_");

const sessionOf = ({ own }: ParticipantRun): number => Number(own.study_session ?? 0);

/** Numbers the uses of a task: `2`, or `2_3` for the third use in session 2. A task that is used once has no number. */
function numbered(runs: Run[], start: string): Placed[] {
  // Runs can share an occasion, as two loads do. An excluded run keeps its number, so that the next does not take it.
  const sittings = groupBy(
    runs.filter((run) => isFinished(run) && !run.misfit),
    (run) => `${sessionOf(run)}/${run.occasion?.rank ?? ""}\0${run.participant}`,
  );
  const entries = [...sittings].flatMap(([key, own]) =>
    own.flatMap((run, at) => (isCounted(run) ? { run, use: `${key.split("\0")[0]}/${at}` } : [])),
  );
  const uses = [...groupBy(entries, ({ use }) => use)]
    .sort(([a], [b]) => compareNames(a, b))
    .map(([, own]) => own.map(({ run }) => run));
  const sessions = groupBy(uses, ([first]) => sessionOf(first));
  // One person's further run must not rename everyone's columns.
  const areSeveral = uses.slice(1).some(({ length }) => isSeveral(length, uses[0].length));
  return [...sessions].flatMap(([session, ofSession]) =>
    ofSession.flatMap((own, at) => {
      const numbers =
        sessions.size > 1
          ? [session, ...(at > 0 ? [at + 1] : [])]
          : areSeveral || at > 0
            ? [at + 1]
            : [];
      return own.map((run) => ({ run, prefix: [start, ...numbers, ""].join("_") }));
    }),
  );
}

/** A run's level of a factor. It has none if it holds several, or if the factor does not apply, as to a load that adapts. */
function levelOf({ detail }: Run, name: string): Cell {
  const [first = null, ...others] = new Set(detail.slices.map(({ levels }) => levels[name]));
  return others.length > 0 ? null : first;
}

function placed(task: unknown, runs: Run[], by: string[]): Placed[] {
  const valueOf = (run: Run, name: string): string | undefined =>
    (by.includes(name) ? groupValue(run, name) : levelOf(run, name))?.toString();
  const differsIn = (sets: Run[][], name: string): boolean =>
    sets.some((own) => own.some((run) => valueOf(run, name) !== valueOf(own[0], name)));
  const people = runsByPerson(runs.filter(isCounted));
  const columns = [...groupBy(numbered(runs, ""), ({ prefix }) => prefix).values()].map((own) =>
    own.map(({ run }) => run),
  );
  // Runs that are always analysed apart must not share a column by their order. Where everyone had one order, the
  // numbered columns stay, since scripts use them.
  const { variants, factors = {} } = taskOf(runs[0])?.metadata ?? {};
  const apart = Object.keys(factors).filter(
    (name) => factors[name].isAlwaysApart && (variants || differsIn(columns, name)),
  );
  const within = [...new Set([...by, ...apart])].filter((name) => differsIn(people, name));
  const starts = new Set<string>();
  return [...groupBy(runs, (run) => JSON.stringify(within.map((name) => valueOf(run, name))))]
    .sort(([a], [b]) => compareNames(a, b))
    .flatMap(([, own]) => {
      let start = [task, ...within.flatMap((name) => [name, valueOf(own[0], name)])]
        .map(asName)
        .join("_");
      // "a+" and "a-" are spelt alike in a name.
      while (starts.has(start)) start += "_";
      starts.add(start);
      return numbered(own, start);
    });
}

/** The own columns that differ between someone's runs, and so get a prefix. Any other column is written once for the person. */
function varyingIn(people: Iterable<Placed[]>): Set<string> {
  const varying = new Set(["study_task", "study_attempt", "study_replayed", "study_fullscreen"]);
  for (const entries of people) {
    const all: Row = Object.assign({}, ...entries.map(({ run }) => run.own));
    for (const { run } of entries)
      for (const name in run.own)
        if (String(run.own[name]) !== String(all[name])) varying.add(name);
  }
  return varying;
}

/** Everyone has a row. Where they have no run that counts, the columns `excluded` and `excluded_by` say why. */
export function wideRows(runs: Run[], absent: ParticipantRun[], by: string[]): DraftRow[] {
  const nameOf = taskNamer(runs);
  const chosen = [...groupBy(runs, nameOf)]
    .sort(
      ([a, [ofA]], [b, [ofB]]) =>
        rankOf(ofA.identity.memory_task) - rankOf(ofB.identity.memory_task) || compareNames(a, b),
    )
    .flatMap(([task, own]) => placed(task, own, by));
  const tasksOf = new Map(chosen.map(({ run, prefix }) => [prefix, nameOf(run)]));
  const people = groupBy(chosen, ({ run }) => run.participant);
  const varying = varyingIn(people.values());

  return [...groupBy([...runs, ...absent], (run) => run.participant)].map(([participant, all]) => {
    const entries = new Map(people.get(participant)?.map(({ run, prefix }) => [prefix, run]));
    const draft: DraftRow = {
      participant,
      ours: marksOf(entries.size > 0 ? [] : all.flatMap(reasonsLeftOut)),
      own: {},
    };
    for (const run of [...all.filter((each) => !isCounted(each)), ...entries.values()])
      for (const name in run.own) if (!varying.has(name)) draft.own[name] = run.own[name];
    for (const [prefix, task] of tasksOf) {
      const run = entries.get(prefix);
      const reasons = all.filter((each) => nameOf(each) === task).flatMap(reasonsLeftOut);
      const ours: Row = run
        ? {
            task_run_id: run.identity.task_run_id ?? null,
            ...run.scores,
            ...marksOf([]),
            source_file: run.source,
          }
        : marksOf(reasons.length > 0 ? reasons : ["no run"]);
      for (const name in run?.own)
        if (varying.has(name))
          draft.ours[prefix + unusedName(name, (each) => each in ours)] = run.own[name];
      for (const name in ours) draft.ours[prefix + name] = ours[name];
    }
    Object.assign(draft.ours, all.at(-1)!.recruited);
    return draft;
  });
}
