import type { Notice } from "../notices";
import type { Collected } from "../score/scorer";
import type { Slice } from "../score/slices";
import type { ExclusionRule } from "./exclusions";
import type { joinSubmissions, Submissions } from "./prolific";
import type { Sheet } from "./sheet";

/** What the researcher asks for, beyond what is read from the files. */
export interface Choices {
  by?: string[];
  over?: string;
  sheets?: Sheet[];
  submissions?: Submissions[];
  rules?: ExclusionRule[];
  anonymize?: boolean;
  /** Treats all the designs of a task as one. */
  pool?: boolean;
}

export interface Sliced {
  slices?: Slice[];
  curve?: Slice[];
  traits?: Record<string, string>;
}

export interface Study<Detail> extends Pick<
  Choices,
  "by" | "over" | "rules" | "anonymize" | "pool"
> {
  runs: Collected<Detail>[];
  /** Those who began and have no run. They have no scores, and no detail. */
  absent: Collected[];
  notices: Notice[];
  /** The columns as the data spells them. */
  by: string[];
  /** The study's conditions, and those columns of `by` that no run splits. */
  groups: string[];
  unmatched?: ReturnType<typeof joinSubmissions>;
}
