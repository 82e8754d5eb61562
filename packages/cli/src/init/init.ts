import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

import { randomId, type Task } from "@jspsych-memory/core";

import { writeNewFiles } from "../files/output";
import { HOSTS } from "./hosts";
import { indexPage, PILOT_SCRIPT, pilotScript, studyScript } from "./templates";

const SURVEYS = ["plugin-survey-likert", "plugin-survey-text", "plugin-survey-multi-choice"];
const PROLIFIC_QUERY =
  "?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}";

const { resolve } = createRequire(import.meta.url);

/** A file of our build, by its path from this command's own. */
function built(file: string): string {
  return readFileSync(new URL(file, import.meta.url), "utf8");
}

function browserBuildOf(name: string): string {
  const script = readFileSync(
    path.join(path.dirname(resolve(name)), "index.browser.min.js"),
    "utf8",
  );
  return script.replace(/^\/\/# sourceMappingURL=.*$/m, "");
}

/** The folder is not `lib/`, which Pavlovia needs for itself. */
function filesOf(hostName: string, tasks: Task[]): Record<string, string> {
  const host = HOSTS[hostName];
  const ours = ["shared", ...tasks.map(({ name }) => name), "study"];
  const scripts = {
    "vendor/jspsych.js": browserBuildOf("jspsych"),
    ...Object.fromEntries(
      SURVEYS.map((name) => [`vendor/${name}.js`, browserBuildOf(`@jspsych/${name}`)]),
    ),
    "vendor/memory.js": ours.map((name) => built(`vendor/${name}.js`)).join("\n"),
    [PILOT_SCRIPT]: pilotScript,
  };
  return {
    "index.html": indexPage([...(host.scripts ?? []), ...Object.keys(scripts)]),
    "study.js": studyScript(host, tasks, randomId()),
    "vendor/jspsych.css": readFileSync(resolve("jspsych/css/jspsych.css"), "utf8"),
    "vendor/LICENSES.txt": `jsPsych and its plugins are under the MIT licence: https://www.jspsych.org\n\n${built("../../../dist/LICENSES.txt")}`,
    ...scripts,
  };
}

export async function init(dir: string, hostName: string, tasks: Task[]): Promise<void> {
  const files = Object.entries(filesOf(hostName, tasks)).map(([name, text]) => [name, [text]]);
  await writeNewFiles(dir, Object.fromEntries(files));

  const host = HOSTS[hostName];
  const typed = /^[\w./-]+$/.test(dir) ? dir : `'${dir}'`;
  console.log(`Wrote a study to ${dir}. Next:

1. Put your consent form and Prolific codes in ${path.join(dir, "study.js")}.
2. Pilot it: jspsych-memory serve ${typed}
3. ${host.deploy(typed)}
4. Play one live run to the end, and check that its data arrived.
5. Give Prolific this study URL:

   ${host.address}${PROLIFIC_QUERY}`);
}
