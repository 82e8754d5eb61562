/** Notices a hidden tab or lost focus during a stream, and keeps the screen from sleeping. */
export class Attention {
  wasInterrupted = false;
  /** Time spent hidden in this item. Its clock stands still for that, so no item passes unseen. */
  hiddenFor = 0;
  private hiddenSince = 0;

  beginItem(): void {
    this.wasInterrupted = document.hidden || !document.hasFocus();
    this.hiddenSince = performance.now();
  }

  watch(signal: AbortSignal): void {
    window.addEventListener("blur", () => (this.wasInterrupted = true), { signal });
    document.addEventListener(
      "visibilitychange",
      () => {
        this.wasInterrupted = true;
        if (document.hidden) return void (this.hiddenSince = performance.now());
        this.hiddenFor += performance.now() - this.hiddenSince;
        // Hiding the page has ended the earlier lock.
        keepAwake(signal);
      },
      { signal },
    );
    keepAwake(signal);
  }
}

/** Someone who presses only for a match may not touch the screen for a minute. */
function keepAwake(signal: AbortSignal): void {
  navigator.wakeLock
    ?.request("screen")
    .then((lock) =>
      signal.aborted ? lock.release() : signal.addEventListener("abort", () => lock.release()),
    )
    // It is refused to save the battery, or in a frame. The task then runs as it would without.
    .catch(() => {});
}
