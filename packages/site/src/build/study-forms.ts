// The parts of a study around its steps.
import {
  type Blueprint,
  detailsAsked,
  HOSTS,
  LANGUAGES,
  type Options,
  RECRUITERS,
} from "@jspsych-memory/builder";
import { studyOptions } from "@jspsych-memory/study/checks";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import { button, choice, linesBox, problem, textBox, tick, type View } from "../common/controls";
import { formNames, optionFields } from "./option-form";
import type { Workspace } from "./workspace";

const RUNNING = [
  "order",
  "breaks",
  "fullscreen",
  "deal_in_turn",
  "checkpoints",
  "contact",
  "device",
];
const NAME_HELP = "Lower-case letters, digits and underscores.";

const titlesOf = (all: Record<string, { title: string }>): [string, string][] =>
  Object.entries(all).map(([name, { title }]) => [name, title]);

/** A list of like parts, each of which can be removed. */
function listForm<Part>(
  workspace: Workspace,
  parts: Part[],
  noun: string,
  blank: Part,
  form: (part: Part, id: string) => View,
): View {
  const id = noun.replaceAll(" ", "-");
  const view = (
    part: Part,
    at: number,
  ): View => html`<fieldset class="inner"><legend>${noun} ${at + 1}</legend>${form(part, `${id}-${at}`)}
    <p class="row small">${button("Remove", () => workspace.change(() => parts.splice(at, 1)), { name: `Remove ${noun} ${at + 1}` })}</p></fieldset>`;
  return html`${repeat(parts, (part) => part, view)}<p class="row small">${button(`+ ${noun}`, () => workspace.change(() => parts.push(blank)), { name: `Add ${noun}` })}</p>`;
}

function switched(
  workspace: Workspace,
  part: "sessions" | "bonus",
  label: string,
  help: string,
  first: Options,
): View {
  const blueprint = workspace.blueprint!;
  const name = part === "sessions" ? "session" : part;
  const { entries } = studyOptions[name];
  const form = {
    id: part,
    helpKey: `study.${name}`,
    problem: workspace.problemAt(part),
    change: workspace.change,
  };
  return html`${tick({ id: part, label, help }, Boolean(blueprint[part]), (isOn) => workspace.setter(blueprint, part)(isOn ? first : undefined))}
    ${blueprint[part] ? optionFields(form, entries!, formNames(entries!), blueprint[part]) : nothing}`;
}

export function groupsForm(workspace: Workspace): View {
  const factor = (each: Blueprint["factors"][number], id: string): View => html`<div class="grid">
    ${textBox({ id: `${id}-name`, label: "Name of the factor", help: NAME_HELP }, each.name, workspace.setter(each, "name"))}
    ${linesBox({ id: `${id}-levels`, label: "Levels", help: "One on each line." }, each.levels, workspace.setter(each, "levels"))}</div>`;
  return html`<p class="help">A factor deals people into groups. To treat them differently, open a step and say who gets it. For groups that people bring with them, such as young and old, ask a question or add a sheet in Analyse.</p>
    ${listForm(workspace, workspace.blueprint!.factors, "Factor", { name: "group", levels: ["control", "treatment"] }, factor)}${problem(workspace.problemAt("factors")?.text)}
    ${switched(workspace, "sessions", "Several sessions", "Each has its own link. Practice comes only in the first.", { count: 2 })}`;
}

export function wordsForm(workspace: Workspace): View {
  const blueprint = workspace.blueprint!;
  const question = (each: Blueprint["screening"][number], id: string): View => html`
    ${textBox({ id: `${id}-prompt`, label: "Question" }, each.prompt, workspace.setter(each, "prompt"))}
    <div class="grid">${linesBox({ id: `${id}-options`, label: "Answers", help: "One on each line." }, each.options, workspace.setter(each, "options"))}
    ${linesBox({ id: `${id}-accept`, label: "Answers that let someone in" }, each.accept, workspace.setter(each, "accept"))}
    ${textBox({ id: `${id}-name`, label: "Name", help: NAME_HELP }, each.name, workspace.setter(each, "name"))}</div>`;
  const help =
    blueprint.lang === "en"
      ? undefined
      : "A model translated the tasks and chose the words, which have no norms. Have a native speaker correct `language.js`, and write your own texts in that language.";
  return html`${choice({ id: "lang", label: "Language", help }, Object.entries(LANGUAGES), blueprint.lang, workspace.setter(blueprint, "lang"))}
    ${textBox({ id: "consent", label: "Consent form", rows: 6, help: "Plain text. The first line is the heading, and each other line a paragraph." }, blueprint.consent, workspace.setter(blueprint, "consent"))}
    ${listForm(workspace, blueprint.screening, "Screening question", { name: "adult", prompt: "Are you 18 or over?", options: ["Yes", "No"], accept: ["Yes"] }, question)}${problem(workspace.problemAt("screening")?.text)}
    ${textBox({ id: "debrief", label: "Debrief", rows: 3, help: "Shown once the answers are saved." }, blueprint.debrief, workspace.setter(blueprint, "debrief"))}`;
}

export function runningForm(workspace: Workspace): View {
  const blueprint = workspace.blueprint!;
  const found = workspace.problemAt("details");
  const form = {
    id: "study",
    helpKey: "study",
    problem: workspace.problemAt("options"),
    change: workspace.change,
  };
  return html`<div class="grid">${choice({ id: "host", label: "Host", help: "Where the study runs, and its data is saved." }, titlesOf(HOSTS), blueprint.host, workspace.setter(blueprint, "host"))}
      ${choice({ id: "recruiter", label: "Recruiter", help: "Where participants come from." }, titlesOf(RECRUITERS), blueprint.recruiter, workspace.setter(blueprint, "recruiter"))}
      ${repeat(
        detailsAsked(blueprint),
        ({ name }) => name,
        ({ name, label, placeholder }) =>
          textBox(
            {
              id: name,
              label,
              placeholder: placeholder?.includes("YOUR-") ? "" : placeholder,
              error: found?.option === name ? found.text : undefined,
            },
            blueprint.details[name] ?? "",
            workspace.setter(blueprint.details, name),
          ),
      )}</div>
    ${switched(workspace, "bonus", "Pay a bonus", "Nothing for guessing, and the most for a perfect score. Announce it in your consent form: the amount is shown only at the end.", { max: 1 })}
    ${optionFields(form, studyOptions, RUNNING, blueprint.options)}`;
}
