import { groupBy, type Row } from "@jspsych-memory/core";

import type { Notice } from "../notices";
import { occasionsOf } from "./occasions";
import { unusedName } from "./own-columns";
import type { Collected } from "./scorer";

/** A row of a table, before the researcher's columns are given names that ours leave free. */
export interface Draft {
  participant: string;
  ours: Row;
  own: Row;
}

/** A row below the task, with the own columns that have one value over its items. */
export type DetailRow = Pick<Draft, "ours"> & Partial<Pick<Draft, "own">>;

export function longRows(runs: Collected<DetailRow[] | undefined>[]): Draft[] {
  return runs.flatMap(({ participant, identity, scores, own, source, detail }) =>
    (detail ?? [{ ours: scores }]).map((row) => ({
      participant,
      ours: Object.assign({}, identity, row.ours, { source_file: source }),
      own: row.own ? { ...own, ...row.own } : own,
    })),
  );
}

function prefixOf(task: string, occasion?: number): string {
  return `${task.replaceAll("-", "_")}_${occasion ? `${occasion}_` : ""}`;
}

/** An own column that is the same on all of everyone's runs is about the person, and stands once. */
export function wideRows(runs: Collected[], notices: Notice[]): Draft[] {
  const chosen = occasionsOf(runs, notices).flatMap(({ task, number, runs: ofOccasion }) =>
    ofOccasion.map((run) => ({ run, prefix: prefixOf(task, number) })),
  );
  const people = groupBy(chosen, ({ run }) => run.participant);
  const varying = new Set(["study_task", "study_attempt", "study_replayed", "study_fullscreen"]);
  for (const entries of people.values()) {
    const all: Row = Object.assign({}, ...entries.map(({ run }) => run.own));
    for (const { run } of entries)
      for (const name in run.own) if (run.own[name] !== all[name]) varying.add(name);
  }

  return [...new Set(runs.map((run) => run.participant))].map((participant) => {
    const draft: Draft = { participant, ours: {}, own: {} };
    for (const { run, prefix } of people.get(participant)!) {
      const ours: Row = {
        task_run_id: run.identity.task_run_id ?? null,
        ...run.scores,
        source_file: run.source,
      };
      for (const [name, value] of Object.entries(run.own)) {
        if (!varying.has(name)) draft.own[name] = value;
        else draft.ours[prefix + unusedName(name, (each) => each in ours)] = value;
      }
      for (const [name, value] of Object.entries(ours)) draft.ours[prefix + name] = value;
    }
    return draft;
  });
}

/** An own column that has the name of one of ours in this table is renamed, on every row. */
export function finishRows(drafts: Draft[], notices: Notice[]): Row[] {
  const ourNames = new Set(["participant"]);
  const ownNames = new Set<string>();
  for (const { ours, own } of drafts) {
    for (const name in ours) ourNames.add(name);
    for (const name in own) ownNames.add(name);
  }
  const renamed = new Map<string, string>();
  for (const name of [...ownNames].filter((each) => ourNames.has(each))) {
    renamed.set(
      name,
      unusedName(name, (each) => ourNames.has(each) || ownNames.has(each)),
    );
    const entry = { name: `${name} is ${renamed.get(name)}` };
    notices.push({ level: "note", text: "Your columns with a name of ours are renamed", entry });
  }
  // One literal rather than keys added one by one, which would take three times the memory.
  return drafts.map(({ participant, ours, own }) => ({
    participant,
    ...ours,
    ...Object.fromEntries(
      Object.entries(own).map(([name, value]) => [renamed.get(name) ?? name, value]),
    ),
  }));
}
