// What the methods say, against the rows.
import assert from "node:assert/strict";

import fc from "fast-check";

import { fixture } from "../../../../tests/support/data-files.js";
import { filesOf, runOf } from "../../../../tests/support/simulated.js";
import { reportOn } from "../testing/report";

const between = (min, max) => fc.integer({ min, max });
const pace = { stimulus_duration: between(300, 900), blank_duration: between(500, 2000) };
const loads = {
  n: fc.shuffledSubarray([1, 2, 3], { minLength: 1 }),
  items: between(24, 40),
  targets: between(5, 7),
  lures: between(0, 3),
  ...pace,
};
const practice = fc.oneof(
  fc.constant(false),
  fc.record({ items: fc.constantFrom(12, 14, 16), n: between(1, 2) }),
);
const DESIGNS = {
  "spatial-nback": fc.record({ ...loads, practice, grid_size: between(3, 5) }),
  nback: fc.record({ ...loads, practice }),
  flashback: fc.record({
    level: between(1, 10),
    blocks: between(1, 3),
    adaptive: fc.boolean(),
    practice,
  }),
  "dual-nback": fc.record({
    n: between(1, 3),
    blocks: between(1, 2),
    adaptive: fc.constant(false),
    scored_items: between(20, 26),
    targets: between(5, 7),
    both_targets: between(0, 2),
    lures: between(0, 2),
    ...pace,
  }),
  "continuous-recognition": fc.record({
    items: fc.constantFrom(70, 80, 90),
    lags: fc.tuple(between(6, 10), between(6, 10)).map(([near, far]) => [
      { min: 2, max: 9, count: near },
      { min: 15, max: 30, count: far },
    ]),
    ...pace,
  }),
};

const distinct = (rows, valueOf) => [...new Set(rows.map(valueOf))];
const count = (rows, type, column = "item_type") =>
  rows.filter((row) => row[column] === type).length;

