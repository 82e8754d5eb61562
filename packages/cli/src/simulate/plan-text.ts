// A plan in words.
import {
  type Estimate,
  type Estimator,
  type Length,
  MEASURES,
  type PlanFigures,
  type PlanSettings,
  type Population,
  type Prediction,
  type Sample,
} from "@jspsych-memory/analysis";
import { Z_95 } from "@jspsych-memory/core";

type Asked = Omit<PlanSettings, "observer"> & { reliability?: number };
type Figure = keyof PlanFigures["monte_carlo_error"];

const SMALL_PILOT = 50;

const fixed = (value: number | null, digits = 2): string => value?.toFixed(digits) ?? "unknown";

function withError(outcome: PlanFigures, name: Figure): string {
  const [value, error] = [outcome[name], outcome.monte_carlo_error[name]];
  const isShare = name === "power" || name === "share_without_score";
  const show = (each: number): string => (isShare ? `${Math.round(100 * each)}%` : each.toFixed(2));
  if (value === null) return "unknown";
  // Rounded up, so that an error is never shown as none.
  return error ? `${show(value)} ± ${show(Math.ceil(100 * Z_95 * error) / 100)}` : show(value);
}

const inBrief = (outcome: PlanFigures): string =>
  `mean ${withError(outcome, "mean_score")}, reliability ${withError(outcome, "retest_reliability")}, power ${withError(outcome, "power")}`;

const listed = (title: string, lines: string[][]): string =>
  [title, ...lines.map(([name, value]) => `  ${name.padEnd(20)}${value}`), ""].join("\n");

export function assumptions(
  { average, people }: Population,
  { participants, difference, groupSize }: Asked,
): string[] {
  const { d_prime, ...others } = average;
  const settings = Object.entries(others).map(
    ([name, value]) => `${name} ${[value].flat().join(" ")}`,
  );
  return [
    `${participants} simulated people, each tested twice. ± is the 95% Monte Carlo error: four times the --participants halve it.`,
    people.source,
    `True d′${average.load_shares ? " at a load share of 1" : ""} is ` +
      `${people.isSkewed ? "log-normal" : "normal"}, with mean ${d_prime} and SD ${people.sd}, ` +
      "and is the same in both sessions. Real people vary from day to day, so expect less.",
    `Each is a signal-detection observer: ${settings.join(", ")}. The SD of their criteria is ${people.criterionSd}.`,
    average.load_shares
      ? "Pace and kind of stimulus make nothing harder for the observer. No one learns or tires."
      : "Load, level and pace make nothing harder for the observer: " +
        "to compare loads or judge an adaptive design, use --population adults. No one learns or tires.",
    `Power is for a difference of ${difference} in true d′, ${groupSize} in each group, ` +
      "by a two-sided t test at α = 0.05 on those with a score. Duration leaves out reading and feedback.",
  ].filter((line) => line !== undefined);
}

export function estimateText(
  { task, options }: Estimator,
  estimate: Estimate,
  length: Length | undefined,
  asked: Asked,
): string {
  const { adaptive, loads = [] } = estimate;
  const reached =
    length &&
    ("problem" in length
      ? `not found: ${length.problem}`
      : `${JSON.stringify(length.options)} gives ${fixed(length.retest_reliability)}`);
  return listed(`${task.title} with ${JSON.stringify(options)}`, [
    [
      "Duration",
      `${fixed(estimate.median_minutes, 1)} min, ${estimate.median_items} scored items (medians)`,
    ],
    ["Without a score", withError(estimate, "share_without_score")],
    [MEASURES[task.headline].title, `${withError(estimate, "mean_score")} on average`],
    ["Standard error", fixed(estimate.mean_standard_error, 3)],
    ["Retest reliability", withError(estimate, "retest_reliability")],
    [
      "Power",
      `${withError(estimate, "power")} for a difference of ${asked.difference} in true d′, ` +
        `${asked.groupSize} in each group (Cohen's d ${withError(estimate, "effect_size")})`,
    ],
    ...loads.map((load) => [`At n = ${load.n}`, inBrief(load)]),
    ...(adaptive
      ? [
          [
            MEASURES[adaptive.score].title,
            `${inBrief(adaptive)}. Compare people by this, since the task adapts`,
          ],
        ]
      : []),
    ...(reached ? [[`To reach ${asked.reliability}`, reached]] : []),
  ]);
}

export function pilotText(
  sample: Sample,
  { lengths, enough }: { lengths: Prediction[]; enough?: Prediction | null },
  asked: Asked,
): string {
  const { title, kinds, score, observed, isFixed, people } = sample;
  const span = (ends: (number | null)[]): string => ends.map((end) => fixed(end)).join(" to ");
  const lineOf = (each: Prediction): string =>
    `reliability ${withError(each, "retest_reliability")}` +
    `${each.pilot_interval ? ` (the pilot allows ${span(each.pilot_interval)})` : ""}, ` +
    `power ${withError(each, "power")}`;
  return listed(`${title}: ${kinds.length} people, by ${MEASURES[score].title}`, [
    ["True d′", `mean ${people.observer.d_prime}, SD ${people.sd}`],
    ["Criterion", `mean ${people.observer.criterion}, SD ${people.criterionSd}`],
    ...(kinds.length < SMALL_PILOT
      ? [
          [
            "Take care",
            `under ${SMALL_PILOT} people fix these SDs poorly, and ± leaves that error out`,
          ],
        ]
      : []),
    ...(observed
      ? [
          [
            "Split-half",
            `${fixed(observed.value)}, 95% interval ${span([observed.low, observed.high])}`,
          ],
        ]
      : []),
    ...(isFixed
      ? []
      : [
          [
            "Take care",
            "these runs adapted or had lives, and the lengths below do neither. To plan those, add --task",
          ],
        ]),
    ...lengths.map((each) => [`${each.items} items (× ${each.times})`, lineOf(each)]),
    ...(enough === undefined
      ? []
      : [
          [
            `To reach ${asked.reliability}`,
            enough
              ? `${enough.items} scored items (× ${enough.times})`
              : "not found, even at 20 times the length",
          ],
        ]),
  ]);
}
