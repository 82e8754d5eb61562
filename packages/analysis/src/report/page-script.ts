// The script in the report: its table of people, and its life inside Analyse.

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
// Inside Analyse, files that are dragged over the report are meant for that page.
if (parent !== window) for (const type of ["dragenter", "dragover", "drop"]) addEventListener(type, (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  if (type !== "drop") return;
  const hasFolder = [...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  parent.postMessage({ dropped: [...event.dataTransfer.files], hasFolder }, "*");
});
// Inside another page's frame, a link would otherwise load that page.
for (const link of document.querySelectorAll('a[href^="#"]')) link.onclick = () => {
  const section = document.querySelector(link.getAttribute("href"));
  section.tabIndex = -1;
  section.focus({ preventScroll: true });
  section.scrollIntoView();
  return false;
};
`;
