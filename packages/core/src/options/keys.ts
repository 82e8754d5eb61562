import { optionError } from "./check";
import { byDefault, objectOf, rule, type Rule } from "./rules";

/** The key of each choice, by its name. */
export type Keys = Record<string, string>;

const NAMED_KEY = /^(space|enter|arrow(left|right|up|down)|page(up|down))$/i;

export const keyName = rule<string, "text">(
  'one character, or a name such as "Space", "Enter" or "ArrowLeft"',
  (value) => typeof value === "string" && ([...value].length === 1 || NAMED_KEY.test(value)),
  "text",
);

/** The `keys` option of a task with these default keys. Only some designs have the `others`. */
export function keysOption<Name extends string, Other extends string = never>(
  defaults: Record<Name, string>,
  ...others: Other[]
): Rule<Partial<Record<Name | Other, string>>, Record<Name, string>, "object"> & {
  default: object;
} {
  const entries = [
    ...Object.entries<string>(defaults).map(([name, key]) => [name, byDefault(key, keyName)]),
    ...others.map((name) => [name, keyName]),
  ];
  const { kind, expected, schema, fill, entries: parts } = objectOf(Object.fromEntries(entries));
  return { kind, expected, schema, parts, fill: fill as never, default: defaults };
}

/** The spelling by which keys are compared: lower case, with the space bar as `" "`. */
export function normalizeKey(key: string): string {
  return key.toLowerCase().replace(/^space$/, " ");
}

/** The first two choices, which stand at the two ends, trade keys. */
export function swapKeys<Own extends Keys>(keys: Own): Own {
  const [first, second] = Object.keys(keys);
  return { ...keys, [first]: keys[second], [second]: keys[first] };
}

export function checkKeys(owner: string, keys: Keys, trigger?: string): void {
  const used = Object.values(keys).map(normalizeKey);
  const twice = used.find((key, at) => used.indexOf(key) < at);
  if (twice !== undefined)
    throw optionError(owner, "keys", `gives "${twice}" to both answers. Use two different keys`);
  if (trigger !== undefined && used.includes(normalizeKey(trigger)))
    throw optionError(owner, "trigger_key", "is also an answer key. Use another key");
}
