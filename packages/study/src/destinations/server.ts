import { checkOptions, objectOf, someText } from "@jspsych-memory/core";

import type { Destination } from "./destination";
import { refusal, request } from "./http";

/** A proxy's answers for a server that is down. */
const GATEWAY_ERRORS = [502, 503, 504];

/** POSTs the CSV to `url?file_name=…`, as `jspsych-memory serve` expects at `/data`. */
export function server(options: { url: string }): Destination {
  checkOptions("server", objectOf({ url: someText }, ["url"]), options ?? {});
  return {
    takes_any_run: true,

    // A server need take nothing but the POST, so any answer will do, short of a plain no.
    async open(signal) {
      const reply = await request(options.url, { mode: "no-cors", redirect: "follow", signal });
      if (reply.body.ready === false || GATEWAY_ERRORS.includes(reply.status))
        throw refusal("The server", reply);
    },

    async save({ file_name, csv }, signal) {
      const url = new URL(options.url, location.href);
      url.searchParams.set("file_name", file_name);
      const headers = { "Content-Type": "text/csv" };
      const reply = await request(url.href, { method: "POST", headers, body: csv, signal });
      // A status alone proves nothing: static hosts and captive portals answer 200 too.
      if (reply.status >= 300 || reply.body.saved !== true) throw refusal("The server", reply);
    },
  };
}
