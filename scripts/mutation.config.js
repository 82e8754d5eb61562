// `npm run test:mutation` changes the code in small ways, and counts the changes that a spec notices.
import jest from "../jest.config.cjs";

export default {
  mutate: [
    "packages/core/src/{scoring/*,ratings/{roc,scale,unequal-variance},responses/{channel,yes-no},order}.ts",
    "packages/plugin-*/src/{score,similarity}.ts",
    "packages/analysis/src/stats/*.ts",
    "packages/study/src/{assignment,conditions,order}.ts",
    "!**/*.{spec,d}.ts",
  ],
  testRunner: "jest",
  jest: {
    configFile: undefined,
    config: {
      ...jest.projects[0],
      projects: undefined,
      // Only the specs beside that code, which is the harder test, and much quicker.
      testMatch: [
        "**/packages/{core,plugin-*}/src/**/*.spec.ts",
        "**/packages/analysis/src/stats/*.spec.ts",
        "**/packages/study/src/assignment.spec.ts",
      ],
    },
  },
  // Stryker is fetched apart from the project, where it cannot find TypeScript to rewrite this with.
  tsconfigFile: "none",
  ignorePatterns: ["dist", "site/", "!packages/site", "docs", ".cache"],
  disableTypeChecks: false,
  tempDirName: ".cache/stryker",
  dryRunTimeoutMinutes: 30,
  incremental: true,
  incrementalFile: ".cache/mutation.json",
  reporters: ["clear-text", "html"],
  htmlReporter: { fileName: ".cache/mutation.html" },
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { break: 85, low: 85, high: 90 },
};
