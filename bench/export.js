import {
  analyse,
  command,
  compare,
  download,
  freshName,
  onSite,
  PEOPLE,
  simulated,
} from "./harness.js";

/** Each export's flags, of which the last takes a place to write to, and the design that it needs. */
const EXPORTS = [
  ["--wide --out"],
  ["--narrow --out"],
  ["--level item --out"],
  ["--psych-ds"],
  ["--psifr", "--task", "list-recall"],
];

for (const people of PEOPLE) {
  const size = `${people} people`;
  const plain = (data) => ["plain score", () => command("score", data)];
  for (const [flags, ...design] of EXPORTS) {
    const data = simulated(people, ...design);
    const ours = () => command("score", data, ...flags.split(" "), `${freshName()}.csv`);
    await compare([`export ${flags.replace(" --out", "")}`, "command", size], ours, plain(data));
  }
  const data = simulated(people);
  await onSite("analyse.html", async (page) => {
    await analyse(page, data);
    await compare(
      ["export the table", "site", size],
      () => download(page, "Download the table"),
      plain(data),
    );
  });
}
