// An effect is planted in each measure of each task, in turn, and the report's estimate must recover it.
import { createRandom, measuresOf, range } from "@jspsych-memory/core";
import { taskNamed, TASKS } from "@jspsych-memory/tasks";
import { mean } from "simple-statistics";

import { toCsv } from "../../../../tests/support/data-files.js";
import { below, evenDraws, plantedRun, RATING_STEPS, USUAL_MIND } from "../testing/planted";
import { score, withStudy } from "../testing/score";
import { resultsOf } from "./results";

const hit = (mind, step = 0) => below((mind.strength - mind.threshold - step) / mind.spread);
const alarm = (mind, step = 0) => below(-mind.threshold - step);
const lured = (mind) => below(mind.lure - mind.threshold);
const youden = (mind) => hit(mind) - alarm(mind);
const [LISTS, BLOCKS] = [4, 6];

function area(mind) {
  const steps = [-50, ...RATING_STEPS, 50];
  return steps
    .slice(1)
    .map(
      (to, at) =>
        (alarm(mind, steps[at]) - alarm(mind, to)) * (hit(mind, steps[at]) + hit(mind, to)),
    )
    .reduce((sum, strip) => sum + strip / 2, 0);
}

function loads({ span }) {
  let n = 0;
  return range(BLOCKS).map(() => (n += n <= span ? 1 : -1));
}

/** At Flashback's level 5, a 2-back with 3 lures among 22 scored items. */
function weighted(mind) {
  const [j, expected] = [youden(mind), 1 / (1 + Math.exp(0.35 * (3 + 15 / 22 - 5)))];
  return j <= expected ? (50 * j) / expected : 50 + (50 * (j - expected)) / (1 - expected);
}

const STRONGER = { strength: 1.9 };
/** For each measure: its true value, and the change that plants an effect in it. */
const PLANTS = {
  balanced_accuracy: [(mind) => (youden(mind) + 1) / 2, STRONGER],
  youden_j: [youden, { strength: 0.4 }],
  d_prime: [(mind) => mind.strength, STRONGER],
  criterion: [(mind) => mind.threshold - mind.strength / 2, { threshold: 0.1 }],
  hit_rate: [hit, { strength: 0.4 }],
  false_alarm_rate: [alarm, { threshold: 0.1 }],
  lure_false_alarm_rate: [lured, { lure: 1.2 }],
  median_correct_rt: [(mind) => mind.rt, { rt: 800 }],
  mean_n: [(mind) => mean(loads(mind)), { span: 3 }],
  max_n: [(mind) => Math.max(...loads(mind)), { span: 3 }],
  score: [weighted, STRONGER],
  auc: [area, STRONGER],
  d_a: [(mind) => mind.strength * Math.sqrt(2 / (1 + mind.spread ** 2)), STRONGER],
  zroc_slope: [(mind) => 1 / mind.spread, { spread: 2 }],
  rec: [youden, STRONGER],
  ldi: [(mind) => (1 - lured(mind)) * mind.detail, { detail: 0.9 }],
  source_accuracy: [(mind) => mind.detail, { detail: 0.9 }],
  recollection: [(mind) => hit(mind) * mind.detail, { detail: 0.9 }],
  familiarity: [
    (mind) => 1 - (1 - hit(mind)) / (1 - hit(mind) * mind.detail) - alarm(mind),
    { strength: 0.3 },
  ],
  associative_d_prime: [(mind) => mind.strength - mind.lure, { lure: 1.2 }],
  critical_false_alarm_rate: [lured, { lure: 1.2 }],
  p_recall: [(mind) => mind.recalled, { recalled: 0.7 }],
  p_recall_lenient: [(mind) => mind.recalled + mind.misspelt, { misspelt: 0.4 }],
  total_recalled: [(mind) => LISTS * 30 * mind.recalled, { recalled: 0.7 }],
  learning_gain: [(mind) => (LISTS - 1) * mind.gain, { gain: 0.2 }],
  retention: [(mind) => mind.kept, { kept: 0.4 }],
  capacity: [(mind) => 6 * youden(mind), STRONGER],
  edit_score: [(mind) => mind.span, { span: 6 }],
  edit_proportion: [(mind) => mind.span / 8, { span: 6 }],
  partial_score: [(mind) => 2 * mind.span, { span: 6 }],
  span: [(mind) => mind.span, { span: 6 }],
  longest_correct: [(mind) => mind.span, { span: 6 }],
  processing_accuracy: [(mind) => mind.detail, { detail: 0.9 }],
  temporal_clustering: [(mind) => mind.inOrder, { inOrder: 0.3 }],
  intrusions: [(mind) => LISTS * mind.intrusions, { intrusions: 2.4 }],
  repetitions: [(mind) => LISTS * mind.repetitions, { repetitions: 2.4 }],
};

