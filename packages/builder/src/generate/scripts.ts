import type { Blueprint, Step } from "../blueprint/blueprint";
import { detailsOf, recruiterValues } from "../blueprint/going-live";
import { HOSTS } from "../blueprint/hosts";
import { RECRUITERS } from "../blueprint/recruiters";
import { SESSION_PARAMETER, sessionsWith } from "../blueprint/sessions";
import type { Who } from "../blueprint/variations";
import { poolSource } from "../stimuli/pools";
import { bonusSource } from "./bonus";
import { consentHtml, htmlOf } from "./markdown";
import { entry, htmlSource, indented, literal } from "./source";
import { namedPools, stepSource, taskLists } from "./steps";

const START = "const jsPsych = initJsPsych();\nconst study = jsPsychMemoryStudy;\n";
const BLANK_CONSENT = "A study of memory\nYOUR CONSENT FORM";

const lines = (...all: unknown[]): string => all.filter(Boolean).join("\n");
const option = (name: string, value: unknown): string => `${entry(name, value)},`;

export function conditionsOption({ factors }: Blueprint): Record<string, string[]> | undefined {
  return factors.length > 0
    ? Object.fromEntries(factors.map(({ name, levels }) => [name, levels]))
    : undefined;
}

function design(blueprint: Blueprint): string {
  const { factors, sessions, screening } = blueprint;
  const counterbalancing = factors
    .filter((factor) => factor.counterbalancing)
    .map(({ name }) => name);
  return lines(
    screening.length > 0 && option("screening", screening),
    factors.length > 0 &&
      `${option("conditions", conditionsOption(blueprint))} // to pilot one group, add ?condition_NAME=LEVEL to the address`,
    counterbalancing.length > 0 && option("counterbalancing", counterbalancing),
    sessions &&
      `// Each session has its own link, with ${SESSION_PARAMETER}=1, ${SESSION_PARAMETER}=2 and so on. ` +
        `To pilot, add ?${SESSION_PARAMETER}=1 to the address, and &start_over to skip the wait.`,
    sessions && option("session", { parameter: SESSION_PARAMETER, ...sessions }),
  );
}

function tasks(blueprint: Blueprint): string {
  const { before, tasks: main, after } = taskLists(blueprint);
  const { order = "fixed", ...others } = blueprint.options;
  return lines(
    before.length > 0 && option("before", before),
    "// Any jsPsych trial can stand here too. To keep it with a task, return both in a list.",
    option("tasks", main),
    after.length > 0 && option("after", after),
    main.length > 1 && `${option("order", order)} // "fixed", "random" or "latin-square"`,
    Object.entries(others)
      .flatMap(([name, value]) => (value === undefined ? [] : option(name, value)))
      .join(" "),
  );
}

function ending(blueprint: Blueprint): string {
  const { bonus, debrief } = blueprint;
  return lines(
    bonus &&
      `// Nothing for guessing, and the most for a perfect score.\n${option("bonus", { ...bonus, amount: bonusSource(blueprint) })}`,
    debrief.trim() && option("debrief", htmlSource(htmlOf(debrief))),
  );
}

export function studyScript(blueprint: Blueprint): string {
  const { consent, seed, lang, host, recruiter } = blueprint;
  const detail = detailsOf(blueprint);
  const options = [
    lines(
      lang !== "en" && "language, // from language.js",
      `${option("consent", htmlSource(consentHtml(consent.trim() || BLANK_CONSENT, blueprint)))} // HTML`,
    ),
    design(blueprint),
    tasks(blueprint),
    ending(blueprint),
    lines(
      `${option("seed", seed)} // with a participant's id, this decides their sequences and task order`,
      `save: pilot ?? ${HOSTS[host].destination(detail)}, // \`pilot\` keeps the data on your computer while you try the study`,
      RECRUITERS[recruiter].options(recruiterValues(blueprint)),
    ),
  ];
  return `// This file is the study. Before it goes live, replace anything that starts with YOUR.
${START}
jsPsych.run([
  study.createTimeline(jsPsych, {
${indented(lines(...options), 4)}
  }),
]);
`;
}

/** Plays one step by itself. Without a session, as in its first. */
export function stepScript(blueprint: Blueprint, step: Step, { levels, session }: Who): string {
  const end = 'jsPsych.getDisplayElement().append("That is the end of this step.")';
  const given = [0, session ?? sessionsWith(blueprint, step)[0], {}, Object.fromEntries(levels)];
  const context = `const [turn, session, previous, conditions, seed] = ${literal(given)};`;
  return `${START}${context}\njsPsych.run([${stepSource(blueprint, step).text}]).then(() => ${end});`;
}

/** The stimuli as a script, because a page that is opened from disk cannot read a CSV file. */
export function stimuliScript(blueprint: Blueprint): string | undefined {
  const lists = namedPools(blueprint).map(
    ({ name, step }) => `const ${name} = ${poolSource(step).source};\n`,
  );
  if (lists.length === 0) return;
  return `// The study's own stimuli. You can paste a spreadsheet between two backticks.\n${lists.join("\n")}`;
}

export function languageScript(pack: string): string {
  return `// A model made this translation. Have a native speaker correct it, keeping each {placeholder}.
const language = ${pack.trim()};\n`;
}
