import { scoreBlock, scoreRun, verdictOf } from "@jspsych-memory/core";

import { editDistance } from "./edit-distance";
import { scorer } from "./score";
import { task } from "./task";

/** Each sequence is what was shown and what was given, as in "385 358". */
const rowsOf = (sequences, own = {}) =>
  sequences.map((sequence, at) => {
    const [stimulus, response = null] = sequence.split(" ").map((part) => [...part].join("|"));
    return {
      ...{ task_phase: "test", task_block: at + 1, block_attempt: 1, item: 1, task_blocks: null },
      ...{ item_type: "target", span_kind: "digit", direction: "forward", length_rule: "fixed" },
      ...{ stimulus, response, list_length: sequence.split(" ")[0].length, ...own },
    };
  });
const scoresOf = (...given) => scoreRun(task, rowsOf(...given));
const decided = (right, all) => ({
  processing_correct_response: Array(all).fill("yes").join("|"),
  processing_response: Array(all).fill("no").fill("yes", 0, right).join("|"),
});

it.each([
  ["ca", "abc", 2],
  ["kitten", "sitting", 3],
  ["abcd", "badc", 2],
  ["abc", "ca", 2],
  ["xxca", "xxabc", 2],
  ["aab", "b", 2],
  ["a", "aaa", 2],
  ["", "ab", 2],
  ["ab", "ca", 2],
])("takes %s to %s in %i edits", (from, to, edits) =>
  expect(editDistance([...from], [...to])).toBe(edits),
);

it.each([
  ["385 583", { direction: "backward" }, ["right", 1]],
  ["385 385", { direction: "backward" }, ["wrong", 1 / 3]],
  ["385 358", { cut_short: true }, ["wrong", 2 / 3]],
  ["385 11111", {}, ["wrong", 0]],
  ["385", {}, ["wrong", 0]],
  ["385", { cut_short: true }, [null, null]],
])("judges %s with %j", (sequence, own, expected) => {
  const [row] = rowsOf([sequence], own);
  const { outcome, credit } = verdictOf(task.phases.test.channels[0], row, row);
  expect([outcome, credit]).toEqual(expected);
});

it("has the right answer of a sequence and of a sum", () => {
  const [[sequence], [sum]] = [task.phases.test.channels, task.phases.processing.channels];
  expect([
    sequence.rightAnswer("target", { stimulus: "3|8", direction: "backward" }),
    sum.rightAnswer("target"),
    sum.rightAnswer("filler"),
  ]).toEqual(["8|3", "yes", "no"]);
});

it.each([
  ["staircase", 3],
  ["ascending", 4],
  ["fixed", null],
])("with %s lengths, has a span of %p", (length_rule, span) =>
  // Edit scores 1, 3, 3, 3, 4, 2 and items in place 0, 3, 2, 0, 4, 2.
  expect(
    scoresOf(["12 21", "123 123", "1234 1243", "1234 234", "1234 1234", "12 12"], { length_rule }),
  ).toMatchObject({
    span,
    longest_correct: 4,
    n_sequences: 6,
    edit_score: 16 / 6,
    edit_proportion: 16 / 19,
    partial_score: 11,
    processing_accuracy: null,
  }),
);

it("has no scores without a sequence, and no direction with both", () => {
  const none = { partial_score: null, longest_correct: null, span: null, edit_score: null };
  expect([scoreBlock(task, []), scoresOf([])]).toMatchObject([
    none,
    { ...none, span_kind: null, direction: null },
  ]);
  const [first, second] = rowsOf(["12 12", "12 12"]);
  expect(
    [
      [first, second],
      [first, { ...second, direction: "backward" }],
    ].map((rows) => scoreRun(task, rows)),
  ).toMatchObject([{ span_kind: "digit", direction: "forward" }, { direction: null }]);
});

it("flags under 85% of the sums, and more than one sequence with none right", () =>
  expect(
    [
      scoresOf(["12 12"], decided(17, 20)),
      scoresOf(["12 12"], decided(16, 20)),
      scoresOf(["12 21"]),
      scoresOf(["12 21", "12 21"]),
      scoresOf(["12 21", "12 12"]),
    ].map(({ flags }) => flags),
  ).toEqual(["", "low_processing_accuracy", "", "no_sequence_right", ""]));

it("holds practice to the worse of recall and sums", () =>
  expect(
    [{}, decided(2, 4), decided(4, 4)].map((own) => scorer.accuracy(scoresOf(["1234 1243"], own))),
  ).toEqual([0.75, 0.5, 0.75]));

it("splits fixed lengths by length, a staircase as one, and ascending lengths not at all", () => {
  const entryOf = (measure, length_rule) =>
    scorer.measures[measure].split.entryOf(
      rowsOf(["1234 1243"], { length_rule, ...decided(1, 4) })[0],
    );
  expect([
    entryOf("edit_score", "fixed"),
    entryOf("partial_score", "staircase"),
    entryOf("processing_accuracy", "staircase"),
    entryOf("edit_score", "ascending"),
  ]).toEqual([{ stratum: { list_length: 4 }, value: 3 }, { value: 2 }, { value: 1 }, undefined]);
});