const letters = (at) =>
  [...at.toString(5).padStart(4, "0")].map((digit) => "bcdfg"[digit].repeat(2)).join("");
const words = (count, own = () => ({})) =>
  range(count).map((at) => ({ stimulus: letters(at), ...own(at) }));
const LOOKALIKES = words(240, (at) => ({ similar: letters(300 + at) }));
const THEMES = words(110, (at) =>
  at < 90
    ? { theme: `theme ${Math.floor(at / 3)}`, role: at % 3 ? "studied" : "critical" }
    : { role: "new" },
);
const encoding = { a: { question: "Big?" }, b: { question: "Alive?" } };
const DETECTION = [
  "balanced_accuracy",
  "youden_j",
  "d_prime",
  "criterion",
  "hit_rate",
  "false_alarm_rate",
];
const NBACK = [...DETECTION, "lure_false_alarm_rate", "median_correct_rt"];
const [RATED, LADDER] = [
  ["auc", "d_a", "zroc_slope"],
  ["mean_n", "max_n"],
];
const SIMILAR = ["rec", "ldi", "lure_false_alarm_rate"];
const SHARING = ["balanced_accuracy", "youden_j", "d_prime", "hit_rate", "median_correct_rt"];
const ADAPTIVE = { n: 1, adaptive: true, blocks: BLOCKS };
const [FIXED, LIST] = [{ lives: null, items: 120 }, { studied: 60 }];
const LOOKING = { words: LOOKALIKES, response_mode: "similar" };
const learnt = (first, ...later) => ({
  studied: 30,
  words: words(200),
  procedure: [{ study: true, ...first }, ...later],
});
const RECALL = { lists: LISTS, studied: 12, words: words(80) };

/**
 * A task, its options and its measures. An effect lies between two groups, or else `within` people: at the second
 * level of that column. `usual` is what differs from the usual mind in everyone.
 */
