// @jspsych/config's makeRollupConfig is for a package with one entry, one default export and published
// dependencies. Ours have two entries, named exports and private siblings, so the outputs are listed here.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

import commonjs from "@rollup/plugin-commonjs";
import nodeResolve from "@rollup/plugin-node-resolve";

import { checkBrowserSupport } from "./scripts/rollup/browser-support.js";
import { minify, transpile } from "./scripts/rollup/compile.js";
import { languageScripts, licenceNotices, manifest } from "./scripts/rollup/extra-files.js";

/** Each task, and the study, by the name under which the suite exports it. */
const LIBRARIES = readdirSync("packages")
  .filter((folder) => folder.startsWith("plugin-") || folder === "study")
  .map((folder) => {
    const name = folder.replace("plugin-", "");
    const source = (file) => `packages/${folder}/src/${file}.ts`;
    return {
      name,
      dir: `packages/${folder}/dist`,
      global: `jsPsychMemory${name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase())}`,
      input: { index: source("index"), ...(folder !== "study" && { task: source("task") }) },
    };
  });

/** Resolves `@jspsych-memory/x/y` by way of its source, so that each package is built self-contained. */
const siblings = (fileFor) => ({
  name: "siblings",
  resolveId(id) {
    const [, folder, file = "index"] = /^@jspsych-memory\/([^/]+)(?:\/(.+))?$/.exec(id) ?? [];
    const stem = `packages/${folder}/src/${file}`;
    const source = folder && [`${stem}.ts`, `${stem}/index.ts`].find(existsSync);
    return source ? fileFor(source) : null;
  },
});

const FROM_SOURCE = {
  external: ["jspsych"],
  // Each package declares `sideEffects: false`, which rollup does not see when it reads their sources.
  treeshake: { moduleSideEffects: false },
  plugins: [
    siblings(path.resolve),
    transpile,
    commonjs(),
    nodeResolve({ extensions: [".ts", ".js"] }),
  ],
};

const modules = (dir, format, extension, ...plugins) => ({
  dir,
  format,
  plugins,
  exports: "named",
  // A bare import of a chunk makes a user's bundler warn, as the packages have no side effects.
  hoistTransitiveImports: false,
  dynamicImportInCjs: false,
  sourcemap: extension === "js",
  entryFileNames: `[name].${extension}`,
  chunkFileNames: `shared/[hash].${extension}`,
});

/** A package by itself has all that it needs. */
const packages = () =>
  LIBRARIES.map(({ dir, input }) => ({
    ...FROM_SOURCE,
    input,
    output: [modules(dir, "es", "js", licenceNotices), modules(dir, "cjs", "cjs")],
  }));

const scripts = () =>
  LIBRARIES.map(({ dir, input, global }) => ({
    ...FROM_SOURCE,
    input: input.index,
    output: {
      file: `${dir}/index.browser.min.js`,
      format: "iife",
      name: global,
      exports: "named",
      globals: { jspsych: "jsPsychModule" },
      inlineDynamicImports: true,
      sourcemap: true,
      // A plugin's global is its class, as jsPsych users expect, with the named exports attached.
      footer: `${global} = Object.assign(${global}.default ?? {}, ${global});`,
      plugins: [checkBrowserSupport, minify],
    },
  }));

/** The suite's own exports share their common code, so that a page takes it once. */
const suite = () => ({
  ...FROM_SOURCE,
  input: Object.fromEntries(
    LIBRARIES.flatMap(({ name, input }) => [
      [name, input.index],
      ...(input.task ? [[`${name}-task`, input.task]] : []),
    ]),
  ),
  output: [
    modules("dist", "es", "js", licenceNotices, languageScripts),
    modules("dist", "cjs", "cjs"),
    // For studies from `init` and Build. It is AMD because a page opened from disk cannot load ES modules.
    {
      ...modules("packages/cli/dist/vendor", "amd", "js", minify, manifest),
      amd: { autoId: true, define: "jsPsychMemoryModules.define" },
      chunkFileNames: "[name].js",
      generatedCode: "es2015",
      minifyInternalExports: true,
      sourcemap: false,
    },
  ],
});

/** The compiler is slow to load, so only the process that writes the types does so. */
async function types() {
  const { default: dts } = await import("rollup-plugin-dts");
  const { declareTypes } = await import("./scripts/rollup/declare-types.js");
  const typesOf = declareTypes(LIBRARIES.flatMap(({ input }) => Object.values(input)));
  return LIBRARIES.map(({ dir, input }) => ({
    input: Object.fromEntries(Object.entries(input).map(([name, file]) => [name, typesOf(file)])),
    external: ["jspsych"],
    plugins: [siblings(typesOf), dts()],
    output: [modules(dir, "es", "d.ts"), modules(dir, "es", "d.cts")],
  }));
}

const BUILDS = { types, packages, scripts, suite };
/** `npx rollup -c --environment BUILDS:scripts+suite` makes only those. */
const wanted = process.env.BUILDS?.split("+") ?? Object.keys(BUILDS);
const builds = await Promise.all(wanted.map((name) => BUILDS[name]()));
/** A warning fails the build, so none is lost when it runs silently. */
const onLog = (level, log, handle) => handle(level === "warn" ? "error" : level, log);
export default builds.flat().map((build) => ({ ...build, onLog }));
