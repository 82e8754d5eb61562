// Whatever goes in, the downloaded study shows and records exactly that, or Build refuses and names the cause.
import { readFileSync } from "node:fs";

import { readPool } from "@jspsych-memory/paradigms/pools";
import AdmZip from "adm-zip";
import fc from "fast-check";
import { JSDOM } from "jsdom";

import { readingOf } from "../stimuli/sheet";
import { assets } from "../testing/assets";
import { give, nback, question, refusals, studyOf } from "../testing/drafts";
import { zipOf } from "./archives";
import { mediaPaths, openStudy, studyFiles, SURVEY_PLUGINS, TEXT_PLUGIN } from "./files";
import { asMarkdown } from "./markdown";

const { window } = new JSDOM("<body></body>", {
  runScripts: "outside-only",
  pretendToBeVisual: true,
});
const { document } = window;
for (const name of [
  "jspsych",
  ...[...SURVEY_PLUGINS, TEXT_PLUGIN].map((each) => `@jspsych/${each}`),
])
  window.eval(readFileSync(`node_modules/${name}/dist/index.browser.min.js`, "utf8"));
afterAll(() => window.close());

/** Zipping is slow, so it is left to the cases that have files. */
async function download(blueprint, media) {
  const contents = {};
  for (const path of mediaPaths(blueprint)) contents[path] = await media.get(path).text();
  const files = studyFiles(blueprint, assets, contents);
  const entries = media
    ? new AdmZip(Buffer.from(await zipOf(files)))
        .getEntries()
        .map((entry) => [entry.entryName, entry.getData()])
    : Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return Object.fromEntries(entries);
}

/** Runs the study's own scripts. Each task stands for the options that it was given. */
function evaluate(files) {
  let study;
  const task = { createTimeline: (_, options) => options, utils: { readPool } };
  Object.assign(window, {
    pilot: {},
    jsPsychMemoryNback: task,
    jsPsychMemoryContinuousRecognition: task,
    jsPsychMemoryStudy: {
      createTimeline: (_, options) => (study = options),
      attentionCheck: (given) => given,
    },
  });
  window.eval(
    `{ const initJsPsych = () => ({ run() {} }); ${files["stimuli.js"] ?? ""}\n${files["study.js"]} }`,
  );
  const steps = study.tasks.flatMap((each) =>
    typeof each === "function" ? each({ seed: "s" }) : each,
  );
  return JSON.parse(JSON.stringify({ ...study, steps }), (name, value) =>
    name === "steps" ? steps : value,
  );
}

/** Shows a trial in jsPsych, lets `answer` work the page, and gives what was recorded. */
async function play(trial, answer) {
  document.body.innerHTML = "<div></div>";
  const jsPsych = window.initJsPsych({ display_element: document.body.firstChild });
  await new Promise((on_load) => jsPsych.run(window.Array.of({ ...trial, on_load })));
  answer();
  const finished = new Promise((resolve) => (jsPsych.getInitSettings().on_finish = resolve));
  document.querySelector("form").dispatchEvent(new window.Event("submit"));
  await finished;
  return jsPsych.data.get().values()[0].response;
}

const check = (runs, ...parts) =>
  fc.assert(fc.asyncProperty(...parts), { seed: 20, numRuns: runs });
const stimuliOf = (pool) => [...pool].map((item) => item.stimulus ?? item);
const all = (selector) => [...document.querySelectorAll(selector)];

const AWKWARD = [
  ...[
    '"',
    "'",
    ",",
    ";",
    " ",
    "\\",
    "`",
    "${1}",
    "</script>",
    "<b>",
    "&amp;",
    "&",
    "#",
    "%20",
    "?",
    "=",
    ".",
    "_",
  ],
  ...[
    "a",
    "A",
    "é",
    "e\u0301",
    "ß",
    "ss",
    "שלום",
    "قط",
    "猫",
    "कि",
    "की",
    "ไม้",
    "🐈",
    "007",
    "3.5E+00",
    "\u2028x",
  ],
  ...["word", "picture", "Words", "Total", "true", "__proto__", "con"],
];
const text = fc
  .array(
    fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...AWKWARD) },
      fc.string({ unit: "grapheme", maxLength: 2 }),
    ),
    { minLength: 1, maxLength: 3 },
  )
  .map((parts) => parts.join("").trim())
  .filter(Boolean);
