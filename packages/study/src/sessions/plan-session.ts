// Which session a visit is, what it takes over from the last, and whether it may begin.
import { cellsOf } from "../conditions";
import type { StudyContext } from "../context";
import { personSeed } from "../identity";
import type { RunRecord } from "../local/local-copy";
import { findOwnRun } from "../local/own-run";
import { lastPageDataOf } from "../local/run-copy";
import { isAtAddress, type RunKey } from "../local/run-key";
import { askForCode, showClosed } from "../screens/sessions";
import { keepInTab, tabState } from "../tab-state";
import type { Carry, Session } from "./carry";
import { readCarry } from "./carry-code";
import { opensAt, sessionSettings } from "./settings";

function numberIn({ link, options }: StudyContext): number | undefined {
  const { parameter, count = Infinity } = sessionSettings(options);
  if (parameter === undefined) return;
  const number = /^\d{1,4}$/.test(link[parameter]?.trim()) ? Number(link[parameter]) : 0;
  if (number >= 1 && number <= count) return number;
  throw new Error(
    `The link needs the session's number${count < Infinity ? `, from 1 to ${count}` : ""}, as in "?${parameter}=1"`,
  );
}

function isReload(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload" && !tabState().wantsNext;
}

/** Someone's runs of any session. Prolific gives each session other ids of its own, so those do not count. */
function ownRecords(records: RunRecord[], visitor: RunKey): RunRecord[] {
  return records.filter(
    ({ key }) =>
      key.session &&
      isAtAddress(key, visitor) &&
      key.seed === visitor.seed &&
      key.identity.participant === visitor.identity.participant,
  );
}

function sessionAfter(
  number: number,
  previous: Carry | undefined,
  source: Session["source"],
): Session {
  if (!previous) return { number, source: number > 1 ? "missing" : undefined };
  return { number, previous, source: previous.words ? source : "code_without_words" };
}

/** A session that may not begin is told so, and this never resolves. */
export async function planSession(
  study: StudyContext,
  visitor: RunKey,
  startsOver: boolean,
): Promise<Session> {
  const { options, copy, pages } = study;
  const { count = Infinity } = sessionSettings(options);
  const records = ownRecords(await copy.records(), visitor);
  const recordOf = (session: number): RunRecord | undefined =>
    findOwnRun(records, { ...visitor, session }, startsOver).record;
  const linked = numberIn(study);
  if (linked && recordOf(linked)) return { number: linked };
  if (!startsOver && records.some(({ state }) => state === "screened out"))
    return recordOf(1) ? { number: 1 } : showClosed(pages, pages.t("screened"));

  const key = { seed: personSeed(options, visitor.identity), cells: cellsOf(options) };
  const kept = await Promise.all(
    records.map(async (record) => (await lastPageDataOf(copy, record))?.carry ?? []),
  );
  const [inBrowser] = kept
    .flat()
    .filter(({ session }) => !startsOver || session < (linked ?? 1))
    .sort((a, b) => b.session - a.session || b.endedAt - a.endedAt);
  const inLink = location.hash.includes("carry=") ? readCarry(location.hash, key) : undefined;
  let [previous, source]: [Carry | undefined, Session["source"]] =
    (inLink?.session ?? 0) > (inBrowser?.session ?? 0) ? [inLink, "link"] : [inBrowser, "browser"];
  const done = previous?.session ?? 0;

  if (!linked) {
    // A session that was begun from a code is later than any that this browser has seen end.
    const latest = Math.max(0, ...records.map(({ key: { session } }) => session!));
    if (latest > done && recordOf(latest)) return { number: latest };
    const last = recordOf(done)?.state;
    const isUnsent = typeof last === "object" && !last.wasDownloaded;
    if (
      last &&
      (isUnsent || isReload() || done >= count || Date.now() < opensAt(options, previous!))
    )
      return { number: done };
    keepInTab({ wantsNext: false });
  }
  if (linked ? linked > done + 1 : !previous) {
    const typed = await askForCode(pages, linked, previous?.session, (text) =>
      readCarry(text, key),
    );
    if (typed && typed.session > done) [previous, source] = [typed, "code"];
  }

  const number = linked ?? (previous?.session ?? 0) + 1;
  if (previous && (previous.session >= number || number > count))
    return showClosed(pages, pages.t("session_past", { done: previous.session }));
  if (previous && !startsOver && Date.now() < opensAt(options, previous))
    return showClosed(
      pages,
      pages.t("session_opens", { session: number, time: pages.time(opensAt(options, previous)) }),
    );
  return sessionAfter(number, previous, source);
}
