import { messageOf } from "@jspsych-memory/core";
import { type Bytes, decode } from "@jspsych-memory/files";

/** JSON that a researcher has typed, as text or as a file's bytes. */
export function parseSettings(given: string | Bytes): unknown {
  const text =
    typeof given === "string" ? given : decode(given, "Save it as UTF-8 in your text editor");
  try {
    return JSON.parse(text);
  } catch (cause) {
    const [, position] = /position (\d+)/.exec(messageOf(cause)) ?? [];
    const near = position ? ` on line ${text.slice(0, Number(position)).split("\n").length}` : "";
    const advice = "Names and text need straight double quotes, and a list must not end in a comma";
    throw new Error(`it has a mistake${near}. ${advice}`, { cause });
  }
}
