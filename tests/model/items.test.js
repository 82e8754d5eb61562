import { it } from "node:test";

it("gives a stream that starts afresh other spare words each day, also on a device that knows only the short code", async () => {
  const { simulate } = await import("./items.js");
  const day = (device) => ({ device, reloads: [[12, null]] });
  await simulate({
    kinds: ["recognition", "stream"],
    pool: "ours",
    order: "fixed",
    hasCount: false,
    participant: "ana",
    days: [day("same"), day("code"), day("code")],
  });
});
