import {
  canBeReadOtherwise,
  chooseMaterial,
  choosePreset,
  fitToMaterial,
  formOptions,
  itemCounts,
  type Pool,
  presetsFor,
  readingOf,
  rowsOf,
  type SheetReading,
  type TaskStep,
  unlessWrong,
  unlistedIn,
  variationsOf,
} from "@jspsych-memory/builder";
import { plural, POOL_KINDS, propertyNames, someOf, stimulusOf } from "@jspsych-memory/core";
import { taskNamed } from "@jspsych-memory/tasks";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { button, dropdown, errorNote, filePicker, type Markup, textBox } from "../common/controls";
import { type ChosenFile, droppedFiles } from "../common/files";
import { addToPool, MEDIA_TYPES, receipts, SHEET_TYPES } from "./pool-files";
import { type LevelField, setting } from "./setting";
import { pastedList } from "./typed-text";
import type { Workspace } from "./workspace";

const NOUNS = { words: "word", images: "picture", sounds: "sound" };
const HELP =
  "One on each line. Or paste a spreadsheet with the heading “stimulus”: you can then compare items by its other columns.";
const NEW_WORDS_HELP =
  "They are never studied. If you leave this empty, only half of the words above are studied, and the others are the new ones.";

export function poolProperties({ pool }: TaskStep): string[] | undefined {
  const names = (pool && unlessWrong(() => propertyNames(rowsOf(pool)))) ?? [];
  return names.length > 0 ? names : undefined;
}

/** Says how the sheet was read, so that nothing is left out unseen. */
function summaryOf(pool: Pool, { table }: SheetReading): string {
  const items = unlessWrong(() => rowsOf(pool));
  if (!items) return "";
  const [properties, unlisted] = [propertyNames(items), unlistedIn(pool)];
  return [
    `${plural(items.length, NOUNS[pool.kind])} listed`,
    items.length > 1 && `, from "${stimulusOf(items[0])}" to "${stimulusOf(items.at(-1)!)}"`,
    properties.length > 0 && `, with ${someOf(properties)}`,
    table?.title.length &&
      `. Left out, above the headings: ${someOf(table.title.flat().filter(Boolean))}`,
    unlisted.length > 0 && `. Kept, but not shown until they have a row: ${someOf(unlisted)}`,
  ]
    .filter(Boolean)
    .join("");
}

function headingQuestion(
  workspace: Workspace,
  step: TaskStep,
  id: string,
  { doubt, isUnanswered, table }: SheetReading,
): Markup {
  if (doubt === undefined) return nothing;
  const pool = step.pool!;
  return dropdown(
    {
      id: `${id}-heading`,
      label: `Is "${doubt.slice(0, 60)}" a heading?`,
      ...workspace.notesAt(step, "heading"),
    },
    [
      [undefined, "Choose one"],
      [true, "Yes: it is never shown"],
      [false, `No: every line is a ${NOUNS[pool.kind]}`],
    ],
    isUnanswered ? undefined : table !== undefined,
    (isHeading) =>
      workspace.setter(
        pool,
        "heading",
      )(isHeading === undefined ? undefined : { line: doubt, isHeading }),
  );
}

function linesQuestion(workspace: Workspace, step: TaskStep, id: string): Markup {
  const pool = step.pool!;
  if (!pool.lines && !canBeReadOtherwise(pool)) return nothing;
  const notes = workspace.notesAt(step, "lines");
  return workspace.fields(pool, `${id}-`, step).dropdown("lines", "How to read the lines", [
    [undefined, notes.error ? "Choose one" : "As a pasted list: only its words"],
    ["split", "Each comma starts a new word"],
    ["whole", "Each line is one item, with its commas"],
    ["exact", "Exactly as typed, with any number or bullet"],
  ]);
}

function fileButtons(workspace: Workspace, step: TaskStep, { table }: SheetReading): Markup {
  const { kind, sheet, files = [] } = step.pool!;
  const take = (chosen: ChosenFile[]): void => addToPool(workspace, step, chosen);
  const sheetPicker = filePicker("Load a CSV or Excel file", take, {
    accept: SHEET_TYPES.join(),
    isSingle: true,
  });
  if (kind === "words") return sheetPicker;
  function removeFiles(): void {
    receipts.delete(step);
    // A table is kept, since adding the files again could not restore its properties.
    workspace.change(
      () =>
        (step.pool = table
          ? { ...step.pool!, files: [] }
          : { kind, sheet: sheet.replace(/^(?!https:).*\n?/gm, "") }),
    );
  }
  return html`${filePicker(`Add ${NOUNS[kind]} files`, take, {
    accept: `${MEDIA_TYPES[kind]}*`,
  })}${filePicker("Add a folder", take, { isFolder: true })}${sheetPicker}
  ${files.length > 0 ? button("Remove the files", removeFiles) : nothing}`;
}

