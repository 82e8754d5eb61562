import { type Content, render } from "./text/html";

/**
 * jsPsych 8 needs `Object.hasOwn` to run any trial, and nothing that we use came to any browser after
 * it. Without it, the message takes the page, and the error keeps the study from starting.
 */
export function refuseOldBrowser(message: () => Content): void {
  if ("hasOwn" in Object) return;
  const show = (): void => render(document.body, message());
  if (document.body) show();
  else addEventListener("DOMContentLoaded", show);
  throw new Error("This browser is too old for jsPsych 8.");
}
