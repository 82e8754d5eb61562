// How a column that the researcher names is found.
import { looseName } from "../read/table";

const PLAIN_NAMES: Record<string, string | undefined> = {
  load: "n",
  block: "task_block",
  category: "balance_category",
};
const PREFIXES = ["condition", "item", "study", "answer", "link", "prolific"];

/** The columns that a name can stand for, from the likeliest: `valence` finds `item_valence`. */
export function spellingsOf(name: string): string[] {
  const loose = looseName(name.trim());
  return [
    name,
    ...(Object.hasOwn(PLAIN_NAMES, loose) ? [PLAIN_NAMES[loose]!] : []),
    ...PREFIXES.map((prefix) => `${prefix}_${loose}`),
  ];
}

/** `known` are all the columns that there are. `offered` are those that an error lists. */
export function columnNamed(name: string, known: string[], offered: string[]): string {
  for (const spelling of spellingsOf(name)) {
    const found =
      known.find((each) => each === spelling) ??
      known.find((each) => looseName(each) === looseName(spelling));
    if (found) return found;
  }
  const others =
    offered.length > 0 ? ` Your own columns are ${offered.slice(0, 30).join(", ")}.` : "";
  throw new Error(`No run has a column "${name}".${others}`);
}
