// Shows the items of a list: words, pictures and sounds, alone or in pairs.
import { type Content, html, type PoolKind, render, type Stimulus } from "@jspsych-memory/core";
import {
  loadPictures,
  pictureOf,
  picturePresenter,
  type Preparation,
  type Preparing,
  type Presenter,
  type SetupContext,
  type Types,
  wordPicture,
  wordPresenter,
} from "@jspsych-memory/runtime";
import {
  prepareSounds,
  soundPicture,
  soundPresenter,
  type SoundTypes,
} from "@jspsych-memory/runtime/sound";

import { SEPARATOR, stimuliOfEntry } from "../../pools/dealing/keys";
import type { ListSettings } from "../options";
import { partKinds } from "../parts";
import { type ListItem, poolKind } from "../pool";
import type { ListTypes } from "./study";

export const splitStimulus = (stimulus: Stimulus): string[] => String(stimulus).split(SEPARATOR);

function blockStimuli<T extends Types>({ block }: SetupContext<T>): Stimulus[] {
  const displays = block?.config.items?.flatMap((item) => [item, ...(item.after ?? [])]) ?? [];
  return displays.flatMap(({ stimuli }) => stimuli?.[0] ?? []);
}

/** Shows a stimulus of two parts side by side, and one of a single part in the middle. */
function pairPresenter(
  board: HTMLElement,
  make: (place: HTMLElement, side: number) => Presenter,
): Presenter {
  const both = board.appendChild(
    Object.assign(document.createElement("div"), { className: "jsm-both" }),
  );
  render(
    both,
    html`<div role="group"></div>
      <div role="group"></div>`,
  );
  const places = [...both.children] as HTMLElement[];
  const sides = places.map(make);
  const each = (stimulus: Stimulus, use: (side: Presenter, part: string) => unknown): void =>
    splitStimulus(stimulus).forEach((part, at) => use(sides[at], part));
  return {
    isHeard: sides.some(({ isHeard }) => isHeard),
    lead: () => Math.max(...sides.map((side) => side.lead?.() ?? 0)),
    rest: () => sides.forEach((side) => side.rest?.()),
    approach: (stimulus) => each(stimulus, (side, part) => side.approach?.(part)),
    expect: (stimulus, time) => each(stimulus, (side, part) => side.expect?.(part, time)),
    isReady: (stimulus) =>
      splitStimulus(stimulus)
        .map((part, at) => sides[at].isReady?.(part))
        .every((isReady) => isReady !== false),
    show(stimulus) {
      const { length } = splitStimulus(stimulus);
      both.classList.toggle("jsm-single", length === 1);
      each(stimulus, (side, part) => side.show(part));
      const names = places
        .slice(0, length)
        .flatMap((place) => place.getAttribute("aria-label") ?? []);
      if (names.length > 0) board.setAttribute("aria-label", names.join(", "));
      return both;
    },
    hide: () => sides.forEach((side) => side.hide()),
    measure: () => Object.assign({}, ...[...sides].reverse().map((side) => side.measure?.())),
  };
}

/** Presents each of these parts by its own kind. */
function partPresenter<T extends ListTypes>(
  context: SetupContext<T>,
  place: HTMLElement,
  parts: string[],
  words: string[],
): Presenter {
  const { locale, settings, run } = context;
  const kindOf = partKinds(settings);
  const make: Record<PoolKind, () => Presenter> = {
    words: () => wordPresenter(place, words),
    images() {
      const presenter = picturePresenter(place, locale.t("image"), settings.image_size);
      return { ...presenter, measure: presenter.shownSize };
    },
    sounds() {
      place.insertAdjacentHTML("beforeend", soundPicture().markup);
      return soundPresenter(place, run.task.name);
    },
  };
  const kinds = new Set(parts.length > 0 ? parts.map(kindOf) : [poolKind(settings)]);
  const presenters = new Map([...kinds].map((kind) => [kind, make[kind]()]));
  const all = [...presenters.values()];
  if (all.length === 1) return all[0];
  const of = (part: Stimulus): Presenter => presenters.get(kindOf(String(part)))!;
  let last = all[0];
  return {
    ...presenters.get("sounds"),
    approach: (part) => of(part).approach?.(part),
    expect: (part, time) => of(part).expect?.(part, time),
    isReady: (part) => of(part).isReady?.(part) ?? true,
    show: (part) => (last = of(part)).show(part),
    hide: () => last.hide(),
    measure: () => last.measure?.() ?? {},
  };
}

function withColours<T extends ListTypes>(
  { settings, block }: SetupContext<T>,
  presenter: Presenter,
): Presenter {
  const colours = new Map(
    block?.config.items?.map(({ stimuli, columns }) => [
      stimuli[0],
      columns?.[`item_${settings.color_by}`],
    ]),
  );
  return {
    ...presenter,
    show(stimulus) {
      const element = presenter.show(stimulus) as HTMLElement;
      // A high-contrast theme would otherwise make every word the same colour.
      Object.assign(element.style, {
        color: colours.get(stimulus) ?? "",
        forcedColorAdjust: "none",
      });
      return element;
    },
  };
}

export function listPresenter<T extends ListTypes>(
  context: SetupContext<T>,
  board: HTMLElement,
): Presenter {
  const { phase, settings } = context;
  const items = blockStimuli(context).map(splitStimulus);
  if (phase === "distractor")
    return wordPresenter(Object.assign(board, { dir: "ltr" }), items.flat());
  const kindOf = partKinds(settings);
  const words = items.flat().filter((part) => kindOf(part) === "words");
  const make = (place: HTMLElement, side = 0): Presenter =>
    partPresenter(
      context,
      place,
      items.flatMap((parts) => parts[side] ?? []),
      words,
    );
  const presenter = items.some(({ length }) => length > 1)
    ? pairPresenter(board, make)
    : make(board);
  return settings.color_by && phase === "encoding" ? withColours(context, presenter) : presenter;
}

/** A part of an item, as feedback shows it. */
export function partPicture<T extends ListTypes>(
  { locale, settings }: SetupContext<T>,
  part: string,
): Content {
  const kind = partKinds(settings)(part);
  return kind === "images"
    ? pictureOf(part, locale.t("image"))
    : kind === "sounds"
      ? soundPicture()
      : wordPicture(part);
}

/** Loads the pictures and sounds among `parts`. The check of the volume plays two sounds of the `untested` items. */
export function* prepareParts<T extends ListTypes & SoundTypes>(
  preparation: Preparation<T>,
  parts: string[],
  untested: readonly ListItem[],
): Preparing<boolean> {
  const kindOf = partKinds(preparation.context.settings);
  const ofKind = (kind: PoolKind, all: string[]): string[] =>
    all.filter((part) => kindOf(part) === kind);
  const [pictures, sounds] = [ofKind("images", parts), ofKind("sounds", parts)];
  if (pictures.length > 0 && !(yield* preparation.load(loadPictures(pictures)))) return false;
  if (sounds.length === 0) return true;
  const forCheck = ofKind(
    "sounds",
    untested.map(({ stimulus, pair }) =>
      pair !== null && kindOf(pair) === "sounds" ? pair : stimulus,
    ),
  ).slice(0, 2);
  return (yield* prepareSounds(preparation, [...sounds, ...forCheck], { forCheck })) === "heard";
}

/** Whether the settings can have any picture or sound. */
export function hasFiles(settings: ListSettings): boolean {
  const kindOf = partKinds(settings);
  return (
    poolKind(settings) !== "words" ||
    (settings.words ?? []).flatMap(stimuliOfEntry).some((part) => kindOf(part) !== "words")
  );
}
