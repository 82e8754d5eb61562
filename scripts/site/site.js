// Every file of the site, from the built packages.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

import { buildSync } from "esbuild";

import { readAsset } from "../../packages/cli/dist/assets.js";
import { noticesOf } from "../licence-notices.js";
import { read, ROOT } from "./frame.js";
import { manualFiles } from "./manual.js";
import { analysePage, buildPage, cardOf, playPage, tryPage } from "./pages.js";

const BUNDLING = { absWorkingDir: ROOT, bundle: true, write: false, metafile: true };

/** What the pages need to know from the source. */
function declarations() {
  const contents = `export { globalOf, TASKS } from "@jspsych-memory/tasks";
    export * from "@jspsych-memory/builder";
    export { SCRIPT } from "./packages/analysis/src/report/page-script";`;
  const stdin = { contents, resolveDir: ROOT };
  const [{ text }] = buildSync({ ...BUNDLING, stdin, format: "cjs", platform: "node" }).outputFiles;
  const module = {};
  new Function("module", "require", text)(module, createRequire(import.meta.url));
  return module.exports;
}

const {
  globalOf,
  LANGUAGES,
  ourScripts,
  PAGE_STYLES,
  SCRIPT,
  SURVEY_PLUGINS,
  TASKS,
  TEXT_PLUGIN,
  withFontsApart,
  zipOf,
} = declarations();
export { zipOf };

function siteFiles() {
  const inputs = [];
  function bundle(name, define) {
    const entryPoints = [`packages/site/src/${name}/main.ts`];
    const { outputFiles, metafile } = buildSync({
      ...BUNDLING,
      entryPoints,
      define,
      minify: true,
      target: "es2021",
      legalComments: "none",
    });
    inputs.push(...Object.keys(metafile.inputs).map((file) => ROOT + file));
    return outputFiles[0].text;
  }
  const withWorker = { WORKER_SOURCE: JSON.stringify(bundle("worker")) };
  // Inside a page, these would end the script or start a comment.
  const analyse = bundle("analyse", withWorker).replace(/<(?=\/?script|!--)/gi, "\\x3c");

  const tasks = TASKS.map(({ name }) => name);
  const vendor = ["jspsych", ...SURVEY_PLUGINS, TEXT_PLUGIN].map((name) => `${name}.js`);
  const packs = Object.keys(LANGUAGES).filter((code) => code !== "en");
  const assets = [
    ...[...vendor, "jspsych.css", "LICENSES.txt", "require.js", "manifest.json"],
    ...Object.keys(JSON.parse(readAsset("manifest.json"))),
    ...packs.map((code) => `languages/${code}.json`),
    ...readdirSync(`${ROOT}examples/pictures`)
      .filter((name) => !name.includes("-b."))
      .map((name) => `pictures/${name}`),
  ].map((name) => [name, readAsset(name)]);
  const standalone = [...tasks, "study"].map((name) => [
    `standalone/${name}.js`,
    read(`packages/${name === "study" ? name : `plugin-${name}`}/dist/index.browser.min.js`),
  ]);
  const playing = {
    ...Object.fromEntries(vendor.map((name) => [name, readAsset(name)])),
    ...withFontsApart(readAsset("jspsych.css")),
    ...ourScripts(readAsset, tasks),
  };
  const globals = Object.fromEntries(TASKS.map((task) => [task.name, globalOf(task)]));
  return {
    "index.html": tryPage(TASKS, LANGUAGES),
    "build.html": buildPage(),
    "analyse.html": analysePage(analyse, SCRIPT),
    "play.html": playPage(
      [...vendor, "memory.js"].map((name) => `vendor/${name}`),
      globals,
      PAGE_STYLES,
    ),
    ...Object.fromEntries(Object.entries(playing).map(([name, file]) => [`vendor/${name}`, file])),
    ...Object.fromEntries(
      packs.map((code) => [`languages/${code}.js`, read(`dist/languages/${code}.js`)]),
    ),
    ...Object.fromEntries(
      ["try", "play", "manual"].map((name) => [`assets/${name}.js`, bundle(name)]),
    ),
    "assets/build.js": bundle("build", {
      ...withWorker,
      TASK_CARDS: JSON.stringify(Object.fromEntries(tasks.map((name) => [name, cardOf(name)]))),
    }),
    "assets/study-files.js": `const studyAssets = ${JSON.stringify(Object.fromEntries([...assets, ...standalone]))};`,
    ...manualFiles(),
    "LICENSES.txt": `${readAsset("LICENSES.txt")}\n${noticesOf(inputs)}`,
  };
}

/** Replaces the folder, and gives the files. */
export function writeSite(folder = `${ROOT}site`) {
  const files = siteFiles();
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return files;
}
