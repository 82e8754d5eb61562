import { css, html, type Html, type Row, type Stimulus } from "@jspsych-memory/core";

import type { Load } from "../view";
import { loadFiles } from "./files";
import type { Presenter } from "./presenter";
import { canUseStills, drawStill, eraseStill, fetchStill, type Still } from "./stills";

export const pictureCss = css`
  .jsm-image {
    max-width: 100%;
    max-height: 100%;
  }
  .jsm-card .jsm-image {
    max-width: var(--jsm-card);
    max-height: var(--jsm-card);
  }
  .jsm.jsm-pictures {
    width: min(max(1000px, var(--jsm-picture, 0px) + 16px), 100vw - 18px);
  }
  .jsm-pictures .jsm-stage {
    --jsm-size: clamp(
      min(110px, var(--jsm-picture, 800px)),
      100vh - var(--jsm-around, 235px),
      var(--jsm-picture, 800px)
    );
  }
  .jsm-sized .jsm-image {
    width: var(--jsm-picture);
    height: 100%;
    object-fit: contain;
  }
  @media (max-height: 440px) and (min-width: 480px) {
    .jsm-pictures .jsm-stage {
      --jsm-size: min(100vh - 24px, var(--jsm-picture, 800px));
    }
  }
`;

/** A pool of no more than this is left to the browser, which then decodes each picture only once. */
const SMALL_POOL = 40;
/** Enough for the pictures of the item that is up, and of those that approach. */
const MOST_DRAWN = 8;

/** Holding on to the elements keeps them loaded, whatever the server's caching rules. */
const loaded = new Map<string, HTMLImageElement>();
const stills = new Map<string, Still>();

const sourceOf = (url: string): string => stills.get(url)?.src ?? url;

function imageAt(url: string): HTMLImageElement {
  return loaded.get(url) ?? Object.assign(new Image(), { src: sourceOf(url) });
}

async function load(url: string, signal: AbortSignal, isLargePool: boolean): Promise<void> {
  if (loaded.has(url) || stills.has(url)) return;
  const still = isLargePool && canUseStills() && (await fetchStill(url, signal).catch(() => null));
  if (still) return void stills.set(url, still);
  if (signal.aborted) return;
  const image = imageAt(url);
  // This drops a request that is still open, or a second try would only join it.
  signal.addEventListener("abort", () => (image.src = ""));
  await image.decode();
  loaded.set(url, image);
}

export function loadPictures(urls: readonly string[]): Load {
  const isLargePool = new Set(urls).size > SMALL_POOL;
  return (onProgress) =>
    loadFiles(urls, (url, signal) => load(url, signal, isLargePool), onProgress);
}

export function pictureOf(url: Stimulus, alt: string): Html {
  return html`<img class="jsm-image" src="${sourceOf(String(url))}" alt="${alt}" />`;
}

/** The share of a picture's pixels, each way, that there is room for on the screen. */
function scaleFor({ width, height }: Still, place: HTMLElement, size: number | null): number {
  const { clientWidth, clientHeight } = place.closest(".jsm-board") ?? place;
  const fit = Math.min(Math.min(clientWidth, size ?? Infinity) / width, clientHeight / height);
  return Math.min(1, fit * devicePixelRatio) || 1;
}

interface Drawing {
  isDone: boolean;
  /** If the drawing failed there is none, and an <img> is shown. */
  canvas?: HTMLCanvasElement;
}

/** Gives a function that begins to draw a still, and keeps only the last few that were asked for. */
function recentDrawings(scaleOf: (still: Still) => number): (url: string) => Drawing | undefined {
  const drawings = new Map<string, Drawing>();
  function begin(still: Still): Drawing {
    const drawing: Drawing = { isDone: false };
    drawStill(still, scaleOf(still)).then(
      (canvas) => Object.assign(drawing, { canvas, isDone: true }),
      () => (drawing.isDone = true),
    );
    return drawing;
  }
  return (url) => {
    const still = stills.get(url);
    if (!still) return;
    const drawing = drawings.get(url) ?? begin(still);
    drawings.delete(url);
    drawings.set(url, drawing);
    if (drawings.size > MOST_DRAWN) {
      const [[oldest, { canvas }]] = drawings;
      if (canvas) eraseStill(canvas);
      drawings.delete(oldest);
    }
    return drawing;
  };
}

/** With a `size`, each picture's longer side gets that many CSS pixels, as far as the window allows. */
export function picturePresenter(
  board: HTMLElement,
  alt: string,
  size: number | null = null,
): Presenter & { shownSize(): Row } {
  let shown: { element: HTMLCanvasElement | HTMLImageElement; still?: Still } | undefined;
  let shownSize: Row = {};
  const root = board.closest<HTMLElement>(".jsm")!;
  root.classList.add("jsm-pictures");
  if (size) {
    root.classList.add("jsm-sized");
    root.style.setProperty("--jsm-picture", `${size}px`);
  }
  const drawingOf = recentDrawings((still) => scaleFor(still, board, size));
  function decode(url: Stimulus): void {
    drawingOf(String(url));
    loaded
      .get(String(url))
      ?.decode()
      .catch(() => {});
  }
  return {
    approach: decode,
    // A browser may have dropped the pixels again while a slow answer was awaited.
    expect: decode,
    isReady: (url) => drawingOf(String(url))?.isDone ?? true,
    show(stimulus) {
      const url = String(stimulus);
      const canvas = drawingOf(url)?.canvas;
      canvas?.setAttribute("role", "img");
      canvas?.setAttribute("aria-label", alt);
      const element = canvas ?? Object.assign(imageAt(url), { alt });
      element.className = "jsm-image";
      shown = { element, still: stills.get(url) };
      return board.appendChild(element);
    },
    hide() {
      if (!shown) return;
      const { element, still } = shown;
      const { width, height } = element.getBoundingClientRect();
      const { naturalWidth, naturalHeight } = element as HTMLImageElement;
      // The picture keeps its shape within its box.
      const shape = still
        ? still.width / still.height
        : naturalWidth / naturalHeight || width / height;
      shownSize = {
        shown_width: Math.round(Math.min(width, height * shape)) || null,
        shown_height: Math.round(Math.min(height, width / shape)) || null,
      };
      element.remove();
    },
    shownSize: () => shownSize,
  };
}
