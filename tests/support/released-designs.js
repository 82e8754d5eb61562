// Seeded designs whose rows were recorded from the first release, in tests/fixtures/release-1.

const OBSERVER = { d_prime: 2.4, lapse_rate: 0.05, lure_pull: 0.5, forgetting: 0.01 };
const WORDS = [..."abcdefghijklmnopqrstuvwxyz"].flatMap((a) => [..."xyz"].map((b) => a + b));
const LEVEL = {
  n: 2,
  items: 14,
  targets: 3,
  lures: 1,
  stimulus_duration: 500,
  blank_duration: 500,
};
const LAGS = [
  { min: 1, max: 3, count: 5 },
  { min: 8, max: 14, count: 6 },
];

const whole = {
  SpatialNback: [
    {},
    { n: [1, 2, 3], items: 14, blocks: 6, rest_duration: 1000 },
    { n: 1, adaptive: true, items: 14 },
    { adaptive: { up: 0.8, down: 0.75, max_n: 3 }, blocks: 4, items: 16, practice: { n: 1 } },
    { practice: { criterion: 1, attempts: 2 }, counterbalance: true },
    { lures: null, grid_size: 4, counterbalance: "swapped" },
    { n: 3, lure_lags: { "n-1": 1, "n+1": 3 }, keys: { match: "f" } },
    { response_mode: "match_only", targets: 5, lures: 0, trigger_key: "5" },
    {
      sequence: [
        [0, 1, 0, 2, 2, 0],
        [3, 3, 4, 3, 4],
      ],
      show_start: false,
    },
    { items: 100, show_results: false, show_instructions: false, on_interruption: "restart" },
  ],
  Flashback: [
    {},
    { level: 1, blocks: 4, practice: true },
    { level: 7, adaptive: false, blocks: 2, counterbalance: true },
    { level: 10, blocks: 2, stimulus_duration: 400, blank_duration: 0, practice: { n: 1 } },
    {
      levels: [
        { ...LEVEL, fill_varies: false },
        { ...LEVEL, fill_varies: true },
      ],
      level: 1,
    },
    { blocks: 2, remember_level: "p", rest_duration: 500 },
    { level: 1, sequence: ["solid-star", "solid-star", "outline-star", "solid-star"] },
    { blocks: 2, difficulty: "({ n }) => n * 2", expected: "(d) => 1 / (1 + d)" },
  ],
  ContinuousRecognition: [
    {},
    { lives: null, items: 40, practice: { criterion: 1 } },
    { lives: 5, forms: 3, form: 2, exclude_words: ["apple"], counterbalance: true },
    { words: WORDS, items: 30, lives: null, practice: true },
    { words: WORDS, items: 20, practice: { words: [..."123456789"], items: 6 } },
    { lags: LAGS, stimulus_duration: 900 },
    { lags: LAGS, items: 40, lives: 2, counterbalance: "swapped" },
    { sequence: ["a", "b", "a", "c", "a", "c"], blank_duration: 0 },
    { images: WORDS.map((name) => `${name}.png`), items: 16, lives: null, practice: true },
  ],
};

const handBuilt = {
  SpatialNback: [[0, 1, 0, 1, 1, 4, 1, 1], { n: 1, grid_size: 4, response_mode: "match_only" }],
  Flashback: [
    ["star", "circle", "star", "star", "circle", "star"].map((shape) => `solid-${shape}`),
    { n: 3 },
  ],
  ContinuousRecognition: [[..."abacbdaeb"], { lives: 1, stimulus_duration: 300 }],
};

/** Each is a list of parts: `createTimeline`, a unit, or `trials` with their stimuli. */
export const DESIGNS = Object.entries(whole).flatMap(([task, designs]) => {
  const [stimuli, parameters] = handBuilt[task];
  const units = (options, ...names) => names.map((name) => [name, options]);
  const all = [
    ...designs.map((options) => [["createTimeline", options]]),
    units({}, "instructions", "practice", "test", "results"),
    units({ ...designs[1], counterbalance: true }, "instructions", "practice", "test", "results"),
    units(designs[1], "test", "results", "createTimeline"),
    [
      ["start", {}],
      ["trials", {}, stimuli],
      ["summary", {}],
      ["trials", parameters, stimuli],
      ["results", {}],
    ],
    [
      ["start", {}],
      ["trials", { block_items: 4 }, stimuli],
      ["results", {}],
    ],
  ];
  return all.map((parts, index) => ({
    name: `${task} ${index + 1}`,
    task,
    parts,
    observer: OBSERVER,
  }));
});

/** Evaluated in the page. */
export async function simulateDesign({ name, task, parts, observer }) {
  const plugin = window[`jsPsychMemory${task}`];
  const jsPsych = initJsPsych();
  const timeline = parts.flatMap(([part, given, stimuli]) => {
    if (stimuli)
      return { timeline: stimuli.map((stimulus) => ({ type: plugin, stimulus, ...given })) };
    const options = { ...given, seed: name };
    for (const code of ["difficulty", "expected"]) options[code] &&= eval(options[code]);
    return (plugin[part] ?? plugin.timelineUnits[part])(jsPsych, options);
  });
  await jsPsych.simulate(timeline, "data-only", { default: { observer } });
  return jsPsych.data.get().values();
}

const CHANGING = ["task_run_id", "trial_index", "time_elapsed", "study_run_id", "study_started_at"];

/** The item and summary rows, without what differs from one play to the next. */
export function lasting(rows) {
  return rows
    .filter((row) => row.row_type && row.row_type !== "screen")
    .map((row) =>
      Object.fromEntries(Object.entries(row).filter(([name]) => !CHANGING.includes(name))),
    );
}

/** In the fixture, a row holds only what differs from the last row of its type. */
export function expand(changes) {
  const latest = {};
  return changes.map((change) => {
    const kind = change.trial_type + change.row_type;
    return (latest[kind] = { ...latest[kind], ...change });
  });
}
