import { plural } from "@jspsych-memory/core";
import { html, nothing, render } from "lit-html";

import { button, filePicker, type View } from "../common/controls";
import { type Chosen, droppedFiles } from "../common/files";
import { choicesView } from "./choices";
import { resultsView } from "./results";
import { Session } from "./session";

const root = document.querySelector<HTMLElement>("#app")!;
const session = new Session(() => void render(page(), root));
const add = (files: Chosen[]): void => session.add(files);

function page(): View {
  const { length: count } = session.request.files;
  return html`<section class="drop ${count ? "filled" : ""}" aria-label="Your data">
      <p>${count ? `${plural(count, "file")} chosen. Drop more, or:` : "Drop your files, folders or zips here, or:"}</p>
      <p class="row">${filePicker("Choose files", add)}${filePicker("Choose a folder", add, { isFolder: true })}${
        count
          ? button("Start over", () => session.change(() => session.clear()))
          : button("Try sample data", () => session.addSample(), {
              isOff: Boolean(session.progress),
            })
      }</p>
    </section>
    ${count ? html`<div class="columns analyse"><div>${choicesView(session)}</div><div>${resultsView(session)}</div></div>` : nothing}`;
}

// Anywhere on the page, or the browser would leave it to show the file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void droppedFiles(event.dataTransfer!).then(add);
});
session.show();
