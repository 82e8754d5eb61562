import type { Stimulus } from "@jspsych-memory/core";

export const SHAPES = ["circle", "square", "triangle", "diamond", "star", "hexagon"] as const;
export const FILLS = ["outline", "striped", "solid"] as const;

export type Shape = (typeof SHAPES)[number];
export type Fill = (typeof FILLS)[number];

export function symbolsIn(fills: readonly Fill[]): string[] {
  return fills.flatMap((fill) => SHAPES.map((shape) => `${fill}-${shape}`));
}

export function featuresOf(symbol: Stimulus): { fill: Fill; shape: Shape } {
  const [fill, shape] = String(symbol).split("-") as [Fill, Shape];
  return { fill, shape };
}

export function haveSameShape(a: Stimulus, b: Stimulus): boolean {
  return featuresOf(a).shape === featuresOf(b).shape;
}
