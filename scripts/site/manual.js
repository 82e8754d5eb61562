// The manual's pages, from the Markdown in docs, in the order of its index.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { parseHTML } from "linkedom";
import MarkdownIt from "markdown-it";

import { MANUAL_PAGES } from "../manual-pages.js";
import { escape, page, read, ROOT } from "./frame.js";
import { scriptTags } from "./pages.js";

// The pages are our own, and have comments in HTML.
const markdown = new MarkdownIt({ html: true });

/** As GitHub makes them, so that one link serves both. */
export const anchorOf = (title) =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
/** The site has every page in one folder. */
const fileOf = (source) =>
  path.posix.basename(source).replace("README.md", "index.md").replace(".md", ".html");

/** `files` gains each file of the repository that the page links to. A link to a folder becomes plain text. */
function articleOf(source, files) {
  const { document } = parseHTML(
    `<article class="card">${markdown.render(read(source))}</article>`,
  );
  for (const heading of document.querySelectorAll("h1, h2, h3"))
    heading.id = anchorOf(heading.textContent);
  for (const wide of document.querySelectorAll("pre, table")) wide.setAttribute("tabindex", "0");
  // A long name would otherwise leave a phone no room for its meaning.
  for (const name of document.querySelectorAll("td code"))
    name.innerHTML = name.innerHTML.replace(/(?<=\w{5})_/g, "_<wbr>");
  for (const image of document.querySelectorAll("img"))
    image.setAttribute("src", `images/${path.posix.basename(image.getAttribute("src"))}`);
  for (const link of document.querySelectorAll("a")) {
    const href = link.getAttribute("href");
    if (/^(https:|#)/.test(href)) continue;
    const target = path.posix.join(path.posix.dirname(source), href);
    if (target.startsWith("docs/")) link.setAttribute("href", fileOf(target));
    else if (/\.(R|py|json|csv)$/.test(target)) {
      files[target] ??= read(target);
      link.setAttribute("href", `../${target}`);
    } else link.replaceWith(...link.childNodes);
  }
  return document.documentElement;
}

/** These name nearly everything, and so would come first for any question. */
const REFERENCE = /^(index|architecture|commands|data-dictionary|validation)\./;

function termsOf(file, article) {
  return [...article.querySelectorAll("tbody tr")].map((row) => {
    const [title, text] = [...row.children].map((cell) => cell.textContent);
    row.id = `term-${anchorOf(title)}`;
    return { href: `${file}#${row.id}`, page: "Glossary", title, text, kind: "term" };
  });
}

function sectionsOf(file, article) {
  if (file === "glossary.html") return termsOf(file, article);
  const sections = [];
  for (const part of article.children) {
    if (/^H[123]$/.test(part.tagName))
      sections.push({
        href: `${file}#${part.id}`,
        page: sections[0]?.page ?? part.textContent,
        title: part.textContent,
        text: "",
        kind: REFERENCE.test(file) ? "reference" : undefined,
      });
    else sections.at(-1).text += ` ${part.textContent.replace(/\s+/g, " ")}`;
  }
  return sections;
}

function navigation(index, file) {
  const parts = [...index.querySelectorAll("h2, li > a:first-child")].map((part) => {
    const href = part.getAttribute("href");
    return href
      ? `<li><a href="${href}"${href === file ? ' aria-current="page"' : ""}>${escape(part.textContent)}</a></li>`
      : `</ul><h2>${escape(part.textContent)}</h2><ul class="plain">`;
  });
  return `<nav aria-label="Manual">${parts.join("").slice("</ul>".length)}</ul></nav>`;
}

export function manualFiles() {
  const files = {};
  const articles = new Map(
    MANUAL_PAGES.map((source) => [fileOf(source), articleOf(source, files)]),
  );
  const sections = [...articles].flatMap(([file, article]) => sectionsOf(file, article));
  const search =
    '<div class="field" role="search"><label for="search">Search the manual</label>' +
    '<input id="search" type="search"></div><div id="found" aria-live="polite"></div>';
  for (const [file, article] of articles) {
    files[`manual/${file}`] = page({
      section: "Manual",
      title: article.querySelector("h1").textContent,
      content: `<div class="columns manual">${navigation(articles.get("index.html"), file)}<div>${search}${article.outerHTML}</div></div>`,
      scripts: scriptTags("../assets/manual-sections.js", "../assets/manual.js"),
      up: "../",
    });
  }
  for (const name of readdirSync(`${ROOT}docs/images`))
    files[`manual/images/${name}`] = readFileSync(`${ROOT}docs/images/${name}`);
  return {
    ...files,
    "assets/manual-sections.js": `const manualSections = ${JSON.stringify(sections)};`,
  };
}
