// Which sessions a study has, and which of them have a step.
import { isRecord, range } from "@jspsych-memory/core";

import { type Blueprint, MAX_BLUEPRINT_SESSIONS, type Step } from "./blueprint";
import {
  groupVersions,
  isSpread,
  roleInSession,
  stepFor,
  variationsOf,
  type Version,
} from "./variations";

export const SESSION_PARAMETER = "day";

/** The highest session that an option can name. */
const MAX_NAMED_SESSION = 1000;

interface DraftHours {
  from?: number;
  to?: number;
  session?: number;
  group?: string;
}

/** The numbers of the sessions. A study without sessions has one. While the count is invalid, two are assumed. */
export function sessionsOf({ sessions }: Blueprint): number[] {
  const count = Number(sessions?.count);
  const isUsable = Number.isInteger(count) && count >= 2 && count <= MAX_BLUEPRINT_SESSIONS;
  return Array.from({ length: sessions ? (isUsable ? count : 2) : 1 }, (_, at) => at + 1);
}

/** The sessions that a task's own options spread it over, if they do. */
export function sessionsNeeded(step: Step): number[] | undefined {
  if (!isSpread(step)) return;
  return range(MAX_NAMED_SESSION)
    .map((at) => at + 1)
    .filter((session) => roleInSession(step, session));
}

/** The sessions in which any group has the step. */
export function sessionsWith(blueprint: Blueprint, step: Step): number[] {
  const own = blueprint.sessions && step.sessions;
  const versions = groupVersions(blueprint, step);
  return sessionsOf(blueprint).filter(
    (session) =>
      (!own || own.includes(session)) &&
      versions.some((version) => roleInSession(version.step, session) !== ""),
  );
}

/** The step for each group and session that its options differ by. A step that is the same for all has one version: itself. */
export function versionsOf<Own extends Step>(blueprint: Blueprint, step: Own): Version<Own>[] {
  return groupVersions(blueprint, step).flatMap((version) => {
    const sessions = sessionsWith(blueprint, version.step);
    if (variationsOf(blueprint, version.step).length === 0 || sessions.length === 0) return version;
    return sessions.map((session) => ({
      ...version,
      session,
      step: stepFor(blueprint, version.step, { levels: [], session }),
    }));
  });
}

export function isInEverySession(blueprint: Blueprint, step: Step): boolean {
  return sessionsWith(blueprint, step).length === sessionsOf(blueprint).length;
}

/** The entries of `local_hours`, not copied, so that they can be edited. A draft may have left them unfinished. */
export function hoursOf(sessions: unknown): DraftHours[] {
  const all = isRecord(sessions) && sessions.local_hours;
  return Array.isArray(all) ? all.filter(isRecord) : [];
}

function clockTime(hour = 0): string {
  const minutes = Math.round(60 * hour);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
}

export const hoursInWords = ({ from, to }: DraftHours): string =>
  `${clockTime(from)} to ${clockTime(to)}`;

/** Such as "12 to 36 hours". */
export function gapInWords({ sessions = {} }: Blueprint): string | undefined {
  const [least, most] = [sessions.min_hours, sessions.max_hours].map(Number);
  const hours = (count: number): string => `${count} ${count === 1 ? "hour" : "hours"}`;
  if (most) return least ? `${least} to ${hours(most)}` : `at most ${hours(most)}`;
  return least ? `at least ${hours(least)}` : undefined;
}

/** Such as "session 2" or "sessions 1, 4 to 9". */
export function sessionsInWords(numbers: number[]): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  const stretches = starts.map((start, at) =>
    [...new Set([start, ends[at]])].join(ends[at] - start > 1 ? " to " : ", "),
  );
  return `${numbers.length === 1 ? "session" : "sessions"} ${stretches.join(", ")}`;
}
