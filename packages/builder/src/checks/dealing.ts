// The items that a study will deal to its steps, worked out as the study itself will.
import type { Language, Settings } from "@jspsych-memory/core";
import { Demand, planStudy, type StudyPlan } from "@jspsych-memory/paradigms/pools";
import { taskNamed } from "@jspsych-memory/tasks";

import { type Blueprint, type GivenOptions, isTask, type TaskStep } from "../blueprint/blueprint";
import { pathsThrough } from "../blueprint/paths";
import { sessionsWith } from "../blueprint/sessions";
import { includesWho, type Levels, stepFor, type Who } from "../blueprint/variations";
import { taskOptions } from "../generate/steps";

interface StepsPlan extends StudyPlan {
  levels: Levels;
  /** The step of each deal. */
  steps: TaskStep[];
}

/** `steps` are those of the group with these `levels`, and must be free of mistakes. */
export function planSteps(
  blueprint: Blueprint,
  steps: TaskStep[],
  language?: Language,
  levels: Levels = [],
): StepsPlan {
  const uses = steps
    .filter(({ task }) => taskNamed(task).pool)
    .flatMap((step) => {
      const ofGroup = stepFor(blueprint, step, { levels });
      const usual = taskOptions(blueprint, ofGroup, language);
      return sessionsWith(blueprint, ofGroup).map((session, at) => {
        const person = { id: "", seed: "", turn: 0, session: blueprint.sessions && session };
        const version = stepFor(blueprint, ofGroup, { levels, session });
        const options = version === ofGroup ? usual : taskOptions(blueprint, version, language);
        const own = at > 0 && !ofGroup.varied?.practice ? { ...options, practice: false } : options;
        return { step, session, demand: new Demand(taskNamed(step.task), own, person) };
      });
    })
    .sort((a, b) => a.session - b.session);
  return { ...planStudy(uses), levels, steps: uses.map(({ step }) => step) };
}

/** The last plans are cached, since the form asks at every keystroke and most change no task. */
let last: { key: string; plans: StepsPlan[] } | undefined;

/** The plan of each group. */
export function plansOf(blueprint: Blueprint, language?: Language): StepsPlan[] {
  const groups = pathsThrough(blueprint).map(({ group, visits }) => ({
    group,
    steps: blueprint.steps
      .filter(isTask)
      .filter((step) => visits.some(({ steps }) => steps.includes(step))),
  }));
  const key = JSON.stringify([groups, blueprint.sessions?.count, language?.lang]);
  const isKnown =
    last?.key === key &&
    last.plans.every(({ steps }) => steps.every((step) => blueprint.steps.includes(step)));
  const plan = ({ group, steps }: (typeof groups)[number]): StepsPlan =>
    planSteps(blueprint, steps, language, group);
  if (!isKnown) last = { key, plans: groups.map(plan) };
  return last!.plans;
}

/** What a step's share of the pool changes in its settings: its length, and what its methods say of the pool. */
export function changesOf(
  plans: StepsPlan[],
  step: TaskStep,
  who: Who = { levels: [] },
): { lengths: GivenOptions } & Pick<Settings, "pool_share"> {
  const [deal] = plans.flatMap(({ deals, steps, levels }) =>
    deals.filter(
      (each, at) => steps[at] === step && includesWho(who, { levels, session: each?.session }),
    ),
  );
  const { pool_share, turn: _, ...lengths } = deal?.changes ?? {};
  return { lengths, pool_share: pool_share as Settings["pool_share"] };
}
