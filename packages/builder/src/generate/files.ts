import { type Bytes, decode } from "@jspsych-memory/files";
import { text as english } from "@jspsych-memory/study/checks";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

import { type Blueprint, isTask } from "../blueprint/blueprint";
import { HOSTS } from "../blueprint/hosts";
import { openBlueprint } from "../blueprint/upgrade";
import { pathsIn } from "../stimuli/add-files";
import { isMediaPath } from "../stimuli/media";
import { pathsOf } from "../stimuli/pools";
import { withFontsApart } from "./fonts";
import { ourScripts } from "./our-scripts";
import { indexPage, PILOT_SCRIPT, pilotScript } from "./page";
import { languageScript, stimuliScript, studyScript } from "./scripts";

export type Files = Record<string, string | Bytes>;
/** Gives the text of one of the suite's built files, such as `jspsych.js` or `languages/es.json`. */
export type Assets = (name: string) => string;

export const SURVEY_PLUGINS = [
  "plugin-survey-likert",
  "plugin-survey-text",
  "plugin-survey-multi-choice",
];
export const TEXT_PLUGIN = "plugin-html-button-response";
const RECORD = "builder.json";

/** An editor may change the line ends of a file that it only opened. */
const fingerprint = (text: string): string =>
  bytesToHex(sha256(utf8ToBytes(text.replaceAll("\r", "").trim())));

/** The scripts with the data that `study.js` reads, by file name. */
export function dataScripts(blueprint: Blueprint, assets: Assets): Record<string, string> {
  const stimuli = stimuliScript(blueprint);
  return {
    ...(blueprint.lang !== "en" && {
      "language.js": languageScript(assets(`languages/${blueprint.lang}.json`)),
    }),
    ...(stimuli && { "stimuli.js": stimuli }),
  };
}

export function mediaPaths({ steps }: Blueprint): string[] {
  return [...new Set(steps.filter(isTask).flatMap(({ pool }) => (pool ? pathsOf(pool) : [])))];
}

/** What Build needs to open the study again. Files that the study does not show yet are part of that work. */
function workFiles(
  blueprint: Blueprint,
  media: Files,
  fingerprints?: Record<string, string>,
): Files {
  const about = "Lets the site's Build page open this study again.";
  const paths = pathsIn(blueprint).filter((path) => Object.hasOwn(media, path));
  return {
    [RECORD]: `${JSON.stringify({ about, blueprint, fingerprints }, null, 2)}\n`,
    ...Object.fromEntries(paths.map((path) => [path, media[path]])),
  };
}

/** A study with mistakes. It gets no page and no script, so that nobody can run it. */
export function unfinishedFiles(blueprint: Blueprint, media: Files): Files {
  return {
    "NOT-READY-TO-RUN.txt":
      "This study still has mistakes, so it cannot be run.\nTo finish it, drop this zip on the site's Build page.\n",
    ...workFiles(blueprint, media),
  };
}

/** `media` has the pictures and sounds by their paths. The folder is not `lib/`, which Pavlovia needs for itself. */
export function studyFiles(blueprint: Blueprint, assets: Assets, media: Files): Files {
  const { steps, host, lang } = blueprint;
  const plugins = [
    ...SURVEY_PLUGINS,
    ...(steps.some(({ kind }) => kind === "text") ? [TEXT_PLUGIN] : []),
  ];
  const libraries = ["jspsych", ...plugins].map((name) => `${name}.js`);
  const vendor = {
    ...Object.fromEntries(
      [...libraries, "jspsych.css", "LICENSES.txt"].map((name) => [name, assets(name)]),
    ),
    ...withFontsApart(assets("jspsych.css")),
    ...ourScripts(
      assets,
      steps.filter(isTask).map(({ task }) => task),
    ),
  };
  const data = dataScripts(blueprint, assets);
  const scripts = [
    ...(HOSTS[host].scripts ?? []),
    ...[...libraries, "memory.js"].map((name) => `vendor/${name}`),
    PILOT_SCRIPT,
    ...Object.keys(data),
  ];
  const text = {
    ...english,
    ...(lang !== "en" && JSON.parse(assets(`languages/${lang}.json`)).text.study),
  };
  const written = { "study.js": studyScript(blueprint), ...data };
  const fingerprints = Object.fromEntries(
    Object.entries(written).map(([name, text]) => [name, fingerprint(text)]),
  );
  return {
    "index.html": indexPage(scripts, lang, text),
    ...written,
    ...workFiles(blueprint, media, fingerprints),
    ...Object.fromEntries(Object.entries(vendor).map(([name, file]) => [`vendor/${name}`, file])),
    [PILOT_SCRIPT]: pilotScript,
  };
}

/** The study among these files, in whichever folder. `edited` are the scripts that were changed by hand. */
export function openStudy(files: Record<string, Bytes>): {
  blueprint: Blueprint;
  media: Record<string, Bytes>;
  edited: string[];
} {
  const [record, ...others] = Object.keys(files).filter(
    (name) => name.split("/").at(-1) === RECORD,
  );
  if (!record)
    throw new Error(
      `There is no ${RECORD} among these files. Only a study from Build, or from "init", can be opened.`,
    );
  if (others.length > 0) throw new Error("These files hold several studies. Open one at a time.");
  const folder = record.slice(0, -RECORD.length);
  let stored: { blueprint?: unknown; fingerprints?: Record<string, string> };
  try {
    stored = { ...JSON.parse(decode(files[record])) };
  } catch (cause) {
    throw new Error(`${RECORD} is damaged, so this study cannot be opened here.`, { cause });
  }
  const inside = Object.entries(files).flatMap(([name, bytes]) =>
    name.startsWith(folder) ? [[name.slice(folder.length), bytes] as const] : [],
  );
  const isAsWritten = ([name, print]: [string, string]): boolean =>
    fingerprint(new TextDecoder().decode(files[folder + name])) === print;
  // A Mac may decompose the accents in a file's name.
  const media = Object.fromEntries(
    inside.filter(([name]) => isMediaPath(name)).map(([name, bytes]) => [name.normalize(), bytes]),
  );
  return {
    blueprint: openBlueprint(RECORD, stored.blueprint, Object.keys(media)),
    media,
    edited: Object.entries(stored.fingerprints ?? {})
      .filter((each) => !isAsWritten(each))
      .map(([name]) => name),
  };
}
