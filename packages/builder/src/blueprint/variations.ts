// Options that differ by group or by session, within one step.
import { inWords } from "@jspsych-memory/core";
import { taskNamed } from "@jspsych-memory/tasks";

import { unlessWrong } from "../checks/field-error";
import { type Blueprint, isTask, type Step, type TaskStep, type Variation } from "./blueprint";

export type Levels = [factor: string, level: string][];

/** Some participants, and perhaps one session of theirs. With no levels, everyone. */
export interface Who {
  levels: Levels;
  session?: number;
}

/** A step as some participants get it. */
export interface Version<Own extends Step = TaskStep> extends Who {
  step: Own;
}

/** Such as "group A, session 2". */
export function whoInWords({ levels, session }: Who): string {
  const groups = levels.map(([factor, level]) => `${inWords(factor).toLowerCase()} ${level}`);
  return [...groups, ...(session ? [`session ${session}`] : [])].join(", ");
}

/** Whether `some` are among `all`. */
export const includesWho = (all: Who, some: Who): boolean =>
  (all.session ?? some.session) === some.session &&
  all.levels.every((level) => some.levels.some((other) => String(other) === String(level)));

/** The combinations of the factors' levels. */
export function crossed(factors: Blueprint["factors"], most = Infinity): Levels[] {
  return factors.reduce<Levels[]>(
    (groups, { name, levels }) =>
      groups
        .flatMap((group) => levels.map((level): Levels => [...group, [name, level]]))
        .slice(0, most),
    [[]],
  );
}

/** What a task does in a session, where that differs between sessions. Empty if it does nothing. */
export function roleInSession(step: Step, session: number): string | undefined {
  if (isTask(step))
    return unlessWrong(() => taskNamed(step.task).metadata.form.inSession?.(step.options, session));
}

/** Whether a task's own options spread it over sessions, as a delayed test does. */
export const isSpread = (step: Step): boolean => roleInSession(step, Infinity) === "";

/** A step's variations, by option. Those whose factor, sessions or own words are gone are kept, but have no effect. */
export function variationsOf({ factors, sessions }: Blueprint, step: Step): [string, Variation][] {
  if (!isTask(step)) return [];
  return Object.entries(step.varied ?? {}).filter(
    ([option, { factor }]) =>
      (option !== "words" || step.pool?.kind === "words") &&
      (factor === undefined
        ? sessions
        : factors.some(({ name, levels }) => name === factor && levels.length > 0)),
  );
}

/** An option's value for one level. A level that was given none has the step's own. */
export function valueFor(
  { options, pool, varied }: TaskStep,
  option: string,
  level: string,
): unknown {
  const own = varied?.[option].values.find((each) => each.level === level);
  return own ? own.value : option === "words" ? pool!.sheet : options[option];
}

/** The level of a variation that these participants have, if they all have the same. */
export const levelOf = ({ factor }: Variation, { levels, session }: Who): string | undefined =>
  factor === undefined ? session?.toString() : new Map(levels).get(factor);

function withValues<Own extends Step>(blueprint: Blueprint, step: Own, who: Who): Own {
  const variations = variationsOf(blueprint, step);
  if (!isTask(step) || variations.length === 0) return step;
  const own: TaskStep = { ...step, options: { ...step.options }, varied: {} };
  for (const [option, variation] of variations) {
    const level = levelOf(variation, who);
    const value = level === undefined ? undefined : valueFor(step, option, level);
    if (level === undefined) own.varied![option] = variation;
    else if (option === "words") own.pool = { ...step.pool!, sheet: String(value ?? "") };
    else if (value === undefined) delete own.options[option];
    else own.options[option] = value;
  }
  return own as Own;
}

/** The groups that a step's options differ by. */
function groupsIn(blueprint: Blueprint, step: Step): Levels[] {
  const names = variationsOf(blueprint, step).map(([, { factor }]) => factor);
  const factors = blueprint.factors
    .filter(({ name }) => names.includes(name))
    .map((factor) =>
      factor.name === step.only?.[0] ? { ...factor, levels: [step.only[1]] } : factor,
    );
  return crossed(factors);
}

/** The step with the values of these participants. What differs by anything else stays varied. */
export function stepFor<Own extends Step>(blueprint: Blueprint, step: Own, who: Who): Own {
  const own = withValues(blueprint, step, who);
  // A group that is tested at once does not start again in the session in which another group has its delayed test.
  const isDoneAtOnce =
    own !== step &&
    who.levels.length > 0 &&
    !isSpread(own) &&
    groupsIn(blueprint, step).some((levels) => isSpread(withValues(blueprint, step, { levels })));
  return isDoneAtOnce ? { ...own, sessions: [1] } : own;
}

/** The step for each group that its options differ by. */
export const groupVersions = <Own extends Step>(blueprint: Blueprint, step: Own): Version<Own>[] =>
  groupsIn(blueprint, step).map((levels) => ({
    levels,
    step: stepFor(blueprint, step, { levels }),
  }));
