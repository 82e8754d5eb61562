// A form for any options, made from their declarations.
import type { Options, Problem } from "@jspsych-memory/builder";
import { type Declared, isRecord } from "@jspsych-memory/core";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import {
  button,
  choice,
  type Field,
  inWords,
  notes,
  textBox,
  tick,
  type View,
} from "../common/controls";
// Written by `npm run reference`, from the options' doc comments.
import helpTexts from "./option-help.json";
import { asText, fromText } from "./typed-values";

export interface Form {
  /** Leads the ids of its fields. */
  id: string;
  /** A task's name, or `study`, and then any path within its options. */
  helpKey: string;
  problem?: Problem;
  change(edit: () => unknown): void;
}

type Option = Declared[string];

const HELP: Record<string, { meaning: string; default?: string } | undefined> = helpTexts;

/** Code, and what the builder sets in its own way. */
const LEFT_OUT = [
  "text",
  "lang",
  "language",
  "extensions",
  "turn",
  "remember_level",
  "exclude_words",
  "words",
  "images",
  "sounds",
  "parameter",
];

export const formNames = (declared: Declared): string[] =>
  Object.keys(declared).filter(
    (name) => declared[name].kind !== "function" && !LEFT_OUT.includes(name),
  );

const shown = (value: unknown): string =>
  typeof value === "boolean" ? (value ? "yes" : "no") : asText(value);

function partsForm(
  form: Form,
  path: string,
  parts: Declared,
  value: unknown,
  set: (value: Options | undefined) => void,
): unknown {
  const own = isRecord(value) ? value : {};
  return formNames(parts).map((name) =>
    field(form, `${path}.${name}`, parts[name], own[name], (part) => {
      if (part === undefined) delete own[name];
      else own[name] = part;
      set(Object.keys(own).length > 0 ? own : undefined);
    }),
  );
}

function listForm(
  form: Form,
  path: string,
  { label }: Field,
  parts: Declared,
  value: unknown,
  set: (value: unknown) => void,
): View {
  const rows: Options[] = Array.isArray(value) ? value : [];
  const rowView = (
    row: Options,
    at: number,
  ): View => html`<fieldset class="inner grid"><legend>${label} ${at + 1}</legend>
    ${partsForm(form, `${path}.${at}`, parts, row, () => set(rows))}
    <p>${button("Remove", () => set(rows.length > 1 ? rows.filter((each) => each !== row) : undefined), { name: `Remove ${label} ${at + 1}` })}</p></fieldset>`;
  return html`${repeat(rows, (row) => row, rowView)}<p>${button("Add a row", () => set([...rows, {}]), { name: `Add a row to ${label}` })}</p>`;
}

function field(
  form: Form,
  path: string,
  option: Option,
  value: unknown,
  set: (value: unknown) => void,
): View {
  const help = HELP[`${form.helpKey}.${path}`];
  const own: Field = {
    id: `${form.id}-${path}`,
    label: inWords(path.split(".").at(-1)!),
    help: help?.meaning,
    error: form.problem?.option === path ? form.problem.text : undefined,
  };
  const usual =
    option.default === undefined ? help?.default?.replace(/[`"]/g, "") : shown(option.default);
  const parts = option.parts ?? option.entries;
  const group = (content: unknown): View =>
    html`<fieldset class="inner wide"><legend>${own.label}</legend>${notes(own)}${content}</fieldset>`;

  if (parts && option.kind === "any") {
    const isOn = Boolean(value ?? option.default);
    const plain = (wanted: boolean): boolean | undefined =>
      wanted === option.default ? undefined : wanted;
    return html`<div class="wide">${tick({ ...own, help: own.help?.replace(/: `true`.*/, ".") }, isOn, (wanted) => set(plain(wanted)))}${
      isOn
        ? html`<details class="inner" ?open=${form.problem?.option?.startsWith(`${path}.`) || isRecord(value)}><summary>Settings of ${own.label.toLowerCase()}</summary><div class="grid">${partsForm(form, path, parts, value, (given) => set(given ?? plain(true)))}</div></details>`
        : nothing
    }</div>`;
  }
  if (parts)
    return group(html`<div class="grid">${partsForm(form, path, parts, value, set)}</div>`);
  if (option.item?.parts) return group(listForm(form, path, own, option.item.parts, value, set));
  if (option.kind === "boolean" && option.default !== undefined)
    return tick(own, Boolean(value ?? option.default), (isOn) =>
      set(isOn === option.default ? undefined : isOn),
    );
  const values = option.kind === "boolean" ? [true, false] : option.values;
  if (!values)
    return textBox({ ...own, placeholder: usual }, asText(value), (text) =>
      set(fromText(text, option)),
    );
  const others = values
    .filter((each) => each !== option.default)
    .map((each) => [each, shown(each)] as const);
  return choice(
    own,
    [
      [undefined, option.default === undefined ? `default${usual ? `: ${usual}` : ""}` : usual!],
      ...others,
    ],
    value,
    set,
  );
}

export function optionFields(
  form: Form,
  declared: Declared,
  names: string[],
  options: Options,
): View {
  const fields = names.map((name) =>
    field(form, name, declared[name], options[name], (value) =>
      form.change(() => (value === undefined ? delete options[name] : (options[name] = value))),
    ),
  );
  return html`<div class="grid">${fields}</div>`;
}
