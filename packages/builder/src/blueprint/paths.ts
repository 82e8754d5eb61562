// The way that each group takes through each session.
import { groupBy } from "@jspsych-memory/core";

import type { Blueprint, Step } from "./blueprint";
import { hoursInWords, hoursOf, sessionsOf, sessionsWith } from "./sessions";
import {
  crossed,
  includesWho,
  type Levels,
  roleInSession,
  stepFor,
  variationsOf,
} from "./variations";

/** More groups than this are no help in a diagram. */
const MAX_GROUPS = 64;

export interface GroupPath {
  /** The group's levels. Empty if everyone takes this path. */
  group: Levels;
  /** Sessions that are alike share one entry. */
  visits: { sessions: number[]; steps: Step[]; hours: string[] }[];
}

/** Only factors that change what someone does tell groups apart. */
function groupsOf(blueprint: Blueprint): Levels[] {
  const { factors, steps, sessions } = blueprint;
  const hours = hoursOf(sessions);
  const named = steps.flatMap((step) => [
    step.only?.[0],
    ...variationsOf(blueprint, step).map(([, { factor }]) => factor),
  ]);
  const telling = factors.filter(
    ({ name, levels }) =>
      levels.length > 0 &&
      (named.includes(name) || hours.some(({ group }) => levels.includes(group!))),
  );
  return crossed(telling, MAX_GROUPS);
}

function visitsOf(blueprint: Blueprint, levels: Levels): GroupPath["visits"] {
  const placed = blueprint.steps
    .filter(({ only }) => !only || includesWho({ levels: [only] }, { levels }))
    .map((step) => ({ step, own: sessionsWith(blueprint, stepFor(blueprint, step, { levels })) }));
  const visits = sessionsOf(blueprint).map((session) => ({
    sessions: [session],
    steps: placed.flatMap(({ step, own }) => (own.includes(session) ? step : [])),
    hours: hoursOf(blueprint.sessions)
      .filter((each) => (each.session ?? session) === session)
      .filter((each) => !each.group || levels.some(([, level]) => level === each.group))
      .map(hoursInWords),
  }));
  const alike = groupBy(visits, ({ sessions: [session], steps, hours }) => {
    const doings = steps.map((step) => {
      const own = stepFor(blueprint, step, { levels, session });
      return [blueprint.steps.indexOf(step), roleInSession(own, session), own !== step && own];
    });
    return JSON.stringify([doings, hours]);
  });
  return [...alike.values()].map((same) => ({
    ...same[0],
    sessions: same.flatMap(({ sessions }) => sessions),
  }));
}

export const pathsThrough = (blueprint: Blueprint): GroupPath[] =>
  groupsOf(blueprint).map((group) => ({ group, visits: visitsOf(blueprint, group) }));
