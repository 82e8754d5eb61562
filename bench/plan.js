import { build, command, compare, freshName, onSite } from "./harness.js";

for (const task of ["spatial-nback", "span"])
  for (const people of [50, 500]) {
    const design = ["--task", task, "--recipe", "--participants", people];
    await compare(
      [`plan ${task}`, "command", `${people} people`],
      () => command("plan", ...design),
      [
        "simulate, with a retest",
        () => command("simulate", ...design, "--sessions", 2, "--out", freshName()),
      ],
    );
  }

// No template has ten tasks, so these are the smallest and the largest.
for (const template of ["Free recall", "battery"])
  for (const figure of ["length", "reliability"])
    await compare(
      [`Build's first ${figure}`, "site", template],
      () => onSite("build.html", async (page) => ({ ms: (await build(page, template))[figure] })),
      ["a wait of 1 s", 1000],
    );
