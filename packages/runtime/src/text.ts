/** The strings that all tasks share. Each is plain text, with `{placeholders}`. */
export const commonText = {
  previous: "Back",
  next: "Next",
  start: "Start",
  continue: "Continue",
  key_space: "Space",
  key_enter: "Enter",
  hint_instructions: "Use the buttons or the arrow keys.",
  hint_continue: "Press the space bar, or use the button.",
  answer_title: "How to answer",
  answer_intro: "Press the key, or use the button. Your first answer counts.",
  practice_title: "Practice",
  practice_intro: "This is not scored. If you make a mistake, we stop and explain it.",
  practice_retry: "That was not quite enough. Please practise once more.",
  practice_over: "Practice is over. From here on, mistakes are not explained.",
  block_title: "Block {block} of {blocks}",
  restart_notice: "This page was left during the block, so the block starts afresh.",
  trigger_wait: "Please wait. The task is about to begin.",
  rest: "Take a rest. The task goes on in {seconds} seconds.",
  feedback_correct: "Correct",
  feedback_wrong: "Not quite",
  feedback_unanswered: "No answer came in time.",
  now: "now",
  results_title: "Your results",
  no_score: "There were too few items to give a score.",
  interval: "A short test is imprecise. The bar shows the 95% range: {low} to {high}.",
  scale_chance: "guessing",
  unanswered: "Unanswered",
  old_browser:
    "This browser is too old for the task. Please open the link in an up-to-date Chrome, Edge, Firefox or Safari. If you cannot, ask the researcher about payment before you return or leave the study.",
};

export type CommonText = typeof commonText;

/** What shared screens need each task to word in its own way. */
export type TaskText = CommonText &
  Record<
    "title" | "yes_label" | "no_label" | "hits" | "misses" | "false_alarms" | "correct_rejections",
    string
  >;
