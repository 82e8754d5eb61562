// The numbers of the report and of `score`, against R's. scripts/r-answers/analysis.js asks R again.
import assert from "node:assert/strict";

import { readCsv } from "../../../../tests/support/data-files.js";
import { assertPrinted, numbersIn } from "../../../../tests/support/printed.js";
import {
  rankedFiles,
  rankedRun,
  RATED,
  ratedFiles,
  retestFiles,
  STUDIES,
  STUDY_RULES,
  studyFiles,
} from "../../../../tests/support/r-studies.js";
import { filesOf } from "../../../../tests/support/simulated.js";
import fromR from "../testing/r-answers.json";
import { reportOn } from "../testing/report";
import { pick, score } from "../testing/score";

it("prints the means, differences and effect sizes that R makes of the scores", async () => {
  for (const [at, study] of STUDIES.entries()) {
    const [given, { measure }, rules] = [studyFiles(study), study, STUDY_RULES];
    const scores = await score(given, { by: ["load"], rules });
    const expected = new Map(Object.entries(fromR.studies[at]));
    const report = await reportOn(given, { measure, rules });
    const take = (name) => {
      const key = name.replaceAll("−", "-").replace("×", "x");
      const values = expected.get(key);
      assert.ok(expected.delete(key), name);
      return values;
    };
    for (const row of report.rows("Median")) {
      const values = [...take(row.name)];
      // R's t interval can pass 1, which a proportion cannot.
      if (measure !== "d_prime") values[3] = Math.min(1, values[3]);
      assertPrinted(
        [row.People, row["Mean [95% CI]"], row.SD, row.Median].join(" "),
        values,
        row.name,
      );
    }
    for (const row of report.rows("Test")) {
      const values = take(row.name);
      const isTiny = row.Test.includes("< .001");
      assert.equal(isTiny, values[8] < 0.001);
      assertPrinted(
        [
          row["Size [95% CI]"],
          row["Hedges' g [95% CI]"],
          row.Test.replace("< .001", "").replace("< .05", ".050"),
        ].join(" "),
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
    for (const { name, ...cells } of report.rows("Mean (SD)").filter((row) => row.name in columns))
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
});

it("gives R's retest correlation and ICC, and each figure with its numbers", async () => {
  const files = retestFiles();
  const report = await reportOn(files, { over: "block" });
  const [row] = report.rows("Retest");
  assertPrinted(
    `${row["r [95% CI]"]} ${numbersIn(row["ICC(2,1) [95% CI]"])[0].toFixed(2)}`,
    fromR.retest,
  );

  const figures = report.figures();
  const names = Object.keys(figures);
  assert.deepEqual(
    names.filter((name) => name.endsWith(".svg")).map((name) => name.replace(/svg$/, "csv")),
    names.filter((name) => name.endsWith(".csv")),
  );
  const drawn = readCsv(figures[names.find((name) => name.endsWith("over-block.csv"))]);
  const blocks = (await score(files, { level: "block" })).rows.map((each) => ({
    ...each,
    series: `session ${each.study_session}`,
  }));
  assert.deepEqual(
    pick(
      drawn.filter((each) => each.participant),
      "participant",
      "series",
      "level",
      "value",
    ).sort(),
    pick(blocks, "participant", "series", "task_block", "balanced_accuracy").sort(),
  );
});

it("gives each stimulus R's rates and Wilson intervals, and finds a ranking only where there is one", async () => {
  const { rows } = await score(rankedFiles(10), { level: "stimulus" });
  assert.equal(rows.length, 30);
  for (const [stimulus, values] of Object.entries(fromR.stimuli)) {
    const row = rows.find((each) => each.stimulus === stimulus);
    const ours = ["hit_rate", "false_alarm_rate"].flatMap((name) =>
      [name, `${name}_low`, `${name}_high`].map((each) => row[each]),
    );
    values.forEach((value, at) =>
      assert.ok(value === null ? ours[at] === "" : Math.abs(value - ours[at]) < 1e-6, stimulus),
    );
    assert.equal(`w${row.item_rank}`, stimulus);
  }
  assert.ok(rows[0].hit_rate_consistency > 0.7 && rows[0].item_rank < 10);
  const [unranked] = (await score(rankedFiles(0), { level: "stimulus" })).rows;
  assert.ok(Math.abs(unranked.hit_rate_consistency) < 0.4);
  const report = await reportOn(filesOf(12, (id) => rankedRun(id)));
  assert.match(report.text(), /Each stimulus.*20 repeated stimuli.*ρ = /);
});

RATED.forEach((options, at) => {
  it(`fits ${options.ratings} ratings of ${options.items} items as R does, also through a map`, async () => {
    const files = ratedFiles(options);
    const values = Array.from({ length: options.ratings }, (_, step) => step + 1);
    const map = {
      where: { row_type: ["item"] },
      target: { item_type: ["target"] },
      rating: { column: "rating", values },
    };
    const { rows } = await score(files);
    const fitted = rows.filter((row) => row.roc_missing === "");
    assert.ok(fitted.length >= 30);
    assert.ok(rows.every((row) => row.roc_missing !== "not_converged"));
    const tolerances = { auc: 1e-9, auc_se: 1e-9, d_a: 1e-3, zroc_slope: 1e-3 };
    Object.entries(tolerances).forEach(([name, tolerance], column) => {
      for (const row of fitted)
        assert.ok(
          Math.abs(row[name] - fromR.ratings[at][row.participant][column]) < tolerance,
          name,
        );
    });

    const some = Object.fromEntries(Object.entries(files).slice(0, 5));
    const columns = ["participant", "d_prime", ...Object.keys(tolerances)];
    assert.deepEqual(
      pick((await score(some, { map })).rows, ...columns),
      pick(rows.slice(0, 5), ...columns),
    );
    const report = await reportOn(some, { map });
    assert.match(report.text("figcaption"), /ROC curves/);
  });
});
