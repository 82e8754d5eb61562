export const LEVELS = ["task", "block", "item", "load", "lag_bin"] as const;
export type Level = (typeof LEVELS)[number];
