/** No divisor of a usual audio buffer or frame, so that some reading falls just after a step. */
const READING_INTERVAL_MS = 7;
/** About a second. Older readings would hide a drift or a stall of the audio clock. */
const READINGS_KEPT = 140;
/** Longer than any item, so that a stream keeps the readings going. */
const FOLLOWING_MS = 130_000;

/**
 * Puts the audio clock on `performance.now()`. `getOutputTimestamp()` is meant for this, but Safari
 * 15.1 to 17.3 divides its time by the sample rate, and Firefox's leaves out the output latency.
 * `currentTime` is right everywhere, but moves in steps of up to 43 ms, so the reading that came
 * soonest after a step is the one to go by.
 */
export class AudioClock {
  private readings: number[] = [];
  private timer?: ReturnType<typeof setInterval>;
  private followsUntil = 0;

  constructor(private readonly context: AudioContext) {
    context.addEventListener("statechange", () => (this.readings = []));
  }

  /** In ms, from the audio clock to the device's output. Safari gives a part of it only from 18.4. */
  get latency(): number {
    const { baseLatency = 0, outputLatency = 0 } = this.context;
    return 1000 * (baseLatency + outputLatency);
  }

  /** Takes readings for the next two minutes. Call whenever a sound may soon be wanted. */
  follow(): void {
    this.followsUntil = performance.now() + FOLLOWING_MS;
    this.timer ??= setInterval(() => {
      this.read();
      if (performance.now() < this.followsUntil) return;
      clearInterval(this.timer);
      this.timer = undefined;
      this.readings = [];
    }, READING_INTERVAL_MS);
  }

  /** When the audio clock's zero was heard, on `performance.now()`. */
  origin(): number {
    this.follow();
    this.read();
    return Math.min(...this.readings) + this.latency;
  }

  private read(): void {
    // In this order, a pause between the two can only make a reading too late, and so unused.
    const audioTime = 1000 * this.context.currentTime;
    // It stays at zero for a while after the output is said to be running.
    if (audioTime === 0) this.readings = [];
    if (this.readings.push(performance.now() - audioTime) > READINGS_KEPT) this.readings.shift();
  }
}
