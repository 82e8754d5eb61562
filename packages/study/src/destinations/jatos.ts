import type { Destination, Failure } from "./destination";
import { isPassing } from "./http";

/** jQuery's kind of promise, which can fail with several values. */
interface Pending {
  then(onDone: () => void, onFailed: (message?: unknown, status?: number) => void): unknown;
}

/** The part of jatos.js that is used here. */
interface JatosApi {
  /** Set only if the server's `initData` arrived. */
  urlQueryParameters?: Record<string, string>;
  studyCode?: string;
  urlBasePath?: string;
  workerType?: string;
  studySessionData: unknown;
  onLoad(callback: () => void): void;
  setStudySessionData(data: unknown): Pending;
  submitResultData(data: string): Pending;
  /** From JATOS 3.9.7. */
  endStudyWithoutRedirect?(successful: boolean): Pending;
  /** Its earlier name. */
  endStudyAjax?(successful: boolean): Pending;
}

function failure(message: string, how: Omit<Failure, "message">): Error {
  return Object.assign(new Error(message), how);
}

async function loaded(): Promise<JatosApi> {
  const api = (window as { jatos?: JatosApi }).jatos;
  if (!api) {
    const needs = 'the page needs <script src="jatos.js">, and to be run by JATOS';
    throw failure(`JATOS was not found: ${needs}`, { retry: false, reload: true });
  }
  await new Promise<void>((resolve) => api.onLoad(resolve));
  return api;
}

function outcomeOf(pending: Pending): Promise<void> {
  return new Promise((resolve, reject) => {
    pending.then(resolve, (message = "no reason given", status) => {
      const isInvalid = /run is invalid/.test(String(message));
      const reason = status === 413 ? "the data is too large" : String(message);
      const retry = !isInvalid && (!status || isPassing(status));
      reject(failure(`JATOS refused (${reason})`, { retry, reload: isInvalid }));
    });
  });
}

/**
 * JATOS answers the address of a finished run with an error page. The study's link starts a new
 * run, which finds the mark in this browser and shows the last page again.
 */
function pointReloadAtLink(api: JatosApi): void {
  if (!api.studyCode || !/Multiple$/.test(api.workerType ?? "")) return;
  const query = new URLSearchParams(api.urlQueryParameters);
  history.replaceState(null, "", `${api.urlBasePath ?? "/"}publix/${api.studyCode}?${query}`);
}

/** Submits the rows as JSON, and ends the JATOS run once the last page is up. */
export function jatos(): Destination {
  return {
    replaces_other_tab: true,

    async parameters() {
      const { urlQueryParameters } = await loaded();
      if (urlQueryParameters) return urlQueryParameters;
      throw failure("JATOS did not send the study's settings", { retry: false, reload: true });
    },

    // Writing the session back unchanged shows that the run may write, and adds no result.
    async open() {
      const api = await loaded();
      await outcomeOf(api.setStudySessionData(api.studySessionData));
    },

    // Submitting replaces the earlier data, so a retry cannot double it.
    save: async ({ rows }) => outcomeOf((await loaded()).submitResultData(JSON.stringify(rows))),

    // A run that is ended as unsuccessful shows as failed, with its data kept.
    async close(isComplete) {
      const api = await loaded();
      await outcomeOf((api.endStudyWithoutRedirect ?? api.endStudyAjax)!.call(api, isComplete));
      pointReloadAtLink(api);
    },
  };
}
