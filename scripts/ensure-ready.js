// Installs and builds whatever is missing or stale. It runs in a fresh clone, so it uses Node alone.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";

const run = (command) => execSync(command, { stdio: "inherit" });
const changedAt = (file) => (existsSync(file) ? statSync(file).mtimeMs : 0);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => path.join(folder, file));

// npm runs this script itself after an install, with --installed.
const isInstalled =
  process.argv.includes("--installed") ||
  changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
if (!isInstalled) run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");

const packages = readdirSync("packages")
  .filter((name) => name !== "site")
  .map((name) => path.join("packages", name));
const sources = [
  "rollup.config.mjs",
  "CITATION.cff",
  ...filesIn("scripts/rollup"),
  ...filesIn("languages"),
  ...packages.flatMap((folder) => filesIn(path.join(folder, "src"))),
].filter((file) => !file.endsWith(".spec.ts"));
const built = [".", ...packages.filter((folder) => !/core|runtime|analysis|builder/.test(folder))];
const builtAt = Math.min(...built.map((folder) => changedAt(`${folder}/dist/LICENSES.txt`)));

if (process.argv.includes("--rebuild") || sources.some((file) => changedAt(file) > builtAt)) {
  for (const folder of built) rmSync(`${folder}/dist`, { recursive: true, force: true });
  run("npx --no -- rollup --config --failAfterWarnings");
}
