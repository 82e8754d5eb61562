// The study's own checks, for the builder. They need no jsPsych, and are not public.
export { checkAttention } from "./attention-rules";
export { checkDesign } from "./check-options";
export { type StudyOptions, studyOptions } from "./options";
export { link, sona } from "./recruiting/link";
export { text } from "./text";
