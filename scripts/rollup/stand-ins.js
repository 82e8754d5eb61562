// Small files that take the place of code that participants would download and never run.
import path from "node:path";

const standIn = (name, replaces) => ({
  name: `stand-in-${name}`,
  resolveId: {
    order: "pre",
    handler: (id, importer = "") =>
      replaces(id, importer) ? path.resolve(`scripts/rollup/stand-ins/${name}.js`) : null,
  },
});

export const noBrowserNames = standIn("detect-browser", (id) => id === "detect-browser");

/** For a study's own script alone. */
export const studyStandIns = [
  standIn(
    "methods",
    (id, importer) => id === "./methods" && /plugin-[^.]+definition\.ts$/.test(importer),
  ),
  standIn("spoken-letters", (id) => id === "./spoken-letters"),
];
