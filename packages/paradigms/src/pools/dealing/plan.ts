// The items of every task and session of one person. Any device works out the same plan.
import { createRandom, type OwnStimulus, plural, randomIndex } from "@jspsych-memory/core";

import type { Demand } from "./demand";
import { fewest } from "./fewest";
import { itemKey, keysOf } from "./keys";
import { type Claim, dealShares, type Method, type PoolShare } from "./shares";

export interface PoolUser {
  /** From 1, also in a study without sessions. */
  session: number;
  demand: Demand;
}

/** What a use is given. Uses that study and test one list have the same. */
export interface Deal extends PoolUser {
  /** The list's name, which outlasts edits to other tasks. */
  name: string;
  /** The last session that tests it, where another use does. */
  until?: number;
  /** The deals whose items it tests. */
  sources: Deal[];
  /** Undefined where nothing else draws on its pool, so that it plays as it would by itself. */
  items?: OwnStimulus[];
  /** The settings that follow from its share. */
  changes?: Record<string, unknown>;
}

export interface StudyPlan {
  /** In the order of the uses. A test whose list nobody studies has none. */
  deals: (Deal | undefined)[];
  /** Given where the pool cannot serve the study. It says why, and searches for what would work. */
  shortage?(terms?: ShortageTerms): string;
}

/** What the message of a shortage calls things. Build's form has other terms than code has. */
export interface ShortageTerms {
  task(task: { name: string; title: string }): string;
  length(task: { name: string }, option: string, value: number): string;
  kind(kind: string): string;
  reuse: string;
}

const IN_CODE: ShortageTerms = {
  task: ({ name }) => name,
  length: (_, option, value) => `${option}: ${value}`,
  kind: (kind) => kind,
  reuse: "allow repeats with reuse_items",
};

/** How finely the search for a length that fits goes. */
const STEPS = 256;
/** A study with no last session must at least have items for this many. */
const FEWEST_SESSIONS = 2;

function dealsOf(uses: PoolUser[]): StudyPlan["deals"] {
  const lists: Deal[] = [];
  return uses.map(({ session, demand }) => {
    const { task, use } = demand;
    if (use.count === 0) return { name: "", session, demand, sources: [] };
    const ofTask = lists.filter((list) => list.demand.task.name === task.name);
    if (use.testsEarlierList) {
      const list =
        ofTask.filter((each) => each.demand.listId === demand.listId).at(-1) ?? ofTask.at(-1);
      return list && Object.assign(list, { until: session });
    }
    const isNow = (list: Deal): boolean => list.session === session;
    const name = `${task.name} ${session}.${ofTask.filter(isNow).length + 1}`;
    const sources = lists.filter((list) => isNow(list) && list.demand.task.name === use.source);
    lists.push({ name, session, demand, sources });
    return lists.at(-1);
  });
}

const isDealt = ({ demand }: Deal): boolean => demand.use.count > 0 && !demand.settings.reuse_items;

/** The keys of the items that each list has to share, or to leave to another. */
function claimsOf(lists: Deal[], isOpenEnded: boolean): Map<Deal, Claim> {
  const inherited = ({ sources }: Deal): Set<string> =>
    new Set(sources.flatMap(({ demand }) => keysOf(demand.wholePool)));
  const without = (pool: readonly OwnStimulus[], keys: Set<string>): OwnStimulus[] =>
    pool.filter((entry) => !keysOf([entry]).some((key) => keys.has(key)));
  const own = new Map(
    lists.map((list) => [list, without(list.demand.use.entries, inherited(list))]),
  );
  const drawing = lists.filter((list) => isDealt(list) && own.get(list)!.length > 0);

  const fixed = lists.flatMap(({ demand }) => demand.use.fixed.map(itemKey));
  const wanted = new Map<string, number>();
  for (const key of drawing.flatMap((list) => [...new Set(keysOf(own.get(list)!))]))
    wanted.set(key, (wanted.get(key) ?? 0) + 1);
  const barredTo = (list: Deal): Set<string> => {
    const reusing = lists
      .slice(0, lists.indexOf(list))
      .filter(({ demand }) => demand.settings.reuse_items);
    return new Set([...fixed, ...reusing.flatMap(({ demand }) => keysOf(demand.use.entries))]);
  };
  const contested = drawing.filter((list) => {
    const barred = barredTo(list);
    // A test of what another task showed needs that task's items.
    const isBarred = (key: string): boolean =>
      list.demand.use.source === undefined && barred.has(key);
    return keysOf(own.get(list)!).some((key) => wanted.get(key)! > 1 || isBarred(key));
  });
  const undisputed = drawing.flatMap((list) =>
    contested.includes(list) ? [] : keysOf(own.get(list)!),
  );

  return new Map(
    contested.map((list) => {
      const { demand, session } = list;
      // A test with no items of its own takes its new ones from its source's share.
      const heirs = lists.filter(
        (each) => each.sources.at(-1) === list && own.get(each)!.length === 0,
      );
      const claim = {
        demand,
        count: heirs.reduce(
          (sum, heir) => sum + (heir.demand.use.newCount ?? demand.use.count),
          demand.use.count,
        ),
        pool: without(
          demand.wholePool,
          new Set([...barredTo(list), ...undisputed, ...inherited(list)]),
        ),
        isOptional: isOpenEnded && session > FEWEST_SESSIONS,
      };
      return [list, claim];
    }),
  );
}

