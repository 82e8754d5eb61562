// Which tasks the templates, the sample data and the commands' help show, and with which options.
interface Example {
  task: string;
  options: Record<string, unknown>;
}

const example = (task: string, options: Example["options"] = {}): Example => ({ task, options });

export const EXAMPLES = {
  /** What a new study in Build starts with, at its recipe. */
  blank: "nback",
  help: { study: "flashback spatial-nback", simulate: "flashback", plan: "continuous-recognition" },
  groups: example("nback", { n: 2, blocks: 4, practice: true }),
  training: example("dual-nback", { n: 1, blocks: 20, practice: true }),
  memorability: example("continuous-recognition", {
    image_size: 400,
    balance_by: "kind",
    response_mode: "seen_only",
    keys: { seen: "Space" },
    stimulus_duration: 1000,
    blank_duration: 1400,
    lags: [{ min: 10, max: 25, count: 12 }],
    vigilance: { count: 4, min: 1, max: 5 },
    practice: { items: 6, attempts: 2 },
  }),
  classroom: [
    example("spatial-nback", { n: [1, 2, 3], practice: true, match_side: "left" }),
    example("continuous-recognition", { lives: null, items: 100 }),
  ],
  sample: [
    example("nback", { n: [1, 2, 3], blocks: 6, practice: true }),
    example("continuous-recognition", { response_mode: "rating", items: 120 }),
  ],
};
