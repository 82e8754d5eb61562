import type { Stimulus, TaskRow } from "@jspsych-memory/core";
import {
  bigScore,
  type BlockScene,
  cardRow,
  type Content,
  countRows,
  heading,
  html,
  paragraphs,
  render,
  scaleFigure,
  type Scene,
  table,
  type View,
} from "@jspsych-memory/runtime";

import { imageAt } from "./images";
import type { RecognitionSetup } from "./task/columns";
import type { RecognitionSettings } from "./task/options";
import { livesLeft } from "./task/scoring";
import { text } from "./text";

export interface RecognitionTypes {
  settings: RecognitionSettings;
  setup: RecognitionSetup;
  text: typeof text;
}

/** A criterion nearer to 0 than this is reported as no lean. */
const NEUTRAL_CRITERION = 0.1;

const css = `
.jsm-word{max-width:100%;font-size:clamp(28px,11vw,52px);font-weight:600;line-height:1.2}
.jsm-card .jsm-word{font-size:clamp(12px,3.6vw,18px)}
.jsm-image{max-width:100%;max-height:100%}
.jsm-card .jsm-image{max-height:140px}
.jsm-lives{font-size:1.4em;letter-spacing:.2em;color:var(--jsm-wrong)}`;

function word(stimulus: Stimulus): Content {
  return html`<span class="jsm-word" dir="auto">${stimulus}</span>`;
}

function progress({ locale: { t }, block }: BlockScene<RecognitionTypes>): Content {
  const { setup, plannedItems: items } = block.brief;
  const { lives } = setup;
  const left = livesLeft(setup, block.errors);
  if (lives === null || left === null) {
    return (
      items !== null && html`<small>${t("counter", { item: block.rows.length + 1, items })}</small>`
    );
  }
  // The selector after each heart asks for a glyph rather than an emoji.
  const hearts = "♥\ufe0e".repeat(left) + "♡".repeat(lives - left);
  return html`<div class="jsm-lives" aria-hidden="true">${hearts}</div><small>${t("lives", { left, lives })}</small>`;
}

function explainScore({ locale, run }: Scene<RecognitionTypes>, row: TaskRow): Content {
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
  const { words, images, sequence } = run.settings;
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
  leftAnswer: "seen",

  question: ({ locale }) => locale.t("question"),

  reveal(board, stimulus, { locale, block }) {
    if (block.brief.setup.stimulus_type === "image") {
      board.append(
        Object.assign(imageAt(String(stimulus)), {
          className: "jsm-image",
          alt: locale.t("image"),
        }),
      );
    } else {
      render(board, word(stimulus));
      // The board takes the focus, and a screen reader then says its name.
      board.setAttribute("aria-label", String(stimulus));
    }
    return board.firstElementChild!;
  },

  progress,

  instructions({ locale: { t }, run }) {
    const cards = (["example_a", "example_b", "example_c", "example_a"] as const).map(
      (name, index) => ({
        picture: word(t(name)),
        caption: t(index === 3 ? "yes_label" : "no_label"),
        ring: index === 3 ? ("now" as const) : index === 0 && ("then" as const),
      }),
    );
    const intro = t(run.settings.images ? "intro_images" : "intro_words");
    return [[heading(t("title")), paragraphs(intro), cardRow(cards), paragraphs(t("example"))]];
  },

  answerRules({ locale: { t }, block }) {
    const { stimulus_duration, lives } = block.brief.setup;
    return paragraphs(
      t(stimulus_duration === null ? "self_paced_rule" : "pace_rule"),
      lives !== null && t("lives_rule", { lives }),
    );
  },

  feedback({ locale: { t } }, { stimulus, stimulus_type, lag }) {
    const picture =
      stimulus_type === "image"
        ? html`<img class="jsm-image" src="${stimulus}" alt="${t("image")}">`
        : word(stimulus);
    return [
      cardRow([{ picture, caption: t("now"), ring: "now" }]),
      paragraphs(lag === null ? t("feedback_new") : t("feedback_seen", { lag })),
    ];
  },

  results: (scene, row) => [explainScore(scene, row), table(countRows(scene.locale, row))],
};
