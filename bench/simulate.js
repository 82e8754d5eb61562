import { importSource } from "../tests/support/from-source.js";
import { command, compare, freshName, parsing, PEOPLE, simulated } from "./harness.js";

const { TASKS } = await importSource("tasks/src/index.ts");

for (const people of PEOPLE)
  await compare(
    ["simulate three tasks", "command", `${people} people`],
    () => command("simulate", "--participants", people, "--out", freshName()),
    parsing(simulated(people)),
  );

let seed = 0;
for (const { name, metadata } of TASKS) {
  const { simulate } = await import(`@jspsych-memory/plugin-${name}/task`);
  const play = () => simulate({ ...metadata.recipe, seed: seed++ });
  for (const length of [20, 200]) {
    const texts = Array.from({ length }, () => JSON.stringify(play()));
    await compare([`simulate ${name}`, "library", `${length} runs`], () => texts.forEach(play), [
      "JSON.parse of the rows",
      () => texts.forEach((text) => JSON.parse(text)),
    ]);
  }
}
