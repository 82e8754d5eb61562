import { execSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";

import { makeRollupConfig } from "@jspsych/config/rollup";
import nodeResolve from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import { transform } from "esbuild";
import dts from "rollup-plugin-dts";

import { dropColumnProse } from "./scripts/rollup/drop-column-prose.js";
import { checkBrowserSupport, SYNTAX } from "./scripts/rollup/browser-support.js";
import { licenceNotices } from "./scripts/rollup/licence-notices.js";

const BROWSER_GLOBALS = {
  "plugin-spatial-nback": "jsPsychMemorySpatialNback",
  "plugin-flashback": "jsPsychMemoryFlashback",
  "plugin-continuous-recognition": "jsPsychMemoryContinuousRecognition",
  study: "jsPsychMemoryStudy",
};

const { paths } = JSON.parse(readFileSync("tsconfig.json", "utf8")).compilerOptions;

/** Siblings resolve to their source, so that each package is built self-contained. */
const siblingSources = {
  name: "sibling-sources",
  resolveId: (id) => (id in paths ? path.resolve(paths[id][0]) : null),
};

// One run of tsc declares every package, which is far quicker than a run for each.
const TYPES = ".cache/types";
const typesOf = (source) => path.resolve(TYPES, source.replace(/\.ts$/, ".d.ts"));
execSync(
  `npx --no -- tsc --noEmit false --emitDeclarationOnly --declaration --noCheck --rootDir . --outDir ${TYPES}`,
  { stdio: "inherit" },
);

const siblingTypes = {
  name: "sibling-types",
  resolveId: (id) => (id in paths ? typesOf(paths[id][0]) : null),
};

// jsPsych's config assumes one package with only a default export: keep its plugins, not its paths.
const [, jsPsychModuleBuild] = makeRollupConfig();
const compile = [siblingSources, ...jsPsychModuleBuild.plugins, nodeResolve()];

// The browser-check plugin's dependency looks for its helpers on a top-level `this`.
const forBrowser = { external: ["jspsych"], context: "globalThis" };

// jsPsych's module build targets Node, and leaves libraries as they come.
const lowerSyntax = {
  name: "lower-syntax",
  transform: async (code, id) =>
    id.startsWith("\0")
      ? null
      : { code: (await transform(code, { target: `es${SYNTAX}` })).code, map: null },
};

function libraryBuilds(folder, globalName) {
  const dir = `packages/${folder}/dist`;
  const task = `packages/${folder}/src/task/index.ts`;
  const index = `packages/${folder}/src/index.ts`;
  const input = { index, ...(existsSync(task) && { task }) };
  const output = (format, extension) => ({
    dir,
    format,
    exports: "named",
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `shared.${extension}`,
  });
  return [
    {
      input: Object.fromEntries(Object.entries(input).map(([name, file]) => [name, typesOf(file)])),
      external: ["jspsych"],
      plugins: [siblingTypes, dts()],
      output: [output("es", "d.ts"), output("es", "d.cts")],
    },
    {
      input,
      ...forBrowser,
      plugins: [...compile, lowerSyntax, checkBrowserSupport(), licenceNotices()],
      output: [output("es", "js"), output("cjs", "cjs")],
    },
    {
      input: index,
      ...forBrowser,
      // ASCII alone, so the script also works on a page that declares no character set.
      plugins: [
        ...compile,
        dropColumnProse(),
        lowerSyntax,
        checkBrowserSupport(),
        terser({ ecma: SYNTAX, compress: { passes: 2 }, format: { ascii_only: true } }),
      ],
      output: {
        file: `${dir}/index.browser.min.js`,
        format: "iife",
        name: globalName,
        exports: "named",
        globals: { jspsych: "jsPsychModule" },
        // A plugin's global is its class, as jsPsych users expect, with the named exports attached.
        footer: `${globalName} = Object.assign(${globalName}.default ?? {}, ${globalName});`,
      },
    },
  ];
}

const commandBuild = {
  // `app` is the server alone, for the demo.
  input: {
    main: "packages/cli/src/main.ts",
    worker: "packages/cli/src/score/worker.ts",
    app: "packages/cli/src/serve/app.ts",
  },
  plugins: [
    ...compile,
    licenceNotices(),
    // A linked command must stay runnable after a rebuild.
    { name: "executable", writeBundle: () => chmodSync("packages/cli/dist/main.js", 0o755) },
  ],
  output: { dir: "packages/cli/dist", format: "es" },
};

const builds = {
  ...Object.fromEntries(
    Object.entries(BROWSER_GLOBALS).map(([folder, name]) => [folder, libraryBuilds(folder, name)]),
  ),
  cli: [commandBuild],
};

/** `npx rollup -c --environment PACKAGES:study+cli` builds only those. */
export default (process.env.PACKAGES?.split("+") ?? Object.keys(builds)).flatMap(
  (name) => builds[name],
);
