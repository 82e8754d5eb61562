import {
  type Content,
  createRandom,
  html,
  type Html,
  render,
  scoreRun,
} from "@jspsych-memory/core";
import {
  answerRow,
  bigScore,
  commonText,
  heading,
  keyHint,
  paragraphs,
  type RunContext,
  type SetupContext,
  type TypesOf,
  type View,
  wordCss,
} from "@jspsych-memory/runtime";

import { blocksPicture, type Board, boardCss, boardPresenter, patternPicture } from "./board";
import { entriesOf } from "./columns";
import type { Processing } from "./options";
import { PROCESSING_QUESTION } from "./plan";
import { PROCESSING_GOAL, rightSequence } from "./score";
import { entryCss, SequenceEntry } from "./sequence-entry";
import { drawProblem } from "./sequences";
import { task } from "./task";

const text = {
  ...commonText,
  title: "Memory span",
  intro:
    "You will see some items, one at a time. Remember them in their order. Please do not write anything down.",
  intro_blocks:
    "Some blocks will light up, one at a time. Remember them in their order. Please do not write anything down.",
  rule_forward: "Then give them in the same order.",
  rule_backward: "Then give them in reverse order, from the last to the first.",
  example: "For example, after {shown}, the answer is {answer}.",
  how_symbols: "Type the items, or use their buttons.",
  how_words: "Type each word and then a space, or use the words' buttons.",
  how_tap: "Click or tap each one in turn.",
  how_controls:
    "If you have forgotten one, “{skip}” keeps its place. “{undo}” takes back the last one. End with “{done}”.",
  question_forward: "Remember, then answer in the same order.",
  question_backward: "Remember, then answer in reverse order.",
  undo: "Undo",
  skip_place: "Skip",
  done: "Done",
  block: "Block {block}",
  sums_question: "Is this sum right?",
  symmetry_question: "Is this pattern symmetrical?",
  with_sums: "Before each item, you decide whether a sum is right.",
  with_symmetry:
    "Before each item, you decide whether the left half of a pattern mirrors its right half.",
  processing_rule:
    "Decide quickly, because the time is limited. Get at least {goal} of these decisions right.",
  processing_so_far: "Decisions: {share} right. Goal: {goal}.",
  answer_yes: "Yes",
  answer_no: "No",
  part_storage: "First, practise the remembering by itself.",
  part_processing: "Now practise the decisions by themselves. Answer as soon as you know.",
  part_test: "Now both come together.",
  counter: "{item} of {items}",
  right_answer: "The right answer was: {answer}",
  longest: "The length of your longest right answer",
};

type SpanTypes = TypesOf<typeof task, typeof text>;
type Context = SetupContext<SpanTypes>;

function boardOf({ settings: { stimuli, processing }, setup, locale }: Context): Board {
  return {
    offered: entriesOf(setup.offered),
    kind: typeof stimuli !== "string" ? "words" : stimuli === "blocks" ? stimuli : "symbols",
    processing,
    nameOfBlock: (block) => locale.t("block", { block }),
  };
}

const example = (picture: Html): Html => html`<div class="jsm-example">${picture}</div>`;
const problemPicture = (processing: Processing, stimulus: string): Html =>
  processing === "sums"
    ? html`<p class="jsm-score" dir="ltr">${stimulus}</p>`
    : example(patternPicture(stimulus));

function recallRule(context: Context): Content {
  const [{ t }, { direction }, { kind, offered }] = [
    context.locale,
    context.settings,
    boardOf(context),
  ];
  const shown = [offered[2], offered[0], offered[3]];
  const answer = rightSequence({ stimulus: shown.join("|"), direction });
  return [
    paragraphs(t(kind === "blocks" ? "intro_blocks" : "intro"), t(`rule_${direction}`)),
    kind === "blocks"
      ? example(blocksPicture([]))
      : paragraphs(t("example", { shown: shown.join(", "), answer: answer.join(", ") })),
  ];
}

