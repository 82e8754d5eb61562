import { range, type Row, type Settings, type Task } from "@jspsych-memory/core";
import { mean, median, sampleVariance, sum } from "simple-statistics";

import { correlation, powerOf } from "../statistics";
import { durationOf, Population, type PopulationSettings } from "./population";

export interface PlanSettings extends PopulationSettings {
  difference: number;
  groupSize: number;
}

export interface Estimate {
  median_items: number;
  median_minutes: number;
  share_without_score: number;
  mean_score: number | null;
  mean_standard_error: number | null;
  retest_reliability: number | null;
  effect_size: number | null;
  power: number | null;
}

interface Session {
  score: number | null;
  error: number | null;
  items: number;
  minutes: number;
}

const COUNTDOWN_MS = 3000;
const known = (values: (number | null)[]): number[] => values.filter((value) => value !== null);
const meanOf = (values: (number | null)[]): number | null =>
  known(values).length ? mean(known(values)) : null;

/** Simulates one design for one population. */
export class Estimator {
  readonly population: Population;

  constructor(
    readonly task: Task,
    readonly options: Record<string, unknown>,
    private readonly given: PlanSettings,
    private readonly onProgress?: (done: number, total: number) => void,
  ) {
    this.population = new Population(given);
  }

  reliability(changes: object = {}, first = this.sessions(changes, 1)): number | null {
    const second = this.sessions(changes, 2);
    return correlation(
      first.flatMap(({ score }, person) =>
        score === null || second[person].score === null
          ? []
          : [[score, second[person].score] as const],
      ),
    );
  }

  estimate(): Estimate {
    const sessions = this.sessions({}, 1);
    const scores = known(sessions.map(({ score }) => score));
    // The same people with the same luck, so the groups differ by the stated difference alone.
    const better = known(this.sessions({}, 1, this.given.difference).map(({ score }) => score));
    const spread =
      scores.length > 2 && better.length > 2
        ? Math.sqrt((sampleVariance(scores) + sampleVariance(better)) / 2)
        : 0;
    const effectSize = spread ? (mean(better) - mean(scores)) / spread : null;
    const scoredInGroup =
      (this.given.groupSize * (scores.length + better.length)) / (2 * sessions.length);
    return {
      median_items: median(sessions.map(({ items }) => items)),
      median_minutes: median(sessions.map(({ minutes }) => minutes)),
      share_without_score: 1 - scores.length / sessions.length,
      mean_score: meanOf(scores),
      mean_standard_error: meanOf(sessions.map(({ error }) => error)),
      retest_reliability: this.reliability({}, sessions),
      effect_size: effectSize,
      power: effectSize === null || scoredInGroup < 2 ? null : powerOf(effectSize, scoredInGroup),
    };
  }

  private sessions(changes: object, number: number, advantage = 0): Session[] {
    const settings = this.task.resolve({ ...this.options, ...changes });
    return range(this.given.participants).map((person) => {
      this.onProgress?.(person + 1, this.given.participants);
      return this.sessionOf(
        settings,
        this.population.play(this.task, settings, person, number, advantage),
      );
    });
  }

  private sessionOf(settings: Settings, rows: Row[]): Session {
    const total = rows.at(-1)!;
    const { headline } = this.task;
    const countdowns = settings.show_start
      ? rows.filter((row) => row.row_type === "block").length * COUNTDOWN_MS
      : 0;
    const rests = (Number(total.n_blocks) - 1) * (settings.rest_duration ?? 0);
    return {
      score: total[headline] as number | null,
      error: total[`${headline}_se`] as number | null,
      items: Number(total.n_targets) + Number(total.n_nontargets),
      minutes: (sum(rows.map(durationOf)) + countdowns + rests) / 60_000,
    };
  }
}
