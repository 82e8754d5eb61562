// The study that is being built, and its copy in this browser.
import {
  type Blueprint,
  keepPracticeEqual,
  type Media,
  openBlueprint,
  type PlannedTask,
  plannedTasks,
  type Problem,
  problemsOf,
  refitPresets,
  type StudyDraft,
  warningsOf,
} from "@jspsych-memory/builder";
import { messageOf } from "@jspsych-memory/core";

import { BoundFields } from "../common/bound-fields";
import type { Field } from "../common/controls";
import { languageOf } from "./assets";
import { UndoHistory } from "./history";
import { blobOf, isBroken, tryMedia } from "./media-check";
import { currentStage, type Stage } from "./stages";
import { StoredMedia } from "./stored-media";

const KEY = "jspsych-memory:build";
/** Keystrokes that follow each other within this time are undone together. */
const TYPING_MS = 1500;

interface State {
  /** The blueprint as JSON. */
  text: string;
  media: Media;
  /** Where the edit that led to it was made. */
  stage: Stage;
}

export class Workspace {
  blueprint?: Blueprint;
  /** The map is replaced and never changed, so that a state in the history keeps its files. */
  media: Media = new Map();
  problems: Problem[] = [];
  warnings: Problem[] = [];
  tasks: PlannedTask[] = [];
  /** What the researcher should know of the study as a whole, such as why it could not be opened. */
  notice?: string;
  readonly history = new UndoHistory<State>();
  private readonly stored = new StoredMedia(KEY);
  private state?: State;
  private lastEdit?: { target: Element | null; time: number };
  private readonly kept = { text: true, media: true };

  constructor(readonly show: () => void) {}

  get isKept(): boolean {
    return this.kept.text && this.kept.media;
  }

  /** The problems to show in red. A study that has no steps yet has made no mistake. */
  get mistakes(): Problem[] {
    return this.problems.filter(
      ({ place }) => place !== "steps" || this.blueprint!.steps.length > 0,
    );
  }

  async restore(): Promise<void> {
    this.media = await this.stored.read().catch(() => this.media);
    try {
      const text = localStorage.getItem(KEY);
      if (text)
        this.blueprint = openBlueprint("The study in this browser", JSON.parse(text), [
          ...this.media.keys(),
        ]);
    } catch (error) {
      this.notice = messageOf(error);
    }
    if (this.blueprint) this.record();
    this.check();
  }

  /** Follows the changes that another tab makes to the same study. */
  follow(): void {
    addEventListener("storage", ({ key }) => key?.startsWith(KEY) && void this.restore());
  }

  start({ blueprint, media }: StudyDraft, notice?: string): void {
    this.change(() => {
      this.media = new Map(
        Object.entries(media).map(([path, content]) => [path, blobOf(path, content)]),
      );
      this.blueprint = blueprint;
    });
    this.tell(notice);
  }

  tell(notice?: string): void {
    this.notice = notice;
    this.show();
  }

  readonly change = (edit: () => unknown): void => {
    const { media } = this;
    edit();
    refitPresets(this.blueprint!);
    this.notice = keepPracticeEqual(this.blueprint!) ?? this.notice;
    this.record();
    this.keep(media);
  };

  setter<Part extends object, Name extends keyof Part>(
    part: Part,
    name: Name,
  ): (value: Part[Name]) => void {
    return (value) => this.change(() => (part[name] = value));
  }

  /** The controls of a part of the blueprint, with the notes at `place`. Their ids start with `prefix`. */
  fields<Part extends object>(
    part: Part,
    prefix: string,
    place = part as Problem["place"],
  ): BoundFields<Part> {
    return new BoundFields(part, this.change, (name) => ({
      id: prefix + name,
      ...this.notesAt(place, name),
    }));
  }

  /** Gives the stage of the edit that it took back or made again. */
  undoOrRedo(way: "undo" | "redo"): Stage {
    const [{ media }, { stage }] = [this, this.state!];
    this.state = this.history[way](this.state!);
    this.blueprint = JSON.parse(this.state.text);
    this.media = this.state.media;
    this.notice = undefined;
    this.keep(media);
    return way === "undo" ? stage : this.state.stage;
  }

  problemAt(place: Problem["place"]): Problem | undefined {
    return this.problems.find((problem) => problem.place === place);
  }

  /** A field's error and warning. They include those of its parts, unless it `hasParts` with fields of their own. */
  notesAt(
    place: Problem["place"],
    field: string,
    hasParts = false,
  ): Pick<Field, "error" | "warning"> {
    const textIn = (all: Problem[]): string | undefined =>
      all
        .filter((each) => each.place === place)
        .filter(({ option }) => option === field || (!hasParts && option?.startsWith(`${field}.`)))
        .map(({ text }) => text)
        .join(" ") || undefined;
    return { error: textIn(this.problems), warning: textIn(this.warnings) };
  }

  private record(): void {
    const [left, last] = [this.state, this.lastEdit];
    const { text } = (this.state = {
      text: JSON.stringify(this.blueprint),
      media: this.media,
      stage: currentStage(),
    });
    if (!left || left.text === text) return;
    const edit = (this.lastEdit = { target: document.activeElement, time: Date.now() });
    const isTyping =
      Boolean(edit.target?.matches("textarea, input:not([type])")) &&
      edit.target === last?.target &&
      edit.time - last.time < TYPING_MS &&
      Math.abs(text.length - left.text.length) <= 3;
    this.history.record(left, isTyping);
  }

  /** The blueprint is written at once, so that a reload in the next moment loses nothing. */
  private keep(earlierMedia: Media): void {
    try {
      localStorage.setItem(KEY, this.state!.text);
      this.kept.text = true;
    } catch {
      this.kept.text = false;
    }
    if (this.media !== earlierMedia) void this.keepMedia();
    this.check();
  }

  private async keepMedia(): Promise<void> {
    try {
      await this.stored.write(this.media);
      this.kept.media = true;
    } catch {
      this.kept.media = false;
    }
    this.show();
  }

  private check(): void {
    const { blueprint, media } = this;
    if (blueprint) {
      const language = languageOf(blueprint.lang);
      this.problems = problemsOf(blueprint, { language, paths: [...media.keys()] });
      this.warnings = warningsOf(blueprint, this.problems, (path) => isBroken(media.get(path)));
      this.tasks = plannedTasks(blueprint, this.problems, language);
      tryMedia(media, () => this.check());
    }
    this.show();
  }
}
