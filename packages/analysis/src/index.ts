import type { reportPage } from "./report/report";

export { readPool } from "@jspsych-memory/plugin-continuous-recognition/task";

export { messageOf, type Notice, summarizeNotices } from "./notices";
export { isClutter, isOwnOutput, isPaymentList } from "./read/not-data";
export { checkSize, decode, type Source } from "./read/unpack";
export type { Detail } from "./report/detail";
export { paymentsOf, paymentText } from "./score/bonuses";
export { checkMap } from "./score/column-map";
export { gather } from "./score/gather";
export { type Job, scorerFor } from "./score/job";
export { type Level, LEVELS } from "./score/levels";
export { joinSubmissions, readSubmissions } from "./score/prolific";
export { datasetFiles } from "./score/psych-ds";
export { scoreSource, type SourceResult } from "./score/score-source";
export type { Collected } from "./score/scorer";
export { type DetailRow, finishRows, longRows, wideRows } from "./score/shape";
export { tableText } from "./score/table-text";
export { type Estimate, Estimator } from "./simulate/estimate";
export { findLength, type Length } from "./simulate/find-length";
export { Population, type PopulationSettings } from "./simulate/population";
export { simulatedFile } from "./simulate/simulated-file";
export * from "./tasks";

/** The plotting library is large, so it is loaded only when a report is wanted. */
export const loadReportPage = async (): Promise<typeof reportPage> =>
  (await import("./report/report")).reportPage;