/** Each sentence with a number in it, and what the rows must then show. */
function claimsAbout(rows) {
  const items = rows.filter((row) => row.row_type === "item" && row.task_phase === "test");
  const practised = rows.filter(
    (row) => row.row_type === "item" && row.task_phase === "practice" && row.block_attempt === 1,
  );
  const blocks = distinct(items, (row) => row.task_block).map((block) =>
    items.filter((row) => row.task_block === block),
  );
  const is = (values, claimed) => assert.deepEqual(values, claimed);
  const all = (column) => (value) =>
    is(
      distinct(items, (row) => row[column]),
      [value],
    );
  const within =
    (valueOf) =>
    (low, high = low) =>
      blocks.forEach((block) => assert.ok(valueOf(block) >= low && valueOf(block) <= high));
  const span = String.raw`(\d+)(?: to (\d+))?`;
  const streams = (type) => (value) =>
    blocks.forEach((block) =>
      is(
        ["position", "sound"].map((name) => count(block, type, `${name}_item_type`)),
        [value, value],
      ),
    );
  return [
    [/completed (\d+) blocks?/, (value) => is(blocks.length, value)],
    [
      /task(?: \(after Jaeggi et al\., 2008\))?, at n = (\d)(?:, (\d))?(?:, (\d))?/,
      (...values) =>
        is(
          distinct(items, (row) => row.n),
          values,
        ),
    ],
    [/a (\d) × (\d) grid/, (size, other) => (all("grid_size")(size), is(size, other))],
    [
      /one of (\d+) (?:consonants|places)/,
      (size) =>
        assert.ok(
          distinct(items, (row) => String(row.stimulus ?? row.sound_stimulus).toUpperCase())
            .length <= size,
        ),
    ],
    [new RegExp(`for ${span} ms`), within((block) => block[0].stimulus_duration)],
    [
      new RegExp(`followed by (?:a blank of )?${span} ms`),
      within((block) => block[0].blank_duration),
    ],
    [
      /at n = (\d), (\d+) scored items with (\d+) targets? and (\d+) lures?/,
      (n, ...values) =>
        blocks
          .filter(([first]) => first.n === n)
          .forEach((block) =>
            is([block.length - n, count(block, "target"), count(block, "lure")], values),
          ),
    ],
    [/level (\d+) of 10/, (level) => is(items[0].level, level)],
    [new RegExp(String.raw`\(n = ${span}\)`), within((block) => block[0].n)],
    [new RegExp(`A block had ${span} items`), within((block) => block.length)],
    [new RegExp(`items, with ${span} targets`), within((block) => count(block, "target"))],
    [new RegExp(`targets and ${span} lures`), within((block) => count(block, "lure"))],
    [/a block had (\d+) scored items/, within((block) => block.length - block[0].n)],
    [/with (\d+) targets in each stream/, streams("target")],
    [/Each stream had (\d+) lures?/, streams("lure")],
    [
      /(\d+) of them in both/,
      within((block) =>
        count(
          block.filter((row) => row.sound_item_type === "target"),
          "target",
          "position_item_type",
        ),
      ),
    ],
    [
      /list of (\d+) items was drawn from (\d+)/,
      (length, pool) => (
        is(items.length, length),
        assert.ok(distinct(items, (row) => row.stimulus).length <= pool)
      ),
    ],
    [
      /(\d+) at lags (\d+) to (\d+)/,
      (repeats, min, max) =>
        is(items.filter(({ lag }) => lag >= min && lag <= max).length, repeats),
    ],
    [
      /blocks of (\d+) items at n = (\d)/,
      (length, n) => is([practised.length, practised[0].n], [length, n]),
    ],
    [
      /accuracy of (0\.\d+) and used every answer, for at most (\d) blocks/,
      (criterion, most) =>
        rows
          .filter((row) => row.row_type === "block" && row.task_phase === "practice")
          .forEach((row) =>
            is(
              [row.practice_passed, row.block_attempt <= most],
              [row.balanced_accuracy >= criterion, true],
            ),
          ),
    ],
    [
      /lag n − 1 or n \+ 1/,
      () =>
        items
          .filter((row) => row.item_type === "lure")
          .forEach((row) => is(Math.abs(row.lag - row.n), 1)),
    ],
    [
      /at least (\d) targets and (\d) non/,
      (targets, others) =>
        is(
          rows.at(-1).d_prime !== null,
          rows.at(-1).n_targets >= targets && rows.at(-1).n_nontargets >= others,
        ),
    ],
  ];
}

it("states no number in a methods paragraph that the rows do not bear out", async () => {
  for (const [task, arbitrary] of Object.entries(DESIGNS)) {
    const designs = fc.sample(arbitrary, { seed: 1, numRuns: 12 });
    const played = designs.map((options, at) =>
      runOf(task, options, { participant: `p${at}` }, { d_prime: 3 }),
    );
    const report = await reportOn(filesOf(12, (_, at) => played[at]));
    const paragraphs = report.text("#methods h3, #methods h3 + p").split("\n");
    for (const rows of played) {
      const at = paragraphs.findIndex((line) => line.endsWith(`(${rows.at(-1).design})`));
      // A sentence that holds for only some runs of a design is not about this one alone.
      let text = paragraphs[at + 1]
        .replace(/Data from \d+ participants? were analysed\.$/, "")
        .replace(/[^.\]]*(?:\.\d[^.]*)?\. \[In \d+ of \d+ runs\.\]/g, "");
      const whole = text;
      for (const [pattern, check] of claimsAbout(rows)) {
        for (const match of whole.matchAll(new RegExp(pattern, "g"))) {
          const [found, ...values] = match;
          assert.doesNotThrow(() => check(...values.filter(Boolean).map(Number)), found);
          text =
            text.slice(0, match.index) +
            " ".repeat(found.length) +
            text.slice(match.index + found.length);
        }
      }
      assert.doesNotMatch(text.replace(/\b(19|20)\d\d\b|from 0 to 100/g, ""), /\d/, whole);
    }
  }
});

