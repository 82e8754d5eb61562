import { score, simulate } from "@jspsych-memory/plugin-spatial-nback/task";

import { ROOT } from "../tests/support/browser.js";
import { command, compare, parsing, PEOPLE, program, simulated } from "./harness.js";

const scoring = (data) => () => command("score", data, "--out", "scores.csv");

for (const people of PEOPLE) {
  const size = `${people} people`;
  const recipes = simulated(people, "--recipe");
  for (const parser of ["udsv", "csv-simple-parser"])
    await compare(
      ["score, three recipes", "command", size],
      scoring(recipes),
      parsing(recipes, parser),
    );

  const lists = simulated(people, "--task", "list-recognition");
  await compare(["score, list recognition", "command", size], scoring(lists), [
    "R's data.table, d′ alone",
    () => void program("Rscript", `${ROOT}bench/d-prime.R`, lists, "from-r.csv"),
  ]);

  const runs = Array.from({ length: people }, (_, seed) => simulate({ seed }));
  const texts = runs.map((rows) => JSON.stringify(rows));
  await compare(
    ["score, spatial n-back", "library", size],
    () => runs.forEach((rows) => score(rows)),
    ["JSON.parse of the rows", () => texts.forEach((text) => JSON.parse(text))],
  );
}
