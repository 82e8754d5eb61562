import type { Row } from "../columns/column";
import type { Setup } from "../columns/item-columns";
import type { Settings } from "../options/common";
import type { Declared } from "../options/rules";
import type { CarryOver, Measures, TaskMetadata } from "./metadata";
import type { ObserverModel } from "./observer";
import type { Planning } from "./planning";
import type { Scoring } from "./scoring";

/** Everything about a task that needs no browser. docs/reviewing/architecture.md has a small whole one. */
export interface Task<
  OwnSettings extends Settings = Settings,
  OwnSetup extends Setup = Setup,
  Scores extends Row = Row,
  Parameters extends Declared = Declared,
>
  extends Scoring<OwnSetup, Scores>, Planning<OwnSettings, OwnSetup, Parameters>, CarryOver {
  title: string;
  observer: ObserverModel<Declared, OwnSettings>;
  /** A methods paragraph, and then its references. */
  describe(settings: OwnSettings): string;
  metadata: TaskMetadata;
}

/** The measures of a task. `NAME` stands for a name that the researcher chooses. */
export function measuresOf({ phases, metadata }: Pick<Task, "phases" | "metadata">): Measures {
  const rt = {
    title: "Median correct RT (ms)",
    digits: 0,
    limits: [0, Infinity],
    better: "lower",
  } as const;
  return { ...phases.test.scorer.measures, median_correct_rt: rt, ...metadata.measures };
}
