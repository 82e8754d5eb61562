// The first screen: the classic designs, a blank study, and opening a study that was downloaded.
import {
  openStudy,
  ownPictures,
  type StudyDraft,
  studyOfTasks,
  TEMPLATES,
  unzip,
} from "@jspsych-memory/builder";
import { messageOf } from "@jspsych-memory/core";
import { checkSize } from "@jspsych-memory/files";
import { html, nothing } from "lit-html";

import { bytesOf } from "../common/blobs";
import { button, filePicker, type Markup } from "../common/controls";
import type { ChosenFile } from "../common/files";
import { readSiteAsset } from "./assets";
import { goTo } from "./stages";
import type { Workspace } from "./workspace";

const MAX_STUDY_MB = 1000;
const CHOICES: (typeof TEMPLATES)[string][] = [
  {
    title: "Blank study",
    about: "Start with nothing, and add the tasks and questions that you want.",
    screens: [["+"]],
    make: () => studyOfTasks([]),
  },
  ...Object.values(TEMPLATES),
  {
    title: "Your own pictures",
    about: "Add your pictures, and choose how memory for them is tested.",
    screens: [["◭", "◕", "Seen?"]],
    make: ownPictures,
  },
];

function start(workspace: Workspace, draft: StudyDraft, notice?: string): void {
  const hasWork = workspace.blueprint?.steps.length || workspace.blueprint?.consent;
  if (hasWork && !confirm("Replace the study that you are working on?")) return;
  workspace.start(draft, notice);
  goTo("tasks");
}

export async function openChosenStudy(workspace: Workspace, chosen: ChosenFile[]): Promise<void> {
  if (chosen.length === 0) return;
  try {
    if (!chosen.some(({ name }) => /\.j?zip$|(^|\/)(builder\.json|study\.js)$/i.test(name)))
      throw new Error(
        "That is not a study's zip or folder. To use pictures, sounds or a list, open a task, set its Material, and drop them on its box.",
      );
    checkSize(
      chosen.reduce((sum, { file }) => sum + file.size, 0),
      "long",
      MAX_STUDY_MB,
    );
    const files = Object.fromEntries(
      await Promise.all(chosen.map(async ({ name, file }) => [name, await bytesOf(file)] as const)),
    );
    const isArchive = chosen.length === 1 && !chosen[0].name.endsWith(".json");
    const { edited, ...draft } = openStudy(isArchive ? await unzip(files[chosen[0].name]) : files);
    const notice =
      `${edited.join(" and ")} ${edited.length > 1 ? "were" : "was"} edited by hand, or is missing. ` +
      "This form shows the study as it was built, and a download from here will not have those edits.";
    start(workspace, draft, edited.length > 0 ? notice : undefined);
  } catch (error) {
    workspace.tell(messageOf(error));
  }
}

export function startView(workspace: Workspace): Markup {
  const row = (screens: string[]): Markup =>
    html`<span
      >${screens.map((text) => html`<span class=${text.length === 1 ? "large" : ""}>${text}</span>`)}</span
    >`;
  const tiles = CHOICES.map(
    ({ title, about, screens, make }) =>
      html`<button
        type="button"
        class="tile template"
        @click=${() => start(workspace, make(readSiteAsset))}
      >
        <span class="screens" aria-hidden="true">${screens.map(row)}</span>
        <b>${title}</b> <span>${about}</span>
      </button>`,
  );
  const take = (files: ChosenFile[]): Promise<void> => openChosenStudy(workspace, files);
  return html`<section aria-labelledby="start-title">
    <div class="row heading small">
      <h2 id="start-title">What do you want to find out?</h2>
      ${workspace.blueprint ? button("Back to your study", () => goTo("tasks")) : nothing}
      ${filePicker("Open a study's zip", take, { accept: ".zip,.jzip", isSingle: true })}
      ${filePicker("Open a study's folder", take, { isFolder: true })}
    </div>
    <div class="tiles">${tiles}</div>
  </section>`;
}
