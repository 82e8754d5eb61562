import { readdirSync, readFileSync } from "node:fs";

import { MANUAL_PAGES } from "../../scripts/manual-pages.js";
import { ROOT } from "./browser.js";

export const read = (page) => readFileSync(ROOT + page, "utf8");

export const PAGES = [
  "README.md",
  ...MANUAL_PAGES,
  ...readdirSync(`${ROOT}packages`)
    .filter((name) => /^(plugin|study)/.test(name))
    .map((name) => `packages/${name}/README.md`),
];

export const blocksOf = (page) =>
  [...read(page).matchAll(/^ *```(\w*)\n([^]*?)^ *```/gm)].map(([, language, code]) => ({
    language,
    code,
  }));

export const sectionOf = (page, heading) =>
  read(page)
    .split(/^## /m)
    .find((part) => part.startsWith(`${heading}\n`));

/** The cells of each row of the tables whose first heading is `title`. */
export function tableRows(text, title) {
  const tables = text.split("\n\n").filter((part) => new RegExp(`^\\| ${title} +\\|`).test(part));
  return tables.flatMap((table) =>
    table
      .trim()
      .split("\n")
      .slice(2)
      .map((row) =>
        row
          .split("|")
          .slice(1, -1)
          .map((cell) => cell.trim()),
      ),
  );
}

export const namesIn = (rows) =>
  rows.flatMap(([cell]) => [...cell.matchAll(/`(.+?)`/g)].map((match) => match[1])).sort();
