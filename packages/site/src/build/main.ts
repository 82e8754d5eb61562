import type { Problem } from "@jspsych-memory/builder";
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { button, problem, type View } from "../common/controls";
import { droppedFiles } from "../common/files";
import { forecastView, methodsView } from "./forecast";
import { downloadButton, goingLiveView, open, scriptsView, startView } from "./handover";
import { playStudy } from "./preview";
import { idOf, stepsForm, titleOf } from "./step-forms";
import { groupsForm, runningForm, wordsForm } from "./study-forms";
import { Workspace } from "./workspace";

const root = document.querySelector<HTMLElement>("#app")!;
const workspace = new Workspace(() => void render(page(), root));

const SECTIONS = {
  steps: "Tasks and questions",
  groups: "Groups and sessions",
  words: "Language and consent",
  running: "Host and recruiter",
  live: "Going live",
};
const SECTION_OF = {
  steps: "steps",
  factors: "groups",
  sessions: "groups",
  screening: "words",
  bonus: "running",
  options: "running",
  details: "running",
} as const;

const card = (id: keyof typeof SECTIONS, content: View): View =>
  html`<section class="card" aria-labelledby="${id}-title"><h2 id="${id}-title">${SECTIONS[id]}</h2>${content}</section>`;

function problemLink({ place, text }: Problem): View {
  const [id, title] =
    typeof place === "string"
      ? [`${SECTION_OF[place]}-title`, SECTIONS[SECTION_OF[place]]]
      : [idOf(place), titleOf(place)];
  const reveal = (): void =>
    document.getElementById(id)!.querySelector("details")?.setAttribute("open", "");
  return html`<li class="error"><a href="#${id}" @click=${reveal}>${title}</a>: ${text}</li>`;
}

function editor(): View {
  const { problems, isKept } = workspace;
  return html`<div class="columns build"><div>
      ${card("steps", stepsForm(workspace))}${card("groups", groupsForm(workspace))}${card("words", wordsForm(workspace))}
      ${card("running", runningForm(workspace))}${card("live", goingLiveView(workspace))}
    </div><section class="card side" aria-labelledby="summary" tabindex="0"><h2 id="summary">Your study</h2>
      ${problems.length > 0 ? html`<ul class="messages">${problems.map(problemLink)}</ul>` : nothing}${forecastView(workspace)}
      <p class="row">${button("Play the study", () => playStudy(workspace), { isOff: problems.length > 0 })}${downloadButton(workspace)}</p>
      ${isKept ? html`<p class="help">Your work is kept in this browser.</p>` : problem("This browser is not keeping your work. Download the study before you leave.")}
      <h3>Methods</h3>${methodsView(workspace)}
    </section></div>`;
}

function page(): View {
  const { blueprint, notice } = workspace;
  return html`${problem(notice)}${
    blueprint
      ? keyed(
          blueprint,
          html`<details class="card"><summary>Start again, or open a study</summary>${startView(workspace)}</details>${editor()}`,
        )
      : html`<section class="card"><h2>Start from a template</h2>${startView(workspace)}</section>`
  }<details class="card"><summary>Standalone scripts</summary>${scriptsView()}</details>`;
}

addEventListener(
  "dragover",
  (event) => event.dataTransfer!.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  if (!event.dataTransfer!.types.includes("Files")) return;
  event.preventDefault();
  void droppedFiles(event.dataTransfer!).then((files) => open(workspace, files));
});
workspace.follow();
void workspace.restore();
