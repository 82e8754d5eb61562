import { html, Html } from "@jspsych-memory/core";
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";

export const BLUE = "#1f56c4";
export const ORANGE = "#b45309";
export const GREY = "#838d9b";

const { document } = parseHTML("<!doctype html><html><body></body></html>");

/** A plot as inline SVG, which needs no script. The caption says all that colour does. */
export function figure(
  title: string,
  caption: string,
  options: Plot.PlotOptions,
  isWide = false,
): Html {
  const plot = Plot.plot({
    document,
    width: isWide ? 920 : 450,
    height: 290,
    marginTop: 30,
    marginLeft: 48,
    marginBottom: 42,
    style: { fontSize: "13px" },
    ...options,
  });
  // Plot labels its groups, which ARIA forbids without a role.
  for (const group of plot.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  plot.setAttribute("role", "img");
  plot.setAttribute("aria-label", title);
  return html`<figure class="${isWide && "wide"}"><h3>${title}</h3>${new Html(plot.outerHTML)}<figcaption>${caption}</figcaption></figure>`;
}

/** Faint enough that a crowd shows its density. */
export function opacityFor(count: number): number {
  return Math.max(0.15, Math.min(0.8, 5 / Math.sqrt(count)));
}
