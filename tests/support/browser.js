import assert from "node:assert/strict";
import { once } from "node:events";
import { after, before, describe } from "node:test";
import { fileURLToPath } from "node:url";

import express from "express";

import { allowSkippingPauses } from "./skip-pauses.js";
import { findChromium } from "./programs.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** This list replaces Playwright's own. */
const FEATURES_OFF = [
  // These load the address bar's own pages for every window, which takes longer than most tests.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
  // These would look for outside services.
  ...["OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "MediaRouter"],
  ...["AimEnabled", "LensOverlay", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"],
  // These get in the way of a driver.
  ...["PaintHolding", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"],
  ...["SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning"],
];

/** It stands for a participant's browser, so by default it does not say that it is being driven. */
export async function launchChromium(args = ["--disable-blink-features=AutomationControlled"]) {
  // It takes a second to load, which a file that only wants `listen` or `ROOT` need not pay.
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-quic", "--disable-gpu", `--disable-features=${FEATURES_OFF}`, ...args],
  });
}

/** Serves an Express app, by default the checkout's files, on a free loopback port. */
export async function listen(app = express().use(express.static(ROOT))) {
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/**
 * A suite that needs Chromium. `define` gets an object that holds, once tests run, `browser`,
 * `origin` (the checkout, served) and `newPage(t, device)`: a page that is closed after test `t`,
 * and fails it on an uncaught error.
 */
export function describeInBrowser(name, define) {
  describe(name, { skip: !findChromium() && "no Chromium found" }, () => {
    let server;
    const suite = {
      async newPage(t, device = DESKTOP) {
        const context = await suite.browser.newContext(device);
        const { JSPSYCH_PACKAGE: other } = process.env;
        const path = `${ROOT}node_modules/${other}/dist/index.browser.js`;
        if (other) await context.route("**/jspsych/dist/*", (route) => route.fulfill({ path }));
        await context.addInitScript(allowSkippingPauses);
        const page = await context.newPage();
        const errors = [];
        page.on("pageerror", (error) => errors.push(error.message));
        t.after(async () => {
          await context.close();
          assert.deepEqual(errors, []);
        });
        return page;
      },
    };
    before(async () => {
      [suite.browser, server] = await Promise.all([launchChromium(), listen()]);
      suite.origin = server.origin;
    });
    after(async () => {
      server.close();
      await suite.browser.close();
    });
    define(suite);
  });
}
