import { decode, messageOf } from "@jspsych-memory/analysis";

import { readBytes } from "./input";

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const [, position] = /position (\d+)/.exec(messageOf(cause)) ?? [];
    const near = position ? ` on line ${text.slice(0, Number(position)).split("\n").length}` : "";
    const advice = "Names and text need straight double quotes, and a list must not end in a comma";
    throw new Error(`it has a mistake${near}. ${advice}`, { cause });
  }
}

/** JSON given on the command line, or in the file that it names. */
export function readJson(argument: string): unknown {
  try {
    return parse(/^\s*(\{|\[\s*\{)/.test(argument) ? argument : decode(readBytes(argument)));
  } catch (cause) {
    throw new Error(`Cannot read ${argument} as JSON: ${messageOf(cause)}.`, { cause });
  }
}

export function readText(file: string): string {
  try {
    return decode(readBytes(file));
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${messageOf(cause)}.`, { cause });
  }
}
