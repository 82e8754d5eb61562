import { PRESETS } from "@jspsych-memory/tasks";

import { choosePreset, itemCounts, presetsFor, refitPresets } from "./presets";
import { ownPictures, taskStep } from "./templates";
import { give, refusals, studyOf } from "../testing/drafts";

async function add(blueprint, from, to, media = new Map()) {
  const files = Array.from({ length: to - from }, (_, at) => [`${from + at}.png`, `${from + at}`]);
  const all = await give(blueprint.steps, blueprint.steps[0], media, files);
  refitPresets(blueprint);
  return all;
}

it.each([24, 61, 400])(
  "fits every kind of study to %d pictures, with no field to change",
  async (count) => {
    const { blueprint } = ownPictures();
    const media = await add(blueprint, 0, count);
    for (const [name] of presetsFor(blueprint.steps[0])) {
      choosePreset(blueprint, blueprint.steps[0], name);
      expect([name, refusals(blueprint, media)]).toEqual([name, []]);
      expect(blueprint.steps[0]).toMatchObject({
        task: PRESETS[name].task,
        options: { show_results: false },
      });
    }
  },
);

it("grows with the material, until the researcher sets the length", async () => {
  const { blueprint } = ownPictures();
  choosePreset(blueprint, blueprint.steps[0], "seen");
  const { options } = blueprint.steps[0];
  const media = await add(blueprint, 0, 20);
  const first = options.items;
  const more = await add(blueprint, 20, 60, media);
  // Each picture is shown twice.
  expect([first, options.items]).toEqual([40, 120]);
  options.items = 30;
  await add(blueprint, 60, 90, more);
  expect(options.items).toBe(30);
});

it("offers recall for words alone, and fits it", () => {
  const { blueprint } = ownPictures();
  const [step] = blueprint.steps;
  expect(Object.fromEntries(presetsFor(step)).recalled).toBeUndefined();
  step.pool = {
    kind: "words",
    sheet: Array.from({ length: 50 }, (_, at) => `word${at}`).join("\n"),
  };
  choosePreset(blueprint, step, "recalled");
  expect([refusals(blueprint), step.options]).toMatchObject([[], { studied: 10, lists: 5 }]);
});

describe("choosing a kind of study", () => {
  const wordsOf = (length) => Array.from({ length }, (_, at) => `word${at}`).join("\n");
  function chosen(task, count, options, name) {
    const step = { ...taskStep(task), pool: { kind: "words", sheet: wordsOf(count) } };
    Object.assign(step.options, options);
    const blueprint = studyOf([step]);
    const lost = choosePreset(blueprint, step, name);
    expect(refusals(blueprint)).toEqual([]);
    return { blueprint, step, lost };
  }

  it.each(["list-recall", "list-recognition"])("keeps the 15 words and the sums of %s", (task) => {
    const { step, lost } = chosen(task, 15, { distractor_duration: 30_000 }, "recalled");
    expect([step.options, lost]).toMatchObject([
      { studied: 15, lists: 1, distractor_duration: 30_000 },
      [],
    ]);
  });

  it.each([
    ...[16, 24, 48, 96].map((count) => ["recalled", count]),
    ...["studied", "rated", "forced"].flatMap((name) => [
      [name, 16],
      [name, 60],
    ]),
  ])("%s tests all of %d words", (name, count) => {
    const { blueprint, step } = chosen("nback", count, {}, name);
    const { studied, fresh } = itemCounts(blueprint, step);
    expect(studied + fresh).toBe(count);
  });

  it("practises with words that the test leaves over, unless practice was switched off", () => {
    expect(chosen("list-recall", 200, {}, "recalled").step.options.practice).toBeTruthy();
    expect(
      chosen("list-recall", 200, { practice: undefined }, "recalled").step.options.practice,
    ).toBeUndefined();
  });

  it("keeps the researcher's length of a list when words are added", () => {
    const { blueprint, step } = chosen("list-recall", 15, { studied: 15 }, "recalled");
    step.pool.sheet = wordsOf(60);
    refitPresets(blueprint);
    expect(step.options).toMatchObject({ studied: 15, lists: 4 });
  });

  it("names the settings that cannot stay", () => {
    const options = { recall_duration: 90_000, blank_duration: 700 };
    const { step, lost } = chosen("list-recall", 40, options, "studied");
    expect([step.options.blank_duration, lost]).toEqual([700, ["recall_duration"]]);
  });

  it("no longer names the kind once the step is of another", () => {
    const { blueprint, step } = chosen("list-recognition", 40, {}, "studied");
    step.options.response_mode = "rating";
    refitPresets(blueprint);
    expect(step.preset).toBeUndefined();
  });
});
