// Installs and builds whatever is missing or stale. It runs in a fresh clone, so it uses Node alone.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";

import { runTogether } from "./run-together.js";

const changedAt = (file) => (existsSync(file) ? statSync(file).mtimeMs : 0);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => path.join(folder, file));
const has = (flag) => process.argv.includes(flag);

// Three quarters of the packages are for tests and linting. scripts/build-needs lists the rest.
const hasTestTools = existsSync("node_modules/jest");
const withTestTools = hasTestTools || !(has("--no-test-tools") || has("--for-site"));
const isCurrent = changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
// npm runs this script itself after an install, with --installed.
if (!has("--installed") && !(isCurrent && hasTestTools === withTestTools)) {
  const flags = "--ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error";
  console.log("Installing…");
  execSync(`npm ci --${withTestTools ? "include" : "omit"}=dev ${flags}`, { stdio: "inherit" });
}

const packages = readdirSync("packages")
  .filter((name) => name !== "site")
  .map((name) => path.join("packages", name));
const sources = [
  "rollup.config.mjs",
  "scripts/build-command.js",
  "scripts/licence-notices.js",
  ...filesIn("scripts/rollup"),
  ...filesIn("languages"),
  ...packages.flatMap((folder) => filesIn(path.join(folder, "src"))),
].filter((file) => /\.\w+$/.test(file) && !/\.spec\.ts$|[\\/]testing[\\/]/.test(file));
const built = [".", ...packages.filter((folder) => /plugin-|study|cli/.test(folder))];
const clear = () => {
  for (const folder of built) rmSync(`${folder}/dist`, { recursive: true, force: true });
};
// The site needs neither the packages' modules nor their types, which are half of the build.
const isForSite = has("--for-site");
const lastFileOf = (folder) =>
  `${folder}/dist/${isForSite && /plugin-|study/.test(folder) ? "index.browser.min.js" : "LICENSES.txt"}`;
const builtAt = Math.min(...built.map(lastFileOf).map(changedAt));

if (has("--rebuild") || sources.some((file) => changedAt(file) > builtAt)) {
  console.log("Building…");
  clear();
  const rollup = (builds) =>
    `node node_modules/rollup/dist/bin/rollup --config --silent --environment BUILDS:${builds}`;
  const [first, second] = isForSite ? ["suite", "scripts"] : ["types+packages", "scripts+suite"];
  // Two halves that take about equally long.
  if (!(await runTogether([`${rollup(first)} && node scripts/build-command.js`, rollup(second)]))) {
    clear();
    process.exit(1);
  }
}
