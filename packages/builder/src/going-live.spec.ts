import { goingLive, stillNeeded } from "./going-live";
import { studyOfTasks } from "./templates";

const studyWith = (changes) => ({ ...studyOfTasks(["nback"]).blueprint, ...changes });
const factors = [{ name: "frame", levels: ["control", "threat"] }];

it.each([
  [true, { host: "datapipe", factors }],
  [true, { host: "datapipe", options: { deal_in_turn: true } }],
  [false, { host: "datapipe" }],
  [false, { host: "datapipe", factors, sessions: { count: 2 } }],
  [false, { host: "jatos", factors }],
])("says to enable DataPipe's assignment: %p, for %j", (isSaid, changes) => {
  expect(/enable condition assignment/.test(goingLive(studyWith(changes)).steps)).toBe(isSaid);
});

it("asks for a code for those whom a study on Prolific screens out", () => {
  const screening = [{ name: "age", prompt: "Age?", options: ["17", "18"], accept: ["18"] }];
  const asks = (changes) => /screened out/.test(stillNeeded(studyWith(changes)));
  expect(asks({ recruiter: "prolific", screening })).toBe(true);
  expect(asks({ recruiter: "prolific", screening, details: { screened_code: "OUT" } })).toBe(false);
  expect(asks({ recruiter: "prolific" })).toBe(false);
  expect(asks({ recruiter: "sona", screening })).toBe(false);
});