const DESIGNS = [
  ...["nback", "spatial-nback", "dual-nback"].flatMap((task) => [
    [task, { blocks: 4 }, NBACK],
    [task, ADAPTIVE, LADDER, { usual: { span: 1 } }],
  ]),
  ["nback", { n: [1, 2], blocks: 8 }, ["d_prime", "criterion"], { within: ["n", 2] }],
  ["dual-nback", { blocks: 6 }, ["d_prime", "criterion"], { within: ["stream", "sound"] }],
  ["flashback", { level: 5, adaptive: false, blocks: 6 }, [...NBACK, "score"]],
  ["continuous-recognition", FIXED, [...DETECTION, "median_correct_rt"]],
  ["continuous-recognition", { ...FIXED, response_mode: "rating" }, RATED],
  ["continuous-recognition", { ...FIXED, ...LOOKING, items: 200 }, SIMILAR],
  ["change-detection", { items: 240 }, [...DETECTION, "capacity", "median_correct_rt"]],
  [
    "span",
    { lengths: [8, 8] },
    ["edit_score", "edit_proportion", "partial_score"],
    { usual: { span: 3 } },
  ],
  ["span", { lengths: "ascending" }, ["span", "longest_correct"], { usual: { span: 3 } }],
  ["span", { processing: "sums" }, ["processing_accuracy", "median_correct_rt"]],
  ["list-recognition", LIST, [...DETECTION, "median_correct_rt"]],
  ["list-recognition", { ...LIST, response_mode: "rating" }, RATED],
  ["list-recognition", { ...LIST, ...LOOKING, lures: 30 }, SIMILAR],
  ["list-recognition", { ...LIST, response_mode: "forced_choice" }, ["d_prime"]],
  ["list-recognition", { ...LIST, follow_up: "remember_know" }, ["recollection", "familiarity"]],
  [
    "list-recognition",
    { studied: 60, pairs: true, lures: 30, new_items: 20 },
    ["associative_d_prime"],
  ],
  [
    "list-recognition",
    { words: THEMES, group_by: "theme", buffers: 0 },
    ["critical_false_alarm_rate"],
  ],
  ["list-recognition", { studied: 100, encoding }, SHARING, { within: ["encoding", "b"] }],
  [
    "list-recognition",
    { studied: 100, encoding, follow_up: "source" },
    ["source_accuracy"],
    { within: ["encoding", "b"] },
  ],
  ["list-recognition", { ...LIST, encoding }, ["criterion", "false_alarm_rate"]],
  [
    "list-recall",
    RECALL,
    ["p_recall", "p_recall_lenient", "intrusions", "repetitions"],
    { usual: { recalled: 0.4 } },
  ],
  [
    "list-learning",
    learnt({ test: "free", times: LISTS }),
    [
      "p_recall",
      "p_recall_lenient",
      "intrusions",
      "repetitions",
      "total_recalled",
      "learning_gain",
    ],
  ],
  [
    "list-learning",
    learnt({ test: "free" }, { test: "free" }),
    ["retention"],
    { usual: { recalled: 0.9 } },
  ],
  ["list-learning", learnt({ test: "cued" }), ["median_correct_rt"]],
  [
    "list-learning",
    {
      ...learnt(
        {},
        { list: "b", study: true },
        { list: "a", test: "recognition", lures_from: "b" },
      ),
      studied: 60,
    },
    ["d_prime", "hit_rate", "false_alarm_rate", "lure_false_alarm_rate"],
  ],
  ["list-recall", { ...RECALL, recall: "cued", lists: 1 }, ["median_correct_rt"]],
  [
    "list-recall",
    { ...RECALL, lists: 9, studied: 5 },
    ["temporal_clustering"],
    { usual: { recalled: 1 } },
  ],
  [
    "list-recall",
    { ...RECALL, encoding },
    ["p_recall", "p_recall_lenient"],
    { within: ["encoding", "b"] },
  ],
];

const PEOPLE = 3;

function fileOf(task, options, participant, group, mindAt, draw) {
  const rows = plantedRun(taskNamed(task), { ...options, seed: participant }, mindAt, draw);
  return [`${participant}.csv`, toCsv(rows.map((row) => ({ ...row, participant, group })))];
}

/** The one analysis of these files, with what was said on the way. */
async function analysisOf(files, options) {
  const { result, messages } = await withStudy(
    Object.fromEntries(files),
    "report",
    options,
    resultsOf,
  );
  expect(messages).not.toMatch(/Error|disagrees/);
  return { ...result[0].analyses[0], messages };
}

const firstEffect = ({ main, views }) =>
  [main, ...views].flatMap(({ families }) => families)[0].comparisons[0].result;

it("has a design for each measure of each task", () => {
  for (const task of TASKS) {
    const planted = DESIGNS.flatMap(([name, , measures]) => (name === task.name ? measures : []));
    // The tasks' own specs check these against counts by hand, since no mind here judges its items or stops at a criterion.
    const plantable = Object.keys(measuresOf(task)).filter(
      (name) => !/NAME|passes_needed/.test(name),
    );
    expect([...new Set(planted)].sort()).toEqual(plantable.sort());
  }
});

for (const [task, options, measures, { within, usual } = {}] of DESIGNS) {
  let controls;
  it.each(measures)(
    `recovers an effect in %s of ${task}, by ${within?.[0] ?? "group"}`,
    async (measure) => {
      const [truth, change] = PLANTS[measure];
      const mindOf = (person, isChanged) => {
        const mind = { ...USUAL_MIND, ...usual, ...(isChanged && change) };
        // Without a difference between people there is no interval, and so no estimate.
        mind.rt += isChanged ? person : 0;
        return mind.span ? { ...mind, span: mind.span + (person % 2) } : mind;
      };
      const filesOf = (group) =>
        range(PEOPLE).map((person) => {
          const mindAt = (item) =>
            mindOf(person, within ? item[within[0]] === within[1] : group === "b");
          return fileOf(task, options, group + person, group, mindAt, evenDraws(person));
        });
      const files = [...(within ? [] : (controls ??= filesOf("a"))), ...filesOf("b")];
      const planted = mean(
        range(PEOPLE).map((person) => truth(mindOf(person, true)) - truth(mindOf(person, false))),
      );
      const { value } = firstEffect(
        await analysisOf(files, { measure, by: within ? [] : ["group"] }),
      );
      expect(value / planted).toBeGreaterThan(0.85);
      expect(value / planted).toBeLessThan(1.15);
    },
  );
}

