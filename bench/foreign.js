// Files from other software: psifr's long table, and a yes/no task that is read through a map of columns.
import seedrandom from "seedrandom";

import { folderWith } from "../tests/support/command.js";
import { analyse, command, compare, onSite, parsing, PEOPLE } from "./harness.js";

const random = seedrandom("foreign");
const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const MAP = { target: { kind: ["old"] }, yes: { key: ["j"] }, no: { key: ["f"] }, rt: "rt" };
const map = `${folderWith({ "map.json": JSON.stringify(MAP) })}/map.json`;

/** Eight lists of 24 words, of which half are recalled. */
const recallOf = (person) =>
  times(8, (list) => {
    const words = times(24, (at) => `word${(list * 24 + at).toString(36)}`);
    const recalled = [...words, "intrusion"]
      .map((word) => [random(), word])
      .sort(([a], [b]) => a - b);
    const rows = (type, items) =>
      items.map((item, at) => `${person},${list + 1},${at + 1},${type},${item}\n`);
    return [
      rows("study", words),
      rows(
        "recall",
        recalled.slice(0, 12).map(([, word]) => word),
      ),
    ];
  });

const trial = (at) =>
  `${at % 2 ? "old" : "new"},${random() < 0.2 + 0.6 * (at % 2) ? "j" : "f"},${400 + Math.round(600 * random())}\n`;

for (const people of PEOPLE) {
  const size = `${people} people`;
  const table = ["subject,list,position,trial_type,item\n", times(people, recallOf)]
    .flat(4)
    .join("");
  const psifr = folderWith({ "recall.csv": table });
  const mapped = folderWith(
    Object.fromEntries(
      times(people, (person) => [`p${person}.csv`, `kind,key,rt\n${times(300, trial).join("")}`]),
    ),
  );
  await compare(
    ["score psifr's table", "command", size],
    () => command("score", psifr),
    parsing(psifr),
  );
  await compare(
    ["score through a map", "command", size],
    () => command("score", mapped, "--columns", map),
    parsing(mapped),
  );
  await compare(
    ["report on psifr's table", "site", size],
    () => onSite("analyse.html", (page) => analyse(page, psifr)),
    ["the command", () => command("report", psifr)],
  );
}
