import type { Blueprint } from "./blueprint";
import { type SetupField, type SetupValues, HOSTS } from "./hosts";
import { RECRUITERS } from "./recruiters";

export const SESSION_PARAMETER = "day";

export function detailsAsked({ host, recruiter }: Blueprint): SetupField[] {
  return [...(HOSTS[host].details ?? []), ...RECRUITERS[recruiter].details];
}

export function detailsOf(blueprint: Blueprint): SetupValues {
  return (name) =>
    blueprint.details[name]?.trim() ||
    detailsAsked(blueprint).find((each) => each.name === name)?.placeholder;
}

/** Prolific's rules are that someone who is screened out is paid for it, through a code. */
function lacksScreenedCode(blueprint: Blueprint): boolean {
  const { recruiter, screening } = blueprint;
  return recruiter === "prolific" && screening.length > 0 && !detailsOf(blueprint)("screened_code");
}

/** A host that forgets who had which turn is not asked in a study with sessions. */
function takesTurnsFromCounter({ factors, options, sessions }: Blueprint): boolean {
  return !sessions && Boolean(options.deal_in_turn ?? factors.length > 0);
}

/** What a pilot can do without, and the live study cannot. */
export function stillNeeded(blueprint: Blueprint): string[] {
  const blanks = detailsAsked(blueprint).filter(({ name }) =>
    detailsOf(blueprint)(name)?.includes("YOUR-"),
  );
  return [
    ...(blueprint.consent.trim() ? [] : ["Consent form"]),
    ...blanks.map(({ label }) => label),
    ...(lacksScreenedCode(blueprint) ? ["Prolific's code for someone who is screened out"] : []),
  ];
}

/** The steps after the pilot, and the link that the last one is about. */
export function goingLive(blueprint: Blueprint, dir?: string): { steps: string[]; link: string } {
  const [host, recruiter] = [HOSTS[blueprint.host], RECRUITERS[blueprint.recruiter]];
  const query = [
    ...(blueprint.sessions ? [`${SESSION_PARAMETER}=1`] : []),
    ...recruiter.query(detailsOf(blueprint)),
  ].join("&");
  return {
    steps: [
      host.deploy(dir),
      ...(host.dealing && takesTurnsFromCounter(blueprint) ? [host.dealing] : []),
      "Play one live run to the end, and check that its data arrived.",
      `${recruiter.handOver}${blueprint.sessions ? `, with ${SESSION_PARAMETER}=2 for the second session, and so on` : ""}:`,
    ],
    link: host.address + (query && `?${query}`),
  };
}
