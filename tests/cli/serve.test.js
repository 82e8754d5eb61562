import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, before, it } from "node:test";

import AdmZip from "adm-zip";

import { folderWith, postRun, run, serve } from "../support/command.js";

const folder = folderWith({
  "secret.txt": "x",
  "study/.git/config": "x",
  "study/data/run.csv": "x",
  "study/words.csv": "cat",
});
const inFolder = (...parts) => path.join(folder, ...parts);
const stored = () => readdirSync(inFolder("study/runs")).filter((name) => name !== ".incoming");
const created = run(folder, "init", "study", "--tasks", "flashback,spatial-nback");
let server;
before(async () => (server = await serve(folder, "study", "--data", "study/runs")));
after(() => server.stop());

/** Sends the path as it is, where `fetch` would tidy it. */
async function statusOf(urlPath, options = {}) {
  const request = http.request(server.origin, { path: urlPath, ...options });
  request.flushHeaders();
  const [response] = await once(request, "response");
  request.destroy();
  return response.statusCode;
}

it("init writes a self-contained study, and says what to do next", () => {
  assert.match(created.stdout, /run\.pavlovia\.org.*PROLIFIC_PID=\{\{%PROLIFIC_PID%\}\}/);
  const page = readFileSync(inFolder("study/index.html"), "utf8");
  const files = [...page.matchAll(/(?:src|href)="(?!data:)(.*?)"/g)].map((match) => match[1]);
  for (const file of files)
    assert.ok(readFileSync(inFolder("study", file)).length && !file.startsWith("lib/"));
  assert.deepEqual(
    files.filter((file) => file.includes("memory")),
    ["vendor/memory.js"],
  );
});

it("init overwrites nothing, and then writes nothing", () => {
  const taken = folderWith({ "study.js": "mine" });
  assert.match(run(taken, "init", ".").stderr, /study.js exists already/);
  assert.deepEqual(
    [readdirSync(taken), readFileSync(path.join(taken, "study.js"), "utf8")],
    [["study.js"], "mine"],
  );
});

it("jzip packs one assets folder and one .jas file, without private files", () => {
  run(folder, "jzip", "study", "--out", "study.jzip");
  const archive = new AdmZip(inFolder("study.jzip"));
  const { version, data } = JSON.parse(archive.readAsText("study.jas"));
  const names = archive.getEntries().map((entry) => entry.entryName);
  assert.equal(version, "3");
  assert.ok(names.includes(`${data.dirName}/${data.componentList[0].htmlFilePath}`));
  assert.deepEqual(
    names.filter((name) => !name.startsWith(`${data.dirName}/`) || /\.git|run\.csv/.test(name)),
    ["study.jas"],
  );
});

it("serve stores a retry once, and lets no name choose a path or replace a run", async () => {
  for (const [name, body] of [
    ["a.csv", "1"],
    ["a.csv", "1"],
    ["a.csv", "2"],
    ["../../index.html", "3"],
    ["", "4"],
  ]) {
    assert.deepEqual(await (await postRun(server.origin, name, body)).json(), { saved: true });
  }
  assert.deepEqual(
    stored()
      .map((name) => readFileSync(inFolder("study/runs", name), "utf8"))
      .sort(),
    ["1", "2", "3", "4"],
  );
});

it("serve gives the study's files, and no data, dotfile or outside file", async () => {
  symlinkSync(inFolder("secret.txt"), inFolder("study/outside.txt"));
  symlinkSync(inFolder("study/runs"), inFolder("study/link"));
  writeFileSync(inFolder("study/p1_r0123456789abcdef.csv"), "x");
  await postRun(server.origin, "b.csv", "5");
  assert.deepEqual([await statusOf("/"), await statusOf("/words.csv")], [200, 200]);
  const [name] = stored();
  for (const hidden of [
    `/runs/${name}`,
    `/link/${name}`,
    `/vendor/../runs/${name}`,
    "/data/run.csv",
    "/p1_r0123456789abcdef.csv",
    "/.git/config",
    "/%2egit/config",
    "/../secret.txt",
    "/..%2fsecret.txt",
    "/outside.txt",
    "/%00",
    "/vendor",
  ]) {
    assert.equal(await statusOf(hidden), 404, hidden);
  }
});

it("serve refuses a large run from its headers alone", async () => {
  assert.equal(
    await statusOf("/data", {
      method: "POST",
      headers: { "Content-Type": "text/csv", "Content-Length": 21e6 },
    }),
    413,
  );
});

it("serve confirms nothing that it could not store", async () => {
  rmSync(inFolder("study/runs/.incoming"), { recursive: true, force: true });
  writeFileSync(inFolder("study/runs/.incoming"), "");
  assert.equal((await postRun(server.origin, "c.csv", "6")).status, 500);
});

it("serve names what stops it from starting", () => {
  mkdirSync(inFolder("empty"));
  assert.match(run(folder, "serve", "empty").stderr, /no index.html/);
  assert.match(run(folder, "serve", "study", "--data", ".").stderr, /--data must not/);
  assert.match(
    run(folder, "serve", "study", "--port", new URL(server.origin).port).stderr,
    /is in use/,
  );
});
