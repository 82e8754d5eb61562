// Floors: each reads and parses every file, and does nothing else.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const parsers = {
  async udsv() {
    const { inferSchema, initParser } = await import("udsv");
    return (text) => initParser(inferSchema(text, {}, 1)).stringArrs(text);
  },
  "csv-simple-parser": async () => (await import("csv-simple-parser")).default,
};

const [name, folder] = process.argv.slice(2);
const parse = await parsers[name]();
for (const file of readdirSync(folder)) parse(readFileSync(path.join(folder, file), "utf8"));
