export const LEVELS = ["task", "block", "item", "load", "lag_bin", "category", "stimulus"] as const;
export type Level = (typeof LEVELS)[number];
