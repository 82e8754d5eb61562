import { SHELF_RECORDS } from "@jspsych-memory/study/checks";

import { literal } from "../generate/source";

/** Something that the researcher has to fill in. Until then the script has its placeholder. */
export interface SetupField {
  name: string;
  label: string;
  placeholder?: string;
}

export type SetupValues = (name: string) => string | undefined;

export interface Host {
  title: string;
  details?: SetupField[];
  /** The source text of the study's `save` option. */
  destination(detail: SetupValues): string;
  /** Scripts that the host itself provides. */
  scripts?: string[];
  /** How to put the study there. `dir` is its folder, for someone at a terminal. */
  deploy(dir?: string): string;
  /** What the researcher must set up for the host to give out conditions in turn. */
  dealing?: string;
  /** The host gives a person the same turn on any device, so it can assign groups in a study with sessions. */
  remembersTurns?: boolean;
  address: string;
  /** The study's options that only some hosts can serve. */
  takes?: string[];
}

export const HOST_OPTIONS = ["checkpoints", "redeal_minutes"];

export const HOSTS: Record<string, Host> = {
  pavlovia: {
    title: "Pavlovia",
    destination: () => "study.pavlovia()",
    deploy: (dir) =>
      `${dir ? "Push the folder" : "Download the study, and upload all that is in its folder"} to a new project on ` +
      "gitlab.pavlovia.org. In your Dashboard on pavlovia.org, open the study, and set it to Running.",
    dealing:
      'In Pavlovia\'s Dashboard, open Shelf, and press "Add record" twice. ' +
      `Under "Key Components", name one record "${SHELF_RECORDS.INTEGER}", with the type Integer and the value 0. ` +
      `Name the other "${SHELF_RECORDS.DICTIONARY}", with the type Dictionary and the value {}. ` +
      "Give both the scope Experiment, choose your study, and leave them unlocked. Without them, groups, orders and items are not rotated.",
    remembersTurns: true,
    address: "https://run.pavlovia.org/YOUR-NAME/YOUR-PROJECT/",
  },
  jatos: {
    title: "JATOS",
    destination: () => "study.jatos()",
    scripts: ["jatos.js"],
    deploy: (dir) =>
      `${dir ? `Run "jspsych-memory jzip ${dir} --out study.jzip"` : "Download the .jzip"}. ` +
      'In JATOS, choose "Import Study" in the + menu of the list of studies. Under "Study Links", open the batch, ' +
      'and copy the "General Multiple" link.',
    address: "https://YOUR-JATOS/publix/YOUR-STUDY-CODE",
    remembersTurns: true,
    takes: HOST_OPTIONS,
  },
  datapipe: {
    title: "DataPipe",
    details: [
      {
        name: "experiment_id",
        label: "DataPipe's experiment id",
        placeholder: "YOUR-EXPERIMENT-ID",
      },
    ],
    destination: (detail) =>
      `study.datapipe(${literal({ experiment_id: detail("experiment_id") })})`,
    deploy: (dir) =>
      "Create an experiment on pipe.jspsych.org, " +
      `${dir ? "put its id in study.js" : "enter its id above"}, and turn on "Accept new data". ` +
      `${dir ? "Put the folder" : "Download the study, and put its folder"} on any host for plain web pages.`,
    dealing:
      'On DataPipe, turn on "Assign conditions in sequence", and set "How many conditions?" higher than the ' +
      "number of people you will recruit, such as 1000. The study works out each person's group from " +
      "that count. Left at 1, it puts everyone in the first group.",
    address: "https://YOUR-SITE/",
  },
  server: {
    title: "Your own server",
    destination: () => 'study.server({ url: "/data" })',
    deploy: (dir = "FOLDER") =>
      `In a lab, run "jspsych-memory serve ${dir} --listen 0.0.0.0" in a terminal. For anything larger, use a hosted service.`,
    address: "https://YOUR-SERVER/",
    remembersTurns: true,
    takes: HOST_OPTIONS,
  },
  none: {
    title: "No host: each person hands in a file",
    destination: () => "study.download()",
    deploy: () =>
      "Put the folder on any static host, or give people the folder itself, to open index.html. Each ends with a file, which they hand in.",
    address: "https://YOUR-SITE/",
  },
};
