// Boxes whose text is tidied as it is typed.
import { entriesIn, type ListKind, nameOfHeading } from "@jspsych-memory/builder";

import { type Field, type Markup, textBox } from "../common/controls";

/** Finds the entries of a list that may be pasted from a document, with its bullets and title. */
export const pastedList =
  (kind: ListKind = {}) =>
  (text: string): string[] =>
    entriesIn(text, kind);

/** A box for a column's name, which is typed and shown as plain words: "Age group" for `age_group`. */
export function nameBox(field: Field, name: string, set: (name: string) => void): Markup {
  return textBox(
    { help: "What the data and the report call it.", ...field },
    name.replaceAll("_", " "),
    (text) => set(nameOfHeading(text)),
  );
}
