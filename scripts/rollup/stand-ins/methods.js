// Takes the place of each task's `methods.ts` in a study's script.
export function describe() {
  throw new Error(
    "A study's own script leaves out describeMethods. The report has the same paragraph, and so has the task's standalone script.",
  );
}
