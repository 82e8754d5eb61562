// Gives each new picture or sound a name in its step and a place in the study, so that none replaces another.
import { type Blueprint, isTask, type Pool } from "./blueprint";
import { keyOf, type MediaKind, pathOf } from "./media-paths";
import { finderOf, namesIn } from "./pools";
import { readingOf } from "./sheet";

/** A study's pictures and sounds, by their paths. */
export type Media = ReadonlyMap<string, Blob>;

export interface Addition {
  files: NonNullable<Pool["files"]>;
  media: Media;
  /** What the sheet is to call each of the given files. */
  names: string[];
  /** The new names of those whose own name was another file's. */
  renamed: string[];
}

async function isSame(a: Blob, b: Blob): Promise<boolean> {
  if (a.size !== b.size) return false;
  const [left, right] = await Promise.all(
    [a, b].map(async (blob) => new Uint8Array(await blob.arrayBuffer())),
  );
  return left.every((byte, at) => byte === right[at]);
}

/** A name has to fit on a line of the sheet. */
const onOneLine = (name: string): string =>
  name
    .normalize()
    .replace(/[\p{Cc}\ufffd\\]/gu, "_")
    .trim();

const numbered = (name: string, number: number): string =>
  number === 1 ? name : name.replace(/(\.[^./]*)?$/, ` (${number})$&`);

function pathsIn({ steps }: Blueprint, except?: Pool): string[] {
  const pools = steps.filter(isTask).flatMap(({ pool, otherPools = [] }) => [pool, ...otherPools]);
  return pools.flatMap((pool) => (pool !== except && pool?.files) || []).map(({ path }) => path);
}

/** Changes nothing that it is given. A file that the pool has already is not added again, and media that no step has is dropped. */
export async function addFiles(
  blueprint: Blueprint,
  pool: Pool,
  all: Media,
  given: { name: string; content: Blob }[],
): Promise<Addition> {
  const kind = pool.kind as MediaKind;
  const inUse = new Set(pathsIn(blueprint));
  const stored = new Map([...all].filter(([path]) => inUse.has(path)));
  const paths = new Map(
    pool.files?.filter(({ path }) => stored.has(path)).map(({ name, path }) => [name, path]),
  );
  const fresh = new Map<string, { own: string; content: Blob }>();
  const [names, renamed]: string[][] = [[], []];
  for (const { name: whole, content } of given) {
    const own = onOneLine(whole);
    for (let number = 1; ; number++) {
      const name = numbered(own, number);
      const holder = fresh.get(name)?.content ?? stored.get(paths.get(name) ?? "");
      if (holder && !(await isSame(holder, content))) continue;
      if (!holder) fresh.set(name, { own, content });
      if (number > 1) renamed.push(name);
      names.push(name);
      break;
    }
  }

  const media = new Map(stored);
  // The path of a file that another step has lost stays free, or that step would show this one's file.
  const taken = new Map(
    [...pathsIn(blueprint, pool), ...media.keys()].map((path) => [keyOf(path), path]),
  );
  const used = new Set(paths.values());
  /** Another step's file may be shared, if it is this very file. */
  async function isFree(path: string, content: Blob): Promise<boolean> {
    const other = taken.get(keyOf(path));
    return !other || (media.has(path) && !used.has(path) && isSame(media.get(path)!, content));
  }
  async function firstPlace(
    files: { own: string; content: Blob }[],
    from: number,
  ): Promise<number> {
    for (const { own, content } of files)
      if (!(await isFree(pathOf(kind, own, from), content))) return firstPlace(files, from + 1);
    return from;
  }
  // Files that come together stay in one folder, unless they clash with each other.
  const common = await firstPlace([...fresh.values()], 1);
  for (const [name, file] of fresh) {
    const path = pathOf(kind, file.own, await firstPlace([file], common));
    media.set(path, file.content);
    taken.set(keyOf(path), path);
    used.add(path);
    paths.set(name, path);
  }
  return { files: [...paths].map(([name, path]) => ({ name, path })), media, names, renamed };
}

/** A list grows with its files. A table with properties is the researcher's to fill: `unlisted` have no row in it. */
export function withFiles(
  before: Pool,
  { files, names }: Addition,
): { pool: Pool; unlisted: string[] } {
  const pool = { ...before, files };
  let [listed, isList] = [new Set<string>(), false];
  try {
    const find = finderOf(pool);
    listed = new Set(namesIn(pool).flatMap((name) => find(name).map((file) => file.name)));
    isList = (readingOf(pool).table?.headings.length ?? 1) === 1;
  } catch {
    // The sheet's own error is shown beside it.
  }
  const unlisted = [...new Set(names)].filter((name) => !listed.has(name));
  if (!isList) return { pool, unlisted };
  const isUnderHeading = Boolean(readingOf(pool).table);
  const lines = unlisted.map((name) =>
    isUnderHeading && /[",;]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name,
  );
  const sheet = [pool.sheet.trim(), ...lines].filter(Boolean).join("\n");
  return { pool: { ...pool, sheet }, unlisted: [] };
}
