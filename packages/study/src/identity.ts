import { randomId } from "@jspsych-memory/core";

import { lasting, studyAddress } from "./address";

/** Who is taking part. These are columns on every row. */
export interface Identity {
  participant: string;
  prolific_study_id: string | null;
  prolific_session_id: string | null;
}

const MAX_ID_LENGTH = 200;

/** Null for a blank, or for a placeholder that Prolific did not fill in. */
function idFrom(value: unknown): string | null {
  const id = String(value ?? "")
    .trim()
    .slice(0, MAX_ID_LENGTH);
  if (id === "" || id.startsWith("{{")) return null;
  // Anyone can edit a link, and the researcher may open the file in a spreadsheet.
  return id.replace(/^[=+@-]/, "'$&");
}

/** Kept for this tab alone, so that the next person at a shared computer gets another. */
function generatedId(replacement?: string): string {
  const [key, firstReleaseKey] = [lasting(studyAddress()), studyAddress()].map(
    (address) => `jspsych-memory:participant:${address}`,
  );
  try {
    const kept = sessionStorage.getItem(key) ?? sessionStorage.getItem(firstReleaseKey);
    const id = replacement ?? kept ?? randomId();
    sessionStorage.setItem(key, id);
    return id;
  } catch {
    return randomId();
  }
}

/** A generated id says nothing of who is at the keyboard. */
export function isGenerated({ participant }: Identity): boolean {
  return /^r[0-9a-f]{16}$/.test(participant);
}

/** Loads the page afresh, for a new person or for the one with this generated id. */
export function switchPerson(id = randomId()): Promise<never> {
  generatedId(id);
  location.reload();
  return new Promise(() => {});
}

/** Whether the address asks to start over. That is then taken out of it, so a reload resumes. */
export function takeStartOver(): boolean {
  const address = new URL(location.href);
  if (!address.searchParams.has("start_over")) return false;
  address.searchParams.delete("start_over");
  history.replaceState(history.state, "", address);
  generatedId(randomId());
  return true;
}

export function identify(given: unknown, fromHost: Record<string, string> = {}): Identity {
  const link = { ...Object.fromEntries(new URLSearchParams(location.search)), ...fromHost };
  return {
    participant:
      idFrom(given) ?? idFrom(link.PROLIFIC_PID) ?? idFrom(link.participant) ?? generatedId(),
    prolific_study_id: idFrom(link.STUDY_ID),
    prolific_session_id: idFrom(link.SESSION_ID),
  };
}
