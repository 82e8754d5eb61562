import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

import { readPool } from "@jspsych-memory/analysis";
import { randomId } from "@jspsych-memory/core";

import { writeNewFiles } from "../files/output";
import type { StudyDesign } from "./designs";
import { HOSTS } from "./hosts";
import { RECRUITERS, type RecruiterSetup } from "./recruiters";
import { indexPage, picturesScript, PILOT_SCRIPT, pilotScript, studyScript } from "./templates";

const SURVEYS = ["plugin-survey-likert", "plugin-survey-text", "plugin-survey-multi-choice"];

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

/** The first of each example pair. Two in three are targets. */
function examplePictures(): Record<string, string> {
  const items = readPool(built("../../../examples/pictures/pictures.csv")) as Record<
    string,
    string
  >[];
  const rows = items.map(
    ({ stimulus, kind }, at) => `${stimulus},${at % 3 ? "target" : "filler"},${kind}`,
  );
  return {
    ...Object.fromEntries(
      items.map(({ stimulus }) => [stimulus, built(`../../../examples/${stimulus}`)]),
    ),
    "pictures.js": picturesScript(["stimulus,role,kind", ...rows]),
  };
}

/** The folder is not `lib/`, which Pavlovia needs for itself. */
function filesOf(
  hostName: string,
  design: StudyDesign,
  recruiter: RecruiterSetup,
): Record<string, string> {
  const host = HOSTS[hostName];
  const ours = ["shared", ...design.tasks, "study"];
  const scripts = {
    "vendor/jspsych.js": browserBuildOf("jspsych"),
    ...Object.fromEntries(
      SURVEYS.map((name) => [`vendor/${name}.js`, browserBuildOf(`@jspsych/${name}`)]),
    ),
    "vendor/memory.js": ours.map((name) => built(`vendor/${name}.js`)).join("\n"),
    [PILOT_SCRIPT]: pilotScript,
  };
  return {
    "index.html": indexPage([
      ...(host.scripts ?? []),
      ...Object.keys(scripts),
      ...(design.hasPictures ? ["pictures.js"] : []),
    ]),
    "study.js": studyScript(host, design, recruiter, randomId()),
    ...(design.hasPictures && examplePictures()),
    "vendor/jspsych.css": readFileSync(resolve("jspsych/css/jspsych.css"), "utf8"),
    "vendor/LICENSES.txt": `jsPsych and its plugins are under the MIT licence: https://www.jspsych.org\n\n${built("../../../dist/LICENSES.txt")}`,
    ...scripts,
  };
}

export async function init(
  dir: string,
  hostName: string,
  design: StudyDesign,
  recruiterName = design.recruiter ?? "prolific",
): Promise<void> {
  const recruiter = RECRUITERS[recruiterName];
  const query = [...(design.query ?? []), ...recruiter.query].join("&");
  const files = Object.entries(filesOf(hostName, design, recruiter)).map(([name, text]) => [
    name,
    [text],
  ]);
  await writeNewFiles(dir, Object.fromEntries(files));

  const host = HOSTS[hostName];
  const typed = /^[\w./-]+$/.test(dir) ? dir : `'${dir}'`;
  console.log(`Wrote a study to ${dir}. Next:

1. Put your consent form${recruiter.needs} in ${path.join(dir, "study.js")}.
2. Pilot it: jspsych-memory serve ${typed}
3. ${host.deploy(typed)}
4. Play one live run to the end, and check that its data arrived.
5. ${recruiter.handOver}:

   ${host.address}${query && `?${query}`}`);
}
