import { checkOptions, objectOf, someText } from "@jspsych-memory/core";

import { checkFilledIn } from "../placeholder";
import type { Destination } from "./destination";
import { refusal, type Reply, request } from "./http";

/** Saves one CSV through DataPipe. `url` is for a DataPipe of your own. */
export function datapipe(options: { experiment_id: string; url?: string }): Destination {
  const schema = objectOf({ experiment_id: someText, url: someText }, ["experiment_id"]);
  checkOptions("datapipe", schema, options ?? {});
  checkFilledIn("datapipe", "experiment_id", options.experiment_id);
  const { experiment_id: experimentID, url = "https://pipe.jspsych.org" } = options;
  let sessionId: unknown;

  const post = (path: string, fields: object, signal?: AbortSignal): Promise<Reply> =>
    request(`${url.replace(/\/$/, "")}/api/${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ experimentID, ...fields }),
      signal,
    });

  return {
    takes_any_run: true,

    // This runs the checks that a save meets. It counts toward no limit, and writes no file.
    async open(signal) {
      const reply = await post("session", {}, signal).catch(async (error: unknown) => {
        // An older DataPipe lacks the route, and a browser cannot tell that from being offline.
        // Every version refuses this empty save, before it counts or stores anything.
        if ((await post("data/", {}, signal)).status !== 400) throw error;
      });
      // Any other failure is of DataPipe's streaming, which is not used here.
      if (reply?.status === 400) throw refusal("DataPipe", reply);
      sessionId = reply?.body.sessionId;
    },

    // It counts up to the experiment's number of conditions, and then starts again.
    async takeTurn(_request, signal) {
      const reply = await post("condition/", {}, signal);
      if (reply.status !== 200) throw refusal("DataPipe", reply);
      return reply.body.condition as number;
    },

    async save({ file_name: filename, csv: data }, signal) {
      // The session's id lets DataPipe drop its record of it.
      const reply = await post("data/", { filename, data, sessionId }, signal);
      const code = String(reply.body.error).replace(/^OSF_/, "");
      // 202 means queued. A file of this name holds these very rows.
      if (reply.status === 201 || reply.status === 202 || code === "FILE_EXISTS") return;
      const error = refusal("DataPipe", reply);
      throw code === "UPLOAD_ERROR" ? Object.assign(error, { retry: true }) : error;
    },
  };
}
