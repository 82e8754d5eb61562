import { css, addStylesOnce } from "@jspsych-memory/core";

import { stagePlaceCss } from "./player/stage-place";

const BASE = css`
  .jspsych-content {
    --jsm-ink: var(--jspsych-memory-text, #1b2430);
    --jsm-muted: var(--jspsych-memory-muted, #55606e);
    --jsm-paper: var(--jspsych-memory-background, #fff);
    --jsm-surface: var(--jspsych-memory-surface, #eef1f5);
    --jsm-line: var(--jspsych-memory-line, #838d9b);
    --jsm-accent: var(--jspsych-memory-accent, #1f56c4);
    --jsm-right: var(--jspsych-memory-right, #16703c);
    --jsm-wrong: var(--jspsych-memory-wrong, #b3261e);
  }
  .jsm,
  .jsm-nav {
    font: 17px/1.45 var(--jspsych-memory-font, system-ui, sans-serif);
    color: var(--jsm-ink);
    text-align: center;
  }
  .jsm,
  .jsm * {
    box-sizing: border-box;
  }
  .jsm {
    width: min(36em, 100vw - 18px);
    max-width: 100%;
    margin: auto;
    padding: 8px;
    overflow-wrap: break-word;
  }
  .jsm h1 {
    font-size: 1.5em;
    line-height: 1.2;
    margin: 0.4em 0 0.6em;
  }
  .jsm h2 {
    font-size: 1.1em;
    margin: 1.6em 0 0.4em;
    padding-top: 1em;
    border-top: 1px solid var(--jsm-line);
  }
  .jsm p {
    margin: 0.7em 0;
  }
  .jsm [tabindex]:focus {
    outline: 0;
  }
  .jsm small {
    display: block;
    color: var(--jsm-muted);
    font-size: 0.85em;
  }
  .jsm button,
  .jsm-nav .jspsych-btn,
  .jsm-key {
    min-width: 6em;
    min-height: 48px;
    margin: 4px;
    padding: 6px 14px;
    font: inherit;
    font-weight: 600;
    color: var(--jsm-ink);
    background: var(--jsm-surface);
    border: 2px solid var(--jsm-line);
    border-radius: 10px;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .jsm button {
    cursor: pointer;
  }
  .jsm-continue,
  .jsm-nav {
    position: sticky;
    bottom: 0;
    background: var(--jsm-paper);
    box-shadow: 0 -6px 6px var(--jsm-paper);
  }
  .jsm-continue {
    margin: 8px -8px -8px;
    padding: 0 4px 4px;
  }
  .jspsych-content .jsm-nav {
    padding: 0 0 4px !important;
  }
  .jsm .jsm-touched {
    display: none;
  }
  .jsm progress {
    width: 100%;
  }
  .jsm-key {
    align-content: center;
    margin-top: 12px;
    background: none;
    border: 1px dashed var(--jsm-line);
  }
  .jsm button:disabled,
  .jsm-nav .jspsych-btn:disabled {
    opacity: 0.45;
    cursor: default;
  }
  .jsm :is(.jsm-primary, [aria-pressed="true"]),
  .jsm-nav #jspsych-instructions-next {
    color: var(--jsm-paper);
    background: var(--jsm-accent);
    border-color: var(--jsm-accent);
  }
  .jsm [aria-pressed="true"] {
    box-shadow: inset 0 0 0 3px var(--jsm-paper);
  }
  .jsm button:focus-visible,
  .jsm-nav .jspsych-btn:focus-visible {
    outline: 3px solid var(--jsm-ink);
    outline-offset: 2px;
  }
  .jsm-answers {
    display: flex;
    justify-content: center;
    direction: ltr;
  }
  .jsm .jsm-answers > * {
    flex: 0 1 11em;
    min-width: 0;
    padding: 6px;
  }
  .jsm .jsm-answers kbd {
    display: block;
    margin: 0;
    padding: 0;
    border: 0;
    box-shadow: none;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.8em;
    font-weight: 400;
  }
  .jsm-rows {
    display: grid;
  }
  .jsm-rows > * {
    grid-area: 1/1;
    min-width: 0;
  }
  .jsm-page {
    min-height: min(21em, 100vh - 130px);
  }
  .jsm-stage {
    --jsm-size: clamp(110px, min(100vw - 48px, 100vh - 290px), 340px);
    --jsm-width: min(590px, 100vw - 34px);
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
  }
  .jsm .jsm-question {
    margin: 0;
    font-size: 1.15em;
    font-weight: 600;
  }
  .jsm-board {
    display: grid;
    place-items: center;
    grid-template: 100%/100%;
    height: var(--jsm-size);
    contain: size layout;
  }
  .jsm-board > * {
    grid-area: 1/1;
  }
  .jsm-cross {
    width: 28px;
    height: 28px;
    background:
      linear-gradient(var(--jsm-ink) 0 0) 50%/100% 3px no-repeat,
      linear-gradient(var(--jsm-ink) 0 0) 50%/3px 100% no-repeat;
    forced-color-adjust: none;
  }
  .jsm-count {
    font-size: 4em;
    color: var(--jsm-muted);
  }
  .jsm-status {
    display: grid;
    color: var(--jsm-muted);
  }
  .jsm-status > * {
    grid-area: 1/1;
  }
  .jsm-off,
  :is(.jsm-asking, .jsm-telling) .jsm-stage > .jsm-question:not(.jsm-told),
  .jsm-resting .jsm-stage > :not(.jsm-board) {
    visibility: hidden;
  }
  .jsm-row {
    --jsm-card: min(var(--jsm-most, 76px), (100vw - 40px) / var(--jsm-cards) - 17px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    margin: 1em 0;
  }
  .jsm-row small {
    width: min-content;
    min-width: 100%;
  }
  .jsm-card {
    --jsm-size: var(--jsm-card);
    display: grid;
    place-items: center;
    min-width: calc(var(--jsm-card) + 12px);
    min-height: calc(var(--jsm-card) + 12px);
    padding: 3px;
    border: 3px solid transparent;
    border-radius: 10px;
  }
  .jsm-bar {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px 8px;
    max-width: 24em;
    margin: 0.7em auto;
    text-align: start;
  }
  .jsm-bar > i {
    grid-column: 1/3;
    height: 14px;
    border: 1px solid var(--jsm-line);
    border-radius: 7px;
    overflow: hidden;
    background: var(--jsm-surface);
    forced-color-adjust: none;
  }
  .jsm-bar i i {
    display: block;
    height: 100%;
    background: var(--jsm-accent);
  }
  .jsm-now {
    border-color: var(--jsm-ink);
  }
  .jsm-then {
    border: 3px dashed var(--jsm-ink);
  }
  .jsm .jsm-score {
    margin: 0;
    font-size: 1.8em;
    font-weight: 700;
    line-height: 1.2;
  }
  .jsm-scale {
    position: relative;
    height: 8px;
    margin: 20px 28px 52px;
    border-radius: 4px;
    background: var(--jsm-surface);
    box-shadow: 0 0 0 1px var(--jsm-line);
    direction: ltr;
    forced-color-adjust: none;
  }
  .jsm-scale > * {
    position: absolute;
    transform: translateX(-50%);
  }
  .jsm-scale i {
    height: 8px;
    transform: none;
    border-radius: 4px;
    background: var(--jsm-accent);
    opacity: 0.45;
  }
  .jsm-scale b {
    top: -7px;
    width: 22px;
    height: 22px;
    border: 3px solid var(--jsm-paper);
    border-radius: 50%;
    background: var(--jsm-accent);
  }
  .jsm-scale small {
    top: 10px;
    line-height: 1.2;
    white-space: pre;
  }
  .jsm-scale small:before {
    content: "";
    display: block;
    width: 0;
    height: 7px;
    margin: auto;
    border-left: 1px solid;
  }
  .jsm table {
    width: 100%;
    max-width: 24em;
    margin: 1em auto;
    border-collapse: collapse;
  }
  .jsm tr > * {
    padding: 3px 6px;
    border-bottom: 1px solid var(--jsm-surface);
    text-align: start;
    font-weight: 400;
  }
  .jsm td {
    min-width: 3em;
    text-align: end;
    font-weight: 600;
    white-space: nowrap;
  }
  @media (hover: none) and (pointer: coarse) {
    .jsm .jsm-keyed.jsm-keyed.jsm-keyed {
      display: none;
    }
    .jsm .jsm-touched {
      display: block;
    }
  }
  @media (max-height: 480px) {
    .jsm h1 {
      margin: 0 0 0.3em;
      font-size: 1.3em;
    }
    .jsm p {
      margin: 0.4em 0;
    }
    .jsm-row {
      --jsm-most: 52px;
      margin: 0.4em 0;
    }
  }
  @media (max-height: 440px) and (min-width: 480px) {
    .jsm-stage {
      --jsm-size: clamp(110px, 100vh - 40px, 220px);
      --jsm-width: min(290px, 50vw - 24px);
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
    .jsm-board {
      grid-area: 1/1/5;
    }
    .jsm.jsm-barred {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 8em;
      width: min(44em, 100vw - 18px);
    }
    .jsm-barred > * {
      grid-column: 1;
    }
    .jsm.jsm-barred > p {
      margin: 0.2em 0;
    }
    .jsm-barred > .jsm-continue {
      grid-area: 1/2/99;
      align-self: end;
      margin: 0;
      padding: 0;
      box-shadow: none;
    }
  }
  @media (forced-colors: active) {
    .jspsych-content {
      --jsm-ink: CanvasText;
      --jsm-muted: CanvasText;
      --jsm-line: CanvasText;
      --jsm-paper: Canvas;
      --jsm-surface: Canvas;
      --jsm-accent: Highlight;
    }
    .jsm [aria-pressed="true"] {
      outline: 4px double;
      outline-offset: -8px;
    }
  }
`;

/** A browser's forced dark theme recolours a page that has not said no, and can all but erase a stimulus. */
function refuseForcedDarkTheme(): void {
  const root = document.documentElement;
  const declared =
    getComputedStyle(root).colorScheme +
    document.querySelector("meta[name=color-scheme]")?.getAttribute("content");
  if (!/dark|only/.test(declared))
    addStylesOnce(
      document,
      "light",
      "@media (prefers-color-scheme:dark){:root{color-scheme:only light}}",
    );
}

/** Adds a task's styles to the page, once. Every rule is scoped to the task's own elements. */
export function installTaskStyles(taskName: string, taskCss: string): void {
  refuseForcedDarkTheme();
  addStylesOnce(document, "base", stagePlaceCss + BASE);
  addStylesOnce(document, taskName, taskCss);
}
