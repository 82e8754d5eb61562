// One task, from a link, ending on the player's results and their file.
import type { Language } from "@jspsych-memory/core";
import type { initJsPsych as init, JsPsych } from "jspsych";
import { html, render } from "lit-html";

import demos from "../try/demos.json";

declare const initJsPsych: typeof init;
/** Each task's plugin, by its name, and the language pack that the link asks for. Set by play.html. */
declare const plugins: Record<
  string,
  { createTimeline(jsPsych: JsPsych, options: object): object }
>;
declare const language: Language | undefined;

const ENGLISH = {
  saved_title: "Thank you",
  id_label: "Your name or ID, if your teacher asks for one",
  download: "Download the file",
};

/** It is asked last, so that play starts at one click. */
function lastPage(
  jsPsych: JsPsych,
  task: string,
  words: typeof ENGLISH,
  onSaved: () => void,
): void {
  const drawn = `player-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  function save(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get("id")).trim();
    // The file is opened in a spreadsheet, where a leading = would be a formula.
    const participant = typed.replace(/^[=+@-]/, "'$&") || drawn;
    jsPsych.data
      .get()
      .addToAll({ participant })
      .localSave("csv", `${task}-${participant.replace(/[^\p{L}\p{N}-]+/gu, "_")}.csv`);
    onSaved();
  }
  const page = html`<form class="last" dir="auto" @submit=${save}><h1>${words.saved_title}</h1>
    <label>${words.id_label}<input name="id" maxlength="60" autocomplete="off"></label>
    <button class="jspsych-btn">${words.download}</button><p><a href="index.html">jspsych-memory</a></p></form>`;
  render(page, jsPsych.getDisplayElement().appendChild(document.createElement("div")));
}

export async function playDemo(task: string): Promise<void> {
  if (!Object.hasOwn(demos, task)) return location.replace("index.html");
  const pack = typeof language === "undefined" ? undefined : language;
  let isAtRisk = false;
  addEventListener("beforeunload", (event) => isAtRisk && event.preventDefault());
  const jsPsych = initJsPsych({ on_trial_finish: () => (isAtRisk = true) });
  await jsPsych.run([
    plugins[task].createTimeline(jsPsych, {
      ...demos[task as keyof typeof demos].options,
      language: pack,
    }),
  ] as never);
  lastPage(jsPsych, task, { ...ENGLISH, ...pack?.text.study }, () => (isAtRisk = false));
}
