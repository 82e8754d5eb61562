import { css, type Choice, html, render } from "@jspsych-memory/core";
import {
  type BlockContext,
  loadPictures,
  pictureCss,
  picturePresenter,
  type SetupContext,
  type View,
  wordCss,
  wordPresenter,
} from "@jspsych-memory/runtime";

import { stimuliNeeded } from "./design";
import { livesLeft } from "./score";
import { answerRules, feedback, instructions } from "./screens/instructions";
import { details, overview } from "./screens/results";
import type { RecognitionTypes } from "./screens/types";
import { placeOf, SIMILAR_KEY } from "./setup";
import { text } from "./text";

const ownCss = css`
  .jsm-drawing {
    width: var(--jsm-card);
    height: var(--jsm-card);
  }
  .jsm-lives {
    font-size: 1.4em;
    letter-spacing: 0.2em;
    color: var(--jsm-wrong);
  }
  .jsm-points {
    flex-wrap: wrap;
    width: 100%;
    max-width: 30em;
    margin: auto;
  }
  .jsm .jsm-points > :not(p) {
    flex: 1 1 0;
    margin: 2px;
    padding: 6px 0;
    display: grid;
    align-content: center;
  }
  .jsm .jsm-points p {
    flex: 100%;
    display: flex;
    justify-content: space-between;
    gap: 1em;
    margin: 0;
    padding: 0 2px;
    font-size: 0.85em;
    line-height: 1.3;
  }
  .jsm-stage:has(.jsm-points) {
    --jsm-around: 255px;
  }
  .jsm-pair .jsm-row {
    --jsm-most: min(240px, 30vh);
  }
  .jsm-two {
    display: grid;
  }
  .jsm-two > * {
    grid-area: 1/1;
    align-items: start;
  }
  .jsm-second .jsm-two > :first-child,
  .jsm:not(.jsm-second) .jsm-two > :last-child,
  .jsm-second .jsm-stage > .jsm-question {
    visibility: hidden;
  }
`;

const LABELS = { seen: "yes_label", new: "no_label", similar: "similar_label" } as const;
const wordFor = ({ response }: Choice): (typeof LABELS)[keyof typeof LABELS] =>
  LABELS[response as keyof typeof LABELS];

function place(
  { setup, layout }: SetupContext<RecognitionTypes>,
  choice: Choice,
): number | undefined {
  return placeOf(choice, setup.rating_scale ?? 0, layout.side === "left");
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

export const view: View<RecognitionTypes> = {
  text,
  css: wordCss + pictureCss + ownCss,

  presenters({ locale, setup, block }, board) {
    if (setup.stimulus_type === "word")
      return [wordPresenter(board, block?.brief.items?.map(({ stimuli }) => stimuli[0]) ?? [])];
    const presenter = picturePresenter(board, locale.t("image"), setup.planned_image_size);
    return [{ ...presenter, measure: presenter.shownSize }];
  },

  load: ({ settings, run }) => settings.images && loadPictures(stimuliNeeded(run)),
  question: ({ locale }) => locale.t("question"),
  followUpQuestion: ({ locale }) => locale.t("confidence_question"),

  label(context, choice) {
    const at = place(context, choice);
    return at === undefined ? context.locale.t(wordFor(choice)) : context.locale.number(at + 1);
  },
  meaning: ({ locale }, choice) => locale.t(wordFor(choice)),
  key(context, choice) {
    const at = place(context, choice);
    if (at === undefined) return context.layout.keys[choice.name] ?? SIMILAR_KEY;
    return context.settings.rating_keys?.[at] ?? String(at + 1);
  },
  scaleEnds({ locale: { t }, setup, layout }, isFollowUp) {
    if (isFollowUp) return [t("guessing"), t("sure")];
    if (setup.answer_mode !== "rating") return;
    const [seen, fresh] = [t("sure_seen"), t("sure_new")];
    return layout.side === "left" ? [seen, fresh] : [fresh, seen];
  },

  progress,
  instructions,
  answerRules,
  feedback,
  overview,
  details,
};
