// The studies of docs/start/examples.md, shortened. Each participant errs by a rule, so the results are known beforehand.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { it } from "node:test";

import { describeInBrowser, ROOT } from "../support/browser.js";
import { readCsv } from "../support/command.js";
import { click, downloaded, startBuilding } from "../support/site.js";
import {
  addRows,
  addStep,
  analyse,
  fill,
  HOUR,
  MORNING,
  newDevice,
  openStep,
  putOnline,
  takePart,
} from "../support/whole-study.js";

const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };
const QUICK = { Practice: false, "Time on screen": "400 ms", "Gap between items": "100 ms" };
/** For a study that is played many times. */
const BRIEF = { ...QUICK, "Show the instructions": false, "Count down before each block": false };
const PICTURES = readdirSync(`${ROOT}examples/pictures`)
  .filter((name) => name.endsWith(".svg"))
  .map((name) => `${ROOT}examples/pictures/${name}`);

const judgeSum = ({ stimulus }) => {
  const [left, right] = stimulus.replaceAll("−", "-").split("=");
  return left.match(/-? ?\d+/g).reduce((sum, term) => sum + Number(term.replace(" ", "")), 0) ===
    Number(right)
    ? "correct"
    : "incorrect";
};
/** A figure's rows for the means of one series. */
const means = (rows, series) =>
  rows.filter((row) => !row.participant && row.series.endsWith(series));

