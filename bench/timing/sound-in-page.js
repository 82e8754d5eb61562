// Adds the streams with sound to those of in-page.js, and listens to all that the page plays.
{
  window.soundOnsets = [];
  window.AudioContext = class extends AudioContext {
    ready = this.audioWorklet.addModule("/bench/timing/listener.js").then(() => {
      this.tap = new AudioWorkletNode(this, "listener", { numberOfOutputs: 0 });
      this.tap.port.onmessage = ({ data: time }) => {
        const { contextTime, performanceTime } = this.getOutputTimestamp();
        window.soundOnsets.push(performanceTime + 1000 * (time - contextTime));
      };
    });

    async decodeAudioData(bytes) {
      await this.ready;
      return super.decodeAudioData(bytes);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) connect.call(this, this.context.tap);
    return connect.call(this, target);
  };

  const letters = fetch("/packages/runtime/src/sounds/spoken-letters.json").then((reply) =>
    reply.json(),
  );

  window.soundSubjects = {
    "dual n-back": {
      root: ".jsm-board",
      isLit: () => document.querySelector("[data-stimulus]"),
      build: (jsPsych, { items, ...pace }) =>
        jsPsychMemoryDualNback.createTimeline(jsPsych, {
          show_instructions: false,
          show_start: false,
          show_results: false,
          sound_check: false,
          ...pace,
          blocks: 1,
          scored_items: items - 2,
        }),
    },
    "audio-keyboard-response": {
      root: "#picture",
      isLit: () => document.querySelector("#picture:not([hidden])"),
      async build(jsPsych, { items, stimulus_duration, blank_duration }) {
        const urls = Object.values(await letters);
        await Promise.all(urls.map((url) => jsPsych.pluginAPI.getAudioPlayer(url)));
        return Array.from({ length: items }, (_, at) => ({
          type: window.jsPsychAudioKeyboardResponse,
          stimulus: urls[at % urls.length],
          prompt: `<h1 id="picture">${at}</h1>`,
          choices: "NO_KEYS",
          trial_duration: stimulus_duration + blank_duration,
          on_load: () =>
            setTimeout(() => (document.querySelector("#picture").hidden = true), stimulus_duration),
        }));
      },
    },
  };
}
