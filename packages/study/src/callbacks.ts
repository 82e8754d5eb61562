import type { JsPsych } from "jspsych";

import type { DataRow } from "./destinations/destination";

interface Callbacks {
  beforeRow(row: DataRow): void;
  afterRow(): void;
  beforeFinish(): Promise<void>;
}

/** jsPsych has one callback of each kind, so ours run around the researcher's, and do not replace them. */
export function addCallbacks(jsPsych: JsPsych, ours: Callbacks): void {
  const settings = jsPsych.getInitSettings();
  const { on_data_update, on_finish } = settings;
  settings.on_data_update = (row: DataRow): void => {
    ours.beforeRow(row);
    on_data_update(row);
    ours.afterRow();
  };
  settings.on_finish = async (data: unknown): Promise<void> => {
    await ours.beforeFinish();
    await on_finish(data);
  };
}