const taskWith = (pool, isRecognition) =>
  isRecognition ? { ...nback(pool, { items: 4 }), task: "continuous-recognition" } : nback(pool);
const hasTwins = (list, key) => new Set(list.map(key)).size < list.length;

it("gives a task every word of a list, letter for letter", () =>
  check(
    120,
    fc.array(text, { minLength: 4, maxLength: 7 }),
    fc.boolean(),
    async (words, isRecognition) => {
      const pool = { kind: "words", sheet: words.join("\n"), lines: "exact" };
      const blueprint = studyOf([taskWith(pool, isRecognition)]);
      const { doubt } = readingOf(pool);
      if (doubt !== undefined) {
        expect(refusals(blueprint)).toEqual([expect.stringMatching(/^heading: Say whether/)]);
        pool.heading = { line: doubt, isHeading: false };
      }
      if (hasTwins(words, (word) => word.normalize().toLowerCase()))
        return void expect(refusals(blueprint)).toEqual([
          expect.stringMatching(/^sheet: .* twice/s),
        ]);
      expect(refusals(blueprint)).toEqual([]);
      expect(stimuliOf(evaluate(await download(blueprint)).steps[0].words)).toEqual(words);
    },
  ));

it("gives a task every row of a sheet, with its property", () => {
  const rows = fc.uniqueArray(fc.tuple(text, text), {
    minLength: 4,
    maxLength: 6,
    selector: ([word]) => word.normalize().toLowerCase(),
  });
  return check(
    60,
    rows,
    fc.constantFrom(",", ";", "\t"),
    fc.boolean(),
    async (given, separator, isRecognition) => {
      const items = given.map(([stimulus, note]) => ({ stimulus, note: `n${note}` }));
      const line = (cells) =>
        cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator);
      const sheet = [
        `Words${separator}Note`,
        ...items.map((item) => line(Object.values(item))),
      ].join("\r\n");
      const blueprint = studyOf([taskWith({ kind: "words", sheet }, isRecognition)]);
      expect(refusals(blueprint)).toEqual([]);
      expect(
        JSON.parse(JSON.stringify(evaluate(await download(blueprint)).steps[0].words)),
      ).toEqual(items);
    },
  );
});

