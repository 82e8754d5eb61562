// The build runs this check on every script. Here it is shown that the check can fail.
import assert from "node:assert/strict";
import { it } from "node:test";

import { findUnsupported, OLDEST } from "../../scripts/rollup/browser-support.js";
import { read } from "../support/docs.js";

for (const code of [
  "class A { static {} }",
  "AbortSignal.timeout(1)",
  "list.findLast(test)",
  "list.toSorted()",
  "Object.groupBy(list, key)",
  "structuredClone(row)",
  "button.ariaDisabled = 1",
  "/(?<=a)b/",
]) {
  it(`refuses ${code}`, () => assert.equal(findUnsupported(code).length, 1));
}

it("accepts what came no later than jsPsych's own needs", () => {
  assert.deepEqual(findUnsupported("a?.at(-1) ?? Object.hasOwn(b, c.replaceAll(d, e))"), []);
});

it("has the oldest versions in the docs", () => {
  const { chrome, firefox, safari } = OLDEST;
  assert.match(
    read("docs/tasks/accessibility.md").replace(/\s+/g, " "),
    new RegExp(
      `${chrome} of Chrome or Edge, version ${firefox} of Firefox, or version ${safari} of Safari`,
    ),
  );
});
