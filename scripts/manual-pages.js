// The manual's pages. They stand in folders by reader, but the site's addresses and the links in doc comments have
// only a page's name, so that a page can change its folder.
import { readdirSync } from "node:fs";
import path from "node:path";

/** From the repository's root, as in `docs/tasks/span.md`. */
export const MANUAL_PAGES = readdirSync(new URL("../docs", import.meta.url), { recursive: true })
  .filter((file) => file.endsWith(".md"))
  .map((file) => path.posix.join("docs", ...file.split(path.sep)))
  .sort();

export function pageNamed(name) {
  const found = MANUAL_PAGES.filter((page) => path.posix.basename(page) === name);
  if (found.length !== 1) throw new Error(`The manual has ${found.length} pages named ${name}.`);
  return found[0];
}
