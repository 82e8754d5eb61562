import type { StudyOptions } from "../options";
import type { Carry } from "./carry";

export function sessionSettings({
  session,
}: Pick<StudyOptions, "session">): Exclude<StudyOptions["session"], boolean | undefined> {
  return typeof session === "object" ? session : {};
}

/** When the session after this one may begin. Without a wait, a clock that was set back holds nobody up. */
export function opensAt(options: Pick<StudyOptions, "session">, { endedAt }: Carry): number {
  const { min_hours } = sessionSettings(options);
  return min_hours ? endedAt + min_hours * 3_600_000 : 0;
}
