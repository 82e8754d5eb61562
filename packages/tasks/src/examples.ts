// Which tasks the templates, the sample data and the commands' help show, and with which options.
interface Example {
  task: string;
  options: Record<string, unknown>;
}

const example = (task: string, options: Example["options"] = {}): Example => ({ task, options });

export const EXAMPLES = {
  help: { study: "flashback spatial-nback", simulate: "flashback", plan: "continuous-recognition" },
  groups: example("nback", { n: 2, blocks: 4, practice: true }),
  training: example("dual-nback", { n: 1, blocks: 20, practice: true }),
  /** These two name one of the `PRESETS`. */
  memorability: "memorability",
  ownPictures: "studied",
  freeRecall: example("list-recall", {
    lists: 6,
    stimulus_duration: 1500,
    min_recall_duration: 30_000,
    practice: true,
  }),
  surprise: {
    ...example("list-recall", {
      studied: 20,
      lists: 1,
      stimulus_duration: 3000,
      distractor_duration: 30_000,
      recall_duration: 120_000,
      min_recall_duration: 45_000,
    }),
    varied: {
      announce_test: {
        factor: "group",
        values: [{ level: "told" }, { level: "surprised", value: false }],
      },
    },
  },
  levels: example("list-recognition", {
    studied: 60,
    encoding: {
      shallow: { question: "Does it have the letter E?", answers: ["Yes", "No"] },
      deep: { question: "Is it alive?", answers: ["Yes", "No"] },
    },
    announce_test: false,
    distractor_duration: 60_000,
    max_run: 4,
    practice: true,
  }),
  forgetting: example("list-recognition", {
    studied: 60,
    encoding: {
      remember: { after: [{ text: "REMEMBER", duration: 1500 }] },
      forget: { after: [{ text: "FORGET", duration: 1500 }] },
    },
    stimulus_duration: 1500,
    max_run: 4,
    text: {
      study_remember: "Your memory will be tested. Please do not write anything down.",
      study_steps: "After each word, you are told whether to remember it or to forget it.",
      study_question_remember: "Wait for the instruction after each word.",
      test_later_intro:
        "Answer “Seen” to every word that was in the list, even if you were told to forget it.",
    },
  }),
  judgements: example("list-recall", {
    recall: "cued",
    studied: 20,
    lists: 3,
    stimulus_duration: 4000,
    after_study: [
      {
        name: "jol",
        question: "How likely are you to recall the second word, given the first?",
        slider: [0, 100],
        ends: ["Certain not to", "Certain to"],
      },
    ],
    distractor_duration: 30_000,
    practice: true,
  }),
  verbalLearning: example("list-learning", {
    procedure: [
      { name: "learning", list: "a", study: true, test: "free", times: 5 },
      { name: "interference", list: "b", study: true, test: "free" },
      { name: "immediate", list: "a", test: "free" },
      { name: "delayed", test: "free", session: 2 },
      { name: "recognition", test: "recognition", lures_from: "b" },
    ],
    min_recall_duration: 30_000,
  }),
  testingEffect: example("list-learning", {
    studied: 40,
    conditions: ["restudy", "retrieve"],
    stimulus_duration: 4000,
    procedure: [
      { name: "first", study: true },
      {
        name: "again",
        times: 2,
        by_condition: { restudy: { study: true }, retrieve: { test: "cued", feedback: true } },
      },
      { name: "final", test: "cued", session: 2 },
    ],
    practice: true,
  }),
  overnight: example("list-recognition", {
    studied: 100,
    tests: [{ name: "immediate" }, { name: "delayed", session: 2 }],
    distractor_duration: 30_000,
    max_run: 4,
    practice: true,
  }),
  scanner: example("nback", {
    n: [0, 2],
    blocks: 8,
    items: 12,
    targets: 3,
    lures: 1,
    schedule: "fixed",
    trigger_key: "5",
    keys: { match: "1", no_match: "2" },
    match_side: "left",
    rest_duration: 15_000,
    fixation: true,
    hide_buttons: true,
    hide_question: true,
    practice: true,
  }),
  battery: [
    example("span", { processing: "sums" }),
    example("change-detection"),
    example("span", { processing: "symmetry" }),
  ],
  classroom: [
    example("spatial-nback", {
      n: [1, 2, 3],
      load_order: "latin-square",
      practice: true,
      match_side: "left",
    }),
    example("continuous-recognition", { lives: null, items: 100 }),
  ],
  sample: [
    example("nback", { n: [1, 2, 3], load_order: "latin-square", blocks: 6, practice: true }),
    example("continuous-recognition", { response_mode: "rating", items: 120 }),
  ],
};

type Options = Example["options"];

