// The report's styles, and the script of its table of people.

export const STYLES = `
body{max-width:960px;margin:2em auto;padding:0 16px;font:16px/1.5 system-ui,sans-serif;color:#1b2430;background:#fff;overflow-wrap:break-word}
a{color:#1f56c4}
h2{margin:1.8em 0 .4em;padding-top:.6em;border-top:2px solid #1b2430}
h3{margin:1.4em 0 .2em;font-size:1.1em}
h2,h3{break-after:avoid}
li{margin:.3em 0}
.notice{padding:.6em 1em;border-left:4px solid #b45309;background:#fdf3e7}
.aside,figcaption,.reference{font-size:.9em;color:#55606e}
.figures{display:flex;flex-wrap:wrap;justify-content:center;gap:8px 28px}
figure{flex:0 1 440px;margin:.6em 0;break-inside:avoid}
figcaption b{color:#1b2430}
svg{width:100%;height:auto}
.table{overflow-x:auto;margin:.5em 0 1em}
table{width:100%;border-collapse:collapse;font-size:.94em;font-variant-numeric:tabular-nums}
th,td{padding:4px 8px;border-bottom:1px solid #d8dde4;text-align:right;vertical-align:top}
tr{break-inside:avoid}
th:first-child,.prose th,.prose td{text-align:left}
tbody th{font-weight:400}
input{padding:8px;font:inherit;border:1px solid #838d9b;border-radius:6px}
th button{min-height:32px;padding:0;font:inherit;color:inherit;text-align:inherit;background:none;border:0;cursor:pointer}
th button:after{content:" ↕";color:#55606e}
[aria-sort=ascending] button:after{content:" ↑"}
[aria-sort=descending] button:after{content:" ↓"}
.people td[data-value]{white-space:nowrap}
.people tbody th{overflow-wrap:anywhere}
.paper{display:none}
@media screen{.people{max-height:32em;overflow:auto}.people thead{position:sticky;top:0;background:#fff}tr[hidden]{display:none!important}}
@media screen and (max-width:640px){
table,tbody,thead{display:block}
ul{padding-left:1.1em}
.table:not(.people) thead th+th{display:none}
tr{display:flex;flex-wrap:wrap;gap:0 14px;padding:6px 0;border-bottom:1px solid #d8dde4}
th,td{padding:0;border:0;text-align:left}
tbody th{width:100%;font-weight:600}
td:empty{display:none}
td[data-label]:before{content:attr(data-label) ": ";color:#55606e}
}
@media print{
body{max-width:none;margin:0;padding:0;font-size:9.5pt;line-height:1.35}
a{color:inherit;text-decoration:none}
h2{margin-top:1em}
h3{margin-top:.8em}
th,td{padding:1px 6px}
.figures{gap:0 2%}
figure{flex-basis:32%}
figure:only-child{flex-basis:42%}
.table{overflow:visible}
.screen,th button:after,.long tbody tr:not(.noted){display:none}
.paper{display:block}
tr[hidden]{display:table-row}
}`;

export const SCRIPT = `
const body = document.querySelector(".people tbody");
const rows = [...body.rows];
const search = document.getElementById("search");
search.oninput = () => {
  const words = search.value.toLowerCase().split(" ");
  for (const row of rows) {
    const text = [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
  }
  document.getElementById("found").textContent = rows.filter((row) => !row.hidden).length + " of " + rows.length + " rows";
};
const { compare } = new Intl.Collator("en", { numeric: true });
const headings = [...document.querySelectorAll(".people thead th")];
headings.forEach((heading, at) => (heading.onclick = () => {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  rows.sort(({ cells: { [at]: a } }, { cells: { [at]: b } }) => !a.textContent - !b.textContent ||
    sign * ("value" in a.dataset ? a.dataset.value - b.dataset.value : compare(a.textContent, b.textContent)));
  body.textContent = "";
  for (const row of rows) body.append(row);
}));
// Inside another page's frame, a link would otherwise load that page.
for (const link of document.querySelectorAll('a[href^="#"]')) link.onclick = () => {
  const section = document.querySelector(link.getAttribute("href"));
  section.tabIndex = -1;
  section.focus({ preventScroll: true });
  section.scrollIntoView();
  return false;
};
`;
