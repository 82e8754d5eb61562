import { readFileSync } from "node:fs";

import { unzip, zipOf } from "./archives";
import { openStudy, studyFiles } from "./files";
import { TEMPLATES } from "./templates";
import { refusals } from "./testing/drafts";

const assets = (name) =>
  name.startsWith("pictures/") ? readFileSync(`examples/${name}`, "utf8") : "";
const bytesOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));

it.each(Object.keys(TEMPLATES))(
  "writes the template %s with no mistake, and opens it as it was",
  (name) => {
    const { blueprint, media } = TEMPLATES[name].make(assets);
    expect(refusals(blueprint, new Map(Object.entries(media)))).toEqual([]);
    expect(openStudy(bytesOf(studyFiles(blueprint, assets, media)))).toEqual({
      blueprint,
      media: bytesOf(media),
      edited: [],
    });
  },
);

describe("a study that comes back", () => {
  const files = studyFiles(TEMPLATES.groups.make().blueprint, assets, {});
  const editedWith = (script) => openStudy(bytesOf({ ...files, "study.js": script })).edited;

  it("counts as edited if its words changed, and not if its line ends did", () => {
    expect(editedWith(files["study.js"].replace("Blue", "Red"))).toEqual(["study.js"]);
    expect(editedWith(files["study.js"].replaceAll("\n", "\r\n"))).toEqual([]);
  });

  it("is found inside a folder of its zip", async () => {
    expect(openStudy(await unzip(await zipOf(files, "My study/"))).blueprint.factors).toEqual([
      { name: "frame", levels: ["control", "test"] },
    ]);
  });

  it.each([
    [{ "index.html": "" }, "There is no builder.json"],
    [{ "builder.json": "{" }, "builder.json is damaged"],
    [{ "a/builder.json": "{}", "b/builder.json": "{}" }, "several studies"],
  ])("is refused as %j", (given, message) =>
    expect(() => openStudy(bytesOf(given))).toThrow(message),
  );
});
