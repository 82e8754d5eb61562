// WebKitGTK through its WebDriver. It is Safari's engine, and not Safari.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { findProgram } from "./programs.js";
import { eventually } from "./study-page.js";

export const findWebKit = () =>
  findProgram("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"]) &&
  findProgram("XVFB_RUN_PATH", ["xvfb-run"]);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

const KEYS = { Enter: "\ue007", ArrowLeft: "\ue012", ArrowRight: "\ue014", Space: " " };

/** Gives the few methods of a Playwright page that the tests use. */
export async function launchWebKit() {
  const port = await freePort();
  const driver = findProgram("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"]);
  const child = spawn(findWebKit(), ["--auto-servernum", driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  async function call(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => call("/status", undefined, "GET").catch(() => false));
  const { sessionId } = await call("/session", {
    capabilities: { alwaysMatch: { unhandledPromptBehavior: "accept" } },
  });
  const command = (path, body = {}) => call(`/session/${sessionId}/${path}`, body);
  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (work, argument = null) =>
      command("execute/sync", {
        script: typeof work === "string" ? work : `return (${work})(arguments[0])`,
        args: [argument],
      }),
    keyboard: {
      press(key) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
        return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
    },
    async close() {
      await call(`/session/${sessionId}`, undefined, "DELETE").catch(() => {});
      process.kill(-child.pid);
    },
  };
}
