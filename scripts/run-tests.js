// Runs the *.test.js files of the given folders. Node 20 and 22 disagree on folders and globs.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";

import { findChromium } from "../tests/support/programs.js";

const files = process.argv.slice(2).flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => path.join(folder, file)),
);
// One more file than there are cores, because a browser test spends much of its time waiting.
const flags = ["--test", "--test-reporter=spec", "--test-concurrency=3", "--test-timeout=2400000"];
const { status } = spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" });

if (!findChromium()) {
  console.warn(
    "\nThe browser tests were SKIPPED: no Chromium or Chrome is on PATH." +
      "\nInstall one, or set CHROMIUM_PATH to its executable.",
  );
}
process.exit(status ?? 1);
