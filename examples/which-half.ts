// Which half? Study a list of words, and then say of each whether it came in the first half or the
// second. The list is repeated until every answer is right.
import * as core from "@jspsych-memory/core";
import * as runtime from "@jspsych-memory/runtime";

// 1. Options. Each rule gives the option's check, type and default, its field in Build and its line in the manual.
const options = {
  ...core.commonOptions,
  /** The list. */
  words: core.byDefault(["owl", "key", "sun", "map", "cup", "fox"], core.ownStimuli("words", 4)),
  /** The most times that it is studied and tested. */
  blocks: core.byDefault(3, core.wholeNumber(1, 10)),
  /** The keys of the two answers. */
  keys: core.keysOption({ first: "f", second: "j" }),
};
type Settings = core.Filled<typeof options>;
/** What a block writes on its item rows. */
type Setup = core.Setup & { half?: string };
type Scores = { p_correct: number | null };

// 2. Phases. Each has its answers and its scorer. Nothing is asked while the list is studied.
const viewing: core.Channel<Setup> = {
  answers: [],
  outcomes: [],
  createLabeller: () => ({ label: () => ({ item_type: "target", lag: null }), remember() {} }),
  choices: () => [],
  rightAnswer: () => null,
  judge: () => null,
  choose: () => "nothing",
};
const judging: core.Channel<Setup> = {
  ...viewing,
  answers: ["first", "second"],
  outcomes: ["answered"],
  choices: () => ["first", "second"].map((name) => ({ name, response: name })),
  rightAnswer: (_, { half }) => half!,
  judge: ({ response }) => response && "answered",
  // A simulated participant is right when the evidence is above their criterion.
  choose: (evidence, _, { half }) => (evidence > 0 === (half === "first") ? "first" : "second"),
};
const scorer: core.Scorer<Scores> = {
  columns: { p_correct: { type: "number", nullable: true, checked: true } },
  measures: { p_correct: { title: "Proportion correct", ...core.RATE, chance: 0.5 } },
  createTally() {
    let [right, all] = [0, 0];
    return {
      add: (_, { correct }) => void ([right, all] = [right + Number(correct), all + 1]),
      scores: () => ({ p_correct: core.rate(right, all) }),
    };
  },
  accuracy: (scores) => scores.p_correct,
};

// 3. The task. This is all that the run, the analysis and Build know of it.
const basics = { name: "which-half", matchSide: "left" } as const;
export const definition: core.Task<Settings, Setup, Scores> = {
  ...basics,
  title: "Which half",
  options,
  resolve: (given) => core.resolveOptions(basics, options, given).filled,
  phases: { encoding: { channels: [viewing] }, test: { channels: [judging], scorer } },
  next({ words }, { phase, random }) {
    const items = words.map((word, at) => ({
      stimuli: [core.stimulusOf(word)],
      columns: { half: at < words.length / 2 ? "first" : "second" },
    }));
    return phase === "encoding"
      ? { items, setup: { stimulus_duration: 1000, blank_duration: 250 } }
      : {
          items: core.shuffle(random(), items),
          setup: { stimulus_duration: null, blank_duration: 250 },
        };
  },
  endsRun: (blocks) => blocks.at(-1)?.summary.p_correct === 1,
  headline: "p_correct",
  columns: { item: { half: { type: ["first", "second"] } } },
  factors: { half: { title: "half", appliesTo: () => true } },
  recipe: {},
  length: core.BY_BLOCKS,
  form: { basic: ["blocks"] },
  describe: (settings) =>
    core.writeMethods(
      settings,
      [
        `Participants studied ${settings.words.length} words, and judged in which half each had come.`,
      ],
      ["The score was the proportion correct."],
    ),
};

// 4. The view. The runtime decides when each part is drawn.
const text = {
  ...runtime.commonText,
  title: "Which half?",
  encoding: "Remember the order of these words.",
  test: "In which half of the list was this word?",
  first: "First",
  second: "Second",
  result: "You got {share} right.",
};
type Types = { settings: Settings; setup: Setup; scores: Scores; text: typeof text };
const view: runtime.View<Types> = {
  text,
  css: runtime.wordCss,
  presenters: (_, board) => [runtime.wordPresenter(board, [])],
  question: ({ locale, phase }) => locale.t(phase === "encoding" ? "encoding" : "test"),
  label: ({ locale }, { name }) => locale.t(name === "first" ? "first" : "second"),
  instructions: ({ locale: { t } }) => [
    [runtime.heading(t("title")), runtime.paragraphs(t("encoding"))],
  ],
  overview: ({ locale: { t, percent } }, row) =>
    runtime.paragraphs(t("result", { share: percent(row.p_correct) })),
};

// 5. What a researcher gets.
export const { createTimeline } = runtime.declareTask({ task: definition, view });
