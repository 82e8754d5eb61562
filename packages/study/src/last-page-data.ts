import { bonusOf } from "./bonus";
import type { StudyContext } from "./context";
import type { Recorder } from "./local/recorder";
import { carryOf } from "./sessions/carry";

/** Works out the bonus and what the next session takes over, once, while the rows are still at hand. */
export function settleLastPage(
  { jsPsych, options }: StudyContext,
  { progress, rows }: Recorder,
): void {
  const { session, assignment, wasAborted, wasScreenedOut } = progress;
  if (progress.keepsake || !assignment || wasScreenedOut || !(session || options.bonus)) return;
  const context = { conditions: assignment.conditions, session: session?.number };
  const bonus = options.bonus && !wasAborted ? bonusOf(options.bonus, rows, context) : undefined;
  progress.keepsake = { bonus, carry: session && carryOf(session, assignment, rows) };
  if (bonus !== undefined) jsPsych.data.addProperties({ study_bonus: bonus });
}
