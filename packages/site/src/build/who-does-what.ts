import {
  differencesOf,
  gapInWords,
  type GroupPath,
  isTask,
  roleInSession,
  settingsFor,
  sessionsInWords,
  type Step,
  stepFor,
  stepTitle,
  whoInWords,
} from "@jspsych-memory/builder";
import { inWords } from "@jspsych-memory/core";
import { html, nothing } from "lit-html";

import { button, type Markup } from "../common/controls";
import { minutesOf } from "./forecast";
import { revealStep } from "./step-names";
import type { Workspace } from "./workspace";

const ORDERS: Record<string, string | undefined> = {
  random: "The tasks are shuffled for each person.",
  "latin-square": "The order of the tasks changes from person to person, by a Latin square.",
};

function visitView(
  workspace: Workspace,
  { group: levels }: GroupPath,
  { sessions, steps, hours }: GroupPath["visits"][number],
): Markup {
  const [blueprint, who] = [workspace.blueprint!, { levels, session: sessions[0] }];
  function box(step: Step): Markup {
    const own = stepFor(blueprint, step, who);
    const title = [stepTitle(own), roleInSession(own, who.session)].filter(Boolean).join(": ");
    const label = `${blueprint.steps.indexOf(step) + 1}. ${title}`;
    return html`<li>
      ${button(label, () => revealStep(step), { kind: isTask(step) ? "task" : "" })}
    </li>`;
  }
  const minutes = minutesOf(workspace, steps, who);
  const heading = [
    blueprint.sessions && inWords(sessionsInWords(sessions)),
    hours.join(" or "),
    !blueprint.sessions && levels.length > 0 && minutes && `About ${Math.ceil(minutes)} min`,
  ];
  return html`<div class="visit">
    <p class="help">${heading.filter(Boolean).join(", ")}</p>
    ${
      steps.length > 0
        ? html`<ol>
            ${steps.map(box)}
          </ol>`
        : html`<p class="warning">This group has nothing to do here.</p>`
    }
    ${settingsFor(blueprint, steps, { levels: [], session: who.session }).map((line) => html`<p class="help">${line}</p>`)}
  </div>`;
}

function listed(title: string, lines: string[]): Markup {
  if (lines.length === 0) return nothing;
  return html`<h4>${title}</h4>
    <ul>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>`;
}

export function whoDoesWhat(workspace: Workspace): Markup {
  const blueprint = workspace.blueprint!;
  const { screening, steps, options, factors } = blueprint;
  if (steps.length === 0)
    return html`<p class="help">Each group's way through the study appears here.</p>`;
  const groups = differencesOf(blueprint, workspace.tasks);
  const gap = gapInWords(blueprint);
  const idle = factors.filter(
    ({ name, counterbalancing }) =>
      !counterbalancing && !groups[0].group.some(([factor]) => factor === name),
  );
  const isAlike =
    groups.length > 1 &&
    groups.every(
      ({ chosen, visits }) => chosen.length === 0 && !visits.some(({ hours }) => hours.length > 0),
    );
  const remarks = [
    `Everyone starts with the consent form${screening.length > 0 ? " and the screening" : ""}.`,
    steps.filter(isTask).length > 1 && ORDERS[String(options.order)],
    gap && `Sessions are ${gap} apart.`,
  ];
  return html`<div id="paths">
      ${groups.map(
        (path) =>
          html`<div class="path">
            <h3>${inWords(whoInWords({ levels: path.group })) || "Everyone"}</h3>
            ${path.visits.map((visit) => visitView(workspace, path, visit))}
            ${listed("What you set", path.chosen)}${listed("What follows", path.following)}
          </div>`,
      )}
    </div>
    ${
      isAlike || idle.length > 0
        ? html`<p class="warning">
            ${isAlike ? "The groups" : `The groups of “${idle[0].name.replaceAll("_", " ")}”`} do
            not differ in anything yet.
          </p>`
        : nothing
    }
    <p class="help">${remarks.filter(Boolean).join(" ")}</p>`;
}
