import { FLAG_REASONS, MEASURES, parseSettings } from "@jspsych-memory/analysis";
import { isRecord, messageOf } from "@jspsych-memory/core";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import {
  button,
  choice,
  filePicker,
  inWords,
  linesBox,
  textBox,
  tick,
  type View,
} from "../common/controls";
import { bytesOf, type Chosen, download } from "../common/files";
import type { AnalyseState, Threshold } from "./state";

const toggled = (list: string[], name: string, isOn: boolean): string[] =>
  isOn ? [...list, name] : list.filter((each) => each !== name);
const titleOf = (column: string): string => MEASURES[column]?.title ?? column;

function fileList(
  state: AnalyseState,
  files: Chosen[],
  remove: (file: Chosen) => unknown,
): unknown {
  return files.map(
    (file) =>
      html`<p class="row"><span>${file.name}</span>${button("Remove", () => state.change(() => remove(file)), { name: `Remove ${file.name}` })}</p>`,
  );
}

function sheetPicker(
  state: AnalyseState,
  list: "sheets" | "prolific",
  label: string,
  help: string,
): View {
  const { request } = state;
  return html`<div class="field">${filePicker(label, (files) => state.change(() => request[list].push(...files)))}<p class="help">${help}</p>
    ${fileList(state, request[list], (file) => request[list].splice(request[list].indexOf(file), 1))}</div>`;
}

function groups(state: AnalyseState): View {
  const { request, overview } = state;
  const { by = [], over, measure, pool } = request;
  const set = (changes: Partial<AnalyseState["request"]>): void =>
    state.change(() => Object.assign(request, changes));
  const offered = [...new Set([...(overview?.offered.groups ?? []), ...by])].sort();
  const measures = [...new Set([...(overview?.offered.numbers ?? []), measure ?? ""])].filter(
    (name) => name in MEASURES,
  );
  const curves = [...new Set(["block", ...offered, over ?? "block"])];
  return html`<details open><summary>Groups</summary>
    <p class="help">Conditions, sessions, loads and designs are always kept apart.</p>
    <fieldset><legend>Also split by</legend>${offered.map((name, at) => tick({ id: `by-${at}`, label: name }, by.includes(name), (isOn) => set({ by: toggled(by, name, isOn) })))}${
      offered.length === 0
        ? html`<p class="help">No other column puts people in groups. A sheet of your own can add one.</p>`
        : nothing
    }</fieldset>
    ${sheetPicker(state, "sheets", "Add your sheet of participants", "A spreadsheet with a column headed participant, and others such as age group.")}
    ${sheetPicker(state, "prolific", "Add Prolific's export", "The demographic export of your study.")}
    ${choice({ id: "measure", label: "Score" }, [[undefined, "Each task's own"], ...measures.map((name) => [name, titleOf(name)] as const)], measure, (value) => set({ measure: value }))}
    ${choice({ id: "over", label: "Learning curve over" }, [[undefined, "Sessions, if any"], ...curves.map((name) => [name, name] as const)], over, (value) => set({ over: value }))}
    ${tick({ id: "pool", label: "Pool different designs of a task" }, Boolean(pool), (isOn) => set({ pool: isOn }))}
  </details>`;
}

function threshold(state: AnalyseState, each: Threshold, at: number): View {
  const set = (changes: Partial<Threshold>): void =>
    state.change(() => Object.assign(each, changes));
  const columns = [...new Set([...(state.overview?.offered.numbers ?? []), each.column])];
  return html`<fieldset class="inner"><legend>Threshold ${at + 1}</legend>
    ${choice(
      { id: `column-${at}`, label: "Column" },
      columns.map((name) => [name, titleOf(name)]),
      each.column,
      (column) => set({ column }),
    )}
    ${choice<Threshold["side"]>(
      { id: `side-${at}`, label: "Is" },
      [
        ["below", "below"],
        ["above", "above"],
      ],
      each.side,
      (side) => set({ side }),
    )}
    ${textBox({ id: `limit-${at}`, label: "Limit" }, each.limit, (limit) => set({ limit }))}
    ${button("Remove", () => state.change(() => state.exclusions.thresholds.splice(at, 1)), { name: `Remove threshold ${at + 1}` })}
  </fieldset>`;
}

