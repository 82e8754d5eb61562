import { createRandom, randomId, randomIndex, range, shuffle } from "@jspsych-memory/core";
import type { TimelineNode } from "@jspsych-memory/runtime";

import { type ScaleDefinition, scoreScale } from "../formats/scales";
import type { DataRow } from "../hosts/destination";
import {
  checkQuestionnaire,
  type QuestionnaireOptions,
  type QuestionnaireSettings,
} from "./options";
import { asHtml, surveyTrial } from "./survey";

/** One question on a page: an item, which has a name, or the attention check, which has an answer. */
type Line = { prompt: string; name?: string; answer?: string };

function definitionOf({
  name,
  items,
  values,
  score,
  max_missing,
}: QuestionnaireSettings): ScaleDefinition {
  return {
    name,
    items: items.map(({ name, reverse, subscale }) => ({ name, reverse, subscale })),
    range: [Math.min(...values), Math.max(...values)],
    score,
    max_missing,
  };
}

function pagesOf(settings: QuestionnaireSettings): Line[][] {
  const { name, items, check, seed = randomId(), per_page = items.length } = settings;
  const order = settings.shuffle
    ? shuffle(createRandom(seed, "questionnaire", name), items)
    : items;
  const pages = range(Math.ceil(items.length / per_page)).map((page): Line[] =>
    order.slice(page * per_page, (page + 1) * per_page),
  );
  const before = (items.length - 1) >> 1;
  if (check) pages[Math.floor(before / per_page)].splice((before % per_page) + 1, 0, check);
  return pages;
}

/** The plugin does not tie a statement to its options, which a screen reader needs. */
function labelGroups(form: HTMLFormElement): void {
  for (const list of form.querySelectorAll("ul")) {
    list.setAttribute("role", "radiogroup");
    list.setAttribute("aria-label", list.previousElementSibling!.textContent!);
    for (const option of list.children) option.setAttribute("role", "none");
  }
  // The browser would scroll only to the answers of a skipped item, and leave its statement out of view.
  const showSkipped = (): void =>
    form.querySelector("input:invalid")!.closest("ul")!.previousElementSibling!.scrollIntoView();
  form.addEventListener("invalid", showSkipped, true);
  // Focuses the top of the page, which would otherwise stay scrolled as far as the last page was.
  const top = form.parentElement!.querySelector<HTMLElement>("div,label")!;
  top.tabIndex = -1;
  top.style.outline = "0";
  top.focus();
}

/** Items that share their options, on pages of the survey-likert plugin. The last page's row has the totals. */
export function questionnaire(given: QuestionnaireOptions): TimelineNode {
  const settings = checkQuestionnaire(given);
  const { name, prompt, options, values, required } = settings;
  const definition = definitionOf(settings);
  const trial = surveyTrial("questionnaire", "Likert", settings, labelGroups);
  let pages = pagesOf(settings);
  let answers: Record<string, number | null> = {};

  function record(row: DataRow, page: number): void {
    const chosen = row.response as Record<string, number | "">;
    const response: typeof answers = {};
    pages[page].forEach((line, at) => {
      const index = chosen[`Q${at}`] as number;
      if (line.name) response[line.name] = values[index] ?? null;
      else
        Object.assign(row, {
          check_prompt: line.prompt,
          check_answer: options[index] ?? null,
          check_passed: options[index] === line.answer,
        });
    });
    Object.assign(answers, response);
    Object.assign(
      row,
      { response, questionnaire: name, questionnaire_definition: JSON.stringify(definition) },
      page === pages.length - 1 && scoreScale(definition, answers),
    );
  }

  const simulate = ({ answer }: Line, at: number): [string, number] => [
    `Q${at}`,
    answer ? options.indexOf(answer) : randomIndex(Math.random, options.length),
  ];
  return {
    timeline: pages.map((_, page) => ({
      ...trial,
      preamble: prompt ? asHtml(prompt) : null,
      // The questions have no names, since the plugin's visual simulation cannot find named ones.
      questions: () =>
        pages[page].map((line) => ({
          prompt: asHtml(line.prompt),
          labels: options.map(asHtml),
          required,
        })),
      simulation_options: {
        data: { response: () => Object.fromEntries(pages[page].map(simulate)) },
      },
      on_finish: (row: DataRow) => record(row, page),
    })),
    on_timeline_start(): void {
      pages = pagesOf(settings);
      answers = {};
    },
  };
}
