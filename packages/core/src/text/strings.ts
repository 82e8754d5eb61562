import { checkOptions } from "../options/check";
import { objectOf, rule, withDefaults } from "../options/rules";

const PLACEHOLDER = /\{(\w+)\}/g;
const PLURAL_FORMS = ["zero", "one", "two", "few", "many"];

/**
 * Refuses an unknown name or placeholder, either of which a participant would otherwise meet. A
 * string with a placeholder may be given in every plural form, as in `rest.one`.
 */
export function resolveText<Text extends Record<string, string>>(
  owner: string,
  defaults: Text,
  given: Record<string, unknown> = {},
): Text {
  const rules = Object.entries(defaults).flatMap(([name, original]) => {
    if (name.includes(".")) return [];
    const allowed: string[] = original.match(PLACEHOLDER) ?? [];
    const expected = `text with no placeholder${allowed.length ? ` but ${allowed.join(", ")}` : ""}`;
    const test = (value: unknown): boolean =>
      typeof value === "string" &&
      (value.match(PLACEHOLDER) ?? []).every((used) => allowed.includes(used));
    const forms = allowed.length > 0 ? PLURAL_FORMS.map((form) => `${name}.${form}`) : [];
    return [name, ...forms].map((each) => [each, rule(expected, test)]);
  });
  checkOptions(owner, objectOf({ text: objectOf(Object.fromEntries(rules)) }), { text: given });
  // An English singular does not go with a replaced string.
  const kept = Object.entries(defaults).filter(([name]) => given[name.split(".")[0]] === undefined);
  return withDefaults(Object.fromEntries(kept), given) as Text;
}

export function fillIn(text: string, valueOf: (placeholder: string) => string): string {
  return text.replace(PLACEHOLDER, (_, name: string) => valueOf(name));
}

export function directionOf(lang: string): "ltr" | "rtl" {
  const { script = "" } = new Intl.Locale(lang).maximize();
  return /^(Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg)$/.test(script) ? "rtl" : "ltr";
}
