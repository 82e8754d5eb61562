import type { Settings } from "../options/common";
import { isRecord } from "../options/rules";

/**
 * Callbacks and extensions are code, not design. Any other function is recorded as its source, and a
 * language pack by its name.
 */
export function asJson(settings: Settings | Settings[]): string {
  return JSON.stringify(settings, (name, value: unknown) => {
    if (name === "extensions") return;
    if (name === "language" && isRecord(value))
      return { ...value, text: undefined, words: undefined, practice_words: undefined };
    if (typeof value !== "function") return value;
    return name.startsWith("on_") ? undefined : String(value);
  });
}
