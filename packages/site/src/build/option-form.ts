// A form for any options, made from their declarations.
import {
  asText,
  type Options,
  type Problem,
  setAside,
  takeBack,
  type TaskStep,
} from "@jspsych-memory/builder";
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
import { fromText } from "./typed-values";
import type { Workspace } from "./workspace";

export interface Form {
  /** Leads the ids of its fields. */
  id: string;
  /** A task's name, or `study`, and then any path within its options. */
  helpKey: string;
  workspace: Workspace;
  place: Problem["place"];
}

type Option = Declared[string];

const HELP: Record<string, { meaning: string; default?: string } | undefined> = helpTexts;

/** Code, and what the builder sets in its own way. */
const LEFT_OUT = ["text", "lang", "language", "extensions", "parameter"];

export const formNames = (declared: Declared): string[] =>
  Object.keys(declared).filter(
    (name) =>
      declared[name].kind !== "function" && !declared[name].pool && !LEFT_OUT.includes(name),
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
  const rowView = (row: Options, at: number): View =>
    html`<fieldset class="inner grid">
      <legend>${label} ${at + 1}</legend>
      ${partsForm(form, `${path}.${at}`, parts, row, () => set(rows))}
      <p>
        ${button(
          "Remove",
          () => set(rows.length > 1 ? rows.filter((each) => each !== row) : undefined),
          { name: `Remove ${label} ${at + 1}` },
        )}
      </p>
    </fieldset>`;
  return html`${repeat(rows, (row) => row, rowView)}
    <p>${button("Add a row", () => set([...rows, {}]), { name: `Add a row to ${label}` })}</p>`;
}

function field(
  form: Form,
  path: string,
  option: Option,
  value: unknown,
  set: (value: unknown) => void,
): View {
  const parts = option.parts ?? option.entries;
  const help = HELP[`${form.helpKey}.${path}`];
  const own: Field = {
    id: `${form.id}-${path}`,
    label: inWords(path.split(".").at(-1)!),
    help: help?.meaning,
    ...form.workspace.notesAt(form.place, path, Boolean(parts ?? option.item?.parts)),
  };
  const usual =
    option.default === undefined ? help?.default?.replace(/[`"]/g, "") : shown(option.default);
  const group = (content: unknown): View =>
    html`<fieldset class="inner wide">
      <legend>${own.label}</legend>
      ${notes(own)}${content}
    </fieldset>`;

  if (parts && option.kind === "any") {
    const isOn = Boolean(value ?? option.default);
    const plain = (wanted: boolean): boolean | undefined =>
      wanted === option.default ? undefined : wanted;
    const holder =
      typeof form.place === "string" ? form.workspace.blueprint! : (form.place as TaskStep);
    function turn(wanted: boolean): void {
      if (!wanted && isRecord(value)) setAside(holder, path, value);
      set((wanted && takeBack(holder, path)) || plain(wanted));
    }
    const hasError = form.workspace.notesAt(form.place, path).error !== undefined;
    return html`<div class="wide">
      ${tick({ ...own, help: own.help?.replace(/: `true`.*/, ".") }, isOn, turn)}${
        isOn
          ? html`<details class="inner" ?open=${hasError || isRecord(value)}>
              <summary>Settings of ${own.label.toLowerCase()}</summary>
              <div class="grid">
                ${partsForm(form, path, parts, value, (given) => set(given ?? plain(true)))}
              </div>
            </details>`
          : nothing
      }
    </div>`;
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
      form.workspace.change(() =>
        value === undefined ? delete options[name] : (options[name] = value),
      ),
    ),
  );
  return html`<div class="grid">${fields}</div>`;
}
