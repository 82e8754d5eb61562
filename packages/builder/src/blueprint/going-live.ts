import { codeIn } from "@jspsych-memory/study/checks";

import type { Blueprint } from "./blueprint";
import { HOSTS, type SetupField, type SetupValues } from "./hosts";
import { fieldsOf, isCodeField, RECRUITERS, valuesOf } from "./recruiters";
import { gapInWords, hoursOf, SESSION_PARAMETER, sessionsOf } from "./sessions";

export function detailsAsked(blueprint: Blueprint): SetupField[] {
  const { host, recruiter } = blueprint;
  return [
    ...(HOSTS[host].details ?? []),
    ...fieldsOf(RECRUITERS[recruiter], sessionsOf(blueprint)),
  ];
}

/** What the study takes from a field's text. */
export function typedDetail({ details }: Blueprint, name: string): string {
  const typed = details[name]?.trim() ?? "";
  return isCodeField(name) ? codeIn(typed) : typed;
}

export function detailsOf(blueprint: Blueprint): SetupValues {
  const asked = detailsAsked(blueprint);
  return (name) =>
    typedDetail(blueprint, name) || asked.find((each) => each.name === name)?.placeholder;
}

/** The recruiter's options, as the study takes them. */
export const recruiterValues = (blueprint: Blueprint): Record<string, unknown> =>
  valuesOf(RECRUITERS[blueprint.recruiter], detailsOf(blueprint), sessionsOf(blueprint));

/** Prolific's rules are that someone who is screened out is paid for it, through a code. */
function lacksScreenedCode(blueprint: Blueprint): boolean {
  const { recruiter, screening } = blueprint;
  return recruiter === "prolific" && screening.length > 0 && !detailsOf(blueprint)("screened_code");
}

/** A host that forgets who had which turn is not asked in a study with sessions. */
export function takesTurnsFromHost({ factors, options, sessions, host }: Blueprint): boolean {
  const { remembersTurns = false, dealing } = HOSTS[host];
  const isSquare = remembersTurns && options.order === "latin-square";
  return (
    (remembersTurns || Boolean(dealing && !sessions)) &&
    Boolean(options.deal_in_turn ?? (factors.length > 0 || isSquare))
  );
}

/** The labels of the fields that a pilot can do without, and the live study cannot. */
export function stillNeeded(blueprint: Blueprint): string[] {
  const detail = detailsOf(blueprint);
  const blanks = detailsAsked(blueprint).filter(({ name }) => detail(name)?.includes("YOUR-"));
  return [
    ...(blueprint.consent.trim() ? [] : ["Consent form"]),
    ...blanks.map(({ label }) => label),
    ...(lacksScreenedCode(blueprint) ? ["Prolific's code for someone who is screened out"] : []),
  ];
}

/** What to do at the recruiter: before the upload, once it has the link, and after the trial run. */
type RecruiterSteps = Partial<Record<"first" | "withLink" | "last", string[]>>;

/** Prolific runs each session as a wave, which is a study of its own. */
function onProlific(blueprint: Blueprint, dir?: string): RecruiterSteps {
  const declined = "code for someone who declines, which asks them to return the study";
  const enter = dir ? "Put the codes in study.js" : "Enter the codes above";
  if (!blueprint.sessions)
    return {
      first: [
        `On Prolific, make a draft study. Copy its completion code, and add a ${declined}. ${enter}.`,
      ],
      last: ["Publish the study on Prolific."],
    };
  const [{ length }, gap] = [sessionsOf(blueprint), gapInWords(blueprint)];
  const hasHours = hoursOf(blueprint.sessions).length > 0;
  return {
    first: [
      `On Prolific, make a longitudinal project with ${length} waves, one for each session. ` +
        "None can be added once the first is published. " +
        `In its description, explain the whole series: ${length} sessions${gap ? `, ${gap} apart` : ""}` +
        `${hasHours ? ", the times of day" : ""}, and what each pays.`,
      `Give each wave its own reward and its own completion code, and all of them the same ${declined}. ` +
        `${enter}, in the order of the sessions.`,
    ],
    last: [
      `Publish wave 1, and schedule each later wave for when its session is due${gap ? `, ${gap} after the one before` : ""}.`,
      "Approve each wave's submissions before the next opens, or have its completion code approve them automatically: " +
        "only approved people can go on. Send them no link of your own: Prolific can pay only for a session that was started on Prolific.",
    ],
  };
}

function recruiterSteps(blueprint: Blueprint, dir?: string): RecruiterSteps {
  if (blueprint.recruiter === "prolific") return onProlific(blueprint, dir);
  if (blueprint.recruiter !== "sona") return {};
  const place = dir ? "Put it in study.js" : "Enter it above, download the study";
  return {
    withLink: [
      `SONA then shows a client-side completion URL. ${place}, and put the study on its host again.`,
    ],
  };
}

/** The address that the researcher has typed, if it is one. */
export function typedAddress({ details }: Blueprint): string | undefined {
  const [address] = details.address?.trim().split("#") ?? [];
  return /^https?:\/\/\S+$/i.test(address ?? "") ? address : undefined;
}

interface LiveStep {
  text: string;
  links?: string[];
  /** The study has an address once this step is done. */
  givesAddress?: boolean;
}

/** The steps after the pilot. `dir` is the study's folder, for someone at a terminal. */
export function goingLive(blueprint: Blueprint, dir?: string): LiveStep[] {
  const [host, recruiter] = [HOSTS[blueprint.host], RECRUITERS[blueprint.recruiter]];
  const { sessions } = blueprint;
  const address = typedAddress(blueprint) ?? host.address;
  const linksWith = (parameters: string[]): string[] =>
    sessionsOf(blueprint).map((session) => {
      const query = [...(sessions ? [`${SESSION_PARAMETER}=${session}`] : []), ...parameters].join(
        "&",
      );
      return address + (query && (address.includes("?") ? "&" : "?") + query);
    });
  const plain = (texts: string[] = []): LiveStep[] => texts.map((text) => ({ text }));
  const { first, withLink, last } = recruiterSteps(blueprint, dir);
  // After `init`, the researcher may still add conditions by hand, so the step is given with a proviso.
  const dealing = takesTurnsFromHost(blueprint)
    ? host.dealing
    : dir &&
      host.dealing &&
      (host.remembersTurns || !sessions) &&
      `Only if you add conditions: ${host.dealing}`;
  const trial: LiveStep = {
    text:
      (sessions
        ? "Play the first two sessions live to the end, and check that their data arrived. "
        : "Play one live run to the end, and check that its data arrived. ") +
      (takesTurnsFromHost(blueprint) ? 'Its column "study_assignment" should say "host". ' : "") +
      'The links in this step start afresh each time, so give them to nobody. Leave the participant "test" out of your analysis:',
    links: linksWith(["participant=test", "start_over"]).slice(0, 2),
  };
  const handOver: LiveStep = {
    text: `${recruiter.handOver}${sessions ? ". Each session has its own" : ""}:`,
    links: linksWith(recruiter.query(detailsOf(blueprint))),
  };
  return [
    ...plain(first),
    { text: host.deploy(dir), givesAddress: true },
    ...plain(dealing ? [dealing] : []),
    // A link goes out only once it has been tried, unless the study cannot run before the recruiter has it.
    ...(withLink ? [handOver, ...plain(withLink), trial] : [trial, handOver]),
    ...plain(last),
  ];
}
