import { runTogether } from "./run-together.js";

const isClean = await runTogether([
  "eslint . --cache --cache-location .cache/eslint",
  "prettier --check . --cache --log-level warn",
  "tsc",
  "node scripts/reference/write.js --check",
]);
process.exit(isClean ? 0 : 1);