export interface Material {
  kind: string;
  properties: string[];
  /** How many items there are beyond the most that the kind of study uses. */
  spare: number;
  /** The options that the researcher has set. */
  chosen: Options;
}

/** A kind of study for a researcher's own material. */
export interface Preset {
  title: string;
  task: string;
  /** Other material would need more than its files. */
  isForWords?: boolean;
  /** The options that make it this kind. An undefined one is at its default. */
  defining: Options;
  /** No more of the material is used for one participant. */
  most: number;
  /** A design that uses about `size` of the words, pictures or sounds. */
  options(size: number, material: Material): Options;
  /** How many of them one participant meets, by the task's settings. */
  counts?(settings: Record<string, number>): ItemCounts;
}

export interface ItemCounts {
  studied: number;
  /** Those that are new in the test. */
  fresh: number;
}

const atLeastOne = (number: number): number => Math.max(1, Math.round(number));
const SHORT_PRACTICE = { items: 6, attempts: 2 };
/** Practice and buffers use up material, so they come only when the test leaves this much over. */
const SPARE_FOR_PRACTICE = 16;
const practiceFrom = ({ spare }: Material, practice: Options): Options | undefined =>
  spare >= SPARE_FOR_PRACTICE ? practice : undefined;

const stream = (title: string, response_mode?: string): Preset => ({
  title: `One stream with repeats: ${title}`,
  task: "continuous-recognition",
  defining: { response_mode },
  most: 100,
  // Each is shown twice.
  options: (size, material) => ({
    lives: null,
    items: 2 * size,
    practice: practiceFrom(material, SHORT_PRACTICE),
  }),
});

const studyThenTest = (title: string, response_mode?: string): Preset => ({
  title: `Study, then test: ${title}`,
  task: "list-recognition",
  defining: { response_mode },
  most: 120,
  options: (_, material) => ({
    // The task fits the list to the material by itself.
    studied: undefined,
    // The check of the volume plays two sounds that are not tested.
    buffers: material.spare >= SPARE_FOR_PRACTICE ? undefined : Number(material.kind === "sounds"),
    practice: practiceFrom(material, { attempts: 2 }),
  }),
  counts: ({ studied, new_items, lists }) => ({
    studied: studied * lists,
    fresh: new_items * lists,
  }),
});

const [LONGEST_RECALL_LIST, USUAL_RECALL_LENGTHS] = [
  30,
  [12, 13, 14, 15, 16, 11, 10, 17, 18, 19, 20],
];

/** Lists of equal length that leave the fewest words over. */
function recallLists(size: number, { studied, lists, announce_test }: Options): Options {
  const share = (parts: unknown): number => atLeastOne(Math.floor(size / Number(parts)));
  if (studied) return { studied, lists: announce_test === false ? 1 : share(studied) };
  if (lists) return { studied: share(lists), lists };
  if (size <= LONGEST_RECALL_LIST || announce_test === false) return { studied: size, lists: 1 };
  const length = USUAL_RECALL_LENGTHS.reduce((best, each) =>
    size % each < size % best ? each : best,
  );
  return { studied: length, lists: share(length) };
}

export const PRESETS: Record<string, Preset> = {
  studied: studyThenTest("seen or new"),
  rated: studyThenTest("confidence ratings, for an ROC", "rating"),
  forced: studyThenTest("forced choice of two", "forced_choice"),
  recalled: {
    title: "Study, then test: free recall",
    task: "list-recall",
    isForWords: true,
    defining: { recall: undefined },
    most: 96,
    options: (size, material) => ({
      ...recallLists(size, material.chosen),
      practice: practiceFrom(material, { attempts: 2 }),
    }),
    counts: ({ studied, lists }) => ({ studied: studied * lists, fresh: 0 }),
  },
  seen: stream("seen or new"),
  ratings: stream("confidence ratings", "rating"),
  memorability: {
    title: "Memorability: which ones are remembered best",
    task: "continuous-recognition",
    defining: { response_mode: "seen_only" },
    most: 150,
    options: (size, { kind, properties }) => ({
      image_size: kind === "images" ? 400 : undefined,
      balance_by: properties.find((name) => name === "kind" || name === "category"),
      keys: { seen: "Space" },
      stimulus_duration: 1000,
      blank_duration: 1400,
      lags: [
        {
          min: Math.max(6, Math.round(size / 3.6)),
          max: Math.max(10, Math.round(size / 1.44)),
          count: atLeastOne(size / 3),
        },
      ],
      vigilance: { count: atLeastOne(size / 9), min: 1, max: 5 },
      practice: SHORT_PRACTICE,
    }),
  },
  working: {
    title: "Working memory: a 2-back",
    task: "nback",
    defining: { n: 2 },
    most: 2,
    options: () => ({ blocks: 4, practice: true }),
  },
};
