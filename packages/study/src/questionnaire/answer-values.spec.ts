import { valuesInLabels } from "./answer-values";
import { checkQuestionnaire } from "./options";

const valuesOf = (labels, values) =>
  checkQuestionnaire({
    name: "scale",
    items: [{ name: "item", prompt: "How often?" }],
    options: labels.split("|"),
    values,
  }).values;

it.each([
  ["0 Not at all|1 Several days|2 More than half the days|3 Nearly every day", [0, 1, 2, 3]],
  ["0 = Never|1 - Rarely|2. Often|(3) Always", [0, 1, 2, 3]],
  ["Never (0)|Often (1)|Always = 2", [0, 1, 2]],
  ["−2 Disagree|-1|0|+1|+2 Agree", [-2, -1, 0, 1, 2]],
  ["5 Agree|4|3|2|1 Disagree", [5, 4, 3, 2, 1]],
  ["0 Never|Sometimes|Often|3 Always", [0, 1, 2, 3]],
  ["0|0,5|1.0", [0, 0.5, 1]],
  ["0%|50%|100%", [0, 50, 100]],
  ["0 = Better|0 = Same|1 = Worse|1 = Much worse", [0, 0, 1, 1]],
  ["0 Never|1 1-2 days|2 3-4 days", [0, 1, 2]],
  ["٠ أبدا|١ أحيانا|٢ دائما", [0, 1, 2]],
  ["０从不|１有时|２总是", [0, 1, 2]],
])("counts %s as typed", (labels, values) => expect(valuesOf(labels)).toEqual(values));

it.each([
  "Never|Sometimes|Often|Always",
  "1 or 2|3 or 4|5 or 6|7 to 9",
  "0 days|1-2 days|3-5 days|6 or more",
  "1 - 2 days|3 - 4 days|5 - 6 days|7 - 8 days",
  "30 minutes|1 hour|2 hours|1 day",
  "Never|1 day a week|3 days a week|Daily",
])("counts %s by place, since it has amounts or no numbers", (labels) =>
  expect(valuesOf(labels)).toEqual([1, 2, 3, 4]),
);

it("prefers the values that are given", () =>
  expect(valuesOf("0 No|1 Yes", [1, 2])).toEqual([1, 2]));

it.each([
  [" - 1  = No|0 = Unsure|1 = Yes", [-1, 0, 1]],
  ["0 Never|1 Once|5 Often|20 Always", [0, 1, 5, 20]],
  ["Never|2 Sometimes|Often", [1, 2, 3]],
  ["Never|1 Rarely|Often|3 Always", [0, 1, 2, 3]],
  ["0 Never||20 Often||40 Always", [0, 10, 20, 30, 40]],
  ["1 = No|1 = Yes", undefined],
  ["0 Never|0 Rarely|1 Often", undefined],
  ["0 Never|2 Rarely|1 Often", undefined],
  ["0 Never|5 Rarely|Often|3 Always", undefined],
  ["0 Never|Often|4 Always", undefined],
  ["0 Never||1 Always", undefined],
  ["2 Never||2 Always", undefined],
])("takes %s for the scale %j", (labels, values) =>
  expect(valuesInLabels(labels.split("|"))).toEqual(values),
);
