import { soundPresenter } from "./presenter";
import { Speaker } from "./speaker";

const RATE = 48_000;

// A device renders a buffer every `step` ms, and the end of that buffer is heard `delay` ms later.
// The time stamps follow each browser's source: WebKit bug 264247, and Firefox's AudioContext.cpp.
const BROWSERS = {
  Chrome: {
    step: 10,
    latencies: { baseLatency: 0.01, outputLatency: 0.04 },
    stamp: (_, heardNow) => ({ contextTime: heardNow, performanceTime: performance.now() }),
  },
  "Safari 16": {
    step: 128 / 48,
    latencies: { baseLatency: 128 / RATE },
    stamp: (rendered) => ({ contextTime: rendered / RATE, performanceTime: performance.now() }),
  },
  Firefox: {
    step: 2048 / 48,
    latencies: { baseLatency: 0, outputLatency: 0.08 },
    stamp: (rendered) => ({
      contextTime: Math.max(0, rendered - 0.08),
      performanceTime: performance.now() - 80,
    }),
  },
};

/** `device.heard` is what a microphone would say. It takes nothing from the page's own clocks. */
async function plugIn({ step, latencies, stamp }) {
  const delay = 1000 * (latencies.baseLatency + (latencies.outputLatency ?? 0));
  const device = { startedAt: performance.now() + 3, heard: [] };
  const rendered = () =>
    (Math.max(0, Math.floor((performance.now() - device.startedAt) / step)) * step) / 1000;
  class AudioContext extends EventTarget {
    state = "running";
    baseLatency = latencies.baseLatency;
    outputLatency = latencies.outputLatency;
    decodeAudioData = async () => ({ duration: 0.4 });
    get currentTime() {
      return rendered();
    }
    getOutputTimestamp = () =>
      stamp(rendered(), (performance.now() - device.startedAt - delay) / 1000);
  }
  class AudioBufferSourceNode {
    connect() {}
    stop() {}
    start = (when) =>
      device.heard.push(device.startedAt + 1000 * Math.max(when, rendered()) + delay);
  }
  const fetch = async () => ({ arrayBuffer: async () => new ArrayBuffer(0) });
  Object.assign(window, { AudioContext, AudioBufferSourceNode, fetch });
  Speaker.current = undefined;
  await Speaker.open().load("C", new AbortController().signal);
  jest.advanceTimersByTime(3000);
  return device;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function playStream(device, count, pace) {
  const presenter = soundPresenter(document.createElement("div"), "test");
  return Array.from({ length: count }, () => {
    jest.advanceTimersByTime(pace - 250);
    const due = performance.now() + 250;
    presenter.expect("C", due);
    jest.advanceTimersByTime(250);
    presenter.show("C");
    const heard = device.heard.at(-1);
    return { late: heard - due, misreported: presenter.measure().sound_onset - heard };
  });
}

const worst = (items, name) => Math.max(...items.map((item) => Math.abs(item[name])));

describe.each(Object.entries(BROWSERS))("with the clocks of %s", (_, browser) => {
  it.each([503, 20_011])("sounds %i ms apart are heard when due, and say so", async (pace) => {
    const items = playStream(await plugIn(browser), 12, pace);
    expect(worst(items, "late")).toBeLessThan(1);
    expect(worst(items, "misreported")).toBeLessThan(1);
  });

  it("the two sounds of a pair are as far apart as asked", async () => {
    const { heard } = await plugIn(browser);
    for (const after of [200, 1200]) Speaker.current.play("C", performance.now() + after);
    expect(heard[1] - heard[0]).toBeCloseTo(1000, 0);
  });

  it("a sound that cannot be on time reports when it was heard", async () => {
    const { heard } = await plugIn(browser);
    const { onset } = Speaker.current.play("C", performance.now() - 500);
    expect(Math.abs(onset - heard[0])).toBeLessThan(1);
  });

  it("a stall of the device is allowed for within a second or so", async () => {
    const device = await plugIn(browser);
    device.startedAt += 120;
    expect(worst(playStream(device, 3, 1300), "late")).toBeLessThan(1);
  });
});

it("stops reading the clock when no sound has been wanted for a while", async () => {
  await plugIn(BROWSERS.Chrome);
  jest.advanceTimersByTime(130_000);
  expect(jest.getTimerCount()).toBe(0);
});
