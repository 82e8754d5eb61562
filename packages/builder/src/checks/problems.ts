// What stands in the way of a blueprint's download, and beside which field.
import {
  checkOptions,
  groupBy,
  type Language,
  objectOf,
  someOf,
  wholeNumber,
} from "@jspsych-memory/core";
import {
  checkDesign,
  checkSessions,
  link,
  sona,
  type StudyOptions,
  studyOptions,
} from "@jspsych-memory/study/checks";
import { taskNamed } from "@jspsych-memory/tasks";

import {
  type Blueprint,
  type GivenOptions,
  isTask,
  MAX_BLUEPRINT_SESSIONS,
  type Pool,
  type Step,
  type TaskStep,
} from "../blueprint/blueprint";
import { detailsAsked, recruiterValues, typedDetail } from "../blueprint/going-live";
import { HOST_OPTIONS, HOSTS } from "../blueprint/hosts";
import { pathsThrough } from "../blueprint/paths";
import { isCodeField } from "../blueprint/recruiters";
import {
  sessionsInWords,
  sessionsNeeded,
  sessionsOf,
  sessionsWith,
  versionsOf,
} from "../blueprint/sessions";
import { stepFor, variationsOf, whoInWords } from "../blueprint/variations";
import { inFormWords, SHORTAGE_IN_FORM } from "../form/errors";
import { formOptions, type FormOptions } from "../form/options";
import { mediaPaths } from "../generate/files";
import { conditionsOption } from "../generate/scripts";
import { needsAnotherStep, taskOptions } from "../generate/steps";
import { conversionFor, mediaSupport, pathKey } from "../stimuli/media";
import { fileFinder, fileNamesIn } from "../stimuli/pools";
import { plansOf } from "./dealing";
import { refuseField, refuseSheet } from "./field-error";
import { type Check, factorChecks, pageChecks, screeningChecks } from "./page-checks";

export interface Problem {
  place:
    | Step
    | Blueprint["factors" | "screening"][number]
    | "steps"
    | "factors"
    | "screening"
    | "debrief"
    | "sessions"
    | "bonus"
    | "options"
    | "details";
  /** The field that it is about, as in `practice.items`. */
  option?: string;
  text: string;
}

interface CheckContext {
  language?: Language;
  /** The paths of the pictures and sounds that are at hand. */
  paths: string[];
}

function checkFiles(pool: Pool, paths: string[]): void {
  const { kind } = pool;
  if (kind === "words") return;
  const unplayable = fileNamesIn(pool).filter((name) => mediaSupport(kind, name) === "unplayable");
  if (unplayable.length > 0)
    refuseSheet(
      `Most browsers cannot play these files: ${someOf(unplayable)}. ${conversionFor(kind)}, and delete their lines.`,
    );
  const [stored, find] = [new Set(paths), fileFinder(pool)];
  const lost = fileNamesIn(pool).filter((name) => find(name).some(({ path }) => !stored.has(path)));
  if (lost.length > 0) refuseSheet(`These files are missing: ${someOf(lost)}. Add them again.`);
}

/** Only a study of the first format can have two paths that differ in case alone. */
function checkPaths(blueprint: Blueprint): void {
  for (const twins of groupBy(mediaPaths(blueprint), pathKey).values())
    if (twins.length > 1)
      refuseSheet(
        `${twins.join(" and ")} would be one file on Windows or a Mac. Press Remove the files, and add them again.`,
      );
}

function checkTask(blueprint: Blueprint, step: TaskStep, { language, paths }: CheckContext): void {
  const { pool, options } = step;
  if (pool) checkFiles(pool, paths);
  if (pool && options.stimuli)
    refuseField(
      "stimuli",
      "“Items” cannot be used with your own material. Set it back to its first choice.",
    );
  taskNamed(step.task).resolve(taskOptions(blueprint, step, language));
}

function checkGroup({ factors }: Blueprint, { only }: Step): void {
  if (only && !factors.some(({ name, levels }) => name === only[0] && levels.includes(only[1])))
    refuseField(
      "only",
      `There is no group "${only.join(" ")}" any more. Choose who gets this step.`,
    );
}

/** A group that was renamed in two edits would otherwise lose its value unseen. */
function checkVariedGroups(blueprint: Blueprint, step: Step): void {
  for (const [option, { factor, values }] of variationsOf(blueprint, step)) {
    const levels = blueprint.factors.find(({ name }) => name === factor)?.levels ?? [];
    const given = values.map(({ level }) => level);
    const gone = given.filter((level) => !levels.includes(level));
    if (gone.length > 0 && levels.some((level) => !given.includes(level)))
      refuseField(
        option === "words" ? "sheet" : option,
        `A setting was chosen for ${someOf(gone)}, and no group is called that now. Set it again for each group, or give the names back.`,
      );
  }
}

