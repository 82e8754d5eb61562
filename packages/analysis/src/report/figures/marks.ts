import * as Plot from "@observablehq/plot";

export interface Point {
  x: number;
  y: number;
  /** Shown on pointing at it. */
  title?: string;
}

const MOST_SINGLE_DOTS = 300;

export const wholeTicks = (value: number): string => (Number.isInteger(value) ? String(value) : "");
export const DASHED = { strokeDasharray: "4", strokeWidth: 1 };

/** Faint enough that a crowd shows its density. */
export function opacityFor(count: number): number {
  return Math.max(0.06, Math.min(0.5, 3 / Math.sqrt(count)));
}

/** Many lines as one path, since an element for each would make a large study's page too heavy. */
export function lines(all: Point[][], options: Plot.LineOptions): Plot.Markish {
  const points = all.flatMap((line) => [...line.map(({ x, y }) => [x, y]), [NaN, NaN]]);
  return Plot.line(points, options);
}

/** A dot for each person. In a crowd, each is a line of no length with a round end. */
export function dots(
  points: Point[],
  colour: string,
  radius = 2.6,
  symbol = "circle",
): Plot.Markish {
  const opacity = opacityFor(points.length);
  return points.length > MOST_SINGLE_DOTS
    ? lines(
        points.map((point) => [point]),
        { stroke: colour, strokeWidth: 3, strokeLinecap: "round", strokeOpacity: opacity + 0.15 },
      )
    : Plot.dot(points, {
        x: "x",
        y: "y",
        title: "title",
        r: radius,
        symbol,
        fill: colour,
        fillOpacity: opacity,
      });
}

export function diagonal([from, to]: number[]): Plot.Markish {
  return Plot.line(
    [
      [from, from],
      [to, to],
    ],
    DASHED,
  );
}
