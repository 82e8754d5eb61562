import { type Blueprint, isTask } from "./blueprint";
import { carriedBy } from "./steps";

const ORDERS: Record<string, string | undefined> = {
  random: "The tasks came in random order.",
  "latin-square": "The order of the tasks was taken from a balanced Latin square.",
};

/** The sentences for a methods section that no single task can give. */
export function describeStudy({ steps, factors, sessions, bonus, options }: Blueprint): string {
  const tasks = steps.filter(isTask);
  const carries = tasks.some((step) => !step.repeats && carriedBy(step) === "difficulty");
  return [
    ...factors.map(
      ({ name, levels }) =>
        `Each participant was assigned to one level of ${name} (${levels.join(", ")}).`,
    ),
    tasks.length > 1 && ORDERS[String(options.order)],
    sessions &&
      `There were ${sessions.count} sessions${sessions.min_hours ? `, at least ${sessions.min_hours} hours apart` : ""}, ` +
        "of which the first is described below. " +
        `Later sessions had no practice${carries ? ", and started at the level that the previous one had led to" : ""}.`,
    bonus &&
      `Participants earned a bonus of up to ${bonus.max} ${bonus.currency ?? "GBP"}${sessions ? " a session" : ""}, ` +
        "in proportion to their mean Youden's J above zero.",
  ]
    .filter(Boolean)
    .join(" ");
}
