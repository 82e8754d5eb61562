const { makePackageConfig } = require("@jspsych/config/jest");

const config = makePackageConfig(__dirname);

module.exports = {
  ...config,
  transform: { ...config.transform, "\\.mjs$": Object.values(config.transform)[0] },
  roots: ["<rootDir>/packages", "<rootDir>/tests"],
  moduleNameMapper: {
    "^@jspsych-memory/([^/]+)$": "<rootDir>/packages/$1/src",
    "^@jspsych-memory/([^/]+)/(.+)$": "<rootDir>/packages/$1/src/$2",
  },
  testMatch: ["**/*.spec.ts"],
  // These ship as ES modules only.
  transformIgnorePatterns: ["node_modules/(?!(p-timeout|fmin|d3-dsv)/)"],
  maxWorkers: 2,
  testTimeout: 60_000,
};