function newWordsBox(workspace: Workspace, step: TaskStep, id: string): Markup {
  const pool = step.pool!;
  if (pool.kind !== "words" || !taskNamed(step.task).metadata.form.roles) return nothing;
  return workspace
    .fields(pool, `${id}-`, step)
    .lines(
      "newWords",
      "New words for the test",
      { help: NEW_WORDS_HELP },
      pastedList({ isSeveral: true }),
    );
}

function sheetForm(workspace: Workspace, step: TaskStep, id: string): Markup {
  const pool = step.pool!;
  const reading = unlessWrong(() => readingOf(pool)) ?? {};
  const field = {
    id: `${id}-sheet`,
    label: `Your ${NOUNS[pool.kind]}s`,
    rows: 5,
    help: HELP,
    ...workspace.notesAt(step, "sheet"),
  };
  const setSheet = (sheet: string): void =>
    workspace.change(() => Object.assign(pool, { sheet, isExample: undefined }));
  const isVaried = variationsOf(workspace.blueprint!, step).some(([name]) => name === "words");
  const box = keyed(pool, textBox(field, pool.sheet, setSheet));
  // The pool's own sheet follows the first list, from which its columns and its kind of study are taken.
  const boxFor = ({ id: own, label, value, set, isFirst }: LevelField): Markup =>
    textBox({ id: own, label, rows: 4 }, String(value ?? ""), (sheet) =>
      workspace.change(() => {
        set(sheet);
        if (isFirst) pool.sheet = sheet;
      }),
    );
  return html`${pool.kind === "words" ? setting(workspace, step, "words", field, box, boxFor) : box}
  ${headingQuestion(workspace, step, id, reading)}${linesQuestion(workspace, step, id)}
  ${
    isVaried
      ? nothing
      : html`<p class="help">${summaryOf(pool, reading)}</p>
          <p class="row small">${fileButtons(workspace, step, reading)}</p>`
  }
  ${newWordsBox(workspace, step, id)}`;
}

function presetForm(workspace: Workspace, step: TaskStep, id: string): Markup {
  const blueprint = workspace.blueprint!;
  const { studied, fresh } = itemCounts(blueprint, step) ?? {};
  const says = [
    "The task's length then follows your material, and your own settings stay.",
    studied && `Each person studies ${plural(studied, NOUNS[step.pool!.kind])}.`,
    fresh && `Another ${fresh} of yours are new in the test.`,
  ];
  function choose(name?: string): void {
    const labels = formOptions(step.task);
    const reset = choosePreset(blueprint, step, name)
      .map((option) => labels[option]?.label)
      .join(", ");
    receipts.set(step, {
      text: reset && `Not kept, since they do not suit this kind or this material: ${reset}.`,
    });
  }
  return dropdown(
    {
      id: `${id}-preset`,
      label: "Kind of study",
      help: says.filter(Boolean).join(" "),
    },
    [
      [undefined, "As set below"],
      ...presetsFor(step).map(([name, { title }]) => [name, title] as const),
    ],
    step.preset?.name,
    (name) => workspace.change(() => choose(name)),
  );
}

export function poolForm(workspace: Workspace, step: TaskStep, id: string): Markup {
  const kinds = POOL_KINDS.filter((kind) => kind in taskNamed(step.task).options);
  if (kinds.length === 0) return nothing;
  const choices = [
    [undefined, "Built in"] as const,
    ...kinds.map((kind) => [kind, `Your own ${NOUNS[kind]}s`] as const),
  ];
  function setKind(kind?: Pool["kind"]): void {
    receipts.delete(step);
    workspace.change(() => {
      chooseMaterial(step, kind);
      fitToMaterial(workspace.blueprint!, step);
    });
  }
  function onDrop(event: DragEvent): void {
    if (!event.dataTransfer!.types.includes("Files")) return;
    event.preventDefault();
    // Otherwise the page would take the files for a study to open.
    event.stopPropagation();
    void droppedFiles(event.dataTransfer!).then((chosen) => addToPool(workspace, step, chosen));
  }
  const { text, isError } = receipts.get(step) ?? {};
  return html`<div @drop=${onDrop}>
    ${dropdown(
      { id: `${id}-pool`, label: "Material", ...workspace.notesAt(step, "pool") },
      choices,
      step.pool?.kind,
      setKind,
    )}${step.pool ? sheetForm(workspace, step, id) : nothing}
    <p class="help" role="status">${isError ? nothing : text}</p>
    ${errorNote(isError ? text : undefined)}${step.pool ? presetForm(workspace, step, id) : nothing}
  </div>`;
}
