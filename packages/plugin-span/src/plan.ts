import {
  type BlockPlan,
  type BlockRequest,
  createRandom,
  type Display,
  type Item,
  type NextBlock,
  type PlannedItem,
  practicePhase,
  type Question,
  type Random,
  range,
  type ScoredBlock,
  shuffle,
} from "@jspsych-memory/core";
import { mean, sampleStandardDeviation } from "simple-statistics";

import { entriesOf, type SpanKind, type SpanSetup } from "./columns";
import { LONGEST, NAME, SHORTEST, type SpanOptions, type SpanSettings } from "./options";
import { rightSequence } from "./score";
import { drawProblem, drawSequence, offeredItems } from "./sequences";

// Each test sequence is a block, since its length may follow from the answer before it.

type Request = BlockRequest<SpanSetup>;
type Plan = BlockPlan<SpanSetup>;

/** The empty board before and after a sequence, and between a sum and its item. */
const [LEAD_MS, AFTER_ANSWER_MS, AFTER_PROBLEM_MS] = [1000, 500, 200];
export const PRACTICE_PROBLEMS = 16;
/** The time for a sum: the mean of the right answers in practice plus so many SDs (Unsworth et al., 2005), within our bounds. */
export const LIMIT = { sds: 2.5, least: 1500, most: 10_000, fallback: 6000 };
const FEWEST_TIMES = 4;

export const PROCESSING_QUESTION: Question = {
  name: "processing",
  choices: ["yes", "no"].map((name) => ({
    name,
    response: name,
    columns: { processing_response: name },
  })),
};

export function kindOf({
  processing,
  stimuli = "digits",
}: Pick<SpanOptions, "processing" | "stimuli">): SpanKind {
  if (processing) return processing === "sums" ? "operation" : "symmetry";
  return typeof stimuli === "string" ? (stimuli.slice(0, -1) as SpanKind) : "word";
}

function setupOf(settings: SpanSettings, random: Random): SpanSetup {
  const { direction, lengths } = settings;
  return {
    stimulus_duration: null,
    blank_duration: AFTER_ANSWER_MS,
    span_kind: kindOf(settings),
    direction,
    length_rule: typeof lengths === "string" ? lengths : "fixed",
    offered: offeredItems(settings, random).join("|"),
    list_length: null,
    processing_stimuli: null,
    processing_correct_response: null,
    processing_response: null,
    processing_rt: null,
    processing_limit: null,
  };
}

const timedDecisions = ({ history }: Request): readonly Item<SpanSetup>[] | undefined =>
  [...history(practicePhase("processing")), ...history("processing")].at(-1);

function limitOf({ processing_limit }: SpanSettings, request: Request): number {
  if (processing_limit) return processing_limit;
  const times = (timedDecisions(request) ?? []).flatMap(({ correct, rt }) => (correct ? rt! : []));
  if (times.length < FEWEST_TIMES) return LIMIT.fallback;
  return Math.round(
    Math.min(
      LIMIT.most,
      Math.max(LIMIT.least, mean(times) + LIMIT.sds * sampleStandardDeviation(times)),
    ),
  );
}

/** With a `limit`, a sum or a pattern comes before each item. */
function sequenceItem(
  settings: SpanSettings,
  { offered }: SpanSetup,
  length: number,
  random: Random,
  limit?: number,
): PlannedItem {
  const sequence = drawSequence(entriesOf(offered), length, random);
  const problems = limit ? sequence.map(() => drawProblem(settings.processing!, random)) : [];
  const displays = sequence.flatMap((entry, place): Display[] => [
    ...(limit
      ? [
          {
            stimuli: [problems[place].stimulus],
            duration: null,
            limit,
            question: { ...PROCESSING_QUESTION, place },
          },
          { duration: AFTER_PROBLEM_MS },
        ]
      : []),
    { stimuli: [entry], duration: settings.stimulus_duration },
    { duration: settings.blank_duration },
  ]);
  const [stimulus, unanswered] = [sequence.join("|"), "|".repeat(length - 1)];
  const ofProblems = limit && {
    processing_stimuli: problems.map((each) => each.stimulus).join("|"),
    processing_correct_response: problems.map(({ answer }) => answer).join("|"),
    processing_response: unanswered,
    processing_rt: unanswered,
    processing_limit: limit,
  };
  return {
    stimuli: [stimulus],
    before: [{ duration: LEAD_MS }, ...displays],
    columns: { stimulus, list_length: length, ...ofProblems },
  };
}

