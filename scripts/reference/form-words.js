// Reads what Build's form says of each option, from these tags of its doc comment:
//   @form Label: A sentence.     Without this tag, Build does not offer a documented option.
//   @unit items                  What its number counts. Times need none.
//   @names a = One; b = Other    The labels of its values, or of its parts.
//   @empty words                 What an empty box means, where the words of @default do not suit a form.
import { checker, exportedType, tagOf, valueOf } from "./declarations.js";

const CODE = /[`"{}[\]]|\w_\w|\b(null|true|false)\b/;

const inside = (type, name) => checker.getTypeOfSymbol(type.getProperty(name)).getNonNullableType();

/** The declaration of a part, in a type that is an object, a list of them, or a union with either. */
function partNamed(type, name) {
  const members = type.isUnion() ? type.types : [type];
  return members
    .filter((each) => !checker.isTypeAssignableTo(each, checker.getStringType()))
    .map((each) => {
      const entry = each.getNumberIndexType() ?? each.getStringIndexType();
      return entry ? partNamed(entry, name) : each.getProperty(name);
    })
    .find(Boolean);
}

function wordsOf(symbol, type, rule) {
  const form = tagOf(symbol, "form");
  if (!form) return symbol.getDocumentationComment(checker).length > 0 ? undefined : {};
  const [, label, help] = /^(.+?): (.+)$/.exec(form);
  const pairs = tagOf(symbol, "names")?.split("; ");
  const names = pairs && Object.fromEntries(pairs.map((pair) => pair.split(" = ")));
  const empty = tagOf(symbol, "empty") ?? tagOf(symbol, "default");
  const code = [label, help, empty, ...Object.values(names ?? {})].find((text) =>
    CODE.test(text ?? ""),
  );
  if (code) throw new Error(`The form's words for ${symbol.name} have code in them: ${code}`);
  const entry = rule.item ?? rule.named ?? rule;
  const parts = entry.parts ?? entry.entries;
  const inner = (name) => {
    const part = partNamed(type, name);
    return part
      ? wordsOf(part, checker.getTypeOfSymbol(part).getNonNullableType(), parts[name])
      : {};
  };
  return {
    label,
    help,
    suffix: tagOf(symbol, "unit"),
    empty,
    names,
    inner: parts && Object.fromEntries(Object.keys(parts).map((name) => [name, inner(name)])),
  };
}

/** The words of each option that Build offers, of the options that a file exports as `name`. */
export function formWords(file, name) {
  const type = exportedType(file, name);
  const entries = Object.entries(valueOf(file, name)).map(([option, rule]) => {
    const symbol = type.getProperty(option);
    const given = inside(inside(checker.getTypeOfSymbol(symbol), "types"), "given");
    return [option, wordsOf(symbol, given, rule)];
  });
  return Object.fromEntries(entries);
}