describeInBrowser("a whole study", (suite) => {
  it("emotional faces matched on identity, with a scale: expression × load, and the cost against the total", async (t) => {
    const build = await startBuilding(suite, t, { with: "N-back" });
    const step = await openStep(build);
    const faces = ["ana", "ben", "cai", "dev", "eva", "fay"].flatMap((name) =>
      ["neutral", "negative"].map((look) => [`${name}-${look}.svg`, name, look]),
    );
    await fill(step, { Material: "Your own pictures" });
    await step.getByLabel("Add picture files").setInputFiles(
      faces.map(([name], at) => ({
        name,
        mimeType: "image/svg+xml",
        buffer: readFileSync(PICTURES[at]),
      })),
    );
    await step.getByText("Added 12 files").waitFor();
    await fill(step, {
      "Your pictures": [["stimulus", "Identity", "Expression"], ...faces]
        .map((row) => row.join("\t"))
        .join("\n"),
      ...{
        "Load (n)": "0, 2",
        Blocks: 2,
        "Match by": "identity",
        "Compare by": "expression",
        "Target of a 0-back": "ana",
      },
      ...{
        ...QUICK,
        "Items in a block": 22,
        "Matches in a block": 8,
        "Lures in a block": 0,
        "Rest between blocks": 0,
      },
    });
    const items = ["Tense", "Calm (R)", "Uneasy", "Restless", "At ease (R)", "Afraid", "Jumpy"];
    await addStep(build, "Questionnaire", {
      Name: "worry",
      Items: items.join("\n"),
      Answers: "Never\nSometimes\nOften\nAlways",
      Values: "0 to 3",
    });
    const study = await putOnline(t, build);

    for (const [person, worry] of [0, 1, 3, 2].entries()) {
      const page = await newDevice(suite, t);
      let [names, misses] = [[], person];
      await takePart(page, `${study.origin}/?PROLIFIC_PID=p${person}`, {
        async onPage({ text }) {
          names = [];
          for (const item of text.includes("Jumpy") ? items : []) {
            const options = page
              .getByRole("radiogroup", { name: item.replace(" (R)", "") })
              .getByRole("radio");
            await options
              .nth(item.endsWith("(R)") ? 3 - worry : worry)
              .evaluate((radio) => radio.click());
          }
        },
        onItem({ stimulus, question, keys }) {
          const [, name, look] = /(\w+)-(\w+)\.svg/.exec(stimulus);
          names.push(name);
          if (!keys.match) return;
          if (!question.includes("2 back")) return name === "ana" ? "match" : "no_match";
          return name === names.at(-3) && (look === "neutral" || misses-- <= 0)
            ? "match"
            : "no_match";
        },
      });
    }
    const results = await analyse(suite, t, study);
    // On average 1.5 of the 4 negative 2-back targets are missed, which costs half that share of balanced accuracy.
    assert.match(await results.report(), /Within people: load \(0, 2\) and expression/);
    assert.match(
      await results.main(),
      /effect of expression on balanced accuracy depended on load: .* a difference of 0\.188 /,
    );
    await results.page.getByText("Scales, differences and correlations").click();
    await click(results.page, "Add a difference");
    await fill(results.page.getByRole("group", { name: "Difference 1" }), {
      Name: "cost",
      Factor: "expression",
      Level: "neutral",
      "Minus level": "negative",
    });
    await click(results.page, "Add a correlation");
    await fill(results.page.getByRole("group", { name: "Correlation 1" }), {
      Correlate: "cost (Balanced accuracy, load 2)",
      With: "worry, total",
    });
    // Costs in the order 0, 1, 2, 3 against totals in the order 0, 1, 3, 2.
    assert.match(await results.report("Spearman"), /with worry\t.*\nEveryone\t4\t0\.80 /);
    assert.match(await results.sentences(), /worry.*r\(2\) = 0\.80/);
  });

  it("deep and shallow encoding, with ratings: d′ and the ROC by condition", async (t) => {
    const build = await startBuilding(suite, t, "Levels of processing");
    await fill(await openStep(build), {
      ...QUICK,
      "Items in each list": 12,
      "Untested items at each end": 0,
      "Question before its item": 0,
      "Sums before the test": "2 min",
      "How people answer": "A confidence rating",
    });
    const study = await putOnline(t, build);

    for (const person of [0, 1, 2]) {
      const [studied, tested] = [new Map(), { deep: 0, shallow: 0, new: 0 }];
      const ratings = {
        deep: [6, 6, 6, 5, 4, 2 + person],
        shallow: [6, 5, 4 - person, 3, 2, 1],
        new: [1, 1, 2, 2, 3, 5],
      };
      await takePart(await newDevice(suite, t), `${study.origin}/?PROLIFIC_PID=p${person}`, {
        onItem(screen) {
          const { stimulus, question, keys } = screen;
          if ("correct" in keys) return judgeSum(screen);
          if (/alive|letter/.test(question))
            return (
              studied.set(stimulus, /alive/.test(question) ? "deep" : "shallow") &&
              Object.keys(keys)[0]
            );
          const kind = studied.get(stimulus) ?? "new";
          const rating = String(ratings[kind][tested[kind]++ % 6]);
          return Object.keys(keys).find((name) => keys[name] === rating);
        },
      });
    }
    const results = await analyse(suite, t, study);
    // With 0.5 added to each count: hits of 5, 5 and 6 in 6, or of 3, 2 and 2, against 2 false alarms in 12.
    assert.match(
      await results.report(),
      /“shallow” and “deep”: 0\.63 against 1\.89, a difference of −1\.26 .*\nt\(2\)/,
    );
    const roc = await results.figure("roc-curves");
    const hitRates = (condition) =>
      means(roc, condition).map((row) => Math.round(18 * row.hit_rate));
    assert.deepEqual(
      [hitRates("deep"), hitRates("shallow")],
      [
        [0, 9, 12, 16, 17, 18, 18],
        [0, 3, 6, 7, 11, 15, 18],
      ],
    );
  });

  it("pictures by forced choice, at once and a day later, in morning and evening groups, with a change of device", async (t) => {
    const build = await startBuilding(suite, t, "Your own pictures");
    const step = await openStep(build);
    await step.getByLabel("Add picture files").setInputFiles(PICTURES.slice(0, 42));
    await step.getByText("Added 42 files").waitFor();
    await fill(step, { "Kind of study": "Study, then test: forced choice of two", ...QUICK });
    await click(build, "Add groups");
    await fill(build, {
      "What the groups differ in": "time",
      Groups: "morning\nevening",
      "Several sessions": true,
      "Shortest gap": 20,
      "Longest gap": 28,
    });
    await addRows(build, "Times of day", [
      { From: 7, To: 10, Group: "morning" },
      { From: 19, To: 22, Group: "evening" },
    ]);
    await addRows(step, "Tests", [{ Name: "immediate" }, { Name: "delayed", Session: 2 }]);
    await fill(build, {
      Host: "Your own server",
      "Completion code of session 1": "ONE",
      "Completion code of session 2": "TWO",
    });
    const study = await putOnline(t, build);

    for (const person of [0, 1, 2, 3]) {
      const studied = new Set();
      const link = (day) =>
        `${study.origin}/?day=${day}&PROLIFIC_PID=p${person}&STUDY_ID=s${day}&SESSION_ID=x${person}${day}`;
      const choosing =
        (errors) =>
        ({ stimulus, keys }) => {
          if (!("left" in keys)) return void studied.add(stimulus);
          return studied.has(stimulus.split("|")[0]) === errors-- <= 0 ? "left" : "right";
        };
      let page = await newDevice(suite, t);
      let [time, first] = [MORNING, await takePart(page, link(1), { onItem: choosing(0) })];
      if (person % 2) {
        assert.match(first, /come back between 7:00.PM and 10:00.PM/);
        await page.clock.setSystemTime((time += 12 * HOUR));
        first = await takePart(page, link(1), { onItem: choosing(0) });
      }
      assert.ok(first.includes("ONE") && !first.includes("TWO"), first);

      time += 24 * HOUR;
      if (person === 1) page = await newDevice(suite, t, { time, device: TABLET });
      else await page.clock.setSystemTime(time);
      const second = await takePart(page, link(2), {
        input: person === 1 ? "touch" : "keyboard",
        onItem: choosing([2, 1, 3, 0][person]),
        async onPage({ text }) {
          if (text.includes("Session code or link"))
            await page.fill("input", /\w{4}(-\w+)+/.exec(first)[0]);
        },
      });
      assert.match(second, /TWO/);
    }
    const results = await analyse(suite, t, study);
    assert.match(await results.report(), /Between people: time.*Within people: test/);
    assert.match(await results.report(), /sessions began a median of 24\.0 hours apart/);
    await fill(results.page, { Score: "Balanced accuracy" });
    // Of 10 choices, the morning group misses 2 and 3 on the second day, and the evening group 1 and 0.
    assert.match(
      await results.report("Score: Balanced accuracy"),
      /“immediate” to “delayed” was −0\.250 for time “morning” and −0\.050 for “evening”/,
    );
    const cells = await results.figure("balanced-accuracy-by-test");
    const scores = (group) =>
      means(cells, group).map(({ level, value }) => `${level} ${Number(value).toFixed(2)}`);
    assert.deepEqual(
      [scores("morning"), scores("evening")],
      [
        ["immediate 1.00", "delayed 0.75"],
        ["immediate 1.00", "delayed 0.95"],
      ],
    );
    const runs = readCsv((await downloaded(results.page, "Download the table")).bytes);
    assert.deepEqual(
      runs.flatMap((run) => run.study_previous || []),
      ["browser", "code_without_words", "browser", "browser"],
    );
  });

  it("older adults on a tablet, interrupted once, and a retest: the ICC and reliable change", async (t) => {
    const build = await startBuilding(suite, t, { with: "N-back" });
    await fill(build, {
      "Several sessions": true,
      "Shortest gap": 144,
      Recruiter: "None: people type an id",
      Host: "Your own server",
    });
    await fill(await openStep(build), {
      ...BRIEF,
      "Load (n)": 1,
      Blocks: 2,
      "Items in a block": 9,
      "Matches in a block": 4,
      "Lures in a block": 0,
      "Rest between blocks": 0,
    });
    await addStep(build, "List recognition", {
      ...BRIEF,
      "Items in each list": 6,
      "Untested items at each end": 0,
    });
    await addStep(build, "Number", {
      Question: "How old are you?",
      "Lowest answer": 60,
      "Session 2": false,
    });
    const study = await putOnline(t, build);

    const MISSES = [
      [0, 0],
      [1, 2],
      [3, 3],
      [5, 4],
      [2, 2],
    ];
    for (const [person, misses] of MISSES.entries()) {
      const page = await newDevice(suite, t, { device: TABLET });
      for (const day of [1, 2]) {
        await page.clock.setSystemTime(MORNING + day * 7 * 24 * HOUR);
        const left = { match: misses[day - 1], seen: misses[day - 1] };
        const studied = new Set();
        let [last, count] = [undefined, 0];
        await takePart(page, `${study.origin}/?day=${day}`, {
          input: "touch",
          async onItem({ stimulus, keys }) {
            if (person === 0 && day === 1 && ++count === 13) return void (await page.reload());
            const before = last;
            last = stimulus;
            if ("match" in keys)
              return stimulus === before && left.match-- <= 0 ? "match" : "no_match";
            if ("seen" in keys) return studied.has(stimulus) && left.seen-- <= 0 ? "seen" : "new";
            studied.add(stimulus);
          },
          async onPage({ text }) {
            if (await page.$("input:not([readonly])"))
              await page.fill(
                "input",
                text.includes("How old") ? String(70 + person) : String(person + 1),
              );
          },
        });
      }
    }
    const results = await analyse(suite, t, study);
    // The misses have mean squares of 5.65 between people, 0 between sessions and 0.25 left over: (5.65 − 0.25) / 5.8.
    const report = await results.report();
    assert.match(report, /Retest reliability, as ICC\(2,1\): 0\.93/);
    assert.match(report, /Retest and reliable change.*Session 2 with 1\t5\t.*\t0\t0\n/s);
    assert.ok((await results.figure("retest-of-balanced-accuracy-session-2-with-1")).length >= 5);
    const runs = readCsv((await downloaded(results.page, "Download the table")).bytes);
    const [resumed, ...others] = runs.filter(
      (run) => run.participant === "1" && run.memory_task === "nback",
    );
    assert.deepEqual(
      [resumed.hits, resumed.resumes, resumed.answer_age, others.length],
      ["8", "1", "70", 1],
    );
  });

  it("a 2-back against a 0-back in a scanner: the events file, and scores by load", async (t) => {
    const build = await startBuilding(suite, t, "Scanner");
    await fill(await openStep(build), {
      ...QUICK,
      Blocks: 2,
      "Rest between blocks": 2000,
      "Time to read a block's rule": "1 s",
    });
    // Three rests, and two blocks of a cue and 12 items.
    await build.getByText("The run lasts exactly 20 s").waitFor();
    const study = await putOnline(t, build);

    for (const person of [1, 2, 3]) {
      const page = await newDevice(suite, t);
      let [letters, isZero, misses] = [[], false, person - 1];
      await takePart(page, `${study.origin}/?participant=${person}`, {
        async onPage({ heading, text }) {
          [letters, isZero] = [[], !heading.includes("2 back")];
          if (/scanner|trigger|wait/i.test(heading + text.slice(0, 80)))
            return (await page.keyboard.press("5"), "stay");
        },
        async onItem({ stimulus }) {
          if (letters.push(stimulus) % 4 === 0) await page.keyboard.press("5");
          if (isZero) return stimulus === "X" ? "1" : "2";
          if (letters.length > 2) return stimulus === letters.at(-3) && misses-- <= 0 ? "1" : "2";
        },
      });
    }
    const results = await analyse(suite, t, study);
    // On average 1 of the 3 targets of the 2-back is missed.
    assert.match(await results.report(), /load 2.* load 0: 0\.833 against 1\.000/);
    assert.equal(means(await results.figure("balanced-accuracy-by-load"), "").length, 2);
    const tables = Object.entries(await results.unzipped("Download the BIDS events")).filter(
      ([name]) => name.endsWith(".tsv"),
    );
    assert.equal(tables.length, 3);
    assert.match(tables[0][1], /^onset\tduration\ttrial_type\t.*\n0\t2\trest\t/);
    const onsets = tables[0][1]
      .split("\n")
      .filter((line) => /target|filler|lure|warm/.test(line))
      .map(parseFloat);
    const planned = [3, 12].flatMap((start) =>
      Array.from({ length: 12 }, (_, at) => start + at / 2),
    );
    assert.equal(onsets.length, planned.length);
    for (const [at, onset] of onsets.entries())
      assert.ok(Math.abs(onset - planned[at]) <= 0.017, `${onset} for ${planned[at]}`);
  });

  it("delayed free recall in Spanish, in two groups: the serial position curve and lag-CRP", async (t) => {
    const build = await startBuilding(suite, t, "Blank study");
    await click(build, "Add groups");
    await fill(build, {
      Language: "Spanish",
      "What the groups differ in": "strategy",
      Groups: "repeat\nstory",
    });
    await addStep(build, "Text", {
      Text: "**Repita** cada palabra.",
      "Who gets it": "Only strategy repeat",
    });
    await addStep(build, "Text", {
      Text: "Invente **una historia**.",
      "Who gets it": "Only strategy story",
    });
    await addStep(build, "List recall", {
      ...QUICK,
      "Words in each list": 6,
      Lists: 2,
      "Sums before the test": 10_000,
      "Time to recall": 5000,
      "Allow stopping after": "",
    });
    const study = await putOnline(t, build);

    for (const person of [0, 1, 2, 3]) {
      let [studied, order] = [[], undefined];
      await takePart(await newDevice(suite, t), `${study.origin}/?PROLIFIC_PID=p${person}`, {
        onPage({ text }) {
          if (text.includes("Repita")) order = [6, 5, 1].slice(0, 2 + (person >> 1));
          if (text.includes("historia")) order = [1, 2, 3, 4, 6].slice(0, 4 + (person >> 1));
        },
        onItem: (screen) =>
          "correct" in screen.keys ? judgeSum(screen) : void studied.push(screen.stimulus),
        onRecall() {
          const list = studied.splice(0);
          return order.map((position) => list[position - 1].toUpperCase());
        },
      });
    }
    const results = await analyse(suite, t, study);
    assert.match(await results.report(), /“story” .* “repeat”: 0\.750 against 0\.417/);
    const [curve, lags] = [
      await results.figure("serial-position-curve"),
      await results.figure("lag-crp"),
    ];
    const recalled = (group) => means(curve, group).map((row) => Number(row.p_recall));
    assert.deepEqual(
      [recalled("repeat"), recalled("story")],
      [
        [0.5, 0, 0, 0, 1, 1],
        [1, 1, 1, 1, 0, 0.5],
      ],
    );
    // One of each group always moves by that lag. The other does in 1 of 2, or in 3 of 4, moves.
    const crp = (group, lag) =>
      Number(means(lags, group).find((row) => Number(row.lag) === lag).crp);
    assert.deepEqual([crp("repeat", -1), crp("story", 1)], [0.75, 0.875]);
  });
});
