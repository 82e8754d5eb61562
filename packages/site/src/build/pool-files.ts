// Takes the files that are chosen for a step, or dropped on it.
import {
  addFiles,
  mediaSupport,
  poolWithFiles,
  sheetIn,
  type TaskStep,
  variationsOf,
} from "@jspsych-memory/builder";
import { messageOf, plural, someOf } from "@jspsych-memory/core";
import { checkSize } from "@jspsych-memory/files";

import { bytesOf } from "../common/blobs";
import type { ChosenFile } from "../common/files";
import { blobOf } from "./media-check";
import type { Workspace } from "./workspace";

export const SHEET_TYPES = [".csv", ".tsv", ".txt", ".xlsx"];
export const MEDIA_TYPES = { images: "image/", sounds: "audio/" };
const MAX_MB = 1000;

/** The message about the files or the preset that each step was last given. */
export const receipts = new WeakMap<TaskStep, { text: string; isError?: boolean }>();
/** Additions are queued, since each must see the files of the one before it. */
let queue = Promise.resolve();

async function loadSheet(
  workspace: Workspace,
  step: TaskStep,
  { name, file }: ChosenFile,
): Promise<string> {
  const { kind } = step.pool!;
  if (variationsOf(workspace.blueprint!, step).some(([option]) => option === "words"))
    throw new Error("There is a box for each list. Paste the file's words into one of them.");
  const sheet = await sheetIn({ name, read: () => bytesOf(file) });
  if (step.pool?.kind !== kind) return "";
  workspace.change(
    () => (step.pool = { ...step.pool!, sheet, lines: undefined, isExample: undefined }),
  );
  return `Loaded ${name}.`;
}

async function addMedia(
  workspace: Workspace,
  step: TaskStep,
  chosen: ChosenFile[],
): Promise<string> {
  const { blueprint } = workspace;
  const before = step.pool!;
  const pool = before.isExample ? { kind: before.kind, sheet: "" } : before;
  checkSize(
    chosen.reduce((sum, { file }) => sum + file.size, 0),
    "in all",
    MAX_MB,
  );
  const given = [];
  // The files are copied, since a browser loses a chosen file when it is moved.
  for (const { name, file } of chosen)
    given.push({ name, content: blobOf(name, await bytesOf(file)) });
  const steps = blueprint!.steps.map((each) => (each === step ? { ...step, pool } : each));
  const addition = await addFiles({ ...blueprint!, steps }, pool, workspace.media, given);
  if (workspace.blueprint !== blueprint || step.pool !== before)
    throw new Error("The step changed while the files were read. Add them again.");
  const grown = poolWithFiles(pool, addition);
  const had = new Set(pool.files?.map(({ path }) => path));
  const count = addition.files.filter(
    ({ path }) => !workspace.media.has(path) || !had.has(path),
  ).length;
  workspace.change(() => {
    workspace.media = addition.media;
    step.pool = grown;
  });
  return [
    `Added ${plural(count, "file")}.`,
    before.isExample && "They replace the examples.",
    count < chosen.length && `This step already had ${chosen.length - count}.`,
    addition.shared.size > 0 &&
      `Several files are called ${someOf([...addition.shared.keys()])}, so they are numbered in the order that you added them.`,
  ]
    .filter(Boolean)
    .join(" ");
}

async function take(workspace: Workspace, step: TaskStep, chosen: ChosenFile[]): Promise<string> {
  const { kind } = step.pool!;
  const isMedia = ({ name, file }: ChosenFile): boolean =>
    kind !== "words" &&
    (file.type.startsWith(MEDIA_TYPES[kind]) || Boolean(mediaSupport(kind, name)));
  // A folder is listed in no particular order.
  const media = chosen.filter(isMedia);
  if (media.some(({ name }) => name.includes("/")))
    media.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const others = chosen.filter((each) => !isMedia(each));
  const isSheet =
    chosen.length === 1 && media.length === 0 && !/^(image|audio)\//.test(chosen[0].file.type);
  if (isSheet) return loadSheet(workspace, step, chosen[0]);
  const leftOut = someOf(others.map(({ name }) => name));
  if (media.length === 0)
    throw new Error(
      `Nothing was added. These files are not of the kind that Material is set to: ${leftOut}.`,
    );
  const added = await addMedia(workspace, step, media);
  return leftOut ? `${added} Left out, as files of another kind: ${leftOut}.` : added;
}

export function addToPool(workspace: Workspace, step: TaskStep, chosen: ChosenFile[]): void {
  if (chosen.length === 0) return;
  queue = queue.then(async () => {
    try {
      if (!step.pool) throw new Error("Set Material to your own words, pictures or sounds first.");
      receipts.set(step, { text: await take(workspace, step, chosen) });
    } catch (error) {
      receipts.set(step, { text: messageOf(error), isError: true });
    }
    workspace.show();
  });
}
