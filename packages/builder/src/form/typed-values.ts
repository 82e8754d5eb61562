// From what a person types to an option's value, and back.
import { checkOptions, inWords, isRecord, roundMs, type Rule } from "@jspsych-memory/core";

import type { FormOption } from "./options";

const isNumber = (text: string): boolean => /^-?(\d+\.?\d*|\.\d+)$/.test(text);

const isHour = ({ expected }: Rule): boolean => expected.endsWith(" 0 to 24");

const DURATION = /^(?:([\d.,]+) *(?:([a-z]+) *)?(?:to|-|–) *)?([\d.,]+) *([a-z]+)\.?$/i;
const UNITS: [RegExp, number][] = [
  [/^(ms|msecs?|milliseconds?)$/i, 1],
  [/^(s|secs?|seconds?)$/i, 1000],
  [/^(mins?|minutes?)$/i, 60_000],
];

/** Whether a time is a number with no unit that is small enough to mean seconds as well as milliseconds. */
export const lacksUnit = (text: string): boolean =>
  /^[\d.,]+( *(to|-|–) *[\d.,]+)?$/.test(text) &&
  text.match(/[\d.,]+/g)!.every((number) => parseFloat(number) < 1000) &&
  /[1-9]/.test(text);

export function timeInWords(ms: number): string {
  if (ms >= 60_000 && ms % 60_000 === 0) return `${ms / 60_000} min`;
  return ms >= 1000 && ms % 10 === 0 ? `${ms / 1000} s` : `${ms} ms`;
}

/** "30 s" as "30000", and "1 to 1.5 s" as "1000 to 1500". Any other text stays, as does "1,500 s", which could mean two things. */
function inMilliseconds(text: string): string {
  const [, low, lowUnit, high, unit] = DURATION.exec(text) ?? [];
  if (!high || /,\d{3}/.test(text)) return text;
  const convert = (number: string, name = unit): number =>
    roundMs(
      Number(number.replace(",", ".")) * (UNITS.find(([names]) => names.test(name))?.[1] ?? NaN),
    );
  const values = [...(low ? [convert(low, lowUnit)] : []), convert(high)];
  return values.some(Number.isNaN) ? text : values.join(" to ");
}

/** The values that a text could mean, from the likeliest. */
function readingsOf(text: string, rule: Rule): unknown[] {
  const { kind } = rule;
  const parts = text
    .replaceAll("−", "-")
    .split(/[,;\s]+/)
    .filter(Boolean);
  const [, min, max] = /^(\d+) *(?:to|-|–) *(\d+)$/.exec(text) ?? [];
  const [, hour, minute] = (isHour(rule) && /^(\d\d?):([0-5]\d)$/.exec(text)) || [];
  const [, percent] = /^([\d.]+) *%$/.exec(text) ?? [];
  const [, arrow] = /^(left|right|up|down)(?: arrow)?$/i.exec(text) ?? [];
  // Such as "faces: a.png, tools: b.png". An address has no space after its colon.
  const pairs = text.split(/\s*[,;]\s*/).map((pair) => pair.split(/:\s+/));
  const length = Number(max) - Number(min) + 1;
  const decimal = kind === "number" && !/,\d{3}$/.test(text) ? text.replace(",", ".") : text;
  const readings: unknown[] = [
    ...(/^(none|null)$/i.test(text) ? [null] : []),
    ...(isNumber(decimal) ? [Number(decimal)] : []),
    ...(percent ? [Number(percent) / 100] : []),
    ...(arrow && rule.expected.includes("Arrow") ? [`Arrow${inWords(arrow.toLowerCase())}`] : []),
    ...(hour ? [Number(hour) + Number(minute) / 60] : []),
    ...(min ? [{ min: Number(min), max: Number(max) }] : []),
    ...(min && length > 0 && length <= 20
      ? [Array.from({ length }, (_, at) => Number(min) + at)]
      : []),
    ...(kind === "any" && parts.every(isNumber) ? [parts.map(Number)] : []),
    ...(kind === "any" && pairs.every((pair) => pair.length === 2)
      ? [Object.fromEntries(pairs)]
      : []),
    text,
    // An entry of a list may have spaces, if commas part them.
    ...(/[,;]/.test(text) ? [text.split(/\s*[,;]\s*/).filter(Boolean)] : []),
    parts,
  ];
  try {
    // The manual writes an object as JavaScript does, with no quotes around its names.
    const json = text.replace(/"(?:[^"\\]|\\.)*"|([\p{L}_][\p{L}\d_]*)(?=\s*:)/gu, (part, name) =>
      name ? `"${name}"` : part,
    );
    return /^[[{]/.test(text) ? [JSON.parse(json), ...readings] : readings;
  } catch {
    return readings;
  }
}

