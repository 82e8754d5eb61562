import { html, type Html, type Stimulus } from "@jspsych-memory/core";

import type { Load, Presenter } from "../view";
import { loadFiles } from "./files";

export const pictureCss = `
.jsm-image{max-width:100%;max-height:100%}
.jsm-card .jsm-image{max-width:var(--jsm-card);max-height:var(--jsm-card)}
.jsm.jsm-pictures{width:min(1000px,100vw - 18px)}
.jsm-pictures .jsm-stage{--jsm-size:clamp(110px,100vh - 235px,800px)}
@media (max-height:440px) and (min-width:480px){.jsm-pictures .jsm-stage{--jsm-size:calc(100vh - 24px)}}`;

/** Holding on to the elements keeps them loaded, whatever the server's caching rules. */
const loaded = new Map<string, HTMLImageElement>();

function imageAt(url: string): HTMLImageElement {
  return loaded.get(url) ?? Object.assign(new Image(), { src: url });
}

async function decode(url: string, signal: AbortSignal): Promise<void> {
  if (loaded.has(url)) return;
  const image = imageAt(url);
  // This drops a request that is still open, or a second try would only join it.
  signal.addEventListener("abort", () => (image.src = ""));
  await image.decode();
  loaded.set(url, image);
}

export function loadPictures(urls: readonly string[]): Load {
  return (onProgress) => loadFiles(urls, decode, onProgress);
}

export function pictureOf(url: Stimulus, alt: string): Html {
  return html`<img class="jsm-image" src="${url}" alt="${alt}">`;
}

export function picturePresenter(board: HTMLElement, alt: string): Presenter {
  let image: HTMLImageElement | undefined;
  board.closest(".jsm")!.classList.add("jsm-pictures");
  return {
    // A browser may have dropped the pixels of a picture that it decoded long ago.
    expect: (url) =>
      void loaded
        .get(String(url))
        ?.decode()
        .catch(() => {}),
    show: (url) =>
      board.appendChild(
        (image = Object.assign(imageAt(String(url)), { className: "jsm-image", alt })),
      ),
    hide: () => image?.remove(),
  };
}
