// Writes values as a person would type them. Only a `Code` is written as it is, so a researcher's text stays text.
import { html, isRecord } from "@jspsych-memory/core";

export class Code {
  constructor(readonly source: string) {}
}

const WIDTH = 100;
const isName = (name: string): boolean => /^(?!__proto__$)[a-z_]\w*$/i.test(name);

export const indented = (text: string, spaces = 2): string =>
  text.replace(/^(?=.)/gm, " ".repeat(spaces));

/** On one line where that fits. */
export function enclosed(open: string, parts: string[], close: string): string {
  const gap = open === "{" && parts.length > 0 ? " " : "";
  const line = open + gap + parts.join(", ") + gap + close;
  if (line.length <= WIDTH && !line.includes("\n")) return line;
  if (open === "[" && parts.length === 1 && parts[0].startsWith("{")) return `[${parts[0]}]`;
  // The short entries of an object share their lines.
  const lines = parts.reduce((sofar: string[], part) => {
    const joined = `${sofar.at(-1)} ${part},`;
    const fits =
      open === "{" && sofar.length > 0 && joined.length <= WIDTH && !joined.includes("\n");
    return fits ? [...sofar.slice(0, -1), joined] : [...sofar, `${part},`];
  }, []);
  return `${open}\n${indented(lines.join("\n"))}\n${close}`;
}

export function entry(name: string, value: unknown): string {
  const source = literal(value);
  return source === name ? name : `${isName(name) ? name : `[${JSON.stringify(name)}]`}: ${source}`;
}

export function literal(value: unknown): string {
  if (value instanceof Code) return value.source;
  if (Array.isArray(value)) return enclosed("[", value.map(literal), "]");
  if (!isRecord(value)) return JSON.stringify(value ?? null).replace(/[\u2028\u2029]/g, " ");
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return enclosed(
    "{",
    given.map(([name, each]) => entry(name, each)),
    "}",
  );
}

export const property = (name: string): string =>
  isName(name) ? `.${name}` : `[${literal(name)}]`;

/** Between backticks, where lines can be pasted. */
export function block(text: string): Code {
  return new Code(`\`\n${text.replace(/[\\`]|\$\{/g, "\\$&")}\n\``);
}

/** Quotes need no escaping between tags, and are easier to read without. */
export const escaped = (text: string): string =>
  html`${text}`.markup.replaceAll("&#39;", "'").replaceAll("&#34;", '"');

/** Plain text as HTML, with a paragraph for each line. */
export function asHtml(text: string, hasHeading = false): Code {
  const parts = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line, at, all) => {
      const tag = hasHeading && at === 0 && all.length > 1 ? "h1" : "p";
      return `<${tag}>${escaped(line)}</${tag}>`;
    });
  const whole = literal(parts.join(""));
  return new Code(whole.length <= WIDTH ? whole : parts.map(literal).join(" +\n  "));
}
