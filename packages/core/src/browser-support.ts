/** jsPsych 8 needs `Object.hasOwn`, and nothing that we use came to any browser after it. */
export function isBrowserTooOld(): boolean {
  return !("hasOwn" in Object);
}
