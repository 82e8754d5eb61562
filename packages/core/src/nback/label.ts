import type { Label, Stimulus } from "../data/item-columns";
import type { Labeller } from "../responses/channel";

/** The lags at which a repeat is a lure, nearer first. */
export function lureLags(n: number): number[] {
  return n > 1 ? [n - 1, n + 1] : [n + 1];
}

export function labelNback(history: readonly Stimulus[], stimulus: Stimulus, n: number): Label {
  if (history.length < n) return { item_type: "warmup", lag: null };
  if (history.at(-n) === stimulus) return { item_type: "target", lag: n };
  const lag = lureLags(n).find((distance) => history.at(-distance) === stimulus);
  return lag ? { item_type: "lure", lag } : { item_type: "filler", lag: null };
}

/** In a 0-back, one stimulus that was named beforehand is the target. There are no lures. */
export function createNbackLabeller(
  { n, zero_back_target: named }: { n: number; zero_back_target?: Stimulus | null },
  identify = (stimulus: Stimulus): Stimulus => stimulus,
): Labeller {
  const history: Stimulus[] = [];
  return {
    label: (stimulus) =>
      n > 0
        ? labelNback(history, identify(stimulus), n)
        : { item_type: identify(stimulus) === identify(named!) ? "target" : "filler", lag: null },
    remember: (stimulus) => void history.push(identify(stimulus)),
  };
}

export function typesBy(labeller: Labeller, stimuli: readonly Stimulus[]): string[] {
  return stimuli.map((stimulus) => {
    const { item_type } = labeller.label(stimulus);
    labeller.remember(stimulus);
    return item_type;
  });
}
