import { html, Html, type Row } from "@jspsych-memory/core";
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";

import { tableText } from "../../score/table-text";

export const COLOURS = ["#1f56c4", "#b45309", "#0f766e", "#86198f"];
export const [BLUE, ORANGE] = COLOURS;
export const GREY = "#838d9b";
/** They tell series apart where a printer has no colour. */
export const SYMBOLS = ["circle", "square", "triangle", "diamond"];

/** Narrow, so that its text is still about 10 px on the smallest phone. */
const WIDTH = 380;
const HEIGHT = 270;
const LEGEND_LINE = 17;

const AXIS = { labelAnchor: "center", labelArrow: "none" } as const;

const { document } = parseHTML("<!doctype html><html><body></body></html>");

export interface Drawing {
  title: string;
  caption: string;
  plot: Plot.PlotOptions;
  /** The names of the series, in the order of their colours. */
  legend?: string[];
  /** All that it draws. Each row starts with its `series`. */
  numbers(): Row[];
}

export function shortened(text: string, most: number): string {
  const letters = [...text.replace(/\p{Cc}/gu, " ")];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}

function svgOf({ title, plot, legend = [] }: Drawing): Html {
  const named = legend.length > 1 ? legend : [];
  const top = named.length * LEGEND_LINE;
  const keys = named.flatMap((name, at) => {
    const place = { frameAnchor: "top-left", dy: at * LEGEND_LINE - top - 4 } as const;
    return [
      Plot.dot([0], {
        ...place,
        dx: 6,
        x: null,
        y: null,
        r: 4.5,
        fill: COLOURS[at],
        symbol: SYMBOLS[at],
      }),
      Plot.text([shortened(name, 44)], {
        ...place,
        dx: 17,
        x: null,
        y: null,
        lineAnchor: "middle",
      }),
    ];
  });
  const height = (plot.height ?? HEIGHT) + top;
  const drawn = Plot.plot({
    document,
    width: WIDTH,
    marginLeft: 56,
    marginRight: 14,
    marginBottom: 44,
    ...plot,
    height,
    marginTop: 14 + top,
    x: { ...AXIS, ...plot.x },
    y: { ...AXIS, ...plot.y },
    marks: [...plot.marks!, ...keys],
  });
  // Plot labels its groups, which ARIA forbids without a role.
  for (const group of drawn.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  drawn.querySelector("style")?.remove();
  const parts = new Html(drawn.innerHTML.replace(/(\.\d\d)\d+(?=[^<>]*>)/g, "$1"));
  return html`<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="${shortened(title, 200)}" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" color="#1b2430" fill="currentColor" font-family="Arial, Helvetica, sans-serif" font-size="13" text-anchor="middle">${parts}</svg>`;
}

/** Draws figures as inline SVG, and keeps each as a file, with its numbers. */
export class Gallery {
  private readonly drawn = new Map<string, { svg: Html; numbers: Drawing["numbers"] }>();

  show(subject: string, drawing: Drawing | undefined | false): Html | undefined {
    if (!drawing) return;
    const words = `${subject} ${drawing.title}`
      .toLowerCase()
      .normalize("NFD")
      .replaceAll("′", "prime")
      .match(/[a-z0-9]+/g)!;
    const stem = words.join("-").slice(0, 80);
    let name = stem;
    for (let count = 2; this.drawn.has(name); count++) name = `${stem}-${count}`;
    const svg = svgOf(drawing);
    this.drawn.set(name, { svg, numbers: drawing.numbers });
    return html`<figure id="${name}">${svg}<figcaption><b>${drawing.title}.</b> ${drawing.caption}</figcaption></figure>`;
  }

  /** By their names. */
  files(): Record<string, Iterable<string>> {
    const entries = [...this.drawn].flatMap(([figure, { svg, numbers }]) => [
      [`${figure}.svg`, [`<!-- jspsych-memory figure -->\n${svg.markup}\n`]],
      [`${figure}.csv`, tableText(numbers().map((row) => ({ figure, ...row })))],
    ]);
    return Object.fromEntries(entries);
  }
}
