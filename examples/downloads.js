// The last page of each example. A real study saves its data instead: see docs/running/study.md.
window.offerDownloads = (data, text = { title: "Finished", link: "All examples" }) => {
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const buttons = ["csv", "json"].map((format) =>
    element("button", {
      className: "jspsych-btn",
      style: "min-height: 48px; margin: 8px; font-size: 1em",
      textContent: `↓ ${format.toUpperCase()}`,
      onclick: () => data.localSave(format, `jspsych-memory.${format}`),
    }),
  );
  const back = element("p");
  back.append(element("a", { href: "index.html", textContent: text.link }));
  document
    .querySelector("#jspsych-content")
    .append(element("h1", { textContent: text.title }), ...buttons, back);
};
