import { WHOLE_TASK } from "@jspsych-memory/core";
import type { JsPsych } from "jspsych";

import type { Kit } from "../kit";
import type { ItemPluginClass } from "../plugins/item-plugin";
import type { Types } from "../view";
import { blocks } from "./blocks";
import { Host } from "./host";
import type { TimelineNode } from "./nodes";
import { instructions } from "./official-screens";
import { results, summary } from "./results";
import { start } from "./start";

/** A node that `jsPsych.run` takes. jsPsych does not export the type by name. */
type Timeline = Exclude<Parameters<JsPsych["run"]>[0], unknown[]>;

export type TimelineBuilder<Options> = (jsPsych: JsPsych, options?: Options) => Timeline;

/** The parts of a task. Parts and hand-built trials share one run, until `results` ends it. */
export interface TimelineUnits<Options> {
  instructions: TimelineBuilder<Options>;
  /** Practice blocks, until one is passed. */
  practice: TimelineBuilder<Options>;
  /** Every test block, with its start screen and its row. */
  test: TimelineBuilder<Options>;
  /** The start screen and countdown alone, before hand-built trials. */
  start: TimelineBuilder<Options>;
  /** Closes a block of hand-built trials and writes its row. */
  summary: TimelineBuilder<Options>;
  /** Writes the task row, shows the results and ends the run. */
  results: TimelineBuilder<Options>;
}

/** The name of all that comes before the results, for `abortTimelineByName`. */
export function playName(taskName: string): string {
  return `memory-${taskName}`;
}

/** `prepare` gives trials that must come before a stimulus is shown, such as preloading. */
export function createBuilders<T extends Types, Options extends { practice?: unknown }>(
  kit: Kit<T>,
  plugin: ItemPluginClass,
  prepare: (host: Host<T>) => TimelineNode[] = () => [],
): { createTimeline: TimelineBuilder<Options>; timelineUnits: TimelineUnits<Options> } {
  // The outer node is left bare, so a researcher can add callbacks or repetitions to it.
  const wrap = (onStart: () => void, timeline: TimelineNode[], name?: string): Timeline => ({
    timeline: [{ name, on_timeline_start: onStart, timeline } as Timeline],
  });

  function createTimeline(jsPsych: JsPsych, options?: Options): Timeline {
    const host = new Host(jsPsych, kit, plugin, options);
    const { show_instructions, practice } = host.settings;
    const play = [
      ...prepare(host),
      ...(show_instructions ? [instructions(host)] : []),
      ...(practice ? [blocks(host, "practice")] : []),
      blocks(host, "test"),
    ];
    return wrap(
      () => (host.run = host.session.startRun(host.freshSettings())),
      [{ name: playName(kit.task.name), timeline: play }, results(host)],
      WHOLE_TASK,
    );
  }

  function unit(
    build: (host: Host<T>) => TimelineNode[],
    setsOptions = true,
  ): TimelineBuilder<Options> {
    return (jsPsych, options) => {
      const host = new Host(jsPsych, kit, plugin, options);
      const { session } = host;
      return wrap(() => {
        const settings = host.freshSettings();
        host.run = session.sharedRun ??= session.startRun(settings);
        const { seed, practice } = host.run.settings;
        if (setsOptions) {
          host.run.settings = {
            ...settings,
            seed: settings.seed ?? seed,
            practice: settings.practice || practice,
          };
        }
      }, build(host));
    };
  }

  const practice = unit((host) => [
    { name: playName(kit.task.name), timeline: [...prepare(host), blocks(host, "practice")] },
  ]);
  return {
    createTimeline,
    timelineUnits: {
      instructions: unit((host) => [instructions(host)]),
      practice: (jsPsych, options) =>
        practice(jsPsych, { ...options, practice: options?.practice || true } as Options),
      test: unit((host) => [
        { name: playName(kit.task.name), timeline: [...prepare(host), blocks(host, "test")] },
      ]),
      start: unit((host) => [start(host, () => host.sample, host.settings.trigger_key)]),
      summary: (jsPsych, options) => summary(new Host(jsPsych, kit, plugin, options)) as Timeline,
      results: unit(
        (host) => [
          summary(host),
          wrap(() => (host.session.sharedRun = undefined), [results(host)]),
        ],
        false,
      ),
    },
  };
}
