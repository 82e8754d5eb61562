// Serves the site and the examples on loopback, and stores the demonstration study's runs in pilot-data.
import { mkdirSync, realpathSync } from "node:fs";

import express from "express";

import { createApp } from "../packages/cli/dist/app.js";
import { writeSite } from "./site/site.js";

writeSite();
mkdirSync("pilot-data", { recursive: true });
const app = express()
  .get("/", (_request, response) => response.redirect("/site/"))
  .use(createApp(realpathSync.native("."), realpathSync.native("pilot-data")));

const port = Number(process.env.PORT ?? 8080);
const server = app.listen(port, "127.0.0.1", (error) => {
  if (error) {
    console.error(`Cannot listen on port ${port} (${error.code}). Set PORT to another.`);
    process.exit(1);
  }
  console.log(`Open http://127.0.0.1:${server.address().port}/. Stop with Ctrl+C.`);
});
