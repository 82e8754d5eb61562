import { messageOf } from "../notices";
import { type Source, unpack } from "../read/unpack";

/** Reads each sheet in a file whose text has the `hint`, or else every sheet. An error names the file. */
export async function readSheets<Read>(
  source: Source,
  hint: RegExp,
  read: (text: string) => Read[],
  check: (all: Read[]) => void,
): Promise<Read[]> {
  const parts: Read[][] = [];
  try {
    for await (const file of unpack(source)) {
      if ("error" in file) throw file.error;
      const likely = file.texts.filter(({ text }) => hint.test(text));
      for (const { text } of likely.length > 0 ? likely : file.texts) parts.push(read(text));
    }
    check(parts.flat());
  } catch (cause) {
    throw new Error(`${source.name}: ${messageOf(cause)}.`, { cause });
  }
  return parts.flat();
}
