import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

/** Lets a package import only the named siblings, and never reach one by a relative path. */
const mayImport = (files, siblings, alsoForbidden = []) => ({
  files,
  ignores: ["**/*.spec.ts", "**/testing/**"],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^@jspsych-memory/(?!(${siblings.join("|")})$)`,
            message: "Imports run one way: see docs/reviewing/architecture.md.",
          },
          {
            regex:
              "\\.\\./(core|runtime|paradigms|study|tasks|files|analysis|builder|cli|site|plugin-[a-z-]+)/src",
            message: "Import a sibling package by its name.",
          },
          ...alsoForbidden,
        ],
      },
    ],
  },
});

/** What the analysis and the builder both stand on. */
const BELOW = ["core", "paradigms/[a-z]+", "study/formats", "tasks", "files"];

const browserOnly = { regex: "^(jspsych$|@jspsych/)", message: "This code also runs in Node." };
const nodeOnly = { regex: "^node:", message: "This code also runs in a page." };

export default typescript.config(
  { ignores: ["**/dist", ".cache", "site", "pilot-data", "tests/fixtures"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["packages/*/src/**/*.ts"],
    ignores: ["**/*.spec.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": ["error", { fixStyle: "inline-type-imports" }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      // An interface keeps its name, and so its doc comments, in the published types.
      "@typescript-eslint/no-empty-object-type": [
        "error",
        { allowInterfaces: "with-single-extends" },
      ],
      // The types of a package that has none must be found from whichever entry is compiled.
      "@typescript-eslint/triple-slash-reference": ["error", { path: "always" }],
      eqeqeq: "error",
      "no-duplicate-imports": "error",
    },
  },
  {
    files: ["packages/*/src/**/*.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "ExportAllDeclaration", message: "Name each export." },
      ],
    },
  },
  {
    // Prettier breaks neither strings nor comments.
    rules: { "max-len": ["error", 140] },
  },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  {
    // Pages that load jsPsych and the tasks with script tags.
    files: ["examples/**", "tests/**", "bench/**", "packages/cli/templates/**"],
    languageOptions: {
      globals: Object.fromEntries(
        [
          "initJsPsych",
          "language",
          "offerDownloads",
          "jsPsychHtmlButtonResponse",
          "jsPsychHtmlKeyboardResponse",
          "jsPsychImageKeyboardResponse",
          "jsPsychPreload",
          "jsPsychMemoryContinuousRecognition",
          "jsPsychMemoryDualNback",
          "jsPsychMemoryFlashback",
          "jsPsychMemoryListLearning",
          "jsPsychMemorySpan",
          "jsPsychMemoryChangeDetection",
          "jsPsychMemoryListRecall",
          "jsPsychMemoryListRecognition",
          "jsPsychMemoryNback",
          "jsPsychMemorySpatialNback",
          "jsPsychMemoryStudy",
        ].map((name) => [name, "readonly"]),
      ),
    },
  },
  mayImport(["packages/core/**"], [], [browserOnly]),
  mayImport(["packages/runtime/**"], ["core"]),
  mayImport(["packages/paradigms/**"], ["core"], [browserOnly]),
  mayImport(["packages/paradigms/src/*/screens/**"], ["core", "runtime(/sound)?"]),
  mayImport(["packages/study/**"], ["core", "runtime", "paradigms/pools"]),
  // That each `task.ts` loads without a browser is checked by dependency-cruiser.
  mayImport(["packages/plugin-*/**"], ["core", "runtime(/sound)?", "paradigms/.+"]),
  mayImport(["packages/tasks/**"], ["core", "plugin-[a-z-]+/task"], [browserOnly, nodeOnly]),
  mayImport(["packages/files/**"], [], [browserOnly, nodeOnly]),
  mayImport(["packages/analysis/**"], BELOW, [browserOnly, nodeOnly]),
  mayImport(["packages/builder/**"], [...BELOW, "study/checks"], [browserOnly, nodeOnly]),
  mayImport(["packages/cli/**"], [...BELOW, "analysis", "builder"], [browserOnly]),
  mayImport(["packages/site/**"], [...BELOW, "analysis", "builder", "study/checks"], [nodeOnly]),
);
