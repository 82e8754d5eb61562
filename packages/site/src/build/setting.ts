// One setting of a task, with the menu that lets it differ by group or by session.
import {
  addFactor,
  sessionsOf,
  sessionsWith,
  type StudyFactor,
  type TaskStep,
  valueFor,
  variationsOf,
  vary,
  whoInWords,
} from "@jspsych-memory/builder";
import { inWords } from "@jspsych-memory/core";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";

import { type Field, type Markup, notes } from "../common/controls";
import type { Workspace } from "./workspace";

/** What the field of one group or session is given. `set` only changes the blueprint. */
export interface LevelField {
  id: string;
  label: string;
  level: string;
  isFirst: boolean;
  value: unknown;
  set(value: unknown): void;
}

type By = StudyFactor | "session" | "new groups" | undefined;

function menu(workspace: Workspace, step: TaskStep, name: string, label: string, now: By): Markup {
  const blueprint = workspace.blueprint!;
  const byFactor = blueprint.factors.map((factor): [By, string] => [
    factor,
    `Differs by ${factor.name.replaceAll("_", " ")}`,
  ]);
  const choices: [By, string][] = [
    [undefined, "Same for all"],
    ...(byFactor.length > 0 ? byFactor : [["new groups", "Differs by group"] as [By, string]]),
    ["session", "Differs by session"],
  ];
  function choose({ target }: Event): void {
    const [by] = choices[(target as HTMLSelectElement).selectedIndex];
    workspace.change(() =>
      vary(blueprint, step, name, by === "new groups" ? addFactor(blueprint) : by),
    );
  }
  return html`<select class="vary" aria-label="Who gets which: ${label}" @change=${choose}>
    ${choices.map(([by, text]) => html`<option .selected=${live(by === now)}>${text}</option>`)}
  </select>`;
}

/** A field changes a list in place, so a level that has no value of its own yet is given a copy of the step's. */
const copiesOf = new WeakMap<object, Map<string, unknown>>();

function levelFields(
  workspace: Workspace,
  step: TaskStep,
  name: string,
  id: string,
  factor?: StudyFactor,
): LevelField[] {
  const levels =
    factor?.levels.filter((level) => step.only?.[0] !== factor.name || step.only[1] === level) ??
    sessionsWith(workspace.blueprint!, step).map(String);
  const variation = step.varied![name];
  const copies = copiesOf.get(variation) ?? copiesOf.set(variation, new Map()).get(variation)!;
  function valueAt(level: string): unknown {
    const value = valueFor(step, name, level);
    if (typeof value !== "object" || variation.values.some((each) => each.level === level))
      return value;
    return copies.get(level) ?? copies.set(level, structuredClone(value)).get(level);
  }
  return levels.map((level, at) => ({
    id: `${id}-${at}`,
    label: inWords(factor ? whoInWords({ levels: [[factor.name, level]] }) : `session ${level}`),
    level,
    isFirst: at === 0,
    value: valueAt(level),
    set(value) {
      const all = factor?.levels ?? sessionsOf(workspace.blueprint!).map(String);
      variation.values = all.map((each) => ({
        level: each,
        value: each === level ? value : valueAt(each),
      }));
    },
  }));
}

/** `plain` is the setting's field while it is the same for all, and `fieldFor` makes that of one group or session. */
export function setting(
  workspace: Workspace,
  step: TaskStep,
  name: string,
  field: Field,
  plain: unknown,
  fieldFor: (own: LevelField) => Markup,
): Markup {
  const blueprint = workspace.blueprint!;
  const [, variation] = variationsOf(blueprint, step).find(([own]) => own === name) ?? [];
  const factor = blueprint.factors.find((each) => each.name === variation?.factor);
  const several = (): Markup =>
    html`<fieldset class="varied" id=${field.id} tabindex="-1">
      <legend>${field.label}</legend>
      ${notes(field)}
      <div class="grid">
        ${repeat(levelFields(workspace, step, name, field.id, factor), ({ level }) => level, fieldFor)}
      </div>
    </fieldset>`;
  return html`<div class="setting">
    <div>${variation ? several() : plain}</div>
    ${menu(workspace, step, name, field.label, variation && (factor ?? "session"))}
  </div>`;
}
