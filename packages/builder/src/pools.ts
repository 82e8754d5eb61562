// A researcher's own stimuli.
import { readPool } from "@jspsych-memory/analysis";
import { type OwnStimulus, propertyNames, stimulusOf } from "@jspsych-memory/core";
import Papa from "papaparse";

import type { TaskStep } from "./blueprint";
import { block, Code, literal } from "./source";

type Pool = NonNullable<TaskStep["pool"]>;

export const RECOGNITION = "continuous-recognition";
const FOLDERS = { images: "pictures", sounds: "sounds" };

/** Where a file lies in the study. Its name loses whatever a URL or a host would make something of. */
export function pathOf(kind: keyof typeof FOLDERS, name: string): string {
  const safe = name
    .normalize()
    .replace(/^.*[\\/]/, "")
    .replace(/[^\p{L}\p{N}._-]+|^\./gu, "_");
  return `${FOLDERS[kind]}/${safe}`;
}

export const isMediaPath = (path: string): boolean => /^(pictures|sounds)\/[^/]+$/.test(path);

/** A plain list needs no heading. */
export function itemsOf({ kind, sheet }: Pool): OwnStimulus[] {
  const hasHeading =
    /(^|[,;\t\ufeff])[ "]*(stimulus|word|image|picture|file)[ "]*([,;\t]|\r?$)/im.test(
      sheet.split("\n", 5).join("\n"),
    );
  const items = readPool(hasHeading ? sheet : `stimulus\n${sheet}`) as Exclude<
    OwnStimulus,
    string
  >[];
  if (kind === "words") return items;
  const placed = (name: unknown): string =>
    /^https:\/\//.test(String(name)) ? String(name) : pathOf(kind, String(name));
  return items.map((item) => ({
    ...item,
    stimulus: placed(item.stimulus),
    ...(item.similar ? { similar: placed(item.similar) } : {}),
  }));
}

/** The files that a pool needs in the study's folder. */
export function pathsOf(pool: Pool): string[] {
  const named =
    pool.kind === "words"
      ? []
      : itemsOf(pool).flatMap((item) => [
          stimulusOf(item),
          (item as { similar?: string }).similar ?? "",
        ]);
  return named.filter(isMediaPath);
}

/** Recognition can read a sheet, which is easier to paste over than a list. */
export function poolSource({ task, pool }: TaskStep): Code {
  const items = itemsOf(pool!);
  if (task === RECOGNITION)
    return new Code(
      `jsPsychMemoryContinuousRecognition.utils.readPool(${block(Papa.unparse(items, { newline: "\n", columns: ["stimulus", ...propertyNames(items)] })).source})`,
    );
  return new Code(literal(propertyNames(items).length > 0 ? items : items.map(stimulusOf)));
}
