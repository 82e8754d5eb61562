import {
  acceptedIn,
  addFactor,
  type Blueprint,
  detailsAsked,
  EXAMPLE_SCREENING,
  factorEditor,
  formOptions,
  freeName,
  type GivenOptions,
  HOST_OPTIONS,
  HOSTS,
  LANGUAGES,
  offeredNames,
  RECRUITERS,
  sessionsOf,
  setAside,
  type StudyFactor,
  takeBack,
  typedDetail,
} from "@jspsych-memory/builder";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import { BoundFields } from "../common/bound-fields";
import { button, checkbox, errorNote, type Markup, removable, textBox } from "../common/controls";
import { optionFields } from "./option-form";
import { MARKDOWN_HELP, ONE_ON_EACH_LINE } from "./page-forms";
import { nameBox, pastedList } from "./typed-text";
import type { Workspace } from "./workspace";

/** The study's options that have their fields elsewhere. */
const PLACED = ["order", "breaks", "session", "bonus"];
const severalEntries = pastedList({ isSeveral: true });

const titlesOf = (all: Record<string, { title: string }>): [string, string][] =>
  Object.entries(all).map(([name, { title }]) => [name, title]);

/** A list of like parts, each of which can be removed. */
function listForm<Part>(
  workspace: Workspace,
  parts: Part[],
  noun: string,
  [label, add]: [label: string, add: () => unknown],
  form: (workspace: Workspace, part: Part, id: string) => Markup,
): Markup {
  const id = noun.replaceAll(" ", "-");
  const view = (part: Part, at: number): Markup =>
    removable(`${noun} ${at + 1}`, form(workspace, part, `${id}-${at}`), () =>
      workspace.change(() => parts.splice(at, 1)),
    );
  return html`${repeat(parts, (part) => part, view)}
    <p class="row small">${button(label, () => workspace.change(add), { isOnce: true })}</p>`;
}

function switched(workspace: Workspace, part: "sessions" | "bonus", first: GivenOptions): Markup {
  const blueprint = workspace.blueprint!;
  const { label, help, inner } = formOptions("study")[part === "sessions" ? "session" : part];
  const choices = {
    group: blueprint.factors.flatMap(({ levels }) => levels),
    session: sessionsOf(blueprint),
  };
  const form = { id: part, workspace, place: part, choices };
  function turn(isOn: boolean): void {
    if (!isOn) setAside(blueprint, part, blueprint[part]);
    blueprint[part] = isOn ? ((takeBack(blueprint, part) as GivenOptions) ?? first) : undefined;
  }
  return html`${checkbox({ id: part, label, help }, Boolean(blueprint[part]), (isOn) => workspace.change(() => turn(isOn)))}
  ${blueprint[part] ? optionFields(form, inner!, offeredNames(inner!), blueprint[part]) : nothing}`;
}

/** Each factor's editor, made when one of its boxes last got the focus. */
const editors = new WeakMap<StudyFactor, ReturnType<typeof factorEditor>>();

function factorForm(workspace: Workspace, factor: StudyFactor, id: string): Markup {
  const begin = (): unknown => editors.set(factor, factorEditor(workspace.blueprint!, factor));
  // The controls change a copy, and the editor carries that over to the factor, its steps and its hours.
  const typed = { ...factor };
  function change(edit: () => unknown): void {
    if (!editors.has(factor)) begin();
    edit();
    workspace.change(() => editors.get(factor)!(typed));
  }
  const fields = new BoundFields(typed, change, (name) => ({
    id: `${id}-${name}`,
    ...workspace.notesAt(factor, name),
  }));
  const help = "Such as which list someone gets. The report then does not compare these groups.";
  const name = {
    id: `${id}-name`,
    label: "What the groups differ in",
    ...workspace.notesAt(factor, "name"),
  };
  return html`<div class="grid" @focusin=${begin}>
      ${nameBox(name, factor.name, (text) => change(() => (typed.name = text)))}
      ${fields.lines("levels", "Groups", ONE_ON_EACH_LINE, severalEntries)}
    </div>
    ${fields.checkbox("counterbalancing", "Only counterbalancing", { help })}`;
}

export function groupsForm(workspace: Workspace): Markup {
  const blueprint = workspace.blueprint!;
  const label = blueprint.factors.length > 0 ? "Add another way of grouping" : "Add groups";
  return html`<p class="help">
      Each person is put in one group. To treat the groups differently, go to Tasks, and set the
      menu beside any setting to “Differs by”. For groups that people already belong to, such as
      young and old, add a question instead.
    </p>
    ${listForm(workspace, blueprint.factors, "Grouping", [label, () => addFactor(blueprint)], factorForm)}
    ${errorNote(workspace.problemAt("factors")?.text)}
    ${switched(workspace, "sessions", { count: 2 })}`;
}