async function loadRules(state: AnalyseState, { name, file }: Chosen): Promise<void> {
  try {
    const given = parseSettings(await bytesOf(file));
    const rules = [isRecord(given) && "rules" in given ? given.rules : given].flat();
    state.change(() => (state.exclusions.file = { name, rules }));
  } catch (error) {
    state.lastDownload = { error: `${name}: ${messageOf(error)}.`, messages: [] };
    state.show();
  }
}

function exclusions(state: AnalyseState): View {
  const { exclusions: own, rules } = state;
  const set = (changes: Partial<typeof own>): void =>
    state.change(() => Object.assign(own, changes));
  const flags = Object.entries(FLAG_REASONS).filter(([flag]) => flag !== "incomplete");
  const form = (): View => html`<fieldset><legend>Exclude a run if</legend>
      ${tick({ id: "check", label: "Failed an attention check" }, own.failedCheck, (failedCheck) => set({ failedCheck }))}
      ${flags.map(([flag, reason]) => tick({ id: flag, label: inWords(reason) }, own.flags.includes(flag), (isOn) => set({ flags: toggled(own.flags, flag, isOn) })))}
    </fieldset>
    ${repeat(
      own.thresholds,
      (each) => each,
      (each, at) => threshold(state, each, at),
    )}
    <p>${button("Add a threshold", () => set({ thresholds: [...own.thresholds, { column: state.overview?.offered.numbers[0] ?? "d_prime", side: "below", limit: "" }] }))}</p>
    ${linesBox({ id: "ids", label: "Ids to exclude", help: "One on each line, such as those of your own pilots." }, own.ids, (ids) => set({ ids }))}
    ${tick({ id: "whole", label: "When one run is excluded, exclude that person's other runs too" }, own.wholePerson, (wholePerson) => set({ wholePerson }))}`;
  return html`<details><summary>Exclusions${rules.length > 0 ? ` (${rules.length})` : ""}</summary>
    <p class="help">Decide on these before you look at the results. Tables mark excluded runs, and delete none.</p>
    ${own.file ? html`<p class="row"><span>${own.file.name}</span>${button("Remove", () => set({ file: undefined }))}</p>` : form()}
    <p class="row">${filePicker("Load rules", ([file]) => file && loadRules(state, file), { isSingle: true })}
      ${button("Save these rules", () => download("rules.json", JSON.stringify({ rules }, null, 2)), { isOff: rules.length === 0 })}</p>
  </details>`;
}

function others(state: AnalyseState): View {
  const { request } = state;
  const set = (changes: Partial<AnalyseState["request"]>): void =>
    state.change(() => Object.assign(request, changes));
  return html`<details><summary>Ids, and data from another study</summary>
    ${tick({ id: "anonymize", label: "Replace ids, seeds and file names" }, Boolean(request.anonymize), (anonymize) => set({ anonymize }))}
    ${textBox({ id: "participant", label: "Column of ids", placeholder: "participant" }, request.participant ?? "", (text) => set({ participant: text.trim() || undefined }))}
    <div class="field">${filePicker("Add a map of columns", ([map]) => set({ map }), { isSingle: true })}
      <p class="help">A <a href="manual/analysis.html#data-from-another-study" target="_blank">map</a> scores any other yes/no or rating task.</p>
      ${fileList(state, request.map ? [request.map] : [], () => (request.map = undefined))}</div>
  </details>`;
}

export function choicesView(state: AnalyseState): View {
  return html`<section class="card" aria-labelledby="choices"><h2 id="choices">Choices</h2>${groups(state)}${exclusions(state)}${others(state)}</section>`;
}
