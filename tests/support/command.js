import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { readCsv } from "./data-files.js";

export { readCsv };

export const MAIN = fileURLToPath(new URL("../../packages/cli/dist/main.js", import.meta.url));

/** A scratch folder that is removed when the process ends. */
export function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), "jspsych-memory-"));
  process.setMaxListeners(0).on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function folderWith(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Runs the command line in a folder. `rows` is its output, read as CSV. */
export function run(cwd, ...parts) {
  const result = spawnSync(process.execPath, [MAIN, ...parts], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  return {
    ...result,
    get rows() {
      return readCsv(result.stdout);
    },
  };
}

/** Starts a server, and waits until it prints its address. */
export async function startServer(cwd, parts, env = {}) {
  const child = spawn(process.execPath, parts, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const [output] = await Promise.race([once(child.stdout, "data"), exited]);
  const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0];
  if (!origin) throw new Error(`The server did not start: ${output}`);
  return { origin, stop: (signal) => (child.kill(signal), exited) };
}

export const serve = (cwd, ...parts) => startServer(cwd, [MAIN, "serve", ...parts, "--port", "0"]);

export const postRun = (origin, name, body) =>
  fetch(`${origin}/data?file_name=${encodeURIComponent(name)}`, {
    method: "POST",
    headers: { "Content-Type": "text/csv" },
    body,
  });
