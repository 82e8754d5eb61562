// From typed text to words.

import { SEPARATOR } from "../pools/dealing/keys";
import { type Spelling, UNSPACED } from "./spelling";

const BETWEEN_WORDS = /[\s,;|،؛、。]+/u;
/** A sentence's punctuation, which a phone adds by itself. Signs such as # and + can belong to a word. */
const AROUND_WORD = /^[.!?¡¿؟:'"“”„«»「」()।-]+|[.!?؟:'"“”«»「」()।-]+$/g;
const STOP_BETWEEN_LETTERS = /(\p{L}{2})\.(?=\p{L}{2})/gu;

export const wordsIn = (cell: unknown): string[] => (cell ? String(cell).split(SEPARATOR) : []);

export const joinWords = (words: string[]): string | null => words.join(SEPARATOR) || null;

export const withoutPunctuation = (word: string): string => word.replace(AROUND_WORD, "").trim();

export const splitAtSeparators = (text: string): string[] =>
  text.split(BETWEEN_WORDS).filter(Boolean);

/** Only if the whole of it is words of the list. It works from the end, since the longest first word may leave no whole rest. */
function splitUnspaced(text: string, known: readonly string[]): string[] | undefined {
  const longestFirst = [...known].sort((a, b) => b.length - a.length);
  const wordsFrom = new Map<number, string[]>([[text.length, []]]);
  for (let at = text.length - 1; at >= 0; at--) {
    const first = longestFirst.find(
      (word) => text.startsWith(word, at) && wordsFrom.has(at + word.length),
    );
    if (first) wordsFrom.set(at, [first, ...wordsFrom.get(at + first.length)!]);
  }
  return wordsFrom.get(0);
}

/** The words of one entry, folded. What stands for one `known` word, such as "ice cream" or "t shirt", stays whole. */
export function splitEntry(text: string, known: readonly string[], spelling: Spelling): string[] {
  const whole = spelling.fold(text);
  if (known.includes(whole)) return [whole];
  const tidy = (word: string): string => (known.includes(word) ? word : withoutPunctuation(word));
  const parts = splitAtSeparators(whole)
    .flatMap((part) =>
      known.includes(tidy(part))
        ? part
        : splitAtSeparators(part.replace(STOP_BETWEEN_LETTERS, "$1. ")),
    )
    .filter(tidy);
  function isOneWord(some: string[]): boolean {
    const word = tidy(some.join(" "));
    if (known.includes(word)) return true;
    if (some.every((part) => known.includes(tidy(part)))) return false;
    return (
      spelling.alike(word, known).length > 0 || /[ -]/.test(spelling.forgive(word, known) ?? "")
    );
  }
  // A word that was typed in two has one part more than it should.
  const mostParts = 1 + Math.max(1, ...known.map((word) => word.split(/[ '-]/).length));
  const words: string[] = [];
  for (let from = 0; from < parts.length;) {
    let to = Math.min(parts.length, from + mostParts);
    while (to > from + 1 && !isOneWord(parts.slice(from, to))) to--;
    const word = tidy(parts.slice(from, to).join(" "));
    words.push(...((UNSPACED.test(word) && splitUnspaced(word, known)) || [word]));
    from = to;
  }
  return words;
}
