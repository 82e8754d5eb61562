import { decode, messageOf, taskNamed } from "@jspsych-memory/analysis";
import { itemsOf, pathOf, POOL_KINDS, type TaskStep } from "@jspsych-memory/builder";
import { plural, stimulusOf } from "@jspsych-memory/core";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { choice, filePicker, textBox, type View } from "../common/controls";
import { bytesOf, type Chosen } from "../common/files";
import type { Workspace } from "./workspace";

type Pool = NonNullable<TaskStep["pool"]>;

const NOUNS = { words: "word", images: "picture", sounds: "sound" };
const HELP =
  "One on each line. Or paste a spreadsheet with the heading `stimulus`: its other columns, such as `valence`, become properties.";

/** What came of the files that were last added to a step. */
const receipts = new WeakMap<TaskStep, string>();

function listed(pool: Pool): string[] {
  try {
    return itemsOf(pool).map(stimulusOf);
  } catch {
    return [];
  }
}

/** A plain list grows with the files. A sheet with properties is the researcher's to fill. */
async function addFiles(
  workspace: Workspace,
  step: TaskStep,
  kind: "images" | "sounds",
  files: Chosen[],
): Promise<void> {
  const paths = files.map(({ file }) => pathOf(kind, file.name));
  // Copies, since a browser loses a chosen file when it is moved.
  for (const [at, { file }] of files.entries())
    workspace.media.set(paths[at], new Blob([await bytesOf(file)], { type: file.type }));
  const { sheet } = step.pool!;
  const known = new Set(listed(step.pool!));
  const unlisted = paths.filter((path) => !known.has(path));
  const hasColumns = /[,;\t]/.test(sheet);
  const added = hasColumns ? [] : unlisted.map((path) => path.split("/")[1]);
  receipts.set(
    step,
    `Added ${plural(files.length, "file")}.${hasColumns && unlisted.length > 0 ? ` Not yet in the sheet above: ${unlisted.length}. A file is used once it has a row there.` : ""}`,
  );
  workspace.change(
    () => (step.pool = { kind, sheet: [sheet.trim(), ...added].filter(Boolean).join("\n") }),
  );
  await workspace.keepMedia();
}

async function loadSheet(
  workspace: Workspace,
  step: TaskStep,
  { name, file }: Chosen,
): Promise<void> {
  try {
    const sheet = decode(await bytesOf(file));
    workspace.change(() => (step.pool = { kind: step.pool!.kind, sheet }));
  } catch (error) {
    alert(
      `${name}: ${messageOf(error).replace(".xlsx or as ", "")}. You can also copy its cells, and paste them into the box.`,
    );
  }
}

export function poolForm(workspace: Workspace, step: TaskStep, id: string): View {
  const kinds = POOL_KINDS.filter((kind) => kind in taskNamed(step.task).options);
  if (kinds.length === 0) return nothing;
  const { pool } = step;
  const choices = [
    [undefined, "The suite's own"] as const,
    ...kinds.map((kind) => [kind, `Your own ${NOUNS[kind]}s`] as const),
  ];
  const setKind = (kind?: Pool["kind"]): void =>
    workspace.change(() => (step.pool = kind && { kind, sheet: pool?.sheet ?? "" }));
  const box = ({
    kind,
    sheet,
  }: Pool): View => html`${keyed(pool, textBox({ id: `${id}-sheet`, label: `Your ${NOUNS[kind]}s`, rows: 5, help: HELP }, sheet, workspace.setter(pool!, "sheet")))}
    <p class="row">${kind === "words" ? nothing : filePicker(`Add ${NOUNS[kind]} files`, (files) => addFiles(workspace, step, kind, files), { accept: kind === "images" ? "image/*" : "audio/*" })}
      ${filePicker("Load a CSV", ([file]) => file && loadSheet(workspace, step, file), { accept: ".csv,.tsv,.txt", isSingle: true })}
      <span class="help">${plural(listed(pool!).length, NOUNS[kind])} listed</span></p><p class="help" role="status">${receipts.get(step)}</p>`;
  return html`${choice({ id: `${id}-pool`, label: "Material" }, choices, pool?.kind, setKind)}${pool ? box(pool) : nothing}`;
}
