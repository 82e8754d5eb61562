import { csvTables } from "./csv";
import { jsonTables } from "./json";
import type { Table } from "./table";

/**
 * The results in a file, told by its content and not its name. Each is read when called, so that a
 * broken one spoils no other. `wanted` are columns by which a CSV header is known.
 */
export function tablesIn(text: string, wanted: string[]): (() => Table)[] {
  if (text.trim() === "") throw new Error("it is empty");
  if (/^\s*\[object Object\]/.test(text)) {
    throw new Error(
      'line 1 is "[object Object]": the study saved its rows without turning them into JSON or CSV',
    );
  }
  const isJson = /^\s*(\[\s*[[{"\]]|\{\s*"|"\[)/.test(text);
  const tables = isJson ? jsonTables(text) : csvTables(text, wanted);
  if (tables.length > 0) return tables;
  throw new Error(
    isJson
      ? "it has no rows"
      : `no line from line 1 on is a header with ${wanted.map((name) => `"${name}"`).join(", ")}`,
  );
}
