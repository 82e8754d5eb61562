import {
  createRandom,
  type Observer,
  randomNormal,
  resolveObserver,
  type Row,
  simulateRun,
  type Settings,
  type Task,
} from "@jspsych-memory/core";

export interface PopulationSettings {
  /** The average observer's options. */
  observer?: unknown;
  /** The SD of true d′ between people. */
  sd: number;
  seed: string;
  participants: number;
}

/** People whose true d′ is normally distributed, and who are otherwise alike. */
export class Population {
  readonly average: Observer;

  constructor(private readonly given: PopulationSettings) {
    this.average = resolveObserver(given.observer);
  }

  trueDPrime(person: number): number {
    return (
      this.average.d_prime +
      this.given.sd * randomNormal(createRandom(this.given.seed, "person", person))
    );
  }

  /** A seed among the task's options fixes everyone's sequence, and still not their answers. */
  play(task: Task, settings: Settings, person: number, session = 1, advantage = 0): Row[] {
    const seed = `${this.given.seed}/${person}/${session}`;
    const observer = { ...this.average, d_prime: this.trueDPrime(person) + advantage, seed };
    return simulateRun(task, { ...settings, seed: settings.seed ?? seed }, observer);
  }
}

/** How long a row took, without reading: an item's slot, or its answer and blank. */
export function durationOf(row: Row): number {
  return row.row_type === "item"
    ? Number(row.stimulus_duration ?? row.rt) +
        Number(row.confidence_rt ?? 0) +
        Number(row.blank_duration)
    : 0;
}