const spatial = (options, participant, observer, columns) =>
  runOf("spatial-nback", options, { participant, ...columns }, observer);
const words = (stem) => Array.from({ length: 30 }, (_, at) => stem + at);

it("describes what was played, and not what was only set", async () => {
  const methods = async (rowsOf) => (await reportOn(filesOf(4, rowsOf))).text("#methods");
  const oneSeed = await methods((id) => spatial({ seed: "all", counterbalance: true }, id));
  assert.match(oneSeed, /The 4 runs had 1 seed/);
  assert.doesNotMatch(oneSeed, /assigned at random/);
  const flashback = (options) =>
    methods((participant) => runOf("flashback", options, { participant }));
  assert.doesNotMatch(await flashback({ blocks: 1 }), /rose by one|starting/);
  assert.match(await flashback({ level: 5, remember_level: "x" }), /starting at level 5 /);
  assert.match(await flashback({ practice: { n: 1 } }), /blocks of 12 items at n = 1 /);
  const listOf = (other) => ["solid-star", other, "solid-star", "solid-circle", "solid-square"];
  assert.match(await flashback({ sequence: listOf("outline-star") }), /fills varied/);
  assert.doesNotMatch(
    await flashback({ level: 7, sequence: listOf("solid-square") }),
    /fills varied/,
  );
  const reloaded = await methods((participant, at) =>
    runOf(
      "continuous-recognition",
      { words: words("a"), lives: null, items: 20, ...(at === 0 && { exclude_words: ["a1"] }) },
      { participant, study_attempt: at ? 1 : 2 },
    ),
  );
  assert.doesNotMatch(reloaded, /design B|\[In /);
  // The first release recorded only the last part of a run of several.
  const lastPartOnly = await methods((id) =>
    spatial({ n: [1, 2] }, id).map((row) =>
      row.options
        ? { ...row, options: JSON.stringify({ ...JSON.parse(row.options), n: 2, blocks: 1 }) }
        : row,
    ),
  );
  assert.match(lastPartOnly, /2 blocks.*30 items at n = 1; 30 items at n = 2/);
  assert.match(
    (await reportOn({ "old.csv": fixture("flashback.csv") })).text("#methods"),
    /Participants completed/,
  );
});

it("describes a training study once, with its sessions and its carried load", async () => {
  const training = (participant, at) => {
    let n = 1;
    return [1, 2, 3].slice(0, at === 0 ? 2 : 3).flatMap((day) => {
      const columns = {
        participant,
        study_session: day,
        study_started_at: `2026-03-0${day}T10:00:00Z`,
      };
      const rows = runOf("dual-nback", { n, blocks: 2, practice: day === 1 }, columns, {
        d_prime: 100,
      });
      n = at === 1 && day === 2 ? 1 : rows.at(-1).next_n;
      return rows;
    });
  };
  const methods = (await reportOn(filesOf(3, training))).text("#methods");
  assert.deepEqual(methods.match(/starting at n = \d|\[In /g), ["starting at n = 1"]);
  assert.match(
    methods,
    /3 sessions, with data from 3, 3 and 2 participants.* 24\.0 hours.*5 later runs started at load 1 to 5, 4 of them .* No practice/,
  );
});

it("says once which side the answer was on", async () => {
  const files = filesOf(2, (participant) =>
    runOf("nback", { match_side: "left" }, { participant }),
  );
  const methods = (await reportOn(files)).text("#methods");
  assert.match(methods, /on the left/);
  assert.doesNotMatch(methods, /other way round/);
});

it("outlines a run whose recorded options make no sense, and says why", async () => {
  const rows = runOf("nback", {}, { participant: "a" });
  rows.at(-1).options = JSON.stringify({
    ...JSON.parse(rows.at(-1).options),
    words: 5,
    stimuli: "none",
  });
  const report = await reportOn(filesOf(1, () => rows));
  assert.match(report.text("#methods"), /The rows hold \d+ blocks? of the task/);
  assert.match(report.messages, /recorded options of nback could not be described/);
});