function processingPage(context: Context, processing: Processing): Content {
  const { t, percent } = context.locale;
  return [
    heading(t(`${processing}_question`)),
    paragraphs(t(`with_${processing}`)),
    problemPicture(processing, drawProblem(processing, createRandom("example"), true).stimulus),
    paragraphs(t("processing_rule", { goal: percent(PROCESSING_GOAL) })),
    answerRow(context, PROCESSING_QUESTION),
  ];
}

function processingSoFar(
  { locale: { t, percent } }: RunContext<SpanTypes>,
  share: number | null,
): string {
  return share === null
    ? ""
    : t("processing_so_far", { share: percent(share), goal: percent(PROCESSING_GOAL) });
}

export const view: View<SpanTypes> = {
  text,
  css: wordCss + boardCss + entryCss,
  instructions(context) {
    const [{ t }, { processing }, { kind }] = [context.locale, context.settings, boardOf(context)];
    const how = [
      heading(t("answer_title")),
      kind === "blocks" ? paragraphs(t("how_tap")) : keyHint(t(`how_${kind}`), t("how_tap"), "p"),
      paragraphs(t("how_controls", { skip: t("skip_place"), undo: t("undo"), done: t("done") })),
    ];
    return [
      [heading(t("title")), recallRule(context)],
      how,
      ...(processing ? [processingPage(context, processing)] : []),
    ];
  },
  startScreen: ({ locale: { t }, settings, phase, block }) => ({
    title: t("title"),
    briefing: settings.processing && [
      (block?.isPractice || phase !== "test") &&
        paragraphs(t(`part_${phase as "storage" | "processing" | "test"}`)),
      phase === "test" && paragraphs(t(`with_${settings.processing}`)),
    ],
  }),
  presenters: (context, board) => [boardPresenter(board, boardOf(context))],
  responder(context, place, other) {
    if (other || context.phase === "processing") return;
    const { t } = context.locale;
    return new SequenceEntry(place, boardOf(context), {
      undo: { label: t("undo"), key: "⌫" },
      skip: { label: t("skip_place"), key: t("key_space") },
      done: { label: t("done"), key: t("key_enter") },
    });
  },
  question: ({ locale, settings, phase }, other) =>
    locale.t(
      other || phase === "processing"
        ? `${settings.processing!}_question`
        : `question_${settings.direction}`,
    ),
  label: ({ locale }, { name }) => ({
    label: locale.t(name === "yes" ? "answer_yes" : "answer_no"),
  }),
  progress(context, root): undefined {
    const { run, block, locale, setup, settings } = context;
    const { identity, taskBlocks } = block.config;
    const hasCount = identity.task_phase === "test" && setup.length_rule !== "ascending";
    const lines = [
      hasCount && locale.t("counter", { item: identity.task_block!, items: taskBlocks! }),
    ];
    if (settings.processing)
      lines.push(
        processingSoFar(
          context,
          scoreRun(
            task,
            run.blocks.flatMap(({ rows }) => rows),
          ).processing_accuracy,
        ),
      );
    // An empty line keeps its space, so that the board never moves.
    render(
      root,
      lines.map((line) => html`<small>${line}&nbsp;</small>`),
    );
  },
  feedback(context, item) {
    const { t } = context.locale;
    if (context.phase === "processing")
      return problemPicture(context.settings.processing!, String(item.stimulus));
    const right = rightSequence(item);
    return boardOf(context).kind === "blocks"
      ? [
          paragraphs(t(`question_${item.direction}`), t("right_answer", { answer: "" })),
          example(blocksPicture(right)),
        ]
      : paragraphs(
          t("feedback_pressed", { answer: entriesOf(item.response).join(", ") }),
          t("right_answer", { answer: right.join(", ") }),
        );
  },
  results: (context, row) => [
    paragraphs(context.locale.t("longest")),
    bigScore(context.locale.number(row.longest_correct)),
    paragraphs(processingSoFar(context, row.processing_accuracy)),
  ],
};
