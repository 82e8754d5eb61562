// Between an option's value and what a person types for it.
import { checkOptions, isRecord, type Rule } from "@jspsych-memory/core";

export function asText(value: unknown): string {
  if (value === undefined) return "";
  if (value === null) return "none";
  if (Array.isArray(value) && value.every((each) => typeof each !== "object"))
    return value.join(", ");
  if (isRecord(value) && Object.keys(value).join() === "min,max")
    return `${value.min} to ${value.max}`;
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

const isNumber = (text: string): boolean => /^-?(\d+\.?\d*|\.\d+)$/.test(text);

/** From the likeliest. */
function readingsOf(text: string, { kind }: Rule): unknown[] {
  const parts = text.split(/[,;\s]+/).filter(Boolean);
  const [, min, max] = /^(\d+) *(?:to|-|–) *(\d+)$/.exec(text) ?? [];
  const decimal = kind === "number" && !/,\d{3}$/.test(text) ? text.replace(",", ".") : text;
  const readings: unknown[] = [
    ...(/^(none|null)$/i.test(text) ? [null] : []),
    ...(isNumber(decimal) ? [Number(decimal)] : []),
    ...(min ? [{ min: Number(min), max: Number(max) }] : []),
    ...(kind === "any" && parts.every(isNumber) ? [parts.map(Number)] : []),
    text,
    parts,
  ];
  try {
    return /^[[{]/.test(text) ? [JSON.parse(text), ...readings] : readings;
  } catch {
    return readings;
  }
}

/** The first reading that the option takes. Failing that the likeliest, so that the task's own error is shown. */
export function fromText(typed: string, rule: Rule): unknown {
  if (!typed.trim()) return undefined;
  const readings = readingsOf(typed.trim(), rule);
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
