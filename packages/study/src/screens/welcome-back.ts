import { type Identity, isGenerated, switchPerson } from "../identity";
import type { TimelineNode } from "../options";
import { buttonScreen } from "./button-screen";
import type { Pages } from "./pages";

/** Where the id was generated, it may be someone else who has come back to this tab. */
export function welcomeBack(pages: Pages, identity: Identity): TimelineNode {
  const { t } = pages;
  const labels = [t("continue"), ...(isGenerated(identity) ? [t("not_you")] : [])];
  const message = pages.message(t("resumed_title"), [t("resumed")]);
  return buttonScreen(pages, "resumed", message, labels, (choice) => choice > 0 && switchPerson());
}
