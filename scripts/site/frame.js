// What every page of the site has around its content.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const read = (file) => readFileSync(ROOT + file, "utf8");

const PAGES = {
  Try: "index.html",
  Build: "build.html",
  Analyse: "analyse.html",
  Manual: "manual/index.html",
};
const { version } = JSON.parse(read("package.json"));

export const escape = (text) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function head(title, first = "") {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">${first}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)} · jspsych-memory</title><link rel="icon" href="data:,">`;
}

/** `up` leads from the page to the site's root. The styles are inside, so that Analyse asks for nothing. */
export function page({ section, title = section, content, scripts = "", up = "", policy, css }) {
  const styles = ["site.css", css ?? []].flat().map((file) => read(`packages/site/src/${file}`));
  const links = Object.entries(PAGES).map(
    ([name, file]) =>
      `<a href="${up}${file}"${name === section ? ' aria-current="page"' : ""}>${name}</a>`,
  );
  return `${head(title, policy && `<meta http-equiv="Content-Security-Policy" content="${policy}">`)}
<style>${styles.join("").replace(/\s*\n\s*/g, " ")}</style></head>
<body><header><div><b>jspsych-memory</b><nav aria-label="Site">${links.join("")}</nav></div></header>
<main>${content}</main>
<footer>Version ${version}. Free under the MIT licence, with <a href="${up}LICENSES.txt">these libraries</a>.</footer>
${scripts}</body></html>
`;
}
