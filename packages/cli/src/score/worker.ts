// The second thread of `scoreFiles`.
import { parentPort, workerData } from "node:worker_threads";

import { type Job, scorerFor, scoreSource } from "@jspsych-memory/analysis";

import { type Listed, sourceOf } from "../files/input";

const { job, files } = workerData as { job: Job; files: Listed[] };
const scorer = scorerFor(job);
for (const file of files) parentPort!.postMessage(await scoreSource(sourceOf(file), scorer));
