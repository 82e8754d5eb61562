// What a user's bundler and editor make of the built suite.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";
import ts from "typescript";

import { ROOT } from "../support/browser.js";
import { folderWith, run } from "../support/command.js";

const assertSmall = (code) => assert.ok(gzipSync(code, { level: 9 }).length <= 98_000);

it("`init` loads three tasks and the study in 98 kB", () => {
  const folder = folderWith({});
  run(folder, "init", ".");
  assertSmall(readFileSync(path.join(folder, "vendor/memory.js")));
});

it("a bundler does too", () => {
  const contents = ["spatial-nback", "flashback", "continuous-recognition", "study"]
    .map((name, at) => `export * as part${at} from "jspsych-memory/${name}";`)
    .join("");
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    external: ["jspsych"],
  });
  assertSmall(outputFiles[0].contents);
});

it("an editor checks trials and options, and shows what an option means", () => {
  const file = `${ROOT}study.ts`;
  const source = `
    import { initJsPsych, type TrialType } from "jspsych";
    import plugin, { createTimeline } from "jspsych-memory/spatial-nback";
    type Trial = TrialType<typeof plugin.info>;
    const jsPsych = initJsPsych();
    export const n = (trial: Trial): number | undefined => trial.n;
    export const cell = (trial: Trial): number => trial.stimulus;
    // @ts-expect-error
    export const text = (trial: Trial): string => trial.stimulus;
    // @ts-expect-error
    export const misspelt = plugin.info.parameters.stimulos;
    // @ts-expect-error
    createTimeline(jsPsych, { response_mode: "any" });
    createTimeline(jsPsych, { grid_size: () => 4, n: jsPsych.timelineVariable("n") });`;
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getScriptFileNames: () => [file],
    getScriptVersion: () => "1",
    getScriptSnapshot: (name) =>
      ts.ScriptSnapshot.fromString(name === file ? source : (ts.sys.readFile(name) ?? "")),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getCompilationSettings: () => ({
      strict: true,
      types: [],
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
    }),
  });
  assert.deepEqual(
    service.getSemanticDiagnostics(file).map(({ messageText }) => messageText),
    [],
  );
  const { documentation } = service.getQuickInfoAtPosition(file, source.indexOf("grid_size"));
  assert.match(ts.displayPartsToString(documentation), /Cells along one side/);
});
