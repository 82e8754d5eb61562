// Plays a step, or the whole study, in a frame over the page.
import {
  type Blueprint,
  dataScripts,
  detailsOf,
  RECRUITERS,
  SESSION_PARAMETER,
  type Step,
  stepScript,
  studyScript,
  variationsOf,
} from "@jspsych-memory/builder";
import { inWords, randomId } from "@jspsych-memory/core";
import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";

import type { Markup } from "../common/controls";
import type { Preview } from "../play/preview";
import { readSiteAsset } from "./assets";
import type { Workspace } from "./workspace";

/** A parameter of the study's link that the researcher can choose. The first value is the usual one. */
interface Setting {
  parameter: string;
  label: string;
  values: string[];
}

function settingsOf({ sessions, factors }: Pick<Blueprint, "sessions" | "factors">): Setting[] {
  const numbers = Array.from({ length: Number(sessions?.count ?? 0) }, (_, at) => String(at + 1));
  const session: Setting = { parameter: SESSION_PARAMETER, label: "Session", values: numbers };
  return [
    ...(sessions ? [session] : []),
    ...factors.map(({ name, levels }): Setting => ({
      parameter: `condition_${name}`,
      label: inWords(name),
      values: levels,
    })),
  ];
}

/** The link of a preview. It has a new id, or the study would resume the last preview. */
function firstLink(blueprint: Blueprint, settings: Setting[]): URLSearchParams {
  const [idPart = "participant"] = RECRUITERS[blueprint.recruiter].query(detailsOf(blueprint));
  return new URLSearchParams([
    [decodeURIComponent(idPart.split("=")[0]), `preview-${randomId().slice(1, 7)}`],
    ...settings.map(({ parameter, values }) => [parameter, values[0]]),
  ]);
}

function play(
  workspace: Workspace,
  scriptFor: (link: URLSearchParams) => string,
  settings: Setting[],
): void {
  const dialog = document.querySelector("dialog")!;
  const { host, lang } = workspace.blueprint!;
  let link = firstLink(workspace.blueprint!, settings);

  function load(): void {
    const preview: Preview = {
      script: scriptFor(link),
      media: workspace.media,
      lang,
      hasHost: host !== "none",
    };
    // `start_over` skips the wait between sessions, and plays again one that has been played.
    const src = `play.html?preview&${link}&start_over`;
    const frame = Object.assign(document.createElement("iframe"), { src, title: "Preview" });
    frame.onload = () => {
      frame.contentWindow!.postMessage(
        preview,
        location.protocol === "file:" ? "*" : location.origin,
      );
      frame.focus();
    };
    dialog.querySelector("iframe")?.remove();
    dialog.append(frame);
    render(settings.map(chooser), dialog.querySelector<HTMLElement>(".settings")!);
    window.onpopstate = () => dialog.close();
    dialog.onclose = () => frame.remove();
    window.onmessage = ({ source, data }) =>
      source === frame.contentWindow && data === "close" && dialog.close();
  }
  function chooser({ parameter, label, values }: Setting): Markup {
    function choose(event: Event): void {
      const groups = settings.filter((each) => each.parameter !== SESSION_PARAMETER);
      const kept = groups.map((each) => [each.parameter, link.get(each.parameter)!]);
      // A participant keeps their group, so another group is another person, in their first session.
      if (parameter !== SESSION_PARAMETER) link = firstLink(workspace.blueprint!, settings);
      for (const [name, level] of kept) link.set(name, level);
      link.set(parameter, (event.target as HTMLSelectElement).value);
      load();
    }
    return html`<label
      >${label}
      <select @change=${choose}>
        ${values.map((value) => html`<option value=${value} .selected=${live(value === link.get(parameter))}>${value}</option>`)}
      </select></label
    >`;
  }
  load();
  dialog.showModal();
}

const dataOf = (blueprint: Blueprint): string =>
  Object.values(dataScripts(blueprint, readSiteAsset)).join("\n");

/** Plays a step alone, so that a mistake in another step does not stand in its way. */
export function playStep(workspace: Workspace, step: Step): void {
  const alone = { ...workspace.blueprint!, steps: [step] };
  const by = variationsOf(alone, step).map(([, { factor }]) => factor);
  const factors = alone.factors.filter(({ name }) => by.includes(name));
  function scriptFor(link: URLSearchParams): string {
    const levels = factors.map(({ name }): [string, string] => [
      name,
      link.get(`condition_${name}`)!,
    ]);
    const session = Number(link.get(SESSION_PARAMETER)) || undefined;
    return `${dataOf(alone)}\n${stepScript(alone, step, { levels, session })}`;
  }
  const sessions = by.includes(undefined) ? alone.sessions : undefined;
  play(workspace, scriptFor, settingsOf({ factors, sessions }));
}

export function playStudy(workspace: Workspace): void {
  const blueprint = workspace.blueprint!;
  play(workspace, () => `${dataOf(blueprint)}\n${studyScript(blueprint)}`, settingsOf(blueprint));
}
