// From a pool's CSV to the scores of each mode, against R where it has the measure.
import assert from "node:assert/strict";
import { it } from "node:test";

import { ROOT } from "../support/browser.js";
import { folderWith, readCsv, run } from "../support/command.js";
import { inR, needsR, rscript } from "../support/r.js";
import { execFileSync } from "node:child_process";

function simulated(options, people, observer = {}) {
  const folder = folderWith({});
  const made = run(
    folder,
    "simulate",
    "--task",
    "continuous-recognition",
    "--participants",
    `${people}`,
    "--out",
    "data",
    "--options",
    JSON.stringify(options),
    "--observer",
    JSON.stringify(observer),
  );
  assert.equal(made.status, 0, made.stderr);
  return folder;
}

const images = `${ROOT}examples/pictures/pictures.csv`;

for (const [ratings, items] of [
  [6, 200],
  [4, 100],
  [8, 60],
]) {
  it(`fits ${ratings} ratings of ${items} items as R does`, needsR("ordinal", "pROC"), (t) => {
    const folder = simulated({ response_mode: "rating", ratings, items }, 40, { old_sd: 1.3 });
    const ours = run(folder, "score", "data").rows;
    const theirs = inR(
      folder,
      `
      do.call(rbind, lapply(list.files("data", full.names = TRUE), function(file) {
        rows <- subset(read.csv(file), row_type == "item")
        rows$old <- duplicated(rows$stimulus)
        fit <- ordinal::clm(factor(rating) ~ old, scale = ~ old, data = rows, link = "probit")
        curve <- pROC::roc(rows$old, as.numeric(rows$rating), direction = "<", quiet = TRUE)
        data.frame(auc = as.numeric(curve$auc), auc_se = sqrt(pROC::var(curve)), zroc_slope = exp(-fit$zeta),
          d_a = fit$beta * sqrt(2 / (1 + exp(2 * fit$zeta))))
      }))`,
    );
    const fitted = ours.filter((row) => row.roc_missing === "");
    assert.ok(fitted.length >= 30);
    assert.ok(ours.every((row) => row.roc_missing !== "not_converged"));
    for (const [name, tolerance] of Object.entries({
      auc: 1e-9,
      auc_se: 1e-9,
      d_a: 1e-3,
      zroc_slope: 1e-3,
    })) {
      const worst = Math.max(
        ...fitted.map((row) => Math.abs(row[name] - theirs[ours.indexOf(row)][name])),
      );
      t.diagnostic(`${name}: at most ${worst.toExponential(1)} apart, in ${fitted.length} tables`);
      assert.ok(worst < tolerance, name);
    }
  });
}

it("scores the categories of a pool from a CSV, and passes its properties on", () => {
  const folder = simulated(
    {
      images,
      balance_by: "kind",
      response_mode: "similar",
      lags: [{ min: 2, max: 20, count: 10 }],
    },
    1,
  );
  const scored = run(folder, "score", "data", "--level", "category");
  assert.deepEqual(
    scored.rows.map((row) => [row.balance_category, row.n_targets, row.n_lures, row.ldi !== ""]),
    [
      ["made", "5", "5", true],
      ["natural", "5", "5", true],
    ],
  );
  assert.doesNotMatch(scored.stderr, /disagrees/);
  const apple = run(folder, "score", "data", "--level", "item").rows.filter((row) =>
    /apple|cat|sun|leaf/.test(row.stimulus),
  );
  assert.deepEqual(new Set(apple.map((row) => row.item_kind)), new Set(["natural"]));
  assert.equal(run(folder, "report", "data").status, 0);
});

it("gives the d′ that the manual's R and Python give, in each mode", needsR(), () => {
  for (const mode of [
    { response_mode: "similar", images },
    {
      response_mode: "seen_only",
      stimulus_duration: 1000,
      vigilance: { count: 8, min: 1, max: 4 },
    },
  ]) {
    const folder = simulated(mode, 1, { d_prime: 1 });
    const [{ d_prime }] = run(folder, "score", "data").rows;
    for (const [program, script] of [
      [rscript, "score.R"],
      ["python3", "score.py"],
    ]) {
      const [row] = readCsv(
        execFileSync(program, [`${ROOT}examples/analysis/${script}`, "data"], { cwd: folder }),
      );
      assert.ok(
        Math.abs(row.d_prime - d_prime) < 1e-6,
        `${script}: ${row.d_prime} against ${d_prime}`,
      );
    }
  }
});
