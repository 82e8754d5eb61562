// On random designs: each number of the methods against the rows, and each of the report against `score` and R.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { it } from "node:test";

import fc from "fast-check";
import { mean } from "simple-statistics";

import { ROOT } from "../support/browser.js";
import { folderWith, readCsv, run, scratch } from "../support/command.js";
import { toCsv } from "../support/data-files.js";
import { inR, needsR, rscript } from "../support/r.js";
import { assertPrinted, numbersIn, reportOn } from "../support/report.js";
import { filesOf, runOf } from "../support/simulated.js";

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
      /accuracy of (0\.\d+), for at most (\d) blocks/,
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

it("states no number in a methods paragraph that the rows do not bear out", () => {
  for (const [task, arbitrary] of Object.entries(DESIGNS)) {
    const designs = fc.sample(arbitrary, { seed: 1, numRuns: 12 });
    const played = designs.map((options, at) =>
      runOf(task, options, { participant: `p${at}` }, { d_prime: 3 }),
    );
    const report = reportOn(folderWith(filesOf(12, (_, at) => played[at])));
    const paragraphs = report.text("#methods h3, #methods h3 + p").split("\n");
    for (const rows of played) {
      const at = paragraphs.findIndex((line) => line.endsWith(`(${rows.at(-1).design})`));
      // A sentence that holds for only some runs of a design is not about this one alone.
      let text = paragraphs[at + 1].replace(
        /[^.\]]*(?:\.\d[^.]*)?\. \[In \d+ of \d+ runs\.\]/g,
        "",
      );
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

const R_TABLES = `
  s <- read.csv("scores.csv"); s$y <- s[[measure]]; s <- s[s$excluded == "false", ]
  out <- NULL
  add <- function(name, ...) out <<- rbind(out, data.frame(name = name, values = paste(c(...), collapse = " ")))
  summary_of <- function(name, y) add(name, length(y), mean(y), t.test(y)$conf.int, sd(y), median(y))
  compare <- function(name, a, b, paired) {
    t <- t.test(b, a, paired = paired); g <- effectsize::hedges_g(b, a, paired = paired, verbose = FALSE)
    add(name, mean(b) - mean(a), t$conf.int, g$Hedges_g, g$CI_low, g$CI_high, t$parameter, t$statistic, t$p.value)
  }
  at <- function(d, group, n) { d <- d[d$condition_group %in% group & d$n %in% n, ]; tapply(d$y, d$participant, mean) }
  loads <- sort(unique(s$n)); groups <- c("a", "b")
  for (g in groups) for (n in loads) summary_of(paste0("Group ", g, ", load ", n), at(s, g, n))
  for (g in groups) summary_of(paste0("Group ", g, ", averaged over load"), at(s, g, loads))
  for (n in loads) summary_of(paste0("Load ", n, ", averaged over group"), at(s, groups, n))
  compare("b - a, averaged over load", at(s, "a", loads), at(s, "b", loads), FALSE)
  for (n in loads) compare(paste("b - a, load", n), at(s, "a", n), at(s, "b", n), FALSE)
  for (n in loads) for (m in loads[loads > n]) {
    compare(paste0(m, " - ", n, ", averaged over group"), at(s, groups, n), at(s, groups, m), TRUE)
    for (g in groups) compare(paste0(m, " - ", n, ", group ", g), at(s, g, n), at(s, g, m), TRUE)
  }
  change <- function(g) at(s, g, max(loads)) - at(s, g, min(loads))
  compare(paste("(group b) - (group a), in", max(loads), "-", min(loads)), change("a"), change("b"), FALSE)
  for (g in groups) for (n in loads) for (m in c("youden_j", "hit_rate", "median_correct_rt", "criterion")) {
    y <- s[s$condition_group == g & s$n == n, m]; add(paste0(m, " Group ", g, ", load ", n), mean(y), sd(y))
  }
  out`;

it(
  "prints the means, differences and effect sizes that R makes of `score`",
  needsR("effectsize"),
  () => {
    const studies = fc.record({
      people: between(9, 40),
      n: fc.subarray([1, 2, 3], { minLength: 2 }),
      items: between(24, 40),
      gap: between(0, 3),
      measure: fc.constantFrom("balanced_accuracy", "d_prime"),
    });
    for (const { people, n, items, gap, measure } of fc.sample(studies, { seed: 2, numRuns: 4 })) {
      const folder = folderWith(
        filesOf(people, (participant, at, ability) =>
          runOf(
            "nback",
            { n, items },
            { participant, condition_group: at % 3 ? "b" : "a" },
            { d_prime: 0.5 + 1.5 * ability + (at % 3 ? gap / 2 : 0), load_shares: [1.3, 1, 0.6] },
          ),
        ),
      );
      const rules = ["--exclude", '[{"column":"participant","is":["p1"]}]'];
      const scores = run(folder, "score", ".", "--by", "load", ...rules);
      writeFileSync(path.join(folder, "scores.csv"), scores.stdout);
      const expected = new Map(
        inR(folder, `measure <- "${measure}"\n${R_TABLES}`).map((row) => [
          row.name,
          row.values.split(" ").map(Number),
        ]),
      );
      const report = reportOn(folder, "--measure", measure, ...rules);
      const take = (name) => {
        const values = expected.get(name.replaceAll("−", "-"));
        assert.ok(expected.delete(name.replaceAll("−", "-")), name);
        return values;
      };
      for (const row of report.rows("Median"))
        assertPrinted(
          [row.People, row["Mean [95% CI]"], row.SD, row.Median].join(" "),
          take(row.name),
          row.name,
        );
      for (const row of report.rows("Test")) {
        const values = take(row.name);
        const isTiny = row.Test.includes("<");
        assert.equal(isTiny, values[8] < 0.001);
        assertPrinted(
          [row["Size [95% CI]"], row["Hedges' g [95% CI]"], row.Test.replace("< .001", "")].join(
            " ",
          ),
          values.slice(0, isTiny ? 8 : 9),
          row.name,
        );
      }
      const columns = {
        "Youden's J": "youden_j",
        "Hit rate": "hit_rate",
        "Median correct RT (ms)": "median_correct_rt",
        "Criterion c": "criterion",
      };
      for (const { name, ...cells } of report
        .rows("Mean (SD)")
        .filter((row) => row.name in columns))
        for (const [group, cell] of Object.entries(cells).filter(([key]) => key !== "title"))
          assertPrinted(cell, take(`${columns[name]} ${group}`), name);
      assert.deepEqual([...expected.keys()], []);

      const everyone = report.rows("Status");
      assert.equal(everyone.length, scores.rows.length);
      for (const row of scores.rows) {
        const shown = everyone.find(
          ({ name, Group }) => name === row.participant && Group.endsWith(`load ${row.n}`),
        );
        const ends =
          measure === "d_prime"
            ? [-1.959964, 1.959964].map((z) => Number(row.d_prime) + z * row.d_prime_se)
            : [row.balanced_accuracy_low, row.balanced_accuracy_high];
        assertPrinted(shown["Score [95% CI]"], [row[measure], ...ends].map(Number));
      }
    }
  },
);

it(
  "gives R's retest correlation and ICC, and writes each figure with its numbers",
  needsR(),
  () => {
    const folder = scratch();
    run(
      folder,
      "simulate",
      "--task",
      "spatial-nback",
      "--participants",
      "30",
      "--sessions",
      "2",
      "--options",
      '{"blocks":3}',
      "--out",
      "data",
    );
    run(folder, "score", "data", "--out", "scores.csv");
    const [expected] = inR(
      folder,
      `s <- read.csv("scores.csv"); y <- split(s$balanced_accuracy, s$study_session); r <- cor.test(y[[1]], y[[2]])
    m <- anova(lm(balanced_accuracy ~ participant + factor(study_session), s))$"Mean Sq"
    data.frame(r = r$estimate, low = r$conf.int[1], high = r$conf.int[2], icc = (m[1] - m[3]) / (m[1] + m[3] + 2 * (m[2] - m[3]) / 30))`,
    );
    // The second time, the figures of the first lie among the data.
    reportOn(folder, "--figures", "figures");
    const [row] = reportOn(folder, "--over", "block", "--figures", "figures").rows("Retest");
    assertPrinted(
      `${row["r [95% CI]"]} ${numbersIn(row["ICC(2,1) [95% CI]"])[0].toFixed(2)}`,
      Object.values(expected).map(Number),
    );

    const names = readdirSync(path.join(folder, "figures"));
    assert.deepEqual(
      names.filter((name) => name.endsWith(".svg")).map((name) => name.replace(/svg$/, "csv")),
      names.filter((name) => name.endsWith(".csv")),
    );
    const drawn = readCsv(
      readFileSync(
        path.join(
          folder,
          "figures",
          names.find((name) => name.endsWith("over-block.csv")),
        ),
      ),
    );
    const blocks = run(folder, "score", "data", "--level", "block").rows;
    assert.deepEqual(
      drawn
        .filter((each) => each.participant)
        .map((each) => [each.participant, each.series, each.level, each.value].join())
        .sort(),
      blocks
        .map((each) =>
          [
            each.participant,
            `session ${each.study_session}`,
            each.task_block,
            each.balanced_accuracy,
          ].join(),
        )
        .sort(),
    );
  },
);

it(
  "gives each stimulus R's rates and Wilson intervals, and finds a ranking only where there is one",
  needsR(),
  () => {
    const words = Array.from({ length: 30 }, (_, at) => ({
      stimulus: `w${at}`,
      role: at < 20 ? "target" : "filler",
      rank: at,
    }));
    const played = (isEasy) =>
      filesOf(40, (participant) =>
        runOf(
          "continuous-recognition",
          { words, items: 50, lags: [{ min: 2, max: 20, count: 20 }] },
          { participant },
          { d_prime: 1 },
        )
          .filter((row) => row.row_type === "item")
          .map((row) =>
            row.item_type === "target" && isEasy(row)
              ? { ...row, response: "seen", outcome: "hit" }
              : row,
          ),
      );
    const folder = folderWith(played((row) => row.item_rank < 10));
    const { rows } = run(folder, "score", ".", "--level", "stimulus");
    run(folder, "score", ".", "--level", "item", "--out", "items.csv");
    const expected = inR(
      folder,
      `i <- read.csv("items.csv"); do.call(rbind, lapply(split(i, i$stimulus), function(d) {
    rate <- function(x) if (length(x)) c(mean(x), suppressWarnings(prop.test(sum(x), length(x), correct = FALSE))$conf.int) else rep(NA, 3)
    data.frame(stimulus = d$stimulus[1], t(c(rate(d$response[d$item_type == "target"] == "seen"), rate(d$response[d$item_type == "filler"] == "seen")))) }))`,
    );
    assert.equal(rows.length, 30);
    for (const { stimulus, ...values } of expected) {
      const row = rows.find((each) => each.stimulus === stimulus);
      const ours = ["hit_rate", "false_alarm_rate"].flatMap((name) =>
        [name, `${name}_low`, `${name}_high`].map((each) => row[each]),
      );
      Object.values(values).forEach((value, at) =>
        assert.ok(value === "NA" ? ours[at] === "" : Math.abs(value - ours[at]) < 1e-6, stimulus),
      );
      assert.equal(`w${row.item_rank}`, stimulus);
    }
    assert.ok(rows[0].hit_rate_consistency > 0.7 && rows[0].item_rank < 10);
    assert.ok(
      Math.abs(
        run(folderWith(played(() => false)), "score", ".", "--level", "stimulus").rows[0]
          .hit_rate_consistency,
      ) < 0.4,
    );
    assert.match(
      reportOn(
        folderWith({
          "all.csv": toCsv(
            Array.from({ length: 12 }, (_, at) =>
              runOf(
                "continuous-recognition",
                { words, items: 50, lags: [{ min: 2, max: 20, count: 20 }] },
                { participant: `p${at}` },
              ),
            ).flat(),
          ),
        }),
      ).text(),
      /Each stimulus.*20 repeated stimuli.*ρ = /,
    );
  },
);

it("recovers two groups' d′ with the lme4 script", needsR("lme4"), () => {
  const folder = scratch();
  const groups = '{"a":{"d_prime":1.2},"b":{"d_prime":2}}';
  const options = '{"lives":null,"items":80}';
  const { rows } = run(
    folder,
    "simulate",
    "--task",
    "continuous-recognition",
    "--participants",
    "60",
    "--groups",
    groups,
    "--sd",
    "0.3",
    "--options",
    options,
    "--observer",
    '{"criterion":0.3}',
    "--out",
    "data",
  );
  run(folder, "score", "data", "--level", "item", "--out", "items.csv");
  const parts = [
    `${ROOT}examples/analysis/mixed-model.R`,
    "items.csv",
    "continuous-recognition",
    "condition_group",
  ];
  const terms = readCsv(execFileSync(rscript, parts, { cwd: folder, stdio: "pipe" }));
  const [a, b] = ["a", "b"].map((group) =>
    mean(
      rows.filter((row) => row.condition_group === group).map((row) => Number(row.true_d_prime)),
    ),
  );
  for (const [term, truth] of Object.entries({
    "(Intercept)": -0.3,
    old: a,
    b: 0,
    "old:b": b - a,
  })) {
    const { low, high } = terms.find((row) => row.term === term);
    assert.ok(
      low - 0.05 < truth && truth < Number(high) + 0.05 && high - low < 0.6,
      `${term}: ${low} to ${high}`,
    );
  }
});