/** A list and its later test must agree on their settings. */
function checkVariedSessions(blueprint: Blueprint, step: Step): void {
  const [option] = variationsOf(blueprint, step).find(([, { factor }]) => !factor) ?? [];
  if (option && versionsOf(blueprint, step).some((version) => sessionsNeeded(version.step)))
    refuseField(
      option,
      "This task is spread over sessions, so its settings cannot differ by session.",
    );
}

function checkPlaced(blueprint: Blueprint, step: Step): void {
  const own = sessionsWith(blueprint, step);
  const lacking = sessionsNeeded(step)?.filter((session) => !own.includes(session)) ?? [];
  if (lacking.length > 0)
    refuseField(
      "sessions",
      `Part of this task belongs in ${sessionsInWords(lacking)}, and would never be played. ` +
        (lacking.every((session) => sessionsOf(blueprint).includes(session))
          ? "Tick it here."
          : `Under Groups and sessions, give the study at least ${lacking.at(-1)} sessions.`),
    );
  if (own.length === 0) refuseField("sessions", "No session has this step. Tick at least one.");
}

/** Runs the study's own checks with a host that can do everything. `checkHost` checks the real host. */
function checkStudy(given: GivenOptions): void {
  checkOptions("study", objectOf(studyOptions), given);
  checkDesign({ ...given, save: { checkpoint() {}, finishTurn() {} } } as unknown as StudyOptions);
}

function checkHost({ options, host }: Blueprint): void {
  const name = HOST_OPTIONS.find((each) => options[each] && !HOSTS[host].takes?.includes(each));
  if (name)
    refuseField(
      name,
      `“${formOptions("study")[name].label}” needs JATOS or your own server as the host.`,
    );
}

function checkOrder(blueprint: Blueprint): void {
  const { options, steps } = blueprint;
  const at = steps.findIndex((step) => needsAnotherStep(blueprint, step));
  if (at >= 0 && (options.order ?? "fixed") !== "fixed")
    refuseField(
      "order",
      `Step ${at + 1} and another step are a list and its test, so the order of the tasks must be fixed.`,
    );
}

/** Checks a step against the tasks before it, in each group that gets it. Those steps must be free of mistakes. */
function checkAfterOthers(blueprint: Blueprint, step: TaskStep): void {
  for (const { group: levels, visits } of pathsThrough(blueprint)) {
    const tasks = visits.flatMap(({ steps, sessions: [session] }) =>
      steps
        .filter(isTask)
        .map((own) => ({ own, version: stepFor(blueprint, own, { levels, session }) })),
    );
    const at = tasks.findIndex(({ own }) => own === step);
    if (at < 0 || !needsAnotherStep(blueprint, tasks[at].version)) continue;
    const placed = tasks
      .slice(0, at + 1)
      .map(({ version }) => ({ task: version.task, options: taskOptions(blueprint, version) }));
    taskNamed(step.task).metadata.form.checkAfter?.(placed[at].options, placed.slice(0, at));
  }
}

/** The steps together may need more items than their pool has. */
function shortages(blueprint: Blueprint, { language }: CheckContext): Problem[] {
  const text = plansOf(blueprint, language).find(({ shortage }) => shortage)?.shortage!(
    SHORTAGE_IN_FORM,
  );
  return text ? [{ place: "steps", option: "tasks", text: `${text}.` }] : [];
}

function inSessions(blueprint: Blueprint): Problem[] {
  const { sessions, steps } = blueprint;
  const { inner } = formOptions("study").session;
  const declared = {
    ...inner,
    count: { ...inner!.count, ...wholeNumber(2, MAX_BLUEPRINT_SESSIONS) },
  };
  const own = inSettings("sessions", declared, "count", sessions);
  if (!sessions || own.length > 0) return own;
  const levels = blueprint.factors.flatMap((factor) => factor.levels);
  const checkTogether = (): void => checkSessions(sessions, levels, "");
  function checkFilled(): void {
    const used = new Set(steps.flatMap((step) => sessionsWith(blueprint, step)));
    const empty = sessionsOf(blueprint).filter((session) => !used.has(session));
    if (empty.length > 0 && steps.length > 0)
      refuseField(
        "count",
        `There is no step in ${sessionsInWords(empty)}. Add one, or have fewer sessions.`,
      );
  }
  return runChecks("sessions", [checkTogether, checkFilled], declared, sessions);
}

