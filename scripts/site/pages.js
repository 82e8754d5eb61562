// The Try, Build and Analyse pages, and the one on which tasks are played.
import { createHash } from "node:crypto";

import { head, page, read } from "./frame.js";

const NO_SCRIPT = "<noscript><p>This page needs JavaScript.</p></noscript>";

export const scriptTags = (...files) =>
  files.map((file) => `<script src="${file}"></script>`).join("");

export const cardOf = (task) => ({
  ...JSON.parse(read(`packages/plugin-${task}/demo/card.json`)),
  picture: read(`packages/plugin-${task}/demo/card.svg`).replace(/ xmlns=".*?"/, ""),
});

export function tryPage(tasks, languages) {
  const cards = tasks.map(({ name, title }) => {
    const { about, minutes, picture } = cardOf(name);
    return /* HTML */ `<li class="card">
      ${picture}
      <h3>${title}</h3>
      <p>${about}</p>
      <p class="help">
        About ${minutes} minutes.
        <a href="manual/${name}.html" aria-label="Rules of ${title}">Rules</a>
      </p>
      <p class="row">
        <a
          class="button primary"
          data-task="${name}"
          href="play.html?task=${name}"
          aria-label="Play ${title}"
          >Play</a
        ><button type="button" data-task="${name}" aria-label="Copy link to ${title}">
          Copy link
        </button>
      </p>
      <p class="help" role="status"></p>
    </li>`;
  });
  const options = Object.entries(languages).map(
    ([code, name]) =>
      `<option value="${code}">${name}${code === "en" ? "" : " (model-translated)"}</option>`,
  );
  const content = /* HTML */ `<h1>Memory tasks for your study or your class</h1>
    <p class="lead">
      N-back, recognition and recall tasks for jsPsych that work on a computer or a phone. Try them,
      build a study from them, and turn its data into figures, all in your browser.
    </p>
    <div class="row ends" style="justify-content:space-between">
      <h2>Try a task</h2>
      <div class="field">
        <label for="lang">Language of the tasks</label
        ><select id="lang">
          ${options.join("")}
        </select>
      </div>
    </div>
    <ul class="tiles">
      ${cards.join("")}
    </ul>
    <h2>Then</h2>
    <ul class="tiles three">
      <li class="card">
        <h3>Teach with it</h3>
        <p>Send a task's link. Each student sees their results and gets a file to hand in.</p>
        <p class="row">
          <a class="button" href="manual/how-to.html#a-class-demonstration">How to run a class</a>
        </p>
      </li>
      <li class="card">
        <h3>Build a study</h3>
        <p>
          Your own stimuli, groups, sessions and language, for Pavlovia, JATOS, Prolific or SONA.
        </p>
        <p class="row"><a class="button" href="build.html">Build</a></p>
      </li>
      <li class="card">
        <h3>Analyse its data</h3>
        <p>
          From files to means, differences, reliability and figures. The data stays on your
          computer.
        </p>
        <p class="row"><a class="button" href="analyse.html">Analyse</a></p>
      </li>
    </ul>`;
  return page({ section: "Try", content, scripts: scriptTags("assets/try.js") });
}

export function buildPage() {
  const content = /* HTML */ `<h1>Build a study</h1>
    <p class="lead">
      Start from a classic design or a blank study, make it yours, and download it ready to run. New
      here? Follow the <a href="manual/tutorial.html">tutorial</a>.
    </p>
    ${NO_SCRIPT}
    <div id="app"></div>
    <dialog aria-label="Preview">
      <form method="dialog"><span>Preview. Nothing is sent.</span><button>Close</button></form>
      <div class="settings"></div>
    </dialog>`;
  return page({
    section: "Build",
    css: "build/build.css",
    content,
    scripts: scriptTags("assets/study-files.js", "assets/build.js"),
  });
}

/** The policy allows two scripts, this page's and the report's, and no request at all. */
export function analysePage(script, reportScript) {
  const hashes = [script, reportScript].map(
    (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
  );
  const policy =
    `default-src 'none'; script-src ${hashes.join(" ")}; worker-src blob:; ` +
    "style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'";
  const content = /* HTML */ `<h1>Analyse your data</h1>
    <p class="lead">
      Your files are read on this computer, and never leave it. Downloads from Pavlovia, JATOS and
      DataPipe work as they are.
    </p>
    ${NO_SCRIPT}
    <div id="app"></div>`;
  return page({ section: "Analyse", content, policy, scripts: `<script>${script}</script>` });
}

export function playPage(vendorScripts, globals, studyStyles) {
  const plugins = Object.entries(globals).map(
    ([name, global]) =>
      `"${name}": { plugin: ${global}, options: ${JSON.stringify(cardOf(name).options)} }`,
  );
  const styles = studyStyles + read("packages/site/src/play/hand-in.css");
  return `${head("Play")}<link rel="stylesheet" href="vendor/jspsych-light.css"><style>${styles}</style></head>
<body>${NO_SCRIPT}${scriptTags(...vendorScripts)}
<script>const demos = { ${plugins.join(", ")} };</script>${scriptTags("assets/play.js")}</body></html>
`;
}
