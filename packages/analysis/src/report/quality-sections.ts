import { type Flag, groupBy, html, type Html, plural, type TaskFlag } from "@jspsych-memory/core";
import { median, quantile, sum } from "simple-statistics";

import { type Run, valuesOf } from "./charts";
import { fixed, table } from "./tables";

export interface Group {
  title: string;
  runs: Run[];
}

const REASONS: Record<Flag | TaskFlag | "replayed" | "practice_failed", string> = {
  no_responses: "gave no answer at all",
  constant_response: "gave one answer throughout",
  anticipations: "over 10% of presses came too early to be answers",
  at_or_below_chance: "scored at or below chance",
  interrupted: "hid the tab or left the window",
  late_frames: "over 5% of items were off time by more than a frame",
  incomplete: "did not finish",
  untrusted_input: "some answers were made by a script",
  automated_browser: "the browser said that a program was driving it",
  low_vigilance: "missed over half of the vigilance repeats",
  replayed: "may have seen the material in an earlier attempt",
  practice_failed: "did not pass the practice",
};

export function timingSection(groups: Group[]): Html {
  const rows = groups.flatMap(({ title, runs }) => {
    const [periods, errors] = [valuesOf(runs, "frame_period"), valuesOf(runs, "max_onset_error")];
    if (periods.length === 0) return [];
    const onsets = [0.5, 0.95].map((share) =>
      fixed(errors.length ? quantile(errors, share) : null, 1),
    );
    const late = runs.filter(({ scores }) => String(scores.flags).includes("late_frames")).length;
    return [
      [
        title,
        periods.length,
        fixed(1000 / median(periods), 0),
        ...onsets,
        sum(valuesOf(runs, "late_items")),
        late,
      ],
    ];
  });
  const headings = [
    "Task",
    "Runs",
    "Median frame rate (Hz)",
    "Worst onset error, median run (ms)",
    "The same, 95th percentile",
    "Late items",
    "Runs flagged",
  ];
  return html`<section><h2>Timing quality</h2>${
    rows.length
      ? [
          html`<p>As each participant's browser measured it, with no photodiode.</p>`,
          table(headings, rows),
        ]
      : html`<p>No timing was measured: these runs had no screen.</p>`
  }</section>`;
}

function reasonsOf({ scores, own }: Run): string[] {
  const flags = [
    ...String(scores.flags).split("|"),
    own.study_replayed === true && "replayed",
    scores.practice_passed === false && "practice_failed",
  ];
  return flags.flatMap((flag) => (flag ? REASONS[flag as keyof typeof REASONS] : []));
}

export function flagSection(groups: Group[]): Html {
  const flagged = groups
    .flatMap(({ title, runs }) => runs.map((run) => ({ title, run, reasons: reasonsOf(run) })))
    .filter(({ reasons }) => reasons.length);
  const counts = [
    ...groupBy(
      flagged.flatMap(({ reasons }) => reasons),
      (reason) => reason,
    ),
  ].map(([reason, all]) => html`<li>${plural(all.length, "run")}: ${reason}</li>`);
  const rows = flagged.map(({ title, run, reasons }) => [
    run.participant,
    title,
    reasons.join("; "),
  ]);
  return html`<section><h2>Who is flagged, and why</h2>${
    rows.length
      ? html`<p>Flags inform. Only an unfinished run is left out of the figures above, and no flag is a ground for withholding pay.</p><ul>${counts}</ul><div class="prose">${table(["Participant", "Task", "Why"], rows)}</div>`
      : html`<p>No run is flagged.</p>`
  }</section>`;
}

const MOST_DESIGNS = 3;

export function methodsSection(groups: Group[]): Html {
  const references = new Set<string>();
  const paragraphs = groups.map(({ title, runs }) => {
    const designs = [
      ...groupBy(
        runs.flatMap(({ detail }) => detail.methods ?? []),
        (text) => text,
      ),
    ].sort(([, a], [, b]) => b.length - a.length);
    const texts = designs.slice(0, MOST_DESIGNS).map(([text, all]) => {
      const [paragraph, ...cited] = text.split("\n\n");
      for (const reference of cited) references.add(reference);
      return html`<p>${designs.length > 1 && html`<strong>${plural(all.length, "run")}:</strong> `}${paragraph}</p>`;
    });
    return html`<h3>${title}</h3>${texts.length ? texts : html`<p>No run recorded its options, as hand-built and unfinished runs do not.</p>`}${
      designs.length > MOST_DESIGNS &&
      html`<p>Rarer designs not shown: ${designs.length - MOST_DESIGNS}.</p>`
    }`;
  });
  return html`<section><h2>Methods</h2>${paragraphs}${references.size > 0 && html`<h3>References</h3>`}${[...references].sort().map((reference) => html`<p>${reference}</p>`)}</section>`;
}
