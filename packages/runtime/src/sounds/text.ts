import { mediaText } from "../text";

export const soundText = {
  ...mediaText,
  sound_title: "Sound check",
  sound_intro:
    "This task has sounds. Put on headphones if you have them, and turn your sound on. You will hear {pairs} pairs of sounds.",
  sound_retry: "That was not quite right. Check your volume, and try again.",
  sound_question: "Pair {pair} of {pairs}: were the two sounds the same?",
  sound_again: "Play again",
  sound_same: "Same",
  sound_different: "Different",
  sound_unheard: "I cannot hear them",
  sound_failed: "This task needs sound",
  sound_missing: "This browser cannot play sounds. Open the link in another browser if you can.",
  sound_failed_advice:
    "The sounds could not be told apart. Check your volume and headphones, and that your device is " +
    "not on silent. If you skip the task, please tell the researcher.",
};
