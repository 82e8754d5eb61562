// The checks that span several options.
import {
  checkInstance,
  checkOptions,
  type Declared,
  objectOf,
  optionError,
  refuseTogether,
} from "@jspsych-memory/core";
import type { JsPsych } from "jspsych";

import { OWNER, type SaveOptions, type StudyOptions } from "./options";
import { checkFilledIn, isPilot } from "./placeholder";
import { ENDS, type Ways } from "./recruiting/recruiter";

const COLUMN_NAME = /^[a-z][a-z\d_]*$/;
const MAX_CELLS = 10_000;

export function checkArguments(
  jsPsych: JsPsych,
  declared: Declared,
  options: SaveOptions & { consent?: string },
): void {
  checkInstance(OWNER, jsPsych);
  checkOptions(OWNER, objectOf(declared, ["save", "tasks"]), options ?? {});
  refuseTogether(OWNER, options, "recruiter", ["prolific"]);
  const owner = options.recruiter ? "recruiter" : "prolific";
  const ways: Ways & { redirect?: boolean } = options[owner] ?? {};
  for (const kind of ["code", "url"] as const) {
    // Someone who is screened out may be owed the credit.
    const same = (["declined", "device"] as const).find(
      (end) => ways[`${end}_${kind}`] && ways[`${end}_${kind}`] === ways[`completion_${kind}`],
    );
    if (same)
      throw optionError(OWNER, `${owner}.${same}_${kind}`, `must differ from "completion_${kind}"`);
  }
  // A pilot comes before the codes and the form exist.
  if (isPilot(options.save) && !ways.redirect) return;
  for (const name of ENDS.flatMap((end) => [`${end}_code`, `${end}_url`] as const))
    checkFilledIn(OWNER, `${owner}.${name}`, ways[name]);
  checkFilledIn(OWNER, "consent", options.consent);
}

function checkNames(option: string, names: string[]): void {
  const unfit = names.find((name, at) => !COLUMN_NAME.test(name) || names.indexOf(name) < at);
  if (unfit !== undefined)
    throw optionError(
      OWNER,
      option,
      `has "${unfit}", which cannot name a column. Use each name once, with lower-case letters, digits and underscores`,
    );
}

export function checkDesign({
  conditions = {},
  counterbalancing = [],
  screening = [],
  checkpoints,
  save,
}: StudyOptions): void {
  checkNames("conditions", Object.keys(conditions));
  for (const [name, levels] of Object.entries(conditions))
    if (new Set(levels.map(String)).size < levels.length)
      throw optionError(OWNER, `conditions.${name}`, "has a level twice");
  if (Object.values(conditions).reduce((cells, { length }) => cells * length, 1) > MAX_CELLS)
    throw optionError(OWNER, "conditions", `has over ${MAX_CELLS} combinations`);
  const stranger = counterbalancing.find((name) => !Object.hasOwn(conditions, name));
  if (stranger)
    throw optionError(
      OWNER,
      "counterbalancing",
      `has "${stranger}", which is not among the conditions`,
    );
  checkNames(
    "screening",
    screening.map(({ name }) => name),
  );
  screening.forEach(({ options, accept }, at) => {
    const unknown = accept.find((answer) => !options.includes(answer));
    if (unknown)
      throw optionError(
        OWNER,
        `screening.${at}.accept`,
        `has "${unknown}", which is not among its options`,
      );
  });
  if (checkpoints && !save.checkpoint && !isPilot(save))
    throw optionError(
      OWNER,
      "checkpoints",
      "needs server() or jatos(). On Pavlovia and DataPipe, each would cost a credit or a session",
    );
}
