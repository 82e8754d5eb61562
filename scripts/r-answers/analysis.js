// Asks R for the numbers that the specs of packages/analysis expect, and stores them.
// It needs a build, and R with effectsize, ordinal and pROC.
import { writeFileSync } from "node:fs";

import { format } from "prettier";

import { folderWith, run } from "../../tests/support/command.js";
import { inR } from "../../tests/support/r.js";
import {
  rankedFiles,
  RATED,
  ratedFiles,
  retestFiles,
  STUDIES,
  STUDY_RULES,
  studyFiles,
} from "../../tests/support/r-studies.js";

const OUT = new URL("../../packages/analysis/src/testing/r-answers.json", import.meta.url);

const R_TABLES = `
  s <- read.csv("scores.csv"); s$y <- s[[measure]]; s <- s[s$excluded == "false", ]
  out <- NULL
  add <- function(name, ...) out <<- rbind(out, data.frame(name = name, values = paste(c(...), collapse = " ")))
  summary_of <- function(name, y) add(name, length(y), mean(y), t.test(y)$conf.int, sd(y), median(y))
  compare <- function(name, a, b, paired) {
    t <- t.test(b, a, paired = paired); g <- effectsize::hedges_g(b, a, paired = paired, pooled_sd = FALSE, verbose = FALSE)
    add(name, mean(b) - mean(a), t$conf.int, g$Hedges_g, g$CI_low, g$CI_high, t$parameter, t$statistic, t$p.value)
  }
  # The mean of two groups' means is half of the difference between one and the negative of the other.
  average <- function(name, a, b) {
    t <- t.test(b, -a); g <- effectsize::hedges_g(b, -a, pooled_sd = FALSE, verbose = FALSE)
    add(name, c(mean(b) + mean(a), t$conf.int, g$Hedges_g, g$CI_low, g$CI_high) / 2, t$parameter, t$statistic, t$p.value)
  }
  at <- function(d, group, n) { d <- d[d$condition_group %in% group & d$n %in% n, ]; c(tapply(d$y, d$participant, mean)) }
  loads <- sort(unique(s$n)); groups <- c("a", "b")
  for (g in groups) for (n in loads) summary_of(paste0("Group ", g, ", load ", n), at(s, g, n))
  compare("b - a, averaged over load", at(s, "a", loads), at(s, "b", loads), FALSE)
  for (n in loads) compare(paste("b - a, load", n), at(s, "a", n), at(s, "b", n), FALSE)
  for (n in loads) for (m in loads[loads > n]) {
    change <- function(g) at(s, g, m) - at(s, g, n)
    average(paste0(m, " - ", n, ", averaged over group"), change("a"), change("b"))
    for (g in groups) compare(paste0(m, " - ", n, ", group ", g), at(s, g, n), at(s, g, m), TRUE)
    compare(paste0("(b - a) x (", m, " - ", n, ")"), change("a"), change("b"), FALSE)
  }
  for (g in groups) for (n in loads) for (m in c("youden_j", "hit_rate", "median_correct_rt", "criterion")) {
    y <- s[s$condition_group == g & s$n == n, m]; add(paste0(m, " Group ", g, ", load ", n), mean(y), sd(y))
  }
  out`;
const R_RETEST = `
  s <- read.csv("scores.csv"); y <- split(s$balanced_accuracy, s$study_session); r <- cor.test(y[[1]], y[[2]])
  m <- anova(lm(balanced_accuracy ~ participant + factor(study_session), s))$"Mean Sq"
  icc <- (m[1] - m[3]) / (m[1] + m[3] + 2 * (m[2] - m[3]) / 30)
  data.frame(name = "retest", r = r$estimate, low = r$conf.int[1], high = r$conf.int[2], icc = icc)`;

const R_STIMULI = `
  i <- read.csv("scores.csv")
  rate <- function(x) if (length(x)) c(mean(x), prop.test(sum(x), length(x), correct = FALSE)$conf.int) else rep(NA, 3)
  do.call(rbind, lapply(split(i, i$stimulus), function(d) {
    seen <- function(type) rate(d$response[d$item_type == type] == "seen")
    data.frame(name = d$stimulus[1], t(c(seen("target"), seen("filler"))))
  }))`;

const R_RATINGS = `
  do.call(rbind, lapply(list.files(pattern = "csv$"), function(file) {
    rows <- subset(read.csv(file), row_type == "item")
    rows$old <- duplicated(rows$stimulus)
    fit <- ordinal::clm(factor(rating) ~ old, scale = ~ old, data = rows, link = "probit")
    curve <- pROC::roc(rows$old, as.numeric(rows$rating), direction = "<", quiet = TRUE)
    data.frame(name = rows$participant[1], auc = as.numeric(curve$auc), auc_se = sqrt(pROC::var(curve)),
      d_a = fit$beta * sqrt(2 / (1 + exp(2 * fit$zeta))), zroc_slope = exp(-fit$zeta))
  }))`;

/** The numbers of each row that R ends on, by the row's name. NA becomes null. */
function answers(folder, code) {
  const numbersOf = (cells) => Object.values(cells).flatMap((cell) => cell.split(" ").map(Number));
  return Object.fromEntries(
    inR(folder, code).map(({ name, ...cells }) => [name, numbersOf(cells)]),
  );
}

/** A folder with the files, and their table as scores.csv. */
function scored(files, ...flags) {
  const folder = folderWith(files);
  const { status, stderr } = run(folder, "score", ".", "--out", "scores.csv", ...flags);
  if (status !== 0) throw new Error(stderr);
  return folder;
}

const all = {
  studies: STUDIES.map((study) =>
    answers(
      scored(studyFiles(study), "--by", "load", "--exclude", JSON.stringify(STUDY_RULES)),
      `measure <- "${study.measure}"\n${R_TABLES}`,
    ),
  ),
  ...answers(scored(retestFiles()), R_RETEST),
  stimuli: answers(scored(rankedFiles(10), "--level", "item"), R_STIMULI),
  ratings: RATED.map((options) => answers(folderWith(ratedFiles(options)), R_RATINGS)),
};
writeFileSync(OUT, await format(JSON.stringify(all), { parser: "json", printWidth: 100 }));