it("shows each step its own files, whatever they are called, and again once the zip is opened", () => {
  const part = fc.oneof(
    fc.constantFrom("1", "cat", "Cat", "a b", "a_b", "é", "e\u0301"),
    text.map((each) => each.replaceAll("/", "")),
  );
  const name = fc
    .tuple(fc.constantFrom("", "", "faces/", "Faces/", "2/"), part)
    .map((parts) => `${parts.join("")}.png`);
  const batch = fc.array(name, { minLength: 4, maxLength: 6 });
  const steps = fc.array(fc.array(batch, { minLength: 1, maxLength: 2 }), {
    minLength: 2,
    maxLength: 3,
  });
  return check(30, steps, async (batches) => {
    const blueprint = studyOf(
      batches.map((_, at) => taskWith({ kind: "images", sheet: "" }, at % 2)),
    );
    let [media, count] = [new Map(), 0];
    const expected = batches.map(() => []);
    for (const [at, own] of batches.entries())
      for (const names of own) {
        const files = names.map((each) => [each, `picture ${++count}`]);
        media = await give(blueprint.steps, blueprint.steps[at], media, files);
        expected[at].push(...files.map(([, content]) => content));
      }
    expect(refusals(blueprint, media)).toEqual([]);

    const files = await download(blueprint, media);
    const served = (url) =>
      String(files[decodeURIComponent(new URL(url, "http://localhost/").pathname.slice(1))]);
    expect(evaluate(files).steps.map(({ images }) => stimuliOf(images).map(served))).toEqual(
      expected,
    );
    const names = Object.keys(files);
    expect(hasTwins(names, (each) => each.normalize("NFD").toUpperCase())).toBe(false);
    expect(names.filter((each) => /[<>:"\\|?*]|\/(\.|con\.)/i.test(each))).toEqual([]);

    const opened = openStudy(files);
    expect(studyFiles(opened.blueprint, assets, opened.media)["stimuli.js"]).toBe(
      String(files["stimuli.js"]),
    );
    expect(Object.keys(opened.media)).toHaveLength(count);
  });
});

it("shows a question and its choices as they were typed, and stores the one that was chosen", () =>
  check(
    60,
    text,
    fc.array(text, { minLength: 2, maxLength: 4 }),
    fc.nat(),
    async (prompt, options, pick) => {
      const blueprint = studyOf([nback(), question({ prompt, options, optional: true })]);
      if (hasTwins(options, (each) => each.normalize().replace(/\s+/g, " ")))
        return void expect(refusals(blueprint)).toEqual([
          expect.stringMatching(/^options: Two answers read/),
        ]);
      expect(refusals(blueprint)).toEqual([]);
      const stored = await play(evaluate(await download(blueprint)).steps[1], () => {
        expect(all("form p, label").map((each) => each.textContent.trim())).toEqual([
          prompt,
          ...options,
        ]);
        all("[type=radio]")[pick % options.length].click();
      });
      expect({ ...stored }).toEqual({ mood: options[pick % options.length] });
    },
  ));

it("hands the study its consent form, checks, screening and groups as text", () =>
  check(30, text, text, async (first, second) => {
    const options = [`a${first}`, `b${second}`];
    const asked = { prompt: `Choose ${options[0]}`, options };
    const screening = [{ name: "fit", ...asked, accept: [options[1]] }];
    const blueprint = studyOf([{ kind: "check", ...asked, answer: options[0] }, nback()], {
      consent: asMarkdown(`${first}\n${second}`),
      screening,
      factors: [{ name: "arm", levels: options }],
    });
    expect(refusals(blueprint)).toEqual([]);
    const study = evaluate(await download(blueprint));
    document.body.innerHTML = study.consent;
    expect(all("body *").map((each) => each.textContent)).toEqual([first, second]);
    expect([study.screening, study.conditions, study.tasks.length]).toEqual([
      screening,
      { arm: options },
      1,
    ]);
    expect(JSON.stringify(study.steps[0])).toBe(JSON.stringify({ ...asked, answer: options[0] }));
  }));

it.each(['"Quite" sure', '13" or less'])("stores the choice %s", async (choice) => {
  const files = await download(studyOf([nback(), question({ options: [choice, "No"] })]));
  expect((await play(evaluate(files).steps[1], () => all("[type=radio]")[0].click())).mood).toBe(
    choice,
  );
});

it("keeps a scale's points that have no label", async () => {
  const scale = question({ answer: "scale", options: ["Easy", "", "", "", "Hard"] });
  const stored = await play(evaluate(await download(studyOf([nback(), scale]))).steps[1], () => {
    expect(all("li").map((each) => each.textContent)).toEqual(["Easy", "", "", "", "Hard"]);
    all("[type=radio]")[4].click();
  });
  expect(stored.mood).toBe(5);
});

it.each([
  [["1 Very easy", "2", "3 Very hard"], 0, 1],
  [["−2 Bad", "", "", "", "+2 Good"], 1, -1],
  [["3 Always", "2", "1", "0 Never"], 3, 0],
  [["1", "2", "3"], undefined, ""],
])("stores of the scale %j, at place %p, the answer %p", async (options, place, expected) => {
  const scale = question({ answer: "scale", options, optional: true });
  const { steps } = evaluate(await download(studyOf([nback(), scale])));
  expect((await play(steps[1], () => all("[type=radio]")[place]?.click())).mood).toBe(expected);
});
