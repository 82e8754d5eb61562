// A form for any options, made from their declarations.
import {
  type FormOption,
  type FormOptions,
  fromText,
  type GivenOptions,
  offeredNames,
  type Problem,
  setAside,
  takeBack,
  type TaskStep,
  toText,
  valueInWords,
} from "@jspsych-memory/builder";
import { inWords, isRecord } from "@jspsych-memory/core";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import {
  button,
  checkbox,
  dropdown,
  errorNote,
  type Field,
  type Markup,
  notes,
  textBox,
} from "../common/controls";
import type { Workspace } from "./workspace";

export interface Form {
  /** The prefix of its fields' ids. */
  id: string;
  workspace: Workspace;
  place: Problem["place"];
  /** The only values that a field can have in this study, by its name. */
  choices?: Record<string, unknown[] | undefined>;
  /** The columns of the researcher's sheet, if it has any beside the stimuli. */
  properties?: string[];
  /** Given where the fields are those of one group or session. Their errors then stand below them all. */
  level?: string;
}

const LONGEST_PLACEHOLDER = 18;
/** A row with more parts shows its first, and those that were set when it was first drawn. The others are in a fold. */
const [MOST_PARTS, FIRST_PARTS] = [8, 5];
const partsInView = new WeakMap<object, string[]>();

const notesAt = (form: Form, path: string, hasParts?: boolean): Pick<Field, "error" | "warning"> =>
  form.level === undefined ? form.workspace.notesAt(form.place, path, hasParts) : {};

function partsForm(
  form: Form,
  path: string,
  parts: FormOptions,
  value: unknown,
  set: (value: GivenOptions | undefined) => void,
): unknown {
  const own = isRecord(value) ? value : {};
  const names = offeredNames(parts, own);
  const view = (name: string): Markup =>
    optionField(form, `${path}.${name}`, parts[name], own[name], (part) => {
      setOption(own, name, part);
      set(Object.keys(own).length > 0 ? own : undefined);
    });
  if (!partsInView.has(own)) partsInView.set(own, Object.keys(own));
  const isInView = (name: string, at: number): boolean =>
    partsInView.get(own)!.includes(name) ||
    (!parts[name].inner && (at < FIRST_PARTS || names.length <= MOST_PARTS));
  if (names.every(isInView)) return names.map(view);
  return html`${names.filter(isInView).map(view)}
    <details class="wide">
      <summary>More</summary>
      <div class="grid">${names.filter((name, at) => !isInView(name, at)).map(view)}</div>
    </details>`;
}

/** Whether each row was empty when it was first drawn, and so starts open. */
const wasEmpty = new WeakMap<object, boolean>();

/** A row folds into one line that says what it holds, so that a long procedure can be read at a glance. */
function rowFold(
  row: object,
  title: string,
  says: string,
  content: unknown,
  remove: () => void,
): Markup {
  if (!wasEmpty.has(row)) wasEmpty.set(row, Object.keys(row).length === 0);
  return html`<details class="inner entry" ?open=${wasEmpty.get(row)}>
    <summary>${says || title}</summary>
    <div class="grid">${content}</div>
    <p class="small">${button("Remove", remove, { name: `Remove ${title}`, isOnce: true })}</p>
  </details>`;
}

function listForm(
  form: Form,
  path: string,
  { label }: Field,
  option: FormOption,
  value: unknown,
  set: (value: unknown) => void,
): Markup {
  const rows: GivenOptions[] = Array.isArray(value) ? value : [];
  function rowView(row: GivenOptions, at: number): Markup {
    const fields = partsForm(form, `${path}.${at}`, option.inner!, row, () => set(rows));
    const { error } = notesAt(form, `${path}.${at}`, true);
    const remove = (): void =>
      set(rows.length > 1 ? rows.filter((each) => each !== row) : undefined);
    const says = inWords(valueInWords(option, [row]));
    return rowFold(row, `${label} ${at + 1}`, says, [fields, errorNote(error)], remove);
  }
  return html`${repeat(rows, (row) => row, rowView)}
    <p class="small">
      ${button("Add a row", () => set([...rows, {}]), { name: `Add a row to ${label}` })}
    </p>`;
}

/** For each object, the index of an entry whose typed name is taken. That name is not applied, or one entry would be lost. */
const clashes = new WeakMap<object, number>();

