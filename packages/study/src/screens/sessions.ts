import { type Content, html } from "@jspsych-memory/core";

import { cellsOf } from "../conditions";
import type { StudyContext } from "../context";
import { type Identity, personSeed, rawId } from "../identity";
import type { Carry } from "../sessions/carry";
import { codeOf, fragmentOf } from "../sessions/carry-code";
import { opensAt, sessionSettings } from "../sessions/settings";
import { askFor } from "./ask";
import type { Pages } from "./pages";

/** These belong to one visit, and would be wrong at the next. */
const OF_THIS_VISIT = ["STUDY_ID", "SESSION_ID", "__pilotToken"];

export function showClosed(pages: Pages, reason: string): Promise<never> {
  pages.show(pages.message(pages.t("session_closed_title"), [reason, pages.contact()]));
  return new Promise(() => {});
}

/** Undefined for someone who has no code. `session` is the link's number, and `done` the last known to be done. */
export function askForCode(
  pages: Pages,
  session: number | undefined,
  done: number | undefined,
  read: (text: string) => Carry | undefined,
): Promise<Carry | undefined> {
  const { t } = pages;
  const intro = !session
    ? t("session_first_or_code")
    : done
      ? t("session_skipped", { session, done })
      : t("session_unknown", { session });
  return askFor(pages, {
    title: session ? t("session_title", { session }) : t("session_ask_title"),
    intro,
    label: t("session_code"),
    read,
    refusal: `${t("session_code_wrong")} (${t("id_label")}: ${pages.placeholders.id})`,
    without: session ? "session_no_code" : "session_first",
  });
}

function nextLink(
  { options, link, pages }: StudyContext,
  identity: Identity,
  carry: Carry,
  fragment: string,
): string {
  const { parameter } = sessionSettings(options);
  const url = new URL(options.save.address?.() ?? location.href);
  const kept = Object.entries(link).filter(([name]) => !OF_THIS_VISIT.includes(name));
  url.search = String(
    new URLSearchParams({
      ...Object.fromEntries(kept),
      [pages.recruiter?.id_parameter ?? "participant"]: rawId(identity),
      ...(parameter && { [parameter]: String(carry.session + 1) }),
    }),
  );
  url.hash = fragment;
  return url.href;
}

/** What the last page says of the next session. Nothing, after the last. */
export function handOver(
  study: StudyContext,
  identity: Identity,
  carry: Carry | undefined,
): Content[] {
  const { options, pages } = study;
  const { t } = pages;
  const { count = Infinity, parameter } = sessionSettings(options);
  if (!carry || carry.session >= count) return [];
  const key = { seed: personSeed(options, identity), cells: cellsOf(options) };
  const session = carry.session + 1;
  const opens = opensAt(options, carry);
  const link = nextLink(study, identity, carry, fragmentOf(carry, key));
  return [
    html`<b>${t("session_done", { done: carry.session })}</b>
      ${Date.now() < opens && t("session_opens", { session, time: pages.time(opens) })}`,
    html`${t("session_keep")}<br /><samp dir="ltr">${codeOf(carry, key)}</samp>`,
    html`<label
      >${t(carry.words?.length ? "session_link_better" : "session_link")}<input
        readonly
        dir="ltr"
        value="${link}"
    /></label>`,
    !parameter && Date.now() >= opens && pages.button("session_next"),
  ];
}
