import { messageOf } from "../notices";

/** JSON that a researcher has typed. */
export function parseSettings(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const [, position] = /position (\d+)/.exec(messageOf(cause)) ?? [];
    const near = position ? ` on line ${text.slice(0, Number(position)).split("\n").length}` : "";
    const advice = "Names and text need straight double quotes, and a list must not end in a comma";
    throw new Error(`it has a mistake${near}. ${advice}`, { cause });
  }
}
