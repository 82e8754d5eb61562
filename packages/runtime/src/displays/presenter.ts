import type { Row, Stimulus } from "@jspsych-memory/core";

/** Shows and hides one channel's stimuli, on a board that it keeps for the whole block. */
export interface Presenter {
  /** Its stimuli are sounds, which a screen reader must not talk over. */
  isHeard?: boolean;
  /** How many ms earlier than a picture's its stimuli must be expected. */
  lead?(): number;
  /** This stimulus comes soon after the one that is up. Do slow work here, if it is harmless when wasted. */
  approach?(stimulus: Stimulus): void;
  /** The stimulus is probably next, at about this time. Work done here is kept out of its frame. */
  expect?(stimulus: Stimulus, time: number): void;
  /** Gets the stimulus ready, and says whether it could be shown now. Its item waits until then. */
  isReady?(stimulus: Stimulus): boolean;
  /** Gives the element that stands for the stimulus. */
  show(stimulus: Stimulus): Element;
  hide(): void;
  /** Columns of the item that has just ended, with `interrupted` if its stimulus failed. */
  measure?(): Row;
  /** No item follows for now, so whatever was expected must not come. */
  rest?(): void;
}
