// The stages of Build, of which one is in view. The address holds it, so that Back and a reload work.
import { html, nothing } from "lit-html";

import { button, type Markup } from "../common/controls";

export const STAGES = {
  tasks: "Tasks",
  groups: "Groups and sessions",
  consent: "Consent",
  review: "Reliability and methods",
  live: "Going live",
};
export type Stage = keyof typeof STAGES;

const ORDER = Object.keys(STAGES) as Stage[];

export const isChoosingStudy = (): boolean => location.hash === "#start";
export const currentStage = (): Stage =>
  ORDER.find((stage) => location.hash === `#${stage}`) ?? "tasks";

/** The page is drawn at once, and not at the later `hashchange`, so that the caller can scroll to a field. */
export function goTo(stage: Stage | "start"): void {
  if (location.hash === `#${stage}`) return;
  location.hash = stage;
  dispatchEvent(new Event("hashchange"));
  scrollTo({ top: 0 });
}

/** Brings a field or a step into view, whatever stage or fold it is in. */
export function reveal(target: HTMLElement): void {
  const stage = target.closest<HTMLElement>(".stage")?.dataset.stage;
  if (stage) goTo(stage as Stage);
  for (let fold = target.closest("details"); fold; fold = fold.parentElement!.closest("details"))
    fold.open = true;
  target.scrollIntoView({ block: "center" });
  target.focus({ preventScroll: true });
}

/** `faulty` are the stages that have a mistake. */
export function stageLinks(faulty: Stage[]): Markup {
  const link = (stage: Stage): Markup =>
    html`<li>
      <a href="#${stage}" aria-current=${stage === currentStage() ? "page" : nothing}
        >${STAGES[stage]}${
          faulty.includes(stage)
            ? html` <b class="dot" role="img" aria-label="has a mistake">!</b>`
            : nothing
        }</a
      >
    </li>`;
  return html`<nav class="stages" aria-label="Stages">
    <ol>
      ${ORDER.map(link)}
    </ol>
  </nav>`;
}

/** Every stage stays in the page, so that its folds and boxes are as they were left. */
export function stageView(stage: Stage, content: unknown): Markup {
  const next: Stage | undefined = ORDER[ORDER.indexOf(stage) + 1];
  const goOn = (): void => reveal(document.getElementById(`${next}-title`)!);
  return html`<section
    class="card stage ${stage === currentStage() ? "current" : ""}"
    data-stage=${stage}
    aria-labelledby="${stage}-title"
  >
    <h2 id="${stage}-title" tabindex="-1">${STAGES[stage]}</h2>
    ${content}
    ${next ? html`<p class="row next">${button(`Next: ${STAGES[next]}`, goOn)}</p>` : nothing}
  </section>`;
}
