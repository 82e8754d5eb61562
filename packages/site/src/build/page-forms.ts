import {
  answerNames,
  type AskingStep,
  formOptions,
  fromText,
  type NumberStep,
  questionnaireItems,
  type QuestionnaireStep,
  type QuestionStep,
  scaleValues,
  type Step,
  type TaskStep,
  toText,
  unlessWrong,
} from "@jspsych-memory/builder";
import { plural, someOf } from "@jspsych-memory/core";
import { html, nothing } from "lit-html";

import { type Markup, textBox } from "../common/controls";
import { optionFields } from "./option-form";
import { nameBox, pastedList } from "./typed-text";
import type { Workspace } from "./workspace";

export const MARKDOWN_HELP =
  "An empty line starts a paragraph. Two stars around words make them **bold**. Start a line with # for a heading, or with - for a list.";
export const ONE_ON_EACH_LINE = { help: "One on each line." };
const MORE_HELP =
  "One on each line. They share this page and its answers. For a total, add a Questionnaire instead.";
const ITEMS_HELP =
  "One on each line, with (R) after a reversed one. " +
  "Or paste a spreadsheet with the heading “prompt”, and any of “name”, “reverse” and “subscale”.";
const ANSWERS: [QuestionStep["answer"], string][] = [
  ["scale", "A scale"],
  ["choice", "One of several"],
  ["text", "Free text"],
];

/** Says what the answers count as, so that nobody has to guess. */
function valuesHelp(step: QuestionStep | QuestionnaireStep): string {
  const values = step.options.length > 1 && unlessWrong(() => scaleValues(step));
  return values ? ` These count as ${values.join(", ")}.` : "";
}

function valuesBox(
  workspace: Workspace,
  step: QuestionStep | QuestionnaireStep,
  id: string,
): Markup {
  const holder = step.kind === "question" ? step : step.settings;
  const rule = formOptions("questionnaire").values;
  return textBox(
    {
      id: `${id}-values`,
      label: "Values",
      help: "The number that each answer is stored as.",
      placeholder: "the answers' own numbers, or else 1, 2, 3 and so on",
      ...workspace.notesAt(step, "values"),
    },
    toText(holder.values, rule),
    (text) => workspace.setter(holder, "values")(fromText(text, rule)),
  );
}

/** Says how the sheet was read, since a reversal that was missed would give wrong totals. */
function summaryOf(step: QuestionnaireStep): string {
  if (answerNames(step).length === 0) return "";
  const items = questionnaireItems(step);
  const reversed = items.flatMap(({ reverse }, at) => (reverse ? at + 1 : []));
  const subscales = [...new Set(items.flatMap(({ subscale }) => subscale ?? []))];
  return (
    `${plural(items.length, "item")}, from "${items[0].prompt}". Reversed: ${reversed.join(", ") || "none"}.` +
    (subscales.length > 0 ? ` Subscales: ${someOf(subscales)}.` : "")
  );
}

function settingsForm(
  workspace: Workspace,
  step: QuestionnaireStep | NumberStep,
  id: string,
): Markup {
  const options = formOptions(step.kind);
  const names = Object.keys(options).filter((name) => options[name].isOffered);
  return optionFields({ id, workspace, place: step }, options, names, step.settings);
}

const stepName = (workspace: Workspace, step: AskingStep, id: string): Markup =>
  nameBox(
    { id: `${id}-name`, label: "Name", ...workspace.notesAt(step, "name") },
    step.name,
    workspace.setter(step, "name"),
  );

function questionnaireForm(workspace: Workspace, step: QuestionnaireStep, id: string): Markup {
  const fields = workspace.fields(step, `${id}-`);
  const help = `One on each line. Every item offers these.${valuesHelp(step)}`;
  const read = pastedList({ isSeveral: true, keepsNumbers: true });
  return html`${stepName(workspace, step, id)}${fields.text("prompt", "Instruction", { rows: 2 })}
    ${fields.text("sheet", "Items", { help: ITEMS_HELP, rows: 7 })}
    <p class="help">${summaryOf(step)}</p>
    ${fields.lines("options", "Answers", { help, rows: 5 }, read)}${valuesBox(workspace, step, id)}${settingsForm(workspace, step, id)}`;
}

function questionForm(workspace: Workspace, step: QuestionStep, id: string): Markup {
  const fields = workspace.fields(step, `${id}-`);
  const isScale = step.answer === "scale";
  const help = isScale
    ? `One point on each line. An empty line is a point with no label.${valuesHelp(step)}`
    : "One on each line.";
  const read = pastedList({ isSeveral: true, keepsNumbers: isScale, keepsGaps: isScale });
  const answers = fields.lines("options", "Answers", { help, rows: isScale ? 5 : 3 }, read);
  return html`${fields.text("prompt", "Question", { rows: 2 })}
    ${fields.lines("more", "More questions", { help: MORE_HELP }, pastedList())}
    <div class="grid">
      ${stepName(workspace, step, id)}
      ${fields.dropdown("answer", "Kind of answer", ANSWERS, { id: `${id}-kind` })}
    </div>
    ${step.answer === "text" ? nothing : answers}${isScale ? valuesBox(workspace, step, id) : nothing}
    ${fields.checkbox("optional", "May be left unanswered")}`;
}

export function pageForm(workspace: Workspace, step: Exclude<Step, TaskStep>, id: string): Markup {
  if (step.kind === "questionnaire") return questionnaireForm(workspace, step, id);
  if (step.kind === "question") return questionForm(workspace, step, id);
  const page = workspace.fields(step, `${id}-`);
  if (step.kind === "text") return page.text("prompt", "Text", { help: MARKDOWN_HELP, rows: 5 });
  const prompt = page.text("prompt", "Question", { rows: 2 });
  if (step.kind === "number")
    return html`${prompt}${stepName(workspace, step, id)}${settingsForm(workspace, step, id)}`;
  const answers = workspace
    .fields(step, `${id}-`)
    .lines("options", "Answers", ONE_ON_EACH_LINE, pastedList({ isSeveral: true }));
  const answer = {
    id: `${id}-answer`,
    label: "The right answer",
    help: "The question must tell people to choose it.",
    ...workspace.notesAt(step, "answer"),
  };
  return html`${prompt}${answers}${textBox(answer, step.answer, (text) => workspace.setter(step, "answer")(text.trim()))}`;
}
