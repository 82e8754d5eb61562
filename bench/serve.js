// Participants finish at once. Then the server is killed while it writes, and the disk is checked against what it confirmed.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { postRun, serve, startServer } from "../tests/support/command.js";
import { command, compare, folder, freshName, simulated, timed } from "./harness.js";

const BARE_SERVER = `
  const server = require("http").createServer((request, response) => request
    .pipe(require("fs").createWriteStream("bare-" + crypto.randomUUID()))
    .on("finish", () => response.writeHead(201).end()));
  server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;

const contentsOf = (data) =>
  readdirSync(data)
    .filter((file) => file.endsWith(".csv"))
    .map((file) => readFileSync(path.join(data, file), "utf8"));

async function finishAll(server, runs, killAfter) {
  const confirmed = [];
  const { ms } = await timed(async () => {
    await Promise.allSettled(
      runs.map(async (content, index) => {
        const { status } = await postRun(server.origin, `p${index}.csv`, content);
        if (status === 201 && confirmed.push(content) === killAfter) server.stop("SIGKILL");
      }),
    );
  });
  await server.stop();
  assert.ok(confirmed.length >= (killAfter ?? runs.length), "A run was refused.");
  return { ms, confirmed };
}

async function store(runs, killAfter) {
  const data = freshName();
  const { ms, confirmed } = await finishAll(
    await serve(folder, "served", "--data", data),
    runs,
    killAfter,
  );
  const stored = contentsOf(data);
  assert.ok(
    confirmed.every((content) => stored.includes(content)),
    "A confirmed run was lost.",
  );
  assert.ok(
    stored.every((content) => runs.includes(content)),
    "A stored run is broken.",
  );
  return { ms };
}

command("init", "served");
const runs = contentsOf(simulated(200, "--recipe"));
for (const some of [runs.slice(0, 20), runs])
  await compare(["serve", "command", `${some.length} at once`], () => store(some), [
    "bare Node, with no flush",
    async () => finishAll(await startServer(folder, ["-e", BARE_SERVER]), some),
  ]);
for (const killAfter of [1, 20, 60, 120]) await store(runs, killAfter);
