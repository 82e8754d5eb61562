// Runs the *.test.js files under tests/: with --slow, those named *.slow.test.js, and otherwise the rest.
// They are listed here because Node 20 and 22 disagree on folders and globs.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";

import { findChromium } from "../tests/support/programs.js";

const wantsSlow = process.argv.includes("--slow");
const files = readdirSync("tests", { recursive: true })
  .filter((file) => file.endsWith(".test.js") && file.endsWith(".slow.test.js") === wantsSlow)
  .map((file) => path.join("tests", file));
// One more file than there are cores, because a browser test spends much of its time waiting.
const flags = [
  "--test",
  `--test-reporter=${wantsSlow ? "spec" : "dot"}`,
  "--test-concurrency=3",
  "--test-timeout=2400000",
];
const { status } = spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" });

console.log(`${files.length} files of tests: ${status === 0 ? "all passed" : "some FAILED"}.`);
if (!findChromium()) {
  console.warn(
    "\nThe browser tests were SKIPPED: no Chromium or Chrome is on PATH." +
      "\nInstall one, or set CHROMIUM_PATH to its executable.",
  );
}
process.exit(status ?? 1);