function lengthAt(
  { lengths, start_length, processing }: SpanSettings,
  { index, seed, history }: Request,
): number {
  if (lengths === "ascending") return start_length! + Math.floor(index / 2);
  if (lengths !== "staircase")
    return (processing ? shuffle(createRandom(seed, NAME, "lengths"), lengths) : lengths)[index];
  let [length, errors] = [start_length!, 0];
  for (const { correct } of index > 0 ? history("test").slice(-index).flat() : []) {
    if (correct) length = Math.min(LONGEST, length + 1);
    else if (correct === false && ++errors % 2 === 0) length = Math.max(SHORTEST, length - 1);
  }
  return length;
}

export function countSequences({ lengths, sequences, start_length }: SpanSettings): number {
  if (lengths === "ascending") return 2 * (LONGEST - start_length! + 1);
  return lengths === "staircase" ? sequences! : lengths.length;
}

function decisionsBlock(settings: SpanSettings, random: Random): Plan {
  const problems = range(PRACTICE_PROBLEMS).map((at) =>
    drawProblem(settings.processing!, random, at % 2 === 0),
  );
  const items = shuffle(random, problems).map(({ stimulus, answer }) => ({
    stimuli: [stimulus],
    columns: { item_type: answer === "yes" ? "target" : "filler" },
  }));
  return { items, setup: setupOf(settings, random), feedback: true };
}

export function next(settings: SpanSettings, request: Request): NextBlock<SpanSetup> {
  const earlier = request.history("test").flat().at(0)?.span_kind ?? kindOf(settings);
  if (earlier !== kindOf(settings))
    throw new Error(
      `${NAME}: one run cannot be both a ${earlier} span and a ${kindOf(settings)} span. End the first with its results.`,
    );
  // Without practice, as in a later session, the decisions are timed all the same.
  const needsTiming =
    settings.processing &&
    !settings.processing_limit &&
    request.index === 0 &&
    (request.attempt > 1 || !timedDecisions(request));
  if (request.phase === "processing" && needsTiming)
    return decisionsBlock(settings, request.random());
  if (request.phase !== "test") return "skip";
  // The sequence that a reload cut off has been seen, so another takes its place.
  const random = request.random(String(request.breakSeconds ?? ""));
  const setup = setupOf(settings, random);
  const item = sequenceItem(
    settings,
    setup,
    lengthAt(settings, request),
    random,
    settings.processing && limitOf(settings, request),
  );
  return { items: [item], setup, startsAtOnce: request.index > 0 };
}

/** A complex span is practised part by part, and a second try is of the whole alone. */
export function practice(settings: SpanSettings, request: Request): Plan | "skip" {
  const { processing } = settings;
  const { phase, attempt } = request;
  if (!settings.practice || (phase !== "test" && (!processing || attempt > 1))) return "skip";
  const random = request.random(phase);
  if (phase === "processing") return decisionsBlock(settings, random);
  const setup = setupOf(settings, random);
  const limit = processing && phase === "test" ? limitOf(settings, request) : undefined;
  const items = range(settings.practice.items).map((at) =>
    sequenceItem(settings, setup, SHORTEST + (limit ? 0 : at % 2), random, limit),
  );
  return { items, setup };
}

/** Ascending lengths end once both sequences of a length are wrong. */
export function endsRun(blocks: readonly ScoredBlock<SpanSetup>[]): boolean {
  const last = blocks.slice(-2).map(({ items }) => items[0]);
  const isFailed = (item: Item<SpanSetup>): boolean =>
    item.length_rule === "ascending" &&
    item.list_length === last[0].list_length &&
    item.response !== rightSequence(item).join("|");
  return last.length === 2 && last.every(isFailed);
}
