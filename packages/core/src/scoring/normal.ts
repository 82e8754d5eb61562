import { errorFunction } from "simple-statistics";

/** The share of a standard normal distribution that lies below `z`. */
export const normalBelow = (z: number): number => (1 + errorFunction(z / Math.SQRT2)) / 2;
