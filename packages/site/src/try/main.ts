// The Try page's choice of language, and its links for a class.
const language = document.querySelector<HTMLSelectElement>("#lang")!;

function follow(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-task]"))
    link.search = `task=${link.dataset.task}${language.value === "en" ? "" : `&lang=${language.value}`}`;
}

for (const button of document.querySelectorAll<HTMLButtonElement>("button[data-task]")) {
  button.onclick = async () => {
    const { href } = document.querySelector<HTMLAnchorElement>(
      `a[data-task="${button.dataset.task}"]`,
    )!;
    const isCopied = await navigator.clipboard?.writeText(href).then(
      () => true,
      () => false,
    );
    const limit =
      location.protocol === "file:"
        ? " It works only on this computer. For a class, put this folder on a web server, or send them the folder."
        : "";
    button.closest("li")!.querySelector("[role=status]")!.textContent =
      `${isCopied ? "Copied: " : ""}${href}${limit}`;
  };
}
language.onchange = follow;
addEventListener("pageshow", follow);

export {};
