import type { Blueprint } from "./blueprint";
import { type Detail, type Details, HOSTS } from "./hosts";
import { RECRUITERS } from "./recruiters";

export const SESSION_PARAMETER = "day";

export function detailsAsked({ host, recruiter }: Blueprint): Detail[] {
  return [...(HOSTS[host].details ?? []), ...RECRUITERS[recruiter].details];
}

export function detailsOf(blueprint: Blueprint): Details {
  return (name) =>
    blueprint.details[name]?.trim() ||
    detailsAsked(blueprint).find((each) => each.name === name)?.placeholder;
}

/** What a pilot can do without, and the live study cannot. */
export function stillNeeded(blueprint: Blueprint): string[] {
  const blanks = detailsAsked(blueprint).filter(({ name }) =>
    detailsOf(blueprint)(name)?.includes("YOUR-"),
  );
  return [
    ...(blueprint.consent.trim() ? [] : ["Consent form"]),
    ...blanks.map(({ label }) => label),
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
      "Play one live run to the end, and check that its data arrived.",
      `${recruiter.handOver}${blueprint.sessions ? `, with ${SESSION_PARAMETER}=2 for the second session, and so on` : ""}:`,
    ],
    link: host.address + (query && `?${query}`),
  };
}
