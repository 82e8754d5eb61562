/** Evaluated in the page, before its scripts. */
export function allowSkippingPauses() {
  const { setTimeout: wait, clearTimeout: cancel } = window;
  const pauses = new Map();
  window.setTimeout = (callback, delay, ...values) => {
    const run = () => (pauses.delete(id), callback(...values));
    const id = wait(run, delay);
    if (delay <= 500) pauses.set(id, run);
    return id;
  };
  window.clearTimeout = (id) => (pauses.delete(id), cancel(id));
  /** Ends the half second in which a screen takes a press for the second half of a double one. */
  window.skipPauses = () => {
    for (const [id, run] of [...pauses]) {
      cancel(id);
      run();
    }
    // Where a test has set the date, the timers are Playwright's.
    return window.__pwClock?.controller.fastForward(500);
  };
}
