import { indented } from "./source";

/** `serve` answers this path with a script of its own. */
export const PILOT_SCRIPT = "vendor/pilot.js";

export const pilotScript = `// Opened from disk, the study downloads its data. "jspsych-memory serve" replaces this script with
// one that saves to its data folder. On any other server, \`pilot\` is undefined.
window.pilot = location.protocol === "file:" ? jsPsychMemoryStudy.download() : undefined;
`;

/** jsPsych's own buttons are small for a finger, and its text runs the width of the window. */
export const PAGE_STYLES = `.jspsych-btn { min-height: 48px; font-size: 17px; }
input[type="radio"] { width: 24px; height: 24px; }
.reading { max-width: min(36em, 95%) !important; font: 17px/1.45 system-ui, sans-serif; }
.reading p { text-align: start; unicode-bidi: plaintext; }`;

export function indexPage(scripts: string[], lang: string): string {
  return `<!doctype html>
<html lang="${lang}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Memory study</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="vendor/jspsych.css" />
    <style>
${indented(PAGE_STYLES, 6)}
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
