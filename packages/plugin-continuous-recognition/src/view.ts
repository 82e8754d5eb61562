import { type Content, html, render, type TaskRow } from "@jspsych-memory/core";
import {
  bigScore,
  type BlockContext,
  cardRow,
  countRows,
  countsOverview,
  heading,
  loadPictures,
  paragraphs,
  pictureCss,
  pictureOf,
  picturePresenter,
  type RunContext,
  scaleFigure,
  table,
  type View,
  wordCss,
  wordPicture,
  wordPresenter,
} from "@jspsych-memory/runtime";

import { stimuliNeeded } from "./design";
import type { RecognitionSettings } from "./options";
import { livesLeft, type RecognitionSetup } from "./score";
import { text } from "./text";

export interface RecognitionTypes {
  settings: RecognitionSettings;
  setup: RecognitionSetup;
  text: typeof text;
}

/** A criterion nearer to 0 than this is reported as no lean. */
const NEUTRAL_CRITERION = 0.1;

const css = `${wordCss}${pictureCss}
.jsm-drawing{width:var(--jsm-card);height:var(--jsm-card)}
.jsm-lives{font-size:1.4em;letter-spacing:.2em;color:var(--jsm-wrong)}`;

/** A house, a tree and a boat. The test's own pictures must not be seen beforehand. */
const DRAWINGS = [
  ["#c2410c", "M50 12l42 36H80v40H58V64H42v24H20V48H8z"],
  ["#15803d", "M50 6l24 34H62l24 34H56v20H44V74H14l24-34H26z"],
  ["#1d4ed8", "M54 8l32 52H54zM46 24v36H20zM8 66h84L76 88H24z"],
];

function drawing(index: number, alt: string): Content {
  const [colour, path] = DRAWINGS[index];
  return html`<svg class="jsm-drawing" viewBox="0 0 100 100" role="img" aria-label="${alt} ${index + 1}"><path d="${path}" fill="${colour}"/></svg>`;
}

function progress(
  { locale: { t }, block, setup }: BlockContext<RecognitionTypes>,
  root: HTMLElement,
): () => void {
  const { plannedItems: items } = block.brief;
  const { lives } = setup;
  render(root, [
    lives !== null && html`<div class="jsm-lives" aria-hidden="true"></div>`,
    html`<small></small>`,
  ]);
  const [hearts, words] = [root.firstElementChild!, root.lastElementChild!];
  return () => {
    const left = livesLeft(setup, block.errors);
    if (lives !== null && left !== null) {
      // The selector after each heart asks for a glyph rather than an emoji.
      hearts.textContent = "♥\ufe0e".repeat(left) + "♡".repeat(lives - left);
      words.textContent = t("lives", { left, lives });
    } else if (items !== null)
      words.textContent = t("counter", { item: block.rows.length + 1, items });
  };
}

function explainScore({ locale, run }: RunContext<RecognitionTypes>, row: TaskRow): Content {
  const { t, number } = locale;
  const { d_prime: value, d_prime_se: standardError, criterion } = row;
  if (value === null || criterion === null) {
    return paragraphs(t("no_d_prime", { targets: row.n_targets, nontargets: row.n_nontargets }));
  }
  const lean =
    Math.abs(criterion) < NEUTRAL_CRITERION
      ? "lean_neither"
      : criterion > 0
        ? "lean_new"
        : "lean_seen";
  const { words, images, sequence } = run.segment.settings;
  return [
    bigScore(`${number(value, 2)} ± ${number(standardError, 2)}`),
    paragraphs(t("score_meaning")),
    scaleFigure(locale, {
      value,
      standardError,
      ticks: [[-1], [0, t("scale_chance")], [1], [2], [3], [4], [5]],
      format: (x) => number(x, Number.isInteger(x) ? 0 : 2),
    }),
    paragraphs(
      t(lean, { c: number(criterion, 2) }),
      !(words || images || sequence) && row.options !== null && t("bearing"),
    ),
  ];
}

export const view: View<RecognitionTypes> = {
  text,
  css,

  presenters({ locale, setup, block }, board) {
    const words = block?.brief.items?.map(({ stimuli }) => stimuli[0]) ?? [];
    return [
      setup.stimulus_type === "image"
        ? picturePresenter(board, locale.t("image"))
        : wordPresenter(board, words),
    ];
  },

  load: ({ settings, run }) => settings.images && loadPictures(stimuliNeeded(run)),
  question: ({ locale }) => locale.t("question"),
  progress,

  instructions({ locale: { t }, settings: { images } }) {
    const words = (["example_a", "example_b", "example_c"] as const).map((name) =>
      wordPicture(t(name)),
    );
    const cards = [0, 1, 2, 0].map((example, index) => ({
      picture: images ? drawing(example, t("image")) : words[example],
      caption: t(index === 3 ? "yes_label" : "no_label"),
      ring: index === 3 ? ("now" as const) : index === 0 && ("then" as const),
    }));
    return [
      [
        heading(t("title")),
        paragraphs(t(images ? "intro_images" : "intro_words")),
        cardRow(cards),
        paragraphs(t("example")),
      ],
    ];
  },

  answerRules: ({ locale: { t }, setup: { stimulus_duration, lives } }) =>
    paragraphs(
      t(stimulus_duration === null ? "self_paced_rule" : "pace_rule"),
      lives !== null && t("lives_rule", { lives }),
    ),

  feedback({ locale: { t } }, { stimulus, stimulus_type, lag }) {
    const picture =
      stimulus_type === "image" ? pictureOf(stimulus, t("image")) : wordPicture(stimulus);
    return [
      cardRow([{ picture, caption: t("now"), ring: "now" }]),
      paragraphs(lag === null ? t("feedback_new") : t("feedback_seen", { lag })),
    ];
  },

  overview: ({ locale }, row) => [
    paragraphs(row.end_reason === "lives" && locale.extra("out_of_lives")),
    countsOverview(locale, row),
  ],
  details: (context, row) => [explainScore(context, row), table(countRows(context.locale, row))],
};
