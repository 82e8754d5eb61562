// Works out who has come and how far they are, and so what this page load is to show.
import { studyAddress } from "./address";
import { identify, isGenerated, takeStartOver } from "./identity";
import { LocalCopy } from "./local/local-copy";
import { findOwnRun } from "./local/own-run";
import { RunCopy } from "./local/run-copy";
import { participationOf, type RunKey } from "./local/run-key";
import { lockRun } from "./local/tab-lock";
import type { TimelineNode } from "./options";
import { Participation } from "./participation";
import { listHeldRuns, settleEarlierRuns } from "./saving/earlier-runs";
import { debriefScreen } from "./screens/button-screen";
import { consentScreen } from "./screens/consent";
import { deviceCheck } from "./screens/device";
import { conclude, notTakingPart } from "./screens/endings";
import { showOtherTab } from "./screens/trouble";
import { step } from "./steps";
import type { Surroundings } from "./surroundings";

export interface Visit {
  timeline: TimelineNode[];
  /** Shows the last page. */
  conclude(): void;
}

async function whoHasCome({ options, delivery }: Omit<Surroundings, "copy">): Promise<RunKey> {
  const { save, seed = null, before = [], tasks, after = [] } = options;
  const parameters = save.parameters && (await delivery.prepare(() => save.parameters!()));
  // Another study may be served at the same address later, and must not meet this one's rows.
  return {
    address: studyAddress(),
    seed,
    taskCount: before.length + tasks.length + after.length,
    identity: identify(options.participant, parameters),
  };
}

function firstVisit(study: Surroundings, key: RunKey): Visit {
  const { jsPsych, options, pages, copy } = study;
  const participation = new Participation(study, key.identity, RunCopy.fresh(copy, key));
  let hasDeclined = false;
  const consent =
    options.consent &&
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

async function visitOf(study: Surroundings, visitor: RunKey, startsOver: boolean): Promise<Visit> {
  const { copy, pages } = study;
  const records = await copy.records();
  const { key, record } = findOwnRun(records, visitor, startsOver);
  const state = record?.state;
  if (record && typeof state === "object") {
    const runCopy = await RunCopy.of(copy, record);
    if (!runCopy) throw new Error("This browser could not read the answers that it has kept");
    const participation = new Participation(study, key.identity, runCopy);
    return { timeline: participation.timeline(), conclude: () => participation.conclude() };
  }

  await settleEarlierRuns(study, records, visitor);
  if (typeof state !== "string") return firstVisit(study, key);
  // Nothing tells whether the debrief was read before the page was left.
  return {
    timeline: [step(async () => {}), ...(state === "completed" ? debriefScreen(pages) : [])],
    conclude: () => conclude(study, state, isGenerated(key.identity)),
  };
}

export async function planVisit(given: Omit<Surroundings, "copy">): Promise<Visit> {
  const startsOver = takeStartOver();
  const visitor = await whoHasCome(given);
  const study = { ...given, copy: await LocalCopy.open() };
  if (new URLSearchParams(location.search).has("local_copy"))
    return listHeldRuns(study, await study.copy.records(), visitor);

  const unlock = await lockRun(participationOf(visitor), () => showOtherTab(study.pages));
  const visit = await visitOf(study, visitor, startsOver);
  return {
    timeline: visit.timeline,
    conclude(): void {
      unlock();
      visit.conclude();
    },
  };
}
