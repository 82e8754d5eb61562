// Screening questions and attention checks: one question on a screen, with a button for each answer.
import {
  checkOptions,
  type Given,
  html,
  listOf,
  objectOf,
  optionError,
  someText,
} from "@jspsych-memory/core";
import { guardScreen } from "@jspsych-memory/runtime";
import HtmlButtonResponsePlugin from "@jspsych/plugin-html-button-response";

import type { DataRow } from "../destinations/destination";
import type { StudyOptions, TimelineNode } from "../options";
import { asScreenRow, buttonScreen, SCREEN } from "./button-screen";
import type { Pages } from "./pages";
import { installStyles } from "./styles";

export type ScreeningQuestion = NonNullable<StudyOptions["screening"]>[number];

export function screeningScreen(
  pages: Pages,
  { prompt, options }: ScreeningQuestion,
  onAnswer: (answer: string) => void,
): TimelineNode {
  return buttonScreen(pages, "screening", pages.message(prompt, []), [...options], (choice) =>
    onAnswer(options[choice]),
  );
}

const checkRules = { prompt: someText, options: listOf(someText, 2, 12), answer: someText };

export interface AttentionCheck extends Required<Given<typeof checkRules>> {}

/** A trial that tells the participant what to choose. It is counted, and never ends the study. */
export function attentionCheck(given: AttentionCheck): TimelineNode {
  const owner = "attentionCheck";
  checkOptions(owner, objectOf(checkRules, Object.keys(checkRules)), given ?? {});
  const { prompt, options, answer } = given;
  if (!options.includes(answer)) throw optionError(owner, "answer", 'must be one of the "options"');
  // Prolific allows no check that rests on memory, or on working something out.
  if (!prompt.toLowerCase().includes(answer.toLowerCase()))
    throw optionError(owner, "prompt", `must tell the participant to choose "${answer}"`);
  return {
    ...SCREEN,
    type: HtmlButtonResponsePlugin,
    stimulus: html`<p class="jsm-check" dir="auto">${prompt}</p>`.markup,
    choices: options.map((option) => html`${option}`.markup),
    button_layout: "flex",
    trial_duration: null,
    simulation_options: { data: { response: options.indexOf(answer) } },
    on_start: installStyles,
    // A simulation of data alone draws nothing.
    on_load: () => document.querySelectorAll(".jsm-check").forEach((check) => guardScreen(check)),
    on_finish(row: DataRow): void {
      const chosen = options[row.response as number];
      asScreenRow("attention", row);
      Object.assign(row, {
        check_prompt: prompt,
        check_answer: chosen,
        check_passed: chosen === answer,
      });
    },
  };
}

/** A check that a reload brought up again counts once, by its first answer. */
export function checkColumns(rows: readonly DataRow[]): DataRow {
  const checks = rows.filter((row) => row.study_screen === "attention");
  const counted = checks.filter(
    (row) =>
      !checks.some(
        (other) =>
          other.study_task === row.study_task &&
          other.check_prompt === row.check_prompt &&
          Number(other.study_attempt) < Number(row.study_attempt),
      ),
  );
  return {
    study_checks: counted.length,
    study_checks_failed: counted.filter((row) => !row.check_passed).length,
  };
}
