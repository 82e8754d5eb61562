import type { Notice } from "../notices";
import { idKey, spellingsBy, withoutZeros } from "../read/spelling";
import { taskOf } from "../tasks";
import { shareAnswers, tasklessSittings } from "./absent";
import { addAnswerColumns } from "./answer-columns";
import { findContradictions } from "./contradictions";
import { withoutExports } from "./exchange";
import type { Job } from "./job";
import { numberSessions } from "./maps/map-sessions";
import { compareNames, inOrder } from "./order";
import type { SourceResult } from "./score-source";
import type { ParticipantRun } from "./scorer";
import { withStudyNotices } from "./study-notices";

/** Gives each person's runs the commonest spelling of their id, and names the ids that are in doubt. */
function respellIds(runs: ParticipantRun[], notices: Notice[]): void {
  // A file's name stands in for a missing id, and two files are two people.
  const withIds = runs.filter(({ participant, source }) => !participant.startsWith(source));
  const idsOf = (keyOf: (id: string) => string, text: string): Map<string, string[]> => {
    const ids = spellingsBy(
      withIds.map(({ participant }) => participant),
      keyOf,
    );
    for (const same of ids.values())
      if (same.length > 1)
        notices.push({ level: "warning", text, entry: { name: same.join(" and ") } });
    return ids;
  };
  const ids = idsOf(idKey, "These are spellings of one id, and count as one person");
  for (const run of withIds) run.participant = ids.get(idKey(run.participant))![0];
  idsOf(withoutZeros, "These ids differ only in leading zeros, and count as different people");
}

const checkpointOf = ({ own }: ParticipantRun): number => Number(own.study_checkpoint ?? Infinity);

/** The better of two copies of one run, which is usually the longer. */
function better(kept: ParticipantRun, copy: ParticipantRun, notices: Notice[]): ParticipantRun {
  const fail = (problem: string, outcome: string): number =>
    notices.push({
      level: "error",
      subject: `Run ${copy.identity.task_run_id}`,
      text: `${problem}. ${outcome} (${kept.source} and ${copy.source})`,
    });
  const longer = copy.itemCount > kept.itemCount ? copy : kept;
  if (kept.firstItem !== copy.firstItem) {
    fail("it is in pieces", "Only the longest was scored: join them in one table");
    return longer;
  }
  if (kept.itemCount !== copy.itemCount) return longer;
  const score = taskOf(kept)?.headline ?? "";
  if ([score, "youden_j"].some((name) => kept.scores[name] !== copy.scores[name])) {
    fail("two files hold it with different answers", "The first was used");
    return kept;
  }
  // A later upload has the answers and the bonus that came after the run.
  if (checkpointOf(kept) !== checkpointOf(copy))
    return checkpointOf(copy) > checkpointOf(kept) ? copy : kept;
  // Only a copy that reaches the task row says whether practice was passed.
  if ((kept.scores.practice_passed === null) !== (copy.scores.practice_passed === null))
    return kept.scores.practice_passed === null ? copy : kept;
  // The order of the files must not matter. A copy's name is mostly the longer, as in "p1 (2).csv" or "backup/p1.csv".
  return (copy.source.length - kept.source.length || (copy.source < kept.source ? -1 : 1)) < 0
    ? copy
    : kept;
}

/** Gives one result for each of the files, in order. */
type ScoreFiles<File> = (files: File[], job: Job) => AsyncIterable<SourceResult>;

/** Scores the files, and then scores again those that another file contradicts. No items are kept, so those are read twice. */
async function checkedResults<File>(
  files: File[],
  job: Job,
  score: ScoreFiles<File>,
): Promise<SourceResult[]> {
  const results: SourceResult[] = [];
  for await (const result of score(files, job)) results.push(result);
  const findings = findContradictions(
    results.flatMap(({ runs }) => runs),
    job.allowsReuse,
  );
  const places = [...results.keys()].filter((at) =>
    results[at].runs.some(({ identity }) => String(identity.task_run_id) in findings),
  );
  if (places.length > 0)
    for await (const result of score(
      places.map((at) => files[at]),
      { ...job, findings },
    ))
      results[places.shift()!] = result;
  for (const { runs } of results) for (const run of runs) run.shownItems = undefined;
  return results;
}

/** Every run once, in order, with all that the researcher should be told. */
export interface Gathered<Detail = unknown> {
  runs: ParticipantRun<Detail>[];
  /** The people who began and have no run. Their entries have no scores and no detail. */
  absent: ParticipantRun[];
  notices: Notice[];
}

export async function gather<File>(
  files: File[],
  job: Job,
  score: ScoreFiles<File>,
): Promise<Gathered> {
  const byId = new Map<unknown, ParticipantRun>();
  const notices: Notice[] = [];
  let copies = 0;
  for (const result of await checkedResults(files, job, score)) {
    for (const notice of result.notices) notices.push(notice);
    for (const run of result.runs) {
      const key = run.identity.task_run_id ?? run.fingerprint ?? run;
      const kept = byId.get(key);
      if (kept && checkpointOf(kept) === Infinity && checkpointOf(run) === Infinity) copies++;
      if (kept?.own.study_started_at && idKey(kept.participant) !== idKey(run.participant))
        notices.push({
          level: "warning",
          text: "One run was saved under two ids, and counts once",
          entry: { name: `${kept.participant} and ${run.participant}` },
        });
      const best = kept ? better(kept, run, notices) : run;
      if (kept)
        best.copies = [...(kept.copies ?? []), (best === run ? kept : run).source].sort(
          compareNames,
        );
      byId.set(key, best);
    }
  }

  const runs = withoutExports([...byId.values()], notices);
  respellIds(runs, notices);
  numberSessions(runs, notices);
  const sittings = tasklessSittings(notices);
  addAnswerColumns([...inOrder(runs), ...sittings], notices);
  const absent = shareAnswers(runs, sittings);
  for (const { source, warnings } of runs)
    for (const warning of warnings) notices.push({ level: "warning", subject: source, ...warning });
  if (copies) {
    const text = `Runs saved more than once are counted once, from their longest copy. Copies left out: ${copies}`;
    notices.push({ level: "warning", text });
  }
  return { runs, absent, notices: withStudyNotices(notices, runs) };
}