/** An English example would be easy to leave in a study in another language. */
function newScreening(blueprint: Blueprint): Blueprint["screening"][number] {
  const hasExample = blueprint.lang === "en" && blueprint.screening.length === 0;
  return hasExample
    ? { name: freeName(blueprint, "adult"), ...structuredClone(EXAMPLE_SCREENING) }
    : { name: freeName(blueprint, "screening"), prompt: "", options: [], accept: [] };
}

function screeningForm(
  workspace: Workspace,
  question: Blueprint["screening"][number],
  id: string,
): Markup {
  const fields = workspace.fields(question, `${id}-`);
  const name = { id: `${id}-name`, label: "Name", ...workspace.notesAt(question, "name") };
  return html`${fields.text("prompt", "Question")}
    <div class="grid">
      ${fields.lines("options", "Answers", ONE_ON_EACH_LINE, severalEntries)}
      ${fields.lines("accept", "Answers that let someone in", {}, (text) => acceptedIn(text, question.options))}
      ${nameBox(name, question.name, workspace.setter(question, "name"))}
    </div>`;
}

const HELP = {
  translated:
    "A model translated the tasks and chose the words, which have no norms. " +
    "Have a native speaker correct the download, and write your own texts in that language.",
  consent: `The first line is the heading. ${MARKDOWN_HELP}`,
  boxes: "One statement on each line. Nobody can agree to take part without ticking them.",
  optionalBoxes: "For optional things, such as being contacted again.",
  debrief: "Shown once the answers are saved. It is written like the consent form.",
  host: "Where the study runs, and its data is saved.",
  recruiter: "Where participants come from.",
};

export function consentForm(workspace: Workspace): Markup {
  const blueprint = workspace.blueprint!;
  const fields = workspace.fields(blueprint, "", "debrief");
  const help = blueprint.lang === "en" ? undefined : HELP.translated;
  const screening = listForm(
    workspace,
    blueprint.screening,
    "Screening question",
    ["Add a screening question", () => blueprint.screening.push(newScreening(blueprint))],
    screeningForm,
  );
  return html`${fields.dropdown("lang", "Language", Object.entries(LANGUAGES), { help })}
    ${fields.text("consent", "Consent form", { rows: 6, help: HELP.consent })}
    <div class="grid">
      ${fields.lines("boxes", "Boxes that must be ticked", { help: HELP.boxes }, pastedList())}
      ${fields.lines("optionalBoxes", "Boxes that may be ticked", { help: HELP.optionalBoxes }, pastedList())}
    </div>
    ${screening}${errorNote(workspace.problemAt("screening")?.text)}
    ${fields.text("debrief", "Debrief", { rows: 3, help: HELP.debrief })}`;
}

export function hostForm(workspace: Workspace): Markup {
  const blueprint = workspace.blueprint!;
  const form = { id: "study", workspace, place: "options" as const };
  // An option that the host cannot serve stays in view while it is set, so that it can be cleared.
  const options = formOptions("study");
  const names = offeredNames(options, blueprint.options)
    .filter((name) => !PLACED.includes(name))
    .filter(
      (name) =>
        !HOST_OPTIONS.includes(name) ||
        HOSTS[blueprint.host].takes?.includes(name) ||
        blueprint.options[name],
    );
  const fields = workspace.fields(blueprint, "", "details");
  return html`<div class="grid">
      ${fields.dropdown("host", "Host", titlesOf(HOSTS), { help: HELP.host })}
      ${fields.dropdown("recruiter", "Recruiter", titlesOf(RECRUITERS), { help: HELP.recruiter })}
      ${repeat(
        detailsAsked(blueprint),
        ({ name }) => name,
        ({ name, label, placeholder }) =>
          textBox(
            {
              id: name,
              label,
              placeholder: placeholder?.includes("YOUR-") ? "" : placeholder,
              ...workspace.notesAt("details", name),
            },
            typedDetail(blueprint, name),
            workspace.setter(blueprint.details, name),
          ),
      )}
    </div>
    ${switched(workspace, "bonus", { max: 1 })}
    <details class="inner">
      <summary>More settings</summary>
      ${optionFields(form, options, names, blueprint.options)}
    </details>`;
}
