// npm run bench [-- feature...]: times each feature beside a peer or a floor, on a small input and on ten times that.
import { loadavg } from "node:os";

import { closeBrowser, results } from "./harness.js";
import { machine } from "./machine.js";

const FEATURES =
  "score report export foreign simulate plan study sequences serve download search pictures".split(
    " ",
  );
const wanted = process.argv.length > 2 ? process.argv.slice(2) : FEATURES;
const unknown = wanted.find((name) => !FEATURES.includes(name));
if (unknown) throw new Error(`"${unknown}" is none of ${FEATURES.join(", ")}.`);

const loads = [];
for (const feature of wanted) {
  console.error(`Timing ${feature}…`);
  await import(`./${feature}.js`).catch((error) => {
    console.error(error);
    process.exitCode = 1;
  });
  loads.push(loadavg()[0]);
}
await closeBrowser();

const rounded = (value) => Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString("en");
const lines = [
  ["Feature", "Interface", "Size", "Ours", "Peer or floor", "Its figure", "Ratio", "Also"],
  ...results.map(({ labels, ours, peerName, peer, unit = "ms", note = "" }) => [
    ...labels,
    `${rounded(ours)} ${unit}`,
    peerName,
    `${rounded(peer)} ${unit}`,
    rounded(ours / peer),
    note,
  ]),
];
const widths = lines[0].map((_, at) => Math.max(...lines.map((cells) => cells[at].length)));
for (const cells of lines)
  console.log(
    cells
      .map((cell, at) => cell.padEnd(widths[at]))
      .join("  ")
      .trimEnd(),
  );
console.log(
  `\n${machine}, load average up to ${Math.max(...loads).toFixed(1)}, ${Math.round(process.uptime())} s in all`,
);
// A feature that failed may have left a server listening.
if (process.exitCode) process.exit();