/** "15 words" as "15" in a box for words, and "2 days" as "48" in a box for hours. */
function withoutUnit(text: string, unit?: string): string {
  const [, number, word] = /^([\d.]+) *([a-z]+?)s?$/i.exec(text) ?? [];
  if (!unit || !word) return text;
  if (unit.startsWith(word.toLowerCase())) return number;
  const hours = { day: 24, week: 168 }[word.toLowerCase()];
  return unit === "hours" && hours ? String(hours * Number(number)) : text;
}

/** The first reading that the option accepts. If there is none, the likeliest, so that the task's own error is shown. */
export function fromText(text: string, rule: Rule & Pick<FormOption, "suffix">): unknown {
  const typed = withoutUnit(text.trim(), rule.suffix);
  if (!typed) return undefined;
  // It stays a text, which the option refuses.
  if (rule.unit && lacksUnit(typed)) return typed;
  const readings = readingsOf(rule.unit ? inMilliseconds(typed) : typed, rule);
  const fits = (value: unknown): boolean => {
    try {
      checkOptions("", rule, value);
      return true;
    } catch {
      return false;
    }
  };
  return readings[Math.max(0, readings.findIndex(fits))];
}

/** What an option's box shows for its value. */
export function toText(value: unknown, rule: Rule): string {
  const inner = (part: unknown): string => toText(part, rule);
  if (value === undefined) return "";
  if (value === null) return "none";
  if (typeof value === "number") {
    const minutes = Math.round(value * 60);
    const time = `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
    if (isHour(rule) && minutes % 60 > 0 && fromText(time, rule) === value) return time;
    return rule.unit ? timeInWords(value) : String(value);
  }
  if (Array.isArray(value) && value.every((each) => typeof each !== "object" && !/[,;]/.test(each)))
    return value.join(", ");
  if (isRecord(value) && Object.keys(value).join() === "min,max")
    return `${inner(value.min)} to ${inner(value.max)}`;
  const isPlain = (each: unknown): boolean => typeof each === "string" && !/[,;:]/.test(each);
  if (isRecord(value) && Object.entries(value).flat().every(isPlain))
    return Object.entries(value)
      .map((entry) => entry.join(": "))
      .join(", ");
  if (typeof value === "object") return JSON.stringify(value);
  return rule.expected.includes("Arrow")
    ? String(value).replace(/^Arrow(\w+)$/, "$1 arrow")
    : String(value);
}

/** An option's value as a reader is told it. Without a value, what the task then does. */
export function valueInWords(option: FormOption, given?: unknown): string {
  const { inner, names, empty } = option;
  if (given === undefined && (empty !== undefined || option.default === undefined))
    return empty ?? "none";
  const value = given === undefined ? option.default : given;
  function partsInWords(parts: unknown): string {
    const { name, ...others } = isRecord(parts) ? parts : ({} as Record<string, unknown>);
    const words = Object.entries(others).flatMap(([own, part]) => {
      if (!inner?.[own]) return [];
      const label = inner[own].label.toLowerCase();
      return part === true ? label : `${label}: ${valueInWords(inner[own], part)}`;
    });
    return name ? `“${name}” (${words.join(", ")})`.replace(" ()", "") : words.join(", ");
  }
  if (typeof value !== "object" && names?.[String(value)]) return names[String(value)]!;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!inner || !value || typeof value !== "object") return toText(value, option);
  if (Array.isArray(value)) return value.map(partsInWords).join(", then ");
  if (!option.named) return partsInWords(value);
  return Object.entries(value)
    .map(([name, parts]) => partsInWords({ ...(parts as object), name }))
    .join(", ");
}
