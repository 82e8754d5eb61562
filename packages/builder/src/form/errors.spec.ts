import { createRandom, shuffle } from "@jspsych-memory/core";
import { TASKS } from "@jspsych-memory/tasks";

import { chooseMaterial, clearRecipeClashes } from "../blueprint/edits";
import { fitToMaterial, itemCounts, refitPresets } from "../blueprint/presets";
import { taskStep } from "../blueprint/templates";
import { refusals, studyOf } from "../testing/drafts";
import { stepsFor } from "../testing/evaluate";
import { formOptions, offeredNames } from "./options";
import { fromText } from "./typed-values";

const words = (length) => ({
  kind: "words",
  sheet: Array.from({ length }, (_, at) => `w${at}`).join("\n"),
});
const textsOf = (step) => refusals(studyOf([step])).map((text) => text.replace(/^.*?: /, ""));

const TYPED = [
  "0",
  "1",
  "2",
  "3",
  "7",
  "40",
  "none",
  "1, 2",
  "a, b",
  "a",
  "1 s",
  "1 to 2 s",
  "9 min",
];

/** Anything that the form's fields can give an option. */
function valueOf(option, random) {
  const pick = (values) => shuffle(random, values)[0];
  const { inner, item, named, kind, values } = option;
  if (kind === "boolean") return pick([true, false]);
  if (values) return pick([...values]);
  if (!inner && !named) return fromText(pick(TYPED), option);
  const parts = () => (inner ? someValues(inner, random) : fromText(pick(TYPED), named));
  if (named) return { one: parts(), two: parts() };
  return item ? [parts()] : kind === "any" ? pick([true, false, parts()]) : parts();
}

function someValues(options, random) {
  const names = offeredNames(options).filter((name) => !options[name].namesProperty);
  const chosen = shuffle(random, names).slice(0, 2);
  return Object.fromEntries(chosen.map((name) => [name, valueOf(options[name], random)]));
}

it.each(TASKS.map(({ name }) => name))("%s words its mistakes with no code", (task) => {
  const random = createRandom("mistakes", task);
  const texts = Array.from({ length: 40 }, () => {
    const step = taskStep(task);
    Object.assign(step.options, someValues(formOptions(task), random));
    return textsOf(step);
  }).flat();
  expect(texts.length).toBeGreaterThan(5);
  const hasCode = (text) =>
    /[a-z]_[a-z]|[{}[\]`]|\b(null|true|false|undefined|object)\b/.test(text);
  expect([...new Set(texts.filter(hasCode))]).toEqual([]);
});

it("blames nobody for what the recipe set", () => {
  const step = taskStep("list-recall");
  step.options.recall = "cued";
  expect(textsOf(step)).toEqual([expect.stringMatching(/^“Allow stopping after”/)]);
  clearRecipeClashes(studyOf([step]), step, "recall");
  expect([textsOf(step), step.options.stimulus_duration]).toEqual([[], 1500]);
});

describe("with few words of one's own", () => {
  it.each([
    ["list-recall", { studied: 15, lists: 1 }, 15],
    ["list-learning", { studied: 15 }, 15],
    ["list-recognition", { studied: 10 }, 24],
    ["list-recognition", {}, 24],
  ])("%s %j names the practice as the cause", (task, options, count) => {
    const step = { ...taskStep(task, { ...options, practice: true }), pool: words(count) };
    expect(textsOf(step)).toEqual([
      expect.stringMatching(/^“Practice” needs .* Untick “Practice”/),
    ]);
    step.options.practice = false;
    expect(textsOf(step)).toEqual([]);
  });

  it("the advice keeps the test long, and not the practice", () => {
    // 24 words are 4 untested ones at the ends, 10 to study and 10 new.
    expect(textsOf({ ...taskStep("list-recognition"), pool: words(24) })).toEqual([
      expect.stringMatching(/“Items in each list” at 10, .* at 10, “Practice” unticked would work/),
    ]);
  });

  it("all are studied once the test has new words of its own", () => {
    const step = { ...taskStep("list-recognition"), pool: words(12) };
    const blueprint = studyOf([step]);
    fitToMaterial(blueprint, step);
    expect(itemCounts(blueprint, step)).toEqual({ studied: 6, fresh: 6 });
    step.pool.newWords = [..."abcdefghij"];
    refitPresets(blueprint);
    expect(itemCounts(blueprint, step)).toEqual({ studied: 12, fresh: 10 });
    expect(stepsFor(blueprint)[0].words.at(-1)).toEqual({ stimulus: "j", role: "new" });
  });

  it("a new list task follows them with no mistake", () => {
    const step = taskStep("list-recall");
    const blueprint = studyOf([step]);
    chooseMaterial(step, "words");
    fitToMaterial(blueprint, step);
    step.pool.sheet = words(15).sheet;
    refitPresets(blueprint);
    expect(refusals(blueprint)).toEqual([]);
    expect(step.options).toMatchObject({ studied: 15, lists: 1, stimulus_duration: 1500 });
  });
});
