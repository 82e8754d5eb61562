// The runs in this browser other than the visitor's own.
import type { StudyContext } from "../context";
import { isGenerated, switchPerson } from "../identity";
import type { RunRecord } from "../local/local-copy";
import { isOver, type Progress } from "../local/progress";
import { RunCopy } from "../local/run-copy";
import { isAtAddress, participationOf, type RunKey } from "../local/run-key";
import { openRuns } from "../local/tab-lock";
import { type EarlierRun, offerEarlierRuns, showHeldRuns } from "../screens/earlier-runs";
import { downloadFile, uploadOf } from "./upload";

type Held = Omit<RunRecord, "state"> & { state: Progress };

function heldAt(records: RunRecord[], visitor: RunKey): Held[] {
  return records.filter(
    (record): record is Held =>
      typeof record.state !== "string" && isAtAddress(record.key, visitor),
  );
}

async function open(
  { copy }: StudyContext,
  record: Held,
): Promise<(EarlierRun & { runCopy: RunCopy }) | undefined> {
  const runCopy = await RunCopy.of(copy, record);
  if (!runCopy) return;
  const { rows } = runCopy.restore();
  const upload = uploadOf(record.key.identity.participant, record.state, rows);
  function download(): void {
    downloadFile(upload);
    const progress = { ...record.state, wasDownloaded: true };
    void runCopy!.write(() => ({ progress, rows, isThorough: true }));
  }
  return { runCopy, upload, isSent: false, download };
}

/** Sends each finished run that is still here, and offers those that cannot be sent. */
export async function settleEarlierRuns(
  study: StudyContext,
  records: RunRecord[],
  visitor: RunKey,
): Promise<void> {
  const { options, delivery, pages } = study;
  const inOtherTabs = (await openRuns()).filter((name) => name !== participationOf(visitor));
  const stranded = heldAt(records, visitor).filter(
    ({ key, state }) =>
      key.seed === visitor.seed &&
      isOver(state, key.taskCount) &&
      !state.wasDownloaded &&
      !inOtherTabs.includes(participationOf(key)),
  );
  const offered: EarlierRun[] = [];
  let canSend = options.save.takes_any_run === true;
  for (const record of stranded) {
    const run = await open(study, record);
    if (!run) continue;
    const { key, state } = record;
    const isThisStudy = key.taskCount === visitor.taskCount;
    // A record without a stamp may be a pilot that was downloaded, and is no data to upload.
    if (canSend && isThisStudy && state.stamp) {
      pages.showWaiting("loading");
      const save = async (signal: AbortSignal): Promise<boolean> =>
        (await options.save.save(run.upload, signal)) !== "download";
      canSend = run.isSent = (await delivery.attempt(save)) === true;
      if (run.isSent) await run.runCopy.mark(state);
    }
    const mayBeTheirs =
      participationOf({ ...key, identity: visitor.identity }) === participationOf(visitor) &&
      key.identity.participant !== visitor.identity.participant &&
      [key.identity, visitor.identity].every(isGenerated);
    if (mayBeTheirs) run.claim = (): void => void switchPerson(key.identity.participant);
    if (mayBeTheirs || !run.isSent) offered.push(run);
  }
  if (offered.length > 0) await offerEarlierRuns(pages, offered);
}

/** The researcher's page of every run that this browser holds for the address, finished or not. */
export async function listHeldRuns(
  study: StudyContext,
  records: RunRecord[],
  visitor: RunKey,
): Promise<never> {
  const runs = await Promise.all(heldAt(records, visitor).map((record) => open(study, record)));
  showHeldRuns(
    study.pages,
    runs.flatMap((run) => run?.upload ?? []),
  );
  return new Promise(() => {});
}
