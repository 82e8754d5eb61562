const { makePackageConfig } = require("@jspsych/config/jest");

const jsPsychConfig = makePackageConfig(__dirname);
const { transform } = jsPsychConfig;

/** These ship as ES modules only, so Jest has to compile them. */
const ES_MODULES = "p-timeout|fmin|d3-dsv|linkedom|@exodus|@noble|@observablehq";

/** Looking up a global is slow in Jest's sandbox, and scoring does little else. */
const GLOBALS =
  "Math Object Array Number String Boolean Map Set WeakMap JSON RegExp Symbol Reflect Float64Array Int32Array Uint8Array Infinity";

const common = {
  roots: ["<rootDir>/packages", "<rootDir>/tests"],
  transform: { ...transform, "\\.mjs$": Object.values(transform)[0] },
  transformIgnorePatterns: [`node_modules/(?!(${ES_MODULES})/)`],
  moduleNameMapper: {
    "^@jspsych-memory/([^/]+)$": "<rootDir>/packages/$1/src",
    "^@jspsych-memory/([^/]+)/(.+)$": "<rootDir>/packages/$1/src/$2",
    // One file each, in place of hundreds.
    "^d3$": "<rootDir>/node_modules/d3/dist/d3.js",
    "^linkedom$": "<rootDir>/node_modules/linkedom/worker.js",
    "^@zip.js/zip.js/lib/.+$": "<rootDir>/node_modules/@zip.js/zip.js/index-native.cjs",
  },
  sandboxInjectedGlobals: GLOBALS.split(" "),
};

module.exports = {
  // Starting jsdom costs more than most files' tests, so only `*.dom.spec.ts` and jsPsych get it.
  projects: [
    {
      ...common,
      displayName: "logic",
      testMatch: ["<rootDir>/packages/**/*.spec.ts", "!**/*.dom.spec.ts"],
    },
    {
      ...jsPsychConfig,
      ...common,
      displayName: "dom",
      testEnvironment: "<rootDir>/tests/support/quick-jsdom.cjs",
      testMatch: ["<rootDir>/tests/**/*.spec.ts", "**/*.dom.spec.ts"],
    },
  ],
  // Only failures and the totals are printed.
  reporters: [["summary", { summaryThreshold: 0 }]],
  maxWorkers: 2,
  testTimeout: 60_000,
};
