import { plural } from "@jspsych-memory/core";
import { html, nothing, render } from "lit-html";

import { button, filePicker, type View } from "../common/controls";
import { type Chosen, droppedFiles } from "../common/files";
import { choicesView } from "./choices";
import { printReportWhole, takeDropsOnReport } from "./report-frame";
import { resultsView } from "./results";
import { AnalyseState } from "./state";

const root = document.querySelector<HTMLElement>("#app")!;
const state = new AnalyseState(() => void render(page(), root));
const add = (files: Chosen[]): void => state.add(files);

function page(): View {
  const { length: count } = state.request.files;
  return html`<section class="drop ${count ? "filled" : ""}" aria-label="Your data">
      <p>
        ${count ? `${plural(count, "file")} chosen. Drop more, or:` : "Drop your files, folders or zips here, or:"}
      </p>
      <p class="row">
        ${filePicker("Choose files", add)}${filePicker("Choose a folder", add, { isFolder: true })}${
          count
            ? button("Start over", () => state.change(() => state.clear()))
            : button("Try sample data", () => state.addSample(), {
                isOff: Boolean(state.progress),
              })
        }
      </p>
    </section>
    ${
      count
        ? html`<div class="columns analyse">
            <div>${choicesView(state)}</div>
            <div>${resultsView(state)}</div>
          </div>`
        : nothing
    }`;
}

// Anywhere on the page, or the browser would leave it to show the file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void droppedFiles(event.dataTransfer!).then(add);
});
takeDropsOnReport(add, (error) => {
  state.lastDownload = { error, messages: [] };
  state.show();
  root.scrollIntoView();
});
printReportWhole();
state.show();
