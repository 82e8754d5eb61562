import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";

import { parseHTML } from "linkedom";

import { run } from "./command.js";

export const numbersIn = (text) =>
  (text.replaceAll("−", "-").match(/-?\d*\.?\d+/g) ?? []).map(Number);

/** Writes a report on a folder, and reads it back. */
export function reportOn(folder, ...flags) {
  const { status, stderr } = run(folder, "report", ".", ...flags);
  assert.equal(status, 0, stderr);
  const markup = readFileSync(path.join(folder, "report.html"), "utf8");
  assert.doesNotMatch(markup, /NaN|undefined|Infinity|⚠/);
  const { document } = parseHTML(markup);
  const all = (parent, selector) => [...parent.querySelectorAll(selector)];
  const cellsOf = (row) => [...row.children].map((cell) => cell.textContent);
  return {
    markup,
    stderr,
    text: (selector = "main") =>
      all(document, selector)
        .map((part) => part.textContent)
        .join("\n"),
    /** The rows of every table that has this heading, each by its headings, with its first cell as `name`. */
    rows: (heading, within = "main") =>
      all(document, `${within} table`).flatMap((table) => {
        const [headings, ...rows] = all(table, "tr").map(cellsOf);
        const named = (cells) =>
          Object.fromEntries(cells.map((cell, at) => [at ? headings[at] : "name", cell]));
        return headings.includes(heading)
          ? rows.map((cells) => ({ ...named(cells), title: headings[0] }))
          : [];
      }),
  };
}

/** A printed number is right if it is the rounding of the expected one. */
export function assertPrinted(text, expected, what = "") {
  const printed = text.replaceAll("−", "-").match(/-?\d*\.?\d+/g) ?? [];
  assert.equal(printed.length, expected.length, `${what}: ${text}`);
  printed.forEach((each, at) => {
    const half = 0.5 * 10 ** -(each.split(".")[1]?.length ?? 0);
    assert.ok(Math.abs(each - expected[at]) <= half + 1e-5, `${what}: ${text} is not ${expected}`);
  });
}
