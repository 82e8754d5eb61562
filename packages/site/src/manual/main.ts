import { html, nothing, render } from "lit-html";
import MiniSearch from "minisearch";

interface Section {
  /** Its address. */
  id: string;
  page: string;
  title: string;
  text: string;
}

/** Set by assets/manual-sections.js. */
declare const manualSections: Section[];

const MOST_FOUND = 12;
const EXCERPT = 140;

let index: MiniSearch<Section> | undefined;

function excerptOf(text: string, term: string): string {
  const from = Math.max(0, text.toLowerCase().indexOf(term) - EXCERPT / 3);
  return `${from ? "…" : ""}${text.slice(from, from + EXCERPT)}…`;
}

document.querySelector<HTMLInputElement>("#search")!.oninput = ({ target }) => {
  if (!index)
    (index = new MiniSearch({
      fields: ["title", "page", "text"],
      storeFields: ["title", "page", "text"],
    })).addAll(manualSections);
  const query = (target as HTMLInputElement).value.trim();
  const found = index
    .search(query, { prefix: true, fuzzy: 0.15, combineWith: "AND", boost: { title: 3, page: 2 } })
    .slice(0, MOST_FOUND);
  const list = html`<ul class="plain">
    ${found.map(
      ({ id, page, title, text, terms }) =>
        html`<li>
          <a href=${id}>${page}${title === page ? "" : `: ${title}`}</a>
          <p class="help">${excerptOf(text, terms[0])}</p>
        </li>`,
    )}
  </ul>`;
  render(
    query ? (found.length > 0 ? list : html`<p>Nothing was found.</p>`) : nothing,
    document.querySelector<HTMLElement>("#found")!,
  );
};
