// Changes the code in small ways, and counts the changes that a spec notices. Name parts to run only those.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

import ts from "typescript";

import jest from "../jest.config.cjs";

const LEAST_SHARE = 0.85;
/** The newest that runs on Node 20. It is large, so it is fetched only here. */
const STRYKER = ["core", "jest-runner"].flatMap((name) => ["-p", `@stryker-mutator/${name}@9.5.1`]);

/**
 * The code, and the specs beside it. Other specs would notice more, and take hours.
 * `file#name` is one declaration or property, for a file that also plans or simulates.
 */
const PARTS = {
  typing: {
    code: ["paradigms/src/recall/{spelling,words}", "paradigms/src/pools/same-word"],
    specs: ["plugin-list-recall/src/score"],
    // Its rules are patterns, which are made as the files load.
    ignoreStatic: false,
  },
  recall: {
    code: [
      "paradigms/src/recall/{corrections,recalls,score,transitions,word-scores}",
      "paradigms/src/recall/block#{cues,listJudgements,judgementsOfEntry,answerColumns,wordToType}",
      "plugin-list-recall/src/{curves,psifr,units,task#scores}",
    ],
    specs: ["plugin-list-recall/src/score"],
  },
  lists: {
    code: [
      "paradigms/src/lists/{scores,distractor#rightAnswer,encoding#encodingPhase}",
      "paradigms/src/lists/judgements#{judgementNames,judgementsIn,scaleOf,gammaOf,judgementScores,calibrationsIn}",
      "paradigms/src/lists/steps#{valuesOf,questionOf,stepColumns}",
    ],
    specs: ["paradigms/src/lists/{judgements,scores}"],
  },
  "list-learning": {
    code: [
      "plugin-list-learning/src/{history,score,units,metadata#labels,metadata#corrections}",
      "plugin-list-learning/src/answers#{isRecognition,channelOf,testChannel}",
    ],
    specs: ["plugin-list-learning/src/score"],
  },
  "list-recognition": {
    code: [
      "plugin-list-recognition/src/{score,metadata#claimOf,metadata#history}",
      "plugin-list-recognition/src/answers#{isForced,followUpAnswers,followUp,choices,rightAnswer,judge}",
      "plugin-list-recognition/src/shown-items#{isOurs,isCertain,shownListId,ShownItems}",
    ],
    specs: ["plugin-list-recognition/src/score"],
  },
  span: {
    code: ["plugin-span/src/{score,edit-distance,task#recalling,task#deciding,task#scores}"],
    specs: ["plugin-span/src/score"],
  },
  "change-detection": {
    code: ["plugin-change-detection/src/score"],
    specs: ["plugin-change-detection/src/score"],
  },
  recognition: {
    code: [
      "paradigms/src/recognition/{roc,scale,similarity,unequal-variance}",
      "paradigms/src/recognition/old-new#{choices,rightAnswer,judge,silenceMeans,followUp}",
    ],
    specs: ["paradigms/src/recognition/*"],
  },
  "continuous-recognition": {
    code: ["plugin-continuous-recognition/src/{answers,score}"],
    specs: ["plugin-continuous-recognition/src/score"],
  },
  nback: {
    code: [
      "paradigms/src/nback/{label,load-scoring,scoring}",
      "plugin-{nback,dual-nback,spatial-nback,flashback}/src/score",
    ],
    specs: ["paradigms/src/nback/*", "plugin-{nback,dual-nback,spatial-nback,flashback}/src/score"],
  },
  detection: {
    code: ["paradigms/src/detection/{detection,scorer,yes-no,forced-choice}"],
    specs: ["paradigms/src/detection/*"],
  },
  summaries: {
    code: ["core/src/{scoring/*,task/channel}"],
    specs: ["core/src/{scoring/*,run/run,task/channel}"],
  },
  questionnaires: {
    code: ["study/src/{formats/scales,questionnaire/answer-values}"],
    specs: ["study/src/{formats/scales,questionnaire/answer-values}"],
  },
  rescoring: {
    code: [
      "analysis/src/runs/{contradictions,corrections,curves,rescore,scored-items,selections,slices,task-scorer}",
    ],
    specs: ["analysis/src/{runs/contradictions,runs/recall,export/score-table}"],
  },
  surveys: {
    code: ["analysis/src/{runs/answers,runs/scales,people/add-scales}"],
    specs: ["analysis/src/{runs/answers,people/add-scales}"],
  },
  maps: {
    code: ["analysis/src/runs/maps/map-{answers,items,match,scorer}"],
    specs: ["analysis/src/runs/maps/*"],
  },
  statistics: {
    code: ["analysis/src/stats/*"],
    specs: ["analysis/src/stats/{r-answers,reliability,split-sums}"],
  },
  dealing: {
    code: ["study/src/assignment/{assignment,conditions}", "core/src/order"],
    specs: ["study/src/assignment/assignment", "core/src/order"],
  },
};

