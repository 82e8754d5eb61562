// Plays a step, or the whole study, in a frame over the page.
import { dataScripts, type Step, stepScript, studyScript } from "@jspsych-memory/builder";
import { randomId } from "@jspsych-memory/core";

import type { Preview } from "../play/preview";
import { readAsset } from "./assets";
import type { Workspace } from "./workspace";

function play({ blueprint, media }: Workspace, script: string): void {
  const dialog = document.querySelector("dialog")!;
  // A new id each time, or the study would resume the last preview.
  const src = `play.html?preview&day=1&participant=preview-${randomId().slice(1, 7)}`;
  const frame = Object.assign(document.createElement("iframe"), { src, title: "Preview" });
  const preview: Preview = {
    data: Object.values(dataScripts(blueprint!, readAsset)).join("\n"),
    script,
    media,
  };
  frame.onload = () => {
    frame.contentWindow!.postMessage(
      preview,
      location.protocol === "file:" ? "*" : location.origin,
    );
    frame.focus();
  };
  dialog.querySelector("iframe")?.remove();
  dialog.append(frame);
  dialog.onclose = () => frame.remove();
  dialog.showModal();
}

export const playStep = (workspace: Workspace, step: Step): void =>
  play(workspace, stepScript(workspace.blueprint!, step));
export const playStudy = (workspace: Workspace): void =>
  play(workspace, studyScript(workspace.blueprint!));
