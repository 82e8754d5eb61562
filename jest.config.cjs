const { makePackageConfig } = require("@jspsych/config/jest");

module.exports = {
  ...makePackageConfig(__dirname),
  roots: ["<rootDir>/packages", "<rootDir>/tests"],
  testMatch: ["**/*.spec.ts"],
  // It ships as an ES module only.
  transformIgnorePatterns: ["node_modules/(?!p-timeout/)"],
  maxWorkers: 2,
  testTimeout: 60_000,
};
