// The form controls of both pages. lit-html writes every value as text.
import { html, nothing, type TemplateResult } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { live } from "lit-html/directives/live.js";

import { type ChosenFile, takeFiles } from "./files";

export type Markup = TemplateResult | typeof nothing;

export interface Field {
  id: string;
  label: string;
  help?: string;
  error?: string;
  warning?: string;
}

/** Shows `code` in a help text as code. */
function withCode(text: string): unknown[] {
  return text
    .replace(/(?<!`)\[(.+?)\]\(.+?\)/g, "$1")
    .split("`")
    .map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
}

export function errorNote(text: string | undefined, id?: string): Markup {
  return text ? html`<p class="error" id=${id ?? nothing} role="alert">${text}</p>` : nothing;
}

export function notes({ id, help, error, warning }: Field): Markup {
  return html`<div id="${id}-notes">
    ${help ? html`<p class="help">${withCode(help)}</p>` : nothing} ${errorNote(error)}
    ${warning ? html`<p class="warning">${warning}</p>` : nothing}
  </div>`;
}

const framed = (field: Field, control: Markup): Markup =>
  html`<div class="field">
    <label for=${field.id}>${field.label}</label>${control}${notes(field)}
  </div>`;

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** The box in which the researcher is typing, while the page is drawn for that. */
let typedIn: EventTarget | null = null;

/** Writes a value into its box when anything but the box's own typing has changed it. */
const following = directive(
  class extends Directive {
    private last?: string;

    render(value: string): string {
      return value;
    }

    override update({ element }: ElementPart, [value]: [string]): void {
      if (element !== typedIn && value !== this.last) (element as HTMLInputElement).value = value;
      this.last = value;
    }
  },
);

/** A text box. It keeps what is typed until it is left, and then shows `value`. `set` must draw the page. */
export function textBox(
  field: Field & { placeholder?: string; rows?: number; suffix?: string },
  value: string,
  set: (text: string) => void,
): Markup {
  const { id, error, placeholder = "", rows, suffix } = field;
  function onInput(event: Event): void {
    typedIn = event.target;
    try {
      set(valueOf(event));
    } finally {
      typedIn = null;
    }
  }
  function onBlur({ target }: Event): void {
    // Someone who goes to another window, to copy the next line, has not left the box.
    if (target !== document.activeElement) (target as HTMLInputElement).value = value;
  }
  return framed(
    field,
    rows
      ? html`<textarea
          id=${id}
          rows=${rows}
          dir="auto"
          placeholder=${placeholder}
          aria-describedby="${id}-notes"
          aria-invalid=${Boolean(error)}
          ${following(value)}
          @blur=${onBlur}
          @input=${onInput}
        ></textarea>`
      : html`<span class="box"
          ><input
            id=${id}
            dir="auto"
            autocomplete="off"
            placeholder=${placeholder}
            aria-describedby="${id}-notes"
            aria-invalid=${Boolean(error)}
            ${following(value)}
            @blur=${onBlur}
            @input=${onInput}
          />${suffix ? html`<span class="help">${suffix}</span>` : nothing}</span
        >`,
  );
}

/** A list, with one entry on each line, unless `read` finds them otherwise. */
export function linesBox(
  field: Field & { rows?: number },
  lines: string[],
  set: (lines: string[]) => void,
  read = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []),
): Markup {
  return textBox({ rows: 3, ...field }, lines.join("\n"), (text) => set(read(text)));
}

export function dropdown<Value>(
  field: Field,
  choices: (readonly [Value, string])[],
  value: Value,
  set: (value: Value) => void,
): Markup {
  const { id, error } = field;
  const isChosen = (each: Value): boolean => JSON.stringify(each) === JSON.stringify(value);
  return framed(
    field,
    html`<select
      id=${id}
      aria-describedby="${id}-notes"
      aria-invalid=${Boolean(error)}
      @change=${(event: Event) => set(choices[Number(valueOf(event))][0])}
    >
      ${choices.map(
        ([each, label], at) =>
          html`<option value=${at} .selected=${live(isChosen(each))}>${label}</option>`,
      )}
    </select>`,
  );
}

export function checkbox(field: Field, isOn: boolean, set: (isOn: boolean) => void): Markup {
  return html`<div class="field tick">
    <label
      ><input
        type="checkbox"
        id=${field.id}
        aria-describedby="${field.id}-notes"
        .checked=${live(isOn)}
        @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}
      />${field.label}</label
    >${notes(field)}
  </div>`;
}

/** `isOnce` ignores the second click of a double click, which would land on the next entry's button. */
export function button(
  label: string,
  onClick: () => unknown,
  { kind = "", name = "", isOff = false, isOnce = false } = {},
): Markup {
  return html`<button
    type="button"
    class=${kind}
    aria-label=${name || nothing}
    ?disabled=${isOff}
    @click=${({ detail }: MouseEvent) => (isOnce && detail > 1) || onClick()}
  >
    ${label}
  </button>`;
}

export function filePicker(
  label: string,
  take: (files: ChosenFile[]) => unknown,
  { accept = "", isFolder = false, isSingle = false, name = "" } = {},
): Markup {
  return html`<label class="button"
    >${label}<input
      type="file"
      class="unseen"
      aria-label=${name || nothing}
      accept=${accept || nothing}
      ?multiple=${!isSingle}
      ?webkitdirectory=${isFolder}
      @change=${(event: Event) => take(takeFiles(event.target as HTMLInputElement))}
  /></label>`;
}

/** One entry of a list, with a button that removes it. */
export function removable(legend: string, content: unknown, onRemove: () => unknown): Markup {
  return html`<fieldset class="inner">
    <legend>${legend}</legend>
    ${content}
    <p>${button("Remove", onRemove, { name: `Remove ${legend}`, isOnce: true })}</p>
  </fieldset>`;
}
