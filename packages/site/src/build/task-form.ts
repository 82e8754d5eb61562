// The form of a task: its material, its usual settings, and the others in a fold.
import {
  carriedBy,
  clearRecipeClashes,
  dealIfNeeded,
  formOptions,
  type GivenOptions,
  offeredNames,
  rotatesItems,
  sessionsNeeded,
  sessionsWith,
  type TaskStep,
} from "@jspsych-memory/builder";
import { taskNamed } from "@jspsych-memory/tasks";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";

import { checkbox, errorNote, type Markup, textBox } from "../common/controls";
import { optionField, setOption } from "./option-form";
import { poolForm, poolProperties } from "./pool-form";
import { setting } from "./setting";
import { stepId } from "./step-names";
import type { Workspace } from "./workspace";

/** The options that were set when a form was first drawn. They are remembered so that no field moves while it is typed in. */
const setAtFirst = new WeakMap<GivenOptions, string[]>();
/** What is typed in each step's search box. */
const searches = new WeakMap<TaskStep, string>();

/** The options that a template or an earlier visit changed. */
function changedAtFirst({ task, options, varied }: TaskStep): string[] {
  const { recipe } = taskNamed(task).metadata;
  const isChanged = (name: string): boolean =>
    JSON.stringify(options[name]) !== JSON.stringify(recipe[name]);
  if (!setAtFirst.has(options))
    setAtFirst.set(options, [
      ...Object.keys(options).filter((name) => options[name] !== false && isChanged(name)),
      ...Object.keys(varied ?? {}),
    ]);
  return setAtFirst.get(options)!;
}

/** The names of the settings in view, and of the others. A setting that needs a column is offered once the list has one. */
function namesOf(step: TaskStep, hasProperties: boolean): [string[], string[]] {
  const { basic, hidden = [] } = taskNamed(step.task).metadata.form;
  const options = formOptions(step.task);
  const isMoot = (name: string): boolean =>
    options[name].namesProperty ? !hasProperties : name === "stimuli" && Boolean(step.pool);
  const names = offeredNames(options, step.options).filter(
    (name) =>
      !hidden.includes(name) && (!isMoot(name) || step.options[name] || step.varied?.[name]),
  );
  const byColumn = names.filter((name) => options[name].namesProperty);
  const main = [...new Set([...basic, ...byColumn, ...changedAtFirst(step)])];
  return [
    main.filter((name) => names.includes(name)),
    names.filter((name) => !main.includes(name)),
  ];
}

function settings(workspace: Workspace, step: TaskStep, names: string[]): unknown {
  const [id, blueprint] = [stepId(step), workspace.blueprint!];
  const form = { id, workspace, place: step, properties: poolProperties(step) };
  // Only an edit that makes the task rotate its items switches dealing on, so that the researcher can switch it off.
  const rotated = rotatesItems(blueprint, step);
  const changing =
    (name: string, set: (value: unknown) => void) =>
    (value: unknown): void =>
      workspace.change(() => {
        set(value);
        // Not for a box, where what is half typed would clear them.
        if (formOptions(step.task)[name].values) clearRecipeClashes(blueprint, step, name);
        if (!rotated) dealIfNeeded(blueprint, step);
      });
  function view(name: string): Markup {
    const option = formOptions(step.task)[name];
    const set = changing(name, (value) => setOption(step.options, name, value));
    const { label, help } = option;
    return setting(
      workspace,
      step,
      name,
      { id: `${id}-${name}`, label, help, ...workspace.notesAt(step, name) },
      optionField(form, name, option, step.options[name], set),
      (own) =>
        optionField(
          { ...form, id: own.id, level: own.level },
          name,
          option,
          own.value,
          changing(name, own.set),
          {
            label: own.label,
          },
        ),
    );
  }
  return keyed(
    step.options,
    repeat(names, (name) => name, view),
  );
}

/** The search also knows an option by the name that the manual's tables give it. */
function moreSettings(
  workspace: Workspace,
  step: TaskStep,
  names: string[],
  main: string[],
): Markup {
  const [options, typed] = [formOptions(step.task), searches.get(step) ?? ""];
  const isFound = (name: string): boolean =>
    `${name} ${options[name].label} ${options[name].help}`
      .toLowerCase()
      .includes(typed.trim().toLowerCase());
  const above = typed.trim() ? main.filter(isFound).map((name) => options[name].label) : [];
  const search = {
    id: `${stepId(step)}-search`,
    label: "Find a setting",
    help: above.length > 0 ? `Further up: ${above.join("; ")}.` : undefined,
  };
  function find(text: string): void {
    searches.set(step, text);
    workspace.show();
  }
  const isFaulty = (name: string): boolean => Boolean(workspace.notesAt(step, name).error);
  return html`<details class="inner">
    <summary>
      More
      settings${names.some(isFaulty) ? html` <span class="error">One has a mistake</span>` : nothing}
    </summary>
    ${textBox(search, typed, find)}
    ${settings(
      workspace,
      step,
      names.filter((name) => isFound(name) || isFaulty(name)),
    )}
  </details>`;
}

function carryOver(workspace: Workspace, step: TaskStep): Markup {
  const carried = sessionsWith(workspace.blueprint!, step).length > 1 && carriedBy(step);
  // A task that is spread over sessions has one list for them all.
  if (!carried || (sessionsNeeded(step) && !step.repeats)) return nothing;
  const label =
    carried === "items"
      ? "Use other items in each session"
      : "Start each session where the last one ended";
  const field = {
    id: `${stepId(step)}-carried`,
    label,
    help: "Untick it to make every session the same.",
  };
  return checkbox(field, !step.repeats, (isOn) => workspace.setter(step, "repeats")(!isOn));
}

export function taskForm(workspace: Workspace, step: TaskStep): Markup {
  const [id, blueprint] = [stepId(step), workspace.blueprint!];
  const [main, others] = namesOf(step, Boolean(poolProperties(step)));
  const found = workspace.problemAt(step);
  const shown = [
    ...main,
    ...others,
    "only",
    ...(blueprint.sessions ? ["sessions"] : []),
    ...(step.pool ? ["sheet", "heading", "lines"] : []),
  ];
  const hasField = shown.includes(found?.option?.split(".")[0] ?? "");
  return html`${poolForm(workspace, step, id)}${settings(workspace, step, main)}
    ${carryOver(workspace, step)} ${moreSettings(workspace, step, others, main)}
    ${errorNote(hasField ? undefined : found?.text)}
    <p class="help">
      <a href="manual/${step.task}.html" target="_blank">The manual</a> has this task's rules.
    </p>`;
}
