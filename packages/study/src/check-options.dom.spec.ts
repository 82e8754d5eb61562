import { initJsPsych } from "jspsych";

import { attentionCheck, createTimeline, datapipe, download, link, sona } from ".";

const build = (options) => () =>
  createTimeline(initJsPsych(), { tasks: [{ timeline: [] }], save: download(), ...options });
const back = (completion_url, more) => link({ id_parameter: "id", completion_url, ...more });

it.each([
  [() => back("https://{site}/done"), /placeholders/],
  [() => back("https://a.example/{page}"), /placeholders/],
  [() => back("javascript:alert(1)"), /starts with https/],
  [() => link({ id_parameter: "id" }), /"completion_url" or "completion_code"/],
  [
    () => sona({ completion_url: "https://a.example/credit.aspx?token=1" }),
    /client-side completion URL/,
  ],
  [
    build({ recruiter: back("https://a.example/", { declined_url: "https://a.example/" }) }),
    /must differ/,
  ],
  [build({ recruiter: back("https://YOUR-SITE.example/") }), /is still/],
  [
    build({ recruiter: back("https://a.example/"), prolific: { completion_code: "A" } }),
    /cannot be used with/,
  ],
  [build({ conditions: { "My frame": [1] } }), /cannot name a column/],
  [build({ conditions: { frame: [1, "1"] } }), /a level twice/],
  [build({ conditions: { list: [1, 2] }, counterbalancing: ["lists"] }), /"lists", which is not/],
  [
    build({ screening: [{ name: "a", prompt: "?", options: ["Yes"], accept: ["yes"] }] }),
    /"yes", which is not among/,
  ],
  [
    build({ checkpoints: true, save: datapipe({ experiment_id: "x" }) }),
    /cost a credit or a session/,
  ],
  [
    () =>
      attentionCheck({ prompt: "Which word came first?", options: ["Cat", "Dog"], answer: "Cat" }),
    /must tell the participant/,
  ],
])("refuses what would go wrong later (%#)", (make, message) => expect(make).toThrow(message));
