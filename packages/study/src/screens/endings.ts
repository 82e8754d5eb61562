// The last pages. Each says what to do now, and how payment goes.
import { type Content, html, type Html } from "@jspsych-memory/core";

import type { Upload } from "../destinations/destination";
import { switchPerson } from "../identity";
import type { Completion } from "../local/progress";
import type { Delivery } from "../saving/delivery";
import { downloadFile } from "../saving/upload";
import type { Pages } from "./pages";
import { fileAdvice } from "./trouble";

/** Long enough to read that the data was saved. */
const REDIRECT_DELAY_MS = 1500;

/** How a run ended: as the destination has it, or with this file in the participant's hands. */
export type Ending = Completion | { downloaded: Upload; wasAborted?: boolean };

function completionUrl(code: string): string {
  return `https://app.prolific.com/submissions/complete?cc=${encodeURIComponent(code)}`;
}

function codeLines({ t }: Pages, code: string, use: "use_code" | "use_other_code"): Html {
  return html`${t("code")}<code>${code}</code>${t(use)}<br><a class="jspsych-btn" href="${completionUrl(code)}">${t("to_prolific")}</a>`;
}

/** For someone who declined or was turned away. */
export function notTakingPart(
  pages: Pages,
  reason: "declined" | "unsuitable" | "old_browser",
): Html {
  const { t, options } = pages;
  const code = options.prolific?.[reason === "declined" ? "declined_code" : "device_code"];
  const next = code
    ? codeLines(pages, code, "use_other_code")
    : t(options.prolific ? "return_submission" : "close_page");
  return pages.message(t(`${reason}_title`), [t(reason), next]);
}

function pageOf(pages: Pages, ending: Ending, last: Content): Html {
  const { t, options } = pages;
  if (ending === "completed") {
    const code = options.prolific?.completion_code;
    const next = code ? codeLines(pages, code, "use_code") : t("close_page");
    return pages.message(t("saved_title"), [t("saved"), next, last]);
  }
  if (ending === "ended early") {
    const next = t(options.prolific ? "ended_payment" : "ended_advice");
    return pages.message(
      t("ended_title"),
      [t("saved"), next, pages.contact(), last],
      pages.debrief(),
    );
  }
  return pages.message(
    t("downloaded_title"),
    [t("downloaded"), pages.button("download"), ...fileAdvice(pages, ending.downloaded), last],
    ending.wasAborted && pages.debrief(),
  );
}

/** Only a confirmed and complete run gets the code. `isAnonymous` lets the next person begin. */
export function conclude(
  { pages, delivery }: { pages: Pages; delivery: Delivery },
  ending: Ending,
  isAnonymous = false,
): void {
  const { save, prolific } = pages.options;
  const root = pages.show(pageOf(pages, ending, isAnonymous && pages.button("not_you")), {
    download: () => typeof ending !== "string" && downloadFile(ending.downloaded),
    not_you: () => switchPerson(),
  });
  // jsPsych may be about to write the message of `abortExperiment` over this page. Both are needed.
  if (ending !== "completed") setTimeout(() => root.isConnected || pages.display.append(root));
  if (typeof ending !== "string") return;

  const closed = delivery.attempt(async () => save.close?.(ending === "completed"));
  if (ending !== "completed" || !prolific?.redirect) return;
  setTimeout(
    () => void closed.then(() => location.assign(completionUrl(prolific.completion_code))),
    REDIRECT_DELAY_MS,
  );
}
