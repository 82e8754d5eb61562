import path from "node:path";

/** Endings by which a program decides how to read a file. Any other promises nothing. */
const FORMATS =
  /^(csv|tsv|tab|jsonl?|html?|xlsx?|ods|pdf|docx?|odt|md|xml|sav|dta|rds|rdata|mat|parquet|zip|gz|png|svg)$/;

/** The format that a file's name promises, if any. It must be one of those that can be written. */
export function formatOf(file: string, written: string[]): string | undefined {
  const ending = path.extname(file).slice(1).toLowerCase();
  if (!FORMATS.test(ending)) return;
  if (written.includes(ending)) return ending;
  throw new Error(
    `Cannot write ${file}: it would not be a .${ending} file. End its name in .${written.join(" or .")}.`,
  );
}