/** Each alternative has to match, or a file that moves would drop out unnoticed. */
function alternatives(pattern) {
  const [braces, list] = /\{(.*?)\}/.exec(pattern) ?? [];
  return list?.split(",").flatMap((each) => alternatives(pattern.replace(braces, each))) ?? pattern;
}

function linesOf(file, name) {
  const source = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  const lineAt = (position) => source.getLineAndCharacterOfPosition(position).line + 1;
  const found = [];
  source.forEachChild(function visit(node) {
    if (node.name?.text === name && (node.body || node.initializer || node.members))
      found.push(`${file}:${lineAt(node.getStart(source))}-${lineAt(node.end)}`);
    else node.forEachChild(visit);
  });
  return found;
}

function find(patterns, ending) {
  return patterns.flatMap(alternatives).flatMap((pattern) => {
    const [path, name] = pattern.split("#");
    const glob = `:(glob)packages/${path}${ending}`;
    const found = execFileSync("git", ["ls-files", "-co", "--exclude-standard", glob])
      .toString()
      .split("\n")
      .filter((file) => existsSync(file) && (ending !== ".ts" || !/\.(spec|d)\.ts$/.test(file)))
      .flatMap((file) => (name ? linesOf(file, name) : file));
    if (found.length === 0) throw new Error(`"${pattern}" matches nothing. Correct it in PARTS.`);
    return found;
  });
}

function mutantsOf(part, { code, specs, ignoreStatic = true }, { concurrency, incremental }) {
  const [file, report, incrementalFile] = ["config", "report", "incremental"].map(
    (name) => `.cache/mutation/${part}-${name}.json`,
  );
  const config = {
    mutate: code,
    testRunner: "jest",
    jest: {
      config: { ...jest.projects[0], projects: [], testMatch: specs.map((spec) => `**/${spec}`) },
      enableFindRelatedTests: false,
    },
    // What runs only as a file loads is mostly the declarations of columns.
    ignoreStatic,
    // Stryker lies apart from the project, where it cannot find TypeScript to rewrite this with.
    tsconfigFile: "none",
    ignorePatterns: ["dist", "/site", "docs", ".cache"],
    disableTypeChecks: false,
    tempDirName: ".cache/stryker",
    concurrency: Number(concurrency),
    incremental,
    incrementalFile,
    reporters: ["clear-text", "progress-append-only", "json"],
    jsonReporter: { fileName: report },
    clearTextReporter: { reportTests: false, logTests: false },
  };
  writeFileSync(file, JSON.stringify(config));
  execFileSync("npx", ["--yes", ...STRYKER, "stryker", "run", file], { stdio: "inherit" });
  return Object.values(JSON.parse(readFileSync(report, "utf8")).files).flatMap(
    ({ mutants }) => mutants,
  );
}

const { values, positionals } = parseArgs({
  options: {
    concurrency: { type: "string", default: "2" },
    // Keeps the verdicts of the last such run, where neither the code nor its specs have changed.
    incremental: { type: "boolean", default: false },
  },
  allowPositionals: true,
});
const files = new Map(
  Object.entries(PARTS).map(([part, { code, specs, ...rest }]) => [
    part,
    { ...rest, code: find(code, ".ts"), specs: find(specs, ".spec.ts") },
  ]),
);
const unknown = positionals.find((part) => !files.has(part));
if (unknown) throw new Error(`"${unknown}" is none of ${[...files.keys()].join(", ")}.`);

mkdirSync(".cache/mutation", { recursive: true });
for (const part of positionals.length > 0 ? positionals : files.keys()) {
  const mutants = mutantsOf(part, files.get(part), values);
  const count = (...statuses) => mutants.filter(({ status }) => statuses.includes(status)).length;
  const [noticed, missed] = [count("Killed", "Timeout"), count("Survived", "NoCoverage")];
  console.log(`${part}: the specs noticed ${noticed} of ${noticed + missed} changes.`);
  if (noticed < LEAST_SHARE * (noticed + missed)) process.exitCode = 1;
}
