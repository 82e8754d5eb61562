import { numberFrom } from "@jspsych-memory/core";
import { taskNamed, TASKS } from "@jspsych-memory/tasks";

import { formOptions } from "./options";
import { fromText, toText } from "./typed-values";

it.each([
  ["n", "2", 2],
  ["n", "1, 2", [1, 2]],
  ["n", "1-3", [1, 2, 3]],
  ["n", "3 to 1", { min: 3, max: 1 }],
  ["blank_duration", "1000 to 1002", { min: 1000, max: 1002 }],
  ["stimulus_duration", "0,5 s", 500],
  ["stimulus_duration", "1,500", "1,500"],
  ["zero_back_target", "7", "7"],
  ["sequence", "ice cream, hot dog", ["ice cream", "hot dog"]],
  ["zero_back_target", "faces: a.png, tools: b c.png", { faces: "a.png", tools: "b c.png" }],
  ["zero_back_target", "https://localhost/a.png", "https://localhost/a.png"],
  [
    "zero_back_target",
    '{ faces: "a.png", tools: "https://localhost/b.png" }',
    { faces: "a.png", tools: "https://localhost/b.png" },
  ],
  ["blank_duration", "{ min: 1000, max: 2000 }", { min: 1000, max: 2000 }],
  ["blocks", " ", undefined],
])("reads %s typed as %j", (name, typed, value) => {
  expect(fromText(typed, taskNamed("nback").options[name])).toEqual(value);
});

it("shows a time of day as it was typed", () => {
  const hour = numberFrom(0, 24);
  expect(["10:20", "8", "22:05"].map((text) => toText(fromText(text, hour), hour))).toEqual([
    "10:20",
    "8",
    "22:05",
  ]);
});

it.each([
  ["distractor_duration", "30 s", 30_000],
  ["distractor_duration", "1,5 Min.", 90_000],
  ["stimulus_duration", "1.1sec", 1100],
  ["stimulus_duration", "750 ms", 750],
  ["stimulus_duration", "1750", 1750],
  ["stimulus_duration", "750", "750"],
  ["distractor_duration", "30", "30"],
  ["distractor_duration", "0", 0],
  ["blank_duration", "1 to 2", "1 to 2"],
  ["stimulus_duration", "1,500 s", "1,500 s"],
  ["stimulus_duration", "2 weeks", "2 weeks"],
  ["recall_duration", "2 minutes", 120_000],
  ["blank_duration", "500 ms to 1.5 s", { min: 500, max: 1500 }],
  ["blank_duration", "1–2 s", { min: 1000, max: 2000 }],
  ["studied", "30 s", "30 s"],
])("reads a time with its unit: %s %j", (name, typed, value) => {
  const { options } = taskNamed(name === "blank_duration" ? "nback" : "list-recall");
  expect(fromText(typed, options[name])).toEqual(value);
});

it.each([
  ["stimulus_duration", 1500, "1.5 s"],
  ["stimulus_duration", 1234, "1234 ms"],
  ["rest_duration", 120_000, "2 min"],
  ["rest_duration", 90_000, "90 s"],
  ["blank_duration", { min: 500, max: 1500 }, "500 ms to 1.5 s"],
  ["trigger_key", "ArrowLeft", "Left arrow"],
  ["lures", null, "none"],
])("shows %s %j as it can be typed", (name, value, text) => {
  const rule = taskNamed("nback").options[name];
  expect([toText(value, rule), fromText(text, rule)]).toEqual([text, value]);
});

it.each([
  ["1 day", 24],
  ["2 Weeks", 336],
  ["12 h", 12],
  ["30 min", "30 min"],
])("reads %j in a box for hours", (typed, hours) => {
  expect(fromText(typed, formOptions("study").session.inner.min_hours)).toBe(hours);
});

it("gives every option that the manual measures in ms its unit", () => {
  const lacking = TASKS.flatMap(({ name, options }) =>
    Object.keys(options)
      .filter((option) => /(duration|limit|exposure|_rt)$/.test(option) && !options[option].unit)
      .map((option) => `${name} ${option}`),
  );
  expect(lacking).toEqual([]);
});
