import { plural } from "@jspsych-memory/core";
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { button, errorNote, type Markup } from "../common/controls";
import { droppedFiles } from "../common/files";
import { forecastView, lengthInWords, methodsView, refineForecast } from "./forecast";
import { goingLiveView, saveStudy, scriptsView } from "./handover";
import { playStudy } from "./preview";
import { problemList, whereIs } from "./problem-list";
import { goTo, isChoosingStudy, reveal, stageLinks, stageView } from "./stages";
import { openChosenStudy, startView } from "./start";
import { stepsForm } from "./step-forms";
import { consentForm, groupsForm, hostForm } from "./study-forms";
import { whoDoesWhat } from "./who-does-what";
import { Workspace } from "./workspace";

const root = document.querySelector<HTMLElement>("#app")!;
const workspace = new Workspace(() => {
  refineForecast(workspace);
  render(page(), root);
});

/** Each fold, by its title and those of the folds around it. A row's title follows its values, so its place stands in. */
function folds(): [string, HTMLDetailsElement][] {
  const titlesOf = (fold: Element | null): string =>
    fold
      ? titlesOf(fold.parentElement!.closest("details")) +
        (fold.matches(".entry")
          ? [...fold.parentElement!.children].indexOf(fold) +
            fold.parentElement!.id.replace(/^step-\d+/, "")
          : fold.firstElementChild!.textContent!.replace(/One has a mistake|\(.*|\s/gs, ""))
      : "";
  return [...root.querySelectorAll("details")].map((fold) => [titlesOf(fold), fold]);
}

/** The form is drawn anew, so the folds that were open are opened again. */
function travel(way: "undo" | "redo"): void {
  const [wereOpen, top] = [new Map(folds().map(([title, { open }]) => [title, open])), scrollY];
  const stage = workspace.undoOrRedo(way);
  for (const [title, fold] of folds()) fold.open = wereOpen.get(title) ?? fold.open;
  scrollTo({ top });
  goTo(stage);
}

function actions(): Markup {
  const { history, problems, mistakes } = workspace;
  const isOff = problems.length > 0;
  const showMistakes = (): void => reveal(document.getElementById("messages")!);
  return html`<div class="row">
    <p class="length" role="status">${lengthInWords(workspace)}</p>
    ${mistakes.length > 0 ? button(plural(mistakes.length, "mistake"), showMistakes, { kind: "faulty" }) : nothing}
    ${button("↶", () => travel("undo"), { name: "Undo", isOff: !history.canUndo })}
    ${button("↷", () => travel("redo"), { name: "Redo", isOff: !history.canRedo })}
    ${button("Play", () => playStudy(workspace), { name: "Play the study", isOff })}
    ${button("Download", () => saveStudy(workspace), { name: "Download the study", kind: "primary", isOff })}
  </div>`;
}

/** The bar that is always in view, with the study's length, its buttons and any notice. */
function bar(isEditing: boolean): Markup {
  const { notice } = workspace;
  if (!isEditing && !notice) return nothing;
  return html`<section class="bar" aria-label="Your study">
    ${
      notice
        ? html`<div class="row notice small">
            <p class="warning" role="alert">${notice}</p>
            ${button("Dismiss", () => workspace.tell())}
          </div>`
        : nothing
    }
    ${isEditing ? actions() : nothing}
  </section>`;
}

function editor(): Markup {
  const { blueprint, mistakes, isKept } = workspace;
  return html`<div class="editor">
    <div class="row heading small">
      ${stageLinks(mistakes.map((each) => whereIs(blueprint!, each).stage))}
      ${button("Another study", () => goTo("start"))}
    </div>
    <div class="columns build">
      <div>
        ${stageView("tasks", stepsForm(workspace))}${stageView("groups", groupsForm(workspace))}
        ${stageView("consent", consentForm(workspace))}
        ${stageView("review", [forecastView(workspace), methodsView(workspace)])}
        ${stageView("live", [hostForm(workspace), goingLiveView(workspace)])}
      </div>
      <section class="card side" aria-labelledby="who-title" tabindex="0">
        ${problemList(workspace)}
        <h2 id="who-title">Who does what</h2>
        ${whoDoesWhat(workspace)}
        ${
          isKept
            ? html`<p class="help">Your work is kept in this browser.</p>`
            : errorNote(
                "This browser is not keeping your work. Download or save the study before you leave.",
              )
        }
        ${mistakes.length > 0 ? html`<p class="small">${button("Save it unfinished", () => saveStudy(workspace))}</p>` : nothing}
      </section>
    </div>
  </div>`;
}

function page(): Markup {
  const { blueprint } = workspace;
  const isEditing = Boolean(blueprint) && !isChoosingStudy();
  return html`${isEditing ? keyed(blueprint, editor()) : [startView(workspace), scriptsView()]}${bar(isEditing)}`;
}

addEventListener("hashchange", workspace.show);
addEventListener(
  "dragover",
  (event) => event.dataTransfer!.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  if (!event.dataTransfer!.types.includes("Files")) return;
  event.preventDefault();
  void droppedFiles(event.dataTransfer!).then((files) => openChosenStudy(workspace, files));
});
workspace.follow();
void workspace.restore();
