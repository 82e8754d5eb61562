// One task, from a link, ending on the player's results and their file.
import type { Language } from "@jspsych-memory/core";
import type { initJsPsych as init, JsPsych } from "jspsych";

import { handIn, keep, kept } from "./hand-in";

declare const initJsPsych: typeof init;
/** Each task's plugin and options, by its name, and the language pack that the link asks for. Set by play.html. */
declare const demos: Record<
  string,
  { plugin: { createTimeline(jsPsych: JsPsych, options: object): object }; options: object }
>;
declare const language: Language | undefined;

export async function playDemo(task: string): Promise<void> {
  if (!Object.hasOwn(demos, task)) return location.replace("index.html");
  const pack = typeof language === "undefined" ? undefined : language;
  let isAtRisk = false;
  addEventListener("beforeunload", (event) => isAtRisk && event.preventDefault());
  const jsPsych: JsPsych = initJsPsych({
    on_trial_finish: () => (isAtRisk = true),
    // The run is whole before its results are shown, and a player may reload there.
    on_data_update: (row: { row_type?: string }) =>
      row.row_type === "task" && keep(jsPsych.data.get().values()),
  });
  const earlier = kept();
  if (!earlier) {
    jsPsych.data.addProperties({ study_started_at: new Date().toISOString() });
    const { plugin, options } = demos[task];
    await jsPsych.run([plugin.createTimeline(jsPsych, { ...options, language: pack })] as never);
    keep(jsPsych.data.get().values());
  }
  const data = jsPsych.data.get();
  for (const row of earlier ?? []) data.push(row);
  isAtRisk = true;
  handIn(data, task, pack, () => (isAtRisk = false));
}
