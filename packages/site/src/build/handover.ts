// Downloading the study, and what is left to do before it goes live.
import {
  isTask,
  jzipOf,
  pathsIn,
  stillNeeded,
  studyFiles,
  unfinishedFiles,
  zipOf,
} from "@jspsych-memory/builder";
import { messageOf } from "@jspsych-memory/core";
import { TASKS } from "@jspsych-memory/tasks";
import { html, nothing } from "lit-html";

import { bytesOf, saveAs } from "../common/blobs";
import { button, type Markup } from "../common/controls";
import { readSiteAsset } from "./assets";
import { liveSteps } from "./live-steps";
import type { Workspace } from "./workspace";

const UNFINISHED = "unfinished-study";
const ENDING = "At the end it gives you a file, to drop on Analyse.";

let isPacking = false;

/** A study with mistakes is saved unfinished. */
export async function saveStudy(workspace: Workspace): Promise<void> {
  if (isPacking) return;
  // The study is copied at the click, since the researcher may go on typing while its files are read.
  const [blueprint, { media, problems }] = [structuredClone(workspace.blueprint!), workspace];
  isPacking = true;
  try {
    const paths = pathsIn(blueprint).filter((path) => media.has(path));
    const contents = Object.fromEntries(
      await Promise.all(
        paths.map(async (path) => [path, await bytesOf(media.get(path)!)] as const),
      ),
    );
    if (problems.length > 0)
      return saveAs(
        `${UNFINISHED}.zip`,
        await zipOf(unfinishedFiles(blueprint, contents), `${UNFINISHED}/`),
      );
    const files = studyFiles(blueprint, readSiteAsset, contents);
    if (blueprint.host === "jatos") saveAs("study.jzip", await jzipOf("Memory study", files));
    else saveAs("study.zip", await zipOf(files, "study/"));
  } catch (error) {
    workspace.tell(`The study could not be saved: ${messageOf(error)}`);
  } finally {
    isPacking = false;
  }
}

export function goingLiveView(workspace: Workspace): Markup {
  const blueprint = workspace.blueprint!;
  const needed = stillNeeded(blueprint);
  // A page that is opened from disk can load no sounds, and has no jatos.js.
  const needsServer =
    blueprint.host === "jatos" ||
    blueprint.steps.some((step) => isTask(step) && step.pool?.kind === "sounds");
  const day = blueprint.sessions ? ", adding ?day=1 to its address" : "";
  const pilot = `Pilot it. Download the study, unzip it, and open index.html${day}. ${ENDING}`;
  return html`<h3>What to do</h3>
    ${
      needed.length > 0
        ? html`<p class="warning">
            A pilot runs as it is. To go live, it still needs: ${needed.join("; ")}.
          </p>`
        : nothing
    }
    ${
      workspace.warnings.length > 0
        ? html`<p class="warning">
            Before you go live, read the ${workspace.warnings.length > 1 ? "warnings" : "warning"}
            beside this list.
          </p>`
        : nothing
    }
    <ol>
      <li>${needsServer ? `Pilot it with Play the study. ${ENDING}` : pilot}</li>
      ${liveSteps(workspace)}
    </ol>
    <p class="help">The hosts and recruiters were tested against mocks only.</p>`;
}

export function scriptsView(): Markup {
  const scripts = [...TASKS, { name: "study", title: "Study" }].map(
    ({ name, title }) =>
      html`<li>
        ${button(title, () => saveAs(`memory-${name}.js`, readSiteAsset(`standalone/${name}.js`)), {
          name: `Download the script of ${title}`,
        })}
      </li>`,
  );
  return html`<details class="card">
    <summary>For programmers: standalone scripts</summary>
    <p>
      To <a href="manual/embedding.html">add a task to a jsPsych study of your own</a>, load its
      script after jsPsych.
    </p>
    <ul class="plain row small">
      ${scripts}
    </ul>
  </details>`;
}
