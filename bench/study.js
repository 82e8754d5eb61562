// Writing a study, and packing it.
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import path from "node:path";

import AdmZip from "adm-zip";

import { importSource } from "../tests/support/from-source.js";
import { build, command, compare, download, freshName, onSite, program } from "./harness.js";

const { TASKS } = await importSource("tasks/src/index.ts");

for (const count of [1, 10]) {
  const init = (out) =>
    command(
      "init",
      out,
      "--host",
      "jatos",
      "--tasks",
      ...TASKS.slice(0, count).map(({ name }) => name),
    );
  const study = freshName();
  init(study);
  await compare(["init", "command", `${count} of the tasks`], () => init(freshName()), [
    "Node copies the folder",
    () =>
      void program(
        process.execPath,
        "-e",
        "fs.cpSync(...process.argv.slice(1), { recursive: true })",
        study,
        freshName(),
      ),
  ]);

  for (let at = 0; at < 100 * count; at++)
    writeFileSync(path.join(study, `${at}.jpg`), randomBytes(100_000));
  await compare(
    ["jzip", "command", `${100 * count} pictures`],
    () => command("jzip", study, "--out", `${freshName()}.jzip`),
    [
      "adm-zip, in process",
      () => {
        const zip = new AdmZip();
        zip.addLocalFolder(study);
        zip.writeZip(freshName());
      },
    ],
  );
}

for (const template of ["Free recall", "battery"])
  await onSite("build.html", async (page) => {
    await build(page, template);
    await compare(
      ["a study's zip", "site", template],
      () => download(page, /^Download the study/),
      ["a wait of 1 s", 1000],
    );
  });
