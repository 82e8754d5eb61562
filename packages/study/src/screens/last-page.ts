import { type Content, html } from "@jspsych-memory/core";

import type { StudyContext } from "../context";
import { type Identity, isGenerated, switchPerson } from "../identity";
import type { LastPageData } from "../local/progress";
import { keepInTab } from "../tab-state";
import { conclude, type Ending } from "./endings";
import { handOver } from "./sessions";

const BONUS_READING_MS = 5000;

function bonusLine({ options, pages }: StudyContext, bonus: LastPageData["bonus"]): Content {
  if (bonus === undefined) return;
  if (bonus === null) return pages.t("bonus_unknown");
  const { bonus: { currency = "GBP" } = {} } = options;
  return html`<b
    >${pages.t("bonus", { amount: bonus.toLocaleString(pages.lang, { style: "currency", currency }) })}</b
  >`;
}

/** The last page of a whole study, with what its run has left the participant. */
export function concludeRun(
  study: StudyContext,
  identity: Identity,
  ending: Ending,
  { bonus, carry }: LastPageData = {},
): void {
  const next = handOver(study, identity, carry);
  conclude(study, ending, {
    first: bonusLine(study, bonus),
    last: [...next, isGenerated(identity) && study.pages.button("not_you")],
    // A code for the next session has to be copied, so nobody is taken away from it.
    readingTime: next.length > 0 ? Infinity : bonus === undefined ? undefined : BONUS_READING_MS,
    actions: {
      not_you: () => switchPerson(),
      session_next(): void {
        keepInTab({ wantsNext: true });
        location.reload();
      },
    },
  });
}
