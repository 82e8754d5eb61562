import { type Row, type Task, Z_95 } from "@jspsych-memory/core";

export interface Measure {
  title: string;
  digits: number;
  chance?: number;
  /** The values that it can take, at which a drawn interval stops. */
  limits?: [number, number];
}

const RATE: Omit<Measure, "title"> = { digits: 2, limits: [0, 1] };

/** The columns that a report can be about. */
export const MEASURES: Record<string, Measure> = {
  balanced_accuracy: { title: "Balanced accuracy", ...RATE, chance: 0.5 },
  youden_j: { title: "Youden's J", digits: 2, chance: 0, limits: [-1, 1] },
  d_prime: { title: "d′", digits: 2, chance: 0 },
  criterion: { title: "Criterion c", digits: 2 },
  hit_rate: { title: "Hit rate", ...RATE },
  false_alarm_rate: { title: "False-alarm rate", ...RATE },
  lure_false_alarm_rate: { title: "False alarms on lures", ...RATE },
  median_correct_rt: { title: "Median correct RT (ms)", digits: 0, limits: [0, Infinity] },
  mean_n: { title: "Mean n", digits: 2, limits: [0, Infinity] },
  max_n: { title: "Highest n", digits: 1, limits: [0, Infinity] },
  score: { title: "Weighted score", digits: 1, limits: [0, 100] },
  auc: { title: "Area under the ROC", ...RATE, chance: 0.5 },
  d_a: { title: "dₐ", digits: 2, chance: 0 },
  zroc_slope: { title: "zROC slope", digits: 2 },
  rec: { title: "REC", digits: 2, chance: 0, limits: [-1, 1] },
  ldi: { title: "LDI", digits: 2, chance: 0, limits: [-1, 1] },
};

/** An adapting load evens out accuracy, so it is the load reached that tells people apart. */
export function adaptiveMeasure(task: Pick<Task, "columns">): string {
  return "mean_n" in task.columns.task ? "mean_n" : "score";
}

export function numberIn(scores: Row, column: string): number | null {
  return typeof scores[column] === "number" ? scores[column] : null;
}

/** The 95% interval of one person's score, where one is known. */
export function intervalOf(scores: Row, column: string): [number, number] | undefined {
  const [low, high] = ["low", "high"].map((end) => numberIn(scores, `balanced_accuracy_${end}`));
  const [value, error] = [numberIn(scores, column), numberIn(scores, `${column}_se`)];
  if (value === null || error === null) return;
  if (column === "balanced_accuracy") return [low!, high!];
  if (column === "youden_j") return [2 * low! - 1, 2 * high! - 1];
  const [floor, ceiling] = MEASURES[column].limits ?? [-Infinity, Infinity];
  return [Math.max(floor, value - Z_95 * error), Math.min(ceiling, value + Z_95 * error)];
}
