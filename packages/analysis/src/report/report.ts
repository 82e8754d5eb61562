import { html, Html, plural } from "@jspsych-memory/core";

import { version } from "../../../../package.json";
import type { Notice } from "../notices";
import { occasionsOf } from "../score/occasions";
import type { Collected } from "../score/scorer";
import { taskNamed } from "../tasks";
import type { Detail } from "./detail";
import { flagSection, methodsSection, timingSection } from "./quality-sections";
import { taskSection } from "./task-section";

const STYLES = new Html(`
body{max-width:960px;margin:2em auto;padding:0 16px;font:16px/1.5 system-ui,sans-serif;color:#1b2430;overflow-wrap:break-word}
h2{margin-top:2em;padding-top:.6em;border-top:2px solid #1b2430}
h3{margin:1em 0 .2em;font-size:1em}
.notice{padding:.6em 1em;border-left:4px solid #b45309;background:#fdf3e7}
.figures{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,400px),1fr));gap:8px 28px}
figure{margin:0;break-inside:avoid}
.wide{grid-column:1/-1}
figcaption{font-size:.9em;color:#55606e}
.table{overflow-x:auto}
table{width:100%;margin:.5em 0 1em;border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:4px 10px;border-bottom:1px solid #d8dde4;text-align:right}
th:first-child,.prose th,.prose td{text-align:left}
tbody th{font-weight:400}`);

/** One page that needs no network. `runs` are in order. */
export function reportPage(runs: Collected<Detail>[], notices: Notice[]): string {
  const groups = occasionsOf(runs, notices).map(({ task, number, runs: chosen }) => {
    const definition = taskNamed(task);
    const { title } = definition;
    return { title: number ? `${title}, use ${number}` : title, definition, runs: chosen };
  });
  const people = new Set(runs.map((run) => run.participant)).size;
  const replaced = runs.length - groups.reduce((sum, group) => sum + group.runs.length, 0);
  const simulated = runs.filter((run) => run.scores.simulated).length;

  const page = html`<!doctype html>
<!-- jspsych-memory report -->
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Memory tasks: results</title><style>${STYLES}</style></head>
<body><main><h1>Memory tasks: results</h1>
<p>${plural(people, "participant")} and ${plural(runs.length, "run")}, scored from their item rows by jspsych-memory ${version}.${
    replaced > 0 &&
    ` Where a task was started more than once, the last complete attempt is used, which leaves out ${plural(replaced, "run")}.`
  }</p>
${simulated > 0 && html`<p class="notice">Simulated data: ${simulated} of ${plural(runs.length, "run")}.</p>`}
${notices.some(({ level }) => level === "error") && html`<p class="notice">Some data could not be read, and is missing here. The command's messages name it.</p>`}
${groups.map((group) => taskSection(group.title, group.definition, group.runs))}
${timingSection(groups)}${flagSection(groups)}${methodsSection(groups)}
</main></body></html>
`;
  return page.markup;
}