function checkDetails(blueprint: Blueprint): void {
  const { recruiter } = blueprint;
  const given = recruiterValues(blueprint);
  for (const { name } of recruiter === "prolific" ? detailsAsked(blueprint) : [])
    if (isCodeField(name) && typedDetail(blueprint, name).includes("/"))
      refuseField(
        name,
        'This address has no code in it. Paste the code, or the address with "?cc=".',
      );
  (({ sona, link }) as Record<string, ((given: never) => unknown) | undefined>)[recruiter]?.(
    given as never,
  );
  if (given.declined_code && [given.completion_code].flat().includes(given.declined_code))
    refuseField("declined_code", "This code must differ from the completion code.");
}

/** Each check runs by itself, so that one mistake hides no other. */
function runChecks(
  place: Problem["place"],
  checks: Check[],
  declared?: FormOptions,
  given?: GivenOptions,
): Problem[] {
  return checks.flatMap((check) => {
    try {
      check();
      return [];
    } catch (error) {
      return { place, ...inFormWords(error, declared, given) };
    }
  });
}

/** The study's own check of a list comes after those of its entries, which name their fields. */
function inList(
  blueprint: Blueprint,
  list: "factors" | "screening",
  checksAt: typeof factorChecks,
  asOptions: GivenOptions,
): Problem[] {
  const own = blueprint[list].flatMap((part, at) => runChecks(part, checksAt(blueprint, at)));
  return own.length > 0 ? own : runChecks(list, [() => checkStudy(asOptions)]);
}

function inSettings(
  place: "sessions" | "bonus",
  declared: FormOptions,
  required: string,
  given?: GivenOptions,
): Problem[] {
  return given
    ? runChecks(
        place,
        [() => checkOptions("study", objectOf(declared, [required]), given)],
        declared,
        given,
      )
    : [];
}

/** Checks each version of a task. A mistake that only some have says whose it is. */
function inTask(blueprint: Blueprint, owner: TaskStep, context: CheckContext): Problem[] {
  const versions = versionsOf(blueprint, owner);
  const found = versions.flatMap((version) => {
    const { step } = version;
    const checks = [() => checkTask(blueprint, step, context), () => checkPlaced(blueprint, step)];
    const problems = runChecks(owner, checks, formOptions(step.task), step.options);
    return problems.map((problem) => ({ problem, version }));
  });
  return [...groupBy(found, ({ problem }) => problem.text).values()].map((alike) => {
    const [{ problem }] = alike;
    if (alike.length === versions.length) return problem;
    const whose = alike.map(({ version }) => whoInWords(version));
    return { ...problem, text: `For ${someOf(whose, " and ", 3)}: ${problem.text}` };
  });
}

export function problemsOf(blueprint: Blueprint, context: CheckContext): Problem[] {
  const { steps, screening, bonus, options } = blueprint;
  const inPage = (step: Exclude<Step, TaskStep>): Problem[] =>
    runChecks(
      step,
      [...pageChecks(blueprint, step), () => checkPlaced(blueprint, step)],
      "settings" in step ? formOptions(step.kind) : {},
    );
  const inSteps = steps.flatMap((step) => [
    ...runChecks(step, [
      () => checkVariedGroups(blueprint, step),
      () => checkVariedSessions(blueprint, step),
    ]),
    ...(isTask(step) ? inTask(blueprint, step, context) : inPage(step)),
    ...runChecks(step, [() => checkGroup(blueprint, step)]),
  ]);
  const together = (): Problem[] => [
    ...runChecks("steps", [() => checkPaths(blueprint)]),
    ...shortages(blueprint, context),
    ...steps
      .filter(isTask)
      .filter((step) => needsAnotherStep(blueprint, step))
      .flatMap((step) =>
        runChecks(step, [() => checkAfterOthers(blueprint, step)], formOptions(step.task)),
      ),
  ];
  return [
    ...runChecks("steps", [
      () => steps.some(isTask) || refuseField("tasks", "Add at least one task."),
    ]),
    ...(inSteps.length > 0 ? inSteps : together()),
    ...inList(blueprint, "factors", factorChecks, { conditions: conditionsOption(blueprint) }),
    ...inSessions(blueprint),
    ...inList(blueprint, "screening", screeningChecks, { screening }),
    ...runChecks("details", [() => checkDetails(blueprint)]),
    ...inSettings("bonus", formOptions("study").bonus.inner!, "max", bonus),
    ...runChecks(
      "options",
      [() => checkStudy(options), () => checkHost(blueprint), () => checkOrder(blueprint)],
      formOptions("study"),
      options,
    ),
  ];
}
