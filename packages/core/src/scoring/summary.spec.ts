import { toyPhase } from "../testing/toy-task";
import { summarize } from "./summary";

const item = (item_type, response, rest = {}) => ({
  item_type,
  response,
  rt: response && 400,
  stimulus_duration: 500,
  exposure: 500,
  onset_error: 0,
  frame_period: 10,
  late_presses: 0,
  early_presses: 0,
  ...rest,
});
const hit = (rest) => item("target", "match", rest);
const rejection = (rest) => item("filler", "no_match", rest);
const good = (count) => Array.from({ length: count }, (_, at) => (at % 2 ? hit() : rejection()));

it("counts each kind of item and answer", () => {
  const items = [
    item("warmup", null, { late_presses: 2, frame_period: null, onset_error: null }),
    hit({ rt: 1000, onset_error: -7, outcome: "miss" }),
    hit({ rt: 149, frame_period: 30, early_presses: 3 }),
    item("target", "no_match", { rt: 150, interrupted: true, frame_period: 30 }),
    item("target", null, { frame_period: 30 }),
    item("lure", "match", { onset_error: 5, frame_period: 30 }),
    item("lure", "no_match", { rt: 300, frame_period: 30 }),
    ...[rejection({ rt: 200 }), rejection({ rt: 90 + 900 }), item("filler", "match")],
    item("filler", null, { cut_short: true, simulated: true, frame_period: 30 }),
  ];
  expect(summarize(items, toyPhase, true)).toMatchObject({
    hits: 2,
    misses: 1,
    false_alarms: 2,
    correct_rejections: 3,
    unanswered: 1,
    n_targets: 4,
    n_nontargets: 5,
    n_lures: 2,
    lure_false_alarms: 1,
    no_response: 1,
    lure_false_alarm_rate: 1 / 2,
    filler_false_alarm_rate: 1 / 3,
    median_correct_rt: 300,
    anticipations: 1,
    late_presses: 2,
    early_presses: 3,
    interrupted_items: 1,
    frame_period: 30,
    max_onset_error: 7,
    simulated: true,
    late_items: 0,
  });
});

it("gives null, never zero, for what was not measured", () => {
  const untimed = item("warmup", null, { frame_period: null, onset_error: null });
  expect(summarize([untimed], toyPhase, null)).toMatchObject({
    median_correct_rt: null,
    frame_period: null,
    max_onset_error: null,
    youden_j: null,
    lure_false_alarm_rate: null,
    complete: null,
    simulated: false,
    flags: "no_responses",
  });
});

it.each([
  [{ onset_error: 17 }, 0],
  [{ onset_error: -18 }, 1],
  [{ onset_error: 30, frame_period: 33 }, 0],
  [{ exposure: 482 }, 1],
  [{ exposure: 100, cut_short: true }, 0],
  [{ exposure: 100, stimulus_duration: null }, 0],
  [{ exposure: null }, 0],
])("counts %j as %i late items", (timing, late) => {
  expect(summarize([hit(timing)], toyPhase, true).late_items).toBe(late);
});

// The thresholds are those of docs/analysing/data.md.
it.each([
  ["", good(20)],
  ["constant_response|at_or_below_chance", [hit(), item("filler", "match")]],
  ["constant_response|at_or_below_chance", [item("target", "no_match"), rejection()]],
  ["at_or_below_chance", [item("target", "no_match"), item("filler", "match")]],
  ["", [...good(9), hit({ rt: 100 })]],
  ["anticipations", [...good(8), hit({ rt: 100 }), item("target", null)]],
  ["anticipations", [...good(9), hit({ rt: 100, early_presses: 1 })]],
  ["", [...good(19), hit({ onset_error: 50 })]],
  ["late_frames", [...good(18), hit({ onset_error: 50 })]],
  ["interrupted", [rejection(), hit({ interrupted: true })]],
  ["untrusted_input", [rejection(), hit({ untrusted_input: true })]],
  ["automated_browser", [rejection(), hit({ automated_browser: true })]],
])("raises the flags '%s' (case %#)", (flags, items) => {
  expect(summarize(items, toyPhase, true).flags).toBe(flags);
});

it("flags a run that was restarted or not finished", () => {
  expect(summarize(good(4), toyPhase, false, { wasRestarted: true }).flags).toBe(
    "interrupted|incomplete",
  );
});

it("takes medians in numeric order, and tells lures taken from lures refused", () => {
  const items = [1000, 90, 500, 3000, 200].map((rt, at) =>
    item("lure", "no_match", { rt, frame_period: at < 3 ? null : 16 }),
  );
  expect(summarize([...items, hit({ rt: 600, frame_period: null })], toyPhase, true)).toMatchObject(
    {
      median_correct_rt: 550,
      frame_period: 16,
      lure_false_alarms: 0,
    },
  );
});

it("does not call mixed answers constant when their counts happen to be equal", () => {
  const items = [hit(), item("filler", "match"), item("target", "no_match"), rejection()];
  expect(summarize(items, toyPhase, true).flags).toBe("at_or_below_chance");
});

it("flags no responses only where there was something to answer", () => {
  const unscored = { channels: toyPhase.channels };
  expect(
    [
      summarize([item("warmup", null)], unscored, true),
      summarize([], toyPhase, true),
      summarize([item("target", null)], unscored, true),
      summarize([item("warmup", null)], toyPhase, true),
      summarize([], toyPhase, null),
    ].map(({ flags }) => flags),
  ).toEqual(["", "", "no_responses", "no_responses", "no_responses"]);
});
