// Works out who has come and how far they are, and so what this page load is to show.
import type { StudyContext } from "./context";
import type { DataRow } from "./destinations/destination";
import { linkOf, takeStartOver } from "./identity";
import { LocalCopy } from "./local/local-copy";
import { findOwnRun } from "./local/own-run";
import { lastPageDataOf, RunCopy } from "./local/run-copy";
import { participationOf, type RunKey } from "./local/run-key";
import { lockRun } from "./local/tab-lock";
import type { TimelineNode } from "./options";
import { Participation } from "./participation";
import { listHeldRuns, settleEarlierRuns } from "./saving/earlier-runs";
import { debriefScreen } from "./screens/button-screen";
import { consentScreen } from "./screens/consent";
import { deviceCheck } from "./screens/device";
import { notTakingPart } from "./screens/endings";
import { concludeRun } from "./screens/last-page";
import { showOtherTab } from "./screens/trouble";
import { type Session, sessionColumns } from "./sessions/carry";
import { planSession } from "./sessions/plan-session";
import { step } from "./steps";
import { keyOf, meetVisitor } from "./visitor";

export interface Visit {
  timeline: TimelineNode[];
  /** Shows the last page. */
  conclude(): void;
}

/** What a run takes from this page load, if it begins in it. */
interface Arrival {
  startsOver: boolean;
  columns: DataRow;
  session?: Session;
}

function firstVisit(study: StudyContext, key: RunKey, { columns, session }: Arrival): Visit {
  const { jsPsych, options, pages, copy } = study;
  jsPsych.data.addProperties({ ...columns, ...(session && sessionColumns(session)) });
  const participation = new Participation(study, key, RunCopy.fresh(copy, key), session);
  let hasDeclined = false;
  const consent =
    options.consent &&
    // Whoever has done an earlier session has agreed already.
    !session?.previous &&
    consentScreen(pages, options.consent, (columns) => {
      hasDeclined = !columns;
      jsPsych.data.addProperties(columns ?? {});
    });
  return {
    timeline: [
      ...(options.device ? [deviceCheck(pages, options.device)] : []),
      ...(consent ? [consent] : []),
      { timeline: participation.timeline(), conditional_function: () => !hasDeclined },
    ],
    conclude: () =>
      hasDeclined ? void pages.show(notTakingPart(pages, "declined")) : participation.conclude(),
  };
}

async function visitOf(study: StudyContext, visitor: RunKey, arrival: Arrival): Promise<Visit> {
  const { copy, pages } = study;
  const records = await copy.records();
  const { key, record } = findOwnRun(records, visitor, arrival.startsOver);
  const state = record?.state;
  if (record && typeof state === "object") {
    const runCopy = await RunCopy.of(copy, record);
    if (!runCopy) throw new Error("This browser could not read the answers that it has kept");
    const participation = new Participation(study, key, runCopy);
    return { timeline: participation.timeline(), conclude: () => participation.conclude() };
  }

  await settleEarlierRuns(study, records, visitor);
  if (typeof state !== "string") return firstVisit(study, key, arrival);
  const keepsake = await lastPageDataOf(copy, record!);
  // Nothing tells whether the debrief was read before the page was left.
  return {
    timeline: [step(async () => {}), ...(state === "completed" ? debriefScreen(pages) : [])],
    conclude: () => concludeRun(study, key.identity, state, keepsake),
  };
}

export async function planVisit(given: Omit<StudyContext, "copy" | "link">): Promise<Visit> {
  const { options, delivery } = given;
  const startsOver = takeStartOver();
  const link = linkOf(
    options.save.parameters && (await delivery.prepare(() => options.save.parameters!())),
  );
  const study = { ...given, link, copy: await LocalCopy.open() };
  if (new URLSearchParams(location.search).has("local_copy"))
    return listHeldRuns(study, await study.copy.records(), keyOf(study));

  const { key, columns } = await meetVisitor(study);
  const session = options.session ? await planSession(study, key, startsOver) : undefined;
  const visitor = { ...key, session: session?.number };
  if (session) study.pages.placeholders.session = String(session.number);
  const unlock = await lockRun(participationOf(visitor), () => showOtherTab(study.pages));
  const visit = await visitOf(study, visitor, { startsOver, columns, session });
  return {
    timeline: visit.timeline,
    conclude(): void {
      unlock();
      visit.conclude();
    },
  };
}
