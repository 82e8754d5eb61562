// The manual's first search, which also builds its index, and the next.
import { compare, onSite } from "./harness.js";

/** Evaluated in a page. */
function search([copies, queries]) {
  const sections = new Function("return manualSections")();
  sections.push(
    ...Array(copies - 1)
      .fill(sections)
      .flat(),
  );
  const box = document.querySelector("#search");
  const times = queries.map((value) => {
    const start = performance.now();
    Object.assign(box, { value }).dispatchEvent(new Event("input"));
    return performance.now() - start;
  });
  return { ms: times.at(-1) };
}

for (const [which, ...queries] of [
  ["first", "what is a lure"],
  ["next", "what is a lure", "how do I exclude participants"],
])
  for (const copies of [1, 10])
    await compare(
      [`search, the ${which}`, "site", `${copies} × the manual`],
      () => onSite("manual/index.html", (page) => page.evaluate(search, [copies, queries])),
      ["a wait of 0.1 s", 100],
    );
