import {
  type Block,
  checkInstance,
  type Content,
  refuseOldBrowser,
  resolveText,
  Run,
  type ScreenName,
  studyLinkOf,
} from "@jspsych-memory/core";
import type { JsPsych } from "jspsych";

import type { Kit } from "../kit";
import type { ItemPluginClass } from "../plugins/item-plugin";
import { Locale } from "../locale";
import { type Screen, screenTrial } from "../plugins/screen-plugin";
import { frame } from "../screens/parts";
import { type Session, sessionOf } from "../session";
import type { BlockScene, Scene, Types } from "../view";
import type { TimelineNode } from "./nodes";

/** How long after an item a screen ignores input. */
const DEAF_MS = 500;

/** What the parts of one timeline share: its checked options, and the run that they write to. */
export class Host<T extends Types = Types> {
  readonly settings: T["settings"];
  readonly locale: Locale<T["text"]>;
  readonly session: Session<T>;
  /** Set each time the timeline starts, so a timeline that is played twice makes two runs. */
  run!: Run<T["settings"], T["setup"]>;
  /** Like the first test block, for screens that come before it. */
  sample: Block<T["setup"]>;

  constructor(
    readonly jsPsych: JsPsych,
    readonly kit: Kit<T>,
    readonly plugin: ItemPluginClass,
    options: unknown,
  ) {
    const { task, view } = kit;
    refuseOldBrowser(
      () => ({ ...view.text, ...(options as Partial<T["settings"]>)?.text }).old_browser,
    );
    checkInstance(task.name, jsPsych);
    this.settings = task.resolve(options);
    this.locale = new Locale(
      resolveText(task.name, view.text, this.settings.text),
      this.settings.lang,
    );
    this.session = sessionOf(jsPsych, kit);
    this.sample = this.sampleOf(this.settings);
  }

  /** The settings for a run that begins now. */
  freshSettings(): T["settings"] {
    const { beforeRun } = this.kit;
    if (!beforeRun) return this.settings;
    const adjusted = beforeRun(this.settings, studyLinkOf(this.jsPsych)?.shownBefore ?? []);
    this.sample = this.sampleOf(adjusted);
    return adjusted;
  }

  get scene(): Scene<T> {
    return { locale: this.locale, run: this.run, keys: this.run.keys };
  }

  sceneOf(block: Block<T["setup"]>): BlockScene<T> {
    return { ...this.scene, block };
  }

  /** A screen that waits. It belongs to the block that `describe` names, if any. */
  screen(
    describe: () => {
      name: ScreenName;
      body: Content;
      block?: Block<T["setup"]>;
    } & Partial<Screen>,
  ): TimelineNode {
    return screenTrial(this.kit.task, () => {
      const { body, block, ...screen } = describe();
      return {
        identity: this.run.identity("screen", block),
        content: frame(this.kit.view, this.scene, body),
        deafUntil: this.session.lastItemEndedAt + DEAF_MS,
        ...screen,
      };
    });
  }

  private sampleOf(settings: T["settings"]): Block<T["setup"]> {
    const scratch = new Run(this.kit.task, settings, 0);
    const [{ brief }] = scratch.testBlocks();
    return scratch.openHandBuilt(brief.setup, brief.plannedItems);
  }
}
