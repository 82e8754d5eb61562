import { expose } from "comlink";

import { bonuses, figures, report, table } from "./analysis";
import { plan, sample } from "./simulation";

const work = { report, figures, table, bonuses, plan, sample };
export type Work = typeof work;

expose(work);
