import type { Settings } from "./options/common";

/** A sentence, or a falsy value where the options leave it out. */
export type Sentence = string | false | 0 | null | undefined;

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Joins a task's own sentences with those that all tasks share, and appends the references. */
export function writeMethods(
  settings: Settings,
  procedure: Sentence[],
  scoring: Sentence[],
  references: string[] = [],
): string {
  const { practice, language, counterbalance, rest_duration, max_restarts = 0 } = settings;
  const sentences = [
    ...procedure,
    settings.match_side &&
      `The “yes” answer was on the ${settings.match_side}${counterbalance ? " before counterbalancing" : ""}.`,
    counterbalance === true &&
      (settings.seed === undefined
        ? "The sides of the answer keys and buttons were assigned at random."
        : "The sides of the answer keys and buttons were drawn from a seed."),
    counterbalance === "swapped" && "The answer keys and buttons had their sides exchanged.",
    practice &&
      `${practice.each_load ? "Before each load" : "Beforehand"}, participants practised with feedback ` +
        `on blocks of ${practice.items} items${practice.n === undefined ? "" : ` at n = ${practice.n}`} ` +
        `until they reached a balanced accuracy of ${practice.criterion}, ` +
        `for at most ${plural(practice.attempts, "block")}; practice was not analysed.`,
    (settings.blocks ?? 1) > 1 &&
      rest_duration &&
      `Blocks were separated by a rest of ${rest_duration / 1000} s.`,
    settings.block_feedback && "Participants saw their accuracy after each block.",
    settings.trigger_key && "Each test block began on an external trigger.",
    settings.on_interruption === "restart" &&
      `A block in which the page lost focus was replaced, at most ${plural(max_restarts, "time")}, and only its last attempt was scored.`,
    language &&
      `The task was in ${language.name}${language.translation ? `, ${language.translation} from English` : ""}.`,
    ...scoring,
    "The task ran in jsPsych with jspsych-memory.",
  ];
  return [sentences.filter(Boolean).join(" "), ...[...references].sort()].join("\n\n");
}

/** The paragraphs of a run's parts in turn, with each reference once. */
export function joinMethods(texts: string[]): string {
  if (texts.length === 1) return texts[0];
  const parts = texts.map((text) => text.split("\n\n"));
  const paragraph = parts.map(([own], at) => `Part ${at + 1} of ${parts.length}: ${own}`).join(" ");
  return [paragraph, ...[...new Set(parts.flatMap((part) => part.slice(1)))].sort()].join("\n\n");
}
