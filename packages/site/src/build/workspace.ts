// The study that is being built, and its copy in this browser.
import { messageOf } from "@jspsych-memory/analysis";
import {
  type Blueprint,
  checkBlueprint,
  type Draft,
  type Problem,
  problemsOf,
} from "@jspsych-memory/builder";
import { get, set } from "idb-keyval";

import { languageOf } from "./assets";

const KEY = "jspsych-memory:build";

export class Workspace {
  blueprint?: Blueprint;
  media = new Map<string, Blob>();
  problems: Problem[] = [];
  /** What the researcher should know of the study as a whole, such as why it could not be opened. */
  notice?: string;
  isKept = true;

  constructor(readonly show: () => void) {}

  async restore(): Promise<void> {
    try {
      const text = localStorage.getItem(KEY);
      this.media = (await get(KEY)) ?? new Map();
      this.blueprint = text
        ? checkBlueprint("The study in this browser", JSON.parse(text))
        : undefined;
    } catch (error) {
      this.notice = messageOf(error);
    }
    this.check();
  }

  /** Another tab may work on the same study, and the later change stands. */
  follow(): void {
    addEventListener("storage", ({ key }) => key?.startsWith(KEY) && void this.restore());
  }

  start({ blueprint, media }: Draft, notice?: string): Promise<void> {
    const typeOf = (path: string): string => (path.endsWith(".svg") ? "image/svg+xml" : "");
    this.media = new Map(
      Object.entries(media).map(([path, content]) => [
        path,
        new Blob([content], { type: typeOf(path) }),
      ]),
    );
    this.notice = notice;
    this.change(() => (this.blueprint = blueprint));
    return this.keepMedia();
  }

  /** The blueprint is written at once, so that a reload in the next moment loses nothing. */
  readonly change = (edit: () => unknown): void => {
    edit();
    try {
      localStorage.setItem(KEY, JSON.stringify(this.blueprint));
    } catch {
      this.isKept = false;
    }
    this.check();
  };

  /** A setter of one property of a part of the blueprint. */
  setter<Part extends object, Name extends keyof Part>(
    part: Part,
    name: Name,
  ): (value: Part[Name]) => void {
    return (value) => this.change(() => (part[name] = value));
  }

  async keepMedia(): Promise<void> {
    try {
      await set(KEY, this.media);
      localStorage.setItem(`${KEY}:media`, String(Date.now()));
    } catch {
      this.isKept = false;
    }
    this.show();
  }

  problemAt(place: Problem["place"]): Problem | undefined {
    return this.problems.find((problem) => problem.place === place);
  }

  private check(): void {
    const { blueprint, media } = this;
    this.problems = blueprint
      ? problemsOf(blueprint, {
          language: languageOf(blueprint.lang),
          hasFile: (path) => media.has(path),
        })
      : [];
    this.show();
  }
}
