import { indented, type StudyDesign } from "./designs";
import type { Host } from "./hosts";
import type { RecruiterSetup } from "./recruiters";

/** `serve` answers this path with a script of its own. */
export const PILOT_SCRIPT = "vendor/pilot.js";

export const pilotScript = `// Opened from disk, the study downloads its data. "jspsych-memory serve" replaces this script with
// one that saves to its data folder. On any other server, \`pilot\` is undefined.
window.pilot = location.protocol === "file:" ? jsPsychMemoryStudy.download() : undefined;
`;

export function indexPage(scripts: string[]): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Memory study</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="vendor/jspsych.css" />
    <style>
      /* jsPsych's own buttons are small for a finger. */
      .jspsych-btn { min-height: 48px; font-size: 17px; }
      input[type="radio"] { width: 24px; height: 24px; }
    </style>
${scripts.map((script) => `    <script src="${script}"></script>`).join("\n")}
  </head>
  <body>
    <noscript>This study needs JavaScript.</noscript>
    <script>
      // A mistake in study.js would otherwise leave a blank page. So would a browser that cannot
      // even read the scripts, which is why this one is written in the old style.
      function showError(error) {
        var line = /\\/study\\.js$/.test(error.filename) ? ", line " + error.lineno : "";
        document.body.textContent = Object.hasOwn
          ? "study.js" + line + ": " + error.message
          : "This browser is too old for the study. Please open the link in an up-to-date Chrome, " +
            "Edge, Firefox or Safari. If you cannot, return your submission: you have not begun.";
      }
      addEventListener("error", showError);
    </script>
    <script src="study.js"></script>
    <script>
      removeEventListener("error", showError);
    </script>
  </body>
</html>
`;
}

export function studyScript(
  host: Host,
  design: StudyDesign,
  recruiter: RecruiterSetup,
  seed: string,
): string {
  const options = [
    `// HTML. Someone who declines leaves no data.
consent: "<h1>A study of memory</h1><p>YOUR CONSENT FORM</p>",`,
    design.options,
    `// With a participant's id, this decides their sequences and task order.
seed: "${seed}",`,
    `// \`pilot\` is set while you try the study on your own computer, and keeps the data there.
save: pilot ?? ${host.destination},`,
    recruiter.options,
  ];
  return `// This is the only file you need to edit. Replace everything that starts with YOUR.
const jsPsych = initJsPsych();
const study = jsPsychMemoryStudy;
${design.above ? `${design.above}\n` : ""}
jsPsych.run([
  study.createTimeline(jsPsych, {
${indented(options.filter(Boolean).join("\n\n"), 4)}
  }),
]);
`;
}

/** A script, because a page that is opened from disk cannot read a CSV file. */
export function picturesScript(rows: string[]): string {
  return `// These model-drawn pictures are examples, and not a validated set. Put yours in the folder
// "pictures", and paste your spreadsheet between the two backticks.
const pictures = \`
${rows.join("\n")}
\`;
`;
}
