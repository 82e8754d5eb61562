// Finds the sections of the manual that answer a question, typed as people type one.
import MiniSearch from "minisearch";

import { KEYWORDS } from "./keywords";

export interface Section {
  /** The section's address. */
  href: string;
  page: string;
  title: string;
  text: string;
  /** `term` is an entry of the glossary, and `reference` a page that names nearly everything. */
  kind?: "term" | "reference";
}

type Found = Section & { terms: string[] };

const FILLERS = new Set(
  (
    "a an and are as at be by can could do does for from get how i if in is it me mean means much my of on or our " +
    "participant participants put " +
    "should someone that the their there this to use want we what when where which who why will with would you your"
  ).split(" "),
);
const ASKS_MEANING = /^(what( is|'s|’s| are)|define|meaning of)\b|\bmeans?\W*$/i;

/** Enough to join "lures" with "lure" and "excluding" with "exclude". */
const stemOf = (word: string): string =>
  word.replace(/(?<=..)ies$/, "y").replace(/(?<=...)(ing|ed|es|e|(?<!s)s)$/, "");

function processTerm(term: string): string | null {
  const word = term.toLowerCase();
  return FILLERS.has(word) ? null : stemOf(word);
}

const tokenize = (text: string): string[] =>
  text
    .replace(/\bd['’′](?!\w)/gi, "d prime")
    .replace(/['’]s\b/gi, "")
    .replace(/\b[n\d][- ]?(back)\b/gi, "n$1")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

const termsIn = (text: string): string[] =>
  tokenize(text).flatMap((word) => processTerm(word) ?? []);

export function createSearch(sections: Section[]): (query: string) => Found[] {
  const index = new MiniSearch<Section & { id: number }>({
    fields: ["title", "page", "text"],
    tokenize,
    processTerm,
  });
  index.addAll(sections.map((section, id) => ({ ...section, id })));
  const keywords = sections.map(({ href }) => KEYWORDS[href]?.split(", ").map(termsIn) ?? []);
  return (query) => {
    const asked = termsIn(query);
    function weightOf(id: number): number {
      const { kind, title } = sections[id];
      if (kind !== "term") return kind ? 0.5 : 1;
      const isThatTerm = asked.every((term) => termsIn(title).includes(term));
      return isThatTerm && ASKS_MEANING.test(query.trim()) ? 4 : 0.4;
    }
    // A phrase leads where it is at least half of the question. A longer question is usually about something else.
    const isAsked = (phrase: string[]): boolean =>
      2 * phrase.length >= asked.length && phrase.every((term) => asked.includes(term));
    const leading = [...keywords.keys()].filter((id) => keywords[id].some(isAsked));
    const found = index
      .search(query, {
        // Only the last word may be unfinished.
        prefix: (_, at, all) => at === all.length - 1,
        fuzzy: (term) => term.length > 5 && 0.15,
        boost: { title: 3, page: 2 },
        boostDocument: weightOf,
      })
      .filter(({ id }) => !leading.includes(id));
    return [...leading.map((id) => ({ id, terms: asked })), ...found].map(({ id, terms }) => ({
      ...sections[id],
      terms,
    }));
  };
}
