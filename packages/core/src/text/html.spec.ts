import { html } from "./html";

it("drops a template's line breaks inside an element's edges, and keeps words apart", () => {
  const { markup } = html`<p>
    <b>A first phrase that is long enough for the line to be broken after it, ${"once\nmore"}</b>
    <input />
    ${"<"}
  </p>`;
  expect(markup).toMatch(/^<p><b>A first .* it, once\nmore<\/b> <input \/> &#60;<\/p>$/);
});
