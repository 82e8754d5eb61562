import { chmodSync, readdirSync } from "node:fs";
import path from "node:path";

import { makeRollupConfig } from "@jspsych/config/rollup";
import nodeResolve from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import { transform } from "esbuild";
import dts from "rollup-plugin-dts";

import { checkBrowserSupport, SYNTAX } from "./scripts/rollup/browser-support.js";
import { declareAllTypes } from "./scripts/rollup/declare-types.js";
import { languageScripts } from "./scripts/rollup/language-scripts.js";
import { licenceNotices } from "./scripts/rollup/licence-notices.js";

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
const SHARED = ["@jspsych-memory/core", "@jspsych-memory/runtime"];
const SHARED_GLOBAL = "jsPsychMemoryShared";

function sourceOf(id) {
  const [, folder, file = "index"] = /^@jspsych-memory\/([^/]+)(?:\/(.+))?$/.exec(id) ?? [];
  return folder && `packages/${folder}/src/${file}.ts`;
}

/** Siblings resolve to their source, so that each package is built self-contained. */
const siblingSources = {
  name: "sibling-sources",
  resolveId: (id) => (sourceOf(id) ? path.resolve(sourceOf(id)) : null),
};

const TYPES = ".cache/types";
const typesOf = (source) => path.resolve(TYPES, source.replace(/\.ts$/, ".d.ts"));
const declareTypes = {
  name: "declare-types",
  buildStart: () => void (declareTypes.output ??= declareAllTypes(TYPES)),
  resolveId: (id) => (sourceOf(id) ? typesOf(sourceOf(id)) : null),
};

// jsPsych's config assumes one package with only a default export: keep its plugins, not its paths.
const [, jsPsychModuleBuild] = makeRollupConfig();
const compile = [siblingSources, ...jsPsychModuleBuild.plugins, nodeResolve()];

// jsPsych's module build targets Node, and leaves libraries as they come.
const lowerSyntax = {
  name: "lower-syntax",
  async transform(code, id) {
    if (id.startsWith("\0")) return null;
    return { code: (await transform(code, { target: `es${SYNTAX}` })).code, map: null };
  },
};

const forBrowser = (...plugins) => ({
  external: ["jspsych"],
  // The browser-check plugin's dependency looks for its helpers on a top-level `this`.
  context: "globalThis",
  plugins: [...compile, lowerSyntax, checkBrowserSupport(), ...plugins],
});

// ASCII alone, so a script also works on a page that declares no character set.
const minify = terser({ ecma: SYNTAX, compress: { passes: 2 }, format: { ascii_only: true } });

const modules = (dir, chunk, ...formats) =>
  formats.map(([format, extension]) => ({
    dir,
    format,
    exports: "named",
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `${chunk}.${extension}`,
  }));
const CODE = [
  ["es", "js"],
  ["cjs", "cjs"],
];

const script = (file, name) => ({
  file,
  name,
  format: "iife",
  exports: "named",
  globals: {
    jspsych: "jsPsychModule",
    ...Object.fromEntries(SHARED.map((id) => [id, SHARED_GLOBAL])),
  },
  // A plugin's global is its class, as jsPsych users expect, with the named exports attached.
  footer: `${name} = Object.assign(${name}.default ?? {}, ${name});`,
});

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** What `init` copies into a study: the shared code once, and each library without it. */
const VENDOR = "packages/cli/dist/vendor";
const neededNames = new Map(SHARED.map((id) => [id, new Set()]));
const noteNeeds = {
  name: "note-needs",
  renderChunk(_, { importedBindings }) {
    for (const [id, names] of neededNames) importedBindings[id]?.forEach((name) => names.add(name));
  },
};
const sharedEntry = {
  name: "shared-entry",
  resolveId: (id) => (id === SHARED_GLOBAL ? `\0${id}` : null),
  load: (id) =>
    id === `\0${SHARED_GLOBAL}`
      ? [...neededNames].map(([from, names]) => `export { ${[...names]} } from "${from}";`).join("")
      : null,
};

const builds = {
  types: LIBRARIES.map(({ dir, input }) => ({
    input: mapValues(input, typesOf),
    external: ["jspsych"],
    plugins: [declareTypes, dts()],
    output: modules(dir, "shared", ["es", "d.ts"], ["es", "d.cts"]),
  })),

  // A package by itself has all that it needs.
  packages: LIBRARIES.map(({ dir, input }) => ({
    input,
    ...forBrowser(licenceNotices()),
    output: modules(dir, "shared", ...CODE),
  })),
  scripts: LIBRARIES.map(({ dir, input, global }) => ({
    input: input.index,
    ...forBrowser(minify),
    output: script(`${dir}/index.browser.min.js`, global),
  })),

  // The suite's own exports share their common code, so a bundler takes it once.
  suite: {
    input: Object.fromEntries(
      LIBRARIES.flatMap(({ name, input }) => [
        [name, input.index],
        ...(input.task ? [[`${name}-task`, input.task]] : []),
      ]),
    ),
    ...forBrowser(licenceNotices(), languageScripts),
    output: modules("dist", "shared/[hash]", ...CODE),
  },

  // The shared script comes last, and holds only what the others turned out to need.
  vendor: [
    ...LIBRARIES.map(({ name, input, global }) => ({
      input: input.index,
      ...forBrowser(noteNeeds, minify),
      external: ["jspsych", ...SHARED],
      output: script(`${VENDOR}/${name}.js`, global),
    })),
    {
      input: SHARED_GLOBAL,
      ...forBrowser(sharedEntry, minify),
      output: script(`${VENDOR}/shared.js`, SHARED_GLOBAL),
    },
  ],

  cli: {
    // `app` is the server alone, for the demo, and `assets` is for the site's build.
    input: {
      main: "packages/cli/src/main.ts",
      worker: "packages/cli/src/score/worker.ts",
      app: "packages/cli/src/serve/app.ts",
      assets: "packages/cli/src/init/assets.ts",
    },
    plugins: [
      ...compile,
      licenceNotices(),
      // A linked command must stay runnable after a rebuild.
      { name: "executable", writeBundle: () => chmodSync("packages/cli/dist/main.js", 0o755) },
    ],
    output: { dir: "packages/cli/dist", format: "es" },
  },
};

/** `npx rollup -c --environment BUILDS:scripts+cli` makes only those. */
export default (process.env.BUILDS?.split("+") ?? Object.keys(builds)).flatMap(
  (name) => builds[name],
);