/** Each task's longest use keeps this share of its length, and its other uses are no longer. */
function shortened(claims: Claim[], share: number, may: (claim: Claim) => boolean): Claim[] {
  return claims.map((claim) => {
    const [option] = claim.demand.length ?? [];
    if (!option || !may(claim)) return claim;
    const lengths = claims.flatMap(({ demand: { task, length } }) =>
      task.name === claim.demand.task.name && length && length[0] === option ? length[1] : [],
    );
    const demand = claim.demand.shortenedTo(Math.ceil(share * Math.max(...lengths)));
    const count = demand && Math.ceil((claim.count * demand.use.count) / claim.demand.use.count);
    return demand ? { ...claim, demand, count: count! } : claim;
  });
}

/** The longest version of the claims that one of the methods can serve. */
function longestServed(
  claims: Claim[],
  methods: Method[],
  may: (claim: Claim) => boolean,
): { claims: Claim[]; shares: PoolShare[] } | undefined {
  const attempt = (cut: number): ReturnType<typeof longestServed> => {
    const tried = shortened(claims, 1 - cut / STEPS, may);
    for (const method of methods) {
      const shares = dealShares(tried, method);
      if (Array.isArray(shares)) return { claims: tried, shares };
    }
  };
  // The task may accept no very short design, so the search first halves until one is served.
  const cuts = claims.some(may) ? [0, 128, 192, 224, 240, 248] : [0];
  const enough = cuts.find(attempt);
  return enough === undefined
    ? undefined
    : attempt(enough && fewest(1, enough, (cut) => Boolean(attempt(cut)))!);
}

function shortageOf(claims: Claim[], methods: Method[], terms: ShortageTerms): string {
  const { demand, pool } = dealShares(claims, methods.at(-1)!) as Claim;
  const keys = new Set(keysOf(demand.wholePool));
  const isRival = (claim: Claim): boolean =>
    keysOf(claim.demand.wholePool).some((key) => keys.has(key));
  const rivals = claims.filter((claim) => isRival(claim) && !claim.isOptional);
  const served = longestServed(claims, methods, isRival)?.claims ?? [];
  const values = served.flatMap(({ demand: { task, length } }, at) =>
    length && length[1] !== claims[at].demand.length![1]
      ? `${terms.length(task, ...length)} in ${terms.task(task)}`
      : [],
  );
  const names = [...new Set(rivals.map((claim) => terms.task(claim.demand.task)))].join(" and ");
  const needed = rivals.reduce((sum, { count }) => sum + count, 0);
  const advice =
    values.length > 0 ? `${[...new Set(values)].join(", and ")} would work. Or use` : "Use";
  return (
    `Nobody may meet an item twice, so ${plural(rivals.length, "run")} of ${names} would need about ` +
    `${needed} different ${terms.kind(demand.kind)}, but the pool has ${pool.length} for that. ` +
    `${advice} a larger pool, or ${terms.reuse}`
  );
}

/** With a turn, every form comes equally often in every place, and the task goes on rotating within its form. */
function assign(
  deal: Deal,
  { demand }: Claim,
  { forms, place }: PoolShare,
  isRandom: boolean,
): void {
  const { settings, person, task } = demand;
  const { length } = forms;
  const own = settings.turn as number | undefined;
  const turn = own ?? person.turn;
  const shift =
    turn === undefined
      ? randomIndex(createRandom(person.seed, task.name, "forms"), length)
      : turn + Math.floor(turn / length);
  deal.demand = demand;
  deal.items = forms[(place + shift) % length];
  deal.changes = {
    ...demand.use.lengths,
    ...(own !== undefined && { turn: Math.floor(own / length) }),
    pool_share: { pool: demand.wholePool.length, forms: isRandom ? null : length },
  };
}

/**
 * `uses` are in the order of the sessions, and of the study's list of tasks. A study that `isOpenEnded`
 * has no last session, so each use takes just what it needs, in an order of the person's own.
 */
export function planStudy(uses: PoolUser[], isOpenEnded = false): StudyPlan {
  const deals = dealsOf(uses);
  const lists = [...new Set(deals)].filter((deal) => deal !== undefined);
  const claimed = claimsOf(lists, isOpenEnded);
  if (claimed.size === 0) return { deals };
  const claims = [...claimed.values()];

  const byTask = ({ demand }: Claim): string => `${demand.task.name} ${demand.poolId}`;
  const choices: Method[][] = isOpenEnded
    ? [[{ rotationOf: (claim) => claim, isGenerous: false, seed: uses[0].demand.person.seed }]]
    : [
        [true, false].map((isGenerous) => ({ rotationOf: byTask, isGenerous })),
        // Forms that are all as large as the largest may not fit, where those of each size would.
        [{ rotationOf: (claim) => `${byTask(claim)} ${claim.count}`, isGenerous: false }],
      ];
  const mayShorten = ({ demand }: Claim): boolean => demand.use.isFitted === true;
  for (const methods of choices) {
    const served = longestServed(claims, methods, mayShorten);
    if (!served) continue;
    [...claimed.keys()].forEach((deal, at) =>
      assign(deal, served.claims[at], served.shares[at], isOpenEnded),
    );
    return { deals };
  }
  return { deals, shortage: (terms = IN_CODE) => shortageOf(claims, choices.flat(), terms) };
}