const people = (task, options, mindAt) =>
  range(PEOPLE).map((at) => fileOf(task, options, `p${at}`, "a", mindAt, evenDraws(at)));

describe("conditions that share their new items", () => {
  const files = people("list-recognition", { ...LIST, encoding }, (item) =>
    item.encoding === "b" ? { ...USUAL_MIND, ...STRONGER, rt: 800 } : USUAL_MIND,
  );

  it.each(["criterion", "false_alarm_rate"])("are not compared on %s", async (measure) => {
    const { main, messages } = await analysisOf(files, { measure });
    expect([main.families, main.table.cells[0].values.size]).toEqual([[], PEOPLE]);
    expect(messages).toMatch(/not compared between the levels of: condition/);
  });

  it.each([{ by: ["encoding"] }, { level: "condition" }])(
    "have their own times and no criterion in %j",
    async (options) => {
      const { rows } = await score(Object.fromEntries(files.slice(0, 1)), options);
      const found = rows.map((row) => [
        row.encoding,
        Math.round(row.median_correct_rt / 50) * 50,
        row.criterion,
      ]);
      expect(found.sort()).toEqual([
        ["a", 600, ""],
        ["b", 800, ""],
      ]);
    },
  );
});

it.each([{ by: ["lag_bin"] }, { level: "lag_bin" }])(
  "times each lag by its own repeats in %j",
  async (options) => {
    const lags = [
      { min: 1, max: 3, count: 10 },
      { min: 8, max: 15, count: 10 },
    ];
    const files = people("continuous-recognition", { lives: null, lags }, () => USUAL_MIND);
    const { rows } = await score(Object.fromEntries(files.slice(0, 1)), options);
    expect(rows.map((row) => [Math.round(row.median_correct_rt / 50) * 50, row.criterion])).toEqual(
      [
        [600, ""],
        [600, ""],
      ],
    );
  },
);

it("leads a study of pairs with associative d′", async () => {
  const options = { studied: 60, pairs: true, lures: 30, new_items: 20 };
  const { main } = await analysisOf(
    people("list-recognition", options, () => ({ ...USUAL_MIND, lure: 1.2 })),
    {},
  );
  expect(mean([...main.table.cells[0].values.values()])).toBeCloseTo(0, 1);
});

it("finds no effect on d′ of leaving new items unanswered", async () => {
  const files = [0, 0.5].flatMap((silence) =>
    range(PEOPLE).map((at) =>
      fileOf(
        "list-recognition",
        { ...LIST, test_duration: 2000 },
        `p${at}${silence}`,
        silence,
        () => ({ ...USUAL_MIND, silence }),
        evenDraws(at),
      ),
    ),
  );
  expect(firstEffect(await analysisOf(files, { by: ["group"] })).value).toBeCloseTo(0, 6);
});

it("keeps everyone in a comparison of runs that three errors end, and gives the short runs no d′ of their own", async () => {
  const random = createRandom("three lives");
  const files = [1, 2].flatMap((strength) =>
    range(100).map((at) =>
      fileOf(
        "continuous-recognition",
        {},
        `p${at}-${strength}`,
        strength,
        () => ({ ...USUAL_MIND, strength, threshold: strength / 2 }),
        random,
      ),
    ),
  );
  const analysis = await analysisOf(files, { by: ["group"] });
  const { value, people: counts } = firstEffect(analysis);
  expect(counts).toEqual([100, 100]);
  expect(Math.abs(value - 1)).toBeLessThan(0.2);
  expect(
    analysis.observations.filter(({ run }) => run.scores.d_prime === null).length,
  ).toBeGreaterThan(60);
});
