import { warningsOf } from "../checks/warnings";
import { describeStudy } from "../describe/methods";
import { nback, refusals, studyOf } from "../testing/drafts";
import { stepsFor } from "../testing/evaluate";
import { questionnaireItems } from "./item-sheet";

const scale = (changes) => ({
  ...{ kind: "questionnaire", name: "worry", prompt: "", sheet: "Tense\nCalm (R)" },
  ...{ options: ["No", "A bit", "Yes"], settings: {}, ...changes },
});
const age = (settings) => ({ kind: "number", name: "age", prompt: "Age?", settings });
const [TENSE, CALM] = ["I feel tense, at times.", 'I feel "calm".'];

it.each([
  `${TENSE}\n\n${CALM} (R)`,
  `${TENSE}\n(R) ${CALM}`,
  `${TENSE}\n${CALM.slice(0, -1)} (r).`,
  `\ufeffItems\r\n${TENSE}\r\n${CALM} [reversed]\r\n`,
  `1. ${TENSE}\n2. ${CALM} (R)`,
  `Items\n•\t${TENSE}\n•\t(r) ${CALM}`,
  `Prompt\tReverse\n${TENSE}\n${CALM}\tYES`,
  `Item\tText\tReverse scored\t\n1\t${TENSE}\t0\t\n2.\t${CALM}\t1\t`,
  `reversed,item\nFALSE,"${TENSE}"\nTRUE,"I feel ""calm""."`,
  `question;reverse\n${TENSE};\n${CALM};x`,
])("reads %j", (sheet) => {
  expect(questionnaireItems({ name: "worry", sheet })).toEqual([
    { name: "worry_1", prompt: TENSE },
    { name: "worry_2", prompt: CALM, reverse: true },
  ]);
});

it("takes names and subscales as a sheet spells them", () => {
  expect(
    questionnaireItems({
      name: "worry",
      sheet: "Name\tPrompt\tSubscale\nOn edge\tTense\tBody signs.\n7\tCalm",
    }),
  ).toEqual([
    { name: "on_edge", prompt: "Tense", subscale: "body_signs" },
    { name: "worry_7", prompt: "Calm" },
  ]);
});

it.each([
  [scale({ sheet: "prompt\tkeyed\nCalm\t-1" }), /^sheet: The column "keyed" cannot be used/],
  [scale({ sheet: "prompt\treverse\nCalm\t-1" }), /^sheet: Item 1 has "-1" under reverse/],
  [scale({ sheet: "Tense\tno\nCalm\tyes" }), /^sheet: The line "Tense \| no" has several columns/],
  [
    scale({ sheet: "prompt,subscale\nTense, at times,body" }),
    /^sheet: Item 1 has a cell under no heading/,
  ],
  [scale({ sheet: 'prompt\treverse\n"Calm\tyes\nTense' }), /^sheet: Item 1 .* quotation mark/],
  [scale({ sheet: "name\tprompt\na\tTense\nA\tCalm" }), /^sheet: The list has "a" twice/],
  [
    scale({ sheet: "My scale\nprompt,reverse\nCalm,yes" }),
    /^sheet: Delete the lines above the headings/,
  ],
  ...["PHQ-9\nSad\nLow", "Mood\n\nSad\nLow", "Mood\n1. Sad\n2. Low", "I felt:\nSad\nLow"].map(
    (sheet) => [scale({ sheet }), /^sheet: ".*" looks like a title/],
  ),
  [scale({ sheet: "1. I feel\nsad\n2. I feel low" }), /^sheet: "sad" has no number/],
  [scale({ sheet: "sad, low, tense" }), /^sheet: .* looks like several items/],
  [
    scale({ options: ["30 minutes", "1 hour", "2 hours"] }),
    /^values: The numbers .* make no scale/,
  ],
  [scale({ sheet: " \n" }), /^sheet: Give the items/],
  [scale({ options: ["Yes"] }), /^options: Give at least 2/],
  [scale({ settings: { values: [0, 1] } }), /^values: Values must have 3 numbers/],
  [scale({ settings: { check: { prompt: "Choose Maybe", answer: "Maybe" } } }), /^check.answer: /],
  [age({ min: 18, max: 3 }), /^max: “Highest answer” must be above “Lowest answer”, 18/],
  [age({ min: 18 }), /^max: /],
])("puts a mistake beside its field (%#)", (step, message) => {
  expect(refusals(studyOf([nback(), step]))).toEqual([expect.stringMatching(message)]);
});

it("hands the study the items and the limits, and a seed to shuffle by", () => {
  const settings = { values: [0, 1, 2], shuffle: true };
  const blueprint = studyOf([age({ min: 18, max: 99 }), scale({ settings })]);
  const items = [
    { name: "worry_1", prompt: "Tense" },
    { name: "worry_2", prompt: "Calm", reverse: true },
  ];
  expect(stepsFor(blueprint)).toEqual([
    { name: "age", prompt: "Age?", min: 18, max: 99 },
    { name: "worry", options: ["No", "A bit", "Yes"], items, ...settings, seed: "s" },
  ]);
  expect(describeStudy(blueprint)).toMatch(
    "sum of 2 items (1 reversed), answered from 0 (No) to 2 (Yes)",
  );
});

it("warns of two totals in one column, unless they are in different sessions", () => {
  const count = (second) =>
    warningsOf(
      studyOf([scale({ sessions: [1] }), scale(second)], { sessions: { count: 2 } }),
      [],
      () => false,
    ).length;
  expect([count({ sheet: "name\tprompt\nother\tOther" }), count({ sessions: [2] })]).toEqual([
    2, 0,
  ]);
});
