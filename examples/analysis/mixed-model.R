# The item-level probit mixed model of signal detection.
#
#   jspsych-memory score data --level item --out items.csv
#   Rscript mixed-model.R items.csv continuous-recognition condition_group
#
# The third argument is a column to compare, and may be left out. In the output, `old` is d-prime and
# the intercept is minus the criterion, both at the column's first level. `old:LEVEL` is how far
# d-prime differs at another level.
suppressPackageStartupMessages(library(lme4))

arguments <- commandArgs(trailingOnly = TRUE)
if (length(arguments) < 2) stop("Give the item table and a task, such as: items.csv nback")
items <- read.csv(arguments[1], colClasses = "character", check.names = FALSE, fileEncoding = "UTF-8-BOM")
factor_name <- arguments[3]
if (!is.na(factor_name) && !factor_name %in% names(items)) stop("The table has no column ", factor_name)
items <- items[items$memory_task == arguments[2], ]
if (!"outcome" %in% names(items) || all(items$outcome == "")) stop("The table has no single-stream items of ", arguments[2])

# As in the scores: test items of finished runs, without abandoned blocks or excluded runs.
kept <- items$task_phase == "test" & items$abandoned == "false" & items$design != "" &
  items$item_type %in% c("target", "lure", "filler") & !items$outcome %in% c("", "unanswered")
if ("excluded" %in% names(items)) kept <- kept & items$excluded != "true"
items <- items[kept, ]
if (length(unique(items$design)) > 1) message("These runs have several designs, which the model puts together.")

items$said_yes <- items$outcome %in% c("hit", "false_alarm")
items$old <- ifelse(items$item_type == "target", 0.5, -0.5)
fixed <- "old"
if (!is.na(factor_name)) {
  items$level <- factor(items[[factor_name]])
  fixed <- "old * level"
}
# Each person has a criterion and a d-prime, and each stimulus its own pull towards "yes".
formula <- paste("said_yes ~", fixed, "+ (1 + old | participant) + (1 | stimulus)")
model <- glmer(as.formula(formula), items, binomial("probit"), control = glmerControl("bobyqa"))

fit <- coef(summary(model))
margin <- qnorm(0.975) * fit[, "Std. Error"]
write.csv(data.frame(
  term = sub("level", "", rownames(fit)), estimate = fit[, "Estimate"],
  low = fit[, "Estimate"] - margin, high = fit[, "Estimate"] + margin, p = fit[, "Pr(>|z|)"]
), stdout(), row.names = FALSE)
