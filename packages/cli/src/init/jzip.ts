import { randomUUID } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import path from "node:path";

import {
  TextReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";

import { readBytes } from "../files/input";
import { prepareOutput, replaceFile } from "../files/output";
import { isPrivate, studyRoot } from "../serve/study-folder";
import { say } from "../terminal";

function studyProperties(title: string, uuid: string): object {
  const blank = { comments: "", jsonData: null };
  return {
    version: "3",
    data: {
      ...blank,
      uuid,
      title,
      description: "",
      dirName: uuid,
      groupStudy: false,
      linearStudy: false,
      allowPreview: false,
      endRedirectUrl: null,
      studyEntryMsg: null,
      // Reloadable, or JATOS would end the run of anyone who reloads.
      componentList: [
        {
          ...blank,
          uuid: randomUUID(),
          title,
          htmlFilePath: "index.html",
          reloadable: true,
          active: true,
        },
      ],
      batchList: [
        {
          ...blank,
          uuid: randomUUID(),
          title: "Default",
          active: true,
          maxActiveMembers: null,
          maxTotalMembers: null,
          maxTotalWorkers: null,
          allowedWorkerTypes: [
            "Jatos",
            "PersonalSingle",
            "PersonalMultiple",
            "GeneralSingle",
            "GeneralMultiple",
          ],
        },
      ],
    },
  };
}

/** Each archive is a new study to JATOS, so importing one never replaces a study that is running. */
export async function jzip(dir: string, out: string): Promise<void> {
  const root = studyRoot(dir);
  // Ours begin with the study's properties, and those of the first release with its folder.
  await prepareOutput(out, (start) => /^PK.{20,40}(study\.jas|[\da-f-]{36}\/)/s.test(start));
  const uuid = randomUUID();
  // Not every reader of zips copes with sizes that come after an entry.
  const archive = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    dataDescriptor: false,
  });
  const properties = JSON.stringify(studyProperties(path.basename(root), uuid), null, 2);
  await archive.add("study.jas", new TextReader(properties));
  for (const name of readdirSync(root, { recursive: true, encoding: "utf8" })) {
    const file = path.join(root, name);
    if (isPrivate(name) || name.endsWith(".jzip") || !statSync(file).isFile()) continue;
    await archive.add(
      [uuid, ...name.split(path.sep)].join("/"),
      new Uint8ArrayReader(new Uint8Array(readBytes(file))),
    );
  }
  await replaceFile(out, [await archive.close()]);
  say(`Wrote ${out}. In JATOS, choose Import Study.`);
}
