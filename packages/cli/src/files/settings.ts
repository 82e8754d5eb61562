import { parseSettings } from "@jspsych-memory/analysis";
import { messageOf } from "@jspsych-memory/core";
import { decode } from "@jspsych-memory/files";

import { readBytes } from "./input";

/** JSON given on the command line, or in the file that it names. */
export function readJson(argument: string): unknown {
  try {
    return parseSettings(/^\s*(\{|\[\s*\{)/.test(argument) ? argument : readBytes(argument));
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
