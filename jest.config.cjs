const { makePackageConfig } = require("@jspsych/config/jest");

module.exports = {
  ...makePackageConfig(__dirname),
  roots: ["<rootDir>/packages", "<rootDir>/tests"],
  moduleNameMapper: {
    "^@jspsych-memory/([^/]+)$": "<rootDir>/packages/$1/src",
    "^@jspsych-memory/([^/]+)/(.+)$": "<rootDir>/packages/$1/src/$2",
  },
  testMatch: ["**/*.spec.ts"],
  // It ships as an ES module only.
  transformIgnorePatterns: ["node_modules/(?!p-timeout/)"],
  maxWorkers: 2,
  testTimeout: 60_000,
};
