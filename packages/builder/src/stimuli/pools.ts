import { groupBy, type OwnStimulus, propertyNames, someOf, stimulusOf } from "@jspsych-memory/core";
import { readPool } from "@jspsych-memory/paradigms/pools";
import { globalOf, taskNamed } from "@jspsych-memory/tasks";
import Papa from "papaparse";

import type { Pool, TaskStep } from "../blueprint/blueprint";
import { refuseSheet, unlessWrong } from "../checks/field-error";
import { block, Code, literal } from "../generate/source";
import { isMediaPath, pathOf } from "./media";
import { rowsOf } from "./sheet";

type Added = NonNullable<Pool["files"]>[number];

export const isAddress = (name: string): boolean => /^https:\/\//.test(name);
const spelled = (name: string): string => name.normalize().replaceAll("\\", "/");
const lastPart = (name: string): string => spelled(name).split("/").at(-1)!;

/** The name that a file had on the researcher's computer, before it was numbered to tell it from another. */
export function ownNameOf({ name, path }: Added): string {
  const bare = name.replace(/ \(\d+\)(?=(\.[^./]*)?$)/, "");
  return bare !== name && lastPart(pathOf("images", bare)) === lastPart(path) ? bare : name;
}

/** Gives a function that finds the files that a name in the sheet could mean. Either may have more folders than the other. */
export function fileFinder({ files = [] }: Pool): (name: string) => Added[] {
  const names = files.flatMap((file) =>
    [...new Set([file.name, ownNameOf(file)])].map((name) => ({ name: spelled(name), file })),
  );
  const byLastPart = groupBy(names, ({ name }) => lastPart(name));
  return (typed) => {
    const name = spelled(typed);
    const alike = byLastPart.get(lastPart(name)) ?? [];
    const exact = alike.filter(({ file }) => spelled(file.name) === name);
    const near = alike.filter(
      (each) => `/${name}`.endsWith(`/${each.name}`) || each.name.endsWith(`/${name}`),
    );
    return (exact.length > 0 ? exact : near).map(({ file }) => file);
  };
}

/** The file names in the sheet, each once. */
export function fileNamesIn(pool: Pool): string[] {
  if (pool.kind === "words") return [];
  const find = fileFinder(pool);
  // An older sheet may have a `pair` that only numbers its rows.
  const names = rowsOf(pool).flatMap(({ stimulus, similar, pair }) => [
    stimulus,
    ...(similar ? [String(similar)] : []),
    ...(typeof pair === "string" && (find(pair).length > 0 || /\.[a-z][a-z\d]{1,3}$/i.test(pair))
      ? [pair]
      : []),
  ]);
  return [...new Set(names)];
}

/** The names of the files that no line of the sheet means. */
export function unlistedIn(pool: Pool): string[] {
  const listed = new Set(fileNamesIn(pool).flatMap(fileFinder(pool)));
  return (pool.files ?? []).filter((file) => !listed.has(file)).map(({ name }) => name);
}

/** The path of each name in the sheet. No two names get the same one. */
function pathsByName(pool: Pool): Map<string, string> {
  const find = fileFinder(pool);
  const names = fileNamesIn(pool).filter((name) => !isAddress(name));
  const missing = names.filter((name) => find(name).length === 0);
  if (missing.length > 0)
    refuseSheet(
      `These files have not been added to this step: ${someOf(missing)}. Add them, or delete their lines.`,
    );
  const nameAt = new Map<string, string>();
  for (const name of names) {
    const [{ path }, ...others] = find(name);
    if (others.length > 0)
      refuseSheet(
        `"${name}" could be any of ${someOf(find(name).map((file) => file.name))}. Write the one that you mean, ` +
          "or press Remove the files and add the folder that holds them all.",
      );
    if (nameAt.has(path))
      refuseSheet(
        `"${nameAt.get(path)}" and "${name}" would be the same file. If they are two files, add each with its folder.`,
      );
    nameAt.set(path, name);
  }
  return new Map([...nameAt].map(([path, name]) => [name, path]));
}

export function poolItems(pool: Pool): OwnStimulus[] {
  const paths = pathsByName(pool);
  const placed = (name: unknown): string => paths.get(String(name)) ?? String(name);
  return rowsOf(pool).map((item) => ({
    ...item,
    stimulus: placed(item.stimulus),
    ...(item.similar ? { similar: placed(item.similar) } : {}),
    ...(paths.has(String(item.pair)) && { pair: placed(item.pair) }),
  }));
}

/** The items that a step's task is given. */
export function stepItems({ task, pool }: TaskStep): OwnStimulus[] {
  const [items, { roles }] = [poolItems(pool!), taskNamed(task).metadata.form];
  if (!roles || !pool!.newWords?.length) return items;
  return [
    ...items.map((item) => ({ role: roles.studied, ...(item as { stimulus: string }) })),
    ...pool!.newWords.map((stimulus) => ({ role: roles.fresh, stimulus })),
  ];
}

/** The files that a pool needs in the study's folder. */
export const pathsOf = (pool: Pool): string[] =>
  [...pathsByName(pool).values()].filter(isMediaPath);

/** The items as a CSV, which is easier to paste over than a list. Undefined if the study would read other items from it. */
function asSheet(items: OwnStimulus[]): string | undefined {
  const columns = ["stimulus", ...propertyNames(items)];
  const sheet = Papa.unparse(items, { newline: "\n", columns });
  const reread = unlessWrong(() => JSON.stringify(readPool(sheet), columns));
  return reread === JSON.stringify(items, columns) ? sheet : undefined;
}

export function poolSource(step: TaskStep): Code {
  const [{ task }, items] = [step, stepItems(step)];
  const sheet = taskNamed(task).metadata.form.readsSheets && asSheet(items);
  if (sheet) return new Code(`${globalOf({ name: task })}.utils.readPool(${block(sheet).source})`);
  return new Code(literal(propertyNames(items).length > 0 ? items : items.map(stimulusOf)));
}
