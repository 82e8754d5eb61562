// An AudioWorklet that reports the audio time of each sample that ends a silence.
/* global AudioWorkletProcessor, currentFrame, registerProcessor, sampleRate */
registerProcessor(
  "listener",
  class extends AudioWorkletProcessor {
    lastSound = -Infinity;

    process([[samples = []]]) {
      samples.forEach((sample, at) => {
        if (sample === 0) return;
        const time = (currentFrame + at) / sampleRate;
        if (time - this.lastSound > 0.02) this.port.postMessage(time);
        this.lastSound = time;
      });
      return true;
    }
  },
);
