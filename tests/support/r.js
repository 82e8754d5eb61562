import { execFileSync } from "node:child_process";

import { readCsv } from "./command.js";
import { findProgram } from "./programs.js";

export const rscript = findProgram("RSCRIPT_PATH", ["Rscript"]);

/** The options of a test that needs these R packages. With REQUIRE_TOOLS set, it is never skipped. */
export function needsR(...packages) {
  try {
    execFileSync(rscript, ["-e", packages.map((name) => `library(${name});`).join("") + "1"], {
      stdio: "ignore",
    });
    return {};
  } catch (error) {
    if (process.env.REQUIRE_TOOLS) throw error;
    return { skip: `needs R with ${packages.join(", ")}` };
  }
}

/** Runs R code in a folder, and gives the rows of the data frame that it ends on. */
export function inR(cwd, code) {
  const script = `write.csv({${code}}, stdout(), row.names = FALSE)`;
  return readCsv(
    execFileSync(rscript, ["-"], { cwd, input: script, encoding: "utf8", stdio: "pipe" }),
  );
}
