import { taskStep, TEMPLATES } from "../blueprint/templates";
import { give, nback, question, refusals, studyOf } from "../testing/drafts";
import { problemsOf } from "./problems";
import { englishLeft, warningsOf } from "./warnings";

const WORDS = { kind: "words", sheet: "Word,Word class\na,x\nb,x\nc,x\nd,x\ne,y\nf,y\ng,y\nh,y" };
const recognition = (options) => ({ ...taskStep("continuous-recognition", options), pool: WORDS });

it.each([
  [
    recognition({ items: 16, practice: true }),
    /^practice: “Practice” needs \d+ words .* Untick “Practice”, or add more words\.$/,
  ],
  [nback(undefined, { n: { min: 3, max: 1 } }), /^n: “Load \(n\)” must be .*, but it is 3 to 1\.$/],
  [
    nback(undefined, { stimulus_duration: 0.5 }),
    /^stimulus_duration: “Time on screen” must be a time from 16 ms to 10 min, but it is 0.5 ms/,
  ],
  [
    nback(undefined, { rest_duration: "30" }),
    /^rest_duration: “Rest between blocks” needs a unit\. Type 30 s for seconds, or 30 ms for/,
  ],
  [
    nback(undefined, { n: 2, load_order: "random" }),
    /^load_order: “Order of the loads” needs a list of loads in “Load \(n\)”\.$/,
  ],
  [
    recognition({ ratings: 4 }),
    /^ratings: “Points of the rating” needs “How people answer” at “A confidence rating”, or “Ask how sure they are” ticked\.$/,
  ],
  [nback({ kind: "words", sheet: "cat" }), /^sheet: The list needs \d to 2000 words, and has 1\.$/],
  [
    nback({
      kind: "words",
      sheet: "items\nb\nitems\nc\nd",
      heading: { line: "items", isHeading: false },
    }),
    /^sheet: The list has "items" twice\.$/,
  ],
  [
    nback(undefined, { n: [1, 2], blocks: 2, practice: { n: 1, each_load: true } }),
    /^practice.n: “Load of the practice” cannot be used with “Practise each load”\. Clear one of the two\.$/,
  ],
  [question({ name: "My mood" }), /^name: The name becomes a column/],
  [question({ options: ["So so", "So  so"] }), /^options: Two answers read "So {2}so"/],
  [
    { kind: "check", prompt: "Choose Red", options: ["Red", "Red"], answer: "Red" },
    /^options: Two answers/,
  ],
  [
    { kind: "check", prompt: "Choose Red", options: ["Red", "Blue"], answer: "red" },
    /^answer: Type one of/,
  ],
])("puts a mistake beside its field, in the form's words (%#)", (step, message) => {
  expect(refusals(studyOf([nback(), step]))).toEqual([expect.stringMatching(message)]);
});

it("words a shortage of items as the form does", () => {
  const step = () => taskStep("list-recognition");
  expect(refusals(studyOf([step(), step()], { sessions: { count: 6 } }))).toEqual([
    expect.stringMatching(
      /runs of List recognition .* or tick “Allow items that were met before” under More settings\.$/,
    ),
  ]);
});

it("puts a mistake in the sessions' hours beside its field", () => {
  const sessions = { count: 2, local_hours: [{ from: 8, to: 8 }] };
  expect(refusals(studyOf([nback()], { sessions }))).toEqual([
    "local_hours.0.to: “To” must differ from “From”.",
  ]);
});

it("takes a column's name as the sheet spells it", () => {
  expect(
    refusals(
      studyOf([
        recognition({ items: 8, balance_by: "Word class", reuse_items: true }),
        nback(WORDS, { block_by: "WORD CLASS", blocks: 2 }),
      ]),
    ),
  ).toEqual([]);
});

it("names the very factor or screening question", () => {
  const factors = [
    { name: "arm", levels: ["a"] },
    { name: "arm", levels: ["a", "a"] },
  ];
  const screening = [{ name: "mood", prompt: "Well?", options: ["Yes", "No"], accept: ["yes"] }];
  const asked = question();
  const found = problemsOf(studyOf([nback(), asked], { factors, screening }), { paths: [] });
  expect(found.map(({ place, option }) => [place, option])).toEqual([
    [asked, "name"],
    [factors[1], "name"],
    [factors[1], "levels"],
    [screening[0], "accept"],
  ]);
});

describe("media", () => {
  async function studyWith(kind, names) {
    const step = nback({ kind, sheet: "" });
    return [
      studyOf([step]),
      await give(
        [step],
        step,
        new Map(),
        names.map((name) => [name, name]),
      ),
    ];
  }

  it("that most browsers cannot play is refused by name", async () => {
    expect(refusals(...(await studyWith("images", ["a.png", "b.TIF", "c.heic", "d.jpg"])))).toEqual(
      [
        "sheet: Most browsers cannot play these files: b.TIF, c.heic. Convert them to JPEG or PNG, and delete their lines.",
      ],
    );
  });

  it("that some cannot play, or that does not open, brings a warning", async () => {
    const [blueprint] = await studyWith("sounds", ["a.ogg", "b.mp3", "c.wav", "d.wav"]);
    expect(
      warningsOf(blueprint, [], (path) => path === "sounds/c.wav").map(({ text }) => text),
    ).toEqual([
      expect.stringMatching(/^Older iPhones .*: a\.ogg\. Convert them to MP3 or WAV/),
      expect.stringMatching(/^This browser could not open .*: c\.wav\./),
    ]);
  });
});

it("warns of two questions with one column, unless nobody gets both", () => {
  const count = (...steps) => warningsOf(studyOf(steps), [], () => false).length;
  expect(count(question({ more: ["b"] }), question({ name: "mood_2" }))).toBe(2);
  expect(count(question({ only: ["arm", "a"] }), question({ only: ["arm", "b"] }))).toBe(0);
});

describe("English", () => {
  const left = (blueprint) => englishLeft({ ...blueprint, lang: "es" }).map(({ option }) => option);

  it("of a template is listed until it is translated", () => {
    const { blueprint } = TEMPLATES.groups.make();
    expect(englishLeft(blueprint)).toEqual([]);
    expect(left(blueprint)).toEqual([...Array(3).fill(["prompt", "options"]).flat(), "debrief"]);
    const translated = question({ prompt: "¿Difícil?", options: ["2", "No"] });
    expect(left({ ...blueprint, steps: [translated], debrief: "Gracias." })).toEqual([]);
  });

  it("of the spoken letters is listed", () => {
    const duals = ["spoken", undefined, "either", "written"].map((letters) =>
      taskStep("dual-nback", { letters }),
    );
    const spoken = nback(undefined, { stimuli: "spoken-letters" });
    expect(left(studyOf([...duals, spoken, nback()]))).toEqual([
      "letters",
      "letters",
      "letters",
      "stimuli",
    ]);
  });
});
