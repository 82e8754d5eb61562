import { type Content, html, type Html } from "@jspsych-memory/core";

const ROWS_SHOWN = 12;

/** The first cell of a row is its heading. A long table is folded away, so the page stays short. */
export function table(headings: string[], rows: Content[][]): Html {
  const body = rows.map(
    ([first, ...others]) =>
      html`<tr><th scope="row">${first}</th>${others.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  const whole = html`<div class="table" tabindex="0"><table><thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>`;
  return rows.length > ROWS_SHOWN
    ? html`<details><summary>Show all ${rows.length} rows</summary>${whole}</details>`
    : whole;
}

export function fixed(value: number | null | undefined, digits = 2): string {
  return value?.toFixed(digits).replace("-", "−") ?? "–";
}
