import { writeFileSync } from "node:fs";

import { ROOT } from "./frame.js";
import { writeSite, zipOf } from "./site.js";

writeFileSync(`${ROOT}jspsych-memory-site.zip`, await zipOf(writeSite(), "jspsych-memory/"));
console.log("Wrote the folder site, and jspsych-memory-site.zip. Open site/index.html.");
