import { type Content, html, Html } from "@jspsych-memory/core";

import { summarizeNotices } from "../notices";
import type { Study } from "../people/study";
import { analyseTasks } from "./analysis";
import type { Detail } from "./detail";
import { Gallery } from "./figures/gallery";
import { SCRIPT, STYLES } from "./page-parts";
import { fatesIn, flowSection } from "./sections/flow";
import { methodsSection } from "./sections/methods";
import { overviewSection } from "./sections/overview";
import { peopleSection } from "./sections/people";
import { taskSection } from "./sections/task";
import { timingSection } from "./sections/timing";

export interface Report {
  /** One page that needs no network. */
  page: string;
  /** Each figure as SVG, and its numbers as CSV, by file name. */
  figures(): Record<string, Iterable<string>>;
}

function messageSection({ notices, anonymize }: Study<Detail>): Content {
  const messages = summarizeNotices(notices.filter(({ level }) => level !== "note"));
  const list = anonymize
    ? html`<p>There were ${messages.length}. They name people and files, so they are left out of this copy.</p>`
    : html`<ul>${messages.map(({ level, text }) => html`<li>${level === "error" && html`<strong>Error:</strong> `}${text}</li>`)}</ul>`;
  return messages.length > 0 && html`<section id="messages"><h2>Messages</h2>${list}</section>`;
}

/** `measure` takes the place of each task's own score, where the task has it. */
export function reportOn(study: Study<Detail>, measure?: string): Report {
  const analyses = analyseTasks(study, measure);
  const [gallery, fateOf] = [new Gallery(), fatesIn(analyses)];
  const page = html`<!doctype html>
<!-- jspsych-memory report -->
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Memory tasks: results</title><style>${new Html(STYLES)}</style></head>
<body><main><h1>Memory tasks: results</h1>
${overviewSection(study, analyses, fateOf)}
${analyses.map((analysis, at) => taskSection(analysis, at, gallery, study.pool))}
${flowSection(study, fateOf)}${peopleSection(study, analyses, fateOf)}${timingSection(study.runs)}${messageSection(study)}${methodsSection(study, analyses)}
</main><script>${new Html(SCRIPT)}</script></body></html>
`;
  return { page: page.markup, figures: () => gallery.files() };
}
