import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { buildSync } from "esbuild";

import { scratch } from "./command.js";

/** Loads a TypeScript file under `packages`, for a long simulation that files and Jest's sandbox would slow down. */
export function importSource(file) {
  const outfile = path.join(scratch(), "source.cjs");
  const entry = fileURLToPath(new URL(`../../packages/${file}`, import.meta.url));
  buildSync({ entryPoints: [entry], outfile, bundle: true, platform: "node", logLevel: "error" });
  return import(pathToFileURL(outfile));
}
