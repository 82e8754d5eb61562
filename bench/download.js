// A study's first screen in Chromium, from a host that gzips.
import { barePage, countingHost, studyOf, studyWithOwnTrial } from "../tests/support/downloads.js";
import { importSource } from "../tests/support/from-source.js";
import { compare, inPage } from "./harness.js";

/** Lighthouse's slow 4G: 1.6 Mbit/s, with 150 ms for each round trip. */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const { TASKS } = await importSource("tasks/src/index.ts");

const firstScreen = (folder) =>
  inPage("about:blank", async (page) => {
    const [host, session] = [await countingHost(folder), await page.context().newCDPSession(page)];
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", NETWORK);
    await page.goto(host.address);
    await page.getByText(/Hello|I agree to take part/).waitFor();
    const ms = await page.evaluate(() => performance.now());
    await page.waitForLoadState("networkidle");
    host.close();
    return { ms, note: `${Math.round(host.total() / 1000)} kB` };
  });

const bare = barePage("Hello");
const peer = [`a bare jsPsych page, ${(await firstScreen(bare)).note}`, () => firstScreen(bare)];
for (const [size, study] of [
  ...[1, 3, 10].map((count) => [
    `${count} of the tasks`,
    studyOf(TASKS.slice(0, count).map(({ name }) => name)),
  ]),
  ["3, and a plugin", studyWithOwnTrial("Hello")],
])
  await compare(["download", "study", size], () => firstScreen(study), peer);
