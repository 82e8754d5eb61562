// A study's script has scripts/rollup/stand-ins/spoken-letters.js in place of this file.
import recordings from "./spoken-letters.json";

/** Each letter's sound, as a data URL. */
export async function loadSpokenLetters(): Promise<Record<string, string>> {
  return recordings;
}
