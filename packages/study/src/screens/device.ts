import { fillDefaults, html } from "@jspsych-memory/core";
import BrowserCheckPlugin from "@jspsych/plugin-browser-check";
import FullscreenPlugin from "@jspsych/plugin-fullscreen";

import type { DataRow } from "../destinations/destination";
import { deviceLimits, type StudyOptions, type TimelineNode } from "../options";
import { rowStep } from "../steps";
import { asScreenRow, SCREEN } from "./button-screen";
import { notTakingPart } from "./endings";
import type { Pages } from "./pages";

/** Safari before 16.4 has full screen under these names only. */
type Prefixed = Partial<{
  webkitFullscreenElement: Element;
  webkitFullscreenEnabled: boolean;
  webkitExitFullscreen(): void;
}>;

/** The plugin ends the experiment for a device that fails, before anything is kept. */
export function deviceCheck(pages: Pages, device: StudyOptions["device"]): TimelineNode {
  const limits = fillDefaults(deviceLimits, typeof device === "object" ? device : {});
  const { min_width: width, min_height: height } = limits;
  // By the plugin's own test. It would first ask the phone to enlarge its window.
  const isRefusedPhone = !limits.allow_mobile && /Mobi/i.test(navigator.userAgent);
  return {
    ...SCREEN,
    type: BrowserCheckPlugin,
    features: ["width", "height", "mobile"],
    minimum_width: width,
    minimum_height: height,
    allow_window_resize: !isRefusedPhone,
    window_resize_message: pages.frame(pages.t("resize", { width, height })).markup,
    resize_fail_button_text: html`${pages.t("cannot_resize")}`.markup,
    inclusion_function: () => !isRefusedPhone,
    exclusion_message: () => notTakingPart(pages, "unsuitable").markup,
    on_finish: (row: DataRow) => asScreenRow("device", row),
  };
}

/** The one row on the browser and its screen. */
export function browserRow(): TimelineNode {
  return rowStep(() => ({
    study_screen: "browser",
    user_agent: navigator.userAgent,
    browser_language: navigator.language,
    screen_width: screen.width,
    screen_height: screen.height,
    window_width: innerWidth,
    window_height: innerHeight,
    pixel_ratio: devicePixelRatio,
    touch_points: navigator.maxTouchPoints,
  }));
}

export function isFullscreen(): boolean {
  return Boolean(document.fullscreenElement ?? (document as Prefixed).webkitFullscreenElement);
}

export function leaveFullscreen(): void {
  if (!isFullscreen()) return;
  if (document.fullscreenElement) void document.exitFullscreen();
  else (document as Prefixed).webkitExitFullscreen?.();
}

/** Asks unless the page fills the screen already, or cannot, as on an iPhone. */
export function fullscreenPrompt(pages: Pages): TimelineNode {
  const prompt = {
    ...SCREEN,
    type: FullscreenPlugin,
    message: pages.frame(pages.t("fullscreen")).markup,
    button_label: html`${pages.t("continue")}`.markup,
    on_load: () => pages.greet(),
    on_finish(row: DataRow): void {
      // The plugin reports success for any click.
      row.success = isFullscreen();
      asScreenRow("fullscreen", row);
    },
  };
  const isPossible = document.fullscreenEnabled ?? (document as Prefixed).webkitFullscreenEnabled;
  return { timeline: [prompt], conditional_function: () => isPossible === true && !isFullscreen() };
}
