import { type Bytes, checkSize, isClutter } from "@jspsych-memory/files";

import type { Files } from "./files";

const MAX_STUDY_MB = 1000;
/** These formats are compressed already, so deflating them only takes time. */
const COMPRESSED = /\.(jpe?g|png|gif|webp|avif|mp3|m4a|ogg|woff2)$/i;

export async function zipOf(files: Files, folder = ""): Promise<Bytes> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } =
    await import("@zip.js/zip.js/lib/zip-core-native.js");
  // Not every reader of zips copes with sizes that come after an entry.
  const archive = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    dataDescriptor: false,
  });
  for (const [name, content] of Object.entries(files))
    await archive.add(
      folder + name,
      // A TextReader would make a Blob, which a worker cannot always read.
      new Uint8ArrayReader(
        typeof content === "string" ? new TextEncoder().encode(content) : content,
      ),
      COMPRESSED.test(name) ? { level: 0 } : {},
    );
  return archive.close();
}

export async function unzip(bytes: Bytes): Promise<Record<string, Bytes>> {
  const { Uint8ArrayReader, ZipReader } = await import("@zip.js/zip.js/lib/zip-core-native.js");
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false })
    .getEntries()
    .catch((cause) => {
      throw new Error(
        "This is no zip, or it is damaged. Choose the zip or the folder of a study.",
        { cause },
      );
    });
  checkSize(
    entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0),
    "when unzipped",
    MAX_STUDY_MB,
  );
  const files: Record<string, Bytes> = {};
  for (const entry of entries)
    if (!entry.directory && !isClutter(entry.filename))
      files[entry.filename] = new Uint8Array(await entry.arrayBuffer());
  return files;
}

/** `crypto.randomUUID` is missing from a page that is served without https. */
const newUuid = (): string =>
  "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () =>
    (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16),
  );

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
      // The component is reloadable, or JATOS would end the run of anyone who reloads.
      componentList: [
        {
          ...blank,
          uuid: newUuid(),
          title,
          htmlFilePath: "index.html",
          reloadable: true,
          active: true,
        },
      ],
      batchList: [
        {
          ...blank,
          uuid: newUuid(),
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
export function jzipOf(title: string, files: Files): Promise<Bytes> {
  const uuid = newUuid();
  return zipOf({
    "study.jas": JSON.stringify(studyProperties(title, uuid), null, 2),
    ...Object.fromEntries(
      Object.entries(files).map(([name, content]) => [`${uuid}/${name}`, content]),
    ),
  });
}