/** The form of an object whose names are the researcher's own. The object is changed in place, so that its boxes keep the focus. */
function namedForm(
  form: Form,
  path: string,
  { label }: Field,
  option: FormOption,
  value: unknown,
  set: (value: unknown) => void,
): Markup {
  const own = isRecord(value) ? value : {};
  const entries = Object.entries(own);
  function write(changed: [string, unknown][]): void {
    for (const name of Object.keys(own)) delete own[name];
    clashes.delete(own);
    set(changed.length > 0 ? Object.assign(own, Object.fromEntries(changed)) : undefined);
  }
  function rename(at: number, name: string): void {
    const isTaken =
      name === "__proto__" || entries.some(([other], place) => other === name && place !== at);
    if (!isTaken)
      return write(entries.map((entry, place) => (place === at ? [name, entry[1]] : entry)));
    clashes.set(own, at);
    form.workspace.show();
  }
  const parts = option.inner;
  function entryView([name, given]: [string, unknown], at: number): Markup {
    const change = (to: unknown): void =>
      set(Object.assign(own, { [name]: to ?? (parts ? given : "") }));
    const error =
      clashes.get(own) === at
        ? `That name is taken, so this one is still called "${name}".`
        : notesAt(form, `${path}.${name}`, true).error;
    const nameField = { id: `${form.id}-${path}.${name}-name`, label: "Name", error };
    const content = [
      textBox(nameField, name, (text) => rename(at, text.trim())),
      parts
        ? partsForm(form, `${path}.${name}`, parts, given, change)
        : optionField(
            form,
            `${path}.${name}`,
            { ...option.named!, label: "Value", isOffered: true },
            given,
            change,
          ),
    ];
    const remove = (): void => write(entries.filter((_, place) => place !== at));
    const says = valueInWords(option, { [name]: given });
    return rowFold(isRecord(given) ? given : {}, `${label} ${at + 1}`, says, content, remove);
  }
  let number = entries.length + 1;
  while (`name ${number}` in own) number++;
  return html`${repeat(entries, ([name, given]) => (parts ? given : name), entryView)}
    <p class="small">
      ${button("Add a row", () => write([...entries, [`name ${number}`, parts ? {} : ""]]), { name: `Add a row to ${label}` })}
    </p>`;
}

/** An option that is on or off, and has settings while it is on. */
function switchForm(
  form: Form,
  path: string,
  own: Field,
  option: FormOption,
  value: unknown,
  set: (value: unknown) => void,
): Markup {
  const isOn = Boolean(value ?? option.default);
  const plain = (wanted: boolean): boolean | undefined =>
    wanted === option.default ? undefined : wanted;
  const holder =
    typeof form.place === "string" ? form.workspace.blueprint! : (form.place as TaskStep);
  const name = form.level === undefined ? path : `${path} ${form.level}`;
  function turn(wanted: boolean): void {
    if (!wanted && isRecord(value)) setAside(holder, name, value);
    set((wanted && takeBack(holder, name)) || plain(wanted));
  }
  const hasError = notesAt(form, path).error !== undefined && own.error === undefined;
  const settings = (): Markup =>
    html`<details class="inner" ?open=${hasError}>
      <summary>Settings of “${option.label}”</summary>
      <div class="grid">
        ${partsForm(form, path, option.inner!, value, (given) => set(given ?? plain(true)))}
      </div>
    </details>`;
  return html`<div class="wide">${checkbox(own, isOn, turn)}${isOn ? settings() : nothing}</div>`;
}

/** A box, a tick or a menu for an option with no parts. */
function plainField(
  form: Form,
  name: string,
  own: Field,
  option: FormOption,
  value: unknown,
  set: (value: unknown) => void,
): Markup {
  const usual = valueInWords(option);
  if (option.kind === "boolean" && /^(yes|no|none)$/.test(usual))
    return checkbox(own, Boolean(value ?? usual === "yes"), (isOn) =>
      set(isOn === (usual === "yes") ? undefined : isOn),
    );
  const offered = option.namesProperty ? (form.properties ?? []) : option.values;
  const values = option.kind === "boolean" ? [true, false] : (form.choices?.[name] ?? offered);
  // A long default would be cut off in the box.
  const says =
    usual.length > LONGEST_PLACEHOLDER
      ? { help: own.help && `${own.help} If left empty: ${usual}.` }
      : { placeholder: usual === "none" ? "" : usual };
  if (!values)
    return textBox({ ...own, ...says, suffix: option.suffix }, toText(value, option), (text) =>
      set(fromText(text, option)),
    );
  // A value that is no longer on offer stays in view, beside its error.
  const others = [...new Set([...values, value])]
    .filter((each) => each !== undefined && valueInWords(option, each) !== usual)
    .map((each) => [each, valueInWords(option, each).replaceAll("_", " ")] as const);
  const unset = form.choices?.[name] ? "Any" : inWords(usual);
  return dropdown(own, [[undefined, unset], ...others], value, set);
}

/** The field of any option. `words` replace its label and help. */
export function optionField(
  form: Form,
  path: string,
  option: FormOption,
  value: unknown,
  set: (value: unknown) => void,
  words: Pick<Field, "label" | "help"> = option,
): Markup {
  const { inner, item, named, kind } = option;
  const own: Field = {
    id: `${form.id}-${path}`,
    label: words.label,
    help: words.help,
    ...notesAt(form, path, Boolean(inner ?? named)),
  };
  const group = (content: unknown): Markup =>
    html`<fieldset class="wide" id=${own.id} tabindex="-1">
      <legend>${own.label}</legend>
      ${notes(own)}${content}
    </fieldset>`;
  if (named) return group(namedForm(form, path, own, option, value, set));
  if (!inner) return plainField(form, path.split(".").at(-1)!, own, option, value, set);
  if (item) return group(listForm(form, path, own, option, value, set));
  if (kind === "any") return switchForm(form, path, own, option, value, set);
  return group(html`<div class="grid">${partsForm(form, path, inner, value, set)}</div>`);
}

export function setOption(options: GivenOptions, name: string, value: unknown): void {
  if (value === undefined) delete options[name];
  else options[name] = value;
}

export function optionFields(
  form: Form,
  declared: FormOptions,
  names: string[],
  options: GivenOptions,
): Markup {
  const fields = names.map((name) =>
    optionField(form, name, declared[name], options[name], (value) =>
      form.workspace.change(() => setOption(options, name, value)),
    ),
  );
  return html`<div class="grid">${fields}</div>`;
}
