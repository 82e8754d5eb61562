import { readdirSync, readFileSync } from "node:fs";

/** Writes each pack as a script too, because a page that is opened from disk cannot read JSON. */
export const languageScripts = {
  name: "language-scripts",
  generateBundle() {
    for (const file of readdirSync("languages")) {
      const source = `const language = ${readFileSync(`languages/${file}`, "utf8")}`;
      this.emitFile({
        type: "asset",
        fileName: `languages/${file.replace(/json$/, "js")}`,
        source,
      });
    }
  },
};
